package resurrection_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

type rules = resurrection.Rules

func TestValidateRanges(t *testing.T) {
	for field, tc := range map[string]struct {
		lo, hi int64
		set    func(*rules, int64)
	}{
		"knowledgeLasts":       {0, 1e15, func(r *rules, n int64) { r.KnowledgeLasts = dying.Seconds(n) }},
		"reposeLasts":          {1, 50 * 365 * 86_400, func(r *rules, n int64) { r.ReposeLasts = dying.Seconds(n) }},
		"spells[1].level":      {0, 9, func(r *rules, n int64) { r.Spells[1].Level = int(n) }},
		"spells[1].limit":      {1, 1e15, func(r *rules, n int64) { r.Spells[1].Limit = dying.Seconds(n) }},
		"spells[1].price":      {0, 1e9, func(r *rules, n int64) { r.Spells[1].Price = funeral.Money(n) }},
		"spells[1].rare.count": {1, 1e9, func(r *rules, n int64) { r.Spells[1].Rare.Count = int(n) }},
		"spells[1].needs":      {0, 2, func(r *rules, n int64) { r.Spells[1].Needs = dying.Remains(n) }},
		"spells[1].penalty":    {0, 1e6, func(r *rules, n int64) { r.Spells[1].Penalty = int(n) }},
		"spells[1].tollAfter":  {0, 1e15, func(r *rules, n int64) { r.Spells[1].TollAfter = dying.Seconds(n) }},
		"ancestries[13].to":    {97, 1000, func(r *rules, n int64) { r.Ancestries[13].To = int(n) }},
	} {
		for _, n := range []int64{tc.lo, tc.hi} {
			s := newScene(dying.SRD2014)
			tc.set(&s.Rules, n)
			equal(t, fmt.Sprint(field, n), reasons(s.Validate()), "")
			must(s.Repose(s.g, &s.c))
			must(s.spell("raise-dead"))
		}
		for _, n := range []int64{tc.lo - 1, tc.hi + 1} {
			r := resurrection.Standard(dying.SRD2014)
			tc.set(&r, n)
			equal(t, fmt.Sprint(field, n), reasons(r.Validate()), "invalid/out-of-range@"+field)
			f := faultsOf(r.Validate())[0]
			equal(t, "range", [2]int64{f.Min, f.Max}, [2]int64{tc.lo, tc.hi})
		}
	}
}

func TestValidateTables(t *testing.T) {
	spells := func(n int) func(*rules) {
		return func(r *rules) {
			for len(r.Spells) < n {
				r.Spells = append(r.Spells, resurrection.Spell{Name: fmt.Sprint("rite-", len(r.Spells)), Limit: 1})
			}
		}
	}
	rows := func(n int) func(*rules) {
		return func(r *rules) {
			for face := len(r.Ancestries) + 1; face <= n; face++ {
				r.Ancestries = append(r.Ancestries, resurrection.Ancestry{From: face, To: face})
			}
		}
	}
	for i, tc := range []struct {
		change func(*rules)
		want   string
	}{
		{func(r *rules) { r.Spells[0].Name, r.Spells[2].Name = "", "Reincarnate" }, "invalid/missing@spells[0].name invalid/bad-name@spells[2].name"},
		{func(r *rules) { r.Spells[4].Name, r.Spells[5].Name = "revivify", "revivify" }, "invalid/duplicate@spells[4].name invalid/duplicate@spells[5].name"},
		{func(r *rules) { r.Spells[0].Rare.Name = "" }, "invalid/missing@spells[0].rare.name"},
		{func(r *rules) { r.Spells[0].Rare.Title = "a\nb" }, "invalid/bad-text@spells[0].rare.title"},
		{func(r *rules) { r.Spells[0].Rare.Title = "\xff" }, "invalid/bad-text@spells[0].rare.title"},
		{func(r *rules) { r.Spells[0].Rare.Title = strings.Repeat("a", 101) }, "invalid/bad-text@spells[0].rare.title"},
		{func(r *rules) { r.Spells[0].Rare.Title = strings.Repeat("a", 100) }, ""},
		{func(r *rules) { r.Ancestries[0].From = 0 }, "invalid/gap-or-overlap@ancestries[0].from"},
		{func(r *rules) { r.Ancestries[1].From = 3 }, "invalid/gap-or-overlap@ancestries[1].from invalid/out-of-range@ancestries[1].to"},
		{func(r *rules) { r.Ancestries[1].To = 3 }, "invalid/gap-or-overlap@ancestries[2].from"},
		{func(r *rules) { r.Ancestries[1].Name = "-elf" }, "invalid/bad-name@ancestries[1].name"},
		{func(r *rules) { r.Ancestries = r.Ancestries[:1] }, "invalid/missing@ancestries"},
		{func(r *rules) { r.Ancestries = nil }, "invalid/missing@ancestries"},
		{func(r *rules) { r.Ancestries, r.Spells = nil, r.Spells[:2] }, ""},
		{rows(1000), ""},
		{rows(1001), "invalid/out-of-range@ancestries"},
		{spells(100), ""},
		{spells(101), "invalid/out-of-range@spells"},
	} {
		s := newScene(dying.SRD2024)
		tc.change(&s.Rules)
		equal(t, fmt.Sprint("row ", i), reasons(s.Validate()), tc.want)
		equal(t, "option", reasons(dying.Refuse(s.option("raise-dead").Faults...)), tc.want)
		_, err := s.spell("raise-dead")
		equal(t, "cast", reasons(err), tc.want)
	}
}

func TestCopiesShareNothing(t *testing.T) {
	r := resurrection.Standard(dying.SRD2014)
	clone := r.Clone()
	r.Spells[0].Level, r.Ancestries[0].Name = 1, "kobold"
	for _, other := range []rules{clone, resurrection.Standard(dying.SRD2014)} {
		equal(t, "level", other.Spells[0].Level, 3)
		equal(t, "ancestry", other.Ancestries[0].Name, "dragonborn")
	}
}

func TestJSONReplacesTables(t *testing.T) {
	want := resurrection.Standard(dying.SRD2024)
	want.Spells, want.LostKnowledge = want.Spells[2:], true
	got := resurrection.Standard(dying.SRD2014)
	must(0, json.Unmarshal(must(json.Marshal(want)), &got))
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(resurrection.Rules{})); diff != "" {
		t.Error(diff)
	}
	for _, text := range []string{`{"spells":[{"limt":60}]}`, `{"ancestries":[{"limt":60}]}`} {
		if err := json.Unmarshal([]byte(text), &got); err == nil || !strings.Contains(err.Error(), "limt") {
			t.Errorf("%s: got %v, want the unknown key named", text, err)
		}
	}
}
