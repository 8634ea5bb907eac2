package odds_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

func d(count, sides int) dying.Modifier { return dying.Modifier{Dice: count, Sides: sides} }

func with(mods ...dying.Modifier) odds.Question { return odds.Question{Modifiers: mods} }

// decidedBy is a way of dying whose first turn heals or kills.
func decidedBy(t tester, lives func(x *dying.Call) bool) *dying.Rules {
	return eachTurn(t, func(x *dying.Call) {
		if lives(x) {
			x.Regain(1)
		} else {
			x.Die("house")
		}
	})
}

func TestThreeSavesInOneCall(t *testing.T) {
	c := dying.Creature{HP: 5, MaxHP: 40, Features: dying.Having(dying.Lucky, dying.UndeadFortitude, dying.RelentlessRage, dying.Raging)}
	q := odds.Question{Hit: dying.Hit{Amount: 16}, Modifiers: []dying.Modifier{{Disadvantage: true}, bless, d(1, 6), d(-1, 4)}}
	// A natural 20 always makes DC 10, and a natural 1 does so only with +9: a 4, a 6 and a 1.
	s := rolled(10, worst, true, 4, 6, -4)
	rage := s.pass + s.twenty + s.one/96
	// A natural 1 never makes DC 21, and a natural 20 needs +1, which 10 falls of the 96 miss.
	hard := rolled(21, worst, true, 4, 6, -4)
	fortitude := hard.pass + hard.twenty*86/96
	dead := (1 - fortitude) * (1 - rage) * (1 - s.dropped(s, rolled(10, worst, true, 4, 6, -4, -4)))
	wantFate(t, of(t, named(t, "wounds"), c, q), fate{dead, 0, 1 - dead, 1 - dead})
}

func TestManyBonusDice(t *testing.T) {
	// With 100d6 every save passes but for a natural 1.
	wantFate(t, of(t, named(t, ""), down, with(d(100, 6))), save{one: .05, pass: .9, twenty: .05}.tallied(3, 3, 0))
}

func TestRulesThatReadMoreThanSuccess(t *testing.T) {
	contest := func(x *dying.Call) bool {
		mine, theirs := x.Save(dying.Constitution, 0), x.Save(dying.Constitution, 0)
		return mine.Natural > theirs.Natural
	}
	doubles := func(x *dying.Call) bool {
		d := x.DeathSave(10).Dice
		return d[0].Face == d[1].Face
	}
	for name, test := range map[string]struct {
		q     odds.Question
		up    float64
		lives func(x *dying.Call) bool
	}{
		// The best of two is n on 2n-1 falls of 400, and those numbers' squares add up to 10,660.
		"a contest":               {with(advantage), (1 - 10660./400/400) / 2, contest},
		"the first of two dice":   {with(advantage), 1. / 20, func(x *dying.Call) bool { return x.DeathSave(10).Dice[0].Face == 20 }},
		"doubles":                 {with(advantage, bless), 1. / 20, doubles},
		"doubles among many dice": {with(advantage, d(1, 30), d(1, 32)), 1. / 20, doubles},
		"one branch in 160,000": {with(advantage, d(1, 19), d(-1, 21)), 1. / 400 / 19 / 21, func(x *dying.Call) bool {
			d := x.DeathSave(10).Dice
			return d[0].Face == 7 && d[1].Face == 7 && d[2].Face == 7 && d[3].Face == 7
		}},
		"one pair of saves in 400": {alone, 1. / 400, func(x *dying.Call) bool {
			a, b := x.DeathSave(10), x.DeathSave(10)
			return a.Natural == 7 && b.Natural == 11
		}},
		"doubles add a throw": {with(advantage), 1 - 1./20/2, func(x *dying.Call) bool {
			d := x.DeathSave(10).Dice
			return d[0].Face != d[1].Face || x.Roll("coin", 1, 2) == 1
		}},
		"doubles change a die": {with(advantage), 1./20/4 + 19./20/2, func(x *dying.Call) bool {
			if doubles(x) {
				return x.Roll("luck", 1, 4) == 1
			}
			return x.Roll("luck", 1, 2) == 1
		}},
		"the first save sets the second's DC": {with(bless), 19. / 20, func(x *dying.Call) bool {
			first := x.DeathSave(10)
			return x.Save(dying.Constitution, first.Natural).Natural != first.Natural
		}},
	} {
		t.Run(name, func(t *testing.T) {
			wantFate(t, of(t, decidedBy(t, test.lives), down, test.q), fate{1 - test.up, 0, test.up, test.up})
		})
	}
}

