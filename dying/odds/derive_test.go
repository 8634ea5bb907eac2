package odds_test

import (
	"fmt"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

// These tests work the odds out a second time from the printed rules, without the engine.

// A save is the chances of a natural 1, a failure, a success and a natural 20.
type save struct{ one, fail, pass, twenty float64 }

// rolled tries every ordered fall of two d20s, a reroll and the extra dice, which are negative to subtract.
func rolled(dc int, pick func(a, b int) int, lucky bool, extra ...int) (s save) {
	if len(extra) > 0 {
		sides := max(extra[0], -extra[0])
		for face := 1; face <= sides; face++ {
			r, n := rolled(dc-face*extra[0]/sides, pick, lucky, extra[1:]...), float64(sides)
			s = save{s.one + r.one/n, s.fail + r.fail/n, s.pass + r.pass/n, s.twenty + r.twenty/n}
		}
		return s
	}
	for i := range 8000 {
		a, b, reroll := i%20+1, i/20%20+1, i/400+1
		if lucky && a == 1 {
			a = reroll
		} else if lucky && b == 1 {
			b = reroll
		}
		switch natural := pick(a, b); {
		case natural == 1:
			s.one++
		case natural == 20:
			s.twenty++
		case natural < dc:
			s.fail++
		default:
			s.pass++
		}
	}
	return save{s.one / 8000, s.fail / 8000, s.pass / 8000, s.twenty / 8000}
}

func plain(a, _ int) int { return a }
func best(a, b int) int  { return max(a, b) }
func worst(a, b int) int { return min(a, b) }

// tallied returns dead, stable and up with so many successes and failures to go, and first aid before each save.
func (s save) tallied(successes, failures int, aid float64) (f fate) {
	switch {
	case failures <= 0:
		return fate{1}
	case successes == 0:
		return fate{0, 1, 0, 1}
	}
	one, fail, pass := s.tallied(successes, failures-2, aid), s.tallied(successes, failures-1, aid), s.tallied(successes-1, failures, aid)
	for i := range f {
		f[i] = (1-aid)*(s.one*one[i]+s.fail*fail[i]+s.pass*pass[i]+s.twenty*fate{0, 0, 1, 1}[i]) + aid*fate{0, 1, 0, 1}[i]
	}
	return f
}

func TestTalliesDerived(t *testing.T) {
	tired := func(level int) dying.Creature { return dying.Creature{MaxHP: 20, Exhaustion: level} }
	lucky := dying.Creature{MaxHP: 20, Features: dying.Having(dying.Lucky)}
	bane := dying.Modifier{Source: "bless", Dice: -1, Sides: 4}
	d20 := dying.Modifier{Dice: 1, Sides: 20}
	for name, test := range map[string]struct {
		rules string
		c     dying.Creature
		q     odds.Question
		save  save
		aid   float64
	}{
		"advantage":           {"", down, with(advantage), rolled(10, best, false), 0},
		"lucky":               {"", lucky, alone, rolled(10, plain, true), 0},
		"lucky, worst of two": {"", lucky, with(dying.Modifier{Disadvantage: true}, bless), rolled(10, worst, true, 4), 0},
		"plus and minus":      {"", down, with(bless, bless, bane), rolled(10, plain, false, 4, 4, -4), 0},
		"unlike dice":         {"", down, with(dying.Modifier{Dice: 1, Sides: 4}, dying.Modifier{Dice: 1, Sides: 6}), rolled(10, plain, false, 4, 6), 0},
		"a bonus d20":         {"", down, with(d20), rolled(10, plain, false, 20), 0},
		"2024 exhaustion":     {"srd-2024", tired(2), alone, rolled(14, plain, false), 0},
		"the cliff":           {"exhaustion", tired(5), alone, rolled(15, worst, false), 0},
		"a helper":            {"exhaustion", tired(2), odds.Question{Helper: &odds.Helper{Bonus: 3}}, rolled(12, plain, false), .6},
	} {
		t.Run(name, func(t *testing.T) {
			wantFate(t, of(t, named(t, test.rules), test.c, test.q), test.save.tallied(3, 3, test.aid))
		})
	}

	want := rolled(16, worst, false).tallied(3, 3, 0)
	want[3] = want[2] // the stable die as they wake
	wantFate(t, of(t, named(t, "exhaustion"), tired(6), alone), want)
}

func TestDarkerDerived(t *testing.T) {
	// A success changes nothing, which leaves ten faces: one 20, one 1 and eight failures.
	twoDown := .1
	oneDown := .1 + .8*twoDown
	up := .1 + .8*oneDown + .1*twoDown
	wantFate(t, of(t, named(t, "darker"), down, alone), fate{1 - up, 0, up, up})
}

// wounded returns the chance of getting up from 0 to 3 Wounds, by iterating until it settles.
func (s save) wounded() (up [6]float64) {
	for range 5000 {
		for w := range 4 {
			up[w] = s.twenty + s.one*up[w+2] + s.fail*up[w+1] + s.pass*up[max(w-1, min(w, 1))]
		}
	}
	return up
}

// dropped is the chance of getting up after the drop save, given the later saves without and with a contusion.
func (s save) dropped(unhurt, bruised save) float64 {
	up := unhurt.wounded()
	return s.twenty + s.pass*up[0] + s.fail*up[1] + s.one*(.64*up[0]+.35*bruised.wounded()[0])
}

func TestWoundsDerived(t *testing.T) {
	for w, up := range rolled(10, plain, false).wounded() {
		if w < 4 {
			wantFate(t, of(t, named(t, "wounds"), dying.Creature{MaxHP: 20, Wounds: w}, alone), fate{1 - up, 0, up, up})
		}
	}

	c := dying.Creature{HP: 20, MaxHP: 20, Con: 2, Exhaustion: 3, Features: dying.Having(dying.Lucky)}
	q := odds.Question{Hit: dying.Hit{Amount: 31}, Modifiers: []dying.Modifier{advantage, bless}}
	up := rolled(15+3-2, best, true, 4).dropped(rolled(11, best, true, 4), rolled(11, best, true, 4, -4))
	wantFate(t, of(t, named(t, "wounds+exhaustion"), c, q), fate{1 - up, 0, up, up})
}

// An injury may change which die is kept, or the DC, with the same dice thrown.
func TestInjuriesThatChangeTheSave(t *testing.T) {
	for _, test := range []struct {
		hurt   dying.Modifier
		pick   func(a, b int) int
		harder int
	}{{dying.Modifier{Disadvantage: true}, worst, 0}, {dying.Modifier{Advantage: true, DC: 3}, best, 3}, {dying.Modifier{}, plain, 0}} {
		t.Run(fmt.Sprint(test.hurt), func(t *testing.T) {
			rules := build(t, wounds.Rules{}, dying.Amendment{Name: "shaken", Adjust: func(c *dying.Creature, _ *dying.Roll) (dying.Modifier, bool) {
				if c.Body.Hurt() {
					return test.hurt, true
				}
				return advantage, true
			}})
			s, hurt := rolled(10, best, false), rolled(10+test.harder, test.pick, false)
			up := s.dropped(s, rolled(10+test.harder, test.pick, false, -4)) + s.one*.64*(hurt.wounded()[0]-s.wounded()[0])
			wantFate(t, of(t, rules, standing, drop), fate{1 - up, 0, up, up})
		})
	}
}

func TestARuleThatReadsTheDroppedDie(t *testing.T) {
	// After an injury, doubles on a save with advantage heal and all else kills.
	rules := eachTurn(t, func(x *dying.Call) {
		if x.Add(counter, 1); x.Creature.Count(counter) == 1 {
			x.Injure()
		} else if d := x.DeathSave(10).Dice; d[0].Face == d[1].Face {
			x.Regain(1)
		} else {
			x.Die("no doubles")
		}
	})
	const up = .99 / 20
	wantFate(t, of(t, rules, down, odds.Question{Modifiers: []dying.Modifier{advantage}}), fate{1 - up, 0, up, up})
}

func TestAnInjuryThatAddsAThrow(t *testing.T) {
	// After an injury any save heals, but on a 20 those with a bane toss a coin for their lives.
	rules := eachTurn(t, func(x *dying.Call) {
		if x.Add(counter, 1); x.Creature.Count(counter) == 1 {
			x.Injure()
			return
		}
		baned := x.Creature.Body.Hurt() && !x.Creature.Body.Scarred()
		if x.DeathSave(10).Natural == 20 && baned && x.Roll("coin", 1, 2) == 1 {
			x.Die("coin")
		}
		x.Regain(1)
	})
	o := of(t, rules, down, odds.Question{Modifiers: []dying.Modifier{advantage}})
	near(t, "dead", o.Dead, .01+.7*39/400/2)
	near(t, "saves", o.Saves, .99)
}
