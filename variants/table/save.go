package table

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

// A file is a table in JSON.
type file struct {
	Format    *dying.Format   `json:"format"`
	Rules     *rulesFile      `json:"rules"`
	Scene     scene           `json:"scene"`
	Asked     int64           `json:"asked"`
	Creatures []*member       `json:"creatures"` // in turn order
	Graveyard []funeral.Grave `json:"graveyard,omitzero"`
	UndoDepth *int            `json:"undoDepth"`
	Undo      []deltaFile     `json:"undo,omitzero"` // as in a History
	Redo      []deltaFile     `json:"redo,omitzero"`
}

type deltaFile struct {
	delta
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
		return nil, dying.Refuse(invalid("missing", "", "there must be either names or a house"))
	case f.House == nil:
		return catalog.Parse(f.Names)
	}
	house, err := houserules.Read(bytes.NewReader(f.House))
	if err != nil {
		return nil, err
	}
	return house.Rules(catalog)
}

// Save writes the whole table as JSON, for [Load]. It holds every secret, so
// players must not see it. If it would be larger than [MaxFile] the oldest undo
// steps are left out, and if that is not enough nothing is written.
func (t *Table) Save(w io.Writer) error {
	data, err := t.file().encode(MaxFile)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}

// file copies only what a later command could change.
func (t *Table) file() *file {
	t.mu.Lock()
	defer t.mu.Unlock()
	copies := func(deltas []*delta) (all []deltaFile) {
		for _, d := range deltas {
			c := deltaFile{*d, describeRules(d.rules)}
			c.Creatures, c.Graves = slices.Clone(d.Creatures), slices.Clone(d.Graves)
			all = append(all, c)
		}
		return all
	}
	undo, redo := t.history.stacks()
	return &file{new(dying.Format), describeRules(t.rules), t.scene, t.asked, t.everyone(),
		append([]funeral.Grave(nil), t.graves...), new(t.history.depth), copies(undo), copies(redo)}
}

// encode writes the table indented, then each undo and redo step on one line.
func (f *file) encode(limit int) ([]byte, error) {
	bare := *f
	bare.Undo, bare.Redo = nil, nil
	data, err := json.MarshalIndent(bare, "", "\t")
	if err != nil {
		return nil, err
	}
	const end, brackets = "\n}\n", len(",\n\t\"undo\": [\n\t]")
	data = bytes.TrimSuffix(data, []byte("\n}"))
	room := limit - len(data) - len(end)
	if room < 0 {
		return nil, dying.Refuse(tooLarge("save file", int64(limit), "bytes"))
	}
	for _, stack := range []struct {
		key   string
		steps []deltaFile
	}{{"undo", f.Undo}, {"redo", f.Redo}} {
		const gap = ",\n\t\t"
		var kept [][]byte
		room -= brackets
		for _, d := range slices.Backward(stack.steps) {
			line, err := json.Marshal(&d)
			if err != nil {
				return nil, err
			}
			if room < len(line)+len(gap) {
				break
			}
			kept, room = append(kept, line), room-len(line)-len(gap)
		}
		if slices.Reverse(kept); kept != nil {
			data = slices.Concat(data, []byte(",\n\t\""+stack.key+"\": [\n\t\t"), bytes.Join(kept, []byte(gap)), []byte("\n\t]"))
		}
	}
	return append(data, end...), nil
}
