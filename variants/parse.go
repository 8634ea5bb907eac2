package variants

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// Parse returns the rules with those names, such as "srd-2024+darker+injuries". Naming
// a thing twice is harmless, and an empty string gives the default rules. Names that
// are unknown or do not go together, or more than 1,000 bytes of them, are a
// [*dying.Refusal] with every reason.
func Parse(names string) (*Rules, error) {
	last := &recent[maphash.String(recentSeed, names)%uint64(len(recent))]
	if p := last.Load(); p != nil && p.names == names {
		return p.rules, nil
	}
	rules, err := Catalog{}.Parse(names)
	if err == nil {
		last.Store(&parsed{names, rules})
	}
	return rules, err
}

// recent caches the results of Parse, for a server that parses the same names on each
// request. Rules never change, so they can be shared.
var (
	recent     [64]atomic.Pointer[parsed]
	recentSeed = maphash.MakeSeed()
)

type parsed struct {
	names string
	rules *Rules
}

// Parse is the package's [Parse], with the catalog's names too.
func (c Catalog) Parse(names string) (*Rules, error) {
	const longest = 1000
	if len(names) > longest {
		return nil, dying.Refuse(fault("too-long", "", "the names of the rules are longer than 1,000 bytes"))
	}
	s := selection{parts: c.parts(), chosen: map[string]bool{}}
	s.faults = checkNames(s.parts)
	if strings.TrimSpace(names) != "" {
		for name := range strings.SplitSeq(names, "+") {
			s.choose(strings.ToLower(strings.TrimSpace(name)))
		}
	}
	edition, way := s.one(Edition, defaultEdition, "editions"), s.one(Way, defaultWay, "ways of dying")
	s.chooseImplied(edition, way)
	s.checkCompany()
	if s.faults != nil {
		return nil, dying.Refuse(s.faults...)
	}

	r := &Rules{name: s.name(), catalog: c.clone(), revival: resurrection.Standard(dying.Edition(edition.Name.Name))}
	r.chosen = []string{edition.Name.Name, way.Name.Name}
	for name := range strings.SplitSeq(r.name, "+") {
		if !slices.Contains(r.chosen, name) {
			r.chosen = append(r.chosen, name)
		}
	}
	for _, p := range s.parts {
		switch {
		case !s.chosen[p.Name.Name]:
		case p.after != nil:
			p.after(r)
		case p.amendment != nil && !slices.Contains(way.Includes, p.Name.Name): // a way of dying implements its included names itself
			r.amendments = slices.DeleteFunc(r.amendments, func(a dying.Amendment) bool { return a.Name == p.amendment.Name })
			r.amendments = append(r.amendments, *p.amendment)
		}
	}
	for _, a := range c.Amendments {
		if a.Feature {
			r.amendments = append(r.amendments, a)
		}
	}
	r.way = way.way
	if err := r.build(nil); err != nil {
		return nil, err
	}
	return r, nil
}

// A selection is the parts that some names ask for.
type selection struct {
	parts  []part
	chosen map[string]bool
	faults []dying.Fault
}

func fault(key, name, text string) dying.Fault {
	return dying.Fault{Reason: dying.ErrInvalid, Key: key, Field: "rules", Name: name, Text: text}
}

func (s *selection) find(name string) (part, bool) {
	for _, p := range s.parts {
		if p.Name.Name == name {
			return p, true
		}
	}
	return part{}, false
}

func (s *selection) choose(name string) {
	p, ok := s.find(name)
	switch {
	case ok:
		s.chosen[name] = true
		for _, included := range p.Includes {
			s.chosen[included] = true
		}
	case name == "":
		s.faults = append(s.faults, fault("missing", "", "a + needs a name on each side"))
	default:
		s.faults = append(s.faults, fault("unknown", name, fmt.Sprintf("no rules are named %q%s", name, s.hint(name))))
	}
}

const supplyHint = "; for any other variant, the program must supply a variants.Catalog that has it, " +
	"such as gallery.Catalog(), to Parse, to its house rules or in table.Options"

func (s *selection) hint(name string) string {
	var known []string
	for _, p := range s.parts {
		known = append(known, p.Name.Name)
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == ',' })
	if len(words) < 2 || slices.Contains(known, strings.Join(words, "-")) {
		words = []string{name}
	}
	for i, w := range words {
		if words[i] = nearest.Word(w, slices.Values(known)); words[i] == "" {
			return "; choose from " + strings.Join(known, ", ") + supplyHint
		}
	}
	return nearest.Hint(strings.Join(words, "+"))
}

// one returns the only chosen part of a kind.
func (s *selection) one(kind Kind, otherwise, plural string) part {
	var names []string
	for _, p := range s.parts {
		if p.Kind == kind && s.chosen[p.Name.Name] {
			names = append(names, p.Name.Name)
		}
	}
	if len(names) > 1 {
		s.faults = append(s.faults, fault("conflict", names[1],
			fmt.Sprintf("%s are %s, and rules have only one", strings.Join(names, " and "), plural)))
	}
	p, _ := s.find(append(names, otherwise)[0])
	return p
}

// chooseImplied adds the names that hold without being given: the defaults, and an
// add-on, such as "exhaustion", whose parts have all been chosen.
func (s *selection) chooseImplied(edition, way part) {
	s.chosen[edition.Name.Name], s.chosen[way.Name.Name] = true, true
	for _, p := range s.parts {
		if p.Kind == AddOn && p.Includes != nil && !slices.ContainsFunc(p.Includes, func(n string) bool { return !s.chosen[n] }) {
			s.chosen[p.Name.Name] = true
		}
	}
}

func (s *selection) checkCompany() {
	for _, p := range s.parts {
		name := p.Name.Name
		if !s.chosen[name] {
			continue
		}
		for _, other := range p.Needs {
			if !s.chosen[other] {
				s.faults = append(s.faults, fault("needs", name, fmt.Sprintf("%s changes a rule of %s, and needs it", name, other)))
			}
		}
		for _, other := range p.Excludes {
			if s.chosen[other] {
				s.faults = append(s.faults, fault("conflict", name, fmt.Sprintf("%s does not go with %s", name, other)))
			}
		}
	}
}

// name returns the shortest names for the selection, in a fixed order.
func (s *selection) name() string {
	implied := map[string]bool{defaultEdition: true, defaultWay: true}
	var names []string
	for _, p := range s.parts {
		if name := p.Name.Name; s.chosen[name] && !implied[name] {
			names = append(names, name)
			for _, included := range p.Includes {
				implied[included] = true
			}
		}
	}
	rank := func(name string) int {
		p, _ := s.find(name)
		return slices.Index([]Kind{Edition, Way, AddOn, Reading}, p.Kind)
	}
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	if names == nil {
		return defaultWay
	}
	return strings.Join(names, "+")
}
