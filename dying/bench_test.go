package dying_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

type call struct {
	name, rules string
	before      creature
	step        step
}

// everyCall has each engine call, on a creature that it does something to.
func everyCall(t testing.TB) []call {
	up, down := creature{HP: 5, MaxHP: 20, Con: 2}, creature{MaxHP: 20, Con: 2}
	stable := creature{MaxHP: 20, Stable: true, WakeIn: dying.Hour}
	lame, tired := up, down
	lame.Body, tired.Exhaustion = hurt(t, "leg"), 2
	lucky := creature{MaxHP: 20, Features: dying.Having(dying.Lucky), Modifiers: standing(bless)}
	return []call{
		{"Damage/up", "standard", up, damage(3)},
		{"Damage/drop", "standard", up, damage(9)},
		{"Damage/wounds", "wounds+exhaustion", up, damage(9, bless)},
		{"Damage/at-zero", "standard", down, damage(3)},
		{"Drop", "standard", up, drop},
		{"Sync", "standard", up, syncTo(0, 20)},
		{"Kill", "standard", up, kill(dying.CauseSpell)},
		{"Heal", "exhaustion", down, heal(4)},
		{"TempHP", "standard", up, by(dying.VerbTempHP, 4)},
		{"TempHP/replace", "standard", up, act(action{Verb: dying.VerbTempHP, Option: "replace", Amount: 4})},
		{"StartTurn/idle", "standard", up, start()},
		{"StartTurn/standard", "standard", down, start()},
		{"StartTurn/darker+exhaustion", "darker+exhaustion", tired, start()},
		{"StartTurn/lucky+bless", "standard", lucky, start()},
		{"EndTurn/wounds+exhaustion", "wounds+exhaustion", tired, end()},
		{"StartTurn/pf2e", "pf2e", creature{MaxHP: 20, Counters: counting("dying-value", 2)}, start()},
		{"StartTurn/negative-hp", "negative-hp", creature{MaxHP: 20, Counters: counting("depth", 2)}, start()},
		{"StartTurn/death-timer", "death-timer", creature{MaxHP: 20, Counters: counting("rounds-left", 2)}, start()},
		{"PlayOut", "standard", down, playOut},
		{"CalledSave", "standard", up, by(dying.VerbCalledSave, 15)},
		{"FirstAid", "standard", down, aid(3)},
		{"Stabilize", "standard", down, kit},
		{"Elapse", "standard", stable, wait(dying.Day)},
		{"Elapse/at", "standard", stable, waitUntil(dying.Day)},
		{"ShortRest", "standard", up, shortRest},
		{"LongRest", "standard", up, longRest},
		{"Exhaust", "exhaustion", up, by(dying.VerbExhaust, 6)},
		{"Drain", "standard", up, by(dying.VerbDrain, 17)},
		{"Set/max-hp", "standard", up, set(dying.MaxHP, 3)},
		{"Remains", "standard", creature{MaxHP: 20, Dead: true}, on(dying.VerbRemains, "piece")},
		{"Trauma", "wounds", up, on(dying.VerbTrauma, "")},
		{"Injure", "wounds", up, on(dying.VerbInjure, "")},
		{"Train", "wounds", lame, train("leg", 30)},
		{"Prosthesis", "wounds", lame, on(dying.VerbProsthesis, "leg")},
		{"Regrow", "wounds", lame, regrow},
		{"Record", "standard", down, record("success")},
		{"Set", "standard", down, set(dying.Failures, 2)},
		{"Injure/named", "wounds", up, on(dying.VerbInjure, "eye")},
		{"Cure", "wounds", lame, on(dying.VerbCure, "leg")},
		{"Gain", "standard", up, gain(dying.Lucky, dying.Span{})},
		{"Modify", "standard", up, modify("bless", bless)},
		{"Adopt", "wounds", creature{MaxHP: 20, Failures: 2}, adopt},
	}
}

func (k *call) repeater(t testing.TB) func() {
	g, c := named(t, k.rules).With(dice.Seeded(1)).ReuseEvents(), new(creature)
	return func() {
		*c = k.before
		if _, err := k.step(g, c); err != nil {
			t.Fatal(err)
		}
	}
}

func BenchmarkCall(b *testing.B) {
	for _, k := range everyCall(b) {
		b.Run(k.name, func(b *testing.B) {
			b.ReportAllocs()
			for once := k.repeater(b); b.Loop(); {
				once()
			}
		})
	}
}

func TestASaveWithReusedEventsAllocatesNothing(t *testing.T) {
	for _, k := range everyCall(t) {
		if verb, _, _ := strings.Cut(k.name, "/"); !slices.Contains([]string{"Damage", "Heal", "StartTurn", "EndTurn", "PlayOut", "FirstAid"}, verb) {
			continue
		}
		if n := testing.AllocsPerRun(200, k.repeater(t)); n != 0 {
			t.Errorf("%s allocates %v times", k.name, n)
		}
	}
}

func TestReusedEventsAreTheSame(t *testing.T) {
	for _, k := range everyCall(t) {
		r := named(t, k.rules)
		kept, reused := r.With(dice.Seeded(3)), r.With(dice.Seeded(3)).ReuseEvents()
		for range 30 {
			a, b := k.before, k.before
			want, _ := k.step(kept, &a)
			got, _ := k.step(reused, &b)
			same(t, k.name, got, want)
		}
	}
}
