package dying

import (
	"errors"
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/injury"
)

// Settings are the numbers, switches and tables that the engine and the hooks
// read. An [Edition] starts them, then the [Ruleset] and each [Amendment] may
// change them. Each comment ends with the standard value where that is not zero.
type Settings struct {
	SaveDC      int     // of a death save: 10
	AidDC       int     // of first aid: 10
	SaveAbility Ability // whose modifier death saves add
	OneUpTo     int     // on a death save, a natural roll up to this counts as 1: 1
	TwentyFrom  int     // and one of this or more counts as 20: 20

	Successes     int      // how many make a creature stable, or 0 not to count them: 3
	Failures      int      // how many kill, or 0 not to count them: 3
	FailuresClear Clearing // when failures go away: OnRecovery
	HitCost       int      // what a hit at 0 costs, in failures or Wounds: 1
	CriticalCost  int      // and a critical one: 2

	// InstantDeath is the percentage of the maximum that damage left over after
	// 0 must reach to kill, or 0 for never: 100.
	InstantDeath       int
	InstantDeathAtZero bool // it also applies to a hit at 0: true
	SoakedHitsIgnored  bool // a hit at 0 that temporary hit points take whole costs nothing
	NoStabilizing      bool // first aid, kits and spells cannot stabilise

	Exhaustion Track        // the edition's
	Wounds     Track        // empty where Wounds are not counted
	Injuries   injury.Table // injury.Standard

	InjuryAlsoFails bool // a drop save that injures also counts as failed
	FreeWaking      bool // going from stable to up costs no exhaustion
	Doom            bool // some rule in play dooms

	KnockOutLeavesHP  bool // a knock-out leaves 1 hit point: 2024
	ShortRestNeedsHP  bool // 2024
	LongRestNeedsFood bool // to lower exhaustion: 2014
	LongRestEndsDrain bool // 2024

	// Counters declares the names that may be in [Creature.Counters].
	Counters []string
}

// A Clearing says when failed death saves go away.
type Clearing string

// The times at which failures clear. Under all but the first, a revived
// creature keeps its failures, short of the number that kills.
const (
	OnRecovery     Clearing = "recovery" // on becoming stable or regaining hit points
	OnAnyRest      Clearing = "any-rest"
	OnLongRest     Clearing = "long-rest"
	OnePerLongRest Clearing = "one-per-long-rest"
	Never          Clearing = "never"
)

// A Track is a table of cumulative levels, such as exhaustion's: the effects of
// level 1, of level 2, and so on. The level after the last one listed kills.
type Track [][]Effect

// Fatal returns the level that kills, or 0 if the track is empty.
func (t Track) Fatal() int {
	if len(t) == 0 {
		return 0
	}
	return len(t) + 1
}

func (t Track) clone() Track {
	t = slices.Clone(t)
	for i := range t {
		t[i] = slices.Clone(t[i])
	}
	return t
}

func (s Settings) clone() Settings {
	s.Exhaustion, s.Wounds = s.Exhaustion.clone(), s.Wounds.clone()
	s.Injuries, s.Counters = slices.Clone(s.Injuries), slices.Clone(s.Counters)
	return s
}

func (f *faults) settings(s *Settings) {
	const most = 100 // levels, saves, and what a hit costs of them
	f.within("SaveDC", s.SaveDC, 0, MaxModifier)
	f.within("AidDC", s.AidDC, 0, MaxModifier)
	f.within("OneUpTo", s.OneUpTo, 1, 19)
	f.within("TwentyFrom", s.TwentyFrom, min(s.OneUpTo, 19)+1, 20)
	f.within("Successes", s.Successes, 0, most)
	f.within("Failures", s.Failures, 0, most)
	f.within("HitCost", s.HitCost, 0, most)
	f.within("CriticalCost", s.CriticalCost, 0, most)
	f.within("InstantDeath", s.InstantDeath, 0, MaxModifier)
	f.ability("SaveAbility", s.SaveAbility)
	f.oneOf("FailuresClear", string(s.FailuresClear),
		[]string{string(OnRecovery), string(OnAnyRest), string(OnLongRest), string(OnePerLongRest), string(Never)})
	f.within("Exhaustion", len(s.Exhaustion), 1, most)
	f.within("Wounds", len(s.Wounds), 0, most)
	f.track("Exhaustion", s.Exhaustion)
	f.track("Wounds", s.Wounds)
	if err := s.Injuries.Validate(); err != nil {
		f.add(Fault{Reason: ErrInvalid, Key: "bad-table", Field: "Injuries", Text: err.Error(), Err: err})
	}
	for _, name := range s.Counters {
		f.name("Counters", name)
		if slices.Contains(builtInCounters, name) {
			f.add(invalid("Counters", "taken", fmt.Sprintf("%q is a built-in counter", name)))
		}
	}
}

// ability admits one ability, or none.
func (f *faults) ability(field string, a Ability) {
	if a&(a-1) != 0 || a > Charisma {
		f.add(invalid(field, "not-one-ability", field+" must be a single ability"))
	}
}

func (f *faults) track(field string, t Track) {
	for i, level := range t {
		for _, e := range level {
			if r, ok := errors.AsType[*Refusal](e.Validate()); ok {
				for _, fault := range r.Faults {
					fault.Field = fmt.Sprintf("%s[%d].%s", field, i, fault.Field)
					fault.Text = fmt.Sprintf("%s level %d: %s", field, i+1, fault.Text)
					f.add(fault)
				}
			}
		}
	}
}
