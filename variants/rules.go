package variants

import (
	"errors"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// Rules are the rules of dying, with those of revival and funerals that go with
// them. They are immutable, and safe to share between goroutines.
type Rules struct {
	*dying.Rules

	name     string
	chosen   []string
	catalog  Catalog
	revival  resurrection.Rules
	funeral  funeral.Rules
	document []byte
}

// String returns the rules' names in the one form that [Parse] reads back to
// the same rules, or the name of the [House].
func (r *Rules) String() string { return r.name }

// Chosen returns the names to tick in a settings menu: the edition and the way
// of dying, even if they are the defaults, then the fewest others that give these
// rules. For a [House] they are those of the rules that it changes.
func (r *Rules) Chosen() []string { return slices.Clone(r.chosen) }

// Revival returns the rules for bringing back the dead.
func (r *Rules) Revival() resurrection.Rules { return r.revival.Clone() }

// Funeral returns the rules for funerals and new characters.
func (r *Rules) Funeral() funeral.Rules { return r.funeral }

// Catalog returns the catalog that the rules came from.
func (r *Rules) Catalog() Catalog { return r.catalog.clone() }

// A House is changes to named rules. Package houserules makes one from JSON.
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
	amended, err := r.Amend(h.Amendments...)
	if err := errors.Join(err, h.Revival.Validate(), h.Funeral.Validate()); err != nil {
		return nil, err
	}
	if h.Name == "" || len(h.Document) == 0 {
		return nil, dying.Refuse(fault("missing", "", "a house needs a name and a document, or no save file could bring it back"))
	}
	return &Rules{amended, h.Name, r.chosen, r.catalog, h.Revival.Clone(), h.Funeral, slices.Clone(h.Document)}, nil
}

// Document returns the [House]'s document, or nil for rules that have only names.
func (r *Rules) Document() []byte { return slices.Clone(r.document) }
