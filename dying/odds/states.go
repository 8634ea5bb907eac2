package odds

import (
	"hash/maphash"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A state is a creature that has more to go through.
type state struct {
	situation
	steps    [calls]int32 // 0 for one not yet met
	sameHash *state
}

type situation struct {
	creature dying.Creature
	// ended says that dying has ended once, so that only survival is still open.
	ended bool
}

// states is a set. A map keyed by situation would keep a second copy of each creature.
type states struct {
	// The first few are searched in turn, which is quicker than hashing a creature.
	few    [16]state
	byHash map[uint64]*state
	seed   maphash.Seed
	count  int
	latest *state // most branches lead where the one before did
}

// find returns the state for a situation, adding it if it is new.
func (set *states) find(now *situation) (*state, error) {
	if set.latest == nil || set.latest.situation != *now {
		set.latest = set.search(now)
	}
	if set.count > maxStates {
		return nil, tooLarge("states", maxStates, "the creature can be in more than %d states, so a counter may have no bound")
	}
	return set.latest, nil
}

func (set *states) search(now *situation) *state {
	for i := range set.few {
		s := &set.few[i]
		if i == set.count {
			set.count++
			s.situation = *now
		}
		if s.situation == *now {
			return s
		}
	}
	if set.byHash == nil {
		set.byHash, set.seed = map[uint64]*state{}, maphash.MakeSeed()
	}
	hash := maphash.Comparable(set.seed, *now)
	for s := set.byHash[hash]; s != nil; s = s.sameHash {
		if s.situation == *now {
			return s
		}
	}
	set.count++
	set.byHash[hash] = &state{situation: *now, sameHash: set.byHash[hash]}
	return set.byHash[hash]
}
