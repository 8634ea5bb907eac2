package dice

import (
	"errors"
	"fmt"
)

// A Source decides what dice show.
type Source interface {
	// Roll sets the Face of every die in t.Dice, or fails. It may set ByHand,
	// changes nothing else, and does not keep the slice.
	Roll(t Throw) error
}

// A Throw is all the dice that are thrown together.
type Throw struct {
	// Purpose is a stable key for what the dice decide, such as "death-save".
	Purpose string `json:"purpose"`
	Dice    []Die  `json:"dice"`
	// Incidental marks dice that cannot change whether anyone lives, such as a
	// duration. Exact odds need not try each of their faces.
	Incidental bool `json:"incidental,omitempty"`
}

// A Die is one die, and what became of it.
type Die struct {
	Sides int `json:"sides"`
	Face  int `json:"face,omitempty"`
	// Label says where the die came from, such as "bless".
	Label string `json:"label,omitempty"`
	// Negative marks a die that is subtracted.
	Negative bool `json:"negative,omitempty"`
	// Dropped marks a die that was rolled and does not count.
	Dropped bool `json:"dropped,omitempty"`
	// ByHand marks a face that a person entered.
	ByHand bool `json:"byHand,omitempty"`
}

// ErrNoSource reports a roll with a nil [Source].
var ErrNoSource = errors.New("dice: no source to roll with")

// A FaceError reports a face that its die does not have.
type FaceError struct {
	Sides int `json:"sides"`
	Face  int `json:"face"`
}

func (e *FaceError) Error() string {
	return fmt.Sprintf("a d%d cannot show %d", e.Sides, e.Face)
}

// Roll has src fill in the faces, and checks them.
func (t Throw) Roll(src Source) error { return roll(src, t.Purpose, t.Dice, t.Incidental) }

// roll takes a throw in parts, which stay in registers where the whole would be copied.
func roll(src Source, purpose string, dice []Die, incidental bool) error {
	if src == nil {
		return ErrNoSource
	}
	if err := src.Roll(Throw{purpose, dice, incidental}); err != nil {
		return err
	}
	return checkFaces(dice)
}

func checkFaces(dice []Die) error {
	for i := range dice {
		if d := &dice[i]; d.Face < 1 || d.Face > d.Sides {
			return &FaceError{d.Sides, d.Face}
		}
	}
	return nil
}
