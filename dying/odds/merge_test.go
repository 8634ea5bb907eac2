package odds_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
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
		"a contest":                   {with(advantage), (1 - 10660./400/400) / 2, contest},
		"a contest too large to walk": {with(advantage, bless, d(-1, 6)), (1 - 10660./400/400) / 2, contest},
		"doubles":                     {with(advantage, bless), 1. / 20, doubles},
		"doubles too many to check":   {with(advantage, d(1, 30), d(1, 32)), 1. / 20, doubles},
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

func TestAFailedCheckReopensEarlierSteps(t *testing.T) {
	// Double 7s kill in both rounds. The first round has too many branches to check
	// them all, and there the bonus dice must show 7 as well.
	rules := eachTurn(t, func(x *dying.Call) {
		sevens := true
		for _, die := range x.DeathSave(10).Dice {
			sevens = sevens && die.Face == 7
		}
		if x.Add(counter, 1); sevens {
			x.Die("sevens")
		} else if x.Creature.Count(counter) == 2 {
			x.Regain(1)
		}
	}, dying.Amendment{Name: "first", Adjust: func(c *dying.Creature, _ *dying.Roll) (dying.Modifier, bool) {
		return d(2, 44), c.Count(counter) == 0
	}})
	const first = 1. / 400 / 44 / 44
	o := of(t, rules, down, with(advantage))
	wantRounds(t, o, 0, first, first+(1-first)/400)
	near(t, "saves", o.Saves, 2-first)
}
