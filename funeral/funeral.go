package funeral

import "slices"

// A Plan is the funeral that the mourners mean to hold. Its zero value has the
// body recovered and buried.
type Plan struct {
	Spend Money `json:"spend"`
	// PaidBy names the mourner, or the dead character, whose purse pays. If it
	// is blank no purse changes, and the host collects the cost.
	PaidBy   string `json:"paidBy,omitzero"`
	NoBody   bool   `json:"noBody,omitzero"`
	Unburied bool   `json:"unburied,omitzero"`
}

// A Service is the report of a funeral.
type Service struct {
	Name       string   `json:"name"`
	Mourners   []string `json:"mourners"`
	Milestones bool     `json:"milestones,omitzero"`

	Spent     Money  `json:"spent"`
	PaidBy    string `json:"paidBy,omitzero"`
	Overspent Money  `json:"overspent,omitzero"` // the part of Spent that bought nothing more
	Short     Money  `json:"short,omitzero"`     // with milestones, what more the favors needed
	Favors    bool   `json:"favors,omitzero"`    // each mourner gained one

	Pool      int `json:"pool,omitzero"`      // XP bought
	Share     int `json:"share,omitzero"`     // XP for each mourner
	Remainder int `json:"remainder,omitzero"` // XP of the pool that did not split evenly
	XPLeft    int `json:"xpLeft,omitzero"`    // XP that the dead character keeps, Remainder included
}

// Hold holds the one funeral of a death, for one or more living mourners.
//
// The money buys a pool of the dead character's unspent XP, which the mourners
// share evenly. With milestones each mourner instead gains a [Favor], if the
// funeral cost at least [Rules.Price].
func (r Rules) Hold(c *Character, plan Plan, mourners ...*Character) (Service, error) {
	var f faults
	f.in("rules", r.faults())
	dead := f.deceased(c)
	f.refuse(dead.Rites.FuneralHeld, ErrFuneralHeld, "", dead.Name, "%s has already had a funeral for this death")
	f.refuse(plan.NoBody, ErrNoBody, "", dead.Name, "the body of %s has not been recovered")
	f.refuse(plan.Unburied, ErrUnburied, "", dead.Name, "%s has not been buried")
	f.notNegative(int64(plan.Spend), "spend", "the cost of a funeral")
	f.refuse(len(mourners) == 0, ErrNoMourners, "", dead.Name, "%s has no mourners")

	s := Service{Name: tidy(dead.Name), Milestones: r.Milestones, Spent: plan.Spend, XPLeft: dead.XP}
	if r.Milestones {
		price := f.price(r, dead)
		s.Favors = s.Spent >= price
		s.Overspent, s.Short = max(s.Spent-price, 0), max(price-s.Spent, 0)
	} else if len(mourners) > 0 {
		s.buyXP(r, len(mourners))
	}
	f.group("mourners", mourners, func(g *faults, m *Character) {
		self := sameName(m.Name, dead.Name)
		g.refuse(self, ErrSelf, "", m.Name, "%s cannot be their own mourner")
		if !self {
			g.living(m, "")
		}
		g.roomForXP(m, s.Share, 0)
	})
	payer := f.payer(plan, append([]*Character{c}, mourners...))
	if len(f) > 0 {
		return Service{}, f.err()
	}

	if payer != nil {
		payer.Purse.Coin -= s.Spent
		s.PaidBy = tidy(payer.Name)
	}
	c.XP, c.Rites.FuneralHeld = s.XPLeft, true
	for _, m := range mourners {
		s.Mourners = append(s.Mourners, tidy(m.Name))
		m.XP += s.Share
		if s.Favors {
			m.Favors = append(slices.Clip(m.Favors), Favor{From: s.Name})
		}
	}
	return s, nil
}

func (s *Service) buyXP(r Rules, mourners int) {
	s.Pool = s.XPLeft
	if bought, fits := scale(int64(s.Spent), r.xpPerGP(), int64(GP), false); fits {
		s.Pool = int(min(bought, int64(s.Pool)))
	}
	needed, _ := scale(int64(s.Pool), int64(GP), r.xpPerGP(), true) // at most Spent
	s.Overspent = s.Spent - Money(needed)
	s.Share, s.Remainder = s.Pool/mourners, s.Pool%mourners
	s.XPLeft -= s.Share * mourners
}

// payer finds whose purse pays, if anyone's does.
func (f *faults) payer(plan Plan, present []*Character) *Character {
	if blank(plan.PaidBy) {
		return nil
	}
	payer := finder(present)(plan.PaidBy)
	if payer == nil {
		f.invalid(true, "unknown", "paidBy", shown(plan.PaidBy)+" cannot pay for the funeral: only a mourner or the dead character can")
		return nil
	}
	f.afford(payer.Purse, plan.Spend, "paidBy", shown(payer.Name))
	return payer
}

// String gives the report in English, one fact to a line.
func (s Service) String() string {
	var l lines
	l.add("the funeral of %s costs %v", s.Name, s.Spent)
	l.when(s.PaidBy != "", "%s pays for it", s.PaidBy)
	l.when(!s.Milestones, "it buys %d XP", s.Pool)
	for _, m := range s.Mourners {
		l.when(!s.Milestones, "%s gains %d XP", m, s.Share)
		l.when(s.Favors, "%s gains a favor from %s", m, s.Name)
	}
	l.when(s.Short > 0, "it is %v short of earning favors", s.Short)
	l.when(s.Overspent > 0, "%v was more than needed", s.Overspent)
	l.when(s.Remainder > 0, "%d XP is left over from the split", s.Remainder)
	l.when(!s.Milestones, "%s keeps %d XP", s.Name, s.XPLeft)
	return l.String()
}
