package effect

import "strings"

// A TestKind is a kind of d20 test. In a [Scope], several are joined with |.
type TestKind uint8

// The kinds of test.
const (
	Attack TestKind = 1 << iota
	Check
	Save // any saving throw but a death save
	DeathSave
	Flat // a bare d20, which no effect touches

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

// A Side is a side of the body. The zero value is none.
type Side uint8

// The sides.
const (
	Left Side = iota + 1
	Right
)

// The skills that the library's rules name. Initiative is a check like a skill's.
const (
	Medicine     = "medicine"
	Technology   = "technology"
	Persuasion   = "persuasion"
	Intimidation = "intimidation"
	Initiative   = "initiative"
)

// AbilityOf returns the ability that a skill uses, or 0 if it is not known. An
// ability's own name gives that ability.
func AbilityOf(skill string) Ability {
	switch strings.ReplaceAll(strings.ToLower(skill), " ", "-") {
	case "strength", "athletics":
		return Strength
	case "dexterity", "acrobatics", "sleight-of-hand", "stealth", Initiative:
		return Dexterity
	case "constitution":
		return Constitution
	case "intelligence", "arcana", "history", "investigation", "nature", "religion", Technology:
		return Intelligence
	case "wisdom", "animal-handling", "insight", Medicine, "perception", "survival":
		return Wisdom
	case "charisma", "deception", Intimidation, "performance", Persuasion:
		return Charisma
	}
	return 0
}

// A Scope says which tests an effect applies to. Tests and Against must always match.
// Any other field narrows the scope only if it is set.
type Scope struct {
	Tests     TestKind `json:"tests,omitzero"`
	Abilities Ability  `json:"abilities,omitzero"`
	Against   bool     `json:"against,omitzero"` // others' tests against the creature, in place of its own
	Footing   bool     `json:"footing,omitzero"` // tests against being shoved or tripped
	Side      Side     `json:"side,omitzero"`
	Sense     Sense    `json:"sense,omitzero"`
	Skill     string   `json:"skill,omitzero"`
	MinFeet   int      `json:"minFeet,omitzero"` // both are inclusive
	MaxFeet   int      `json:"maxFeet,omitzero"`
}

// A Test describes a d20 test. Only Kind is needed: see [Effects.On].
type Test struct {
	Kind    TestKind `json:"kind"`
	Ability Ability  `json:"ability,omitzero"`
	Against bool     `json:"against,omitzero"` // someone else makes the test, against the creature
	Footing bool     `json:"footing,omitzero"` // the test resists being shoved or tripped
	Side    Side     `json:"side,omitzero"`    // the side that a sound comes from
	Sense   Sense    `json:"sense,omitzero"`   // the sense that the test relies on
	Skill   string   `json:"skill,omitzero"`
	Feet    int      `json:"feet,omitzero"` // the distance; zero is next to the creature
}

// Covers reports whether the scope takes in a test just as it is described.
// Unlike [Effects.On], it infers nothing.
func (s *Scope) Covers(t *Test) bool {
	return s.Tests&t.Kind != 0 && s.Against == t.Against &&
		(s.Abilities == 0 || s.Abilities&t.Ability != 0) &&
		(s.Sense == "" || s.Sense == t.Sense) &&
		(s.Skill == "" || strings.EqualFold(s.Skill, t.Skill)) &&
		(s.Side == 0 || s.Side == t.Side) &&
		(!s.Footing || t.Footing) &&
		s.MinFeet <= max(t.Feet, 0) && (s.MaxFeet == 0 || t.Feet <= s.MaxFeet)
}
