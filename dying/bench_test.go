package dying_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

type call struct {
	name, rules string
	before      creature
	step        dying.Step
}

// everyCall has each engine call, on a creature that it does something to.
func everyCall(t testing.TB) []call {
	type G = dying.Game
	up, down := creature{HP: 5, MaxHP: 20, Con: 2}, creature{MaxHP: 20, Con: 2}
	stable := creature{MaxHP: 20, Stable: true, WakeIn: dying.Hour}
	lame, tired := up, down
	lame.Body, tired.Exhaustion = hurt(t, "leg"), 2
	lucky := creature{MaxHP: 20, Features: dying.Having(dying.Lucky), Modifiers: dying.Standing(bless)}
	return []call{
		{"Damage/up", "standard", up, damage(3)},
		{"Damage/drop", "standard", up, damage(9)},
		{"Damage/wounds", "wounds+exhaustion", up, damage(9, bless)},
		{"Damage/at-zero", "standard", down, damage(3)},
		{"Drop", "standard", up, drop},
		{"Sync", "standard", up, func(g *G, c *creature) (events, error) { return g.Sync(c, 0, 20) }},
		{"Kill", "standard", up, with((*G).Kill, dying.CauseSpell)},
		{"Heal", "exhaustion", down, heal(4)},
		{"GrantTempHP", "standard", up, with((*G).GrantTempHP, 4)},
		{"ReplaceTempHP", "standard", up, with((*G).ReplaceTempHP, 4)},
		{"StartTurn/idle", "standard", up, start()},
		{"StartTurn/standard", "standard", down, start()},
		{"StartTurn/darker+exhaustion", "darker+exhaustion", tired, start()},
		{"StartTurn/lucky+bless", "standard", lucky, start()},
		{"EndTurn/wounds+exhaustion", "wounds+exhaustion", tired, end()},
		{"PlayOut", "standard", down, playOut},
		{"DeathSave", "standard", up, func(g *G, c *creature) (events, error) { return g.DeathSave(c, 15) }},
		{"FirstAid", "standard", down, aid(3)},
		{"Stabilize", "standard", down, (*G).Stabilize},
		{"Elapse", "standard", stable, wait(dying.Day)},
		{"AdvanceTo", "standard", stable, with((*G).AdvanceTo, dying.Day)},
		{"ShortRest", "standard", up, (*G).ShortRest},
		{"LongRest", "standard", up, with((*G).LongRest, true)},
		{"Exhaust", "exhaustion", up, with((*G).Exhaust, 6)},
		{"Drain", "standard", up, with((*G).Drain, 17)},
		{"SetMaxHP", "standard", up, with((*G).SetMaxHP, 3)},
		{"SetRemains", "standard", creature{MaxHP: 20, Dead: true}, with((*G).SetRemains, dying.Piece)},
		{"Trauma", "wounds", up, func(g *G, c *creature) (events, error) { return g.Trauma(c) }},
		{"Injure", "wounds", up, (*G).Injure},
		{"Train", "wounds", lame, func(g *G, c *creature) (events, error) { return g.Train(c, injury.Leg, 30, false) }},
		{"FitProsthesis", "wounds", lame, with((*G).FitProsthesis, injury.Leg)},
		{"Regrow", "wounds", lame, (*G).Regrow},
		{"RecordSave", "standard", down, with((*G).RecordSave, true)},
		{"Set", "standard", down, set(dying.Failures, 2)},
		{"GiveInjury", "wounds", up, with((*G).GiveInjury, "eye")},
		{"RemoveInjury", "wounds", lame, with((*G).RemoveInjury, "leg")},
		{"SetFeature", "standard", up, func(g *G, c *creature) (events, error) { return g.SetFeature(c, dying.Lucky, true) }},
		{"SetModifiers", "standard", up, func(g *G, c *creature) (events, error) { return g.SetModifiers(c, "bless", bless) }},
		{"Adopt", "wounds", creature{MaxHP: 20, Failures: 2}, (*G).Adopt},
	}
}

var bless = dying.Modifier{Source: "bless", Dice: 1, Sides: 4}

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

func TestReusedEventsAllocateNothing(t *testing.T) {
	for _, k := range everyCall(t) {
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
