package dying

import (
	"encoding/json"
	"fmt"
)

// Features are the names of the features that a creature has, up to 64 of those
// that [Rules.Features] lists. They are immutable and comparable, and an array
// in JSON.
type Features struct{ link link[struct{}] }

// Having returns the set of the named features.
func Having(names ...string) Features {
	var f Features
	for _, name := range names {
		f = f.With(name)
	}
	return f
}

// Has reports whether the named feature is in the set.
func (f Features) Has(name string) bool {
	_, ok := f.link.list().get(name)
	return ok
}

// With returns the set with a feature added.
func (f Features) With(name string) Features {
	return Features{f.link.list().with(name, struct{}{}).link()}
}

// Without returns the set with a feature removed.
func (f Features) Without(name string) Features { return Features{f.link.list().without(name).link()} }

// Names returns the features in name order.
func (f Features) Names() []string {
	names := []string{}
	for name := range f.link.list().all() {
		names = append(names, name)
	}
	return names
}

// Equal is ==, for packages that compare by reflection.
func (f Features) Equal(g Features) bool { return f == g }

// String lists the features.
func (f Features) String() string { return fmt.Sprint(f.Names()) }

// MarshalJSON writes an array of names.
func (f Features) MarshalJSON() ([]byte, error) { return json.Marshal(f.Names()) }

// UnmarshalJSON reads an array of names.
func (f *Features) UnmarshalJSON(b []byte) error {
	var names []string
	if err := decodeList(b, &names, "features", maxEntries); err != nil {
		return err
	}
	*f = Having(names...)
	return nil
}

func checkFeature(x *Call, a *Action) { x.rules.checkFeature(&x.faults, a.Name) }

func doGain(x *Call, a *Action) {
	x.SetFeature(a.Name, true)
	x.setTimer(a.Name, a.Span, false)
}

// SetFeature gives the creature a feature, or takes it away with any timer.
func (x *Call) SetFeature(name string, has bool) {
	x.rules.checkFeature(&x.faults, name)
	x.proceed()
	x.setFeature(name, has)
}

func (x *Call) setFeature(name string, has bool) {
	switch c := &x.c; {
	case has == c.Features.Has(name):
		return
	case has:
		c.Features = c.Features.With(name)
		x.faults.Within("features", c.Features.link.list().len(), 0, maxEntries)
		x.proceed()
		x.event(EventFeatureGained).Name = name
	default:
		c.Features = c.Features.Without(name)
		x.event(EventFeatureLost).Name = name
		x.setTimer(name, Span{}, true)
	}
	x.amended = true
	way := x.way
	x.use(new(x.rules.inPlay(x.c.Features, new([]*amendment)))) // new room, since the old list may be in use
	if x.way != way {
		x.fitSaves()
	}
}
