package dying

import (
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/injury"
)

// A verdict is the game master's word on the next death save.
type verdict uint8

const (
	noVerdict verdict = iota
	verdictFailure
	verdictSuccess
)

// RecordSave is the game master's word that a dying creature's death save is a
// plain success or failure, with no roll. The way of dying treats it like the
// save of a turn.
func (g *Game) RecordSave(c *Creature, success bool) ([]Event, error) {
	return g.run(c, CauseOverrule, nil, func(x *Call) {
		x.needDying()
		x.proceed()
		if x.verdict = verdictFailure; success {
			x.verdict = verdictSuccess
		}
		x.rules.way.OnTurnStart(x)
		if x.verdict != noVerdict && x.c.dying() {
			x.rules.way.OnTurnEnd(x)
		}
		if x.verdict != noVerdict {
			x.stop(Refuse(Fault{Reason: ErrNotEligible, Key: "no-save-due", Text: "the creature has no death save to make"}))
		}
	})
}

func (x *Call) overruledSave(purpose string) *Roll {
	r := x.newRoll(purpose, DeathSave, x.Settings.SaveAbility, 0)
	r.Overruled, r.Success = true, x.verdict == verdictSuccess
	x.verdict = noVerdict
	if x.veiled() {
		x.trial.wanted = &Prompt{Purpose: purpose}
		x.stop(errRehearsed)
	}
	x.event(EventRoll).Roll = r
	return r
}

// Set is the game master's word on a counter, such as [Failures] or one that a
// variant declares. The consequences follow: three failures kill, hit points at
// 0 are regained, and setting them to 0 is a drop without damage. A value that
// the creature cannot have is refused.
func (g *Game) Set(c *Creature, counter string, value int) ([]Event, error) {
	return g.run(c, CauseOverrule, nil, func(x *Call) {
		lo, hi := x.settable(counter)
		x.faults.within(counter, value, lo, hi)
		x.proceed()
		switch c := &x.c; {
		case counter != HP:
			x.Set(counter, value)
		case value >= c.HP:
			x.Regain(value - c.HP)
		case value == 0:
			x.drop(Drop{})
		default:
			x.change(HP, &c.HP, value)
		}
	})
}

// settable returns the values that a counter can be given now.
func (x *Call) settable(counter string) (lo, hi int) {
	c, s := &x.c, x.Settings
	if slices.Contains([]string{HP, TempHP, Successes, Failures, Wounds, Exhaustion}, counter) {
		x.needAlive()
		x.proceed()
	}
	switch {
	case counter == HP:
		return 0, x.MaxHP()
	case counter == Successes && c.dying():
		return 0, s.Successes
	case counter == Failures && c.dying():
		return 0, s.Failures
	case counter == Wounds && c.down():
		return 0, s.Wounds.Fatal()
	case counter == Failures:
		return 0, x.limits().failures
	case counter == Successes, counter == Wounds:
		return 0, 0
	case counter == Exhaustion:
		return 0, s.Exhaustion.Fatal()
	case c.field(counter) != nil:
		return 0, MaxAmount
	}
	return -MaxAmount, MaxAmount
}

// GiveInjury gives a living creature the row of the injury table with that
// name, such as "eye" or "concussion". Which part, and how many days, are
// still rolled.
func (g *Game) GiveInjury(c *Creature, name string) ([]Event, error) {
	return g.run(c, CauseOverrule, nil, func(x *Call) {
		row, ok := x.Settings.Injuries.Find(name)
		if !ok {
			var names []string
			for _, row := range x.Settings.Injuries {
				names = append(names, row.Name)
			}
			x.faults.add(unknown("injury", name, names))
		}
		x.needAlive()
		x.proceed()
		x.injured(x.c.Body.Suffer(row, (*reporter)(x)))
	})
}

// RemoveInjury takes back a "contusion", a "concussion" or one lost part, such
// as an "eye", from the living or the dead.
func (g *Game) RemoveInjury(c *Creature, name string) ([]Event, error) {
	return g.run(c, CauseOverrule, nil, func(x *Call) {
		x.tend()
		for _, bane := range banes {
			if strings.EqualFold(name, bane.String()) {
				x.mend(func() { x.bodyChanged(name, x.c.Body.Cure(bane)) })
				return
			}
		}
		var part injury.Part
		if part.UnmarshalText([]byte(name)) != nil || part == 0 {
			x.stop(Refuse(unknown("injury", name, []string{"head", "tongue", "nose", "eye", "ear", "arm", "leg", "contusion", "concussion"})))
		}
		x.mend(func() { x.bodyChanged(name, x.c.Body.Restore(part)) })
	})
}

// Adopt brings a creature under these rules from others, mid-campaign. The
// change never kills, wakes or stabilises: a creature that is down stays so, and
// goes on by the new way of dying. It keeps the successes, failures, Wounds,
// exhaustion and counters that these rules also count, short of the number that
// would end its dying or its life, and loses the rest. It stays doomed only if
// these rules doom, and at its level of exhaustion.
func (g *Game) Adopt(c *Creature) ([]Event, error) {
	if c == nil || !g.ready() {
		return nil, g.unready()
	}
	// The engine takes only a valid creature, so what may not fit is put back inside the call.
	was, next := *c, *c
	next.Successes, next.Failures, next.Wounds, next.Exhaustion = min(was.Successes, 0), min(was.Failures, 0), min(was.Wounds, 0), min(was.Exhaustion, 0)
	next.Counters = Counters{}
	events, err := g.run(&next, CauseRulesChanged, nil, func(x *Call) {
		c := &x.c
		c.Successes, c.Failures, c.Wounds, c.Exhaustion = was.Successes, was.Failures, was.Wounds, was.Exhaustion
		x.trimTallies()
		x.change(Exhaustion, &c.Exhaustion, min(c.Exhaustion, x.limits().exhaustion))
		for name, n := range was.Counters.All() {
			if slices.Contains(x.Settings.Counters, name) {
				c.Counters = c.Counters.With(name, n)
			} else {
				x.change(name, &n, 0)
			}
		}
		x.SetDoomed(c.Doomed && x.Settings.Doom && c.Exhaustion == len(x.Settings.Exhaustion))
		x.validate()
	})
	if err == nil {
		*c = next
	}
	return events, err
}
