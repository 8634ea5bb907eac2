package houserules_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

// garbling has an add-on that runs last and spoils every number and table, so
// that a house on top of it is right only by what it restates.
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

// sameRules compares all that a house can change.
func sameRules(t *testing.T, got, want *variants.Rules) {
	t.Helper()
	all := func(r *variants.Rules) []any { return []any{r.Settings(), r.Revival(), r.Funeral()} }
	if diff := cmp.Diff(all(want), all(got), unbound, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%v (-want +got):\n%s", want, diff)
	}
}

// unbound overlooks the rules of dying that those of revival are bound to.
var unbound = cmpopts.IgnoreUnexported(resurrection.Rules{})

func TestFilesRestateRules(t *testing.T) {
	for _, name := range []string{"wounds", "exhaustion"} {
		got, err := houserules.Load("testdata/"+name+".json", garbling)
		want, parseErr := variants.Parse(name)
		if err != nil || parseErr != nil {
			t.Fatal(err, parseErr)
		}
		sameRules(t, got, want)
	}
}

func TestEveryRuleSetSurvivesRestating(t *testing.T) {
	for _, name := range (variants.Catalog{}).Names() {
		want, err := variants.Parse(strings.Join(append(name.Needs, name.Name), "+"))
		if err != nil {
			t.Fatal(err)
		}
		document, err := json.Marshal(restate(want))
		if err != nil {
			t.Fatal(err)
		}
		got, err := load(string(document), garbling)
		if err != nil {
			t.Fatal(want, err)
		}
		sameRules(t, got, want)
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
