package dice

import (
	"errors"
	"sort"
	"sync"
)

// Arithmetic that has no answer is an error of the roll, since it may depend on
// the faces.
var (
	ErrDivideByZero = errors.New("dice: division by zero")
	ErrOverflow     = errors.New("dice: the arithmetic goes beyond ±2147483647")
)

// Roll throws all the dice of e together, in written order, and works out the
// total. The purpose is passed on as [Throw.Purpose]. An expression without dice
// does not use src.
func (e Expr) Roll(src Source, purpose string) (r Result, err error) {
	err = e.rollInto(&r, src, purpose)
	return r, err
}

// rollInto is apart from Roll so that Roll is inlined, which saves copying r.
func (e *Expr) rollInto(r *Result, src Source, purpose string) error {
	dice := blankDice(int(e.dice))
	total, err := e.throw(src, purpose, dice)
	if err == nil {
		r.Notation, r.Total, r.Dice, r.Comment = e.text, total, dice, e.comment.in(e.text)
	}
	return err
}

// stock holds dice that no result has had yet. Cutting a few from a batch is
// cheaper than allocating them.
var stock = sync.Pool{New: func() any { return new([]Die) }}

func blankDice(n int) []Die {
	const batch = 100
	if n == 0 || n > batch/4 {
		return make([]Die, n)
	}
	left := stock.Get().(*[]Die)
	if len(*left) < n {
		*left = make([]Die, batch)
	}
	dice := (*left)[:n:n]
	*left = (*left)[n:]
	stock.Put(left)
	return dice
}

// Total rolls as [Expr.Roll] does, but returns only the total, and does not
// allocate.
func (e Expr) Total(src Source, purpose string) (int, error) {
	// Seeded dice look at nothing but sides, so their faces need not be laid out
	// unless some are to be dropped.
	if p, _ := src.(*PCG); p != nil && !e.dropsAnyDie {
		t := tally{seeded: p}
		return t.total(&e)
	}
	return e.throwInTray(src, purpose)
}

// trays holds room for dice, which cannot be on the stack since a Source sees them.
var trays = sync.Pool{New: func() any { return new([maxDice]Die) }}

func (e *Expr) throwInTray(src Source, purpose string) (int, error) {
	tray := trays.Get().(*[maxDice]Die)
	dice := tray[:e.dice:e.dice]
	clear(dice)
	total, err := e.throw(src, purpose, dice)
	trays.Put(tray)
	return total, err
}

// throw lays out e's dice in the blank room given, rolls them and adds them up.
func (e *Expr) throw(src Source, purpose string, dice []Die) (int, error) {
	rest, operands := dice, e.operands()
	for i := range operands {
		o := &operands[i]
		if o.count <= 0 {
			continue
		}
		pool := rest[:o.count]
		for j := range pool {
			pool[j].Sides, pool[j].Negative = int(o.value), o.subtracted
		}
		if o.label != (span{}) {
			for j := range pool {
				pool[j].Label = o.label.in(e.text)
			}
		}
		rest = rest[len(pool):]
	}
	if len(dice) > 0 {
		if err := roll(src, purpose, dice, false); err != nil {
			return 0, err
		}
	}
	t := tally{thrown: dice}
	return t.total(e)
}

// A tally does the arithmetic of one roll. It carries on after an error, so that
// a roll uses the same number of faces however it ends.
type tally struct {
	thrown []Die // the dice not yet counted
	seeded *PCG  // or the dice that will give their faces
	err    error
}

func (t *tally) total(e *Expr) (int, error) {
	if e.size == 0 {
		return 0, syntaxError("empty", "", 0)
	}
	total := t.chain(e.operands())
	if t.err != nil {
		return 0, t.err
	}
	return int(total), nil
}

// chain works out a sum of products.
func (t *tally) chain(operands []operand) int64 {
	var sum, product int64
	sign := int64(1)
	for i := 0; i < len(operands); i++ {
		o := &operands[i]
		v := int64(o.value)
		switch {
		case o.count == bracket:
			v = t.chain(operands[i+1:][:o.value])
			i += int(o.value)
		case o.count == 0:
		case t.seeded != nil:
			v = int64(t.seeded.sum(int(o.count), int(o.value)))
		default:
			v = t.pool(o)
		}
		if o.negated {
			v = -v
		}
		switch o.op {
		case '+':
			sum, sign, product = t.bound(sum+sign*product), 1, v
		case '-':
			sum, sign, product = t.bound(sum+sign*product), -1, v
		case '*':
			product = t.bound(product * v)
		default:
			product = t.divide(product, v)
		}
	}
	return t.bound(sum + sign*product)
}

func (t *tally) bound(n int64) int64 {
	if n < -maxNumber || n > maxNumber {
		return t.fail(ErrOverflow)
	}
	return n
}

// divide rounds down, as the game does.
func (t *tally) divide(a, b int64) int64 {
	if b == 0 {
		return t.fail(ErrDivideByZero)
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

func (t *tally) fail(err error) int64 {
	if t.err == nil {
		t.err = err
	}
	return 0
}

// pool adds up the dice that o keeps.
func (t *tally) pool(o *operand) (sum int64) {
	dice := t.thrown[:o.count]
	t.thrown = t.thrown[o.count:]
	if o.keep < o.count {
		o.drop(dice)
	}
	for i := range dice {
		if !dice[i].Dropped {
			sum += int64(dice[i].Face)
		}
	}
	return sum
}

// drop marks the dice that o does not keep. It searches for the worst face that
// is kept, since sorting would lose the dice's order or need room for a copy.
func (o *operand) drop(dice []Die) {
	sides, keep := int(o.value), int(o.keep)
	// The best face ranks 1.
	rank := func(d *Die) int {
		if o.keepLowest {
			return d.Face
		}
		return sides + 1 - d.Face
	}
	within := func(worst int) (n int) {
		for i := range dice {
			if rank(&dice[i]) <= worst {
				n++
			}
		}
		return n
	}
	worst := sort.Search(sides, func(worst int) bool { return within(worst) >= keep })
	ties := keep - within(worst-1)
	for i := range dice {
		r := rank(&dice[i])
		if r == worst {
			ties--
		}
		dice[i].Dropped = r > worst || r == worst && ties < 0
	}
}
