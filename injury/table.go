package injury

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

const (
	maxSides   = 1000 // of the table's die, and of a die for days
	maxLasts   = 1000 * 365 * secondsPerDay
	maxEffects = 100 // of one row
	maxDice    = 100 // for days
)

// A Row is one injury. It may take parts, give a bane, have effects of its own, or
// only have a name.
type Row struct {
	// From and To are the lowest and highest faces that give this row.
	From int `json:"from"`
	To   int `json:"to"`
	// Name is a stable key, such as "two-eyes".
	Name string `json:"name"`
	// Part is the kind of part lost, and Count how many, from 1 to [MaxParts].
	Part  Part `json:"part,omitempty"`
	Count int  `json:"count,omitempty"`
	// Crawl says that taking the last leg leaves a speed of 5 and the creature
	// prone, rather than a speed of 0.
	Crawl bool `json:"crawl,omitempty"`
	// Dice (1 to 100) and Sides (1 to 1,000) are rolled for the days that a Bane, or a row
	// that stays, lasts.
	Bane  Bane `json:"bane,omitempty"`
	Dice  int  `json:"dice,omitempty"`
	Sides int  `json:"sides,omitempty"`
	// Effects are imposed for as long as the row stays.
	Effects []effect.Effect `json:"effects,omitempty"`
	// Lasts is how many seconds the row stays, on top of any days that are rolled.
	// With neither, it stays until it is cured.
	Lasts int64 `json:"lasts,omitempty"`
}

// Stays reports whether the injury stays on a creature under its own name: it
// has effects, or nothing but a name. A [Body] holds only parts and banes, so
// the caller keeps such an injury, as package dying does.
func (r *Row) Stays() bool { return len(r.Effects) > 0 || r.Part == 0 && r.Bane == 0 }

// A Table is rows in rising order that cover each face of one die exactly once.
// The die has as many sides as the last row's To, and at most 1,000.
type Table []Row

// Standard returns the d100 table. The copy is the caller's to change.
func Standard() Table {
	return Table{
		{From: 1, To: 1, Name: "head", Part: Head, Count: 1},
		{From: 2, To: 2, Name: "tongue", Part: Tongue, Count: 1},
		{From: 3, To: 4, Name: "nose", Part: Nose, Count: 1},
		{From: 5, To: 5, Name: "two-eyes", Part: Eye, Count: 2},
		{From: 6, To: 7, Name: "eye", Part: Eye, Count: 1},
		{From: 8, To: 8, Name: "two-ears", Part: Ear, Count: 2},
		{From: 9, To: 10, Name: "ear", Part: Ear, Count: 1},
		{From: 11, To: 13, Name: "two-legs", Part: Leg, Count: 2},
		{From: 14, To: 20, Name: "leg", Part: Leg, Count: 1, Crawl: true},
		{From: 21, To: 23, Name: "two-arms", Part: Arm, Count: 2},
		{From: 24, To: 30, Name: "arm", Part: Arm, Count: 1},
		{From: 31, To: 65, Name: "contusion", Bane: Contusion, Dice: 2, Sides: 10},
		{From: 66, To: 100, Name: "concussion", Bane: Concussion, Dice: 2, Sides: 10},
	}
}

// Find returns the row with the name. Letter case does not matter, and spaces
// serve as hyphens.
func (t Table) Find(name string) (Row, bool) {
	want := nameKey(name)
	for _, r := range t {
		if nameKey(r.Name) == want {
			return r, true
		}
	}
	return Row{}, false
}

func nameKey(name string) string {
	if !strings.ContainsFunc(name, unicode.IsSpace) {
		return strings.ToLower(name)
	}
	return strings.ToLower(strings.Join(strings.Fields(name), "-"))
}

