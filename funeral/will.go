package funeral

import "slices"

// A Will says who gets a character's property. The zero value is no will.
type Will struct {
	Gifts     []Gift `json:"gifts,omitzero"` // paid in order
	Heir      string `json:"heir,omitzero"`  // to everything else
	LastWords string `json:"lastWords,omitzero"`
}

// A Gift leaves someone either coin or one item.
type Gift struct {
	To   string `json:"to"`
	Coin Money  `json:"coin,omitzero"`
	Item string `json:"item,omitzero"`
}

// Validate names every fault of the will. A gift of something that its writer
// does not own is no fault, as they may own it by the reading.
func (w Will) Validate() error { return w.faults().err() }

func (w Will) faults() (f faults) {
	for i, gift := range w.Gifts {
		var g faults
		g.name("to", gift.To)
		g.text("item", gift.Item)
		g.when(gift.Coin < 0, ErrNegative, "coin", "")
		if blank(gift.Item) == (gift.Coin == 0) {
			key := ErrConflict
			if gift.Coin == 0 {
				key = ErrMissing
			}
			g = append(g, Reason{Key: key, Field: "item", hint: "a gift is either coin or one item"})
		}
		f.at("gifts", i, g)
	}
	f.text("heir", w.Heir)
	f.text("lastWords", w.LastWords)
	return f
}

func (w Will) written() bool { return len(w.Gifts) > 0 || !blank(w.Heir) || !blank(w.LastWords) }

func (w Will) benefits(name string) bool {
	return !blank(name) && (sameName(w.Heir, name) ||
		slices.ContainsFunc(w.Gifts, func(g Gift) bool { return sameName(g.To, name) }))
}

// Heirs lists everyone whom the will names, once each: the characters to look up
// for [Character.ReadWill].
func (w Will) Heirs() []string {
	var heirs []string
	seen := names{}
	for _, gift := range append(slices.Clip(w.Gifts), Gift{To: w.Heir}) {
		if !blank(gift.To) && !seen.repeats(gift.To) {
			heirs = append(heirs, tidy(gift.To))
		}
	}
	return heirs
}

// With returns the will with one more gift, and leaves w as it was.
func (w Will) With(gift Gift) Will {
	w.Gifts = append(slices.Clip(w.Gifts), gift)
	return w
}

// String gives the will in English, one clause to a line.
func (w Will) String() string {
	var l lines
	l.when(!w.written(), "no will")
	for _, gift := range w.Gifts {
		l.add("%s to %s", gift.what(), tidy(gift.To))
	}
	l.when(!blank(w.Heir), "the rest to %s", tidy(w.Heir))
	l.when(!blank(w.LastWords), "last words: %q", w.LastWords)
	return l.String()
}

func (g Gift) what() string {
	if blank(g.Item) {
		return g.Coin.String()
	}
	return tidy(g.Item)
}

// WriteWill replaces the character's will. The dead may still write one, until
// a will is carried out.
func (c *Character) WriteWill(w Will) error {
	var f faults
	writer := f.subject(c)
	f.when(writer.Rites.WillRead, ErrWillRead, "", writer.Name)
	f.in("will", w.faults())
	f.when(w.benefits(writer.Name), ErrSelf, "will", writer.Name)
	if len(f) == 0 {
		w.Gifts = slices.Concat(w.Gifts)
		c.Will = w
	}
	return f.err()
}
