package odds_test

import (
	"math"
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
)

var (
	heal         = dying.Action{Verb: dying.VerbHeal, Amount: 3}
	hitEachRound = odds.Move{Action: dying.Action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 2}}}
	fromStanding = []odds.End{{Creature: standing, Chance: 1}}
)

func scripted(moves ...odds.Move) odds.Question { return odds.Question{Script: moves} }

func TestHitAgainEveryRound(t *testing.T) {
	// A hit, a save and a hit: only a success lives to make a second save, and only a 20 then escapes the third hit.
	o := of(t, named(t, ""), down, scripted(hitEachRound))
	const up = .05 + .5*.05
	wantFate(t, o, fate{1 - up, 0, up, up})
	wantRounds(t, o, 0, .05, .45+.5*.45, 1-up)
	near(t, "saves", o.Saves, 1.5)
}

func TestHealedInRound3(t *testing.T) {
	const twoSavesKill = (9*9 - 8*8) / 400.
	wantFate(t, of(t, named(t, ""), down, scripted(odds.Move{Round: 3, Action: heal})), fate{twoSavesKill, 0, 1 - twoSavesKill, 1 - twoSavesKill})

	// After its turn is too late for three successes, and for a third save that kills.
	o := of(t, named(t, ""), down, scripted(odds.Move{Round: 3, After: true, Action: heal}))
	near(t, "stable", o.Stable, .125)
	near(t, "dead", o.Dead, twoSavesKill+(.4*.4+2*.05*.5)*.45+2*.4*.5*.05)
}

func TestScriptsAgreeWithPlay(t *testing.T) {
	c := dying.Creature{HP: 4, MaxHP: 30, Con: 1}
	hit := dying.Hit{Amount: 7}
	critical := dying.Action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 2, Critical: true}}
	wait := dying.Action{Verb: dying.VerbWait, Span: dying.Span{Time: 2 * dying.Hour}}
	for _, names := range []string{"standard", "wounds+exhaustion", "darker", "pf2e", "negative-hp", "death-timer", "fight-on"} {
		t.Run(names, func(t *testing.T) {
			for _, questions := range [][]odds.Question{
				{{Hit: hit, Script: []odds.Move{hitEachRound}}},
				{{Hit: hit, Script: []odds.Move{{Round: 1, After: true, Action: critical}, {Round: 3, Action: heal}}, Helper: &odds.Helper{Bonus: -4}}},
				{{Hit: hit, Ends: true}, {First: []dying.Action{wait}, Hit: hit}},
				slices.Repeat([]odds.Question{{First: []dying.Action{heal}, Hit: hit, Script: []odds.Move{{Round: 3, Action: heal}}}}, 3),
			} {
				agreesWithPlay(t, named(t, names), c, 3, 5000, questions...)
			}
		})
	}
}

func TestEnds(t *testing.T) {
	c := dying.Creature{MaxHP: 20, Successes: 2, Failures: 2}
	got := map[dying.Creature]float64{}
	for _, end := range of(t, named(t, ""), c, odds.Question{Ends: true}).Ends {
		if !end.Creature.Dead {
			got[end.Creature] = end.Chance
		}
	}
	near(t, "living ends", float64(len(got)), 5)
	near(t, "up", got[dying.Creature{HP: 1, MaxHP: 20}], .05)
	for hours := range dying.Seconds(4) {
		near(t, "stable", got[dying.Creature{MaxHP: 20, Stable: true, WakeIn: (hours + 1) * dying.Hour}], .5/4)
	}
	if o := of(t, named(t, ""), c, alone); o.Ends != nil {
		t.Errorf("ends that were not asked for: %v", o.Ends)
	}
}

func TestChainedDrops(t *testing.T) {
	again := odds.Question{First: []dying.Action{heal}, Hit: dying.Hit{Amount: 4}}
	all, err := odds.Chain(t.Context(), named(t, ""), fromStanding, again, again, again)
	if err != nil {
		t.Fatal(err)
	}
	for i, o := range all { // the standard rules forget a drop
		near(t, "survival", o.Survival, math.Pow(4761./8000, float64(i+1)))
	}

	// Chaining by hand comes to the same, under rules that remember.
	rules := named(t, "darker+exhaustion")
	whole, err := odds.Chain(t.Context(), rules, fromStanding, drop, again)
	if err != nil {
		t.Fatal(err)
	}
	second, err := odds.Chain(t.Context(), rules, of(t, rules, standing, odds.Question{Hit: drop.Hit, Ends: true}).Ends, again)
	if err != nil {
		t.Fatal(err)
	}
	near(t, "dead", second[0].Dead, whole[1].Dead)
}

func TestAWaitSeesTheHoursUntilWaking(t *testing.T) {
	knockOut := odds.Question{Hit: dying.Hit{Amount: 1, KnockOut: true}}
	later := odds.Question{First: []dying.Action{{Verb: dying.VerbWait, Span: dying.Span{Time: 3 * dying.Hour}}}}
	all, err := odds.Chain(t.Context(), named(t, ""), fromStanding, knockOut, later)
	if err != nil {
		t.Fatal(err)
	}
	wantFate(t, all[1], fate{0, .25, .75, 1})
}

func TestBadScripts(t *testing.T) {
	ask := func(q odds.Question) error {
		_, err := odds.Of(t.Context(), named(t, ""), down, q)
		return err
	}
	wantRefusal(t, ask(scripted(odds.Move{Action: dying.Action{Verb: "dance"}})), dying.ErrInvalid, "unknown")
	wantRefusal(t, ask(scripted(odds.Move{Round: -1, Action: heal})), dying.ErrInvalid, "out-of-range")
	wantRefusal(t, ask(scripted(odds.Move{Round: 101, Action: heal})), odds.ErrTooLarge, "script")
	wantRefusal(t, ask(scripted(make([]odds.Move, 1001)...)), odds.ErrTooLarge, "script")
	wantRefusal(t, ask(odds.Question{First: make([]dying.Action, 1001)}), odds.ErrTooLarge, "script")
	wantFate(t, of(t, named(t, "darker"), down, scripted(odds.Move{Round: 100, Action: heal})), fate{.746, 0, .254, .254})

	for _, chance := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		_, err := odds.Chain(t.Context(), named(t, ""), []odds.End{{Creature: down, Chance: chance}}, alone)
		wantRefusal(t, err, dying.ErrInvalid, "out-of-range")
	}
	_, err := odds.Chain(t.Context(), named(t, ""), nil, alone)
	wantRefusal(t, err, dying.ErrInvalid, "missing")
}

func TestTooManySteps(t *testing.T) {
	// 600 states, each of which then meets 1,000 moves.
	rules := eachTurn(t, func(x *dying.Call) { x.Set(dying.XP, x.Roll("spread", 1, 600)) })
	idle := odds.Move{Round: 1, After: true, Action: dying.Action{Verb: dying.VerbHeal}}
	_, err := odds.Of(t.Context(), rules, down, scripted(slices.Repeat([]odds.Move{idle}, 1000)...))
	wantRefusal(t, err, odds.ErrTooLarge, "steps")
}
