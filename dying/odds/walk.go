package odds

// A walker takes one call of the engine down every branch of its tree of dice.
// The call is repeated until next reports that no branch is left.
type walker struct {
	branch []fork
	depth  int // how many forks the present call has passed

	// The walk is within a stem, whose forks are the first so many of the branch.
	fixed      int
	stemChance float64
	later      []*stem
}

// A stem is the start of a branch that stands for several, with their chances added.
type stem struct {
	forks  []fork
	chance float64
}

// A fork is one point at which the dice can go several ways.
type fork struct {
	taken, ways int
	chances     []float64 // of each way, or nil if they are equal
	chance      float64   // of the branch so far, before this fork
}

// pick returns which of so many ways the present branch takes at its next fork.
func (w *walker) pick(ways int, chances []float64) (int, error) {
	if w.depth == len(w.branch) {
		w.branch = append(w.branch, fork{ways: ways, chances: chances, chance: w.chance()})
	}
	f := &w.branch[w.depth]
	if w.depth++; f.ways != ways {
		return 0, errUnrepeatable()
	}
	return f.taken, nil
}

// chance returns that of the present branch.
func (w *walker) chance() float64 {
	if len(w.branch) == 0 {
		return 1
	} else if len(w.branch) == w.fixed {
		return w.stemChance
	}
	f := &w.branch[len(w.branch)-1]
	if f.chances == nil {
		return f.chance / float64(f.ways)
	}
	return f.chance * f.chances[f.taken]
}

// next moves to the next branch. If there is none, it is ready for another call.
func (w *walker) next() bool {
	w.depth = 0
	for n := len(w.branch); n > w.fixed; n-- {
		if f := &w.branch[n-1]; f.taken+1 < f.ways {
			f.taken++
			return true
		}
		w.branch = w.branch[:n-1]
	}
	if len(w.later) == 0 {
		w.branch, w.fixed = w.branch[:0], 0
		return false
	}
	s := w.later[0]
	w.branch, w.fixed, w.stemChance, w.later = append(w.branch[:0], s.forks...), len(s.forks), s.chance, w.later[1:]
	return true
}
