package gallery

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// PF2e is a way of dying based on Pathfinder Second Edition. The creature dies when its
// dying value reaches 4, less its doomed value. Each recovery leaves it wounded, which
// makes the next drop worse, and hero points can buy a way out.
type PF2e struct{ dying.Standard }

const (
	dyingValue   = "dying-value"
	woundedValue = "wounded-value"
	doomedValue  = "doomed-value"
	heroPoints   = "hero-points"
)

// Name returns "pf2e".
func (PF2e) Name() string { return "pf2e" }

// TotalsOnly promises that no hook reads single dice, which makes exact odds quicker.
func (w PF2e) TotalsOnly() dying.Ruleset { return w }

// Configure declares the dying, wounded and doomed values, and hero points. Only a hit
// for twice the maximum kills outright.
func (PF2e) Configure(s *dying.Settings) {
	noDeathSaves(s)
	s.AidDC, s.InstantDeath, s.InstantDeathWhole = 15, 200, true
	s.Tallies = append(s.Tallies,
		dying.Tally{Name: dyingValue, Label: "dying value", Ends: dying.Stable, Limit: 4},
		dying.Tally{Name: woundedValue, Label: "wounded value"},
		dying.Tally{Name: doomedValue, Label: "doomed value"},
		dying.Tally{Name: heroPoints, Label: "hero points"})
}

// OnZeroHP gives the creature its first dying value, by the rule of [PF2e.OnDamage].
func (p PF2e) OnZeroHP(x *dying.Call, d dying.Drop) { p.OnDamage(x, d) }

// OnDamage raises the dying value. The wounded value is added only if the creature was
// not already dying.
func (PF2e) OnDamage(x *dying.Call, d dying.Drop) {
	rise := x.Settings.HitCost
	if d.Critical || d.Fumble {
		rise = x.Settings.CriticalCost
	}
	if d.From != dying.Dying {
		rise += min(x.Creature.Count(woundedValue), dying.MaxModifier)
	}
	worsen(x, rise)
}

// OnTurnStart rolls the recovery check.
func (PF2e) OnTurnStart(x *dying.Call) {
	value := x.Creature.Count(dyingValue)
	switch result := degree(x.Test("recovery-check", dying.Flat, 0, x.Settings.SaveDC+value)); {
	case result < 0:
		worsen(x, -result)
	case value > result || !x.Stabilize():
		x.Add(dyingValue, -result)
	}
}

// Stabilize is a Medicine check that can make things worse.
func (PF2e) Stabilize(x *dying.Call) {
	switch degree(x.Aid(x.Settings.AidDC+x.Creature.Count(dyingValue), effect.Medicine)) {
	case success, criticalSuccess:
		x.Stabilize()
	case criticalFailure:
		worsen(x, 1)
	}
}

// Amendments keeps the wounded and doomed values up to date, lets the doomed value
// lower the fatal limit, and adds the action "treat-wounds".
func (PF2e) Amendments() []dying.Amendment {
	return []dying.Amendment{{
		Name:        "pf2e",
		TotalsOnly:  true,
		Description: "A successful check to treat wounds, which ends the wounded value.",
		Actions:     map[dying.Verb]func(*dying.Call, *dying.Action) error{"treat-wounds": treatWounds},
		Limit: func(c *dying.Creature, tally string, limit int) int {
			if tally == dyingValue {
				limit -= c.Count(doomedValue)
			}
			return limit
		},
		React: func(x *dying.Call, e *dying.Event) {
			switch e.Kind {
			case dying.EventStabilized, dying.EventRecovered:
				if e.From == dying.Dying && e.Cause != heroPoints {
					x.Add(woundedValue, 1)
				}
			case dying.EventLongRest:
				x.Set(woundedValue, 0)
				x.Add(doomedValue, -1)
			case dying.EventRevived:
				x.Set(woundedValue, 0)
				x.Set(doomedValue, 0)
			}
		},
	}}
}

func treatWounds(x *dying.Call, a *dying.Action) error {
	x.Set(woundedValue, 0)
	return check(x, a, dying.Up).Err()
}

// worsen raises the dying value, unless hero points are spent to be stable instead.
func worsen(x *dying.Call, rise int) {
	c := x.Creature
	fatal := c.Count(dyingValue)+rise >= x.Limit(dyingValue)
	offered := rise > 0 && c.Count(heroPoints) > 0 && x.Forbidden(dying.Action{Verb: dying.StepStabilize, Name: heroPoints}) == nil
	if !offered || !x.Choose("spend-hero-points", fatal) {
		x.Add(dyingValue, rise)
		return
	}
	x.Cause = heroPoints
	x.Set(heroPoints, 0)
	x.Stabilize()
}

// The degrees of success. Each one's value is how far it lowers the dying value.
const (
	criticalFailure = -2
	failure         = -1
	success         = 1
	criticalSuccess = 2
)

func degree(r *dying.Roll) int {
	degrees := [...]int{criticalFailure, failure, success, criticalSuccess}
	i := 0
	for _, least := range [...]int{r.DC - 9, r.DC, r.DC + 10} {
		if r.Total >= least {
			i++
		}
	}
	switch r.Natural {
	case 20:
		i = min(i+1, len(degrees)-1)
	case 1:
		i = max(i-1, 0)
	}
	return degrees[i]
}
