package funeral

import (
	"fmt"
	"slices"
)

// A Legacy is all that a will left to one heir.
type Legacy struct {
	Heir  string `json:"heir"`
	Purse Purse  `json:"purse"`
}

// Validate names every fault of the legacy.
func (l Legacy) Validate() error { return l.faults().err() }

func (l Legacy) faults() (f faults) {
	f.name("heir", l.Heir)
	f.in("purse", l.Purse.faults())
	return f
}

// String gives the legacy in English.
func (l Legacy) String() string { return fmt.Sprintf("%s inherits %v", tidy(l.Heir), l.Purse) }

// Claim hands a living heir what this character's will left in trust for them.
// It is theirs even if the one who left it has since been revived.
func (c *Character) Claim(heir *Character) (Legacy, error) {
	var f faults
	giver := f.subject(c)
	f.in("heir", heir.faults())
	if heir == nil {
		return Legacy{}, f.err()
	}
	f.when(heir.Dead, ErrDead, "heir", heir.Name)
	f.when(sameName(heir.Name, giver.Name), ErrSelf, "heir", heir.Name)
	legacy, trust, ok := withdraw(giver.Trust, heir.Name)
	f.when(!ok, ErrNoLegacy, "heir", heir.Name)
	purse := f.pool(heir.Purse, legacy, heir.Name)
	if len(f) > 0 {
		return Legacy{}, f.err()
	}
	c.Trust, heir.Purse = trust, purse
	return Legacy{tidy(heir.Name), legacy}, nil
}

// withdraw returns what a trust holds for an heir, and the trust without it.
func withdraw(trust []Legacy, heir string) (Purse, []Legacy, bool) {
	i := slices.IndexFunc(trust, func(l Legacy) bool { return sameName(l.Heir, heir) })
	if i < 0 {
		return Purse{}, trust, false
	}
	return Purse{trust[i].Purse.Coin, slices.Concat(trust[i].Purse.Items)}, without(trust, i), true
}
