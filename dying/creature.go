package dying

import "github.com/deathsdoor-go/deathsdoor/injury"

// Limits on numbers. Going past one is an [ErrInvalid].
const (
	MaxAmount   = 1_000_000_000 // hit points, damage, XP, a DC, a counter
	MaxModifier = 1_000_000     // a bonus or a penalty
	MaxTime     = Seconds(1e15) // a clock: some 31 million years
)

// A Creature is everything that the rules know of one creature. It is a plain
// value: assignment copies it whole, == compares it and encoding/json stores
// it. A literal with HP and MaxHP is a valid humanoid.
//
// Fill it in to describe a creature. From then on change it through a [Game],
// which applies the consequences.
type Creature struct {
	Format Format `json:"format"`

	HP     int `json:"hp"`
	MaxHP  int `json:"maxHP"` // the base maximum; see [Rules.MaxHP] for the one in force
	TempHP int `json:"tempHP,omitzero"`
	Drain  int `json:"drain,omitzero"` // taken off the maximum

	Level int `json:"level,omitzero"` // 0 if not known

	// Ability modifiers, not scores: a Constitution of 14 is a Con of 2.
	Str int `json:"str,omitzero"`
	Dex int `json:"dex,omitzero"`
	Con int `json:"con,omitzero"`
	Int int `json:"int,omitzero"`
	Wis int `json:"wis,omitzero"`
	Cha int `json:"cha,omitzero"`
	// ConSaveBonus is what Constitution saves get on top of Con, such as
	// proficiency. Death saves never get it.
	ConSaveBonus int `json:"conSaveBonus,omitzero"`

	Successes      int `json:"successes,omitzero"`
	Failures       int `json:"failures,omitzero"`
	Wounds         int `json:"wounds,omitzero"` // for rules that declare that tally
	Exhaustion     int `json:"exhaustion,omitzero"`
	RevivalPenalty int `json:"revivalPenalty,omitzero"` // taken off every d20 test
	XP             int `json:"xp,omitzero"`             // unspent

	Type Type `json:"type,omitzero"`
	// Monster marks a creature that dies at 0 hit points. Leave it false for a
	// villain who follows the characters' rules.
	Monster bool `json:"monster,omitzero"`
	// Headless marks a creature that can live without a head.
	Headless bool `json:"headless,omitzero"`

	Stable     bool `json:"stable,omitzero"`
	KnockedOut bool `json:"knockedOut,omitzero"`
	// Doomed marks a creature that will die as its next turn starts, under the rule
	// "exhaustion-doom". It is how the timer named "doom" is stored.
	Doomed bool `json:"doomed,omitzero"`
	Dead   bool `json:"dead,omitzero"`
	// WakeDue marks a stable creature whose hours are up, and which cannot yet heal.
	WakeDue bool `json:"wakeDue,omitzero"`
	// ClockStarted says that a Clock of 0 is a real time, and not a clock that has never been set.
	ClockStarted bool `json:"clockStarted,omitzero"`

	// Clock is the game time that the creature has reached: see [Action.At].
	Clock Seconds `json:"clock,omitzero"`
	// WakeIn is the time until a stable creature regains a hit point, or one
	// knocked out above 0 comes round. With 0 it does not wake by itself.
	WakeIn Seconds `json:"wakeIn,omitzero"`

	Death     Death       `json:"death,omitzero"`
	Body      injury.Body `json:"body,omitzero"`
	Features  Features    `json:"features,omitzero"`
	Modifiers Modifiers   `json:"modifiers,omitzero"`
	Counters  Counters    `json:"counters,omitzero"`
	Timers    Timers      `json:"timers,omitzero"` // of its features, modifiers and tallies
	// Injuries are its lasting injuries, by the names of their rows in the injury table,
	// with the time that each has left. One with no time stays until it is cured.
	Injuries Timers `json:"injuries,omitzero"`
}

// Status says whether the creature is up, dying, stable or dead.
func (c *Creature) Status() Status {
	switch {
	case c.Dead:
		return Dead
	case c.HP > 0:
		return Up
	case c.Stable:
		return Stable
	}
	return Dying
}

func (c *Creature) dying() bool { return c.HP == 0 && !c.Dead && !c.Stable }

func (c *Creature) modifier(a Ability) int {
	switch a {
	case Strength:
		return c.Str
	case Dexterity:
		return c.Dex
	case Constitution:
		return c.Con
	case Intelligence:
		return c.Int
	case Wisdom:
		return c.Wis
	case Charisma:
		return c.Cha
	}
	return 0
}

// A Death is what is known of a dead creature's death. It is zero for the living.
type Death struct {
	Cause   string  `json:"cause,omitzero"`
	Remains Remains `json:"remains,omitzero"`
	Ago     Seconds `json:"ago,omitzero"`    // time since the death
	Paused  Seconds `json:"paused,omitzero"` // how much of that passed under gentle repose
	Repose  Seconds `json:"repose,omitzero"` // gentle repose still to run
}

// A Status is how near a creature is to death. Being unconscious is a separate
// matter: ask [Rules.Effects].
type Status uint8

// The statuses. Only the players' view of a secret is ever Unknown.
const (
	Unknown Status = iota
	Up             // 1 hit point or more
	Dying
	Stable
	Dead
)

// A Type is what a creature is, as far as first aid and revival care.
type Type uint8

// The creature types.
const (
	Humanoid Type = iota
	Construct
	Undead
	OtherType
)

// Remains are what is left of the dead.
type Remains uint8

// The kinds of remains.
const (
	Corpse Remains = iota
	Piece
	NoRemains
)
