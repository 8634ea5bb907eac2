package savefile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// Encode returns a table as a file of at most limit bytes, leaving out the oldest steps
// of the history if it must. Each creature, each step and the graveyard keeps its JSON
// until it changes, so saving after a command costs little more than a copy.
func Encode(s *tablestate.State, h *tablestate.History, limit int) ([]byte, error) {
	var w writer
	var prompts []promptID
	creatures := make([][]byte, len(s.Members()))
	for i, m := range s.Members() {
		if m.Cache.JSON == nil {
			m.Cache.JSON = w.marshal(m, "\t\t")
		}
		if creatures[i] = m.Cache.JSON; m.Waiting() {
			prompts = append(prompts, promptID{m.Arrival, m.PromptID})
		}
	}
	undo, redo := w.steps(h.Undo), w.steps(h.Redo)
	if s.GravesJSON == nil && len(s.Graves) > 0 {
		s.GravesJSON = w.marshal(s.Graves, "\t")
	}
	w.Grow(min(len(s.GravesJSON)+size(creatures)+size(undo)+size(redo), limit) + 4096)

	w.value("format", format)
	w.value("rules", describeRules(s.Rules))
	w.value("scene", s.Scene)
	w.value("asked", s.Asked)
	if len(prompts) > 0 {
		w.value("prompts", prompts)
	}
	w.list("creatures", creatures)
	if len(s.Graves) > 0 {
		w.key("graveyard")
		w.Write(s.GravesJSON)
	}
	if len(s.SecretGraves) > 0 {
		w.value("secretGraves", s.SecretGraves)
	}
	w.value("undoDepth", h.Depth)
	w.nearest("undo", undo, limit)
	w.nearest("redo", redo, limit)
	w.WriteString(end)
	if w.err == nil && w.Len() > limit {
		w.err = refusal.Refuse(typed.TooLarge("save file", int64(limit), "bytes"))
	}
	if w.err != nil {
		return nil, w.err
	}
	return w.Bytes(), nil
}

// A writer writes one JSON object, a key at a time. It keeps its first error.
type writer struct {
	bytes.Buffer
	indented bytes.Buffer // the value last marshalled
	err      error
}

const (
	rowIndent = "\n\t\t"
	end       = "\n}\n"
)

// marshal encodes v at a depth of indentation, or on one line for none.
func (w *writer) marshal(v any, indent string) []byte {
	data, err := json.Marshal(v)
	if err == nil && indent != "" {
		w.indented.Reset()
		err = json.Indent(&w.indented, data, indent, "\t")
		data = bytes.Clone(w.indented.Bytes())
	}
	w.err = cmp.Or(w.err, err)
	return data
}

func (w *writer) steps(steps []*tablestate.Step) [][]byte {
	rows := make([][]byte, len(steps))
	for i, st := range steps {
		if st.JSON == nil {
			st.JSON = w.marshal(&stepFile{*st, describeRules(st.Rules)}, "")
		}
		rows[i] = st.JSON
	}
	return rows
}

func (w *writer) key(name string) {
	lead := ','
	if w.Len() == 0 {
		lead = '{'
	}
	fmt.Fprintf(w, "%c\n\t%q: ", lead, name)
}

func (w *writer) value(key string, v any) {
	w.key(key)
	w.Write(w.marshal(v, "\t"))
}

// list writes an array of values that are already encoded.
func (w *writer) list(key string, rows [][]byte) {
	w.key(key)
	w.WriteByte('[')
	for i, row := range rows {
		if i > 0 {
			w.WriteByte(',')
		}
		w.WriteString(rowIndent)
		w.Write(row)
	}
	w.WriteString("\n\t]")
}

// nearest writes as many of the last rows as leave the file within its limit.
func (w *writer) nearest(key string, rows [][]byte, limit int) {
	room := limit - w.Len() - len(",\n\t\"\": [\n\t]"+key+end)
	first := len(rows)
	for i := range slices.Backward(rows) {
		if room -= size(rows[i : i+1]); room < 0 {
			break
		}
		first = i
	}
	if first < len(rows) {
		w.list(key, rows[first:])
	}
}

// size returns the bytes that rows take in a list.
func size(rows [][]byte) (n int) {
	for _, row := range rows {
		n += len(",") + len(rowIndent) + len(row)
	}
	return n
}
