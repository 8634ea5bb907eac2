package dying

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

// A Modifier changes a d20 roll. Pass one to a call for that call's saves, or
// keep it in [Creature.Modifiers] for all of them. A call takes up to 64.
type Modifier struct {
	Source string `json:"source,omitzero"` // such as "bless"
	// Only limits it to [Save] or to [DeathSave]. Zero is both.
	Only         TestKind `json:"only,omitzero"`
	Advantage    bool     `json:"advantage,omitzero"`
	Disadvantage bool     `json:"disadvantage,omitzero"`
	// RerollOne rerolls one d20 that shows 1, once.
	RerollOne bool `json:"rerollOne,omitzero"`
	Bonus     int  `json:"bonus,omitzero"`
	// Dice dice (up to 100) of Sides sides (up to 1,000) are added, or
	// subtracted if Dice is negative.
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
		return nil, Refuse(invalid("bonus", "not-a-sum", "a bonus is a sum of numbers and plain dice, such as 1d4+2"))
	}
	mods := make([]Modifier, len(terms))
	for i, t := range terms {
		mods[i] = Modifier{Source: cmp.Or(t.Label, source), Dice: t.Count, Sides: t.Sides}
		if t.Sides == 0 {
			mods[i].Bonus, mods[i].Dice = t.Count, 0
		}
	}
	var f faults
	f.modifiers(mods)
	if f != nil {
		return nil, f.err()
	}
	return mods, nil
}

const maxSides = 1000

func (f *faults) modifiers(mods []Modifier) {
	f.within("modifiers", len(mods), 0, maxEntries)
	for i := range min(len(mods), maxEntries) {
		f.modifier(&mods[i])
		f.text("modifier.source", mods[i].Source)
	}
}

func (f *faults) modifier(m *Modifier) {
	f.within("modifier.only", int(m.Only), 0, int(AnyTest))
	f.within("modifier.bonus", m.Bonus, -MaxModifier, MaxModifier)
	f.within("modifier.dc", m.DC, -MaxModifier, MaxModifier)
	f.within("modifier.dice", m.Dice, -100, 100)
	f.within("modifier.atLeast", m.AtLeast, 0, 20)
	f.within("modifier.twentyFrom", m.TwentyFrom, 0, 20)
	if m.Dice != 0 {
		f.within("modifier.sides", m.Sides, 1, maxSides)
	} else if m.Sides != 0 {
		f.add(invalid("modifier.dice", "no-dice", "a modifier has sides but no dice"))
	}
}

// Modifiers are up to 64 standing modifiers to a creature's saves, such as
// Bless. They are immutable and comparable, and an array in JSON.
type Modifiers struct{ list list[Modifier] }

// Standing returns the set of the given modifiers.
func Standing(mods ...Modifier) Modifiers {
	var l list[Modifier]
	for _, m := range mods {
		l = l.insert(m.Source, m)
	}
	return Modifiers{l}
}

// List returns the modifiers in order of their sources.
func (s Modifiers) List() []Modifier {
	mods := []Modifier{}
	for _, m := range s.list.all() {
		mods = append(mods, m)
	}
	return mods
}

// Equal is ==, for packages that compare by reflection.
func (s Modifiers) Equal(t Modifiers) bool { return s == t }

// String lists the modifiers.
func (s Modifiers) String() string { return fmt.Sprint(s.List()) }

// MarshalJSON writes an array.
func (s Modifiers) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads an array.
func (s *Modifiers) UnmarshalJSON(b []byte) error {
	var mods []Modifier
	if err := decodeStrictly(b, &mods); err != nil {
		return err
	}
	if err := roomFor("modifiers", len(mods)); err != nil {
		return err
	}
	*s = Standing(mods...)
	return nil
}

// SetModifiers replaces the creature's standing modifiers from one source, so
// that two castings of Bless do not add up. With no modifiers it ends them.
func (g *Game) SetModifiers(c *Creature, source string, mods ...Modifier) ([]Event, error) {
	return g.run(c, CauseHost, mods, func(x *Call) {
		x.faults.name("source", source)
		x.proceed()
		l := x.c.Modifiers.list.without(source)
		for _, m := range mods {
			m.Source = source
			l = l.insert(source, m)
		}
		if l == x.c.Modifiers.list {
			return
		}
		x.c.Modifiers.list = l
		e := x.event(EventModifiersSet)
		e.Name, e.Value = source, len(mods)
		x.validate()
	})
}
