package odds_test

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
)

// An episode is one question, played with real dice.
type episode struct {
	end           dying.Creature
	alive, hurt   bool
	rounds, saves int
}

func play(t tester, g *dying.Game, c dying.Creature, q odds.Question) (e episode) {
	do := func(a dying.Action) {
		if a.Verb != dying.VerbFirstAid {
			a.Modifiers = q.Modifiers
		}
		events, err := g.Act(&c, a)
		if errors.Is(err, dying.ErrInvalid) {
			t.Fatal(err)
		}
		for i := range events {
			e.hurt = e.hurt || events[i].Kind == dying.EventInjured
			if r := events[i].Roll; r != nil && !r.Amended && r.Test&(dying.DeathSave|dying.Flat) != 0 && r.Purpose != dying.PurposeTrauma {
				e.saves++
			}
		}
	}
	script := q.Script
	if h := q.Helper; h != nil {
		script = append(slices.Clip(script), odds.Move{After: h.After, Action: dying.Action{Verb: dying.VerbFirstAid, Amount: h.Bonus}})
	}
	const patience = 30 // rounds, for the dying who have no turn due
	goesOn := func() bool {
		return g.Rules().TurnDue(c) || c.Status() == dying.Dying && script != nil && e.rounds < patience
	}
	moves := func(after bool) {
		for _, m := range script {
			if m.After == after && (m.Round == 0 || m.Round == e.rounds) && goesOn() {
				do(m.Action)
			}
		}
	}

	for _, a := range q.First {
		do(a)
	}
	for do(dying.Action{Verb: dying.VerbDamage, Hit: q.Hit}); goesOn(); {
		e.rounds++
		moves(false)
		for _, verb := range []dying.Verb{dying.VerbStartTurn, dying.VerbEndTurn} {
			if goesOn() {
				do(dying.Action{Verb: verb})
			}
		}
		moves(true)
	}
	e.end = c
	if _, err := g.Elapse(&c, 30*dying.Day); err != nil {
		t.Fatal(err)
	}
	e.alive = !c.Dead
	return e
}

// agreesWithPlay holds the odds of a chain of questions against so many plays of it.
func agreesWithPlay(t tester, rules *dying.Rules, c dying.Creature, seed uint64, plays int, questions ...odds.Question) {
	t.Helper()
	all, err := odds.Chain(context.Background(), rules, []odds.End{{Creature: c, Chance: 1}}, questions...)
	if err != nil {
		t.Fatal(err)
	}
	game, n := rules.With(dice.Seeded(seed)).ReuseEvents(), float64(plays)
	played := slices.Repeat([]episode{{end: c}}, plays)
	for i, o := range all {
		near(t, "the sum", o.Dead+o.Stable+o.Up+o.Dying, 1)
		if !slices.IsSorted(o.DeadByRound) || o.DeadBy(100) > o.Dead || o.Survival > 1-o.Dead+1e-12 {
			t.Errorf("impossible odds: %#v", o)
		}
		var saves, squares float64
		for j := range played {
			played[j] = play(t, game, played[j].end, questions[i])
			made := float64(played[j].saves)
			saves, squares = saves+made/n, squares+made*made/n
		}
		// Five standard errors, and a little for events too rare to have been seen.
		within := func(what string, got, want, variance float64) {
			if math.Abs(got-want) > 5*math.Sqrt(max(variance, 0)/n)+12/n {
				t.Errorf("question %d, %s: %v in play, against odds of %v", i+1, what, got, want)
			}
		}
		agree := func(what string, chance float64, happened func(*episode) bool) {
			var share float64
			for j := range played {
				if happened(&played[j]) {
					share += 1 / n
				}
			}
			within(what, share, chance, chance*(1-chance))
		}
		within("saves", saves, o.Saves, squares-saves*saves)
		for status, chance := range map[dying.Status]float64{dying.Dead: o.Dead, dying.Stable: o.Stable, dying.Dying: o.Dying} {
			agree(status.String(), chance, func(e *episode) bool { return e.end.Status() == status })
		}
		agree("survival", o.Survival, func(e *episode) bool { return e.alive })
		agree("injured", o.Injured, func(e *episode) bool { return e.hurt })
		for round := range 5 {
			agree("dead by round", o.DeadBy(round), func(e *episode) bool { return e.end.Dead && e.rounds <= round })
		}
		for _, end := range o.Ends[:min(len(o.Ends), 20)] {
			agree("an end", end.Chance, func(e *episode) bool { return e.end == end.Creature })
		}
	}
}
