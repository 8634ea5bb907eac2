package funeral

import "fmt"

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
	f.notNegative(int64(g.Plot), "plot", "a plot's number")
	f.name(g.Name, "name", "the name on a grave")
	f.notNegative(int64(g.Level), "level", "a level")
	f.text(g.Cause, "cause", "a cause of death")
	f.text(g.Epitaph, "epitaph", "an epitaph")
	f.invalid(g.Revived && g.RevivedAt < g.DiedAt, "conflict", "revivedAt", "a revival cannot come before the death")
	f.invalid(!g.Revived && g.RevivedAt != 0, "conflict", "revivedAt", "a grave has a time of revival, but no revival")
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
		s += ": " + quoted(g.Epitaph)
	}
	return s
}

// A Graveyard is the record of every death, one [Grave] each, with plot 1 first.
// Its changes are made in place: slices.Clone takes a snapshot.
type Graveyard []Grave

func (y Graveyard) grave(plot int) (Grave, bool) {
	if plot < 1 || plot > len(y) {
		return Grave{}, false
	}
	return y[plot-1], true
}

// Add records a character's present death, once, and notes the plot in their
// [Rites]. The time is in game seconds; cause and epitaph may be blank.
func (y *Graveyard) Add(c *Character, at int64, cause, epitaph string) (Grave, error) {
	var f faults
	dead := f.deceased(c)
	f.refuse(dead.Rites.Plot > 0, ErrRecorded, "", dead.Name, "%s is already in the graveyard for this death")
	f.text(cause, "cause", "a cause of death")
	f.text(epitaph, "epitaph", "an epitaph")
	if len(f) > 0 {
		return Grave{}, f.err()
	}
	g := Grave{Plot: len(*y) + 1, Name: tidy(c.Name), Level: c.Level, Cause: cause, DiedAt: at, Epitaph: epitaph}
	*y = append(*y, g)
	c.Rites.Plot = g.Plot
	return g, nil
}

// Inscribe replaces the epitaph in a plot.
func (y Graveyard) Inscribe(plot int, epitaph string) (Grave, error) {
	var f faults
	g, ok := y.grave(plot)
	f.invalid(!ok, "unknown", "plot", fmt.Sprintf("the graveyard has no plot %d", plot))
	f.text(epitaph, "epitaph", "an epitaph")
	if len(f) > 0 {
		return Grave{}, f.err()
	}
	g.Epitaph = epitaph
	y[plot-1] = g
	return g, nil
}

// Validate names every fault of the graves, and checks them against the
// characters: each plot in their [Rites] must be their own grave, with no revival
// marked.
func (y Graveyard) Validate(characters ...*Character) error {
	var f faults
	for i, grave := range y {
		g := grave.faults()
		g.invalid(grave.Plot != i+1, "conflict", "plot", "the plots of a graveyard must count up from 1")
		f.at("graveyard", i, g)
	}
	for _, c := range characters {
		if c != nil {
			f.graveOf(*c, y)
		}
	}
	return f.err()
}

// graveOf returns the grave of a character's present death, if it is recorded.
func (f *faults) graveOf(c Character, y Graveyard) (Grave, bool) {
	g, ok := y.grave(c.Rites.Plot)
	ok = ok && sameName(g.Name, c.Name) && !g.Revived
	if c.Rites.Plot > 0 && !ok {
		f.invalid(true, "unknown", "grave", fmt.Sprintf("plot %d is not the present grave of %s", c.Rites.Plot, shown(c.Name)))
	}
	return g, ok
}
