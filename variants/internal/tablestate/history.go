package tablestate

import "slices"

// A History is the steps that can be undone and redone. The last of each list
// comes next.
type History struct {
	Depth      int // the most steps in each list
	Undo, Redo []*Step
}

// Clone returns a history that shares only the steps.
func (h History) Clone() History {
	return History{h.Depth, slices.Clone(h.Undo), slices.Clone(h.Redo)}
}

// SetDepth changes the depth, and forgets the steps that lie beyond it.
func (h *History) SetDepth(depth int) {
	nearest := func(steps []*Step) []*Step { return slices.Clone(steps[max(len(steps)-depth, 0):]) }
	*h = History{depth, nearest(h.Undo), nearest(h.Redo)}
}

// Record adds a step to undo. If there are then too many, it forgets the oldest and returns it.
func (h *History) Record(st *Step) (forgotten *Step) { return h.push(&h.Undo, st) }

func (h *History) push(list *[]*Step, st *Step) (forgotten *Step) {
	if *list = append(*list, st); len(*list) > h.Depth {
		forgotten, (*list)[0] = (*list)[0], nil
		*list = (*list)[1:]
	}
	return forgotten
}

// Take undoes the next step or, if redo is set, redoes it.
func (h *History) Take(s *State, redo bool) *Step {
	from, to := &h.Undo, &h.Redo
	if redo {
		from, to = to, from
	}
	last := len(*from) - 1
	st := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	s.Swap(st)
	h.push(to, st)
	return st
}

// KeepRedo prunes the redo list after a player's command, whose result is s. It drops
// the first step that conflicts with the command and all that would be redone after it,
// and returns how many it dropped.
func (h *History) KeepRedo(s *State, player *Step) int {
	for i, st := range slices.Backward(h.Redo) {
		if overtakes(s, player, st) {
			h.Redo = slices.Delete(h.Redo, 0, i+1)
			return i + 1
		}
	}
	return 0
}

// overtakes reports whether a player's command has changed something that a step
// to redo changes too, or has relied on.
func overtakes(s *State, player, redo *Step) bool {
	if player.Moment != nil && (redo.Moment != nil || player.Moment.Clock != s.Clock) {
		return true
	}
	for _, g := range player.Graves {
		if slices.ContainsFunc(redo.Graves, func(r GraveChange) bool { return r.Plot == g.Plot }) {
			return true
		}
	}
	touchesAll := redo.Rules != nil || redo.Moment != nil && redo.Moment.Clock != s.Clock
	for i := range player.Creatures {
		p := &player.Creatures[i]
		if p.played() && touchesAll {
			return true
		}
		for j := range redo.Creatures {
			if r := &redo.Creatures[j]; r.Arrival == p.Arrival && p.overtakes(r, s.byArrival[p.Arrival].Name) {
				return true
			}
		}
	}
	return false
}

func (c *Change) played() bool { return c.Creature != nil || c.Seat != nil }

// overtakes reports whether a player's change to a creature conflicts with r, a change
// to it that could be redone. The name is the creature's present one.
func (c *Change) overtakes(r *Change, name string) bool {
	wroteWill := c.Gifts != nil || c.Heir != nil || c.LastWords != nil
	return c.played() && (r.played() || r.Rites != nil) ||
		wroteWill && (r.Rites != nil && r.Rites.WillRead || r.Profile != nil && r.Profile.Name != name) ||
		both(c.Profile, r.Profile) || both(c.OwnDice, r.OwnDice) || both(c.Gifts, r.Gifts) || both(c.Heir, r.Heir) ||
		both(c.LastWords, r.LastWords) || both(c.Favors, r.Favors) || both(c.CatchingUp, r.CatchingUp) || both(c.Rites, r.Rites)
}

func both[T any](a, b *T) bool { return a != nil && b != nil }
