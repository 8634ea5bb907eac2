package dying

import (
	"cmp"
	"fmt"
	"slices"
)

// Rules are an edition, a way of dying and amendments. They are immutable, and
// safe to share between goroutines.
type Rules struct {
	way        Ruleset
	wayName    string
	amendments []Amendment // in the order in which they run
	settings   Settings

	limits   [Dead + 1]limits
	features []string
	// Most creatures have no feature, and need not be tested for each.
	plain, featured hooks
}

// hooks lists the amendments that have each kind of hook.
type hooks struct {
	adjust, effects, react, turnStart, rescue, avert []*Amendment
}

// New builds rules. Package variants does it from names.
func New(edition Edition, way Ruleset, amendments ...Amendment) (*Rules, error) {
	settings, features, ok := edition.base()
	if !ok {
		return nil, Refuse(unknown("edition", string(edition), []string{string(SRD2014), string(SRD2024)}))
	}
	if way == nil {
		return nil, Refuse(invalid("way", "missing", "the rules need a way of dying"))
	}
	way.Configure(&settings)
	base := Rules{way: way, wayName: way.Name(), settings: settings}
	return base.Amend(append(features, amendments...)...)
}

// Amend returns new rules with further amendments, which run after those
// already there and so have the last word on the settings.
func (r *Rules) Amend(amendments ...Amendment) (*Rules, error) {
	added := slices.SortedFunc(slices.Values(amendments), func(a, b Amendment) int { return cmp.Compare(a.Name, b.Name) })
	settings := r.settings
	for _, a := range added {
		if a.Configure != nil {
			// A hook may edit a table in place that other rules share.
			settings = settings.clone()
			a.Configure(&settings)
		}
	}
	next := &Rules{way: r.way, wayName: r.wayName, amendments: slices.Concat(r.amendments, added),
		settings: settings.clone(), limits: settings.limits()}

	var f faults
	f.name("way.Name", r.wayName)
	f.settings(&next.settings)
	seen := map[string]bool{}
	for i := range next.amendments {
		a := &next.amendments[i]
		f.name("amendment.Name", a.Name)
		f.within("amendment.Stage", int(a.Stage), 0, int(AfterInstantDeath))
		if seen[a.Name] {
			f.add(invalid("amendment.Name", "taken", fmt.Sprintf("two amendments are named %q", a.Name)))
		}
		seen[a.Name] = true
		next.featured.add(a)
		if a.Feature {
			next.features = append(next.features, a.Name)
		} else {
			next.plain.add(a)
		}
	}
	if f != nil {
		return nil, f.err()
	}
	return next, nil
}

func (h *hooks) add(a *Amendment) {
	for list, has := range map[*[]*Amendment]bool{
		&h.adjust: a.Adjust != nil, &h.effects: a.Effects != nil, &h.react: a.React != nil,
		&h.turnStart: a.OnTurnStart != nil, &h.rescue: a.Rescue != nil, &h.avert: a.Avert != nil,
	} {
		if has {
			*list = append(*list, a)
		}
	}
}

// built reports whether the rules came from [New].
func (r *Rules) built() bool { return r != nil && r.way != nil }

func (r *Rules) hooks(c *Creature) *hooks {
	if c.Features.list.empty() {
		return &r.plain
	}
	return &r.featured
}

func (a *Amendment) appliesTo(c *Creature) bool { return !a.Feature || c.Features.Has(a.Name) }

// Settings returns a copy of the settings in force.
func (r *Rules) Settings() Settings { return r.settings.clone() }

// Features returns the names of the features that a creature can have.
func (r *Rules) Features() []string { return slices.Clone(r.features) }
