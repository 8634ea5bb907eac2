package resurrection

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

// A Payment is what a caster offers, or what a spell costs. Money never stands
// in for a rare component, nor the other way round.
type Payment struct {
	// Money is the worth of the standard component.
	Money funeral.Money `json:"money,omitzero"`
	// Component is the name or title of a rare [Component], in any letter case,
	// and Count is how many there are.
	Component string `json:"component,omitzero"`
	Count     int    `json:"count,omitzero"`
}

// String words the payment, such as "300 gp", "3 × pristine" or "nothing".
func (p Payment) String() string {
	switch {
	case p.Component == "" && p.Money == 0:
		return "nothing"
	case p.Component == "":
		return p.Money.String()
	}
	things := strconv.Itoa(p.Count) + " × " + spoken(p.Component)
	if p.Money != 0 {
		return p.Money.String() + " and " + things
	}
	return things
}

const longestPayment = 256 // bytes

var (
	bareNumber = regexp.MustCompile(`^[-−]?[\d.,]+$`)
	// A component's name, with a count before or after it.
	componentText = regexp.MustCompile(`^(?:(\d+) ?(?:x |× ?)?)?(\pL[\pL\pM\d'’_ -]*?)(?:(?: ?[:×] ?| x ?| )(\d+))?$`)
)

// ParsePayment reads a payment as people write it. Money is "1,000 gp" or
// anything else that [funeral.ParseMoney] reads, and a bare number is gold
// pieces. A rare component is "pristine:3", "3 pristine", "3 × Pristine
// diamonds" or, for one, "royal". Whether it is the right component is for
// [Rules.Cast] to say. The error is a [*dying.Refusal].
func ParsePayment(text string) (*Payment, error) {
	var f faults
	if len(text) > longestPayment {
		f.invalid(place{}, "payment", "too-long", fmt.Sprintf("is over %d bytes long", longestPayment))
		return nil, f.err()
	}
	s := strings.Join(strings.Fields(strings.ToLower(strings.TrimPrefix(text, "\ufeff"))), " ")
	if bareNumber.MatchString(s) {
		s += " gp"
	}
	money, err := funeral.ParseMoney(s)
	if err == nil {
		return &Payment{Money: money}, nil
	}
	m := componentText.FindStringSubmatch(s)
	if m == nil || m[1] != "" && m[3] != "" || startsWithCoin(m[2]) {
		fault := f.invalid(place{}, "payment", "unreadable", fmt.Sprintf("is neither a component, such as 3 pristine, nor a sum (%v)", err))
		fault.Name, fault.Err = text, err
		return nil, f.err()
	}
	count, _ := strconv.ParseInt(cmp.Or(m[1], m[3], "1"), 10, 64) // too many digits give the largest int64
	p := &Payment{Component: keyOf(m[2]), Count: int(count)}
	if f.offer(p.Money, p.Component, count); f != nil {
		return nil, f.err()
	}
	return p, nil
}

// startsWithCoin tells a mistyped sum from the name of a component.
func startsWithCoin(name string) bool {
	word, _, _ := strings.Cut(name, " ")
	_, err := funeral.ParseMoney("1 " + word)
	return err == nil
}

// cost is what the spell takes under these rules.
func (r *Rules) cost(s *Spell) Payment {
	if r.RareComponents && s.Rare.Count > 0 {
		return Payment{Component: s.Rare.Name, Count: s.Rare.Count}
	}
	return Payment{Money: s.Price}
}

// offer adds the faults of a payment that is malformed, whatever the spell.
func (f *faults) offer(money funeral.Money, component string, count int64) {
	f.within(place{}, "payment.money", int64(money), 0, math.MaxInt64)
	if component != "" || count != 0 {
		f.key(place{}, "payment.component", component)
		f.within(place{}, "payment.count", count, 0, dying.MaxAmount)
	}
}

func (f *faults) payment(offered *Payment, cost Payment, s *Spell) {
	if offered == nil {
		return
	}
	p, before := *offered, len(*f)
	p.Component = keyOf(p.Component)
	if f.offer(p.Money, p.Component, int64(p.Count)); len(*f) > before {
		return
	}
	if p.Money < cost.Money {
		f.add(dying.Fault{Reason: ErrComponent, Key: "needs-money", Value: int64(p.Money), Min: int64(cost.Money),
			Text: fmt.Sprintf("the spell takes a component worth %v, and the caster has %v", cost, p)})
	}
	has := 0
	if s.Rare.goesBy(p.Component) {
		has = p.Count
	}
	if has < cost.Count {
		f.add(dying.Fault{Reason: ErrComponent, Key: "needs-component", Name: cost.Component, Value: int64(has), Min: int64(cost.Count),
			Text: fmt.Sprintf("the spell takes %s, and the caster has %v", s.Rare.english(), p)})
	}
}

// goesBy reports whether key is the component's name or title, singular or plural.
func (c Component) goesBy(key string) bool {
	singular := func(s string) string { return strings.TrimSuffix(s, "s") }
	return singular(key) == singular(c.Name) || singular(key) == singular(keyOf(c.Title))
}

func (c Component) english() string {
	can := "cannot"
	if c.Buyable {
		can = "can"
	}
	return fmt.Sprintf("%d × %s (%s be bought or crafted)", c.Count, cmp.Or(c.Title, spoken(c.Name)), can)
}

func consume(x *dying.Call, cost Payment, s *Spell) {
	switch {
	case cost.Count > 0:
		e := dying.Event{Kind: EventComponentSpent, Name: cost.Component, Amount: cost.Count, Text: "the spell consumes " + s.Rare.english()}
		if s.Rare.Buyable {
			e.Value = 1
		}
		x.Emit(e)
	case cost.Money > 0:
		x.Emit(dying.Event{Kind: EventMoneySpent, Amount: int(cost.Money), Text: "the spell consumes a component worth " + cost.Money.String()})
	}
}
