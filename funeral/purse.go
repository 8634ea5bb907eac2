package funeral

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// An Item is one possession. Two potions are two items of one name.
type Item struct {
	Name  string `json:"name"`
	Magic bool   `json:"magic,omitzero"`
}

// A Purse is the coin and the items that someone owns.
type Purse struct {
	Coin  Money  `json:"coin,omitzero"`
	Items []Item `json:"items,omitzero"`
}

func (p Purse) faults() (f faults) {
	f.notNegative(int64(p.Coin), "coin", "a sum of money")
	for i, item := range p.Items {
		var g faults
		g.name(item.Name, "name", "an item's name")
		f.at("items", i, g)
	}
	return f
}

// Add puts coin and items in the purse.
func (p *Purse) Add(coin Money, items ...Item) error {
	more := Purse{coin, items}
	f := more.faults()
	f.in("purse", p.faults())
	sum := f.pool(*p, more)
	if len(f) == 0 {
		*p = sum
	}
	return f.err()
}

// pool returns what two purses hold together.
func (f *faults) pool(p, more Purse) Purse {
	f.invalid(more.Coin > 0 && p.Coin > maxMoney-more.Coin, "too-large", "coin", "a purse cannot hold that much coin")
	return Purse{p.Coin + more.Coin, slices.Concat(p.Items, more.Items)}
}

// Take removes coin and the named items from the purse, and returns them.
func (p *Purse) Take(coin Money, items ...string) (Purse, error) {
	var f faults
	f.in("purse", p.faults())
	f.notNegative(int64(coin), "coin", "a sum of money")
	f.afford(*p, coin, "purse", "the purse")
	taken, stock := Purse{Coin: coin}, newStock(p.Items)
	for _, name := range items {
		item, ok := stock.take(name)
		f.refuse(!ok, ErrNoItem, "item", name, "%s is not in the purse")
		taken.Items = append(taken.Items, item)
	}
	if len(f) > 0 {
		return Purse{}, f.err()
	}
	*p = Purse{p.Coin - coin, stock.rest()}
	return taken, nil
}

func (f *faults) afford(p Purse, cost Money, field, owner string) {
	if have := max(p.Coin, 0); cost > have {
		*f = append(*f, refusal.Fault{Reason: ErrShort, Field: field, Value: int64(have), Min: int64(cost),
			Text: fmt.Sprintf("%s has too little coin: %v of the %v needed", owner, have, cost)})
	}
}

// MagicItems counts the magic items in the purse.
func (p Purse) MagicItems() (n int) {
	for _, item := range p.Items {
		if item.Magic {
			n++
		}
	}
	return n
}

func (p Purse) empty() bool { return p.Coin == 0 && len(p.Items) == 0 }

// String lists the contents, as in "46 gp, rope", or is "nothing".
func (p Purse) String() string {
	var parts lines
	parts.when(p.empty(), "nothing")
	parts.when(p.Coin != 0, "%v", p.Coin)
	for _, item := range p.Items {
		parts = append(parts, tidy(item.Name))
	}
	return strings.Join(parts, ", ")
}

// A stock hands out items by name, first listed first, and leaves the list that
// it was made from alone.
type stock struct {
	items  []Item
	byName map[string][]int
	gone   []bool
}

func newStock(items []Item) stock {
	s := stock{items, map[string][]int{}, make([]bool, len(items))}
	for i, item := range items {
		key := loosely(item.Name)
		s.byName[key] = append(s.byName[key], i)
	}
	return s
}

func (s stock) take(name string) (Item, bool) {
	key := loosely(name)
	left := s.byName[key]
	if len(left) == 0 {
		return Item{}, false
	}
	s.byName[key], s.gone[left[0]] = left[1:], true
	return s.items[left[0]], true
}

func (s stock) rest() (items []Item) {
	for i, item := range s.items {
		if !s.gone[i] {
			items = append(items, item)
		}
	}
	return items
}

// without returns a new list that lacks member i, and is nil if that was all.
func without[T any](list []T, i int) []T { return slices.Concat(list[:i], list[i+1:]) }
