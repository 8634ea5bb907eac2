package odds_test

import (
	"encoding/json"
	"math"
	"sync"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

func TestPublishedFractions(t *testing.T) {
	o := of(t, build(t, dying.Standard{}), down, alone)
	wantFate(t, o, fate{3239. / 8000, 331. / 800, 1451. / 8000, 4761. / 8000})
	// Every save has the same 1 in 20 of ending in a hit point.
	near(t, "saves", o.Saves, 20*1451./8000)
	// Two saves kill if both fail and either is a 1.
	near(t, "dead by round 2", o.DeadBy(2), (9*9-8*8)/400.)
	if len(o.DeadByRound) != 6 || o.DeadBy(1) != 0 || o.DeadBy(5) != o.Dead || o.DeadBy(6) != o.Dead || o.Injuries != nil {
		t.Errorf("got %+v", o)
	}
}

func TestCertainFates(t *testing.T) {
	stable := func(level int) dying.Creature {
		return dying.Creature{MaxHP: 20, Stable: true, WakeIn: 3 * dying.Hour, Exhaustion: level}
	}
	spent := dying.Creature{HP: 1, MaxHP: 20, Exhaustion: 7}
	knockOut := odds.Question{Hit: dying.Hit{Amount: 1, KnockOut: true}}
	for name, test := range map[string]struct {
		rules  string
		c      dying.Creature
		q      odds.Question
		want   fate
		rounds []float64
	}{
		"up":                       {"", standing, alone, fate{0, 0, 1, 1}, []float64{0}},
		"dead":                     {"", dying.Creature{MaxHP: 20, Dead: true}, drop, fate{1}, []float64{1}},
		"massive damage":           {"", standing, odds.Question{Hit: dying.Hit{Amount: 21}}, fate{1}, []float64{1}},
		"stable":                   {"exhaustion", stable(6), alone, fate{0, 1, 0, 1}, []float64{0}},
		"too tired to wake":        {"exhaustion", stable(7), alone, fate{0, 1, 0, 0}, []float64{0}},
		"waking is free":           {"exhaustion+recovery-once", stable(7), alone, fate{0, 1, 0, 1}, []float64{0}},
		"knocked out":              {"", standing, knockOut, fate{0, 1, 0, 1}, []float64{0}},
		"knocked out in 2024":      {"srd-2024", standing, knockOut, fate{0, 0, 1, 1}, []float64{0}},
		"doomed by the drop":       {"exhaustion", spent, drop, fate{1}, []float64{0, 1}},
		"doomed though up":         {"exhaustion", dying.Creature{HP: 5, MaxHP: 20, Exhaustion: 7, Doomed: true}, alone, fate{1}, []float64{0, 1}},
		"doomed though helped":     {"exhaustion-table+exhaustion-doom", spent, odds.Question{Hit: drop.Hit, Helper: &odds.Helper{}}, fate{1}, []float64{0, 1}},
		"doomed and not a patient": {"exhaustion", dying.Creature{HP: 5, MaxHP: 20, Doomed: true}, odds.Question{Helper: &odds.Helper{}}, fate{1}, []float64{0, 1}},
		"stabilised to death":      {"exhaustion", dying.Creature{MaxHP: 20, Exhaustion: 7}, odds.Question{Helper: &odds.Helper{Bonus: 20}}, fate{1}, []float64{0, 1}},
		"stabilised, never wakes":  {"exhaustion", dying.Creature{MaxHP: 20, Exhaustion: 6}, odds.Question{Helper: &odds.Helper{Bonus: 20}}, fate{0, 1, 0, 0}, []float64{0, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			o := of(t, named(t, test.rules), test.c, test.q)
			if got := (fate{o.Dead, o.Stable, o.Up, o.Survival}); got != test.want || o.Saves != 0 {
				t.Errorf("got %v after %v saves, want exactly %v after none", got, o.Saves, test.want)
			}
			wantRounds(t, o, test.rounds...)
		})
	}
}

func TestWakingUnderOutsideRules(t *testing.T) {
	// A coin decides whether coming round dooms, and the save and injury of waking are not those of dying.
	shock := dying.Amendment{Name: "shock", TotalsOnly: true, React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventCameRound {
			if x.Roll("shock", 1, 2) == 1 {
				x.SetTimer("doom", dying.Span{Until: dying.TurnStart})
			}
			x.DeathSave(10)
			x.Injure()
		}
	}}
	knockOut := odds.Question{Hit: dying.Hit{Amount: 1, KnockOut: true}}
	for edition, want := range map[dying.Edition]fate{dying.SRD2014: {0, 1, 0, .5 * .99}, dying.SRD2024: {0, 0, 1, .5 * .99}} {
		rules, err := dying.New(edition, dying.Standard{}, shock, exhaustion.Doom())
		if err != nil {
			t.Fatal(err)
		}
		o := of(t, rules, standing, knockOut)
		wantFate(t, o, want)
		if o.Saves != 0 || o.Injured != 0 {
			t.Errorf("%s: got %+v", edition, o)
		}
	}
}

