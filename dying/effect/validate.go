package effect

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

const (
	maxAmount = 1_000_000
	maxSides  = 1000
)

var (
	onTests = []Kind{Advantage, Disadvantage, NoAdvantage, NoDisadvantage, Penalty, BaneDie, AutoFail, Critical}
	others  = []Kind{HasCondition, SpeedReduced, SpeedHalved, SpeedCapped, MaxHalved, NoActions, OneAction, NoReactions,
		NoConcentration, DropsHeld, Awareness, Words, Hands, NoTwoHanded, RangeHalved}
	senses = []string{string(Sight), string(Hearing), string(Smell), string(Tremorsense), string(Echolocation), string(Aromasight)}
)

// Validate returns a refusal that names what makes no sense in e, or nil.
func (e Effect) Validate() error {
	var f refusal.Faults
	touchesTests := slices.Contains(onTests, e.Kind)
	if !touchesTests && !slices.Contains(others, e.Kind) {
		var known []string
		for _, k := range slices.Concat(others, onTests) {
			known = append(known, string(k))
		}
		return refusal.Refuse(refusal.Unknown("kind", string(e.Kind), known))
	}
	idle := func(field string, set bool) {
		if set {
			f.Add(refusal.Invalid(field, "not-applicable", field+" does nothing in an effect of the kind "+string(e.Kind)))
		}
	}
	if e.Kind == HasCondition && e.Condition == "" {
		f.Name("condition", "")
	}
	f.Stored("condition", string(e.Condition), refusal.MaxName)
	idle("condition", e.Kind != HasCondition && e.Condition != "")
	switch e.Kind {
	case BaneDie:
		f.Within("amount", e.Amount, 1, maxSides)
	case Penalty, SpeedReduced:
		f.Within("amount", e.Amount, 1, maxAmount)
	case SpeedCapped, Awareness, Words, Hands:
		f.Within("amount", e.Amount, 0, maxAmount)
	default:
		idle("amount", e.Amount != 0)
	}
	idle("walking", e.Walking && e.Kind != SpeedReduced && e.Kind != SpeedHalved && e.Kind != SpeedCapped)
	switch {
	case touchesTests:
		e.On.check(&f)
	case e.Kind == RangeHalved:
		f.OneOf("on.sense", string(e.On.Sense), senses)
		idle("on", e.On != Scope{Sense: e.On.Sense})
	default:
		idle("on", e.On != Scope{})
	}
	f.Stored("source", e.Source, refusal.MaxName)
	return f.Err()
}

func (s *Scope) check(f *refusal.Faults) {
	if s.Tests == 0 {
		f.Add(refusal.Invalid("on.tests", "missing", "on.tests is missing: say which tests the effect applies to"))
	}
	if s.Tests > AnyTest {
		f.Add(refusal.Invalid("on.tests", "not-applicable", "on.tests can only be attacks, checks, saves and death saves"))
	}
	f.Within("on.abilities", int(s.Abilities), 0, int(Physical|Mental))
	f.Within("on.side", int(s.Side), 0, int(Right))
	f.Within("on.minFeet", s.MinFeet, 0, maxAmount)
	if s.MaxFeet != 0 {
		f.Within("on.maxFeet", s.MaxFeet, max(s.MinFeet, 0), maxAmount)
	}
	if s.Sense != "" {
		f.OneOf("on.sense", string(s.Sense), senses)
	}
	f.Stored("on.skill", s.Skill, refusal.MaxName)
}
