package dying

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/injury"
)

// An Effect is one thing that the rules impose on a creature. Its JSON form is
// stable, and String gives it in English.
type Effect struct {
	Kind EffectKind `json:"kind"`
	// Source is a stable key for where it comes from: a way of dying, an
	// amendment, "exhaustion", "wounds", "knock-out", "revival-penalty", "dead", a
	// bane, a condition that implies it, or a part as "lost-eye" or "adapted-eye".
	Source    string    `json:"source,omitzero"`
	Level     int       `json:"level,omitzero"` // the level of exhaustion or Wounds that brings it
	Condition Condition `json:"condition,omitzero"`
	Amount    int       `json:"amount,omitzero"`
	Walking   bool      `json:"walking,omitzero"` // an effect on speed spares other speeds
	On        Scope     `json:"on,omitzero"`
}

// An EffectKind is a stable key.
type EffectKind string

// The kinds of effect. Distances and speeds are in feet.
const (
	EffectCondition EffectKind = "condition" // Condition

	// These apply to the tests that On covers.
	EffectAdvantage      EffectKind = "advantage"
	EffectDisadvantage   EffectKind = "disadvantage"
	EffectNoAdvantage    EffectKind = "no-advantage"
	EffectNoDisadvantage EffectKind = "no-disadvantage"
	EffectPenalty        EffectKind = "penalty"  // Amount is subtracted
	EffectBaneDie        EffectKind = "bane-die" // a die of Amount sides is subtracted
	EffectAutoFail       EffectKind = "auto-fail"
	EffectCritical       EffectKind = "critical" // a hit is critical

	EffectSpeedReduced EffectKind = "speed-reduced" // by Amount
	EffectSpeedHalved  EffectKind = "speed-halved"
	EffectSpeedCapped  EffectKind = "speed-capped" // at Amount
	EffectMaxHalved    EffectKind = "max-halved"   // the hit point maximum

	EffectNoActions   EffectKind = "no-actions"
	EffectNoReactions EffectKind = "no-reactions"
	EffectDropsHeld   EffectKind = "drops-held"
	EffectAwareness   EffectKind = "awareness" // it is aware only within Amount, which may be 0
	EffectWords       EffectKind = "words"     // it can speak Amount words a round, which may be 0
	EffectHands       EffectKind = "hands"     // only Amount arms can hold things
	EffectNoTwoHanded EffectKind = "no-two-handed"
	EffectRangeHalved EffectKind = "range-halved" // of On.Sense
)

var (
	testEffects = []EffectKind{EffectAdvantage, EffectDisadvantage, EffectNoAdvantage, EffectNoDisadvantage,
		EffectPenalty, EffectBaneDie, EffectAutoFail, EffectCritical}
	otherEffects = []EffectKind{EffectCondition, EffectSpeedReduced, EffectSpeedHalved, EffectSpeedCapped, EffectMaxHalved,
		EffectNoActions, EffectNoReactions, EffectDropsHeld, EffectAwareness, EffectWords, EffectHands, EffectNoTwoHanded,
		EffectRangeHalved}
)

// A Condition is a stable key. A variant may report others, by name alone.
type Condition string

// The conditions that the built-in rules report. [Rules.Effects] also lists
// what the first five imply; the rest are known by name.
const (
	Unconscious   Condition = "unconscious"
	Incapacitated Condition = "incapacitated"
	Prone         Condition = "prone"
	Blinded       Condition = "blinded"
	Deafened      Condition = "deafened"
	Dazed         Condition = "dazed"
	Anosmic       Condition = "anosmic"
	Mute          Condition = "mute" // it has no tongue left
	Doomed        Condition = "doomed"
)

// A TestKind is a kind of d20 test. In a [Scope] or a [Modifier], several are
// joined with |.
type TestKind uint8

// The kinds of test.
const (
	Attack TestKind = 1 << iota
	Check
	Save // any saving throw but a death save
	DeathSave

	AnyTest = Attack | Check | Save | DeathSave
)

// An Ability is one of the six. In a [Scope], several are joined with |.
type Ability uint8

