package table

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// This file has what the rules add to the verbs: choices, counters and actions.

// verbsUnder returns the table's verbs with the choices that the rules give them,
// followed by the actions that the rules add. The rules may be nil. The result shares
// memory with verbs.
func verbsUnder(verbs []Verb, rules *variants.Rules) []Verb {
	verbs = slices.Clone(verbs)
	if rules.Dying() == nil {
		return verbs
	}
	for i := range verbs {
		switch v := &verbs[i]; {
		case v.Creature == NewName:
			v.describeUnder(rules)
			v.complete()
		case v.Value != nil && v.Value.fromRules != nil:
			v.Value = new(*v.Value)
			v.Value.fromRules(v.Value, rules)
			v.complete()
		}
	}
	for _, action := range rules.Actions() {
		if v := dying.Verb(action.Name); v != dying.VerbRevive && v != resurrection.VerbRepose {
			verbs = append(verbs, actionVerb(action, verbs))
		}
	}
	return verbs
}

// describeUnder lets a verb that adds a creature give it the rules' features and counters.
func (v *Verb) describeUnder(rules *variants.Rules) {
	v.Flags, v.Options, v.unlistedOptions = slices.Clip(v.Flags), slices.Clone(v.Options), slices.Clip(v.unlistedOptions)
	for _, f := range rules.Features() {
		v.Flags = append(v.Flags, f.Name)
	}
	for i := range v.Options {
		if p := &v.Options[i]; p.fromRules != nil {
			p.fromRules(p, rules)
		}
	}
	for _, name := range ownCounters(rules, true) {
		if !slices.ContainsFunc(slices.Concat(v.Options, partOptions), func(p Param) bool { return p.Name == name }) {
			v.unlistedOptions = append(v.unlistedOptions, Param{Name: name, Kind: Number})
		}
	}
}

// actionVerb returns the command for an action that the rules add. If its name is
// taken, "do-" comes before it.
func actionVerb(action dying.Info, taken []Verb) Verb {
	name := typed.Key(action.Name)
	for slices.ContainsFunc(taken, func(v Verb) bool { return v.Name == name }) {
		name = "do-" + name
	}
	return group(groupActions, Verb{Name: name, Creature: RequiredName, Value: &advanced(each(Dice, "amount"))[0], Flags: rollFlags,
		Options: slices.Concat(rollOptions, advanced(each(Text, "what", "option"), spanOption, []Param{*optional("args", Text).read(typed.Param{Form: typed.Prose})})),
		Summary: cmp.Or(action.Description, "An action that the rules add."), Example: name + " Mira",
		do: doRulesAction, action: dying.Verb(action.Name)})[0]
}

// of sets the function that fills in the parameter's choices from the rules.
func (p *Param) of(fill func(*Param, *variants.Rules)) *Param {
	p.fromRules, p.Choices = fill, slices.Clip(p.Choices) // so that copies of p never append to one array
	return p
}

func (p *Param) addChoice(name string) {
	if !slices.Contains(p.Choices, name) {
		p.Choices = append(p.Choices, name)
	}
}

func spellChoices(p *Param, r *variants.Rules) {
	for _, s := range r.Revival().Spells {
		p.addChoice(s.Name)
	}
}

func injuryChoices(p *Param, r *variants.Rules) {
	for _, row := range r.Settings().Injuries {
		p.addChoice(row.Name)
	}
}

func featureChoices(p *Param, r *variants.Rules) {
	p.Descriptions = map[string]string{}
	for _, f := range r.Features() {
		p.addChoice(f.Name)
		if p.Descriptions[f.Name] = f.Description; f.Span != (dying.Span{}) {
			p.Descriptions[f.Name] += " It lasts " + f.Span.String() + "."
		}
	}
}

// ownCounters returns the counters that the rules declare, with or without bookkeeping.
func ownCounters(r *variants.Rules, bookkeeping bool) (names []string) {
	for _, t := range r.Tallies(dying.Creature{}) {
		if (bookkeeping || t.Label != "") && t.Name != dying.Successes && t.Name != dying.Failures && t.Name != dying.Exhaustion {
			names = append(names, t.Name)
		}
	}
	return names
}

func ownCounterChoices(p *Param, r *variants.Rules) { p.Choices = ownCounters(r, false) }

// counterChoices offers every counter for "set". Bookkeeping counters are accepted too,
// but are not listed.
func counterChoices(p *Param, r *variants.Rules) {
	p.Choices = []string{dying.HP, dying.MaxHP, dying.TempHP, dying.Drain, dying.Successes, dying.Failures, dying.Exhaustion, dying.RevivalPenalty, dying.XP}
	p.Choices = append(p.Choices, ownCounters(r, false)...)
	p.reading.Unlisted = ownCounters(r, true)
}
