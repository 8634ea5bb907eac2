package odds

import (
	"iter"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

// A walker is a [dice.Source] that takes one call down every branch of its tree
// of throws. The call is repeated until next reports that no branch is left.
type walker struct {
	dice   []walkedDie // the present branch: the faces of every throw in one call
	throws []int       // where each ends in dice

	// While rest is set the branch is put aside. Dice show the faces of script, as
	// near as they can, and then those that rest gives.
	script []int
	rest   func(sides int) int

	thrown [][]dice.Die // by the latest call, but for incidental throws
	work   int
	err    error // why the walker failed a throw
}

// A walkedDie is one of a pool of like dice. A pool's faces never fall from one
// die to the next, and each such order stands for all its rearrangements.
type walkedDie struct {
	sides, face int
	place       int // in its pool, from 1
}

func (w *walker) Roll(t dice.Throw) error {
	if err := w.spend(1); err != nil {
		return w.fail(err)
	}
	if t.Incidental {
		for i := range t.Dice {
			t.Dice[i].Face = 1
		}
		return nil
	}
	made := len(w.thrown)
	if made == maxThrows {
		return w.fail(tooLarge("throws", maxThrows, "the rules can throw dice more than %d times in one call"))
	}
	w.thrown = append(w.thrown, t.Dice)
	if w.rest != nil {
		w.recite(t.Dice)
		return nil
	}
	if made == len(w.throws) {
		if err := w.grow(t.Dice); err != nil {
			return w.fail(err)
		}
	}
	walked := w.dice[w.end(made):w.throws[made]]
	if len(walked) != len(t.Dice) {
		return w.fail(errUnrepeatable())
	}
	for i := range walked {
		if t.Dice[i].Sides != walked[i].sides || walked[i].place > 1 && !alike(&t.Dice[i], &t.Dice[i-1]) {
			return w.fail(errUnrepeatable())
		}
		t.Dice[i].Face = walked[i].face
	}
	return nil
}

func (w *walker) recite(dd []dice.Die) {
	for i := range dd {
		if d := &dd[i]; len(w.script) > 0 {
			d.Face, w.script = min(w.script[0], d.Sides), w.script[1:]
		} else {
			d.Face = w.rest(d.Sides)
		}
	}
}

// throwAfter returns how many throws of the latest call its first n dice took.
func (w *walker) throwAfter(n int) (throws int) {
	for ; n > 0 && throws < len(w.thrown); throws++ {
		n -= len(w.thrown[throws])
	}
	return throws
}

// restart gives up the walk in progress.
func (w *walker) restart() { w.dice, w.throws, w.err = w.dice[:0], w.throws[:0], nil }

func (w *walker) spend(throws int) error {
	if w.work += throws; w.work > maxWork {
		return errWork()
	}
	return nil
}

func (w *walker) fail(err error) error {
	w.err = err
	return err
}

// end returns how many dice the first n throws have.
func (w *walker) end(n int) int {
	if n == 0 {
		return 0
	}
	return w.throws[n-1]
}

// grow adds a throw to the present branch, showing its first faces.
func (w *walker) grow(dd []dice.Die) error {
	if ways(dd) > maxOutcomes {
		return errOutcomes()
	}
	for i, place := range places(dd) {
		w.dice = append(w.dice, walkedDie{sides: dd[i].Sides, face: 1, place: place})
	}
	w.throws = append(w.throws, len(w.dice))
	return nil
}

// ways returns how many branches a throw makes.
func ways(dd []dice.Die) float64 {
	n := 1.0
	for i, place := range places(dd) {
		n = n * float64(dd[i].Sides+place-1) / float64(place)
	}
	return n
}

// places yields the index of each die, and its place in its pool.
func places(dd []dice.Die) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i, place := 0, 1; i < len(dd) && yield(i, place); i++ {
			if place++; i+1 < len(dd) && !alike(&dd[i], &dd[i+1]) {
				place = 1
			}
		}
	}
}

func alike(a, b *dice.Die) bool {
	return a.Sides == b.Sides && a.Label == b.Label && a.Negative == b.Negative
}

// chance returns that of the present branch.
func (w *walker) chance() float64 {
	chance, ties := 1.0, 0
	for i := range w.dice {
		d := &w.dice[i]
		if ties++; d.place == 1 || d.face != w.dice[i-1].face {
			ties = 1
		}
		chance *= float64(d.place) / float64(ties*d.sides)
	}
	return chance
}

// next moves to the next branch. If there is none, it is ready for another call.
func (w *walker) next() bool {
	for n := len(w.throws); n > 0; n-- {
		start := w.end(n - 1)
		if turn(w.dice[start:]) {
			return true
		}
		w.dice, w.throws = w.dice[:start], w.throws[:n-1]
	}
	return false
}

// turn moves one throw to its next faces, like an odometer.
func turn(dd []walkedDie) bool {
	i := len(dd) - 1
	for i >= 0 && dd[i].face == dd[i].sides {
		i--
	}
	if i < 0 {
		return false
	}
	dd[i].face++
	for i++; i < len(dd); i++ {
		if dd[i].face = 1; dd[i].place > 1 {
			dd[i].face = dd[i-1].face
		}
	}
	return true
}
