package savefile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/jsonfile"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

var limits = jsonfile.Limits{"creatures": tablestate.MaxCreatures, "prompts": tablestate.MaxCreatures,
	"undo": tablestate.MaxUndo, "redo": tablestate.MaxUndo, "gifts": tablestate.MaxGifts, "": tablestate.MaxList}

// Read fills an empty state and history from a file. Where the file has no seeded dice
// or no depth of undo, they keep their own. A refusal names each fault with its place,
// and every step of the history is checked by applying it.
func Read(r io.Reader, catalog variants.Catalog, s *tablestate.State, h *tablestate.History) error {
	data, err := jsonfile.Read(r, MaxSize)
	if err != nil {
		return err
	}
	l := loader{State: s, history: h, catalog: catalog}
	switch version, err := formatOf(data); {
	case err != nil || version != nil && *version == format: // Decode says what is wrong
		var f file
		if l.decode(data, &f) {
			l.load(&f)
		}
	case version == nil:
		l.faults.Add(refusal.Invalid("format", "missing", "format: it is missing, so this is not a table's save file"))
	case *version == 1:
		var f file1
		if l.decode(data, &f) {
			l.load1(&f)
		}
	case *version > format:
		l.faults.Add(refusal.Invalid("format", "newer-format",
			fmt.Sprintf("format: this table was saved in format %v by a newer release, and this one reads up to format %d", *version, format)))
	default:
		l.faults.Add(refusal.Invalid("format", "out-of-range", fmt.Sprintf("format: there is no format %v", *version)))
	}
	for i := range l.faults { // they quote the file
		l.faults[i].Text = refusal.Clean(typed.Tidy(l.faults[i].Text))
	}
	return l.faults.Err()
}

// formatOf returns a file's format, or nil if it has none. A table saves that
// first, which spares reading the rest.
func formatOf(data []byte) (*float64, error) {
	var head struct{ Format *float64 }
	d := json.NewDecoder(bytes.NewReader(data))
	brace, _ := d.Token()
	if key, _ := d.Token(); brace == json.Delim('{') && key == "format" {
		err := d.Decode(&head.Format)
		return head.Format, err
	}
	err := json.Unmarshal(data, &head)
	return head.Format, err
}

// A loader builds a table, and gathers the faults of its file.
type loader struct {
	*tablestate.State
	history *tablestate.History
	catalog variants.Catalog
	faults  refusal.Faults
}

func (l *loader) decode(data []byte, f any) bool {
	l.faults.Join(jsonfile.Decode(data, f, limits))
	return l.faults == nil
}

func (l *loader) load(f *file) {
	if l.Rules = l.rules("rules", f.Rules); l.Rules == nil {
		return
	}
	if l.loadPresent(f); l.faults == nil {
		l.history.Undo = l.walk("undo", len(f.Undo), func(path string, i int) *tablestate.Step { return l.take(path, &f.Undo[i]) })
		l.history.Redo = l.walk("redo", len(f.Redo), func(path string, i int) *tablestate.Step { return l.take(path, &f.Redo[i]) })
	}
}

// loadPresent loads all but the rules and the history.
func (l *loader) loadPresent(f *file) {
	if !f.Scene.Dice.InUse {
		f.Scene.Dice = l.Dice
	}
	l.Scene, l.Asked, l.Graves, l.SecretGraves = f.Scene, f.Asked, f.Graveyard, f.SecretGraves
	l.checkScene("scene")
	l.within("", "asked", f.Asked, 0, maxCount)
	if f.UndoDepth != nil {
		l.history.Depth = *f.UndoDepth
		l.within("", "undoDepth", int64(*f.UndoDepth), 0, tablestate.MaxUndo)
	}
	for i := range l.Graves {
		l.checkGrave(index("graveyard", i), i+1, &l.Graves[i])
	}
	for i := range l.SecretGraves {
		l.checkGrave(index("secretGraves", i), 0, &l.SecretGraves[i])
	}
	for i, m := range f.Creatures {
		if path := index("creatures", i); m == nil {
			l.at(path, refusal.Invalid("", "missing", "the creature is missing"))
		} else if !l.full() && l.hasRoom(path, m) {
			l.Seat(m)
			l.checkMember(path, m, true)
		}
	}
	l.loadPrompts(f.Prompts)
}

// loadPrompts gives each waiting roll its ID.
func (l *loader) loadPrompts(prompts []promptID) {
	used := map[int64]bool{}
	for i, p := range prompts {
		l.within(index("prompts", i), "id", p.ID, 1, max(l.Asked, 0))
		l.conflict(used[p.ID], index("prompts", i), "id", "two prompts have the same ID")
		if m := l.Member(p.Arrival); m != nil {
			m.PromptID, used[p.ID] = p.ID, true
		}
	}
	for _, m := range l.Members() {
		l.conflict(m.Waiting() && m.PromptID == 0, "prompts", "", "the roll that "+m.Name+" waits for has no ID")
	}
}

func (l *loader) rules(path string, f *rulesFile) *variants.Rules {
	if f == nil && path != "rules" {
		return nil
	}
	rules, err := f.build(l.catalog)
	l.join(path, err)
	return rules
}

// walk checks an undo or redo list by applying its steps from the last to the first,
// and then reverses them all.
func (l *loader) walk(key string, n int, take func(path string, i int) *tablestate.Step) []*tablestate.Step {
	steps := make([]*tablestate.Step, n)
	for i := range slices.Backward(steps) {
		if l.faults != nil {
			return nil
		}
		steps[i] = take(index(key, i), i)
	}
	for i := 0; i < n && l.faults == nil; i++ {
		l.Swap(steps[i])
	}
	return steps
}

// take checks that a step fits the table, applies it, and checks the result.
func (l *loader) take(path string, f *stepFile) *tablestate.Step {
	st := new(f.Step)
	st.Rules = l.rules(path+".rules", f.Rules)
	if !l.Dice.InUse {
		st.Dice = nil
	}
	seen := map[int64]bool{}
	for i := range st.Creatures {
		c, at := &st.Creatures[i], index(path+".creatures", i)
		m := l.Member(c.Arrival)
		l.conflict(seen[c.Arrival], at, "arrival", "a step names each creature once")
		l.conflict((m == nil) != (c.Member != nil), at, "arrival", "a step holds the whole of a creature if, and only if, it is not at the table")
		l.conflict(c.Member != nil && c.Member.Arrival != c.Arrival || c.Profile != nil && c.Profile.Arrival != c.Arrival,
			at, "arrival", "a creature's arrival never changes")
		l.conflict(m != nil && !c.Fits(&m.Affairs), at, "", "a change reaches past the end of its list")
		seen[c.Arrival] = true
	}
	if st.Moment != nil {
		l.within(path+".moment", "clock", int64(st.Moment.Clock), 0, maxClock)
	}
	l.conflict(!st.SecretGraves.Fits(l.SecretGraves), path, "secretGraves", "a change reaches past the end of its list")
	if l.checkPlots(path, st.Graves); l.faults == nil {
		l.Swap(st)
		l.checkTaken(path, st)
	}
	return st
}

func index(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i) }
