package varianttest

import "github.com/deathsdoor-go/deathsdoor/dying"

// ledger rebuilds the creature from the call's events alone, as a host that
// only listens would, and compares.
func ledger(k *call) *Violation {
	c, after := k.before, &k.after
	c.WakeDue = after.WakeDue                            // it follows from the time and what blocks healing
	if k.action.Verb == dying.VerbWait && k.err == nil { // clocks run down without any event
		c.Clock += k.action.Span.Time
		c.WakeIn, c.Death, c.Body, c.Timers, c.Injuries = after.WakeIn, after.Death, after.Body, after.Timers, after.Injuries
	}
	for _, e := range k.events {
		switch e.Kind {
		case dying.EventRoll:
			if e.Roll == nil || !addsUp(e.Roll) {
				return broke(ReadOnly, "a hook wrote to the roll %s", show(e.Roll))
			}
		case dying.EventChanged:
			if was := c.Count(e.Name); was+e.Amount != e.Value {
				return broke(Accounted, "%s was %d by the events, and then changed by %d to %d", e.Name, was, e.Amount, e.Value)
			}
			setCount(&c, e.Name, e.Value)
		case dying.EventDropped:
			c.WakeIn = 0
		case dying.EventStabilized:
			c.Stable, c.WakeIn = true, after.WakeIn
		case dying.EventDyingAgain, dying.EventRecovered:
			c.Stable, c.WakeIn = false, 0
		case dying.EventKnockedOut, dying.EventCameRound:
			c.KnockedOut, c.WakeIn = e.Kind == dying.EventKnockedOut, after.WakeIn
		case dying.EventTimerSet, dying.EventTimerEnded:
			c.Timers, c.Doomed = after.Timers, after.Doomed
		case dying.EventModifiersSet:
			c.Modifiers = after.Modifiers
		case dying.EventDied:
			c.Dead, c.Death = true, after.Death
			c.Stable, c.KnockedOut, c.WakeIn = false, false, 0
		case dying.EventRevived:
			c.Dead, c.Death = false, dying.Death{}
		case dying.EventRepose:
			c.Death.Repose = after.Death.Repose
		case dying.EventFeatureGained:
			c.Features = c.Features.With(e.Name)
		case dying.EventFeatureLost:
			c.Features = c.Features.Without(e.Name)
		case dying.EventInjured, dying.EventInjuryEnded:
			c.Body, c.Injuries = after.Body, after.Injuries
		}
	}
	if c != *after {
		return broke(Accounted, "the events lead to %s, and the call left %s; change the creature through the Call, as with Set, Regain or SetFeature", show(c), show(*after))
	}
	return nil
}

// addsUp reports whether a d20 test's outcome follows from its numbers.
func addsUp(r *dying.Roll) bool {
	if r.Test == 0 || r.Overruled {
		return true
	}
	least, most := r.Natural, r.Natural
	for _, m := range r.Modifiers {
		least += m.Bonus + min(m.Dice, m.Dice*m.Sides)
		most += m.Bonus + max(m.Dice, m.Dice*m.Sides)
	}
	earned := r.Total >= r.DC || r.Natural == 20 || r.Purpose == dying.PurposeTrauma
	return least <= r.Total && r.Total <= most && (earned || !r.Success)
}

func setCount(c *dying.Creature, counter string, value int) {
	if field, ok := fields[counter]; ok {
		*field(c) = value
	} else {
		c.Counters = c.Counters.With(counter, value)
	}
}

var fields = map[string]func(*dying.Creature) *int{
	dying.HP:             func(c *dying.Creature) *int { return &c.HP },
	dying.MaxHP:          func(c *dying.Creature) *int { return &c.MaxHP },
	dying.TempHP:         func(c *dying.Creature) *int { return &c.TempHP },
	dying.Drain:          func(c *dying.Creature) *int { return &c.Drain },
	dying.Successes:      func(c *dying.Creature) *int { return &c.Successes },
	dying.Failures:       func(c *dying.Creature) *int { return &c.Failures },
	dying.Wounds:         func(c *dying.Creature) *int { return &c.Wounds },
	dying.Exhaustion:     func(c *dying.Creature) *int { return &c.Exhaustion },
	dying.RevivalPenalty: func(c *dying.Creature) *int { return &c.RevivalPenalty },
	dying.XP:             func(c *dying.Creature) *int { return &c.XP },
}
