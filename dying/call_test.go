package dying_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

func TestRegainReportsWhetherAnyHitPointsCame(t *testing.T) {
	for name, k := range map[string]struct {
		c    creature
		hp   int
		want bool
	}{
		"hurt":       {creature{HP: 5, MaxHP: 20}, 1, true},
		"dying":      {creature{MaxHP: 20}, 1, true},
		"by 0":       {creature{HP: 5, MaxHP: 20}, 0, false},
		"unhurt":     {creature{HP: 20, MaxHP: 20}, 1, false},
		"dead":       {creature{MaxHP: 20, Dead: true}, 1, false},
		"no healing": {creature{MaxHP: 20, Features: dying.Having(dying.NoHealing)}, 1, false},
	} {
		play(t, named(t, ""), &k.c, do(func(x *dying.Call) { same(t, name, x.Regain(k.hp), k.want) }))
	}
}

func TestAHookSetsHitPointsToJustThat(t *testing.T) {
	for _, hp := range []int{0, 1, 4, 5, 6, 20} {
		c := creature{HP: 5, MaxHP: 20}
		play(t, named(t, ""), &c, do(func(x *dying.Call) { x.Set(dying.HP, hp) }))
		same(t, "creature", c, creature{HP: hp, MaxHP: 20})
	}
}

func TestStepsInARowDoNotCountAsNesting(t *testing.T) {
	for feature, hp := range map[string]int{dying.NoHealing: 1, dying.DeathWard: 201} { // each sees every step, and one blocks these
		c := creature{HP: 1, MaxHP: 300, Features: dying.Having(feature)}
		play(t, named(t, ""), &c, do(func(x *dying.Call) {
			for range 200 {
				x.Regain(1)
			}
		}))
		same(t, feature, c.HP, hp)
	}
}

func TestAFlatRollTakesOnlyAnAdjustmentThatNamesIt(t *testing.T) {
	for only, total := range map[dying.TestKind]int{0: 10, dying.AnyTest: 10, dying.Flat: 12} {
		r := amended(t, amendment{Name: "a", Adjust: func(*creature, *dying.Roll) (mod, bool) { return mod{Only: only, Bonus: 2}, true }})
		got := play(t, r, &creature{MaxHP: 20}, do(func(x *dying.Call) { x.Test("luck", dying.Flat, 0, 10) }), 10)
		same(t, "total", firstRoll(t, got).Total, total)
	}
}

func TestAmendmentsHearASaveBeforeTheirOwnTurnEnds(t *testing.T) {
	r, err := dying.New(dying.SRD2014, twice{}, amendment{Name: "a",
		React: func(x *dying.Call, e *dying.Event) {
			if e.Kind == dying.EventRoll {
				x.Emit(dying.Event{Kind: "heard"})
			}
		},
		OnTurnEnd: func(x *dying.Call) { x.Emit(dying.Event{Kind: "last"}) }})
	same(t, "error", err, nil)
	says(t, play(t, r, &creature{MaxHP: 20}, end(), 10), "death save: 10 against DC 10, success", "gains a success (1)", "heard", "last")
}

func TestTheBonusForRousingHasTheUsualLimits(t *testing.T) {
	r := named(t, "srd-2024")
	for _, sign := range []int{-1, 1} {
		c := creature{HP: 1, MaxHP: 20, KnockedOut: true}
		refused(t, r, c, aid(sign*(dying.MaxModifier+1)), dying.ErrInvalid)
		play(t, r, &c, aid(sign*dying.MaxModifier), 10)
		same(t, "still knocked out", c.KnockedOut, sign < 0)
	}
}
