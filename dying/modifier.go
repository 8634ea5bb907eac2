package dying

import (
	"cmp"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A Modifier changes a d20 roll. Pass one with an action for its saves, or
// keep it in [Creature.Modifiers] for all of them. An action takes up to 64.
type Modifier struct {
	Source string `json:"source,omitzero"` // such as "bless"
	// Only limits it to some kinds of test. Zero means saves and death saves in a host's
	// modifier, and every test but a flat one in a modifier from [Amendment.Adjust].
	Only         TestKind `json:"only,omitzero"`
	Advantage    bool     `json:"advantage,omitzero"`
	Disadvantage bool     `json:"disadvantage,omitzero"`
	// RerollOne rerolls one d20 that shows 1, once.
	RerollOne bool `json:"rerollOne,omitzero"`
	// Reroll replaces the d20 that was kept. It is for [Amendment.AfterRoll].
	Reroll bool `json:"reroll,omitzero"`
	Bonus  int  `json:"bonus,omitzero"`
	// Dice (up to 100) and Sides (up to 1,000) give dice to add, such as 1 and 4 for Bless.
	// If Dice is negative they are subtracted.
	Dice  int `json:"dice,omitzero"`
	Sides int `json:"sides,omitzero"`
	DC    int `json:"dc,omitzero"` // added to the DC
	// AtLeast raises a lower natural roll to this.
	AtLeast int `json:"atLeast,omitzero"`
	// TwentyFrom makes a natural roll of this or more count as 20.
	TwentyFrom int `json:"twentyFrom,omitzero"`
}

// ParseBonus turns a sum in dice notation, such as "1d4+2" or "-1d4", into
// modifiers. A term's own [label] replaces source.
func ParseBonus(source, notation string) ([]Modifier, error) {
	expr, err := dice.Parse(notation)
	if err != nil {
		return nil, Refuse(Fault{Reason: ErrInvalid, Key: "notation", Field: "bonus", Text: err.Error(), Err: err})
	}
	terms, ok := expr.Terms()
	if !ok {
		return nil, Refuse(refusal.Invalid("bonus", "not-a-sum", "a bonus is a sum of numbers and plain dice, such as 1d4+2"))
	}
	mods := make([]Modifier, len(terms))
	for i, t := range terms {
		mods[i] = Modifier{Source: cmp.Or(t.Label, source), Dice: t.Count, Sides: t.Sides}
		if t.Sides == 0 {
			mods[i].Bonus, mods[i].Dice = t.Count, 0
		}
	}
	var f refusal.Faults
	checkModifiers(&f, mods)
	if f != nil {
		return nil, f.Err()
	}
	return mods, nil
}

const maxSides = 1000

func checkModifiers(f *refusal.Faults, mods []Modifier) {
	f.Within("modifiers", len(mods), 0, maxEntries)
	for i := range min(len(mods), maxEntries) {
		if mods[i].check(f); mods[i].Reroll {
			f.Add(refusal.Invalid("modifier.reroll", "not-applicable", "only a hook can reroll, after the roll"))
		}
		f.Text("modifier.source", mods[i].Source, refusal.MaxName)
	}
}

func (m *Modifier) check(f *refusal.Faults) {
	f.Within("modifier.only", int(m.Only), 0, int(AnyTest|Flat))
	f.Within("modifier.bonus", m.Bonus, -MaxModifier, MaxModifier)
	f.Within("modifier.dc", m.DC, -MaxModifier, MaxModifier)
	f.Within("modifier.dice", m.Dice, -100, 100)
	f.Within("modifier.atLeast", m.AtLeast, 0, 20)
	f.Within("modifier.twentyFrom", m.TwentyFrom, 0, 20)
	if m.Dice != 0 {
		f.Within("modifier.sides", m.Sides, 1, maxSides)
	} else if m.Sides != 0 {
		f.Add(refusal.Invalid("modifier.dice", "no-dice", "a modifier has sides but no dice"))
	}
}
