package dice

import (
	"errors"
	"sync"
)

// Arithmetic that has no answer is an error of the roll, since it may depend on
// the faces.
var (
	ErrDivideByZero = errors.New("dice: division by zero")
	ErrOverflow     = errors.New("dice: the arithmetic goes beyond ±2147483647")
)

// Roll throws all the dice of e together, in written order, and works out the
// total. Dice that ro rolls again are a second throw. The purpose is passed on as
// [Throw.Purpose]. An expression without dice does not use src.
func (e Expr) Roll(src Source, purpose string) (Result, error) {
	total, dice, err := e.throw(src, purpose, make([]Die, e.dice))
	if err != nil {
		return Result{}, err
	}
	return Result{Notation: e.text, Total: total, Dice: dice, Comment: e.comment.in(e.text)}, nil
}

// Total rolls as [Expr.Roll] does, but returns only the total, and for everyday
// rolls does not allocate.
func (e Expr) Total(src Source, purpose string) (int, error) {
	room := scratch.Get().(*[maxDice]Die)
	total, _, err := e.throw(src, purpose, room[:e.dice])
	scratch.Put(room)
	return total, err
}

// scratch lends Total room for its dice, which cannot be on the stack since a
// Source sees them.
var scratch = sync.Pool{New: func() any { return new([maxDice]Die) }}

// throw lays out e's dice in the room given, rolls them and adds them up. It
// returns the dice with any rerolls appended.
func (e *Expr) throw(src Source, purpose string, dice []Die) (int, []Die, error) {
	if e.size == 0 {
		return 0, nil, syntaxError("empty", "", 0)
	}
	e.layOut(dice)
	if err := rollAny(src, purpose, dice); err != nil {
		return 0, nil, err
	}
	var t tally
	if t.thrown = dice; e.modified {
		dice = e.addRerolls(dice)
		t.thrown, t.rerolled = dice[:e.dice], dice[e.dice:]
		if err := rollAny(src, purpose, t.rerolled); err != nil {
			return 0, nil, err
		}
	}
	total := t.chain(e.operands())
	if t.err != nil {
		return 0, nil, t.err
	}
	return int(total), dice, nil
}

// layOut describes each die of the first throw.
func (e *Expr) layOut(dice []Die) {
	operands, next := e.operands(), 0
	for i := range operands {
		o := &operands[i]
		if o.count <= 0 {
			continue
		}
		sides, label, negative := int(o.value), o.label.in(e.text), o.subtracted
		for end := next + int(o.count); next < end; next++ {
			d := &dice[next]
			d.Sides, d.Face, d.Label, d.Negative, d.Dropped, d.ByHand = sides, 0, label, negative, false, false
		}
	}
}

// rollAny throws the dice, if there are any.
func rollAny(src Source, purpose string, dice []Die) error {
	if len(dice) == 0 {
		return nil
	}
	return roll(src, purpose, dice, false)
}

// addRerolls appends a fresh die for each of the first throw that ro rolls again.
func (e *Expr) addRerolls(dice []Die) []Die {
	next := 0
	for _, o := range e.operands() {
		for range o.count {
			if d := &dice[next]; o.rerolls(d.Face) {
				dice = append(dice, Die{Sides: d.Sides, Label: d.Label, Negative: d.Negative})
			}
			next++
		}
	}
	return dice
}
