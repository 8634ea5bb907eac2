package gallery

import "github.com/deathsdoor-go/deathsdoor/dying"

// NegativeHP is a way of dying based on the d20 system and Pathfinder First Edition.
// Damage goes on below 0, and is counted as the creature's depth. The depth rises by 1
// each turn until the creature is stable, and kills at 10 + twice its Constitution
// modifier.
type NegativeHP struct{ dying.Standard }

const (
	depth        = "depth"
	dailyHealing = "daily-healing" // a timer, while stable
)

// Name returns "negative-hp".
func (NegativeHP) Name() string { return "negative-hp" }

// TotalsOnly promises that no hook reads single dice, which makes exact odds quicker.
func (w NegativeHP) TotalsOnly() dying.Ruleset { return w }

// Configure declares the depth, which takes the place of instant death and of waking.
func (NegativeHP) Configure(s *dying.Settings) {
	noDeathSaves(s, "HitCost", "CriticalCost")
	s.AidDC, s.InstantDeath, s.NoWaking = 15, 0, true
	s.Tallies = append(s.Tallies,
		dying.Tally{Name: depth, Label: "depth", Ends: dying.Up, Limit: 10},
		dying.Tally{Name: dailyHealing, Max: 1})
}

// OnZeroHP adds the damage that is left over to the depth.
func (NegativeHP) OnZeroHP(x *dying.Call, d dying.Drop) { x.Add(depth, d.LeftOver) }

// OnDamage adds the damage that got past temporary hit points to the depth.
func (NegativeHP) OnDamage(x *dying.Call, d dying.Drop) { x.Add(depth, d.LeftOver) }

// OnTurnStart rolls to become stable, and on a failure adds 1 to the depth.
func (NegativeHP) OnTurnStart(x *dying.Call) {
	r := x.Test("stabilization-check", dying.Flat, dying.Constitution, x.Settings.SaveDC+x.Creature.Count(depth))
	if r.Success || r.Natural == 20 {
		x.Stabilize()
	} else {
		x.Add(depth, 1)
	}
}

// Amendments sets the fatal depth from Constitution, makes healing pay off the depth
// first, and heals the stable once a day.
func (NegativeHP) Amendments() []dying.Amendment {
	return []dying.Amendment{{Name: "negative-hp", TotalsOnly: true, Limit: fatalDepth, Before: payOffDepth, React: healDaily}}
}

func fatalDepth(c *dying.Creature, tally string, limit int) int {
	if tally == depth {
		return max(limit+2*c.Con, 1)
	}
	return limit
}

func payOffDepth(x *dying.Call, a *dying.Action) (done bool) {
	if a.Verb != dying.StepRegainHP || x.Creature.HP > 0 || a.Amount <= 0 {
		return false
	}
	paid := min(a.Amount, x.Creature.Count(depth))
	x.Add(depth, -paid)
	if a.Amount -= paid; a.Amount == 0 {
		x.Stabilize()
	}
	return a.Amount == 0
}

func healDaily(x *dying.Call, e *dying.Event) {
	switch e.Kind {
	case dying.EventTimerEnded:
		if e.Name != dailyHealing || !x.Creature.Stable {
			return
		}
		x.Regain(max(x.Creature.Level, 1))
	case dying.EventStabilized, dying.EventDyingAgain, dying.EventRecovered:
	default:
		return
	}
	var next dying.Span
	if x.Creature.Stable {
		next.Time = dying.Day
	}
	x.SetTimer(dailyHealing, next)
}
