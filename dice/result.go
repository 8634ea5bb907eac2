package dice

import "fmt"

// A Result is one roll of an [Expr].
type Result struct {
	// Notation is the expression as it was written.
	Notation string `json:"notation"`
	Total    int    `json:"total"`
	// Dice holds every die in written order, dropped ones too, and then any that
	// ro rolled in place of another. A face is as it fell, before any min.
	Dice    []Die  `json:"dice"`
	Comment string `json:"comment,omitempty"`
}

// String shows how the notation was understood, every face and the total, in one
// line of plain text, which a host must escape for HTML or Markdown:
//
//	4d6kh3 (5, 1 dropped, 6, 3) + 2 [bonus] = 16 # Strength
func (r Result) String() string {
	e, err := Parse(r.Notation)
	if err != nil || !e.accountsFor(r.Dice) {
		return fmt.Sprintf("%q = %d", r.Notation, r.Total)
	}
	w := writer{expr: &e, thrown: r.Dice[:e.dice], rerolled: r.Dice[e.dice:]}
	w.expression(w.faces)
	fmt.Fprintf(&w, " = %d", r.Total)
	w.comment()
	return w.String()
}

// accountsFor reports whether dice are as many as a roll of e would have thrown.
func (e *Expr) accountsFor(dice []Die) bool {
	n := int(e.dice)
	return len(dice) >= n && len(e.addRerolls(dice[:n:n])) == len(dice)
}
