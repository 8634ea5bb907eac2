package dying_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

func fields(err error) (out []string) {
	if r, ok := errors.AsType[*dying.Refusal](err); ok {
		for _, f := range r.Faults {
			out = append(out, f.Field)
		}
	}
	return out
}

// Each number is valid at both ends of its range, and refused just outside.
func TestRangesOfACreature(t *testing.T) {
	const (
		up, down = `"hp":1,"maxHP":9`, `"maxHP":9`
		stable   = `"maxHP":9,"stable":true,"wakeIn":1`
		dead     = `"dead":true`
		big, mod = dying.MaxAmount, dying.MaxModifier
		forever  = int64(dying.MaxTime)
	)
	for _, k := range []struct {
		rules, base, field string
		lo, hi             int64
	}{
		{"", up, "hp", 0, big}, {"", dead, "maxHP", 0, big}, {"", up, "maxHP", 1, big}, {"", up, "tempHP", 0, big},
		{"", dead, "drain", 0, big}, {"", up, "xp", 0, big}, {"", up, "level", 0, big}, {"", up, "revivalPenalty", 0, mod}, {"", up, "clock", 0, forever},
		{"", up, "str", -mod, mod}, {"", up, "dex", -mod, mod}, {"", up, "con", -mod, mod}, {"", up, "int", -mod, mod},
		{"", up, "wis", -mod, mod}, {"", up, "cha", -mod, mod}, {"", up, "conSaveBonus", -mod, mod},
		{"", up, "successes", 0, 0}, {"", down, "successes", 0, 2}, {"", stable, "successes", 0, 0}, {"", dead, "successes", 0, 2},
		{"", up, "failures", 0, 0}, {"", down, "failures", 0, 2}, {"", stable, "failures", 0, 0}, {"", dead, "failures", 0, 3},
		{"darker", up, "failures", 0, 2}, {"darker", stable, "failures", 0, 2}, {"darker", down, "successes", 0, 0},
		{"", down, "wounds", 0, 0}, {"", dead, "wounds", 0, 0}, {"wounds", down, "failures", 0, 0},
		{"wounds", up, "wounds", 0, 0}, {"wounds", down, "wounds", 0, 3}, {"wounds", stable, "wounds", 0, 3}, {"wounds", dead, "wounds", 0, 4},
		{"", up, "exhaustion", 0, 5}, {"", down, "exhaustion", 0, 5}, {"", stable, "exhaustion", 0, 5}, {"", dead, "exhaustion", 0, 6},
		{"exhaustion", up, "exhaustion", 0, 7}, {"exhaustion", dead, "exhaustion", 0, 8},
		{"", up, "wakeIn", 0, 0}, {"", stable, "wakeIn", 0, forever}, {"", up + `,"knockedOut":true`, "wakeIn", 0, forever},
		{"", down + `,"knockedOut":true`, "wakeIn", 0, 0},
		{"", dead, "death.ago", 0, forever}, {"", dead, "death.repose", 0, forever}, {"", dead + `,"death":{"ago":7}`, "death.paused", 0, 7},
		{"", up, "counters.barbarian-level", -big, big},
	} {
		for n, valid := range map[int64]bool{k.lo - 1: false, k.lo: true, k.hi: true, k.hi + 1: false} {
			value := fmt.Sprintf("%q:%d", k.field, n)
			if outer, inner, ok := strings.Cut(k.field, "."); ok {
				value = fmt.Sprintf("%q:{%q:%d}", outer, inner, n)
			}
			var c creature
			if err := json.Unmarshal([]byte("{"+k.base+","+value+"}"), &c); err != nil {
				t.Fatal(err)
			}
			err := named(t, k.rules).Validate(c)
			if valid != (err == nil) || !valid && !strings.HasSuffix(k.field, fields(err)[0]) {
				t.Errorf("%s {%s,%s}: %v", k.rules, k.base, value, err)
			}
		}
	}
}

