package dying

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

// A Step is a call to be made on a creature, such as
//
//	func(g *dying.Game, c *dying.Creature) ([]dying.Event, error) { return g.Heal(c, 5) }
//
// It may be run more than once, and on copies. So it must use only the game and
// the creature that it is given, roll no dice of its own, and change nothing else.
type Step func(g *Game, c *Creature) ([]Event, error)

// A Preview is what a call would do, as far as is certain.
type Preview struct {
	Creature Creature // as it would be after Events
	Events   []Event
	// Roll is the roll that decides the rest, or nil if the call needs none.
	// Dice that decide no one's fate, such as the hours until waking, are not
	// waited for: they are taken to show 1.
	Roll *Prompt
}

// Preview returns what a step would do to c, or its refusal. It rolls nothing.
func (r *Rules) Preview(c Creature, step Step) (Preview, error) {
	trial := new(rehearsal)
	events, err := trial.run(r, &c, step)
	if err != nil {
		return Preview{}, err
	}
	return Preview{c, events, trial.wanted}, nil
}

// A rehearsal is a source that ends a call at its first roll, keeping what has
// happened so far.
type rehearsal struct {
	game   *Game
	wanted *Prompt

	// A veiled rehearsal is what the players can know of a call on a creature
	// whose saves are secret: the tallies stand still, and so does its fate.
	veiled  bool
	touched bool // something was kept from the players
	tended  bool // someone healed or aided it, which shows how it is
	settled bool // its turns were played out
}

var errRehearsed = errors.New("the rehearsal has come to a roll")

func (t *rehearsal) run(r *Rules, c *Creature, step Step) ([]Event, error) {
	if step == nil {
		return nil, errNoStep()
	}
	t.game = r.With(t)
	t.game.x.trial = t
	return step(t.game, c)
}

func errNoStep() error { return Refuse(invalid("step", "missing", "the step is nil")) }

func (t *rehearsal) Roll(throw dice.Throw) error {
	if throw.Incidental && !t.veiled {
		for i := range throw.Dice {
			throw.Dice[i].Face = 1
		}
		return nil
	}
	t.wanted = t.game.x.prompt(throw)
	return errRehearsed
}

// Due is the next thing that will happen to a creature that is left alone.
type Due struct {
	When Moment  `json:"when,omitzero"` // empty if nothing is due
	In   Seconds `json:"in,omitzero"`   // the time until it, for AfterTime
	// Roll is the roll that it will make then, if any.
	Roll *Prompt `json:"roll,omitzero"`
	// Events are what will happen before that roll, or with none, as in [Preview].
	Events []Event `json:"events,omitzero"`
}

// A Moment is a stable key for when something is due.
type Moment string

// The moments.
const (
	TurnStart Moment = "turn-start"
	TurnEnd   Moment = "turn-end"
	AfterTime Moment = "after-time"
)

// Due returns what comes next for c: which roll, when and at what DC; a doom;
// or the end of a timer, such as waking.
func (r *Rules) Due(c Creature, mods ...Modifier) (Due, error) {
	timer := c.nextTimer()
	for _, next := range []struct {
		Due
		step Step
	}{
		{Due{When: TurnStart}, func(g *Game, c *Creature) ([]Event, error) { return g.StartTurn(c, mods...) }},
		{Due{When: TurnEnd}, func(g *Game, c *Creature) ([]Event, error) { return g.EndTurn(c, mods...) }},
		{Due{When: AfterTime, In: timer}, func(g *Game, c *Creature) ([]Event, error) { return g.Elapse(c, timer) }},
	} {
		if next.When == AfterTime && c.turnDue() {
			break
		}
		p, err := r.Preview(c, next.step)
		if err != nil {
			return Due{}, err
		}
		if len(p.Events) > 0 && p.Events[0].Cause == CauseMaximum { // any call would do that
			p.Events = p.Events[1:]
		}
		if p.Roll != nil || len(p.Events) > 0 {
			next.Roll, next.Events = p.Roll, p.Events
			return next.Due, nil
		}
	}
	return Due{}, nil
}

// String returns it in English, such as "as its turn starts, death save: 1d20 against DC 10".
func (d Due) String() string {
	var text string
	switch d.When {
	case TurnStart:
		text = "as its turn starts"
	case TurnEnd:
		text = "as its turn ends"
	case AfterTime:
		text = "in " + d.In.String()
	default:
		return "nothing is due"
	}
	for _, e := range d.Events {
		switch e.Kind {
		case EventRoll:
		case EventStabilized: // the hours are not rolled yet
			text += ", becomes stable"
		default:
			text += ", " + e.String()
		}
	}
	if d.Roll != nil {
		text += ", " + d.Roll.String()
	}
	return text
}
