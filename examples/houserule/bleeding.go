package main

import "github.com/deathsdoor-go/deathsdoor/dying"

// Bleeding is a way of dying with negative hit points. Damage carries on below
// 0, and the creature bleeds until it makes a death save or dies at -10.
type Bleeding struct{ dying.Standard }

const belowZero = "below-zero"

func (Bleeding) Name() string { return "bleeding" }

func (Bleeding) Configure(s *dying.Settings) {
	s.Tallies = append(s.Tallies, dying.Tally{Name: belowZero, Label: "below zero", Ends: dying.Up, Limit: 10})
	s.Successes, s.Failures, s.InstantDeath = 0, 0, 0
	s.SaveDC, s.SaveAbility = 15, dying.Constitution
	s.Ignored = []string{"Successes", "Failures", "HitCost", "CriticalCost"}
}

func (Bleeding) OnZeroHP(x *dying.Call, d dying.Drop) { x.Add(belowZero, d.LeftOver) }

func (Bleeding) OnDamage(x *dying.Call, d dying.Drop) { x.Add(belowZero, d.LeftOver) }

func (Bleeding) OnTurnStart(x *dying.Call) {
	if x.DeathSave(x.Settings.SaveDC).Success {
		x.Stabilize()
	} else {
		x.Add(belowZero, x.Roll("blood-loss", 1, 4))
	}
}

// Amendments makes healing climb back to 0 before it gives any hit points.
func (Bleeding) Amendments() []dying.Amendment {
	return []dying.Amendment{{Name: "bleeding", Before: func(x *dying.Call, a *dying.Action) (done bool) {
		if a.Verb == dying.StepRegainHP {
			climbed := min(a.Amount, x.Creature.Count(belowZero))
			x.Add(belowZero, -climbed)
			a.Amount -= climbed
		}
		return false
	}}}
}
