package odds_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
)

func wantRefusal(t *testing.T, err error, reason dying.Reason, key string) dying.Fault {
	t.Helper()
	r, ok := errors.AsType[*dying.Refusal](err)
	if !ok || len(r.Faults) != 1 || !errors.Is(err, reason) || r.Faults[0].Key != key {
		t.Fatalf("got %#v, want only %s (%s)", err, reason, key)
	}
	return r.Faults[0]
}

func TestLimits(t *testing.T) {
	// Each way of dying is just within its limit at size, and past it at one more.
	for _, test := range []struct {
		key         string
		limit, size int
		turn        func(x *dying.Call, size int)
	}{
		{"states", 50_000, 49_999, func(x *dying.Call, size int) {
			if x.Add(dying.XP, 1); x.Creature.XP == size {
				x.Regain(1)
			}
		}},
		{"cycle", 2_000, 1_000, func(x *dying.Call, size int) {
			if x.Set(dying.XP, (x.Creature.XP+1)%size); x.Creature.XP == 0 {
				x.Regain(x.Roll("coin", 1, 2) - 1)
			}
		}},
		{"throws", 100, 100, func(x *dying.Call, size int) {
			for n := 0; n < size && x.Roll("exploding", 1, 2) == 2; n++ {
			}
			x.Regain(1)
		}},
		{"work", 10_000_000, 100, func(x *dying.Call, size int) {
			for range 99 {
				x.Roll("idle", 1, 1)
			}
			x.Roll("wide", 1, 990)
			if x.Add(dying.XP, 1); x.Creature.XP == size {
				x.Regain(1)
			}
		}},
	} {
		t.Run(test.key, func(t *testing.T) {
			sized := func(size int) *dying.Rules { return eachTurn(t, func(x *dying.Call) { test.turn(x, size) }) }
			wantFate(t, of(t, sized(test.size), down, alone), fate{0, 0, 1, 1})
			_, err := odds.Of(t.Context(), sized(test.size+1), down, alone)
			if f := wantRefusal(t, err, odds.ErrTooLarge, test.key); f.Max != int64(test.limit) {
				t.Errorf("the limit is given as %d", f.Max)
			}
		})
	}
}

func TestTooManyOutcomes(t *testing.T) {
	// The walk is cancelled as soon as it is seen to be allowed.
	ask := func(totalsOnly bool, mods ...dying.Modifier) error {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		way := custom{turn: func(x *dying.Call) { x.DeathSave(10); cancel() }}
		rules := build(t, way)
		if totalsOnly {
			rules = build(t, declared{way})
		}
		_, err := odds.Of(ctx, rules, down, with(mods...))
		return err
	}
	if err := ask(false, d(1, 1000), d(1, 50)); err != context.Canceled {
		t.Errorf("exactly a million outcomes: %v", err)
	}
	f := wantRefusal(t, ask(false, d(1, 1000), d(1, 51)), odds.ErrTooLarge, "outcomes")
	if !strings.Contains(f.Text, "TotalsOnly") {
		t.Errorf("the refusal gives no advice: %s", f.Text)
	}
	if err := ask(true, d(1, 1000), d(1, 51)); err != context.Canceled {
		t.Errorf("1,050 sums: %v", err)
	}
	wantRefusal(t, ask(true, d(100, 1000)), odds.ErrTooLarge, "work") // too many to add up
}