func TestHelperUnderNoStabilizing(t *testing.T) {
	o := of(t, named(t, "no-stabilizing"), down, odds.Question{Helper: &odds.Helper{Bonus: 20}})
	wantFate(t, o, fate{3239. / 8000, 331. / 800, 1451. / 8000, 4761. / 8000})
}

func TestHelperOrder(t *testing.T) {
	rules, c := named(t, ""), dying.Creature{MaxHP: 20, Successes: 2, Failures: 2}
	const missed = .45 * .45 // DC 10 with advantage
	helper := odds.Helper{Modifiers: []dying.Modifier{advantage}}
	o := of(t, rules, c, odds.Question{Helper: &helper, Modifiers: []dying.Modifier{{Bonus: 1}}})
	wantFate(t, o, fate{missed * .4, 1 - missed*.45, missed * .05, 1 - missed*.4})
	near(t, "saves", o.Saves, missed)

	c.Successes, helper = 0, odds.Helper{Bonus: 9, After: true}
	o = of(t, rules, c, odds.Question{Helper: &helper})
	wantFate(t, o, fate{.45, .5, .05, .55})
	wantRounds(t, o, 0, .45)
}

func TestInjuriesOnTheDrop(t *testing.T) {
	o := of(t, build(t, wounds.Rules{}), standing, drop)
	near(t, "injured", o.Injured, .05)
	for name, percent := range map[string]float64{"head": 1, "tongue": 1, "nose": 2, "two-eyes": 1, "eye": 2, "two-ears": 1, "ear": 2,
		"two-legs": 3, "leg": 7, "two-arms": 3, "arm": 7, "contusion": 35, "concussion": 35} {
		near(t, name, o.Injuries[name], .05*percent/100)
	}
	near(t, "beheaded", o.DeadBy(0), .05*.01)

	// A trauma roll is not counted, and the beheaded make no saves.
	o = of(t, named(t, "injuries"), standing, drop)
	near(t, "saves", o.Saves, (1-.05*.01)*20*1451/8000)
}

func TestAnInjuryCountsOnce(t *testing.T) {
	// Each turn brings two injuries, and then a coin ends the dying or not.
	rules := eachTurn(t, func(x *dying.Call) {
		x.Injure()
		x.Injure()
		x.Regain(x.Roll("coin", 1, 2) - 1)
	}, setting(func(s *dying.Settings) {
		s.Injuries = injury.Table{{From: 1, To: 1, Name: "limp"}, {From: 2, To: 4, Name: "cough"}}
	}))
	o := of(t, rules, down, alone)
	never := func(missed float64) float64 { return missed / 2 / (1 - missed/2) }
	near(t, "limp", o.Injuries["limp"], 1-never(.75*.75))
	near(t, "cough", o.Injuries["cough"], 1-never(.25*.25))
	near(t, "injured", o.Injured, 1)
}

func TestABaneKeepsItsDie(t *testing.T) {
	// The third contusion makes the die a d8, and only an 8 on it kills.
	rules := eachTurn(t, func(x *dying.Call) {
		if x.Add(counter, 1); x.Creature.Count(counter) <= 3 {
			x.Injure()
		} else if save := x.Save(dying.Constitution, 0); save.Total-save.Natural == -8 {
			x.Die("bruises")
		} else {
			x.Regain(1)
		}
	}, setting(func(s *dying.Settings) {
		s.Injuries = s.Injuries[11:12]
		s.Injuries[0].From = 1
	}))
	wantFate(t, of(t, rules, down, alone), fate{1. / 8, 0, 7. / 8, 7. / 8})
}

