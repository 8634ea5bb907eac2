package dying

import (
	"encoding/json"
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Modifiers are up to 64 standing modifiers to a creature's saves, such as
// Bless. They are immutable and comparable, and an array in JSON.
type Modifiers struct{ link link[Modifier] }

// With returns the set with modifiers added.
func (s Modifiers) With(mods ...Modifier) Modifiers {
	l := s.link.list()
	for _, m := range mods {
		l = l.insert(m.Source, m)
	}
	return Modifiers{l.link()}
}

// List returns the modifiers in order of their sources.
func (s Modifiers) List() []Modifier {
	mods := []Modifier{}
	for _, m := range s.link.list().all() {
		mods = append(mods, m)
	}
	return mods
}

func (s Modifiers) from(source string) bool {
	_, ok := s.link.list().get(source)
	return ok
}

// Equal is ==, for packages that compare by reflection.
func (s Modifiers) Equal(t Modifiers) bool { return s == t }

// String lists the modifiers.
func (s Modifiers) String() string { return refusal.Clean(fmt.Sprint(s.List())) }

// MarshalJSON writes an array.
func (s Modifiers) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads an array.
func (s *Modifiers) UnmarshalJSON(b []byte) error {
	var mods []Modifier
	if err := decodeList(b, &mods, "modifiers", maxEntries); err != nil {
		return err
	}
	*s = Modifiers{}.With(mods...)
	return nil
}

func checkModify(x *Call, a *Action) {
	if !x.c.Modifiers.from(a.Name) {
		x.faults.Name("source", a.Name)
	}
	if a.Span != (Span{}) && len(a.Modifiers) == 0 {
		x.faults.Add(refusal.Invalid("span", "not-applicable", "there are no modifiers to give a span to"))
	} else if a.Span != (Span{}) && x.rules.declares(a.Name) {
		x.faults.Add(refusal.Invalid("source", "taken", fmt.Sprintf("%q is a feature or a tally, so modifiers with a span need another source", a.Name)))
	}
}

func doModify(x *Call, a *Action) {
	x.given = nil // the action's modifiers become standing ones, so they are not applied as its own too
	for _, m := range x.c.Modifiers.List() {
		if m.Source != a.Name && sameName(m.Source, a.Name) {
			x.setModifiers(m.Source, nil)
		}
	}
	x.setModifiers(a.Name, a.Modifiers)
	if !x.rules.declares(a.Name) {
		x.setTimer(a.Name, a.Span, false)
	}
	x.validate()
}

// setModifiers replaces the standing modifiers from a source.
func (x *Call) setModifiers(source string, mods []Modifier) {
	c := &x.c
	next := Modifiers{c.Modifiers.link.list().without(source).link()}
	for _, m := range mods {
		m.Source = source
		next = next.With(m)
	}
	if next == c.Modifiers {
		return
	}
	c.Modifiers = next
	e := x.event(EventModifiersSet)
	e.Name, e.Value = source, len(mods)
	if len(mods) == 0 && !x.rules.declares(source) {
		x.setTimer(source, Span{}, true)
	}
}
