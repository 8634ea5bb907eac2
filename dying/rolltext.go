package dying

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// String returns the roll in English, such as
// "death save: 7 + 2 (constitution) = 9 against DC 10, failure".
func (r *Roll) String() string { return refusal.Clean(r.line()) }

func (r *Roll) line() string {
	outcome := "failure"
	if r.Success {
		outcome = "success"
	} else if r.AutoFail {
		outcome = "an automatic failure"
	}
	switch {
	case r.Overruled:
		return r.title() + ": " + outcome + ", on the game master's word"
	case r.Test == 0:
		return r.title() + ": " + r.sumText()
	case r.Purpose == PurposeTrauma && r.Success:
		return r.title() + ": " + r.testText() + ", no injury"
	case r.Purpose == PurposeTrauma:
		return r.title() + ": " + r.testText() + ", an injury"
	}
	return fmt.Sprintf("%s: %s against DC %d, %s", r.title(), r.testText(), r.DC, outcome)
}

func (r *Roll) title() string {
	switch r.Purpose {
	case PurposeSave:
		return r.Ability.String() + " save"
	case PurposeCalledSave:
		return "death save"
	case purposeRouse:
		return "first aid"
	case PurposeWake:
		return "hours until waking"
	}
	return words(r.Purpose)
}

func (r *Roll) sumText() string {
	faces := make([]string, len(r.Dice))
	for i, d := range r.Dice {
		faces[i] = fmt.Sprintf("%s on a d%d", face(d), d.Sides)
	}
	if len(faces) > 1 {
		return fmt.Sprintf("%s = %d", strings.Join(faces, " + "), r.Total)
	}
	return strings.Join(faces, "")
}

func face(d dice.Die) string {
	if d.ByHand {
		return strconv.Itoa(d.Face) + " by hand"
	}
	return strconv.Itoa(d.Face)
}

// split parts a test's dice into its d20s, a reroll included, and the modifiers' dice.
func (r *Roll) split() (d20s, extra []dice.Die) {
	var all summary
	all.add(r.Modifiers)
	from := min(all.d20s(), len(r.Dice))
	to := from + min(max(all.dice, 0), len(r.Dice)-from)
	return slices.Concat(r.Dice[:from], r.Dice[to:]), r.Dice[from:to]
}

func (r *Roll) testText() string {
	d20s, extra := r.split()
	var text string
	var notes []string
	for _, d := range d20s {
		switch {
		case d.Dropped:
			notes = append(notes, face(d)+" dropped")
		case d.Face != r.Natural:
			text = fmt.Sprintf("%s counting as %d", face(d), r.Natural)
		default:
			text = face(d)
		}
		if d.Label != "" {
			notes = append(notes, "rerolled by "+words(d.Label))
		}
	}
	for _, m := range r.Modifiers {
		if m.Advantage {
			notes = append(notes, "advantage"+from(m.Source))
		}
		if m.Disadvantage {
			notes = append(notes, "disadvantage"+from(m.Source))
		}
	}
	if notes != nil {
		text += " [" + strings.Join(notes, ", ") + "]"
	}
	var terms string
	for _, d := range extra {
		terms += sign(d.Negative) + face(d) + " (" + strings.TrimSpace(fmt.Sprintf("d%d %s", d.Sides, words(d.Label))) + ")"
	}
	for _, m := range r.Modifiers {
		if m.Bonus != 0 {
			terms += sign(m.Bonus < 0) + strconv.Itoa(max(m.Bonus, -m.Bonus))
			if m.Source != "" {
				terms += " (" + words(m.Source) + ")"
			}
		}
	}
	if terms != "" {
		text += terms + " = " + strconv.Itoa(r.Total)
	}
	return text
}

func from(source string) string {
	if source == "" {
		return ""
	}
	return " from " + words(source)
}

func sign(negative bool) string {
	if negative {
		return " - "
	}
	return " + "
}

// notation says what to roll for a throw that is part of r, such as
// "2d20 keep highest + 1d4 + 2".
func (r *Roll) notation(throw []dice.Die) string {
	if r.Test == 0 || len(throw) != len(r.Dice) { // plain dice, a reroll, or dice added afterwards
		return fmt.Sprintf("%dd%d", len(throw), throw[0].Sides)
	}
	var all summary
	all.add(r.Modifiers)
	var terms string
	for i := range r.Modifiers {
		if m := &r.Modifiers[i]; m.Dice != 0 {
			terms += fmt.Sprintf("%s%dd%d", sign(m.Dice < 0), max(m.Dice, -m.Dice), m.Sides)
		}
	}
	if all.bonus != 0 {
		terms += sign(all.bonus < 0) + strconv.Itoa(max(all.bonus, -all.bonus))
	}
	switch {
	case all.d20s() == 1:
		return "1d20" + terms
	case all.advantage:
		return "2d20 keep highest" + terms
	}
	return "2d20 keep lowest" + terms
}
