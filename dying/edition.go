package dying

import (
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// An Edition is a System Reference Document: the settings and features that
// rules start from. Its text is a stable key.
type Edition string

// The editions.
const (
	SRD2014 Edition = "srd-2014" // SRD 5.1
	SRD2024 Edition = "srd-2024" // SRD 5.2
)

func (e Edition) settings() Settings {
	s := Settings{
		Numbers: Numbers{
			SaveDC: 10, AidDC: 10, OneUpTo: 1, TwentyFrom: 20,
			Successes: 3, Failures: 3, FailuresClear: OnRecovery, HitCost: 1, CriticalCost: 2,
			InstantDeath: 100, InstantDeathAtZero: true,
		},
		Injuries:  injury.Standard(),
		ShortRest: Hour, LongRest: 8 * Hour, BetweenLongRests: 16 * Hour,
	}
	if e == SRD2014 {
		s.LongRestNeedsFood = true
		s.Exhaustion = effect.Track{
			{{Kind: effect.Disadvantage, On: effect.Scope{Tests: Check}}},
			{{Kind: effect.SpeedHalved}},
			{{Kind: effect.Disadvantage, On: effect.Scope{Tests: Attack | Save | DeathSave}}},
			{{Kind: effect.MaxHalved}},
			{{Kind: effect.SpeedCapped, Amount: 0}},
		}
		return s
	}
	s.KnockOutLeavesHP, s.ShortRestNeedsHP, s.LongRestEndsDrain = true, true, true
	for range 5 {
		s.Exhaustion = append(s.Exhaustion, []effect.Effect{
			{Kind: effect.Penalty, Amount: 2, On: effect.Scope{Tests: AnyTest}},
			{Kind: effect.SpeedReduced, Amount: 5},
		})
	}
	return s
}
