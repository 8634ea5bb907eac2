// Package savefile writes a table's state and history as JSON, and reads them
// back. It reads every format that has been released, and writes the latest.
package savefile

import (
	"encoding/json"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
)

// MaxSize is the most bytes in a file.
const MaxSize = 256 << 20

const format = 2

// A file is a table in the latest format.
type file struct {
	Format int              `json:"format"`
	Rules  *rulesFile       `json:"rules"`
	Scene  tablestate.Scene `json:"scene"`
	Asked  int64            `json:"asked"`
	// Prompts gives the ID of each waiting roll.
	Prompts      []promptID           `json:"prompts"`
	Creatures    []*tablestate.Member `json:"creatures"`
	Graveyard    []funeral.Grave      `json:"graveyard"`
	SecretGraves []funeral.Grave      `json:"secretGraves"`
	UndoDepth    *int                 `json:"undoDepth"`
	Undo         []stepFile           `json:"undo"`
	Redo         []stepFile           `json:"redo"`
}

type promptID struct {
	Arrival int64 `json:"arrival"`
	ID      int64 `json:"id"`
}

type stepFile struct {
	tablestate.Step
	Rules *rulesFile `json:"rules,omitzero"`
}

// A rulesFile has either names or a document of house rules.
type rulesFile struct {
	Names string          `json:"names,omitzero"`
	House json.RawMessage `json:"house,omitzero"`
}

func describeRules(r *variants.Rules) *rulesFile {
	if r == nil {
		return nil
	}
	if document := r.Document(); document != nil {
		return &rulesFile{House: document}
	}
	return &rulesFile{Names: r.String()}
}

func (f *rulesFile) build(catalog variants.Catalog) (*variants.Rules, error) {
	switch {
	case f == nil || (f.Names == "") == (f.House == nil):
		return nil, refusal.Refuse(refusal.Invalid("", "missing", "there must be either names or a house"))
	case f.House == nil:
		return catalog.Parse(f.Names)
	}
	return houserules.Restore(f.House, catalog)
}

// CheckRules refuses rules that a file could not bring back with a catalog.
func CheckRules(r *variants.Rules, catalog variants.Catalog) error {
	_, err := describeRules(r).build(catalog)
	return err
}
