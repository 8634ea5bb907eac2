package funeral

import "fmt"

// A Favor is help that a dead character owes a mourner, earned at a funeral in a game
// with milestones. It lasts until it is spent, even if its giver is revived.
type Favor struct {
	From string `json:"from"`
}

func (v Favor) faults() (f faults) {
	f.name(v.From, "from", "the name of a favor's giver")
	return f
}

// A SpentFavor is the report of a favor called in.
type SpentFavor struct {
	Name string `json:"name"`
	From string `json:"from"`
	Left int    `json:"left"` // favors still held, from anyone
}

// String gives the report in English.
func (s SpentFavor) String() string {
	return fmt.Sprintf("%s spends a favor from %s (%d left)", s.Name, s.From, s.Left)
}

// SpendFavor has a living character spend a favor from the one named or, if from
// is blank, the oldest that they hold.
func (c *Character) SpendFavor(from string) (SpentFavor, error) {
	var f faults
	holder := f.subject(c)
	f.living(c, "")
	i, held := 0, len(holder.Favors) > 0
	f.refuse(!held, ErrNoFavor, "", holder.Name, "%s holds no favor")
	if held && !blank(from) {
		i, held = newDirectory(holder.Favors, func(v Favor) string { return v.From }).find(from)
		f.refuse(!held, ErrNoFavor, "", from, "no favor from %s is held")
	}
	if len(f) > 0 {
		return SpentFavor{}, f.err()
	}
	c.Favors = without(holder.Favors, i)
	return SpentFavor{tidy(c.Name), tidy(holder.Favors[i].From), len(c.Favors)}, nil
}
