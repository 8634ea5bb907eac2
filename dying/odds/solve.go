package odds

import (
	"context"
	"math"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A solver works out how often each step of a chain is taken. It goes through the
// chain's cycles (strongly connected components; a step on no cycle counts as one)
// in the order of play, and solves each by elimination.
type solver struct {
	*chain
	ctx context.Context

	order  []int32 // the steps, cycle by cycle, the last to be played first
	starts []int32 // where each cycle starts in order
	place  []int32 // of each step in order

	counts, table []float64 // reused
}

func newSolver(ctx context.Context, ch *chain) (*solver, error) {
	n := len(ch.steps)
	s := &solver{chain: ch, ctx: ctx, counts: make([]float64, n),
		order: make([]int32, 0, n), starts: make([]int32, 0, n), place: make([]int32, n)}

	// Tarjan's algorithm, in which a step that has found its cycle ranks highest. It
	// keeps its own stack, since a long chain would overflow that of a wasm host.
	type visit struct{ step, depth, nextEdge int32 }
	var path []visit
	rank, open := make([]int32, n), make([]int32, 0, n)
	enter := func(i int32) {
		open = append(open, i)
		rank[i] = int32(len(open))
		path = append(path, visit{i, rank[i], ch.steps[i].from})
	}
	for root := range int32(first + 1) {
		for enter(root); len(path) > 0; {
			switch v := &path[len(path)-1]; {
			case v.nextEdge == ch.steps[v.step].to:
				if rank[v.step] == v.depth {
					if err := s.addCycle(open[v.depth-1:], rank); err != nil {
						return nil, err
					}
					open = open[:v.depth-1]
				}
				path = path[:len(path)-1]
			case rank[ch.edges[v.nextEdge].to] == 0:
				enter(ch.edges[v.nextEdge].to)
			default:
				rank[v.step] = min(rank[v.step], rank[ch.edges[v.nextEdge].to])
				v.nextEdge++
			}
		}
	}
	return s, nil
}

// addCycle gives the steps of a cycle their places, and the highest rank.
func (s *solver) addCycle(cycle, rank []int32) error {
	if len(cycle) > maxCycle {
		return tooLarge("cycle", maxCycle, "more than %d steps lead back to each other")
	}
	slices.Sort(cycle) // the order of discovery keeps neighbours close, and elimination cheap
	s.starts = append(s.starts, int32(len(s.order)))
	for _, j := range cycle {
		rank[j], s.place[j] = math.MaxInt32, int32(len(s.order))
		s.order = append(s.order, j)
	}
	s.leaveIfIdle(cycle)
	return nil
}

// leaveIfIdle gives a way out to a cycle that has none, if no turn is due in it.
// The creature then simply stays as it is, and its dying is not endless.
func (ch *chain) leaveIfIdle(cycle []int32) {
	if cycle[0] <= first {
		return
	}
	same, late := ch.steps[cycle[0]].state, ch.steps[cycle[0]].place < opening
	for _, i := range cycle {
		leaves := func(e edge) bool { _, in := slices.BinarySearch(cycle, e.to); return !in }
		if s := ch.steps[i].state; s.turnDue || !late && s != same || slices.ContainsFunc(ch.out(i), leaves) {
			return
		}
	}
	for _, i := range cycle {
		for j := range ch.out(i) {
			e := &ch.out(i)[j]
			if e.to = lived; !late {
				e.ends, e.endsIn = dying.Dying, same
			}
		}
	}
}

// visits returns the expected number of times that each step is reached, if play
// stops at any edge with a set of injuries that is marked. It is good until the next call.
func (s *solver) visits(stop []bool) ([]float64, error) {
	if err := s.ctx.Err(); err != nil {
		return nil, err
	}
	clear(s.counts)
	s.counts[first] = 1
	end := int32(len(s.order))
	for _, start := range slices.Backward(s.starts) {
		cycle := s.order[start:end]
		if len(cycle) > 1 || s.loops(cycle[0]) {
			if err := s.circulate(cycle, start, stop); err != nil {
				return nil, err
			}
		}
		for _, i := range cycle {
			for _, e := range s.out(i) {
				if s.place[e.to] < start && !stop[e.injuries] {
					s.counts[e.to] += s.counts[i] * e.chance
				}
			}
		}
		end = start
	}
	return s.counts, nil
}

func (s *solver) loops(i int32) bool {
	return slices.ContainsFunc(s.out(i), func(e edge) bool { return e.to == i })
}

// circulate turns the chances of entering a cycle at each step into the expected
// visits to each. It never subtracts (the method of Grassmann, Taksar and Heyman),
// so a cycle that is very hard to leave loses no precision.
func (s *solver) circulate(cycle []int32, start int32, stop []bool) error {
	// Row i holds the chances of going from step i to each other, and then of
	// leaving. The last row holds those of entering.
	n := len(cycle)
	s.table = append(s.table[:0], make([]float64, (n+1)*(n+1))...)
	row := func(i int) []float64 { return s.table[i*(n+1):][:n+1] }
	for i, step := range cycle {
		row(n)[i] = s.counts[step]
		for _, e := range s.out(step) {
			j := int(s.place[e.to] - start)
			if j < 0 || stop[e.injuries] {
				j = n
			}
			row(i)[j] += e.chance
		}
	}

	for k := range n {
		if err := s.ctx.Err(); err != nil {
			return err
		}
		onward, away := row(k)[k+1:], 0.0
		for _, p := range onward {
			away += p
		}
		if away < 1e-200 { // or so near to never that the visits would overflow
			return errEndless()
		}
		for i := k + 1; i <= n; i++ {
			if r := row(i)[k:]; r[0] != 0 {
				r[0] /= away
				for j, p := range onward {
					r[j+1] += r[0] * p
				}
			}
		}
	}

	for k := n - 1; k >= 0; k-- {
		visits := row(n)[k]
		for i := k + 1; i < n; i++ {
			visits += s.counts[cycle[i]] * row(i)[k]
		}
		if !(visits < 1e200) {
			return errEndless()
		}
		s.counts[cycle[k]] = visits
	}
	return nil
}