func TestImpossibleCreatures(t *testing.T) {
	r := named(t, "standard")
	var crowd []dying.Modifier
	for i := range 65 {
		crowd = append(crowd, dying.Modifier{Source: fmt.Sprint(i), Bonus: 1})
	}
	for field, all := range map[string][]creature{
		"maxHP":          {{}, {HP: 1, MaxHP: 5, Drain: 5}},
		"stable":         {{HP: 1, MaxHP: 5, Stable: true, WakeIn: 1}},
		"wakeDue":        {{MaxHP: 5, WakeDue: true}, {MaxHP: 5, Stable: true, WakeIn: 1, WakeDue: true}},
		"injuries":       {{MaxHP: 5, Injuries: dying.Timers{}.With("a\u202e", dying.Span{})}, {MaxHP: 5, Injuries: dying.Timers{}.With("limp", dying.Span{Time: -1})}},
		"injuries.until": {{MaxHP: 5, Injuries: dying.Timers{}.With("limp", dying.Span{Until: dying.TurnStart})}},
		"type":           {{MaxHP: 5, Type: dying.OtherType + 1}},
		"body":           {{MaxHP: 5, Body: hurt(t, "head")}},
		"death": {{MaxHP: 5, Death: dying.Death{Cause: "x"}}, {MaxHP: 5, Death: dying.Death{Ago: 1}}, {MaxHP: 5, Death: dying.Death{Paused: 1}},
			{MaxHP: 5, Death: dying.Death{Repose: 1}}, {MaxHP: 5, Death: dying.Death{Remains: dying.Piece}}},
		"dead": {{Dead: true, HP: 1}, {Dead: true, TempHP: 1}, {Dead: true, Stable: true}, {Dead: true, KnockedOut: true},
			{Dead: true, Doomed: true}, {Dead: true, WakeIn: 1}, {Dead: true, WakeDue: true}},
		"death.cause":     {{Dead: true, Death: dying.Death{Cause: "a\tb"}}},
		"death.remains":   {{Dead: true, Death: dying.Death{Remains: dying.NoRemains + 1}}},
		"features":        {{MaxHP: 5, Features: dying.Having("lukcy")}},
		"counters":        {{MaxHP: 5, Counters: dying.Counters{}.With("bleed", 1)}},
		"modifiers":       {{MaxHP: 5, Modifiers: standing(crowd...)}},
		"modifier.source": {{MaxHP: 5, Modifiers: standing(dying.Modifier{Bonus: 1})}},
		"modifier.sides":  {{MaxHP: 5, Modifiers: standing(dying.Modifier{Source: "a", Dice: 1})}},
	} {
		for _, c := range all {
			same(t, "fields", fields(r.Validate(c)), []string{field})
			refused(t, r, c, start(), dying.ErrInvalid)
		}
	}
	same(t, "every fault", fields(r.Validate(creature{HP: -1, MaxHP: 5, XP: -1})), []string{"hp", "xp"})
	for _, c := range []creature{
		{MaxHP: 5, Body: hurt(t, "head"), Headless: true}, {MaxHP: 5, Drain: 4, Type: dying.OtherType},
		{MaxHP: 5, Modifiers: standing(crowd[:64]...)}, {Dead: true, Death: dying.Death{Remains: dying.NoRemains}},
	} {
		if err := r.Validate(c); err != nil {
			t.Error(err)
		}
	}
}

func TestRangesOfSettings(t *testing.T) {
	type S = dying.Settings
	const mod = dying.MaxModifier
	for _, k := range []struct {
		field  string
		set    func(*S, int)
		lo, hi int
	}{
		{"SaveDC", func(s *S, n int) { s.SaveDC = n }, 0, mod},
		{"AidDC", func(s *S, n int) { s.AidDC = n }, 0, mod},
		{"OneUpTo", func(s *S, n int) { s.OneUpTo = n }, 1, 19},
		{"TwentyFrom", func(s *S, n int) { s.OneUpTo, s.TwentyFrom = 5, n }, 6, 20},
		{"Successes", func(s *S, n int) { s.Successes = n }, 0, 100},
		{"Failures", func(s *S, n int) { s.Failures = n }, 0, 100},
		{"HitCost", func(s *S, n int) { s.HitCost = n }, 0, 100},
		{"CriticalCost", func(s *S, n int) { s.CriticalCost = n }, 0, 100},
		{"InstantDeath", func(s *S, n int) { s.InstantDeath = n }, 0, mod},
		{"Exhaustion", func(s *S, n int) { s.Exhaustion = make(effect.Track, n) }, 1, 100},
	} {
		for n, want := range map[int][]string{k.lo - 1: {k.field}, k.lo: nil, k.hi: nil, k.hi + 1: {k.field}} {
			_, err := dying.New(dying.SRD2014, dying.Standard{}, dying.Amendment{Name: "a", Configure: func(s *S) { k.set(s, n) }})
			same(t, fmt.Sprint(k.field, n), fields(err), want)
		}
	}
}

