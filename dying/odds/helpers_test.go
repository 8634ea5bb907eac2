package odds_test

import (
	"context"
	"math"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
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
