package dying

import (
	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A Call is one engine call in progress, as a hook sees it. If a roll cannot be
// made or an argument is bad, the hook is unwound and the whole call is refused.
// What cannot apply, such as a failure for the dead, does nothing. A hook must
// not keep the Call or anything that it points to.
type Call struct {
	// Creature is for reading. Change it through the methods, so that the events
	// say everything that happened.
	Creature *Creature
	// Settings is the call's own copy, for reading.
	Settings *Numbers
	// Cause is given to the events and steps that follow. It starts as the name
	// of the amendment whose hook is running, and a hook may change it.
	Cause string

	rules *Rules
	inPlay
	src    dice.Source
	answer func(*Creature, *Prompt) error // stands in for src, and makes choices
	c      Creature                       // the working copy
	copied Numbers
	action Action
	given  []Modifier // the action's
	helper []Modifier // those of whoever is giving first aid
	waited Preview
	scratch
	progress

	// React hooks run some time after an event. These are the features that the creature
	// had at the event being reacted to, and the amendments that were then in play.
	heardAs Features
	hearing []*amendment

	faults  refusal.Faults
	stopped error // why the call is unwinding
	busy    bool
}

// progress is the part of a call's state that starts at zero.
type progress struct {
	spent       int // how much of callBudget is used
	depth       int // how deeply hooks' requests are nested
	reacted     int // how many events the amendments have heard
	striking    int // 1 + the index of the event of the hit that is dropping the creature, or 0
	helperBonus int // of whoever is giving first aid

	amended  bool    // some amendment is in play, or has been
	mayWait  bool    // answer may return ErrRollPending; waited then holds the result up to that prompt
	dropping bool    // a death save now is a drop save
	probing  bool    // nothing that happens will be kept, so no one is asked
	verdict  verdict // the game master's word on the next save
}

// callBudget ends a call that a stuck die, or amendments that feed each other,
// would keep going.
const callBudget = 50_000

// begin makes the call ready for a copy of c.
func (x *Call) begin(r *Rules, c *Creature) {
	x.c = *c
	x.progress = progress{}
	x.Creature, x.Settings, x.rules, x.helper, x.faults = &x.c, &x.copied, r, nil, nil
	x.empty()
	x.use(new(r.inPlay(c.Features, &x.amendmentRoom)))
	x.heardAs, x.hearing = c.Features, x.amendments
	x.amended = len(x.amendments) > 0
}

func (x *Call) use(p *inPlay) {
	x.inPlay = *p
	x.copied = p.way.numbers
}

// run does the action to the working copy. If v is nil, the rules have the verb.
func (x *Call) run(action *Action, v *verb) (err error) {
	x.busy = true
	defer func() {
		x.busy = false
		if x.stopped != nil { // any other panic is a hook's own, and goes on
			recover()
			err, x.stopped, x.faults = x.stopped, nil, nil
		}
	}()
	a := &x.action
	*a = *action
	if a.Modifiers != nil {
		a.Modifiers = x.keepModifiers(a.Modifiers) // a hook may change them
	}
	if a.Args != nil && (len(a.Args) == 0 || string(a.Args) == "null") { // other languages may write these for no arguments
		a.Args = nil
	}
	x.given = a.Modifiers
	if a.Verb == VerbAdopt {
		x.Cause = causeRulesChanged
		x.adopt()
	}
	x.validate()
	x.clamp()
	if a.At != nil {
		x.catchUp(*a.At)
	}
	if v != nil {
		x.faults.Name("verb", string(a.Verb))
	} else if a.Verb == VerbFirstAid && x.c.KnockedOut && x.c.HP > 0 {
		a.Verb, v = verbRouse, x.find(verbRouse)
	} else {
		v = x.find(a.Verb)
	}

	x.Cause = v.cause
	x.admit(v, a)
	x.proceed()
	x.faults.Join(x.carryOut(v, a))
	x.proceed()
	x.conclude()
	if action.At != nil {
		x.catchUp(*action.At)
	}
	if v.rule != nil {
		x.validate()
	}
	return nil
}

// stop unwinds the call.
func (x *Call) stop(err error) {
	x.stopped = err
	panic(err)
}

func (x *Call) refuse(f Fault) {
	x.faults.Add(f)
	x.proceed()
}

// proceed stops the call if any fault has been found.
func (x *Call) proceed() {
	if x.faults != nil {
		x.stopForFaults()
	}
}

func (x *Call) stopForFaults() { x.stop(x.faults.Err()) }

// spend counts work against the budget. A request that changes nothing counts
// too, since a hook may be looping until it does.
func (x *Call) spend(n int) {
	if x.spent += n; x.spent > callBudget {
		x.stopAsEndless()
	}
}

func (x *Call) stopAsEndless() {
	x.refuse(Fault{Reason: ErrEndless, Max: callBudget,
		Text: "the call does not come to an end: dying may never end under these rules, rules may be feeding each other, or a die may be stuck"})
}

// settle lets the amendments react to the events that they have not yet heard,
// and applies whatever follows from the state that they leave.
func (x *Call) settle() {
	if x.amended || x.c.HP > 1 || x.c.WakeDue {
		x.settleAll()
	}
}

func (x *Call) settleAll() {
	for {
		x.react()
		reported := len(x.events)
		if x.clamp(); x.c.WakeDue {
			x.wakeIfAllowed()
		}
		if len(x.events) == reported {
			return
		}
	}
}

// conclude ends an action or half a turn. Only now are limits that can move checked.
func (x *Call) conclude() {
	x.settle()
	if x.rules.limitsMove {
		x.enforceLimits()
		x.settle()
	}
}

// probe runs f with stand-in dice, and then takes back all that it did.
func (x *Call) probe(f func()) {
	undo, probing := x.checkpoint(), x.probing
	x.probing = true
	f()
	x.probing = probing
	x.restore(&undo)
}

// A checkpoint is the state of a call, to go back to.
type checkpoint struct {
	c      Creature
	events int
	cause  string
	inPlay
}

func (x *Call) checkpoint() checkpoint { return checkpoint{x.c, len(x.events), x.Cause, x.inPlay} }

func (x *Call) restore(to *checkpoint) {
	x.c, x.events, x.Cause = to.c, x.events[:to.events], to.cause
	x.use(&to.inPlay)
}
