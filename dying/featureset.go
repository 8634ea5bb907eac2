package dying

import (
	"encoding/json"
	"fmt"
)

// Features are the names of the features that a creature has, up to 64 of those
// that [Rules.Features] lists. They are immutable and comparable, and an array
// in JSON.
type Features struct{ list list[struct{}] }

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
	_, ok := f.list.get(name)
	return ok
}

// With returns the set with a feature added.
func (f Features) With(name string) Features {
	return Features{f.list.without(name).insert(name, struct{}{})}
}

// Without returns the set with a feature removed.
func (f Features) Without(name string) Features { return Features{f.list.without(name)} }

// Names returns the features in name order.
func (f Features) Names() []string {
	names := []string{}
	for name := range f.list.all() {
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
	if err := json.Unmarshal(b, &names); err != nil {
		return err
	}
	if err := roomFor("features", len(names)); err != nil {
		return err
	}
	*f = Having(names...)
	return nil
}

// SetFeature gives the creature a feature, or takes it away.
func (g *Game) SetFeature(c *Creature, name string, has bool) ([]Event, error) {
	return g.run(c, CauseHost, nil, func(x *Call) { x.SetFeature(name, has) })
}

// SetFeature gives the creature a feature, or takes it away.
func (x *Call) SetFeature(name string, has bool) {
	x.faults.oneOf("features", name, x.rules.features)
	x.proceed()
	switch c := &x.c; {
	case has == c.Features.Has(name):
	case has:
		c.Features = c.Features.With(name)
		x.hooks = x.rules.hooks(c)
		x.event(EventFeatureGained).Name = name
	default:
		c.Features = c.Features.Without(name)
		x.event(EventFeatureLost).Name = name
	}
}
