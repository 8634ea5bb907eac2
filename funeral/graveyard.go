package funeral

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
)

// A Grave is the record of one death. Times are seconds on the host's game clock.
type Grave struct {
	Plot      int    `json:"plot"` // from 1, in the order recorded
	Name      string `json:"name"`
	Level     int    `json:"level,omitzero"`
	Cause     string `json:"cause,omitzero"`
	DiedAt    int64  `json:"diedAt"`
	Epitaph   string `json:"epitaph,omitzero"`
	Revived   bool   `json:"revived,omitzero"`
	RevivedAt int64  `json:"revivedAt,omitzero"`
}

// Validate names every fault of the grave.
func (g Grave) Validate() error { return g.faults().err() }

func (g Grave) faults() (f faults) {
	f.when(g.Plot < 0, ErrNegative, "plot", "")
	f.name("name", g.Name)
	f.when(g.Level < 0, ErrNegative, "level", "")
	f.text("cause", g.Cause)
	f.text("epitaph", g.Epitaph)
	if g.Revived && g.RevivedAt < g.DiedAt || !g.Revived && g.RevivedAt != 0 {
		f = append(f, Reason{Key: ErrConflict, Field: "revivedAt", hint: "it needs a revival, no earlier than the death"})
	}
	return f
}

// String gives the record in English, without the times: only the host knows
// its calendar.
func (g Grave) String() string {
	s := tidy(g.Name)
	if g.Level > 0 {
		s += fmt.Sprintf(", level %d", g.Level)
	}
	if !blank(g.Cause) {
		s += ", died of " + tidy(g.Cause)
	}
	if g.Revived {
		s += ", since revived"
	}
	if !blank(g.Epitaph) {
		s += fmt.Sprintf(": %q", g.Epitaph)
	}
	return s
}

// MaxGraves is the capacity of a [Graveyard].
const MaxGraves = 1 << (rowBits * rowDepth)

const (
	rowBits  = 4
	rowDepth = 5
	rowWidth = 1 << rowBits
)

// A Graveyard is the record of every death, one [Grave] each. The zero value is
// empty, and in JSON it is an array of graves.
//
// A change costs the same however many graves there are, and never shows in a
// copy made before it. To undo one, assign the copy back.
type Graveyard struct {
	root *row
	n    int
}

// A row is a node of a tree of fixed depth, indexed by plot. It never changes
// once made: a change copies the path to one grave and shares the remainder.
type row struct {
	rows  [rowWidth]*row
	grave *Grave
}

func branch(plot, depth int) int { return (plot - 1) >> (rowBits * depth) % rowWidth }

func (r *row) with(g *Grave, depth int) *row {
	if depth == 0 {
		return &row{grave: g}
	}
	var next row
	if r != nil {
		next = *r
	}
	i := branch(g.Plot, depth-1)
	next.rows[i] = next.rows[i].with(g, depth-1)
	return &next
}

func (y *Graveyard) put(g Grave) { y.root, y.n = y.root.with(&g, rowDepth), max(y.n, g.Plot) }

// Len returns the number of graves.
func (y Graveyard) Len() int { return y.n }

// Grave returns the grave in a plot, and whether there is one.
func (y Graveyard) Grave(plot int) (Grave, bool) {
	if plot < 1 || plot > y.n {
		return Grave{}, false
	}
	r := y.root
	for depth := rowDepth - 1; depth >= 0; depth-- {
		r = r.rows[branch(plot, depth)]
	}
	return *r.grave, true
}

// All yields the graves in the order recorded.
func (y Graveyard) All() iter.Seq[Grave] {
	return func(yield func(Grave) bool) {
		for plot := 1; ; plot++ {
			if g, ok := y.Grave(plot); !ok || !yield(g) {
				return
			}
		}
	}
}

// Equal reports whether two graveyards hold the same graves.
func (y Graveyard) Equal(other Graveyard) bool {
	return y == other || slices.Equal(slices.Collect(y.All()), slices.Collect(other.All()))
}

// Add records a character's present death, once, and notes the plot in their
// [Rites]. The time is in game seconds; cause and epitaph may be blank.
func (y *Graveyard) Add(c *Character, at int64, cause, epitaph string) (Grave, error) {
	var f faults
	dead := f.deceased(c)
	f.when(dead.Rites.Plot > 0, ErrRecorded, "", dead.Name)
	f.text("cause", cause)
	f.text("epitaph", epitaph)
	f.when(y.n == MaxGraves, ErrOverflow, "graveyard", "")
	if len(f) > 0 {
		return Grave{}, f.err()
	}
	g := Grave{Plot: y.n + 1, Name: tidy(c.Name), Level: c.Level, Cause: cause, DiedAt: at, Epitaph: epitaph}
	y.put(g)
	c.Rites.Plot = g.Plot
	return g, nil
}

// Inscribe replaces the epitaph in a plot.
func (y *Graveyard) Inscribe(plot int, epitaph string) (Grave, error) {
	var f faults
	g, ok := y.Grave(plot)
	f.when(!ok, ErrUnknown, "plot", fmt.Sprint(plot))
	f.text("epitaph", epitaph)
	if len(f) > 0 {
		return Grave{}, f.err()
	}
	g.Epitaph = epitaph
	y.put(g)
	return g, nil
}

// Validate checks the graveyard against the characters: each plot in their
// [Rites] must be their own grave, with no revival marked. The graves themselves
// are checked as they are added or loaded.
func (y Graveyard) Validate(characters ...*Character) error {
	var f faults
	for _, c := range characters {
		if c != nil {
			f.graveOf(*c, y)
		}
	}
	return f.err()
}

// graveOf returns the grave of a character's present death, if it is recorded.
func (f *faults) graveOf(c Character, y Graveyard) (Grave, bool) {
	g, ok := y.Grave(c.Rites.Plot)
	ok = ok && sameName(g.Name, c.Name) && !g.Revived
	f.when(c.Rites.Plot > 0 && !ok, ErrUnknown, "grave", c.Name)
	return g, ok
}

// MarshalJSON writes the array of graves.
func (y Graveyard) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq(make([]Grave, 0, y.n), y.All()))
}

// UnmarshalJSON reads an array of graves, whose plots must count up from 1. It
// names every fault among them, and then leaves the graveyard as it was.
func (y *Graveyard) UnmarshalJSON(data []byte) error {
	var graves []Grave
	if err := json.Unmarshal(data, &graves); err != nil {
		return err
	}
	var f faults
	f.when(len(graves) > MaxGraves, ErrOverflow, "graveyard", "")
	for i, grave := range graves {
		g := grave.faults()
		if grave.Plot != i+1 {
			g = append(g, Reason{Key: ErrConflict, Field: "plot", hint: "plots count up from 1"})
		}
		f.at("graveyard", i, g)
	}
	if len(f) > 0 {
		return f.err()
	}
	*y = Graveyard{}
	for _, g := range graves {
		y.put(g)
	}
	return nil
}
