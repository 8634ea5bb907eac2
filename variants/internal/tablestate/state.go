// Package tablestate holds what is at a table, and works out what each command
// changed, so that it can be undone.
//
//	s.Begin()
//	s.Edit(m).Creature = hurt
//	step := s.Changes() // or s.Rollback()
//	s.Swap(step)        // undoes it, and a second time redoes it
//
// It knows no rules of the game.
package tablestate

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// Limits that the commands and the save file share.
const (
	MaxCreatures = 10_000
	MaxUndo      = 10_000
	MaxGifts     = 1_000
	MaxList      = 100_000 // entries in any other list
	MaxLevel     = 1_000
)

// State is everything at a table but its history. The zero value is an empty table.
type State struct {
	Scene
	Rules  *variants.Rules
	Graves funeral.Graveyard
	// GravesJSON is cached for the save file, until a grave changes.
	GravesJSON []byte
	// SecretGraves have no plot yet: their creatures were removed while their
	// deaths were secret. The list is replaced, and never changed in place.
	SecretGraves []funeral.Grave
	// Asked is the last prompt's ID. Undo leaves it alone, so no ID is used twice.
	Asked int64

	order     []*Member
	byArrival map[int64]*Member
	byKey     map[string][]*Member
	longest   int // the most words in any name that has been here
	lastFrom  int // the index at which the last answer of From started
	journal   journal
}

// A Scene is the state that belongs to no creature.
type Scene struct {
	Moment
	Arrivals int64  `json:"arrivals"` // creatures ever added
	Dice     Seeded `json:"dice,omitzero"`
}

// A Moment is the time, and how far a fight has come.
type Moment struct {
	Clock dying.Seconds `json:"clock"`
	Round int64         `json:"round,omitzero"`
	// RestedAt is when the last long rest of the whole table ended, if any has.
	RestedAt dying.Seconds `json:"restedAt,omitzero"`
	// Turn is the place at which the present turn was taken. The round goes on from there
	// even if the creature has since moved or been removed. It is zero out of a fight.
	Turn Place `json:"turn,omitzero"`
	// Resume is where the round goes on from instead, after a turn that was [Owed].
	Resume Place `json:"resume,omitzero"`
	// AnyOwed says that some creature may be [Owed] a turn.
	AnyOwed bool     `json:"anyOwed,omitzero"`
	Passing *Passing `json:"passing,omitzero"`
}

// Passing records a "next" command that stopped for a roll, and goes on once the roll
// is answered. It is never changed.
type Passing struct {
	Ended     bool             `json:"ended,omitzero"` // the turn has ended, and the roll is another creature's
	Modifiers []dying.Modifier `json:"modifiers,omitzero"`
}

// Seeded holds the state of seeded dice. The zero state is a valid one, so InUse says
// whether the table has seeded dice at all.
type Seeded struct {
	dice.PCG
	InUse bool
}

// UnmarshalText reads the state, which is then in use.
func (s *Seeded) UnmarshalText(text []byte) error {
	s.InUse = true
	return s.PCG.UnmarshalText(text)
}

// A Place in the turn order goes by initiative, highest first, then by arrival.
type Place struct {
	Initiative float64 `json:"initiative,omitzero"`
	Arrival    int64   `json:"arrival"` // counts creatures as they are added, from 1; it also serves as the creature's ID
}

// Compare is negative if p comes before q.
func (p Place) Compare(q Place) int {
	return cmp.Or(cmp.Compare(q.Initiative, p.Initiative), cmp.Compare(p.Arrival, q.Arrival))
}

// Members returns the creatures in turn order. The list is the state's own.
func (s *State) Members() []*Member { return s.order }

// From returns the members after a place, or all of them for the zero Place.
func (s *State) From(p Place) []*Member {
	if p.Arrival == 0 {
		return s.order
	}
	i, found := s.lastFrom, true // turns go in order, so it is nearly always the one after the last
	if i >= len(s.order) || s.order[i].Place != p {
		i, found = s.search(p)
	}
	if found {
		i++
	}
	s.lastFrom = i
	return s.order[i:]
}

