package dying

import (
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

// A Prompt names a roll that is needed.
type Prompt struct {
	// ID and Who are set when a [Seat] asks. The answer must quote the ID.
	ID  int64  `json:"id,omitzero"`
	Who string `json:"who,omitzero"`

	Purpose string  `json:"purpose"`
	Cause   string  `json:"cause,omitzero"` // what brought it on, as in [Event]
	Ability Ability `json:"ability,omitzero"`
	Skill   string  `json:"skill,omitzero"`
	DC      int     `json:"dc,omitzero"`
	// Notation is the whole roll, such as "2d20 keep highest + 1d4 + 2".
	Notation string `json:"notation"`
	// Dice are the dice to throw, in the order in which to give their faces.
	Dice      []dice.Die `json:"dice"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
	// Reroll marks a d20 that replaces a 1, as for Lucky.
	Reroll bool `json:"reroll,omitzero"`
}

// String returns the request in English, such as "death save: 1d20 + 2 against DC 10".
func (p *Prompt) String() string {
	text := (&Roll{Purpose: p.Purpose, Ability: p.Ability}).title() + ": " + p.Notation
	if p.Reroll {
		text += " in place of the 1"
	}
	if p.DC != 0 {
		text += fmt.Sprintf(" against DC %d", p.DC)
	}
	return text
}

// prompt describes the throw that the call is asking its source for.
func (x *Call) prompt(t dice.Throw) *Prompt {
	r := x.rolling
	return &Prompt{
		Purpose: r.Purpose, Cause: x.cause, Ability: r.Ability, Skill: r.Skill, DC: r.DC,
		Notation: r.notation(t.Dice), Dice: slices.Clone(t.Dice), Modifiers: slices.Clone(r.Modifiers),
		Reroll: len(t.Dice) != len(r.Dice),
	}
}

// throw returns the prompt's dice as entered by hand, or says why they cannot show those faces.
func (p *Prompt) throw(faces []int) (dice.Throw, error) {
	if len(faces) != len(p.Dice) {
		n := int64(len(p.Dice))
		return dice.Throw{}, Refuse(Fault{Reason: ErrInvalid, Key: "face-count", Field: "faces", Value: int64(len(faces)), Min: n, Max: n,
			Text: fmt.Sprintf("%s needs %s, one for each die, and not %d", p.Notation, count(n, "face"), len(faces))})
	}
	var f faults
	t := dice.Throw{Purpose: p.Purpose, Dice: slices.Clone(p.Dice)}
	for i := range t.Dice {
		d := &t.Dice[i]
		if d.Face, d.ByHand = faces[i], true; d.Face < 1 || d.Face > d.Sides {
			err := &dice.FaceError{Sides: d.Sides, Face: d.Face}
			f.add(Fault{Reason: ErrInvalid, Key: "no-such-face", Field: "faces", Value: int64(d.Face), Min: 1, Max: int64(d.Sides),
				Text: err.Error(), Err: err})
		}
	}
	return t, f.err()
}
