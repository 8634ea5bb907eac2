package resurrection

import (
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

const (
	maxSpells = 100
	maxSides  = 1000 // of the ancestry table's die
	maxLevel  = 9
	maxRepose = 50 * dying.Year // the most that the engine takes
)

// Validate returns a [*dying.Refusal] that names every fault in the rules with
// its place, such as "spells[2].limit", or nil. There can be up to 100 spells,
// and the ancestry table's die can have up to 1,000 sides. Every call makes this
// check; a host needs it only to catch a fault early, as when loading.
func (r Rules) Validate() error {
	var f faults
	f.rules(&r)
	return f.err()
}

func (f *faults) rules(r *Rules) {
	if r.ReposeLasts == 0 && r.Spells == nil {
		f.invalid(place{}, "rules", "missing", "are missing: start from Standard, with a known edition")
		return
	}
	f.within(place{}, "knowledgeLasts", int64(r.KnowledgeLasts), 0, int64(dying.MaxTime))
	f.within(place{}, "reposeLasts", int64(r.ReposeLasts), 1, int64(maxRepose))
	f.within(place{}, "spells", int64(len(r.Spells)), 0, maxSpells)
	f.within(place{}, "ancestries", int64(len(r.Ancestries)), 0, maxSides)

	needsTable := false
	for i := range min(len(r.Spells), maxSpells) {
		s, at := &r.Spells[i], place{"spells", i}
		f.spell(at, s)
		for j := range i {
			if r.Spells[j].Name == s.Name {
				f.invalid(at, "name", "duplicate", fmt.Sprintf("is %.60q, like spells[%d].name", s.Name, j)).Name = s.Name
				break
			}
		}
		needsTable = needsTable || s.Reincarnates
	}
	f.ancestries(r.Ancestries[:min(len(r.Ancestries), maxSides)])
	if needsTable && !slices.ContainsFunc(r.Ancestries, func(a Ancestry) bool { return a.Name != "" }) {
		f.invalid(place{}, "ancestries", "missing", "must have a row with a name, since a spell reincarnates")
	}
}

func (f *faults) spell(at place, s *Spell) {
	f.key(at, "name", s.Name)
	f.within(at, "level", int64(s.Level), 0, maxLevel)
	f.within(at, "limit", int64(s.Limit), 1, int64(dying.MaxTime))
	f.within(at, "price", int64(s.Price), 0, dying.MaxAmount)
	if s.Rare != (Component{}) {
		f.key(at, "rare.name", s.Rare.Name)
		if t := s.Rare.Title; len(t) > longestName || !refusal.Printable(t) {
			(*refusal.Faults)(f).Text(at.of("rare.title"), t, longestName)
		}
		f.within(at, "rare.count", int64(s.Rare.Count), 1, dying.MaxAmount)
	}
	f.within(at, "needs", int64(s.Needs), 0, int64(dying.NoRemains))
	f.within(at, "penalty", int64(s.Penalty), 0, dying.MaxModifier)
	f.within(at, "tollAfter", int64(s.TollAfter), 0, int64(dying.MaxTime))
}

func (f *faults) ancestries(rows []Ancestry) {
	var next int64 = 1
	for i, a := range rows {
		at := place{"ancestries", i}
		if int64(a.From) != next {
			fault := f.invalid(at, "from", "gap-or-overlap", fmt.Sprintf("is %d, and must be %d, to leave no gap or overlap", a.From, next))
			fault.Value, fault.Min, fault.Max = int64(a.From), next, next
		}
		f.within(at, "to", int64(a.To), int64(a.From), maxSides)
		if a.Name != "" {
			f.key(at, "name", a.Name)
		}
		next = int64(min(a.To, maxSides)) + 1
	}
}
