package funeral

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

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

// faults checks the will. A gift of something that the writer lacks is no fault, since
// they may own it by the time that the will is read.
func (w Will) faults() (f faults) {
	for i, gift := range w.Gifts {
		var g faults
		g.name(gift.To, "to", "the name of a gift's heir")
		g.text(gift.Item, "item", "an item's name")
		g.notNegative(int64(gift.Coin), "coin", "a gift of coin")
		g.invalid(gift.Coin == 0 && blank(gift.Item), "missing", "item", "a gift needs coin or an item")
		g.invalid(gift.Coin != 0 && !blank(gift.Item), "conflict", "item", "a gift is either coin or one item: to leave both, make two gifts")
		f.at("gifts", i, g)
	}
	f.text(w.Heir, "heir", "an heir's name")
	f.text(w.LastWords, "lastWords", "last words")
	return f
}

func (f *faults) willUnread(c Character) {
	f.refuse(c.Rites.WillRead, ErrWillRead, "", c.Name, "the will of %s has already been carried out")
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

// Without returns the will with one gift fewer, and leaves w as it was. The gift
// is the one that matches the fields that are set in like, so an heir or an item
// alone may be enough. It is refused if none matches, or several that differ; of
// equal gifts, the last goes.
func (w Will) Without(like Gift) (Will, error) {
	like, found := like.loosely(), -1
	var match Gift
	for i, gift := range w.Gifts {
		gift = gift.loosely()
		if gift != (Gift{cmp.Or(like.To, gift.To), cmp.Or(like.Coin, gift.Coin), cmp.Or(like.Item, gift.Item)}) {
			continue
		}
		if found >= 0 && gift != match {
			return w, refusal.Refuse(refusal.Invalid("gift", "ambiguous", "more than one gift in the will matches: name both the heir and the coin or item"))
		}
		found, match = i, gift
	}
	if found < 0 {
		return w, refusal.Refuse(refusal.Fault{Reason: ErrNoGift, Field: "gift", Text: "the will has no such gift"})
	}
	w.Gifts = without(w.Gifts, found)
	return w, nil
}

func (g Gift) loosely() Gift { return Gift{loosely(g.To), g.Coin, loosely(g.Item)} }

// String gives the will in English, one clause to a line.
func (w Will) String() string {
	var l lines
	l.when(!w.written(), "no will")
	for _, gift := range w.Gifts {
		l.add("%s to %s", gift.what(), tidy(gift.To))
	}
	l.when(!blank(w.Heir), "the rest to %s", tidy(w.Heir))
	l.when(!blank(w.LastWords), "last words: %s", quoted(w.LastWords))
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
	f.willUnread(writer)
	f.in("will", w.faults())
	f.notOwnHeir(w.benefits(writer.Name), "will", writer.Name)
	if len(f) == 0 {
		w.Gifts = slices.Concat(w.Gifts)
		c.Will = w
	}
	return f.err()
}
