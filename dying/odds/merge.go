package odds

import (
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// One hit can bring three saves and an injury, and their branches multiply. Under
// rules that read only totals, few of a test's results still differ once the next
// roll is reached. So a branch is put aside there, with those that are like it,
// and the rest of the call is walked once for them all.

// A junction is the first roll on the present branch that follows a test.
type junction struct {
	reached          bool
	testFrom, testTo int // the test's forks; testTo is the depth of the junction
	tests            int // how many the call has rolled, up to the junction
	creature         dying.Creature
	purpose          string
}

// notice is told of each throw that forks, before it does.
func (r *roller) notice(c *dying.Creature, p *dying.Prompt) {
	j := &r.junction
	amends := p.Test == 0 && (p.Reroll || len(p.Modifiers) > 0)
	switch {
	case j.reached || amends:
	case j.tests > 0 && j.testFrom >= r.fixed:
		j.reached, j.testTo, j.creature, j.purpose = true, r.depth, *c, p.Purpose
	case p.Test != 0:
		j.tests, j.testFrom = j.tests+1, r.depth
	}
}

// A likeness is all that the rest of a call can know of a branch at its junction.
type likeness struct {
	earlier  string // the forks before the test
	success  bool
	natural  int // 1, 20, or 0 for any other
	since    int // how many events lie between the test and the junction
	creature dying.Creature
	purpose  string
}

// putAside adds the present branch, as far as its junction, to those to be walked later.
func (r *roller) putAside(events []dying.Event) {
	j := &r.junction
	like := likeness{creature: j.creature, purpose: j.purpose}
	test, next := findTest(events, j.tests)
	known := j.testFrom
	if test < 0 { // the call was refused, so there is no telling
		known = j.testTo
	} else {
		roll := events[test].Roll
		if like.success, like.since = roll.Success, next-test; roll.Natural == 1 || roll.Natural == 20 {
			like.natural = roll.Natural
		}
	}
	for _, f := range r.branch[:known] {
		like.earlier += fmt.Sprint(f.taken, " ")
	}

	r.branch = r.branch[:j.testTo]
	if r.alike == nil {
		r.alike = map[likeness]*stem{}
	}
	s := r.alike[like]
	if s == nil {
		s = &stem{forks: slices.Clone(r.branch)}
		r.alike[like], r.later = s, append(r.later, s)
	}
	s.chance += r.chance()
}

// findTest returns the index of the event that has the nth test as it finally
// stood, or -1, and the index of the roll after it.
func findTest(events []dying.Event, n int) (test, next int) {
	test = -1
	for i := range events {
		switch r := events[i].Roll; {
		case r == nil || r.Overruled || events[i].Kind != dying.EventRoll:
		case r.Amended && test >= 0:
			test = i
		case test >= 0:
			return test, i
		case r.Test != 0 && !r.Amended:
			if n--; n == 0 {
				test = i
			}
		}
	}
	return test, len(events)
}
