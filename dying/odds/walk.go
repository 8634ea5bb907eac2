package odds

// A walker takes one call of the engine down every branch of its tree of dice.
// The call is repeated until next reports that no branch is left.
type walker struct {
	branch []fork
	depth  int // how many forks the present call has passed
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
	for n := len(w.branch); n > 0; n-- {
		if f := &w.branch[n-1]; f.taken+1 < f.ways {
			f.taken++
			return true
		}
		w.branch = w.branch[:n-1]
	}
	return false
}
