package funeral

import (
	"fmt"
	"slices"
	"strings"
)

// A StartingLevel is a way to set a new character's level.
type StartingLevel string

// The starting levels.
const (
	SameLevel   StartingLevel = "same"
	OneBehind   StartingLevel = "one-behind"  // but at least 1
	Accelerated StartingLevel = "accelerated" // level 1, catching up: see CatchUp
)

// A StartingWealth is a way to fill a new character's purse.
type StartingWealth string

// The kinds of starting wealth.
const (
	// Inheritance is what the old character's will left in trust for the new
	// one, which may be nothing. If there is a will, it must have been read.
	Inheritance StartingWealth = "inheritance"
	// FreshStart matches the poorest active character: the one with least coin,
	// then fewest magic items, then listed first.
	FreshStart StartingWealth = "fresh-start"
)

// A Beginning describes the new character for [Rules.Begin] to make. All three fields are required.
type Beginning struct {
	Name   string         `json:"name"`
	Level  StartingLevel  `json:"level"`
	Wealth StartingWealth `json:"wealth"`
}

// A Start is the report of a new beginning.
type Start struct {
	Character Character      `json:"character"` // the new one, with no XP
	Follows   string         `json:"follows"`
	Wealth    StartingWealth `json:"wealth"`
	// For a fresh start: the poorest active character, and the number of magic
	// items that the game master has yet to choose and add to the purse.
	Matches    string `json:"matches,omitzero"`
	MagicItems int    `json:"magicItems,omitzero"`
	// For an inheritance of nothing: the heirs for whom something is still in
	// trust. If one of them is the newcomer by another name, see [Character.PayTrust].
	OpenTrusts []string `json:"openTrusts,omitzero"`
}

// Begin makes the character who follows a dead one. The living members of party
// are the active characters, and only a [FreshStart] needs any. An [Inheritance]
// is taken out of the old character's trust.
func (r Rules) Begin(old *Character, b Beginning, party ...*Character) (Start, error) {
	var f faults
	f.in("rules", r.faults())
	dead := f.deceased(old)
	f.name(b.Name, "name", "the new character's name")
	f.refuse(sameName(b.Name, dead.Name), ErrSelf, "name", b.Name, "%s cannot follow themselves: the new character needs another name")
	f.group("party", party, func(g *faults, c *Character) {
		if !c.Dead && sameName(c.Name, b.Name) {
			g.repeated("", c.Name)
		}
	})
	s := Start{Character: Character{Name: tidy(b.Name)}, Follows: tidy(dead.Name), Wealth: b.Wealth}
	next := &s.Character

	switch b.Level {
	case SameLevel, OneBehind:
		f.knownLevel(dead)
		next.Level = dead.Level
		if b.Level == OneBehind {
			next.Level = max(dead.Level-1, 1)
		}
	case Accelerated:
		f.refuse(r.Milestones, ErrMilestones, "level", b.Name, "%s cannot catch up with double XP, since milestones use no XP")
		next.Level, next.CatchingUp = 1, true
		next.catchUp(levelToReach(party))
	default:
		f.unknownChoice("level", string(b.Level), "same, one-behind or accelerated")
	}

	switch b.Wealth {
	case Inheritance:
		f.refuse(dead.Will.written(), ErrWillUnread, "", dead.Name, "the will of %s has not been read")
		legacy, rest, _ := withdraw(dead.Trust, b.Name)
		if next.Purse, dead.Trust = legacy.Purse, rest; next.Purse.empty() {
			s.OpenTrusts = heirsOf(rest)
		}
	case FreshStart:
		match := poorest(party)
		f.refuse(match == nil, ErrNoParty, "wealth", b.Name, "there is no active character whose wealth %s could match")
		if match != nil {
			next.Purse.Coin, s.Matches, s.MagicItems = match.Purse.Coin, tidy(match.Name), match.Purse.MagicItems()
		}
	default:
		f.unknownChoice("wealth", string(b.Wealth), "inheritance or fresh-start")
	}

	if len(f) > 0 {
		return Start{}, f.err()
	}
	old.Trust = dead.Trust
	return s, nil
}

func (f *faults) unknownChoice(field, given, choices string) {
	text := fmt.Sprintf("the starting %s must be %s", field, choices)
	if given != "" {
		text += fmt.Sprintf(", not %.60q", given)
	}
	f.invalid(true, "unknown", field, text)
}

func active(party []*Character) []*Character {
	return slices.DeleteFunc(slices.Clone(party), func(c *Character) bool { return c == nil || c.Dead })
}

func poorest(party []*Character) (least *Character) {
	var magic int
	for _, c := range active(party) {
		n := c.Purse.MagicItems()
		if least == nil || c.Purse.Coin < least.Purse.Coin || c.Purse.Coin == least.Purse.Coin && n < magic {
			least, magic = c, n
		}
	}
	return least
}

// String gives the report in English, one fact to a line.
func (s Start) String() string {
	var l lines
	c := s.Character
	l.add("%s follows %s, at level %d", c.Name, s.Follows, c.Level)
	l.when(c.CatchingUp, "%s gains double XP until they catch up", c.Name)
	l.when(s.Wealth == Inheritance, "%v", Legacy{c.Name, c.Purse})
	l.when(len(s.OpenTrusts) > 0, "%s still has something in trust for %s", s.Follows, strings.Join(s.OpenTrusts, ", "))
	l.when(s.Wealth == FreshStart, "%s starts with %v, as %s has", c.Name, c.Purse.Coin, s.Matches)
	l.when(s.MagicItems > 0, "magic items for the game master to choose: %d", s.MagicItems)
	return l.String()
}
