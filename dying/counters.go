package dying

import (
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// The names of a creature's built-in counters, as [Game.Set], [Call.Add] and
// [EventChanged] use them.
const (
	HP             = "hp"
	MaxHP          = "max-hp"
	TempHP         = "temp-hp"
	Drain          = "drain"
	Successes      = "successes"
	Failures       = "failures"
	Wounds         = "wounds"
	Exhaustion     = "exhaustion"
	RevivalPenalty = "revival-penalty"
	XP             = "xp"
)

var builtInCounters = []string{HP, MaxHP, TempHP, Drain, Successes, Failures, Wounds, Exhaustion, RevivalPenalty, XP}

func checkCounterName(f *refusal.Faults, field, name string) {
	f.Name(field, name)
	if slices.Contains(builtInCounters, name) {
		f.Add(refusal.Invalid(field, "taken", fmt.Sprintf("%q is a built-in counter", name)))
	}
}

// field returns where a built-in counter is kept, or nil for any other name.
func (c *Creature) field(counter string) *int {
	switch counter {
	case HP:
		return &c.HP
	case MaxHP:
		return &c.MaxHP
	case TempHP:
		return &c.TempHP
	case Drain:
		return &c.Drain
	case Successes:
		return &c.Successes
	case Failures:
		return &c.Failures
	case Wounds:
		return &c.Wounds
	case Exhaustion:
		return &c.Exhaustion
	case RevivalPenalty:
		return &c.RevivalPenalty
	case XP:
		return &c.XP
	}
	return nil
}

// Count returns a counter by its name, be it built in or one of c.Counters.
func (c *Creature) Count(counter string) int {
	if p := c.field(counter); p != nil {
		return *p
	}
	return c.Counters.Get(counter)
}

// Counters are the numbers that a variant or a feature keeps on a creature, up
// to 64 of those that the [Settings] declare. They are immutable and
// comparable, and an object in JSON. A counter that is absent is 0.
type Counters struct{ list list[int] }

// Get returns the named counter.
func (c Counters) Get(name string) int {
	n, _ := c.list.get(name)
	return n
}

// With returns the counters with one of them set.
func (c Counters) With(name string, value int) Counters {
	if value == 0 {
		return Counters{c.list.without(name)}
	}
	return Counters{c.list.with(name, value)}
}

// All yields the counters that are not 0, in name order.
func (c Counters) All() iter.Seq2[string, int] { return c.list.all() }

// Equal is ==, for packages that compare by reflection.
func (c Counters) Equal(d Counters) bool { return c == d }

// String lists the counters.
func (c Counters) String() string { return fmt.Sprint(maps.Collect(c.All())) }

// MarshalJSON writes an object.
func (c Counters) MarshalJSON() ([]byte, error) { return json.Marshal(maps.Collect(c.All())) }

// UnmarshalJSON reads an object.
func (c *Counters) UnmarshalJSON(b []byte) error {
	var all map[string]int
	if err := decodeList(b, &all, "counters", maxEntries); err != nil {
		return err
	}
	*c = Counters{}
	for name, n := range all {
		*c = c.With(name, n)
	}
	return nil
}
