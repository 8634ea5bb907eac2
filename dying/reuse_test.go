package dying_test

import (
	"runtime"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

func TestAReusedRollKeepsNothingOfTheLast(t *testing.T) {
	r := named(t, "")
	g := r.With(stuck(2)).ReuseEvents()
	if _, err := g.FirstAid(&creature{MaxHP: 20}, 1); err != nil {
		t.Fatal(err)
	}
	got, err := g.StartTurn(&creature{MaxHP: 20})
	if err != nil {
		t.Fatal(err)
	}
	same(t, "events", got, play(t, r, &creature{MaxHP: 20}, start(), 2))
}

func TestReusedEventsGrowToFitALongCall(t *testing.T) {
	g, c := named(t, "").With(stuck(2)).ReuseEvents(), creature{HP: 5, MaxHP: 20, Wis: 1}
	saves := func(x *dying.Call, _ *action) error {
		for range 500 {
			x.Save(dying.Wisdom, 10)
		}
		return nil
	}
	same(t, "allocations", testing.AllocsPerRun(20, func() {
		if _, err := g.Do(&c, action{Verb: "test"}, saves); err != nil {
			t.Fatal(err)
		}
	}), 0)
}

func TestKeepingOneSavesEventsHoldsUnder1KB(t *testing.T) {
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	for _, rules := range []string{"standard", "darker+exhaustion", "pf2e"} {
		g, kept := named(t, rules).With(dice.Seeded(1)), make([]events, 500)
		before := heap()
		for i := range 20 * len(kept) { // the saves between those that are kept must not be held too
			got, err := g.StartTurn(&creature{MaxHP: 20, Exhaustion: 1})
			if err != nil {
				t.Fatal(err)
			}
			kept[i/20] = got
		}
		if each := (heap() - before) / int64(len(kept)); each >= 1024 {
			t.Errorf("%s: each save holds %d bytes", rules, each)
		}
		runtime.KeepAlive(kept)
	}
}
