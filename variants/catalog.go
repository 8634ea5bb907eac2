package variants

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A Catalog adds a host's own variants to the built-in ones. They then combine
// with the rest by name, and a save file can name them. The zero Catalog has
// just the built-in ones.
//
// A name is lower case, without + or spaces.
type Catalog struct {
	Ways []dying.Ruleset
	// Amendments that are features need no naming: they are always in play, for
	// the creatures that have them.
	Amendments []dying.Amendment
	// Descriptions gives a line for each name, for [Catalog.Names].
	Descriptions map[string]string
}

// Names returns the built-in names, then the catalog's own.
func (c Catalog) Names() []Name {
	var names []Name
	for _, p := range c.parts() {
		names = append(names, p.Name)
	}
	return names
}

func (c Catalog) parts() []part {
	describe := func(name string) string { return cmp.Or(c.Descriptions[name], "A house rule.") }
	parts := builtIn()
	for _, w := range c.Ways {
		if w != nil {
			parts = append(parts, way(w, describe(w.Name())))
		}
	}
	for _, a := range c.Amendments {
		if !a.Feature {
			parts = append(parts, addOn(a, describe(a.Name)))
		}
	}
	return parts
}

// checkNames reports the names that could not be typed, or told apart.
func checkNames(parts []part) (faults []dying.Fault) {
	for i, p := range parts {
		name := p.Name.Name
		switch {
		case name == "" || name != strings.ToLower(name) || strings.ContainsAny(name, "+ \t"):
			faults = append(faults, fault("bad-name", name, fmt.Sprintf("the catalog's name %q must be lower case, without + or spaces", name)))
		case slices.ContainsFunc(parts[:i], func(q part) bool { return q.Name.Name == name }):
			faults = append(faults, fault("taken", name, fmt.Sprintf("the catalog's name %q is already taken", name)))
		}
	}
	return faults
}

func (c Catalog) clone() Catalog {
	c.Ways, c.Amendments = slices.Clone(c.Ways), slices.Clone(c.Amendments)
	c.Descriptions = maps.Clone(c.Descriptions)
	return c
}
