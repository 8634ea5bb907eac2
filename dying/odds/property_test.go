package odds_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/wounds"
	"pgregory.net/rapid"
)

func some[T any](t *rapid.T, label string, all ...T) (chosen []T) {
	for _, v := range all {
		if rapid.IntRange(0, 2).Draw(t, label) == 1 {
			chosen = append(chosen, v)
		}
	}
	return chosen
}

func randomRules(t *rapid.T) *dying.Rules {
	dc, twenty := rapid.IntRange(8, 14).Draw(t, "dc"), rapid.IntRange(18, 20).Draw(t, "twenty")
	successes, failures := rapid.IntRange(1, 4).Draw(t, "successes"), rapid.IntRange(1, 4).Draw(t, "failures")
	house := setting(func(s *dying.Settings) {
		s.SaveDC, s.TwentyFrom = dc, twenty
		s.Successes, s.Failures = min(s.Successes, 1)*successes, min(s.Failures, 1)*failures
	})
	rules, err := dying.New(rapid.SampledFrom([]dying.Edition{dying.SRD2014, dying.SRD2024}).Draw(t, "edition"),
		rapid.SampledFrom([]dying.Ruleset{dying.Standard{}, wounds.Rules{}, variants.Darker{}}).Draw(t, "way"),
		append(some(t, "amendment", exhaustion.Harsh()...), house)...)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestRandomRulesAgreeWithPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := randomRules(t)
		c := dying.Creature{HP: 3, MaxHP: 30, Con: rapid.IntRange(-1, 3).Draw(t, "con"),
			Exhaustion: rapid.IntRange(0, len(rules.Settings().Exhaustion)).Draw(t, "exhaustion"),
			Features:   dying.Having(some(t, "feature", dying.Lucky, dying.DefyDeath, dying.UndeadFortitude)...)}
		q := odds.Question{Hit: dying.Hit{Amount: rapid.IntRange(3, 24).Draw(t, "damage")}, Modifiers: some(t, "modifier", advantage, bless)}
		if rapid.Bool().Draw(t, "helped") {
			q.Helper = &odds.Helper{Bonus: rapid.IntRange(-5, 3).Draw(t, "bonus"), After: rapid.Bool().Draw(t, "after")}
		}
		agreesWithPlay(t, rules, c, rapid.Uint64().Draw(t, "seed"), 500, q)
	})
}
