package dying

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// build makes rules. The amendments given[:first] are sorted by name together with
// the edition's features, and the rest run after them.
func build(edition Edition, own Ruleset, given []Amendment, first int) (*Rules, error) {
	r := &Rules{edition: edition, given: given, first: first}
	var f refusal.Faults
	r.gatherAmendments(own)
	r.checkAmendments(&f)
	if f != nil {
		return nil, f.Err()
	}

	r.settings = r.configure(&f, r.ways[0])
	for _, w := range r.ways[1:] {
		if f == nil { // after a fault, configuring another way would only repeat it
			r.settings.declare(r.configure(&f, w))
		}
	}
	for _, w := range r.ways {
		w.indexTallies(r.settings)
	}
	r.addVerbs(&f)
	if f != nil {
		return nil, f.Err()
	}
	r.featureless = r.choose(Features{}, new([]*amendment))
	r.limitsMove = slices.ContainsFunc(r.amendments, func(a *amendment) bool { return a.Limit != nil })
	r.lasting = map[string][]effect.Effect{}
	for _, row := range r.settings.Injuries {
		if row.Effects != nil {
			r.lasting[row.Name] = row.Effects
		}
	}
	return r, nil
}

func (r *Rules) gatherAmendments(own Ruleset) {
	var early, late []*amendment
	add := func(to *[]*amendment, all []Amendment, under *way) {
		for _, a := range all {
			*to = append(*to, &amendment{Amendment: a, under: under, hooked: a.Forbid != nil || a.Before != nil || a.React != nil || a.OnTurnStart != nil ||
				a.OnTurnEnd != nil || a.Adjust != nil || a.AfterRoll != nil || a.Effects != nil || a.Limit != nil || a.Rescue != nil})
		}
	}
	addWay := func(rules Ruleset, feature string) {
		w := &way{Ruleset: rules, name: rules.Name(), feature: feature}
		r.ways = append(r.ways, w)
		if bringer, ok := rules.(interface{ Amendments() []Amendment }); ok {
			add(&early, inNameOrder(bringer.Amendments()), w)
		}
	}
	byName := func(a, b *amendment) int { return cmp.Compare(a.Name, b.Name) }

	add(&early, slices.DeleteFunc(features(r.edition), func(feature Amendment) bool {
		return slices.ContainsFunc(r.given, func(a Amendment) bool { return a.Name == feature.Name })
	}), nil)
	for _, a := range early {
		a.editions = true
	}
	addWay(own, "")
	add(&early, r.given[:r.first], nil)
	add(&late, r.given[r.first:], nil)
	slices.SortStableFunc(early, byName)
	for _, a := range slices.Concat(early, late) {
		if a.Way != nil {
			addWay(a.Way, a.Name)
		}
	}
	slices.SortStableFunc(early, byName)
	r.amendments = slices.Concat(early, late)
}

func (r *Rules) checkAmendments(f *refusal.Faults) {
	for _, w := range r.ways {
		f.Name("way.Name", w.name)
	}
	seen := map[string][]*way{}
	for _, a := range r.amendments {
		f.Name("amendment.Name", a.Name)
		f.Text("amendment.Description", a.Description, 1000)
		f.Within("amendment.Stage", int(a.Stage), 0, int(AfterInstantDeath))
		a.Span.check(f, "amendment.Span")
		// Two ways may bring the same amendment, since only one is in play at a time.
		if slices.ContainsFunc(seen[a.Name], func(w *way) bool { return w == nil || a.under == nil || w == a.under }) {
			f.Add(refusal.Invalid("amendment.Name", "taken", fmt.Sprintf("two amendments are named %q", a.Name)))
		}
		seen[a.Name] = append(seen[a.Name], a.under)
		if a.Way != nil && (!a.Feature || a.under != nil) {
			f.Add(refusal.Invalid("amendment.Way", "not-applicable",
				fmt.Sprintf("%q has a way of dying, so it must be a feature, and one that no other way brings", a.Name)))
		}
	}
}

// configure works out the settings under one way of dying. The rules' own way is applied
// before the amendments, so that they can change it. A way that a feature brings is applied after them.
func (r *Rules) configure(f *refusal.Faults, w *way) Settings {
	s := r.edition.settings()
	apply := func(change func(*Settings)) {
		change(&s)
		s = s.clone() // the next hook may edit in place a table that this one shares
	}
	amend := func(under ...*way) {
		for _, a := range r.amendments {
			switch {
			case a.Configure == nil || !slices.Contains(under, a.under):
			case a.editions: // they only declare tallies, and share no table
				a.Configure(&s)
			default:
				apply(a.Configure)
			}
		}
	}
	if w.feature == "" {
		apply(w.Configure)
		stated := s.Numbers
		amend(nil, w)
		s.checkIgnored(f, stated, w.name)
	} else {
		s.declare(Settings{Tallies: r.settings.Tallies, Counters: r.settings.Counters}.clone()) // an amendment may look for the tallies of the rules' own way
		amend(nil)
		apply(w.Configure)
		amend(w)
	}
	s.check(f)
	w.numbers = s.Numbers
	return s
}

func (r *Rules) addVerbs(f *refusal.Faults) {
	const afterTurns = 2
	r.verbs = slices.Clone(verbs)
	at := afterTurns // added verbs go near the front of the search, since a way of dying may use one every turn
	for _, a := range r.amendments {
		for _, name := range slices.Sorted(maps.Keys(a.Actions)) {
			f.Name("amendment.Actions", string(name))
			i := slices.IndexFunc(r.verbs, func(v *verb) bool { return v.name == name })
			switch {
			case i >= 0 && r.verbs[i].owner != nil && r.verbs[i].owner.Name == a.Name: // two ways bring it
			case i >= 0 || slices.Contains([]Verb{StepLoseHP, StepRegainHP, StepStabilize, StepDie, StepRevive}, name):
				f.Add(refusal.Invalid("amendment.Actions", "taken", fmt.Sprintf("the verb %q is already taken", name)))
			case a.Actions[name] == nil:
				f.Add(refusal.Invalid("amendment.Actions", "missing", fmt.Sprintf("the verb %q has no function", name)))
			default:
				r.verbs = slices.Insert(r.verbs, at, &verb{name: name, cause: string(name), reads: anyField, rule: a.Actions[name], owner: a})
				at++
			}
		}
	}
}
