// Package effect describes what the rules impose on a creature, and answers a
// host's questions about it.
//
//	fx := rules.Effects(mira)
//	fx.CanAct()
//	fx.Speed(30)
//	fx.Conditions()                         // such as unconscious, incapacitated, prone
//	fx.On(effect.Test{Kind: effect.Attack}) // advantage, penalties and the like for one roll
//
// The engine applies effects to the rolls that it makes. The host applies them
// to its own.
package effect

// An Effect is one thing that the rules impose on a creature. Its JSON form is
// stable, and String gives it in English.
type Effect struct {
	Kind Kind `json:"kind"`
	// Source is a stable key for where it comes from, such as a way of dying, an
	// amendment, a tally, an injury or a condition that implies it.
	Source    string    `json:"source,omitzero"`
	Level     int       `json:"level,omitzero"` // the level of the tally that brings it
	Condition Condition `json:"condition,omitzero"`
	Amount    int       `json:"amount,omitzero"`
	Walking   bool      `json:"walking,omitzero"` // an effect on speed applies only to walking
	On        Scope     `json:"on,omitzero"`
}

// A Kind is a stable key for what an effect does.
type Kind string

// The kinds of effect. Distances and speeds are in feet.
const (
	HasCondition Kind = "condition" // it has the effect's Condition

	// These apply to the tests that On covers.
	Advantage      Kind = "advantage"
	Disadvantage   Kind = "disadvantage"
	NoAdvantage    Kind = "no-advantage"
	NoDisadvantage Kind = "no-disadvantage"
	Penalty        Kind = "penalty"  // Amount is subtracted
	BaneDie        Kind = "bane-die" // a die of Amount sides is subtracted
	AutoFail       Kind = "auto-fail"
	Critical       Kind = "critical" // a hit is critical

	SpeedReduced Kind = "speed-reduced" // speed is reduced by Amount
	SpeedHalved  Kind = "speed-halved"
	SpeedCapped  Kind = "speed-capped" // speed is at most Amount
	MaxHalved    Kind = "max-halved"   // the hit point maximum is halved

	NoActions       Kind = "no-actions"
	OneAction       Kind = "one-action" // it can take only one action in a round
	NoReactions     Kind = "no-reactions"
	NoConcentration Kind = "no-concentration"
	DropsHeld       Kind = "drops-held"
	Awareness       Kind = "awareness" // it is aware only within Amount, which may be 0
	Words           Kind = "words"     // it can speak Amount words a round, which may be 0
	Hands           Kind = "hands"     // only Amount arms can hold things
	NoTwoHanded     Kind = "no-two-handed"
	RangeHalved     Kind = "range-halved" // the range of On.Sense is halved
)

// A Condition is a stable key. A variant may report conditions of its own, which imply no effects.
type Condition string

// The conditions that the library reports. The first seven come with the effects that
// they imply. The rest are reported by name only.
const (
	Unconscious   Condition = "unconscious"
	Stunned       Condition = "stunned"
	Incapacitated Condition = "incapacitated"
	Prone         Condition = "prone"
	Blinded       Condition = "blinded"
	Deafened      Condition = "deafened"
	Mute          Condition = "mute" // it has no tongue left
	Dazed         Condition = "dazed"
	Anosmic       Condition = "anosmic"
	Doomed        Condition = "doomed"
)

// Of returns the effect of having a condition.
func Of(c Condition) Effect { return Effect{Kind: HasCondition, Condition: c} }

// A Track is a table of cumulative levels, such as exhaustion's: the effects of
// level 1, of level 2, and so on.
type Track [][]Effect
