package dying_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/google/go-cmp/cmp"
)

type (
	creature = dying.Creature
	events   = []dying.Event
)

func named(t testing.TB, names string) *dying.Rules {
	t.Helper()
	r, err := variants.Parse(names)
	if err != nil {
		t.Fatal(err)
	}
	return r.Rules
}

func amended(t testing.TB, amendments ...dying.Amendment) *dying.Rules {
	t.Helper()
	r, err := dying.New(dying.SRD2014, dying.Standard{}, amendments...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func configured(t testing.TB, f func(*dying.Settings)) *dying.Rules {
	t.Helper()
	return amended(t, dying.Amendment{Name: "house", Configure: f})
}

// play runs a step with exactly those faces, and returns its events.
func play(t *testing.T, r *dying.Rules, c *creature, step dying.Step, faces ...int) events {
	t.Helper()
	script := dice.Script(faces...)
	got, err := step(r.With(script), c)
	if err != nil {
		t.Fatal(err)
	}
	if script.Left() != 0 {
		t.Fatalf("%d faces were not rolled: %v", script.Left(), got)
	}
	return got
}

// refused runs a step that must be refused for just those reasons, and change nothing.
func refused(t *testing.T, r *dying.Rules, c creature, step dying.Step, want ...dying.Reason) *dying.Refusal {
	t.Helper()
	before := c
	got, err := step(r.With(dice.Script()), &c)
	refusal, ok := errors.AsType[*dying.Refusal](err)
	if !ok || got != nil {
		t.Fatalf("got %v, %v; want a refusal for %v", got, err, want)
	}
	var reasons []dying.Reason
	for _, f := range refusal.Faults {
		reasons = append(reasons, f.Reason)
	}
	same(t, "reasons", slices.Compact(reasons), want)
	same(t, "creature", c, before)
	return refusal
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func lines[T interface{ String() string }](items []T) (out []string) {
	for _, item := range items {
		out = append(out, item.String())
	}
	return out
}

func says(t *testing.T, got events, want ...string) {
	t.Helper()
	same(t, "lines", lines(got), want)
}

func firstRoll(t *testing.T, got events) *dying.Roll {
	t.Helper()
	for _, e := range got {
		if e.Kind == dying.EventRoll {
			return e.Roll
		}
	}
	t.Fatalf("no roll in %v", got)
	return nil
}

// hurt returns a humanoid's body after the named rows. The left of a pair goes first, and a bane lasts 2 days.
func hurt(t testing.TB, rows ...string) (b injury.Body) {
	t.Helper()
	for _, name := range rows {
		row, _ := injury.Standard().Find(name)
		if _, err := b.Suffer(row, dice.Script(1, 1)); err != nil {
			t.Fatal(err)
		}
	}
	return b
}

func hit(h dying.Hit, mods ...dying.Modifier) dying.Step {
	return func(g *dying.Game, c *creature) (events, error) { return g.Damage(c, h, mods...) }
}

func damage(n int, mods ...dying.Modifier) dying.Step { return hit(dying.Hit{Amount: n}, mods...) }

func start(mods ...dying.Modifier) dying.Step {
	return func(g *dying.Game, c *creature) (events, error) { return g.StartTurn(c, mods...) }
}

func end(mods ...dying.Modifier) dying.Step {
	return func(g *dying.Game, c *creature) (events, error) { return g.EndTurn(c, mods...) }
}

func playOut(g *dying.Game, c *creature) (events, error) { return g.PlayOut(c) }

func drop(g *dying.Game, c *creature) (events, error) { return g.Drop(c) }

func aid(bonus int, mods ...dying.Modifier) dying.Step {
	return func(g *dying.Game, c *creature) (events, error) { return g.FirstAid(c, bonus, mods...) }
}

// with binds the one argument of a call.
func with[A any](call func(*dying.Game, *creature, A) (events, error), arg A) dying.Step {
	return func(g *dying.Game, c *creature) (events, error) { return call(g, c, arg) }
}

func heal(n int) dying.Step { return with((*dying.Game).Heal, n) }

func wait(s dying.Seconds) dying.Step { return with((*dying.Game).Elapse, s) }

func set(counter string, n int) dying.Step {
	return func(g *dying.Game, c *creature) (events, error) { return g.Set(c, counter, n) }
}

func do(f func(x *dying.Call)) dying.Step {
	return func(g *dying.Game, c *creature) (events, error) {
		return g.Do(c, "test", func(x *dying.Call) error { f(x); return nil })
	}
}