func (s *State) search(p Place) (int, bool) {
	return slices.BinarySearchFunc(s.order, p, func(m *Member, p Place) int { return m.Compare(p) })
}

// Member returns the creature with an arrival, or nil.
func (s *State) Member(arrival int64) *Member { return s.byArrival[arrival] }

// Find returns the creature with a name, however it is typed, or nil. If several match,
// as "Mary-Jane" and "Mary Jane" do, only letter case and spacing may differ.
func (s *State) Find(name string) *Member {
	var buf [64]byte
	alike := s.byKey[string(typed.AppendKey(buf[:0], name))]
	if len(alike) == 1 {
		return alike[0]
	}
	return namesake(alike, name)
}

// LongestName returns an upper bound on the number of words in a name at the table.
func (s *State) LongestName() int { return s.longest }

// Namesake returns the creature whose name is the same by [typed.Fold], or nil.
func (s *State) Namesake(name string) *Member { return namesake(s.byKey[typed.Key(name)], name) }

// HasNamesake reports whether another creature has a member's name.
func (s *State) HasNamesake(m *Member) bool {
	return slices.ContainsFunc(s.byKey[typed.Key(m.Name)], func(o *Member) bool { return o != m && typed.Fold(o.Name) == typed.Fold(m.Name) })
}

func namesake(members []*Member, name string) *Member {
	for _, m := range members {
		if m.Name == name || typed.Fold(m.Name) == typed.Fold(name) {
			return m
		}
	}
	return nil
}

// Seat puts a member at the table, outside any command. Its arrival number must be unused.
func (s *State) Seat(m *Member) {
	if s.byArrival == nil {
		s.byArrival, s.byKey = map[int64]*Member{}, map[string][]*Member{}
	}
	i, _ := s.search(m.Place)
	key := typed.Key(m.Name)
	s.longest = max(s.longest, typed.MostWords(key))
	s.order, s.byArrival[m.Arrival], s.byKey[key] = slices.Insert(s.order, i, m), m, append(s.byKey[key], m)
}

func (s *State) unseat(m *Member) {
	i, _ := s.search(m.Place)
	s.order = slices.Delete(s.order, i, i+1)
	delete(s.byArrival, m.Arrival)
	key := typed.Key(m.Name)
	if s.byKey[key] = slices.DeleteFunc(s.byKey[key], func(o *Member) bool { return o == m }); len(s.byKey[key]) == 0 {
		delete(s.byKey, key)
	}
}

// setProfile keeps the indexes in step with a member's name and place.
func (s *State) setProfile(m *Member, p Profile) {
	if p.Name != m.Name {
		s.unseat(m)
		m.Profile = p
		s.Seat(m)
		return
	}
	if p.Place != m.Place {
		from, _ := s.search(m.Place)
		to, _ := s.search(p.Place)
		if to > from {
			to--
			copy(s.order[from:to], s.order[from+1:])
		} else {
			copy(s.order[to+1:], s.order[to:from])
		}
		s.order[to] = m
	}
	m.Profile = p
}

// swapGrave puts g in a plot, which may be the first empty one, or clears the last
// plot if g is nil. It returns the grave that was there.
func (s *State) swapGrave(plot int, g *funeral.Grave) (old *funeral.Grave) {
	s.GravesJSON = nil
	if plot <= len(s.Graves) {
		old = new(s.Graves[plot-1])
		if m := s.Namesake(old.Name); m != nil {
			m.Cache.Cards = nil // they show the epitaph
		}
	}
	switch {
	case g == nil:
		s.Graves = s.Graves[:plot-1]
	case old == nil:
		s.Graves = append(s.Graves, *g)
	default:
		s.Graves[plot-1] = *g
	}
	return old
}