func TestARareFaceInALargeQuestion(t *testing.T) {
	// One branch in 360,000 kills.
	rules := decidedBy(t, func(x *dying.Call) bool {
		return slices.ContainsFunc(x.DeathSave(10).Dice, func(d dice.Die) bool { return d.Face != 7 })
	})
	near(t, "dead", of(t, rules, down, with(advantage, d(2, 30))).Dead, 1./360_000)
}

func TestAFaceThatMattersOnlyAfterOneInjury(t *testing.T) {
	// With a contusion (35 in 100) of 20 days (1 in 100), doubles kill.
	rules := eachTurn(t, func(x *dying.Call) {
		_, left := x.Creature.Body.Bane(injury.Contusion)
		if x.Add(counter, 1); x.Creature.Count(counter) == 1 {
			x.Injure()
		} else if d := x.DeathSave(10).Dice; d[0].Face == d[1].Face && dying.Seconds(left) == 20*dying.Day {
			x.Die("doubles")
		} else {
			x.Regain(1)
		}
	})
	near(t, "dead", of(t, rules, down, with(advantage)).Dead, .01+.35/100/20)
}

func TestRulesThatReadPlainOrIncidentalDice(t *testing.T) {
	// Those who would lie for the full four hours never wake.
	chill := dying.Amendment{Name: "chill", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventStabilized && x.Creature.WakeIn == 4*dying.Hour {
			x.Die("chill")
		}
	}}
	near(t, "dead", of(t, build(t, dying.Standard{}, chill), down, alone).Dead, 3239./8000+331./800/4)

	omen := dying.Amendment{Name: "omen", React: func(x *dying.Call, e *dying.Event) {
		if r := e.Roll; r != nil && r.Purpose == "omen" && r.Dice[0].Face == 3 && r.Dice[1].Face == 4 {
			x.Die("omen")
		} else if r != nil {
			x.Regain(1)
		}
	}}
	near(t, "dead", of(t, eachTurn(t, func(x *dying.Call) { x.Roll("omen", 2, 6) }, omen), down, alone).Dead, 1./36)
}

func TestEmbeddingDoesNotInheritThePromise(t *testing.T) {
	for want, rules := range map[dying.Reading]*dying.Rules{
		dying.ReadsTotals:    build(t, declared{}, setting(func(*dying.Settings) {})),
		dying.ReadsTestFaces: build(t, custom{}),
		dying.ReadsAllFaces:  build(t, dying.Standard{}, everyFace),
	} {
		if got := rules.Reads(); got != want {
			t.Errorf("the rules read %d, want %d", got, want)
		}
	}
}

// The rules of this module keep their promise, and merging loses nothing.
func TestTotalsOnlyRulesHaveTheOddsOfEveryFace(t *testing.T) {
	for _, e := range entries(t) {
		t.Run(e.name, func(t *testing.T) {
			if e.rules.Reads() != dying.ReadsTotals {
				t.Fatal("the rules do not declare TotalsOnly")
			}
			thorough, err := e.rules.Amend(everyFace)
			if err != nil {
				t.Fatal(err)
			}
			q := odds.Question{Hit: e.hit, Modifiers: []dying.Modifier{{Dice: 2, Sides: 2}}, Helper: &odds.Helper{Bonus: -3}}
			if !e.large {
				q.Modifiers = append(q.Modifiers, advantage)
			}
			want := of(t, thorough, e.creature, q)
			if diff := cmp.Diff(want, of(t, e.rules, e.creature, q), cmpopts.EquateApprox(0, 1e-10)); diff != "" {
				t.Errorf("(-every face +totals):\n%s", diff)
			}
		})
	}
}
