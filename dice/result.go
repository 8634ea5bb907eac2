package dice

import (
	"fmt"
	"strings"
)

// A Result is one roll of an [Expr].
type Result struct {
	// Notation is the expression as it was written.
	Notation string `json:"notation"`
	Total    int    `json:"total"`
	// Dice holds every die in written order, dropped ones too.
	Dice    []Die  `json:"dice"`
	Comment string `json:"comment,omitempty"`
}

// String shows how the notation was understood, every face and the total, in one
// line of plain text, which a host must escape for HTML or Markdown:
//
//	4d6kh3 (5, 1 dropped, 6, 3) + 2 [bonus] = 16 # Strength
func (r Result) String() string {
	e, err := Parse(r.Notation)
	if err != nil || int(e.dice) != len(r.Dice) {
		return fmt.Sprintf("%q = %d", r.Notation, r.Total)
	}
	w := resultWriter{text: e.text, dice: r.Dice}
	w.chain(e.operands())
	fmt.Fprintf(&w, " = %d", r.Total)
	if comment := e.comment.in(e.text); comment != "" {
		w.WriteString(" # " + comment)
	}
	return w.String()
}

type resultWriter struct {
	strings.Builder
	text string
	dice []Die // not yet written
}

func (w *resultWriter) chain(operands []operand) {
	for i := 0; i < len(operands); i++ {
		o := &operands[i]
		if i > 0 {
			fmt.Fprintf(w, " %c ", o.op)
		}
		if o.negated {
			w.WriteByte('-')
		}
		switch {
		case o.count == bracket:
			w.WriteByte('(')
			w.chain(operands[i+1:][:o.value])
			w.WriteByte(')')
			i += int(o.value)
			continue
		case o.count > 0:
			w.pool(o)
		default:
			fmt.Fprint(w, o.value)
		}
		if label := o.label.in(w.text); label != "" {
			fmt.Fprintf(w, " [%s]", label)
		}
	}
}

func (w *resultWriter) pool(o *operand) {
	fmt.Fprintf(w, "%dd%d", o.count, o.value)
	switch {
	case o.keep == o.count:
	case o.keepLowest:
		fmt.Fprintf(w, "kl%d", o.keep)
	default:
		fmt.Fprintf(w, "kh%d", o.keep)
	}
	before := " ("
	for _, d := range w.dice[:o.count] {
		fmt.Fprintf(w, "%s%d", before, d.Face)
		if d.Dropped {
			w.WriteString(" dropped")
		}
		before = ", "
	}
	w.WriteByte(')')
	w.dice = w.dice[o.count:]
}
