package funeral

import (
	"fmt"
	"slices"
	"strings"
)

// A Legacy is everything that a will left to one heir, as it is held in trust.
type Legacy struct {
	Heir  string `json:"heir"`
	Purse Purse  `json:"purse"`
}

func (l Legacy) faults() (f faults) {
	f.name(l.Heir, "heir", "the name of a trust's heir")
	f.in("purse", l.Purse.faults())
	return f
}

// String gives the legacy in English.
func (l Legacy) String() string { return fmt.Sprintf("%s inherits %v", tidy(l.Heir), l.Purse) }

// A Payout is the report of a legacy that has left its trust.
type Payout struct {
	From string `json:"from"` // whose will left it
	Legacy
	To string `json:"to,omitzero"` // who received it; blank if it left the game
}

// String gives the report in English.
func (p Payout) String() string {
	switch {
	case p.To == "":
		return fmt.Sprintf("%v, left by %s to %s, is paid out of the game", p.Purse, p.From, p.Heir)
	case loosely(p.To) == loosely(p.Heir):
		return Legacy{p.To, p.Purse}.String()
	}
	return fmt.Sprintf("%v, left by %s to %s", Legacy{p.To, p.Purse}, p.From, p.Heir)
}

// Claim hands a living heir what this character's will left in trust under the
// heir's own name. It is theirs even if the one who left it has since been revived.
func (c *Character) Claim(heir *Character) (Legacy, error) {
	var f faults
	name := ""
	if heir != nil {
		name = heir.Name
		f.notOwnHeir(c != nil && sameName(name, c.Name), "heir", name)
	}
	paid, err := c.payTo(f, name, heir, "heir")
	return Legacy{paid.To, paid.Purse}, err
}

// PayTrust hands what is in trust for heir, as the will named them, to any living
// character. That is the game master's call: "my brother" may be Gundren.
func (c *Character) PayTrust(heir string, to *Character) (Payout, error) {
	return c.payTo(nil, heir, to, "to")
}

// payTo pays a trust to a character, unless f already has a fault or payTo finds one.
// Faults of the receiver are reported under field.
func (c *Character) payTo(f faults, heir string, to *Character, field string) (Payout, error) {
	giver := f.subject(c)
	f.in(field, to.faults())
	if to == nil {
		return Payout{}, f.err()
	}
	f.living(to, field)
	paid, trust := f.payout(giver, heir)
	purse := f.pool(to.Purse, paid.Purse)
	if len(f) > 0 {
		return Payout{}, f.err()
	}
	c.Trust, to.Purse, paid.To = trust, purse, tidy(to.Name)
	return paid, nil
}

// ReleaseTrust pays what is in trust for heir out of the game: to a temple, say,
// whose purse nobody keeps.
func (c *Character) ReleaseTrust(heir string) (Payout, error) {
	var f faults
	paid, trust := f.payout(f.subject(c), heir)
	if len(f) > 0 {
		return Payout{}, f.err()
	}
	c.Trust = trust
	return paid, nil
}

// payout calls withdraw, and adds a fault if nothing is in trust for the heir.
func (f *faults) payout(giver Character, heir string) (Payout, []Legacy) {
	legacy, rest, ok := withdraw(giver.Trust, heir)
	f.refuse(!ok, ErrNoLegacy, "heir", heir, "nothing is held in trust for %s")
	if !ok && len(rest) > 0 {
		(*f)[len(*f)-1].Text += ", only for " + shown(strings.Join(heirsOf(rest), ", "))
	}
	return Payout{From: tidy(giver.Name), Legacy: legacy}, rest
}

// withdraw returns what a trust holds for an heir, and the trust without it.
func withdraw(trust []Legacy, heir string) (Legacy, []Legacy, bool) {
	i, ok := trustDirectory(trust).find(heir)
	if !ok {
		return Legacy{}, trust, false
	}
	held := trust[i]
	return Legacy{tidy(held.Heir), Purse{held.Purse.Coin, slices.Concat(held.Purse.Items)}}, without(trust, i), true
}

func trustDirectory(trust []Legacy) directory {
	return newDirectory(trust, func(l Legacy) string { return l.Heir })
}

func heirsOf(trust []Legacy) (heirs []string) {
	for _, legacy := range trust {
		heirs = append(heirs, tidy(legacy.Heir))
	}
	return heirs
}
