package gallery

import "github.com/deathsdoor-go/deathsdoor/dying"

// DeathTimer is a way of dying based on Shadowdark. The creature has 1d4 + its
// Constitution modifier rounds to live, and only a 20 or help will save it.
type DeathTimer struct{ dying.Standard }

const roundsLeft = "rounds-left"

// Name returns "death-timer".
func (DeathTimer) Name() string { return "death-timer" }

// TotalsOnly promises that no hook reads single dice, which makes exact odds quicker.
func (w DeathTimer) TotalsOnly() dying.Ruleset { return w }

// Configure declares the rounds that are left.
func (DeathTimer) Configure(s *dying.Settings) {
	noDeathSaves(s, "SaveDC", "HitCost", "CriticalCost")
	s.AidDC = 15
	s.Tallies = append(s.Tallies, dying.Tally{Name: roundsLeft, Label: "rounds left", Ends: dying.Stable})
}

// OnZeroHP rolls the timer.
func (DeathTimer) OnZeroHP(x *dying.Call, _ dying.Drop) { startTimer(x) }

// OnDamage takes a round off the timer, or rolls a new timer if the creature was stable.
func (DeathTimer) OnDamage(x *dying.Call, d dying.Drop) {
	if d.From == dying.Stable {
		startTimer(x)
	} else if x.Creature.Count(roundsLeft) > 0 {
		loseRound(x)
	}
}

// OnTurnStart rolls a d20: a 20 regains 1 hit point, and anything else takes a round off the timer.
func (DeathTimer) OnTurnStart(x *dying.Call) {
	if x.Test("rise-check", dying.Flat, 0, 20).Success {
		x.Regain(1)
		return
	}
	if x.Creature.Count(roundsLeft) == 0 { // it was already dying when the game changed to these rules
		startTimer(x)
	}
	loseRound(x)
}

// Stabilize is an Intelligence check.
func (DeathTimer) Stabilize(x *dying.Call) {
	if x.Aid(x.Settings.AidDC, dying.Intelligence.String()).Success {
		x.Stabilize()
	}
}

func startTimer(x *dying.Call) {
	x.Set(roundsLeft, max(x.PlayerRoll("death-timer", 1, 4)+x.Creature.Con, 1))
}

func loseRound(x *dying.Call) {
	if x.Add(roundsLeft, -1); x.Creature.Count(roundsLeft) == 0 {
		x.Die("death-timer")
	}
}
