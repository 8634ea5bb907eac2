package dying

import (
	"cmp"
	"maps"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Rules are an edition, a way of dying and amendments. They are immutable, and
// safe to share between goroutines.
type Rules struct {
	edition Edition
	given   []Amendment // by the host, in the order in which they run
	first   int         // how many of those were given to New

	settings    Settings
	ways        []*way       // the rules' own, then those that features bring
	amendments  []*amendment // in the order in which they run
	featureless inPlay
	verbs       []*verb
	limitsMove  bool
	lasting     map[string][]effect.Effect // the effects of each lasting injury, by its name
}

// A way is a way of dying with the settings that go with it.
type way struct {
	Ruleset
	name    string
	feature string // the feature that brings this way, if any
	numbers Numbers

	tallies []*tally
	limited []*tally // those with a limit
	tracks  []*tally // those with levels
	ending  []*tally // those that a status ends
	// usual has, for each status, the highest valid value of these fields of a Creature,
	// as long as no Limit hook moves a limit.
	usual [Dead + 1]struct{ successes, failures, wounds, exhaustion int }
}

// An amendment is an Amendment in built rules. It applies only to the way of dying
// in under, or to every way if under is nil.
type amendment struct {
	Amendment
	under    *way
	editions bool // it is one of the edition's features
	hooked   bool // it has a hook other than Configure and Actions
}

// An Info describes a feature or an action, for a menu or for help.
type Info struct {
	Name        string `json:"name"`
	Description string `json:"description,omitzero"`
	Span        Span   `json:"span,omitzero"` // how long a feature usually lasts
}

// New builds rules. Package variants does it from names.
func New(edition Edition, way Ruleset, amendments ...Amendment) (*Rules, error) {
	if edition != SRD2014 && edition != SRD2024 {
		return nil, Refuse(refusal.Unknown("edition", string(edition), []string{string(SRD2014), string(SRD2024)}))
	}
	if way == nil {
		return nil, Refuse(refusal.Invalid("way", "missing", "the rules need a way of dying"))
	}
	return build(edition, way, inNameOrder(amendments), len(amendments))
}

// Amend returns new rules with further amendments, which run after those
// already there and so have the last word on the settings.
func (r *Rules) Amend(amendments ...Amendment) (*Rules, error) {
	if !r.built() {
		return nil, unready(new(Creature))
	}
	return build(r.edition, r.ways[0].Ruleset, slices.Concat(r.given, inNameOrder(amendments)), r.first)
}

func inNameOrder(amendments []Amendment) []Amendment {
	sorted := slices.Clone(amendments)
	slices.SortStableFunc(sorted, func(a, b Amendment) int { return cmp.Compare(a.Name, b.Name) })
	for i := range sorted {
		sorted[i].Actions = maps.Clone(sorted[i].Actions)
	}
	return sorted
}

// built reports whether the rules came from [New].
func (r *Rules) built() bool { return r != nil && r.ways != nil }

// Settings returns a copy of the settings in force.
func (r *Rules) Settings() Settings { return r.settings.clone() }

// Features lists the features that a creature can have.
func (r *Rules) Features() []Info {
	var all []Info
	for _, a := range r.amendments {
		if a.Feature {
			all = append(all, Info{a.Name, a.Description, a.Span})
		}
	}
	return all
}

// Actions lists the verbs that the rules add to the engine's, each with the
// description of the amendment that brings it.
func (r *Rules) Actions() []Info {
	var all []Info
	for _, v := range r.verbs {
		if v.owner != nil {
			all = append(all, Info{Name: string(v.name), Description: v.owner.Description})
		}
	}
	return all
}

// feature returns the feature of that name, or nil.
func (r *Rules) feature(name string) *amendment {
	for _, a := range r.amendments {
		if a.Feature && a.Name == name {
			return a
		}
	}
	return nil
}

func (r *Rules) checkFeature(f *refusal.Faults, name string) {
	if r.feature(name) == nil {
		var known []string
		for _, feature := range r.Features() {
			known = append(known, feature.Name)
		}
		f.Add(refusal.Unknown("features", name, known))
	}
}