func TestRulesThatMakeNoSense(t *testing.T) {
	type A = dying.Amendment
	nothing := func(*dying.Call, *action) error { return nil }
	adding := func(verb dying.Verb, rule func(*dying.Call, *action) error) map[dying.Verb]func(*dying.Call, *action) error {
		return map[dying.Verb]func(*dying.Call, *action) error{verb: rule}
	}
	for field, all := range map[string][][]A{
		"amendment.Name":        {{{}}, {{Name: "a"}, {Name: "a"}}, {{Name: "a\u2028"}}},
		"amendment.Description": {{{Name: "a", Description: "two\nlines"}}},
		"amendment.Stage":       {{{Name: "a", Stage: 3}}},
		"amendment.Span":        {{{Name: "a", Span: dying.Span{Time: -1}}}},
		"amendment.Way":         {{{Name: "a", Way: idle{}}}},
		"amendment.Actions": {{{Name: "a", Actions: adding("dance", nil)}}, {{Name: "a", Actions: adding("", nothing)}},
			{{Name: "a", Actions: adding(dying.VerbStartTurn, nothing)}}, {{Name: "a", Actions: adding(dying.StepDie, nothing)}},
			{{Name: "a", Actions: adding("dance", nothing)}, {Name: "b", Actions: adding("dance", nothing)}}},
	} {
		for _, amendments := range all {
			_, err := dying.New(dying.SRD2014, dying.Standard{}, amendments...)
			same(t, "fields", fields(err), []string{field})
		}
	}

	_, err := dying.New(dying.SRD2014, dying.Standard{}, A{Name: "a", Configure: func(s *dying.Settings) {
		s.SaveAbility, s.FailuresClear, s.Injuries, s.Counters = dying.Mental, "soon", injury.Table{{From: 2, To: 3, Name: "limp"}}, []string{"hp", ""}
		s.ShortRest, s.LongRest, s.BetweenLongRests = -1, dying.Year+1, -1
		s.Exhaustion[1][0].Amount = 3
		s.Tallies = []dying.Tally{{Name: dying.Failures}, {Name: "rot", Label: "\n", Ends: dying.Dead, Limit: -1, Min: 1, Max: -1,
			Levels: append(make(effect.Track, 100), []effect.Effect{{Kind: "glow"}})}}
	}})
	same(t, "fields", fields(err), []string{"SaveAbility", "FailuresClear", "ShortRest", "LongRest", "BetweenLongRests", "Exhaustion[1].amount",
		"Injuries[0].from", "Counters", "Counters", "Tallies", "rot.Label", "rot.Ends", "rot.Limit", "rot.Min", "rot.Max", "rot", "rot[100].kind"})

	_, err = dying.New("srd-1974", dying.Standard{})
	same(t, "edition", fields(err), []string{"edition"})
	_, err = dying.New(dying.SRD2014, nil)
	same(t, "way", fields(err), []string{"way"})
}

func TestRulesAreImmutable(t *testing.T) {
	var leaked *dying.Settings
	r := configured(t, func(s *dying.Settings) { leaked = s })
	want := r.Settings()
	leaked.SaveDC, leaked.Exhaustion[0][0].Kind = 15, effect.Advantage
	r.Settings().Exhaustion[0][0].Kind = effect.Advantage
	r.Settings().Injuries[0].Name = "x"
	r.Settings().Tallies[0].Name = "x"
	r.Features()[0].Name = "x"
	harder, err := r.Amend(dying.Amendment{Name: "a", Configure: func(s *dying.Settings) { s.Exhaustion[0][0].Kind, s.SaveDC = effect.AutoFail, 12 }})
	if err != nil {
		t.Fatal(err)
	}
	same(t, "settings", r.Settings(), want)
	same(t, "features", r.Features()[0].Name, dying.AuraOfLife)
	same(t, "the later amendment", harder.Settings().SaveDC, 12)
}
