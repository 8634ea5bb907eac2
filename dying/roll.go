package dying

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// The kinds of test and the abilities, which package effect describes.
type (
	TestKind = effect.TestKind
	Ability  = effect.Ability
)

// The kinds of d20 test. In a [Modifier], several are joined with |.
const (
	Attack    = effect.Attack
	Check     = effect.Check
	Save      = effect.Save // any saving throw but a death save
	DeathSave = effect.DeathSave
	Flat      = effect.Flat    // a bare d20, which takes only what is meant for it
	AnyTest   = effect.AnyTest // but a flat one
)

// The abilities.
const (
	Strength     = effect.Strength
	Dexterity    = effect.Dexterity
	Constitution = effect.Constitution
	Intelligence = effect.Intelligence
	Wisdom       = effect.Wisdom
	Charisma     = effect.Charisma
	Physical     = effect.Physical
	Mental       = effect.Mental
)

// What the engine's dice are for, in [Roll] and in [dice.Throw].
const (
	PurposeDeathSave  = "death-save"
	PurposeDropSave   = "drop-save"   // a death save made on dropping to 0
	PurposeCalledSave = "called-save" // a death save that some effect calls for
	PurposeTrauma     = "trauma"
	PurposeSave       = "save" // an ability's save, as for Undead Fortitude
	PurposeFirstAid   = "first-aid"
	PurposeWake       = "wake-hours" // until a stable creature regains a hit point

	purposeRouse = "rouse" // first aid for a knock-out above 0 hit points
)

// A Roll is dice that were rolled, and all that was added to them.
type Roll struct {
	Purpose string `json:"purpose"`
	// Test is the kind of d20 test. It is zero for plain dice, which have only
	// Dice and Total.
	Test      TestKind `json:"test,omitzero"`
	Ability   Ability  `json:"ability,omitzero"`
	Success   bool     `json:"success"`            // a trauma roll fails on a natural 1
	AutoFail  bool     `json:"autoFail,omitzero"`  // an effect fails it, whatever the total
	Overruled bool     `json:"overruled,omitzero"` // the game master gave the result, with no dice
	Amended   bool     `json:"amended,omitzero"`   // it takes the place of the test reported before it
	Skill     string   `json:"skill,omitzero"`
	DC        int      `json:"dc"` // a trauma roll has none
	// Natural is the d20 that was kept, or what a feature makes it count as.
	Natural int `json:"natural"`
	Total   int `json:"total"`
	// Dice are the d20s, then the modifiers' dice in order, then any rerolls.
	Dice      []dice.Die `json:"dice,omitzero"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
}

func (x *Call) newRoll(purpose string, test TestKind, a Ability, dc int) *Roll {
	r := extend(&x.rolls)
	*r = Roll{}
	r.Purpose, r.Test, r.Ability, r.DC = purpose, test, a, dc
	return r
}

// Roll rolls up to 1,000 dice for a purpose of your own, and returns their sum.
func (x *Call) Roll(purpose string, count, sides int) int {
	return x.checkedSum(purpose, count, sides, ByAnyone)
}

// PlayerRoll is like [Call.Roll], but a player who rolls their own saves rolls these dice too.
func (x *Call) PlayerRoll(purpose string, count, sides int) int {
	return x.checkedSum(purpose, count, sides, ByPlayer)
}

func (x *Call) checkedSum(purpose string, count, sides int, by Roller) int {
	x.faults.Name("purpose", purpose)
	x.faults.Within("count", count, 1, 1000)
	x.faults.Within("sides", sides, 1, maxSides)
	x.proceed()
	return x.sum(purpose, count, sides, by, false)
}

func (x *Call) sum(purpose string, count, sides int, by Roller, incidental bool) int {
	first := len(x.dice)
	x.layDice(count, sides)
	return x.throwPlain(purpose, first, throwing{by: by, incidental: incidental}).Total
}

// throwPlain rolls the dice from first on, and reports them.
func (x *Call) throwPlain(purpose string, first int, how throwing) *Roll {
	r := x.newRoll(purpose, 0, 0, 0)
	r.Dice = slices.Clip(x.dice[first:])
	x.throw(r, r.Dice, how)
	for i := range r.Dice {
		r.Total += r.Dice[i].Face
	}
	x.event(EventRoll).Roll = r
	return r
}

// throwing says how some dice are thrown.
type throwing struct {
	by                 Roller
	incidental, reroll bool
}

// throw is the one place that gets faces for dice, which are part of r.
func (x *Call) throw(r *Roll, dd []dice.Die, how throwing) {
	x.spend(len(dd))
	src := x.src
	if x.answer != nil || x.probing {
		src = x.asker(r, dd, how)
	}
	if err := (dice.Throw{Purpose: r.Purpose, Dice: dd, Incidental: how.incidental}).Roll(src); err != nil {
		x.refuse(refusal.DiceFailed(r.Purpose, err))
	}
}

// A reporter is a source that rolls through a call, so that another package's
// dice are among the call's events.
type reporter Call

func (r *reporter) Roll(t dice.Throw) error {
	x := (*Call)(r)
	first := len(x.dice)
	x.dice = append(x.dice, t.Dice...)
	copy(t.Dice, x.throwPlain(t.Purpose, first, throwing{incidental: t.Incidental}).Dice)
	return nil
}