// The abilities.
const (
	Strength Ability = 1 << iota
	Dexterity
	Constitution
	Intelligence
	Wisdom
	Charisma

	Physical = Strength | Dexterity | Constitution
	Mental   = Intelligence | Wisdom | Charisma
)

// A Sense is a stable key for something that a test relies on.
type Sense string

// The senses.
const (
	Sight        Sense = "sight"
	Hearing      Sense = "hearing"
	Smell        Sense = "smell"
	Tremorsense  Sense = "tremorsense"
	Echolocation Sense = "echolocation"
	Aromasight   Sense = "aromasight"
)

var senses = []string{string(Sight), string(Hearing), string(Smell), string(Tremorsense), string(Echolocation), string(Aromasight)}

// The skills that the built-in rules name.
const (
	Medicine     = "medicine"
	Technology   = "technology"
	Persuasion   = "persuasion"
	Intimidation = "intimidation"
)

// A Scope says which tests an effect applies to. Apart from Tests and Against, a
// zero field sets no limit.
type Scope struct {
	Tests     TestKind    `json:"tests,omitzero"`
	Abilities Ability     `json:"abilities,omitzero"`
	Against   bool        `json:"against,omitzero"` // others' tests against the creature, in place of its own
	Footing   bool        `json:"footing,omitzero"` // tests against being shoved or tripped
	Side      injury.Side `json:"side,omitzero"`
	Sense     Sense       `json:"sense,omitzero"`
	Skill     string      `json:"skill,omitzero"`
	MinFeet   int         `json:"minFeet,omitzero"` // both are inclusive
	MaxFeet   int         `json:"maxFeet,omitzero"`
}

// Validate returns a [*Refusal] that names what makes no sense in e, or nil.
// [New] checks the effects of a [Track] with it.
func (e Effect) Validate() error {
	var f faults
	onTests := slices.Contains(testEffects, e.Kind)
	if !onTests && !slices.Contains(otherEffects, e.Kind) {
		var known []string
		for _, k := range slices.Concat(otherEffects, testEffects) {
			known = append(known, string(k))
		}
		return Refuse(unknown("kind", string(e.Kind), known))
	}
	idle := func(field string, set bool) {
		if set {
			f.add(invalid(field, "not-applicable", field+" does nothing in an effect of the kind "+string(e.Kind)))
		}
	}
	if e.Kind == EffectCondition {
		f.name("condition", string(e.Condition))
	} else {
		idle("condition", e.Condition != "")
	}
	switch e.Kind {
	case EffectBaneDie:
		f.within("amount", e.Amount, 1, maxSides)
	case EffectPenalty, EffectSpeedReduced:
		f.within("amount", e.Amount, 1, MaxModifier)
	case EffectSpeedCapped, EffectAwareness, EffectWords, EffectHands:
		f.within("amount", e.Amount, 0, MaxModifier)
	default:
		idle("amount", e.Amount != 0)
	}
	idle("walking", e.Walking && e.Kind != EffectSpeedReduced && e.Kind != EffectSpeedHalved && e.Kind != EffectSpeedCapped)
	switch {
	case onTests:
		f.scope(&e.On)
	case e.Kind == EffectRangeHalved:
		f.oneOf("on.sense", string(e.On.Sense), senses)
		idle("on", e.On != Scope{Sense: e.On.Sense})
	default:
		idle("on", e.On != Scope{})
	}
	f.text("source", e.Source)
	return f.err()
}

func (f *faults) scope(s *Scope) {
	if s.Tests == 0 {
		f.add(invalid("on.tests", "missing", "on.tests is missing: say which tests the effect applies to"))
	}
	f.within("on.tests", int(s.Tests), 0, int(AnyTest))
	f.within("on.abilities", int(s.Abilities), 0, int(Physical|Mental))
	f.within("on.side", int(s.Side), 0, int(injury.Right))
	f.within("on.minFeet", s.MinFeet, 0, MaxModifier)
	if s.MaxFeet != 0 {
		f.within("on.maxFeet", s.MaxFeet, max(s.MinFeet, 0), MaxModifier)
	}
	if s.Sense != "" {
		f.oneOf("on.sense", string(s.Sense), senses)
	}
	f.text("on.skill", s.Skill)
}
