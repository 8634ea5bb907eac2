package odds

import (
	"errors"
	"math/rand/v2"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// A twin is a step with the creature's body left out. Every possible injury
// multiplies the steps, so the groups are checked for the first of each set of
// twins, and wherever a new kind of roll is met.
type twin struct {
	situation
	call call
}

func (s *step) twin() twin {
	t := twin{s.state.situation, s.call}
	t.creature.Body = injury.Body{}
	return t
}

// errMisjudged says that the rules read more of the dice than the groups allow for.
var errMisjudged = errors.New("odds: the groups are wrong")

// check makes sure that the present step's call ends as its groups say: on every
// branch if the question can afford that, and otherwise on a fixed scatter of them.
func (x *explorer) check(root *fork) error {
	play, more := x.play, x.dice.next
	if root.ways <= max(maxChecked-x.walked, scatter) {
		x.walked += root.ways
	} else {
		r, left := rand.New(rand.NewPCG(0, 0)), scatter
		face := func(sides int) int { return 1 + r.IntN(sides) }
		play = func() ([]dying.Event, error) { return x.playWith(nil, face) }
		more = func() bool { left--; return left > 0 }
	}
	for ok := true; ok; ok = more() {
		events, err := play()
		if err != nil {
			return err
		}
		r, err := x.result(events)
		if err != nil {
			return err
		}
		if end := root.follow(events, x.dice.thrown); end == nil || end.falls != nil || end.result != r {
			return errMisjudged
		}
	}
	return nil
}

// follow returns the fork that a call's throws lead to, or nil if there is none.
func (f *fork) follow(events []dying.Event, thrown [][]dice.Die) *fork {
	for i := 0; i < len(thrown); i++ {
		if f.falls == nil {
			return nil
		}
		r := rollOf(events, thrown[i])
		fall := f.falls.find(r, thrown[i])
		if fall < 0 {
			return nil
		}
		if f = f.groupOf[fall].next; len(r.Dice) > len(thrown[i]) {
			i++ // its reroll
		}
	}
	return f
}
