package odds

import "github.com/deathsdoor-go/deathsdoor/dice"

// A walker is a [dice.Source] that takes one call down every branch of its tree
// of throws. The call is repeated until next reports that no branch is left.
type walker struct {
	branch
	made int // how many of its throws the call in progress has asked for
	work int
	err  error // why the walker failed a throw
}

// A branch is the faces of every throw in one call.
type branch struct {
	dice   []walkedDie
	throws []int // where each ends in dice
}

// A walkedDie is one of a pool of like dice. A pool's faces never fall from one
// die to the next, and each such order stands for all its rearrangements.
type walkedDie struct {
	sides, face int
	place       int // in its pool, from 1
}

func (w *walker) Roll(t dice.Throw) error {
	if w.work++; w.work > maxWork {
		return w.fail(tooLarge("work", maxWork, "they would take more than %d throws to work out"))
	}
	if t.Incidental {
		for i := range t.Dice {
			t.Dice[i].Face = 1
		}
		return nil
	}
	if w.made == len(w.throws) {
		if err := w.grow(t.Dice); err != nil {
			return w.fail(err)
		}
	}
	walked := w.dice[w.end(w.made):w.throws[w.made]]
	if len(walked) != len(t.Dice) {
		return w.fail(errUnrepeatable())
	}
	for i := range walked {
		if t.Dice[i].Sides != walked[i].sides || walked[i].place > 1 && !alike(&t.Dice[i], &t.Dice[i-1]) {
			return w.fail(errUnrepeatable())
		}
		t.Dice[i].Face = walked[i].face
	}
	w.made++
	return nil
}

// jump goes to a branch. The empty one starts a walk.
func (w *walker) jump(b branch) {
	w.dice, w.throws = append(w.dice[:0], b.dice...), append(w.throws[:0], b.throws...)
	w.made, w.err = 0, nil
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
	if len(w.throws) == maxThrows {
		return tooLarge("throws", maxThrows, "the rules can throw dice more than %d times in one call")
	}
	outcomes, place := int64(1), 0
	for i, d := range dd {
		if place++; i > 0 && !alike(&d, &dd[i-1]) {
			place = 1
		}
		w.dice = append(w.dice, walkedDie{sides: d.Sides, face: 1, place: place})
		if outcomes = outcomes * int64(d.Sides+place-1) / int64(place); outcomes > maxOutcomes {
			return tooLarge("outcomes", maxOutcomes, "the dice of one throw can fall in more than %d ways")
		}
	}
	w.throws = append(w.throws, len(w.dice))
	return nil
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
	w.made = 0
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
