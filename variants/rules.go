package variants

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// Rules are the rules of dying, with those of revival and funerals that go with
// them. They have every method of [dying.Rules], such as With and Effects. They
// are immutable, and safe to share between goroutines.
type Rules struct {
	*core

	name     string
	chosen   []string
	catalog  Catalog
	revival  resurrection.Rules
	funeral  funeral.Rules
	document []byte

	// What core was built from.
	way        dying.Ruleset
	amendments []dying.Amendment
	houses     [][]dying.Amendment
}

// core lets Rules embed [dying.Rules] as an unexported field. If a caller could replace
// the field, the rules would no longer match the names in a save file.
type core = dying.Rules

// Dying returns the rules of dying, for functions that take a [*dying.Rules], such as
// those of package odds.
func (r *Rules) Dying() *dying.Rules {
	if r == nil {
		return nil
	}
	return r.core
}

// build makes the rules of dying, with one more layer of house-rule amendments on top.
func (r *Rules) build(house []dying.Amendment) (err error) {
	r.houses = append(slices.Clip(r.houses), slices.Clone(house))
	r.core, err = dying.New(dying.Edition(r.chosen[0]), r.way, append(slices.Clip(r.amendments), r.revival.Amendment())...)
	for _, amendments := range r.houses {
		if err == nil && len(amendments) > 0 {
			r.core, err = r.core.Amend(amendments...)
		}
	}
	return err
}

// String returns the rules' names in the one form that [Parse] reads back to
// the same rules, or the name of the [House].
func (r *Rules) String() string { return r.name }

// Chosen returns the names to show as selected in a settings menu: the edition and the
// way of dying, even if they are the defaults, then the fewest others that give these
// rules. For a [House] they are those of the rules that it changes.
func (r *Rules) Chosen() []string { return slices.Clone(r.chosen) }

// Revival returns the rules for bringing back the dead.
func (r *Rules) Revival() resurrection.Rules { return r.revival.Clone().Under(r.core) }

// Funeral returns the rules for funerals and new characters.
func (r *Rules) Funeral() funeral.Rules { return r.funeral }

// Catalog returns the catalog that the rules came from.
func (r *Rules) Catalog() Catalog { return r.catalog.clone() }

// A House is a group's house rules, as changes to named rules. Package houserules makes
// one from JSON.
type House struct {
	Name       string
	Amendments []dying.Amendment // these run after the named rules' own
	Revival    resurrection.Rules
	Funeral    funeral.Rules
	// Document is the JSON that the changes came from, for a save file to carry.
	Document []byte
}

// WithHouse returns the rules with a house's changes.
func (r *Rules) WithHouse(h House) (*Rules, error) {
	next := *r
	next.name, next.revival, next.funeral, next.document = h.Name, h.Revival.Clone(), h.Funeral, slices.Clone(h.Document)
	var f refusal.Faults
	f.Join(next.build(h.Amendments))
	f.Join(h.Revival.Validate())
	f.Join(h.Funeral.Validate())
	if h.Name == "" || len(h.Document) == 0 {
		f.Add(fault("missing", "", "a house needs a name and a document, or no save file could bring it back"))
	}
	if f != nil {
		return nil, f.Err()
	}
	return &next, nil
}

// Document returns the [House]'s document, or nil for rules that have only names.
func (r *Rules) Document() []byte { return slices.Clone(r.document) }
