package dying

import "github.com/deathsdoor-go/deathsdoor/injury"

// An Edition is a System Reference Document: the settings and features that
// rules start from. Its text is a stable key.
type Edition string

// The editions.
const (
	SRD2014 Edition = "srd-2014" // SRD 5.1
	SRD2024 Edition = "srd-2024" // SRD 5.2
)

func (e Edition) base() (Settings, []Amendment, bool) {
	s := Settings{
		SaveDC: 10, AidDC: 10, OneUpTo: 1, TwentyFrom: 20,
		Successes: 3, Failures: 3, FailuresClear: OnRecovery, HitCost: 1, CriticalCost: 2,
		InstantDeath: 100, InstantDeathAtZero: true,
		Injuries: injury.Standard(),
	}
	switch e {
	case SRD2014:
		s.LongRestNeedsFood = true
		s.Exhaustion = Track{
			{{Kind: EffectDisadvantage, On: Scope{Tests: Check}}},
			{{Kind: EffectSpeedHalved}},
			{{Kind: EffectDisadvantage, On: Scope{Tests: Attack | Save | DeathSave}}},
			{{Kind: EffectMaxHalved}},
			{{Kind: EffectSpeedCapped, Amount: 0}},
		}
		return s, features2014(), true
	case SRD2024:
		s.KnockOutLeavesHP, s.ShortRestNeedsHP, s.LongRestEndsDrain = true, true, true
		level := []Effect{{Kind: EffectPenalty, Amount: 2, On: Scope{Tests: AnyTest}}, {Kind: EffectSpeedReduced, Amount: 5}}
		s.Exhaustion = Track{level, level, level, level, level}
		return s, features2024(), true
	}
	return s, nil, false
}
