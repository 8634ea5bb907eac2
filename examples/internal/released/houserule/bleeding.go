package main

import "github.com/deathsdoor-go/deathsdoor/dying"

// Bleeding is a way of dying with negative hit points. Damage carries on below
// 0, and the creature bleeds until it makes a death save or dies at -10.
type Bleeding struct{ dying.Standard }

const (
	belowZero = "below-zero"
	fatal     = 10
)

func (Bleeding) Name() string { return "bleeding" }

func (Bleeding) Configure(s *dying.Settings) {
	s.Counters = append(s.Counters, belowZero)
	s.Successes, s.Failures, s.InstantDeath = 0, 0, 0
	s.SaveDC, s.SaveAbility = 15, dying.Constitution
}

func (Bleeding) OnZeroHP(x *dying.Call, d dying.Drop) { sink(x, d.LeftOver) }

func (Bleeding) OnDamage(x *dying.Call, d dying.Drop) { sink(x, d.LeftOver) }

func (Bleeding) OnHeal(x *dying.Call) { x.Set(belowZero, 0) }

func (Bleeding) OnTurnStart(x *dying.Call) {
	if x.DeathSave(x.Settings.SaveDC).Success {
		x.Stabilize()
	} else {
		sink(x, x.Roll("blood-loss", 1, 4))
	}
}

func sink(x *dying.Call, hp int) {
	depth := min(x.Creature.Count(belowZero)+hp, fatal)
	x.Set(belowZero, depth)
	if depth == fatal {
		x.Die("bled-out")
	}
}
