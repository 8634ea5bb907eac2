package resurrection

import (
	"fmt"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Why a spell fails, besides [dying.ErrNotDead], [dying.ErrForbidden] and
// [dying.ErrInvalid]. Test for one with errors.Is. The comments say how the
// [dying.Fault] is filled in.
const (
	// ErrTooLate has in Value the seconds dead that count, and in Max the limit.
	ErrTooLate dying.Reason = "too-late"
	// ErrBody has the Key "no-remains", "only-a-piece", "no-head" or "not-humanoid".
	ErrBody      dying.Reason = "body"
	ErrUnwilling dying.Reason = "unwilling"
	ErrOldAge    dying.Reason = "old-age"
	ErrUndead    dying.Reason = "undead"
	// ErrDrained means that the hit point maximum is still 0: lift it first, with
	// [dying.Game.Set].
	ErrDrained dying.Reason = "drained"
	// ErrComponent has the Key "needs-money", with copper pieces, or
	// "needs-component", with a count of the component Name. Min is what the spell
	// takes, and Value is how much of that was offered.
	ErrComponent dying.Reason = "component"
)

// faults gathers every reason for a refusal.
type faults []dying.Fault

func (f faults) err() error { return dying.Refuse(f...) }

func (f *faults) add(fault dying.Fault) { *f = append(*f, fault) }

func (f *faults) when(applies bool, reason dying.Reason, key, text string) {
	if applies {
		f.add(dying.Fault{Reason: reason, Key: key, Text: text})
	}
}

func (f *faults) join(err error) { (*refusal.Faults)(f).Join(err) }

func (f *faults) needRemains(c *dying.Creature, least dying.Remains) {
	switch left := c.Death.Remains; {
	case left <= least:
	case left == dying.Piece:
		f.add(dying.Fault{Reason: ErrBody, Key: "only-a-piece", Text: "only a piece of the body is left"})
	default:
		f.add(dying.Fault{Reason: ErrBody, Key: "no-remains", Text: "nothing is left of the body"})
	}
}

func (f *faults) unknownSpell(name string, known []Spell) {
	names := make([]string, len(known))
	for i := range known {
		names[i] = known[i].Name
	}
	problem := fmt.Sprintf("is %.60q, which is not one of %s", name, strings.Join(names, ", "))
	if len(known) == 0 {
		problem = fmt.Sprintf("is %.60q, but these rules have no spells", name)
	}
	f.invalid(place{}, "spell", "unknown", problem).Name = name
}

// A place is a row of one of the tables, or with no table the top level.
type place struct {
	table string
	row   int
}

func (at place) of(field string) string {
	if at.table == "" {
		return field
	}
	return fmt.Sprintf("%s[%d].%s", at.table, at.row, field)
}

// invalid adds a fault in a field. It returns a pointer for filling in more, which is
// valid until the next fault is added.
func (f *faults) invalid(at place, field, key, problem string) *dying.Fault {
	f.add(refusal.Invalid(at.of(field), key, at.of(field)+" "+problem))
	return &(*f)[len(*f)-1]
}

func (f *faults) within(at place, field string, n, lo, hi int64) {
	if n < lo || n > hi {
		f.add(refusal.OutOfRange(at.of(field), n, lo, hi))
	}
}

func (f *faults) key(at place, field, name string) {
	switch {
	case name == "":
		f.invalid(at, field, "missing", "is missing")
	case !isKey(name):
		f.invalid(at, field, "bad-name", fmt.Sprintf(
			"is %.60q, and must be words in lower case, joined by hyphens, of at most %d characters", name, longestName)).Name = name
	}
}
