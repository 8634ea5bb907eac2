package funeral

import (
	"fmt"
	"math"
)

// An Award is the report of XP earned by one character.
type Award struct {
	Name     string `json:"name"`
	XP       int    `json:"xp"`                // at the normal rate
	Extra    int    `json:"extra,omitzero"`    // more, for catching up
	Total    int    `json:"total"`             // the character's XP afterwards
	CaughtUp bool   `json:"caughtUp,omitzero"` // catching up has ended, so there is no Extra
}

// String gives the report in English.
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

// AwardXP gives xp to each of some living characters, and as much again to those
// who are still catching up with party, as [CatchUp] decides.
func AwardXP(xp int, to, party []*Character) ([]Award, error) {
	var f faults
	f.notNegative(int64(xp), "xp", "an award of XP")
	f.invalid(len(to) == 0, "missing", "to", "there is nobody to give the XP to")
	goal := levelToReach(party)
	extra := func(c *Character) int {
		if c.CatchingUp && !c.reaches(goal) {
			return xp
		}
		return 0
	}
	f.group("to", to, func(g *faults, c *Character) {
		g.living(c, "")
		g.roomForXP(c, xp, extra(c))
	})
	f.group("party", party, nil)
	if len(f) > 0 {
		return nil, f.err()
	}

	awards := make([]Award, len(to))
	for i, c := range to {
		a := Award{Name: tidy(c.Name), XP: xp, Extra: extra(c), CaughtUp: c.catchUp(goal)}
		c.XP += a.XP + a.Extra
		a.Total = c.XP
		awards[i] = a
	}
	return awards, nil
}

// CatchUp ends, for good, the catching up of each living member of party whose
// level has reached the lowest among the living who are not catching up. It
// returns their names. Call it when a level changes, or someone joins, leaves or
// dies; [AwardXP] checks too.
//
// A level that is not known sets no goal. With no goal, catching up goes on.
func CatchUp(party ...*Character) (caughtUp []string) {
	goal := levelToReach(party)
	for _, c := range active(party) {
		if c.catchUp(goal) {
			caughtUp = append(caughtUp, tidy(c.Name))
		}
	}
	return caughtUp
}

// levelToReach returns the level at which catching up ends, or 0 if nobody sets one.
func levelToReach(party []*Character) (goal int) {
	for _, c := range active(party) {
		if !c.CatchingUp && c.Level > 0 && (goal == 0 || c.Level < goal) {
			goal = c.Level
		}
	}
	return goal
}

func (c *Character) reaches(goal int) bool { return goal > 0 && c.Level >= goal }

// catchUp ends the character's catching up if it is due to end, and reports whether it did.
func (c *Character) catchUp(goal int) bool {
	ends := c.CatchingUp && c.reaches(goal)
	if ends {
		c.CatchingUp = false
	}
	return ends
}

func (f *faults) roomForXP(c *Character, xp, extra int) {
	if xp > 0 && max(c.XP, 0)-math.MaxInt+xp > -extra {
		f.invalid(true, "too-large", "xp", shown(c.Name)+" cannot hold that much XP")
	}
}
