package odds_test

import (
	"context"
	"math"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

// tester is what testing.TB and rapid.T share.
type tester interface {
	Helper()
	Errorf(string, ...any)
	Fatal(...any)
}

func build(t tester, way dying.Ruleset, amendments ...dying.Amendment) *dying.Rules {
	rules, err := dying.New(dying.SRD2014, way, amendments...)
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
	return rules
}

func of(t tester, rules *dying.Rules, c dying.Creature, q odds.Question) odds.Odds {
	o, err := odds.Of(context.Background(), rules, c, q)
	if err != nil {
		t.Helper()
		t.Fatal(err)
	}
	return o
}

func near(t tester, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-12*max(1, want)) {
		t.Errorf("%s = %.15g, want %.15g", what, got, want)
	}
}

// custom is a way of dying that does only what a test says as each turn starts.
type custom struct {
	dying.Standard
	turn func(x *dying.Call)
}

const counter = "blood"

func (custom) Configure(s *dying.Settings) { s.Counters = []string{counter} }
func (c custom) OnTurnStart(x *dying.Call) { c.turn(x) }

func eachTurn(t tester, turn func(x *dying.Call), amendments ...dying.Amendment) *dying.Rules {
	return build(t, custom{turn: turn}, amendments...)
}

// declared is custom with the promise that it reads only totals.
type declared struct{ custom }

func (w declared) TotalsOnly() dying.Ruleset { return w }

// everyFace does nothing, but has every face of every die tried.
var everyFace = dying.Amendment{Name: "every-face", React: func(*dying.Call, *dying.Event) {}}

func named(t tester, names string) *dying.Rules {
	t.Helper()
	rules, err := gallery.Catalog().Parse(names)
	if err != nil {
		t.Fatal(err)
	}
	return rules.Dying()
}

func setting(change func(s *dying.Settings)) dying.Amendment {
	return dying.Amendment{Name: "house", Configure: change}
}

var (
	down      = dying.Creature{MaxHP: 20}
	standing  = dying.Creature{HP: 1, MaxHP: 20}
	alone     = odds.Question{}
	drop      = odds.Question{Hit: dying.Hit{Amount: 1}}
	advantage = dying.Modifier{Advantage: true}
	bless     = dying.Modifier{Source: "bless", Dice: 1, Sides: 4}
)

// fate is the chances of dead, stable and up, and then of survival.
type fate [4]float64

func wantFate(t tester, o odds.Odds, want fate) {
	t.Helper()
	near(t, "dead", o.Dead, want[0])
	near(t, "stable", o.Stable, want[1])
	near(t, "up", o.Up, want[2])
	near(t, "survival", o.Survival, want[3])
}

func wantRounds(t tester, o odds.Odds, want ...float64) {
	t.Helper()
	if len(o.DeadByRound) != len(want) {
		t.Fatal("dead by round:", o.DeadByRound, "want", want)
	}
	for i := range want {
		near(t, "dead by round", o.DeadByRound[i], want[i])
	}
}
