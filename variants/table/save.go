package table

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"sync"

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
	return houserules.Restore(f.House, catalog)
}

// Save writes the whole table as JSON, for [Load]. It holds every secret, so
// players must not see it. If it would be larger than [MaxFile] the oldest undo
// steps are left out, and if that is not enough nothing is written.
func (t *Table) Save(w io.Writer) error {
	t.mu.Lock()
	f := t.file()
	t.mu.Unlock()
	return f.write(w)
}

func (f *draft) write(w io.Writer) error {
	data, err := f.encode(MaxFile)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}

// A draft is a file that is ready to be written without the lock. Its creatures
// and steps are apart, since each keeps its JSON for as long as it is unchanged.
type draft struct {
	file
	members    []*member
	undo, redo []func() ([]byte, error)
}

// file copies only what a later command could change. The caller holds the lock.
func (t *Table) file() *draft {
	lines := func(deltas []*delta) (all []func() ([]byte, error)) {
		for _, d := range deltas {
			if d.saved == nil {
				c := deltaFile{*d, describeRules(d.rules)}
				c.Creatures, c.Graves = slices.Clone(d.Creatures), slices.Clone(d.Graves)
				d.saved = sync.OnceValues(func() ([]byte, error) { return json.Marshal(&c) })
			}
			all = append(all, d.saved)
		}
		return all
	}
	undo, redo := t.history.stacks()
	return &draft{file{new(dying.Format), describeRules(t.rules), t.scene, t.asked, []*member{},
		append([]funeral.Grave(nil), t.graves...), new(t.history.depth), nil, nil},
		remembered(t.everyone()), lines(undo), lines(redo)}
}

// encode writes the table indented, then each undo and redo step on one line.
func (f *draft) encode(limit int) ([]byte, error) {
	bare, err := json.MarshalIndent(f.file, "", "\t")
	if err != nil {
		return nil, err
	}
	creatures := make([][]byte, len(f.members))
	for i, m := range f.members {
		data, err := m.memo.saved.get(func() ([]byte, error) { return json.MarshalIndent(m, "\t\t", "\t") })
		if err != nil {
			return nil, err
		}
		creatures[i] = *data
	}
	const end = "\n}\n"
	before, after, _ := bytes.Cut(bytes.TrimSuffix(bare, []byte("\n}")), []byte(opening("creatures")+"]"))
	parts := append(appendList([][]byte{before}, "creatures", creatures), after)
	room := limit - len(end)
	for _, part := range parts {
		room -= len(part)
	}
	if room < 0 {
		return nil, dying.Refuse(tooLarge("save file", int64(limit), "bytes"))
	}
	for _, stack := range []struct {
		key   string
		steps []func() ([]byte, error)
	}{{"undo", f.undo}, {"redo", f.redo}} {
		var kept [][]byte
		room -= len(opening(stack.key) + closing)
		for _, step := range slices.Backward(stack.steps) {
			line, err := step()
			if err != nil {
				return nil, err
			}
			if room < len(line)+len(gap) {
				break
			}
			kept, room = append(kept, line), room-len(line)-len(gap)
		}
		if slices.Reverse(kept); kept != nil {
			parts = appendList(parts, stack.key, kept)
		}
	}
	return bytes.Join(append(parts, []byte(end)), nil), nil
}

// The punctuation of a list at the top of the file.
const gap, closing = ",\n\t\t", "\n\t]"

func opening(key string) string { return ",\n\t\"" + key + "\": [" }

func appendList(parts [][]byte, key string, items [][]byte) [][]byte {
	if len(items) == 0 {
		return append(parts, []byte(opening(key)+"]"))
	}
	between := []byte(gap)
	parts = append(slices.Grow(parts, 2*len(items)+3), []byte(opening(key)), between[1:], items[0])
	for _, item := range items[1:] {
		parts = append(parts, between, item)
	}
	return append(parts, []byte(closing))
}