// Validate returns a refusal with every gap, overlap and bad row, or nil. A
// fault's Field is its place, such as "[2].from". Every row needs a name, and
// rows may share one only if they do the same thing.
func (t Table) Validate() error {
	if len(t) == 0 || len(t) > maxSides {
		return invalid("a table has from 1 to %d rows, not %d", maxSides, len(t))
	}
	var f refusal.Faults
	named := map[string]int{}
	covered := 0
	for i := range t {
		r := &t[i]
		fault := func(field, problem string) {
			f.Add(refusal.Invalid(fmt.Sprintf("[%d].%s", i, field), "bad-row", fmt.Sprintf("row %d: %s: %s", i+1, field, problem)))
		}
		r.checkRange(covered, fault)
		if r.To <= maxSides {
			covered = max(covered, r.To)
		}
		var badText refusal.Faults
		badText.Text("name", r.Name, refusal.MaxName)
		key := nameKey(r.Name)
		switch earlier, taken := named[key]; {
		case key == "":
			fault("name", "is missing")
		case badText != nil:
			fault("name", "must be one line of at most 200 characters")
		case !taken:
			named[key] = i
		case !t[earlier].harmsLike(r):
			fault("name", fmt.Sprintf("%q already names a different injury", r.Name))
		}
		r.checkHarm(fault)
	}
	return f.Err()
}

func (r *Row) harmsLike(s *Row) bool {
	return r.Part == s.Part && r.Count == s.Count && r.Crawl == s.Crawl && r.Bane == s.Bane &&
		r.Dice == s.Dice && r.Sides == s.Sides && r.Lasts == s.Lasts && slices.Equal(r.Effects, s.Effects)
}

// checkRange reports faults in the faces of a row that comes after rows which
// cover 1 to covered.
func (r *Row) checkRange(covered int, fault func(field, problem string)) {
	switch {
	case r.From < 1 || r.From > maxSides:
		fault("from", outOfRange(r.From, maxSides))
	case r.From <= covered:
		fault("from", fmt.Sprintf("%d overlaps the earlier rows, which reach %d", r.From, covered))
	case r.From > covered+1:
		fault("from", fmt.Sprintf("%d leaves a gap: no row has %d", r.From, covered+1))
	}
	switch {
	case r.To > maxSides:
		fault("to", outOfRange(r.To, maxSides))
	case r.To < r.From:
		fault("to", fmt.Sprintf("%d is below the row's first face, %d", r.To, r.From))
	}
}

// checkHarm reports faults in what a row does.
func (r *Row) checkHarm(fault func(field, problem string)) {
	number := func(field string, n, most int, needed bool, owner string) {
		if needed && (n < 1 || n > most) {
			fault(field, outOfRange(n, most))
		} else if !needed && n != 0 {
			fault(field, "needs a "+owner)
		}
	}
	if r.Part > Leg {
		fault("part", r.Part.String()+" is unknown")
	}
	number("count", r.Count, MaxParts, r.Part != 0, "part")
	if r.Crawl && r.Part != Leg {
		fault("crawl", "is only for a row that takes legs")
	}
	if r.Bane > Concussion {
		fault("bane", r.Bane.String()+" is unknown")
	}
	rolled := r.Bane != 0 || r.Stays() && (r.Dice != 0 || r.Sides != 0)
	number("dice", r.Dice, maxDice, rolled, "bane, or a row that stays")
	number("sides", r.Sides, maxSides, rolled, "bane, or a row that stays")
	if r.Lasts != 0 && !r.Stays() {
		fault("lasts", "is only for a row with effects, or with nothing but a name")
	} else if r.Lasts < 0 || r.Lasts > maxLasts {
		fault("lasts", "must be from 0 to 1,000 years")
	}
	if len(r.Effects) > maxEffects {
		fault("effects", outOfRange(len(r.Effects), maxEffects))
		return
	}
	for i, e := range r.Effects {
		var f refusal.Faults
		f.Join(e.Validate())
		for _, found := range f {
			fault(fmt.Sprintf("effects[%d].%s", i, found.Field), found.Text)
		}
	}
}

func outOfRange(n, most int) string { return fmt.Sprintf("%d is not from 1 to %d", n, most) }
