package savefile

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
)

// A file1 is a table in format 1, whose steps hold whole creatures and the whole scene.
type file1 struct {
	Format    int             `json:"format"`
	Rules     *rulesFile      `json:"rules"`
	Scene     scene1          `json:"scene"`
	Asked     int64           `json:"asked"`
	Creatures []*member1      `json:"creatures"`
	Graveyard []funeral.Grave `json:"graveyard"`
	UndoDepth *int            `json:"undoDepth"`
	Undo      []step1         `json:"undo"`
	Redo      []step1         `json:"redo"`
}

type scene1 struct {
	Clock dying.Seconds `json:"clock"`
	Round int64         `json:"round"`
	Turn  struct {
		Name string `json:"name"`
		tablestate.Place
	} `json:"turn"`
	Arrivals int64             `json:"arrivals"`
	Dice     tablestate.Seeded `json:"dice"`
}

type step1 struct {
	tablestate.Label
	Scene     scene1     `json:"scene"`
	Rules     *rulesFile `json:"rules"`
	Creatures []struct {
		Name  string   `json:"name"`
		State *member1 `json:"state"` // nil if it is not at the table
	} `json:"creatures"`
	Graves []tablestate.GraveChange `json:"graves"`
}

func (s *scene1) upgrade() tablestate.Scene {
	return tablestate.Scene{Moment: tablestate.Moment{Clock: s.Clock, Round: s.Round, Turn: s.Turn.Place}, Arrivals: s.Arrivals, Dice: s.Dice}
}

func (l *loader) load1(old *file1) {
	if l.Rules = l.rules("rules", old.Rules); l.Rules == nil {
		return
	}
	f := file{Scene: old.Scene.upgrade(), Asked: old.Asked, Graveyard: old.Graveyard, UndoDepth: old.UndoDepth}
	for i, m := range old.Creatures {
		if m != nil && m.Member.Waiting() {
			f.Prompts = append(f.Prompts, promptID{m.Arrival, m.Seat.Pending().ID})
		}
		f.Creatures = append(f.Creatures, l.upgrade(index("creatures", i), m))
		f.Scene.Passing = cmp.Or(f.Scene.Passing, passing(m))
	}
	if l.loadPresent(&f); l.faults == nil {
		l.history.Undo = l.walk("undo", len(old.Undo), func(path string, i int) *tablestate.Step { return l.take1(path, &old.Undo[i]) })
		l.history.Redo = l.walk("redo", len(old.Redo), func(path string, i int) *tablestate.Step { return l.take1(path, &old.Redo[i]) })
	}
}

// passing converts format 1's flag on a waiting roll, which says that the turn passes
// on once the roll is answered.
func passing(m *member1) *tablestate.Passing {
	if m == nil || m.Waiting == nil || !m.Waiting.Next || !m.Member.Waiting() {
		return nil
	}
	return &tablestate.Passing{Modifiers: m.Waiting.Modifiers}
}

// take1 applies a format 1 step as if it were a command, and returns the format 2 step
// that reverses it.
func (l *loader) take1(path string, old *step1) *tablestate.Step {
	l.Begin()
	defer l.End()
	rules, scene := l.rules(path+".rules", old.Rules), old.Scene.upgrade()
	if scene.Turn == l.Turn {
		scene.Passing = l.Passing
	}
	if l.checkPlots(path, old.Graves); l.faults != nil {
		return nil
	}
	if !scene.Dice.InUse || !l.Dice.InUse {
		scene.Dice = l.Dice
	}
	if scene.Clock != l.Clock {
		for _, m := range l.Members() {
			l.Edit(m)
		}
	}
	if l.Scene = scene; rules != nil {
		l.Rules = rules
	}
	for _, c := range slices.Backward(old.Graves) {
		l.SetGrave(c.Plot, c.Grave)
	}
	seen := map[*tablestate.Member]bool{}
	for i, c := range old.Creatures {
		at, m := index(path+".creatures", i), l.Namesake(c.Name)
		if m == nil && c.State == nil { // absent before and after
			continue
		}
		if seen[m] || c.State != nil && (c.State.Name != c.Name || m != nil && m.Arrival != c.State.Arrival) {
			l.at(at, refusal.Invalid("name", "conflict", "a step names each creature once, by its own name"))
			return nil
		}
		other := l.upgrade(at+".state", c.State)
		if cmp.Or(other, m).Arrival == l.Turn.Arrival {
			l.Passing = passing(c.State)
		}
		if m = l.replace(at+".state", m, other); m != nil {
			seen[m] = true
			l.checkMember(at+".state", m, true)
		}
	}
	st := l.Changes()
	// The lines of these commands can mention a purse or a will. Format 1 did not mark them
	// secret, so it is done here.
	st.Label, st.Secret = old.Label, old.Secret || slices.Contains([]string{"will", "give", "take", "add"}, old.Verb)
	if l.faults == nil {
		l.checkTaken(path, st)
	}
	return st
}

// replace puts one member in another's place. Either may be nil.
func (l *loader) replace(path string, m, other *tablestate.Member) *tablestate.Member {
	if other == nil {
		l.Remove(m)
		return nil
	}
	if m != nil {
		l.SetProfile(m, other.Profile)
		m.Creature, m.Seat, m.Affairs = other.Creature, other.Seat, other.Affairs
		return m
	}
	if !l.hasRoom(path, other) {
		return nil
	}
	l.Add(other)
	return other
}
