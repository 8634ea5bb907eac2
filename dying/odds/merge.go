package odds

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// One save with advantage, a reroll and Bless has 2,360 branches, and a call can
// make four saves. Few of the differences matter. So the falls of each roll are
// sorted into groups that the rest of the call treats alike, and the next roll is
// walked once for each group.

// A fork is a roll within a call or, if it has no falls, the call's end.
type fork struct {
	falls   *falls
	groups  []*group
	groupOf []*group // by fall
	result  result   // at an end

	// probes are faces from here on that would show if an earlier roll had moved
	// the line between two groups.
	probes [][]int
	ways   float64 // about how many branches a full walk from here has
}

// A group is falls that lead to the same fork.
type group struct {
	next      *fork
	chance    float64
	low, high int     // the falls with the lowest and highest totals
	traces    []trace // of the next fork's probes
}

// A trace is what was seen of a call from some point on.
type trace struct {
	result
	dice uint64 // a hash of their sides
}

// merge finds the present step's edges by groups.
func (x *explorer) merge() error {
	if x.falls == nil {
		x.falls, x.checked = map[string]*falls{}, map[twin]bool{}
	}
	known := len(x.falls)
	root, err := x.fork(nil)
	if err != nil {
		return err
	}
	if twin := x.at.twin(); !x.checked[twin] || len(x.falls) > known {
		if err := x.check(root); err != nil {
			return err
		}
		x.checked[twin] = true
	}
	x.addAll(root, 1)
	return nil
}

func (x *explorer) addAll(f *fork, chance float64) {
	if f.falls == nil {
		x.add(f.result, chance)
	}
	for _, g := range f.groups {
		x.addAll(g.next, chance*g.chance)
	}
}

// fork returns what follows the given faces.
func (x *explorer) fork(before []int) (*fork, error) {
	events, err := x.playWith(before, highest)
	if err != nil {
		return nil, err
	}
	f := new(fork)
	throw := x.dice.throwAfter(len(before))
	if throw == len(x.dice.thrown) {
		f.ways = 1
		f.result, err = x.result(events)
		return f, err
	}
	if f.falls, err = x.fallsOf(before, events, throw); err != nil {
		return nil, err
	}

	f.groupOf = make([]*group, f.falls.len())
	alike := map[trace][]*group{}
	faces := slices.Clone(before)
	for i := range f.groupOf {
		faces = f.falls.appendFaces(faces[:len(before)], i)
		seen, err := x.trace(faces, nil)
		if err != nil {
			return nil, err
		}
		g, err := x.match(faces, alike[seen])
		if err == nil && g == nil {
			g, err = x.newGroup(faces, i)
			f.groups, alike[seen] = append(f.groups, g), append(alike[seen], g)
		}
		if err != nil {
			return nil, err
		}
		f.join(g, i)
	}
	f.chooseProbes()
	return f, nil
}

func (x *explorer) newGroup(faces []int, fall int) (*group, error) {
	next, err := x.fork(faces)
	if err != nil {
		return nil, err
	}
	g := &group{next: next, low: fall, high: fall, traces: make([]trace, len(next.probes))}
	for i, probe := range next.probes {
		if g.traces[i], err = x.trace(faces, probe); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// match returns the group, if any, whose every probe goes the same way after these faces.
func (x *explorer) match(faces []int, groups []*group) (*group, error) {
groups:
	for _, g := range groups {
		for i, probe := range g.next.probes {
			seen, err := x.trace(faces, probe)
			if err != nil {
				return nil, err
			}
			if seen != g.traces[i] {
				continue groups
			}
		}
		return g, nil
	}
	return nil, nil
}

func (f *fork) join(g *group, fall int) {
	n, above := f.falls.split(fall)
	f.groupOf[fall] = g
	g.chance += n.chance * f.falls.sums[above]
	f.ways += n.ways * f.falls.ways * f.falls.sums[above] * g.next.ways
	if total := f.falls.total(fall); total < f.falls.total(g.low) {
		g.low = fall
	} else if total > f.falls.total(g.high) {
		g.high = fall
	}
}

// chooseProbes takes both ends of each group, and the probes of the group that has
// most. Those of every group would multiply from roll to roll.
func (f *fork) chooseProbes() {
	deepest := f.groups[0]
	for _, g := range f.groups {
		f.probes = append(f.probes, f.falls.appendFaces(nil, g.low), f.falls.appendFaces(nil, g.high))
		if len(g.next.probes) > len(deepest.next.probes) {
			deepest = g
		}
	}
	for _, probe := range deepest.next.probes {
		f.probes = append(f.probes, append(f.falls.appendFaces(nil, deepest.low), probe...))
	}
}

// trace plays faces and then a probe, and returns what followed the faces.
func (x *explorer) trace(faces, probe []int) (t trace, err error) {
	x.faces = append(append(x.faces[:0], faces...), probe...)
	events, err := x.playWith(x.faces, highest)
	if err != nil {
		return t, err
	}
	const prime = 1099511628211
	for _, thrown := range x.dice.thrown[x.dice.throwAfter(len(faces)):] {
		for i := range thrown {
			t.dice = (t.dice + uint64(thrown[i].Sides)) * prime
		}
	}
	t.result, err = x.result(events)
	return t, err
}

// playWith makes the present step's call with the given faces, and then with those of rest.
func (x *explorer) playWith(faces []int, rest func(sides int) int) ([]dying.Event, error) {
	x.dice.script, x.dice.rest = faces, rest
	events, err := x.play()
	x.dice.rest = nil
	return events, err
}

func highest(sides int) int { return sides }
