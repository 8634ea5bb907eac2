package funeral

import "slices"

// An Outcome is what became of one clause of a will.
type Outcome string

// The outcomes. What a lapsed gift would have given goes with the rest.
const (
	Paid           Outcome = "paid"
	PaidInPart     Outcome = "paid-in-part" // the coin ran short, or out
	LapsedNoItem   Outcome = "lapsed-no-item"
	LapsedHeirDead Outcome = "lapsed-heir-dead"
)

// A Bequest is the report of one clause of a will.
type Bequest struct {
	Gift    Gift    `json:"gift"` // as written; in [Reading.Rest], only To is set
	Outcome Outcome `json:"outcome"`
	Given   Purse   `json:"given,omitzero"`
	Short   Money   `json:"short,omitzero"`   // for PaidInPart
	InTrust bool    `json:"inTrust,omitzero"` // Given waits for an heir who was not there
}

// A Reading is the report of a will carried out.
type Reading struct {
	Name      string    `json:"name"`
	NoWill    bool      `json:"noWill,omitzero"`
	Gifts     []Bequest `json:"gifts,omitzero"`
	Rest      Bequest   `json:"rest,omitzero"`      // zero if the will names no heir to the rest
	Unclaimed Purse     `json:"unclaimed,omitzero"` // stays in the dead character's purse
	LastWords string    `json:"lastWords,omitzero"`
}

// ReadWill carries out a dead character's will, which uses it up.
//
// Pass every character of yours that [Will.Heirs] names, living or dead; more do
// no harm. The living receive their gifts, and gifts to the dead lapse. Any other
// heir is taken to be alive elsewhere, and their gifts go into the dead
// character's Trust, for [Character.PayTrust] or an [Inheritance].
//
// With no will, ReadWill reports everything unclaimed and changes nothing.
func (c *Character) ReadWill(heirs ...*Character) (Reading, error) {
	var f faults
	dead := f.deceased(c)
	f.willUnread(dead)
	f.group("heirs", heirs, nil)
	if len(f) > 0 {
		return Reading{}, f.err()
	}
	present := finder(heirs)
	r := divide(dead, present)
	if r.NoWill {
		return r, nil
	}

	trust := slices.Concat(dead.Trust)
	held := trustDirectory(trust)
	purses := map[*Character]Purse{}
	for _, due := range r.legacies() {
		if h := present(due.Heir); h != nil {
			purse, ok := purses[h]
			if !ok {
				purse = h.Purse
			}
			purses[h] = f.pool(purse, due.Purse)
		} else if i, ok := held.find(due.Heir); ok {
			trust[i].Purse = f.pool(trust[i].Purse, due.Purse)
		} else {
			held.add(due.Heir, len(trust))
			trust = append(trust, due)
		}
	}
	if len(f) > 0 {
		return Reading{}, f.err()
	}
	for h, purse := range purses {
		h.Purse = purse
	}
	c.Purse = Purse{r.Unclaimed.Coin, slices.Clone(r.Unclaimed.Items)}
	c.Will, c.Trust, c.Rites.WillRead = Will{}, trust, true
	return r, nil
}

// divide works out who gets what, and changes nothing.
func divide(dead Character, present func(name string) *Character) Reading {
	will := dead.Will
	r := Reading{Name: tidy(dead.Name), NoWill: !will.written(), LastWords: will.LastWords}
	coin, stock := dead.Purse.Coin, newStock(dead.Purse.Items)
	settle := func(gift Gift, pay func(*Bequest)) Bequest {
		b := Bequest{Gift: gift, Outcome: Paid}
		heir := present(gift.To)
		if heir != nil && heir.Dead {
			b.Outcome = LapsedHeirDead
		} else {
			pay(&b)
		}
		b.InTrust = heir == nil && !b.Given.empty()
		return b
	}
	for _, gift := range will.Gifts {
		r.Gifts = append(r.Gifts, settle(gift, func(b *Bequest) {
			if gift.Coin > 0 {
				b.Given.Coin = min(gift.Coin, coin)
				coin -= b.Given.Coin
				if b.Short = gift.Coin - b.Given.Coin; b.Short > 0 {
					b.Outcome = PaidInPart
				}
			} else if item, ok := stock.take(gift.Item); ok {
				b.Given.Items = []Item{item}
			} else {
				b.Outcome = LapsedNoItem
			}
		}))
	}
	r.Unclaimed = Purse{coin, stock.rest()}
	if !blank(will.Heir) {
		r.Rest = settle(Gift{To: will.Heir}, func(b *Bequest) { b.Given, r.Unclaimed = r.Unclaimed, Purse{} })
	}
	return r
}

// legacies totals the reading by heir. No total can overflow, as they all come
// out of one purse.
func (r Reading) legacies() (all []Legacy) {
	index := map[string]int{}
	for _, b := range append(slices.Clip(r.Gifts), r.Rest) {
		if b.Given.empty() {
			continue
		}
		key := fold(b.Gift.To)
		if _, ok := index[key]; !ok {
			index[key] = len(all)
			all = append(all, Legacy{Heir: tidy(b.Gift.To)})
		}
		p := &all[index[key]].Purse
		p.Coin += b.Given.Coin
		p.Items = append(p.Items, b.Given.Items...)
	}
	return all
}

// String gives the report in English, one fact to a line.
func (r Reading) String() string {
	var l lines
	l.when(r.NoWill, "%s left no will", r.Name)
	l.when(!r.NoWill, "the will of %s is read", r.Name)
	for _, b := range r.Gifts {
		l = append(l, b.String())
	}
	l.when(r.Rest.Outcome != "", "%v", r.Rest)
	l.when(!r.Unclaimed.empty(), "unclaimed: %v", r.Unclaimed)
	l.when(!blank(r.LastWords), "last words: %s", quoted(r.LastWords))
	return l.String()
}

// String gives the report of the clause in English.
func (b Bequest) String() string {
	to, what, given := tidy(b.Gift.To), b.Gift.what(), b.Given.String()
	if b.Gift.Coin == 0 && blank(b.Gift.Item) {
		what, given = "the rest", "the rest: "+given
	}
	switch b.Outcome {
	case LapsedHeirDead:
		return "the gift of " + what + " to " + to + " lapses: the heir is dead"
	case LapsedNoItem:
		return "the gift of " + what + " to " + to + " lapses: the item is missing"
	case PaidInPart:
		given += ", " + b.Short.String() + " short of " + what
	}
	if b.InTrust {
		given += " (held in trust)"
	}
	return to + " inherits " + given
}
