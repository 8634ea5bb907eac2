package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// A writer spells out an expression as it was understood.
type writer struct {
	strings.Builder
	expr             *Expr
	thrown, rerolled []Die // for faces: the dice not yet written
}

// expression writes all but the comment, and leaves each pool to the function given.
func (w *writer) expression(pool func(*operand)) { w.chain(w.expr.operands(), pool) }

func (w *writer) chain(operands []operand, pool func(*operand)) {
	for i := 0; i < len(operands); i++ {
		o := &operands[i]
		if i > 0 {
			w.Write([]byte{' ', o.op, ' '})
		}
		if o.negated {
			w.WriteByte('-')
		}
		switch {
		case o.count == bracket:
			w.WriteByte('(')
			w.chain(operands[i+1:][:o.value], pool)
			w.WriteByte(')')
			i += int(o.value)
			continue
		case o.count > 0:
			pool(o)
		default:
			w.WriteString(strconv.Itoa(int(o.value)))
		}
		if label := o.label.in(w.expr.text); label != "" {
			fmt.Fprintf(w, " [%s]", label)
		}
	}
}

func (w *writer) comment() {
	if comment := w.expr.comment.in(w.expr.text); comment != "" {
		w.WriteString(" # " + comment)
	}
}

// notation returns a pool, with its modifiers in the order in which they apply.
func (o operand) notation() string {
	s := strconv.Itoa(int(o.count)) + "d" + strconv.Itoa(int(o.value))
	switch {
	case o.rerollFrom < o.rerollTo:
		s += fmt.Sprint("ro<=", o.rerollTo)
	case o.rerollTo > 0:
		s += fmt.Sprint("ro", o.rerollTo)
	}
	if o.least > 0 {
		s += fmt.Sprint("min", o.least)
	}
	switch {
	case o.keep == o.count:
	case o.keepLowest:
		s += fmt.Sprint("kl", o.keep)
	default:
		s += fmt.Sprint("kh", o.keep)
	}
	return s
}

// twice writes a pool that is rolled twice.
func (w *writer) twice(o *operand) {
	if o.keep < o.count {
		fmt.Fprintf(w, "(%s + %[1]s)", o.notation())
		return
	}
	doubled := *o
	doubled.count, doubled.keep = 2*o.count, 2*o.count
	w.WriteString(doubled.notation())
}

// faces writes a pool and what its dice showed.
func (w *writer) faces(o *operand) {
	w.WriteString(o.notation())
	before := " ("
	for _, d := range w.thrown[:o.count] {
		fmt.Fprintf(w, "%s%d", before, d.Face)
		if o.rerolls(d.Face) {
			d, w.rerolled = w.rerolled[0], w.rerolled[1:]
			fmt.Fprint(w, " rerolled as ", d.Face)
		}
		if d.Dropped {
			w.WriteString(" dropped")
		} else if d.Face < int(o.least) {
			fmt.Fprint(w, " raised to ", o.least)
		}
		before = ", "
	}
	w.WriteByte(')')
	w.thrown = w.thrown[o.count:]
}
