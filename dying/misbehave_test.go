package dying_test

import (
	"errors"
	"math"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// restless is a way of dying that undoes each drop and each recovery.
type restless struct {
	dying.Standard
	undo func(*dying.Call)
}

func (restless) OnZeroHP(x *dying.Call, _ dying.Drop) { x.Regain(1) }

func (w restless) OnHeal(x *dying.Call) { w.undo(x) }

func TestHooksThatAskForTheirOwnCauseAreEndless(t *testing.T) {
	for _, a := range []amendment{
		{Name: "drop-on-healing", Feature: true, Way: restless{undo: func(x *dying.Call) { x.Set(dying.HP, 0) }}},
		{Name: "die-on-revival", Feature: true, Way: restless{undo: func(x *dying.Call) { x.Die("again"); x.Revive(dying.Revival{}) }}},
		{Name: "rescue", Rescue: func(x *dying.Call, _ dying.Drop) int { x.Set(dying.HP, 0); return 0 }},
		{Name: "before-an-action", Before: func(x *dying.Call, a *action) bool { return x.Act(*a) == nil }},
		changing("before-a-step", dying.StepLoseHP, func(x *dying.Call, a *action) bool {
			return x.Act(action{Verb: dying.VerbDamage, Hit: a.Hit}) == nil
		}),
		{Name: "after-a-roll",
			React:     func(x *dying.Call, _ *dying.Event) { x.Save(dying.Wisdom, 10) },
			AfterRoll: func(x *dying.Call, _ *dying.Roll) (mod, bool) { return mod{}, x.Save(dying.Wisdom, 10).Success }},
	} {
		c := creature{HP: 5, MaxHP: 20}
		if a.Feature {
			c.Features = dying.Having(a.Name)
		}
		if _, err := amended(t, a).With(stuck(5)).Damage(&c, dying.Hit{Amount: 5}); !errors.Is(err, dying.ErrEndless) || c.HP != 5 {
			t.Errorf("%s: got %v, %+v", a.Name, err, c)
		}
	}
}

func TestRequestsMayNest100DeepAndFollowEachOtherFreely(t *testing.T) {
	for depth, want := range map[int]error{100: nil, 101: dying.ErrEndless} {
		r := amended(t, amendment{Name: "a", AfterRoll: func(x *dying.Call, r *dying.Roll) (mod, bool) {
			if r.DC < depth {
				x.Save(dying.Wisdom, r.DC+1)
			}
			return mod{}, false
		}})
		_, err := do(func(x *dying.Call) {
			for range 101 {
				x.Act(action{Verb: dying.VerbDrop})
				x.Die("again")
				x.Revive(dying.Revival{})
			}
			x.Save(dying.Wisdom, 1)
			x.Save(dying.Wisdom, 1)
		})(r.With(stuck(5)), &creature{HP: 5, MaxHP: 20})
		if !errors.Is(err, want) {
			t.Errorf("%d deep: %v", depth, err)
		}
	}
}

func TestAnActionThatBeforeSpoilsIsRefused(t *testing.T) {
	for field, spoil := range map[string]func(*action){
		"amount": func(a *action) { a.Amount = -1 },
		"name":   func(a *action) { a.Name = "x" },
		"verb":   func(a *action) { a.Verb = dying.VerbTempHP },
	} {
		r := amended(t, changing("a", dying.VerbHeal, func(_ *dying.Call, a *action) bool { spoil(a); return false }))
		same(t, "fields", fields(refused(t, r, creature{MaxHP: 20}, heal(1), dying.ErrInvalid)), []string{field})
	}
}

func TestAStepsAmountStaysInRange(t *testing.T) {
	for _, k := range []struct {
		verb       dying.Verb
		amount, hp int
	}{{dying.StepLoseHP, math.MinInt, 5}, {dying.StepLoseHP, math.MaxInt, 0}, {dying.StepRegainHP, math.MinInt, 4}, {dying.StepRegainHP, math.MaxInt, 20}} {
		r, c := amended(t, changing("a", k.verb, func(_ *dying.Call, a *action) bool { a.Amount = k.amount; return false })), creature{HP: 5, MaxHP: 20}
		play(t, r, &c, damage(1))
		if k.verb == dying.StepRegainHP {
			play(t, r, &c, heal(1))
		}
		same(t, "hit points", c.HP, k.hp)
	}
}

func TestAHookCannotHideARefusal(t *testing.T) {
	refused(t, named(t, ""), creature{HP: 5, MaxHP: 20}, do(func(x *dying.Call) {
		defer func() { recover() }()
		x.Regain(1)
		x.Roll("omen", 1, 6)
	}), dying.ErrDice)
}

func TestAHookCannotChangeTheRules(t *testing.T) {
	r := named(t, "")
	for _, g := range []*dying.Game{r.With(stuck(5)), r.With(stuck(5)).ReuseEvents()} {
		want := r.Settings()
		if _, err := do(func(x *dying.Call) {
			*x.Settings = dying.Numbers{}
			for i := range x.Effects() {
				x.Effects()[i] = effect.Effect{}
			}
			x.Settings, x.Creature = nil, nil
		})(g, &creature{MaxHP: 20}); err != nil {
			t.Fatal(err)
		}
		got, _ := g.StartTurn(&creature{MaxHP: 20})
		says(t, got, "death save: 5 against DC 10, failure", "gains a failure (1)")
		same(t, "settings", r.Settings(), want)
		same(t, "unconscious", r.Effects(creature{MaxHP: 20}).Has(effect.Unconscious), true)
	}
}

func TestAHookMayCallTheGameForAnotherCreature(t *testing.T) {
	r := named(t, "")
	for _, g := range []*dying.Game{r.With(nil), r.With(nil).ReuseEvents()} {
		c, friend := creature{HP: 5, MaxHP: 20}, creature{HP: 1, MaxHP: 9}
		got, err := do(func(x *dying.Call) {
			x.Regain(1)
			g.Heal(&friend, 3)
			x.Regain(2)
		})(g, &c)
		says(t, got, "regains 1 hit point (6)", "regains 2 hit points (8)")
		if err != nil || friend.HP != 4 {
			t.Errorf("got %v, %+v", err, friend)
		}
	}
}

// The engine reuses its working room, so a call that ends badly must leave nothing in it.
func TestACallThatIsCutShortLeavesNothingForTheNext(t *testing.T) {
	r, err := named(t, "wounds").Amend(amendment{Name: "bomb", Forbid: func(_ *creature, a *action) error {
		if a.Name == "boom" {
			panic("boom")
		}
		return nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	up, down := creature{HP: 1, MaxHP: 20}, creature{MaxHP: 20}
	next := func(g *dying.Game) (all events) {
		c := down
		for _, step := range []step{end(), aid(0), kill("a fall")} {
			got, err := step(g, &c)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, throughJSON(t, got)...)
		}
		return all
	}
	want := next(r.With(stuck(4)))
	for name, k := range map[string]struct {
		c    creature
		step step
	}{
		"in a drop save":         {up, damage(5, mod{Bonus: 9})},
		"in first aid":           {down, aid(9, mod{Bonus: 9})},
		"by a bad argument":      {down, heal(-1)},
		"by a panic":             {down, on(dying.VerbHeal, "boom")},
		"with a feature new":     {down, do(func(x *dying.Call) { x.SetFeature(dying.Regeneration, true); x.Roll("omen", 1, 6) })},
		"with no save to record": {creature{MaxHP: 20, Features: dying.Having(dying.Regeneration)}, record("success")},
	} {
		for _, reuse := range []bool{false, true} {
			src := dice.Source(dice.Script())
			g := r.With(dice.SourceFunc(func(t dice.Throw) error { return src.Roll(t) }))
			if reuse {
				g.ReuseEvents()
			}
			func() {
				defer func() { recover() }()
				if _, err := k.step(g, &k.c); err == nil {
					t.Errorf("%s: the call was not cut short", name)
				}
			}()
			r.Preview(down, action{Verb: dying.VerbEndTurn})
			src = stuck(4)
			same(t, name, next(g), want)
		}
	}
}
