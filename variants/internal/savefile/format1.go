package savefile

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
)

// A file1 is a table in format 1, whose steps hold whole creatures and the whole scene.
type file1 struct {
	Format    int                  `json:"format"`
	Rules     *rulesFile           `json:"rules"`
	Scene     scene1               `json:"scene"`
	Asked     int64                `json:"asked"`
	Creatures []*tablestate.Member `json:"creatures"`
	Graveyard []funeral.Grave      `json:"graveyard"`
	UndoDepth *int                 `json:"undoDepth"`
	Undo      []step1              `json:"undo"`
	Redo      []step1              `json:"redo"`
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
		Name  string             `json:"name"`
		State *tablestate.Member `json:"state"` // nil if it is not at the table
	} `json:"creatures"`
	Graves []tablestate.GraveChange `json:"graves"`
}

func (s *scene1) upgrade() tablestate.Scene {
	return tablestate.Scene{Moment: tablestate.Moment{Clock: s.Clock, Round: s.Round, Turn: s.Turn.Place}, Arrivals: s.Arrivals, Dice: s.Dice}
}

func (l *loader) load1(old *file1) {
	f := file{Rules: old.Rules, Scene: old.Scene.upgrade(), Asked: old.Asked, Creatures: old.Creatures, Graveyard: old.Graveyard, UndoDepth: old.UndoDepth}
	for _, m := range old.Creatures {
		if m == nil {
			continue
		}
		if m.Seat.Name = ""; m.Seat.Pending() != nil {
			f.Prompts = append(f.Prompts, promptID{m.Arrival, m.Seat.Pending().ID})
		}
	}
	if l.loadPresent(&f); l.faults == nil {
		l.notePassing(nil)
		l.history.Undo = l.walk("undo", len(old.Undo), func(path string, i int) *tablestate.Step { return l.take1(path, &old.Undo[i]) })
		l.history.Redo = l.walk("redo", len(old.Redo), func(path string, i int) *tablestate.Step { return l.take1(path, &old.Redo[i]) })
	}
}

// notePassing moves to the scene what format 1 kept with a waiting roll: that the
// turn passes on after it.
func (l *loader) notePassing(before *tablestate.Passing) {
	if m := l.Member(l.Turn.Arrival); m != nil && m.Waiting != nil && m.Waiting.Next {
		if l.Passing = before; before == nil {
			l.Passing = &tablestate.Passing{Modifiers: m.Waiting.Modifiers}
		}
	}
}

// take1 takes a step as a command would, and returns what that changed.
func (l *loader) take1(path string, old *step1) *tablestate.Step {
	l.Begin()
	defer l.End()
	rules, scene, passing := l.rules(path+".rules", old.Rules), old.Scene.upgrade(), l.Passing
	if l.checkPlots(path, old.Graves); l.faults != nil {
		return nil
	}
	if !scene.Dice.InUse || !l.Dice.InUse {
		scene.Dice = l.Dice
	}
	if scene.Clock != l.Clock {
		l.EditAll()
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
		if seen[m] || c.State != nil && (c.State.Name != c.Name || m != nil && m.Arrival != c.State.Arrival) || m == nil && c.State == nil {
			l.at(at, refusal.Invalid("name", "conflict", "a step names each creature once, by its own name"))
			return nil
		}
		if m = l.replace(at+".state", m, c.State); m != nil {
			seen[m] = true
			l.checkMember(at+".state", m, true)
		}
	}
	l.notePassing(passing)
	st := l.Changes()
	// These commands' lines tell of a purse or a will, which format 1 let players see.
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
	if other.Seat.Name = ""; m != nil {
		l.SetProfile(m, other.Profile)
		m.Creature, m.Seat, m.Waiting, m.Affairs = other.Creature, other.Seat, other.Waiting, other.Affairs
		return m
	}
	if !l.hasRoom(path, other) {
		return nil
	}
	l.Add(other)
	return other
}