func TestEndlessRules(t *testing.T) {
	for name, turn := range map[string]func(x *dying.Call){
		"nothing happens": func(*dying.Call) {},
		"a way out once in 2^1000": func(x *dying.Call) {
			if x.Roll("coins", 1000, 2) == 1000 {
				x.Regain(1)
			}
		},
		"a way back once in 100^200": func(x *dying.Call) {
			if x.Roll("drift", 1, 100) > 1 {
				x.Set(dying.XP, min(x.Creature.XP+1, 200))
			} else if x.Add(dying.XP, -1); x.Creature.XP == 0 {
				x.Regain(1)
			}
		},
		"a way on once in 100^200": func(x *dying.Call) {
			if x.Roll("drift", 1, 100) > 1 {
				x.Add(dying.XP, -1)
			} else if x.Add(dying.XP, 1); x.Creature.XP == 200 {
				x.Regain(1)
			}
		},
		"a rare trap": func(x *dying.Call) {
			if x.Creature.Count(counter) == 0 && x.Roll("trap", 1, 100) > 1 {
				x.Regain(1)
			}
			x.Set(counter, x.Roll("wander", 1, 3))
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := odds.Of(t.Context(), eachTurn(t, turn), down, alone)
			wantRefusal(t, err, dying.ErrEndless, "never-ends")
		})
	}
	// A helper is a way out.
	o := of(t, eachTurn(t, func(*dying.Call) {}), down, odds.Question{Helper: &odds.Helper{}})
	wantFate(t, o, fate{0, 1, 0, 1})
}

func TestRulesWithAMemory(t *testing.T) {
	for name, again := range map[string]func(x *dying.Call){
		"other sides": func(x *dying.Call) { x.Roll("whim", 1, 8) },
		"more dice":   func(x *dying.Call) { x.Roll("whim", 2, 6) },
		"no dice":     func(*dying.Call) {},
	} {
		t.Run(name, func(t *testing.T) {
			turn := func(x *dying.Call) { x.Roll("whim", 1, 6) }
			_, err := odds.Of(t.Context(), eachTurn(t, func(x *dying.Call) { turn(x); turn = again }), down, alone)
			wantRefusal(t, err, dying.ErrInvalid, "unrepeatable")
		})
	}
}

func TestBadQuestions(t *testing.T) {
	rules := named(t, "no-stabilizing")
	for field, test := range map[string]struct {
		rules *dying.Rules
		c     dying.Creature
		q     odds.Question
		key   string
	}{
		"rules":          {nil, down, odds.Question{Helper: &odds.Helper{}}, "missing"},
		"maxHP":          {rules, dying.Creature{}, alone, "no-maximum"},
		"amount":         {rules, down, odds.Question{Hit: dying.Hit{Amount: -1}}, "out-of-range"},
		"modifier.sides": {rules, standing, odds.Question{Modifiers: []dying.Modifier{{Dice: 1}}}, "out-of-range"},
		"bonus":          {rules, standing, odds.Question{Helper: &odds.Helper{Bonus: dying.MaxModifier + 1}}, "out-of-range"},
	} {
		t.Run(field, func(t *testing.T) {
			_, err := odds.Of(t.Context(), test.rules, test.c, test.q)
			if f := wantRefusal(t, err, dying.ErrInvalid, test.key); f.Field != field {
				t.Errorf("the fault is in %q", f.Field)
			}
		})
	}
}

// fuse is a context that is cancelled once it has been looked at so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelledAtAnyPoint(t *testing.T) {
	rules, q := named(t, "wounds"), odds.Question{Hit: drop.Hit, Modifiers: []dying.Modifier{advantage}}
	whole := &fuse{t.Context(), 1 << 30}
	if _, err := odds.Of(whole, rules, standing, q); err != nil {
		t.Fatal(err)
	}
	looks := 1<<30 - whole.left
	for left := looks - 1; left >= 0; left -= 1 + left/8 {
		if o, err := odds.Of(&fuse{t.Context(), left}, rules, standing, q); err != context.Canceled || o.DeadByRound != nil {
			t.Errorf("cancelled after %d looks: %v, %v", left, o, err)
		}
	}
	if _, err := odds.Of(&fuse{t.Context(), 0}, rules, standing, alone); err != context.Canceled {
		t.Errorf("cancelled from the start: %v", err)
	}
}

func TestNoContext(t *testing.T) {
	var none context.Context
	rules, _ := dying.New(dying.SRD2014, dying.Standard{})
	if _, err := odds.Of(none, rules, down, odds.Question{}); !errors.Is(err, dying.ErrInvalid) {
		t.Errorf("got %v", err)
	}
}
