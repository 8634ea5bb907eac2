package dice

import "slices"

// An Expr is parsed dice notation. It is immutable, and safe to share between
// goroutines. The zero Expr is empty, and rolling it is an error.
type Expr struct {
	text string
	// The operands are in few while they fit, so that parsing an everyday roll
	// allocates nothing, and are all in many after that.
	few        [3]operand
	many       *[]operand
	size, dice int16
	comment    span
	modified   bool // some pool is
}

// An operand is a number, a pool of like dice, or a bracket followed by the
// operands inside it, with the operator that joins it to what came before.
type operand struct {
	value                int32 // the number, a pool's sides, or how many operands a bracket holds
	count                int16 // a pool's dice; 0 for a number, and bracket for a bracket
	keep                 int16 // how many of the dice count
	label                span
	op                   byte // one of + - * /
	negated              bool // by a sign of its own
	subtracted           bool // by all the minus signs that bear on it
	keepLowest           bool
	rerollFrom, rerollTo int32 // the faces that are rolled again, once; 0 for none
	least                int32 // what a lower face counts as
}

// modified reports whether a pool is more than the sum of the faces first thrown.
func (o *operand) modified() bool { return o.keep < o.count || o.rerollTo > 0 || o.least > 0 }

func (o *operand) rerolls(face int) bool {
	return o.rerollTo > 0 && int(o.rerollFrom) <= face && face <= int(o.rerollTo)
}

const bracket = -1

// A span is a part of an expression's text.
type span struct{ from, to uint16 }

func (s span) in(text string) string { return text[s.from:s.to] }

func (e *Expr) operands() []operand {
	if e.many != nil {
		return *e.many
	}
	return e.few[:e.size]
}

// add appends a blank operand. The pointer is good until the next call.
func (e *Expr) add() *operand {
	e.size++
	if int(e.size) <= len(e.few) {
		return &e.few[e.size-1]
	}
	return e.spill()
}

func (e *Expr) spill() *operand {
	if e.many == nil {
		e.many = new(append(make([]operand, 0, 8), e.few[:]...))
	}
	*e.many = append(*e.many, operand{})
	return &(*e.many)[e.size-1]
}

// String returns the notation as it was written, without the space around it.
func (e Expr) String() string { return e.text }

// MarshalText returns the notation, so that an Expr is a string in JSON.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.text), nil }

// UnmarshalText is [Parse], except that no text gives the zero Expr. After an
// error e is unchanged.
func (e *Expr) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err != nil && len(text) > 0 {
		return err
	}
	*e = parsed
	return nil
}

// HasDice reports whether e rolls any die, and is not just arithmetic.
func (e Expr) HasDice() bool { return e.dice > 0 }

// Labels returns each different label in e, in written order. For
// 2d6[slashing]+1d6[fire] they are the damage types.
func (e Expr) Labels() (labels []string) {
	for _, o := range e.operands() {
		if label := o.label.in(e.text); label != "" && !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
	}
	return labels
}

// Critical returns e with its dice rolled twice, as for a critical hit: 2d6+3
// becomes 4d6 + 3, and 2d6kh1 becomes (2d6kh1 + 2d6kh1). Without dice e is
// unchanged. It fails if the result is past a limit.
func (e Expr) Critical() (Expr, error) {
	if !e.HasDice() {
		return e, nil
	}
	w := writer{expr: &e}
	w.Grow(2 * len(e.text))
	w.expression(w.twice)
	w.comment()
	return Parse(w.String())
}

// A Term is one part of a plain sum: Count dice of so many Sides or, where Sides
// is 0, the number Count. A negative Count subtracts.
type Term struct {
	Count int    `json:"count"`
	Sides int    `json:"sides,omitempty"`
	Label string `json:"label,omitempty"`
}

// Terms returns the terms of a plain sum, such as 1d4+2 or 2d6-(1d4+1), in
// written order. It reports false if e multiplies, divides, keeps, rerolls or
// raises dice, or is empty.
func (e Expr) Terms() ([]Term, bool) {
	if e.size == 0 || e.modified {
		return nil, false
	}
	terms := make([]Term, 0, e.size)
	for _, o := range e.operands() {
		if o.op == '*' || o.op == '/' {
			return nil, false
		}
		if o.count == bracket {
			continue
		}
		t := Term{Count: int(o.value), Label: o.label.in(e.text)}
		if o.count > 0 {
			t.Count, t.Sides = int(o.count), int(o.value)
		}
		if o.subtracted {
			t.Count = -t.Count
		}
		terms = append(terms, t)
	}
	return terms, true
}
