package odds

import (
	"hash/maphash"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A state is one way for the creature to be.
type state struct {
	creature dying.Creature
	turnDue  bool
	lastStep int32 // the step on it that was last asked for, or 0
	sameHash *state
}

// states is a set. A map keyed by creature would keep a second copy of each.
type states struct {
	rules *dying.Rules
	count int
	// The first few are searched in turn, which is quicker than hashing a creature.
	few    [16]state
	byHash map[uint64]*state
	seed   maphash.Seed
	latest *state // most branches lead where the one before did
}

// find returns the state of a creature, adding it if it is new.
func (set *states) find(c *dying.Creature) (*state, error) {
	if set.latest == nil || set.latest.creature != *c {
		set.latest = set.search(c)
	}
	if set.count > maxStates {
		return nil, tooLarge("states", maxStates, "the creature can be in more than %d states, so a counter may have no bound")
	}
	return set.latest, nil
}

func (set *states) search(c *dying.Creature) *state {
	for i := range set.few {
		s := &set.few[i]
		if i == set.count {
			return set.add(s, c)
		}
		if s.creature == *c {
			return s
		}
	}
	if set.byHash == nil {
		set.byHash, set.seed = map[uint64]*state{}, maphash.MakeSeed()
	}
	hash := maphash.Comparable(set.seed, *c)
	for s := set.byHash[hash]; s != nil; s = s.sameHash {
		if s.creature == *c {
			return s
		}
	}
	s := set.add(&state{sameHash: set.byHash[hash]}, c)
	set.byHash[hash] = s
	return s
}

func (set *states) add(s *state, c *dying.Creature) *state {
	s.creature, s.turnDue = *c, set.rules.TurnDue(*c)
	set.count++
	return s
}
