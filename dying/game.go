package dying

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// A Game is the engine: rules and a source of dice. It holds no creatures, so
// one Game serves any number. Like a rand.Rand it is for one goroutine at a
// time; making another is cheap.
//
// Each call happens whole or not at all. It changes the creature and returns
// the events, or it returns a [*Refusal] and leaves the creature as it was.
type Game struct {
	x    Call
	busy bool
}

// With returns a game of these rules that rolls with src.
func (r *Rules) With(src dice.Source) *Game {
	g := &Game{x: Call{rules: r, src: src, gatherer: gatherer{rules: r}}}
	g.x.Creature = &g.x.c
	if r != nil {
		g.x.Settings = &r.settings
	}
	return g
}

// ReuseEvents makes the game write each call's events over those of the call
// before, so that calls allocate nothing. Events, and the rolls that they point
// to, then last only until the game's next call. It returns g.
func (g *Game) ReuseEvents() *Game {
	o := output{}
	o.events.reused, o.rolls.reused, o.dice.reused, o.mods.reused, o.injuries.reused = true, true, true, true, true
	g.x.output = o
	return g
}

// Do runs f as one call, with what a hook can do: amendments react to its
// events, and if it returns an error or leaves an impossible creature, nothing
// has changed. The cause is given to its events.
func (g *Game) Do(c *Creature, cause string, f func(x *Call) error) ([]Event, error) {
	return g.run(c, cause, nil, func(x *Call) {
		x.faults.name("cause", cause)
		if f == nil {
			x.faults.add(invalid("f", "missing", "there is nothing to do"))
		}
		x.proceed()
		if err := f(x); err != nil {
			x.stop(err)
		}
		x.settle()
		x.validate()
	})
}

// A Call is one engine call in progress, as a hook sees it. Its methods do not
// fail: if a roll cannot be made or an argument is bad, the hook is unwound and
// the whole call is refused. What cannot apply, such as a failure for the dead,
// does nothing. A hook must not keep the Call or anything that it points to.
type Call struct {
	// Creature and Settings are for reading. Change the creature through the
	// methods, so that the events say everything that happened.
	Creature *Creature
	Settings *Settings

	rules *Rules
	hooks *hooks // those that the creature needs
	src   dice.Source
	c     Creature // the working copy
	output

	cause   string     // of the events now being made
	given   []Modifier // by the host, for this call
	reacted int        // how many events the amendments have been given
	budget  int
	faults  faults
	stopped error // why the call is unwinding

	dropping bool
	verdict  verdict
	rolling  *Roll      // what the source is being asked for
	trial    *rehearsal // set when the game only rehearses
	gatherer gatherer
}

// output is where the events, and all that they point to, are cut from.
type output struct {
	events   slab[Event]
	rolls    slab[Roll]
	dice     slab[dice.Die]
	mods     slab[Modifier]
	injuries slab[injury.Result]
}

// callBudget ends a call that a stuck die, or amendments that feed each other,
// would keep going.
const callBudget = 50_000

// run does op to a working copy of c, and keeps the result only if op finishes.
func (g *Game) run(c *Creature, cause string, mods []Modifier, op func(x *Call)) (events []Event, err error) {
	if c == nil || !g.ready() {
		return nil, g.unready()
	}
	x := &g.x
	if x.trial != nil && x.trial.wanted != nil {
		return nil, nil // an earlier call of the step ended the rehearsal
	}
	g.busy = true
	defer func() {
		g.busy = false
		if x.stopped != nil { // any other panic is a hook's own, and goes on
			recover()
			events, err = x.unwound(c)
		}
	}()

	if x.events.reused {
		x.events.rewind()
		x.rolls.rewind()
		x.dice.rewind()
		x.mods.rewind()
		x.injuries.rewind()
	}
	x.events.open()
	x.c, x.cause, x.hooks = *c, cause, x.rules.hooks(c)
	x.reacted, x.budget, x.dropping, x.verdict = 0, callBudget, false, noVerdict
	x.given = x.given[:0]
	if len(mods) > 0 {
		x.faults.modifiers(mods)
		x.given = append(x.given, mods[:min(len(mods), maxEntries)]...)
	}
	x.faults.creature(x.rules, &x.c)
	x.proceed()
	x.clamp()
	op(x)
	x.settle()
	x.clamp()
	*c = x.c
	return x.events.run(), nil
}

func (g *Game) ready() bool { return g != nil && !g.busy && g.x.rules.built() }

func (g *Game) unready() error {
	switch {
	case g.ready():
		return Refuse(invalid("creature", "missing", "the creature is nil"))
	case g != nil && g.busy:
		return Refuse(invalid("game", "busy", "the game is in the middle of another call"))
	}
	return Refuse(invalid("game", "missing", "the game has no rules: make it with Rules.With"))
}

// stop unwinds the call.
func (x *Call) stop(err error) {
	x.stopped = err
	panic(err)
}

func (x *Call) unwound(c *Creature) ([]Event, error) {
	err := x.stopped
	x.stopped, x.faults = nil, nil
	if errors.Is(err, errRehearsed) {
		*c = x.c
		return x.events.run(), nil
	}
	return nil, err
}

// proceed stops the call if any fault has been found.
func (x *Call) proceed() {
	if x.faults != nil {
		x.refuse()
	}
}

func (x *Call) refuse() { x.stop(x.faults.err()) }

func (x *Call) spend(n int) {
	if x.budget -= n; x.budget < 0 {
		x.exhausted()
	}
}

func (x *Call) exhausted() {
	x.stop(Refuse(Fault{Reason: ErrEndless, Max: callBudget,
		Text: "the call does not come to an end: a die may be stuck, or rules may be feeding each other"}))
}

// settle lets the amendments react to the events that they have not yet seen,
// their own included.
func (x *Call) settle() {
	if len(x.hooks.react) > 0 {
		x.react()
	}
}

func (x *Call) react() {
	cause := x.cause
	for ; x.reacted < len(x.events.run()); x.reacted++ {
		e := &x.events.run()[x.reacted]
		for _, a := range x.hooks.react {
			if a.appliesTo(&x.c) {
				x.cause = a.Name
				a.React(x, e)
			}
		}
	}
	x.cause = cause
}

func (x *Call) needAlive() {
	if x.c.Dead {
		x.faults.add(Fault{Reason: ErrDead, Text: "the creature is dead"})
	}
}

func (x *Call) needDead() {
	if !x.c.Dead {
		x.faults.add(Fault{Reason: ErrNotDead, Text: "the creature is not dead"})
	}
}

func (x *Call) needUp() {
	x.needAlive()
	if x.c.down() {
		x.faults.add(Fault{Reason: ErrNotUp, Text: "the creature is at 0 hit points"})
	}
}

func (x *Call) needDying() {
	x.needAlive()
	if !x.c.Dead && !x.c.dying() {
		x.faults.add(Fault{Reason: ErrNotDying, Text: "the creature is not dying"})
	}
}

func (x *Call) needNoTurnDue() {
	if x.c.turnDue() {
		x.faults.add(Fault{Reason: ErrTurnDue, Text: "the creature is dying or doomed, so its turns must be played out first"})
	}
}
