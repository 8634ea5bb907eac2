package dice

import (
	"cmp"
	"slices"
)

// A tally does the arithmetic of one roll, and notes the first error.
type tally struct {
	thrown   []Die // the first throw
	counted  int   // how many of those have been
	rerolled []Die // the dice of the second throw that have not
	err      error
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
		case o.modified():
			v = t.modifiedPool(o)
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

// pool adds up the dice of o, which all count as they fell.
func (t *tally) pool(o *operand) (sum int64) {
	from := t.counted
	t.counted += int(o.count)
	for i := from; i < t.counted; i++ {
		sum += int64(t.thrown[i].Face)
	}
	return sum
}

// modifiedPool applies ro, min and keep, and marks the dice that do not count.
func (t *tally) modifiedPool(o *operand) (sum int64) {
	dice := t.thrown[t.counted:][:o.count]
	t.counted += len(dice)
	standing := make([]*Die, 0, 128) // on the stack, unless there are more
	for i := range dice {
		d := &dice[i]
		if o.rerolls(d.Face) {
			d.Dropped = true
			d, t.rerolled = &t.rerolled[0], t.rerolled[1:]
		}
		standing = append(standing, d)
	}
	slices.SortStableFunc(standing, func(a, b *Die) int {
		if o.keepLowest {
			return cmp.Compare(a.Face, b.Face)
		}
		return cmp.Compare(b.Face, a.Face)
	})
	for rank, d := range standing {
		if d.Dropped = rank >= int(o.keep); !d.Dropped {
			sum += int64(max(d.Face, int(o.least)))
		}
	}
	return sum
}
