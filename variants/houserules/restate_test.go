package houserules_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
)

// garbling has an add-on that runs last and spoils every number and table, so
// that a house on top of it passes a case only by what it restates.
var garbling = variants.Catalog{Amendments: []dying.Amendment{{Name: "zz-garbled", Configure: func(s *dying.Settings) {
	s.SaveDC, s.SaveAbility, s.OneUpTo, s.TwentyFrom = 17, dying.Charisma, 6, 14
	if !s.NoStabilizing { // or restating it would be a change that does nothing
		s.AidDC = 3
	}
	if s.Failures > 0 {
		s.Failures, s.FailuresClear = 1, dying.Never
	}
	s.Successes, s.HitCost, s.CriticalCost = 7, 5, 0
	s.InstantDeath, s.InstantDeathAtZero = 1, !s.InstantDeathAtZero
	s.Exhaustion = effect.Track{{}}
	if t := wounds(s); t != nil {
		t.Levels, t.Limit = effect.Track{{}}, 2
	}
	s.Injuries = injury.Table{{From: 1, To: 1, Name: "nothing"}}
}}}}

func wounds(s *dying.Settings) *dying.Tally {
	if i := slices.IndexFunc(s.Tallies, func(t dying.Tally) bool { return t.Name == dying.Wounds }); i >= 0 {
		return &s.Tallies[i]
	}
	return nil
}

func builtInCases(t *testing.T) []varianttest.Case {
	cases, err := varianttest.Load(os.DirFS("../testdata"))
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func TestFilesThatRestateRulesPassTheirCases(t *testing.T) {
	cases := builtInCases(t)
	for _, name := range []string{"wounds", "exhaustion"} {
		rules, err := houserules.Load("testdata/"+name+".json", garbling)
		if err != nil {
			t.Fatal(err)
		}
		used := 0
		runner := varianttest.Runner{Rules: func(names string) (*variants.Rules, error) {
			if names != name {
				return variants.Parse(names)
			}
			used++
			return rules, nil
		}}
		for _, c := range cases {
			if c.Rules != name {
				continue
			}
			if err := runner.Check(c); err != nil {
				t.Errorf("%s.json: %v", name, err)
			}
		}
		if used == 0 {
			t.Errorf("%s has no cases", name)
		}
	}
}

func TestEveryRuleSetSurvivesRestating(t *testing.T) {
	made := map[string]*variants.Rules{}
	runner := varianttest.Runner{Rules: func(names string) (*variants.Rules, error) {
		if rules := made[names]; rules != nil {
			return rules, nil
		}
		builtIn, err := variants.Parse(names)
		if err != nil {
			return nil, err
		}
		document, err := json.Marshal(restate(builtIn))
		if err == nil {
			made[names], err = load(string(document), garbling)
		}
		return made[names], err
	}}
	for _, c := range builtInCases(t) {
		if err := runner.Check(c); err != nil {
			t.Error(err)
		}
	}
}

func restate(r *variants.Rules) houserules.House {
	s, revival := r.Settings(), r.Revival()
	h := houserules.House{
		Name: "restated", Base: r.String() + "+zz-garbled",
		SaveDC: &s.SaveDC, AidDC: &s.AidDC, SaveAbility: &s.SaveAbility, OneUpTo: &s.OneUpTo, TwentyFrom: &s.TwentyFrom,
		Successes: &s.Successes, Failures: &s.Failures, FailuresClear: s.FailuresClear,
		HitCost: &s.HitCost, CriticalCost: &s.CriticalCost, InstantDeath: &s.InstantDeath, InstantDeathAtZero: &s.InstantDeathAtZero,
		Exhaustion: s.Exhaustion, Injuries: s.Injuries, Ancestries: revival.Ancestries,
		ReposeLasts: new(houserules.Duration(revival.ReposeLasts)), KnowledgeLasts: new(houserules.Duration(revival.KnowledgeLasts)),
	}
	if t := wounds(&s); t != nil {
		h.Wounds = t.Levels
	}
	for _, spell := range revival.Spells {
		h.Spells = append(h.Spells, houserules.Spell{Name: spell.Name, Limit: new(houserules.Duration(spell.Limit)),
			Price: &spell.Price, Rare: &spell.Rare, Needs: &spell.Needs, TollAfter: new(houserules.Duration(spell.TollAfter))})
	}
	return h
}
