package odds

import (
	"cmp"
	"context"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A chain is every way in which a question can play out.
type chain struct {
	steps []step
	edges []edge
	// injuries holds the sets of injuries that edges can bring. The first is empty.
	injuries [][]string
	plan     plan
}

// The steps that every chain has. The first two are its ends, and have no edges.
// The edges of the third are the creatures that the question starts with.
const (
	died = iota
	lived
	first
)

// A step is one call of the engine on a creature in one state.
type step struct {
	stepKey
	from, to int32   // its edges
	lastIn   int32   // the latest edge to lead here, plus 1
	saves    float64 // how many it is expected to roll
}

type stepKey struct {
	state *state
	place int32 // of the call, in the plan
}

// An edge is one thing that a step can lead to.
type edge struct {
	outcome
	chance  float64
	earlier int32 // the edge before it to the same step, plus 1
}

type outcome struct {
	to       int32
	injuries int32        // its index in the chain's
	ends     dying.Status // how dying first ends, if it does so here
	endsIn   *state       // and the creature then, if that is wanted
}

func (ch *chain) out(i int32) []edge { return ch.edges[ch.steps[i].from:ch.steps[i].to] }

func (ch *chain) odds(ctx context.Context, withEnds bool) (Odds, error) {
	s, err := newSolver(ctx, ch)
	if err != nil {
		return Odds{}, err
	}
	visits, err := s.visits(make([]bool, len(ch.injuries)))
	if err != nil {
		return Odds{}, err
	}
	var o Odds
	var ends [dying.Dead + 1]float64
	for i, n := range visits {
		o.Saves += n * ch.steps[i].saves
		for _, e := range ch.out(int32(i)) {
			ends[e.ends] += n * e.chance
		}
	}
	// Dividing by a sum that is 1 but for rounding makes a certainty exactly 1.
	all := ends[dying.Dead] + ends[dying.Stable] + ends[dying.Up] + ends[dying.Dying]
	o.Dead, o.Stable, o.Up, o.Dying = ends[dying.Dead]/all, ends[dying.Stable]/all, ends[dying.Up]/all, ends[dying.Dying]/all
	if withEnds {
		o.Ends = ch.ends(visits, all)
	}
	o.Survival = visits[lived] / (visits[lived] + visits[died])
	if o.DeadByRound, err = ch.deadByRound(ctx, o.Dead); err != nil {
		return Odds{}, err
	}
	if o.Injured, o.Injuries, err = s.injuries(); err != nil {
		return Odds{}, err
	}
	return o, nil
}

// ends totals the chances of each state in which dying first ends, out of all.
func (ch *chain) ends(visits []float64, all float64) (ends []End) {
	index := map[*state]int{}
	for i, n := range visits {
		for _, e := range ch.out(int32(i)) {
			if e.endsIn == nil || n*e.chance == 0 {
				continue
			}
			at, ok := index[e.endsIn]
			if !ok {
				at, index[e.endsIn] = len(ends), len(ends)
				ends = append(ends, End{Creature: e.endsIn.creature})
			}
			ends[at].Chance += n * e.chance / all
		}
	}
	slices.SortStableFunc(ends, func(a, b End) int { return cmp.Compare(b.Chance, a.Chance) })
	return ends
}

// deadByRound plays the chain forward a call at a time. Every creature that is
// still dying is at the same point of the same round.
func (ch *chain) deadByRound(ctx context.Context, most float64) ([]float64, error) {
	chance := make([]float64, len(ch.steps))
	chance[first] = 1
	at, next := []int32{first}, []int32(nil)
	var dead, left float64
	advance := func() {
		next, left = next[:0], 0
		for _, i := range at {
			for _, e := range ch.out(i) {
				switch p := chance[i] * e.chance; {
				case e.ends == dying.Dead:
					dead += p
				case e.ends == dying.Unknown && p > 0:
					if chance[e.to] == 0 {
						next = append(next, e.to)
					}
					chance[e.to] += p
					left += p
				}
			}
			chance[i] = 0
		}
		at, next = next, at
	}
	advance() // from the first step to the opening
	byRound := make([]float64, 0, 8)
	for place := int32(opening); len(byRound) <= maxRounds; place = ch.plan[place].next {
		if advance(); !ch.plan[place].endsRound {
			continue
		}
		if byRound = append(byRound, min(dead, most)); left < negligible {
			break
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if left < negligible {
		byRound[len(byRound)-1] = most
	}
	return byRound, nil
}

// injuries returns the chance of any injury, and of each.
func (s *solver) injuries() (some float64, each map[string]float64, err error) {
	if len(s.chain.injuries) == 1 {
		return 0, nil, nil
	}
	each = map[string]float64{}
	for _, names := range s.chain.injuries {
		for _, name := range names {
			each[name] = 0
		}
	}
	for name := range each {
		if each[name], err = s.ever(func(names []string) bool { return slices.Contains(names, name) }); err != nil {
			return 0, nil, err
		}
	}
	some, err = s.ever(func(names []string) bool { return len(names) > 0 })
	return some, each, err
}

// ever returns the chance of taking, at least once, an edge whose injuries match.
func (s *solver) ever(match func(names []string) bool) (float64, error) {
	stop := make([]bool, len(s.chain.injuries))
	for i, names := range s.chain.injuries {
		stop[i] = match(names)
	}
	visits, err := s.visits(stop)
	if err != nil {
		return 0, err
	}
	var stopped float64
	for i, n := range visits {
		for _, e := range s.out(int32(i)) {
			if stop[e.injuries] {
				stopped += n * e.chance
			}
		}
	}
	return stopped / (stopped + visits[died] + visits[lived]), nil
}
