package odds

import (
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

// falls lists the ways for a roll to come out as the rules are told of it: each
// natural roll with each sum of the other dice. They are numbered sum by sum.
type falls struct {
	naturals []natural  // plain dice have one, of no d20s
	d20s     int        // before any reroll
	others   []dice.Die // the dice that are summed
	sums     []float64  // the chance of each, from the lowest
	ways     float64    // how many branches the other dice make in a full walk
}

// A natural is all the faces of the d20s that give one natural roll.
type natural struct {
	value        int
	faces        []int // the first of them: the d20s, then any reroll
	chance, ways float64
}

func (f *falls) len() int { return len(f.sums) * len(f.naturals) }

// split returns a fall's natural roll, and how far its sum is above the lowest.
func (f *falls) split(i int) (*natural, int) {
	return &f.naturals[i%len(f.naturals)], i / len(f.naturals)
}

// total is that of a fall, but for a constant.
func (f *falls) total(i int) int {
	n, above := f.split(i)
	return n.value + above
}

// appendFaces adds faces that give a fall.
func (f *falls) appendFaces(faces []int, i int) []int {
	n, above := f.split(i)
	return f.appendAround(faces, n.faces, above)
}

// appendAround adds the faces of the d20s, with the other dice before any reroll.
func (f *falls) appendAround(faces, d20s []int, above int) []int {
	faces = append(faces, d20s[:f.d20s]...)
	for i := range f.others {
		d := &f.others[i]
		up := min(above, d.Sides-1)
		if above -= up; d.Negative {
			faces = append(faces, d.Sides-up)
		} else {
			faces = append(faces, 1+up)
		}
	}
	return append(faces, d20s[f.d20s:]...)
}

// find returns the number of the fall that a roll shows, or -1 if it is not one of these.
func (f *falls) find(r *dying.Roll, thrown []dice.Die) int {
	n := f.natural(r.Natural)
	if n < 0 || len(thrown) != f.d20s+len(f.others) {
		return -1
	}
	above := 0
	for i := range f.others {
		switch d := &thrown[f.d20s+i]; {
		case !alike(d, &f.others[i]):
			return -1
		case d.Negative:
			above += d.Sides - d.Face
		default:
			above += d.Face - 1
		}
	}
	return above*len(f.naturals) + n
}

func (f *falls) natural(value int) int {
	for i := range f.naturals {
		if f.naturals[i].value == value {
			return i
		}
	}
	return -1
}

// plainDice stands for the roll of any throw that is not a test.
var plainDice dying.Roll

// rollOf returns the test that a throw began, or plainDice.
func rollOf(events []dying.Event, thrown []dice.Die) *dying.Roll {
	for i := range events {
		if r := events[i].Roll; r != nil && r.Test != 0 && len(r.Dice) > 0 && &r.Dice[0] == &thrown[0] {
			return r
		}
	}
	return &plainDice
}

// fallsOf returns those of a throw in the call just played, which came after the given faces.
func (x *explorer) fallsOf(before []int, events []dying.Event, throw int) (*falls, error) {
	thrown := slices.Clone(x.dice.thrown[throw])
	r := rollOf(events, x.dice.thrown[throw])
	f := &falls{naturals: []natural{{chance: 1, ways: 1}}}
	if r != &plainDice {
		f.d20s = len(thrown)
	}
	var mods []dying.Modifier
	for _, m := range r.Modifiers {
		f.d20s -= max(m.Dice, -m.Dice)
		if m.Source, m.Bonus, m.DC = "", 0, 0; m != (dying.Modifier{}) {
			mods = append(mods, m)
		}
	}
	for i := range thrown {
		thrown[i].Face, thrown[i].Dropped = 0, false
	}
	key := fmt.Sprintf("%d %#v %#v", r.Test, mods, thrown)
	if known := x.falls[key]; known != nil {
		return known, nil
	}

	f.d20s = max(f.d20s, 0)
	f.others = thrown[f.d20s:]
	f.ways = ways(f.others)
	if f.d20s > 0 {
		if err := x.learnNaturals(f, before, thrown[:f.d20s], throw); err != nil {
			return nil, err
		}
	}
	if err := x.addUp(f); err != nil {
		return nil, err
	}
	x.falls[key] = f
	return f, nil
}

// learnNaturals has the engine say what every face of a test's d20s comes to.
func (x *explorer) learnNaturals(f *falls, before []int, d20s []dice.Die, throw int) error {
	f.naturals = nil
	var w walker
	var shown, faces []int
	err := w.grow(d20s)
	for more := true; more && err == nil; {
		shown = shown[:0]
		for _, d := range w.dice {
			shown = append(shown, d.face)
		}
		faces = f.appendAround(append(faces[:0], before...), shown, 0)
		var events []dying.Event
		if events, err = x.playWith(faces, highest); err != nil {
			return err
		}
		if throw >= len(x.dice.thrown) {
			return errUnrepeatable()
		}
		r := rollOf(events, x.dice.thrown[throw])
		if given := len(faces) - len(before); len(r.Dice) > given { // a reroll
			err = w.grow(r.Dice[given:])
			continue
		}
		i := f.natural(r.Natural)
		if i < 0 {
			i, f.naturals = len(f.naturals), append(f.naturals, natural{value: r.Natural, faces: slices.Clone(shown)})
		}
		f.naturals[i].chance += w.chance()
		f.naturals[i].ways++
		more = w.next()
	}
	return err
}

// addUp finds the chance of each sum, a die at a time.
func (x *explorer) addUp(f *falls) error {
	span, steps := 1, 0
	for _, d := range f.others {
		steps = min(steps+span*d.Sides, maxWork+1)
		if span += d.Sides - 1; span*len(f.naturals) > maxOutcomes {
			return errOutcomes()
		}
	}
	if err := x.dice.spend(steps); err != nil {
		return err
	}
	f.sums = []float64{1}
	for _, d := range f.others {
		next := make([]float64, len(f.sums)+d.Sides-1)
		for sum, chance := range f.sums {
			for up := range d.Sides {
				next[sum+up] += chance / float64(d.Sides)
			}
		}
		f.sums = next
	}
	return nil
}
