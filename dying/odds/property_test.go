package odds_test

import (
	"math"
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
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

// An episode is one question, played with real dice.
type episode struct {
	ended         dying.Status
	alive, hurt   bool
	rounds, saves int
}

func play(t *rapid.T, g *dying.Game, c dying.Creature, q odds.Question) (e episode) {
	did := func(events []dying.Event, err error) {
		if err != nil {
			t.Fatal(err)
		}
		for i := range events {
			e.hurt = e.hurt || events[i].Kind == dying.EventInjured
			if r := events[i].Roll; r != nil && r.Test == dying.DeathSave {
				e.saves++
			}
		}
	}
	help := func(after bool) {
		if q.Helper != nil && q.Helper.After == after && c.Status() == dying.Dying {
			did(g.FirstAid(&c, q.Helper.Bonus))
		}
	}
	for did(g.Damage(&c, q.Hit, q.Modifiers...)); c.Status() == dying.Dying || c.Doomed; e.rounds++ {
		help(false)
		did(g.StartTurn(&c, q.Modifiers...))
		did(g.EndTurn(&c, q.Modifiers...))
		help(true)
	}
	e.ended = c.Status()
	did(g.Elapse(&c, dying.Day))
	e.alive = !c.Dead
	return e
}

func TestRandomRulesAgreeWithPlay(t *testing.T) {
	const episodes = 1500
	rapid.Check(t, func(t *rapid.T) {
		rules := randomRules(t)
		c := dying.Creature{HP: 3, MaxHP: 30, Con: rapid.IntRange(-1, 3).Draw(t, "con"),
			Exhaustion: rapid.IntRange(0, len(rules.Settings().Exhaustion)).Draw(t, "exhaustion"),
			Features:   dying.Having(some(t, "feature", dying.Lucky, dying.DefyDeath, dying.UndeadFortitude)...)}
		q := odds.Question{Hit: dying.Hit{Amount: rapid.IntRange(3, 24).Draw(t, "damage")}, Modifiers: some(t, "modifier", advantage, bless)}
		if rapid.Bool().Draw(t, "helped") {
			q.Helper = &odds.Helper{Bonus: rapid.IntRange(-5, 3).Draw(t, "bonus"), After: rapid.Bool().Draw(t, "after")}
		}
		o := of(t, rules, c, q)
		near(t, "the sum", o.Dead+o.Stable+o.Up, 1)
		if !slices.IsSorted(o.DeadByRound) || o.DeadBy(100) > o.Dead || o.Survival > 1-o.Dead+1e-12 {
			t.Errorf("impossible odds: %#v", o)
		}

		game := rules.With(dice.Seeded(rapid.Uint64().Draw(t, "seed"))).ReuseEvents()
		played := make([]episode, episodes)
		var saves, squares float64
		for i := range played {
			played[i] = play(t, game, c, q)
			n := float64(played[i].saves)
			saves, squares = saves+n/episodes, squares+n*n/episodes
		}
		// Six standard errors, and a little for events too rare to have been seen.
		within := func(what string, got, want, variance float64) {
			if math.Abs(got-want) > 6*math.Sqrt(max(variance, 0)/episodes)+12./episodes {
				t.Errorf("%s: %v in play, against odds of %v", what, got, want)
			}
		}
		agree := func(what string, chance float64, happened func(episode) bool) {
			var share float64
			for _, e := range played {
				if happened(e) {
					share += 1. / episodes
				}
			}
			within(what, share, chance, chance*(1-chance))
		}
		within("saves", saves, o.Saves, squares-saves*saves)
		agree("dead", o.Dead, func(e episode) bool { return e.ended == dying.Dead })
		agree("stable", o.Stable, func(e episode) bool { return e.ended == dying.Stable })
		agree("survival", o.Survival, func(e episode) bool { return e.alive })
		agree("injured", o.Injured, func(e episode) bool { return e.hurt })
		for round := range 5 {
			agree("dead by round", o.DeadBy(round), func(e episode) bool { return e.ended == dying.Dead && e.rounds <= round })
		}
	})
}