func TestOutsideCounter(t *testing.T) {
	// The gambler's ruin: from 3, a step up is twice as likely as one down; 0 kills and 10 heals.
	rules := eachTurn(t, func(x *dying.Call) {
		x.Add(counter, 2*min(x.Roll("pulse", 1, 3)-1, 1)-1)
		if n := x.Creature.Count(counter); n == 0 {
			x.Die("bled")
		} else if n == 10 {
			x.Regain(1)
		}
	})
	c := down
	c.Counters = c.Counters.With(counter, 3)
	up := (1 - math.Pow(.5, 3)) / (1 - math.Pow(.5, 10))
	o := of(t, rules, c, alone)
	wantFate(t, o, fate{1 - up, 0, up, up})
	near(t, "dead by round 3", o.DeadBy(3), 1./27)
}

func TestPoolsOfDice(t *testing.T) {
	// Of the 216 ways for 3d6 to fall, 27 make 10 and 108 make more.
	rules := eachTurn(t, func(x *dying.Call) {
		switch n := x.Roll("pool", 3, 6); {
		case n < 10:
			x.Die("pool")
		case n == 10:
			x.Stabilize()
		default:
			x.Regain(1)
		}
	})
	wantFate(t, of(t, rules, down, alone), fate{81. / 216, 27. / 216, .5, 135. / 216})
}

func TestAVeryLongCycle(t *testing.T) {
	// One turn in 2^50 ends it, with a coin.
	rules := eachTurn(t, func(x *dying.Call) {
		x.DeathSave(10)
		if x.Roll("coins", 50, 2) == 50 {
			if x.Regain(x.Roll("coin", 1, 2) - 1); x.Creature.HP == 0 {
				x.Die("coin")
			}
		}
	})
	o := of(t, rules, down, alone)
	wantFate(t, o, fate{.5, 0, .5, .5})
	near(t, "saves", o.Saves, 1<<50)
	if len(o.DeadByRound) != 101 || o.DeadBy(100) > 1e-12 {
		t.Errorf("dead by round: %v", o.DeadByRound)
	}
}

func TestRoundsStopOnceNegligible(t *testing.T) {
	rules := eachTurn(t, func(x *dying.Call) {
		if x.Roll("coin", 1, 2) == 1 {
			x.Die("coin")
		}
	})
	var want []float64
	for round := range 41 { // 2^-40 is the first below 1e-12
		want = append(want, 1-math.Pow(.5, float64(round)))
	}
	o := of(t, rules, down, alone)
	wantRounds(t, o, want...)
	if o.DeadBy(40) != 1 || o.DeadBy(-1) != 0 || (odds.Odds{}).DeadBy(0) != 0 {
		t.Errorf("dead by round 40: %v, by -1: %v", o.DeadBy(40), o.DeadBy(-1))
	}
}

func TestTheQuestionIsLeftAlone(t *testing.T) {
	d20 := dying.Modifier{Dice: 1, Sides: 20}
	q := odds.Question{Modifiers: []dying.Modifier{d20}, Helper: &odds.Helper{Modifiers: []dying.Modifier{d20}}}
	of(t, build(t, dying.Standard{}, exhaustion.Harsh()...), down, q)
	if q.Modifiers[0] != d20 || q.Helper.Modifiers[0] != d20 {
		t.Errorf("the question is now %+v, %+v", q, q.Helper)
	}
}

func TestJSON(t *testing.T) {
	got, err := json.Marshal(odds.Odds{Dead: .5, Up: .5, Survival: .5, Saves: 2, DeadByRound: []float64{0, .5}, Injured: .25, Injuries: map[string]float64{"arm": .25}})
	const want = `{"dead":0.5,"stable":0,"up":0.5,"survival":0.5,"saves":2,"deadByRound":[0,0.5],"injured":0.25,"injuries":{"arm":0.25}}`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestPercent(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-9: "<0.1%", .0006: "0.1%", .5951: "59.5%", .9994: "99.9%", .9996: ">99.9%", 1: "100%"} {
		if got := odds.Percent(chance); got != want {
			t.Errorf("Percent(%v) = %q, want %q", chance, got, want)
		}
	}
}

func TestString(t *testing.T) {
	o := odds.Odds{Dead: .5, Stable: .3, Up: .2, Survival: .2, Injured: .05}
	if got, want := o.String(), "dead 50.0%, stable 30.0%, up 20.0%; alive after waking 20.0%; injured 5.0%"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestManyQuestionsAtOnce(t *testing.T) {
	standard, darker := named(t, "standard"), named(t, "darker")
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for range 20 {
				for rules, dead := range map[*dying.Rules]float64{standard: 3239. / 8000, darker: .746} {
					o, err := odds.Of(t.Context(), rules, down, alone)
					if err != nil {
						t.Error(err)
					}
					near(t, "dead", o.Dead, dead)
				}
			}
		})
	}
	group.Wait()
}
