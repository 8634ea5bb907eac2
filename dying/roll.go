package dying

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

// What the engine's dice are for, in [Roll] and in [dice.Throw]. Package injury
// has three more.
const (
	PurposeDeathSave  = "death-save"
	PurposeDropSave   = "drop-save"   // a death save made on dropping to 0
	PurposeCalledSave = "called-save" // a death save that some effect calls for
	PurposeTrauma     = "trauma"
	PurposeSave       = "save" // an ability's save, as for Undead Fortitude
	PurposeFirstAid   = "first-aid"
	PurposeRouse      = "rouse"      // first aid for a knock-out above 0 hit points
	PurposeWake       = "wake-hours" // until a stable creature regains a hit point
)

// A Roll is dice that were rolled, and all that was added to them.
type Roll struct {
	Purpose string `json:"purpose"`
	// Test is the kind of d20 test. It is zero for plain dice, which have only
	// Dice and Total.
	Test    TestKind `json:"test,omitzero"`
	Ability Ability  `json:"ability,omitzero"`
	// Success is whether the test was passed. A trauma roll fails on a natural 1.
	Success bool `json:"success,omitzero"`
	// Overruled marks a result that the game master gave with no dice.
	Overruled bool   `json:"overruled,omitzero"`
	Skill     string `json:"skill,omitzero"`
	DC        int    `json:"dc,omitzero"` // a trauma roll has none
	// Natural is the d20 that was kept, or what a feature makes it count as.
	Natural int `json:"natural,omitzero"`
	Total   int `json:"total,omitzero"`
	// Dice are the d20s, then the modifiers' dice in order, then any reroll.
	Dice      []dice.Die `json:"dice,omitzero"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
}

// Roll rolls up to 1,000 dice for a purpose of your own, and returns their sum.
func (x *Call) Roll(purpose string, count, sides int) int {
	x.faults.name("purpose", purpose)
	x.faults.within("count", count, 1, 1000)
	x.faults.within("sides", sides, 1, maxSides)
	x.proceed()
	return x.sum(purpose, count, sides, false)
}

func (x *Call) sum(purpose string, count, sides int, incidental bool) int {
	x.dice.open()
	for range count {
		*x.dice.add() = dice.Die{Sides: sides}
	}
	return x.throwPlain(purpose, incidental).Total
}

// throwPlain rolls the open run of dice, and reports it.
func (x *Call) throwPlain(purpose string, incidental bool) *Roll {
	r := x.newRoll(purpose, 0, 0, 0)
	r.Dice = x.dice.run()
	x.throw(r, r.Dice, incidental)
	for i := range r.Dice {
		r.Total += r.Dice[i].Face
	}
	x.event(EventRoll).Roll = r
	return r
}

// throw is the one place that asks the source.
func (x *Call) throw(r *Roll, dd []dice.Die, incidental bool) {
	x.spend(len(dd))
	x.rolling = r
	if err := (dice.Throw{Purpose: r.Purpose, Dice: dd, Incidental: incidental}).Roll(x.src); err != nil {
		x.diceFailed(r.Purpose, err)
	}
}

func (x *Call) diceFailed(purpose string, err error) {
	if errors.Is(err, errRehearsed) {
		x.stop(err)
	}
	x.stop(diceRefusal(purpose, err))
}

func diceRefusal(purpose string, err error) error {
	if err == nil {
		return nil
	}
	return Refuse(Fault{Reason: ErrDice, Name: purpose, Text: "rolling for " + purpose + ": " + err.Error(), Err: err})
}

// A reporter is a source that rolls through a call, so that another package's
// dice are among the call's events.
type reporter Call

func (r *reporter) Roll(t dice.Throw) error {
	x := (*Call)(r)
	x.dice.open()
	for _, d := range t.Dice {
		*x.dice.add() = d
	}
	copy(t.Dice, x.throwPlain(t.Purpose, t.Incidental).Dice)
	return nil
}
