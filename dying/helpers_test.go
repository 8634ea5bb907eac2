package dying_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

type (
	creature = dying.Creature
	events   = []dying.Event
	action   = dying.Action
	mod      = dying.Modifier
)

func named(t testing.TB, names string) *dying.Rules {
	t.Helper()
	r, err := gallery.Catalog().Parse(names)
	if err != nil {
		t.Fatal(err)
	}
	return r.Dying()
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
func play(t *testing.T, r *dying.Rules, c *creature, step step, faces ...int) events {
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
func refused(t *testing.T, r *dying.Rules, c creature, step step, want ...dying.Reason) *dying.Refusal {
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

// says checks the lines that a host would show.
func says(t *testing.T, got events, want ...string) {
	t.Helper()
	same(t, "lines", lines(slices.DeleteFunc(slices.Clone(got), func(e dying.Event) bool { return e.Quiet })), want)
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

// A step is one call on a game.
type step = func(*dying.Game, *creature) (events, error)

func act(a action) step {
	return func(g *dying.Game, c *creature) (events, error) { return g.Act(c, a) }
}

// by and on are actions that have only an amount, and only a name.
func by(verb dying.Verb, amount int) step { return act(action{Verb: verb, Amount: amount}) }

func on(verb dying.Verb, name string) step { return act(action{Verb: verb, Name: name}) }

var (
	drop      = act(action{Verb: dying.VerbDrop})
	adopt     = act(action{Verb: dying.VerbAdopt})
	regrow    = act(action{Verb: dying.VerbRegrow})
	kit       = (*dying.Game).Stabilize
	shortRest = (*dying.Game).ShortRest
)

func longRest(g *dying.Game, c *creature) (events, error) { return g.LongRest(c, true) }

func playOut(g *dying.Game, c *creature) (events, error) { return g.PlayOut(c) }

func hit(h dying.Hit, mods ...mod) step {
	return func(g *dying.Game, c *creature) (events, error) { return g.Damage(c, h, mods...) }
}

func damage(n int, mods ...mod) step { return hit(dying.Hit{Amount: n}, mods...) }

func start(mods ...mod) step {
	return func(g *dying.Game, c *creature) (events, error) { return g.StartTurn(c, mods...) }
}

func end(mods ...mod) step {
	return func(g *dying.Game, c *creature) (events, error) { return g.EndTurn(c, mods...) }
}

func aid(bonus int, mods ...mod) step {
	return func(g *dying.Game, c *creature) (events, error) { return g.FirstAid(c, bonus, mods...) }
}

func heal(n int) step {
	return func(g *dying.Game, c *creature) (events, error) { return g.Heal(c, n) }
}

func kill(cause string) step {
	return func(g *dying.Game, c *creature) (events, error) { return g.Kill(c, cause) }
}

func wait(s dying.Seconds) step {
	return func(g *dying.Game, c *creature) (events, error) { return g.Elapse(c, s) }
}

func set(counter string, n int) step {
	return func(g *dying.Game, c *creature) (events, error) { return g.Set(c, counter, n) }
}

func waitUntil(now dying.Seconds) step { return act(action{Verb: dying.VerbWait, At: &now}) }

func syncTo(hp, most int) step { return act(action{Verb: dying.VerbSync, Amount: hp, Max: most}) }

func gain(feature string, span dying.Span) step {
	return act(action{Verb: dying.VerbGain, Name: feature, Span: span})
}

func modify(source string, mods ...mod) step {
	return act(action{Verb: dying.VerbModify, Name: source, Modifiers: mods})
}

func record(verdict string) step { return act(action{Verb: dying.VerbRecord, Option: verdict}) }

func train(part string, days int) step {
	return act(action{Verb: dying.VerbTrain, Name: part, Amount: days})
}

// do runs f as a hook.
func do(f func(x *dying.Call)) step {
	return func(g *dying.Game, c *creature) (events, error) {
		return g.Do(c, action{Verb: "test"}, func(x *dying.Call, _ *action) error { f(x); return nil })
	}
}

func standing(mods ...mod) dying.Modifiers { return dying.Modifiers{}.With(mods...) }

func counting(name string, n int) dying.Counters { return dying.Counters{}.With(name, n) }

var bless = mod{Source: "bless", Dice: 1, Sides: 4}

// first returns the first event of a kind, or the zero Event.
func first(got events, kind dying.EventKind) dying.Event {
	for _, e := range got {
		if e.Kind == kind {
			return e
		}
	}
	return dying.Event{}
}

func throughJSON[T any](t *testing.T, v T) (back T) {
	t.Helper()
	b, err := json.Marshal(v)
	if err := errors.Join(err, json.Unmarshal(b, &back)); err != nil {
		t.Fatal(err)
	}
	return back
}
