package funeral

import "cmp"

// Rules is the choice of variant and its rates. The zero value is the printed
// rules.
type Rules struct {
	// Milestones makes a funeral earn favors in place of XP, and rules out the
	// Accelerated start.
	Milestones bool `json:"milestones,omitzero"`
	// XPPerGP is the XP that a gold piece buys at a funeral; 0 means 10.
	XPPerGP int `json:"xpPerGP,omitzero"`
	// FavorCostPerLevel is what a funeral must cost, for each level of the dead
	// character, to earn favors; 0 means 50 gp.
	FavorCostPerLevel Money `json:"favorCostPerLevel,omitzero"`
}

// Validate names every fault of the rules.
func (r Rules) Validate() error { return r.faults().err() }

func (r Rules) faults() (f faults) {
	f.notNegative(int64(r.XPPerGP), "xpPerGP", "the XP that a gold piece buys")
	f.notNegative(int64(r.FavorCostPerLevel), "favorCostPerLevel", "the cost of favors")
	return f
}

func (r Rules) xpPerGP() int64 { return int64(cmp.Or(r.XPPerGP, 10)) }

func (r Rules) favorCostPerLevel() int64 { return int64(cmp.Or(r.FavorCostPerLevel, 50*GP)) }

// Price returns the least that a funeral must cost to buy all of a character's
// XP or, with milestones, to earn their favors.
func (r Rules) Price(c Character) (Money, error) {
	var f faults
	f.in("rules", r.faults())
	f.subject(&c)
	price := f.price(r, c)
	if len(f) > 0 {
		return 0, f.err()
	}
	return price, nil
}

func (f *faults) price(r Rules, c Character) Money {
	price, fits := scale(int64(c.XP), int64(GP), r.xpPerGP(), true)
	if r.Milestones {
		f.knownLevel(c)
		price, fits = scale(int64(c.Level), r.favorCostPerLevel(), 1, false)
	}
	f.invalid(!fits, "too-large", "price", "the funeral's price is too large to count")
	return Money(price)
}
