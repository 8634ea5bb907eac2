package funeral

import "fmt"

// An Award is the account of XP earned by one character.
type Award struct {
	Name     string `json:"name"`
	XP       int    `json:"xp"`                // at the normal rate
	Extra    int    `json:"extra,omitzero"`    // more, for catching up
	Total    int    `json:"total"`             // the character's XP afterwards
	CaughtUp bool   `json:"caughtUp,omitzero"` // this award ended the catching up
}

// String gives the account in English.
func (a Award) String() string {
	s := fmt.Sprintf("%s gains %d XP", a.Name, a.XP)
	if a.Extra > 0 {
		s += fmt.Sprintf(" and %d more for catching up", a.Extra)
	}
	s += fmt.Sprintf(" (%d)", a.Total)
	if a.CaughtUp {
		s += ", and has caught up"
	}
	return s
}

// AwardXP gives xp to each of some living characters.
//
// One who is CatchingUp gains up to as much again, but only what closes the gap
// to the lowest XP among the other living members of party. Once they are level
// with it, catching up ends for good. The gap is measured after everyone has the
// normal award, so give a shared award in one call. If party has nobody else
// alive there is no extra, and catching up goes on.
//
// Two characters who are both catching up set each other's mark: leave them out
// of party to have both chase the rest. A host that spends XP on levels should
// pass lifetime totals here.
func AwardXP(xp int, to, party []*Character) ([]Award, error) {
	var f faults
	f.when(xp < 0, ErrNegative, "xp", "")
	f.when(len(to) == 0, ErrMissing, "to", "")
	earns := names{}
	f.group("to", to, func(g *faults, c *Character) {
		g.when(c.Dead, ErrDead, "", c.Name)
		g.roomForXP(c, xp)
		earns[fold(c.Name)] = true
	})
	f.group("party", party, func(g *faults, c *Character) {
		if earns[fold(c.Name)] {
			g.roomForXP(c, xp)
		}
	})
	if len(f) > 0 {
		return nil, f.err()
	}

	// The lowest XP among the others is one of the party's two lowest.
	type mark struct {
		name string
		xp   int
	}
	var lowest, second *mark
	for _, c := range active(party) {
		m := &mark{fold(c.Name), c.XP}
		if earns[m.name] {
			m.xp += xp
		}
		if lowest == nil || m.xp < lowest.xp {
			lowest, second = m, lowest
		} else if second == nil || m.xp < second.xp {
			second = m
		}
	}

	awards := make([]Award, len(to))
	for i, c := range to {
		a := Award{Name: tidy(c.Name), XP: xp}
		c.XP += xp
		goal := lowest
		if goal != nil && goal.name == fold(c.Name) {
			goal = second
		}
		if c.CatchingUp && goal != nil {
			a.Extra = min(xp, max(goal.xp-c.XP, 0))
			c.XP += a.Extra
			a.CaughtUp = c.XP >= goal.xp
			c.CatchingUp = !a.CaughtUp
		}
		a.Total = c.XP
		awards[i] = a
	}
	return awards, nil
}
