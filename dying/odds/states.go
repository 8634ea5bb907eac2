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
	byHash map[uint64]*state
	seed   maphash.Seed
	count  int
	latest *state // most branches lead where the one before did
}

// find returns the state for a situation, adding it if it is new.
func (set *states) find(now *situation) (*state, error) {
	if set.latest == nil {
		set.byHash, set.seed = map[uint64]*state{}, maphash.MakeSeed()
	} else if set.latest.situation == *now {
		return set.latest, nil
	}
	hash := maphash.Comparable(set.seed, *now)
	s := set.byHash[hash]
	for s != nil && s.situation != *now {
		s = s.sameHash
	}
	if s == nil {
		if set.count++; set.count > maxStates {
			return nil, tooLarge("states", maxStates, "the creature can be in more than %d states, so a counter may have no bound")
		}
		s = &state{situation: *now, sameHash: set.byHash[hash]}
		set.byHash[hash] = s
	}
	set.latest = s
	return s, nil
}
