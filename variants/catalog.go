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
	// Amendments are chosen by name, except features, which are always available to the
	// creatures that have them.
	Amendments []dying.Amendment
	// Descriptions gives a line for each name, for [Catalog.Names]. An amendment's
	// own Description serves too.
	Descriptions map[string]string
	// Needs lists, for a name, the other names that must come with it. Excludes lists those
	// that must not.
	Needs, Excludes map[string][]string
}

// With returns a catalog that has the entries of both, such as the gallery's and a host's own.
func (c Catalog) With(other Catalog) Catalog {
	return Catalog{
		Ways: slices.Concat(c.Ways, other.Ways), Amendments: slices.Concat(c.Amendments, other.Amendments),
		Descriptions: merge(c.Descriptions, other.Descriptions),
		Needs:        merge(cloneLists(c.Needs), cloneLists(other.Needs)),
		Excludes:     merge(cloneLists(c.Excludes), cloneLists(other.Excludes)),
	}
}

func (c Catalog) clone() Catalog { return c.With(Catalog{}) }

func merge[V any](a, b map[string]V) map[string]V {
	if a == nil {
		return maps.Clone(b)
	}
	both := maps.Clone(a)
	maps.Copy(both, b)
	return both
}

func cloneLists(lists map[string][]string) map[string][]string {
	lists = maps.Clone(lists)
	for name, list := range lists {
		lists[name] = slices.Clone(list)
	}
	return lists
}

// Names returns the built-in names, then the catalog's own.
func (c Catalog) Names() []Name {
	var names []Name
	for _, p := range c.parts() {
		p.Includes, p.Needs, p.Excludes = slices.Clone(p.Includes), slices.Clone(p.Needs), slices.Clone(p.Excludes)
		names = append(names, p.Name)
	}
	return names
}

func (c Catalog) parts() []part {
	parts := slices.Grow(slices.Clip(builtIn()), len(c.Ways)+len(c.Amendments))
	add := func(p part) {
		name := p.Name.Name
		p.Description = cmp.Or(c.Descriptions[name], p.Description, "A house rule.")
		p.Needs, p.Excludes = c.Needs[name], c.Excludes[name]
		parts = append(parts, p)
	}
	for _, w := range c.Ways {
		if w != nil {
			add(way(w, ""))
		}
	}
	for _, a := range c.Amendments {
		if !a.Feature {
			add(addOn(a, a.Description))
		}
	}
	return parts
}

// checkNames returns a fault for each name that is malformed or used twice.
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
