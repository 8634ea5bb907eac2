package variants_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/wounds"
	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func equal[T any](t *rapid.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// A turn is one move of a random game, already made.
type turn struct {
	move
	before, after dying.Creature
	events        []dying.Event
	throws        []dice.Throw
	err           error
}

// randomGame makes random moves on a random creature, and checks each.
func randomGame(t *rapid.T, r *dying.Rules, revival resurrection.Rules, check func(*rapid.T, turn)) {
	c := drawCreature(t, r)
	t.Repeat(map[string]func(*rapid.T){"move": func(t *rapid.T) {
		k := turn{move: drawMove(t, revival), before: c, after: c}
		k.events, k.throws, k.err = recorded(t, r, &k.after, k.step)
		check(t, k)
		if c = k.after; c.Dead && oneIn(t, "a new creature", 3) {
			c = drawCreature(t, r)
		}
	}})
}

func TestEveryCallKeepsThePromises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		randomGame(t, r.Rules, r.Revival(), func(t *rapid.T, k turn) {
			if k.err != nil {
				if _, ok := errors.AsType[*dying.Refusal](k.err); !ok || k.events != nil || k.after != k.before {
					t.Fatalf("a refused call: %v, %v, %s", k.err, k.events, cmp.Diff(k.before, k.after))
				}
				return
			}
			if err := r.Validate(k.after); err != nil || k.after.HP > r.MaxHP(k.after) {
				t.Fatalf("an impossible state: %v: %+v", err, k.after)
			}
			if k.before.Dead && !k.after.Dead && !strings.HasPrefix(k.name, "revive") {
				t.Fatal("the dead did not stay dead")
			}

			faces, again := facesOf(k.throws...), k.before
			events, _ := k.step(r.With(dice.Script(faces...)), &again)
			equal(t, "events from the same faces", k.events, events)
			equal(t, "state from the same faces", k.after, again)

			for n := range min(len(faces), 12) {
				again = k.before
				if _, err := k.step(r.With(dice.Script(faces[:n]...)), &again); !errors.Is(err, dying.ErrDice) || again != k.before {
					t.Fatalf("the source failed at die %d: %v, %s", n, err, cmp.Diff(k.before, again))
				}
			}

			var rolled []int
			changes := map[string]int{}
			for _, e := range k.events {
				if e.Kind == dying.EventChanged {
					changes[e.Name] += e.Amount
				} else if e.Roll != nil {
					rolled = append(rolled, facesOf(dice.Throw{Dice: e.Roll.Dice})...)
				}
			}
			equal(t, "the dice in the events", faces, rolled)
			for _, name := range append(r.Settings().Counters, dying.HP, dying.MaxHP, dying.TempHP, dying.Drain, dying.Successes,
				dying.Failures, dying.Wounds, dying.Exhaustion, dying.RevivalPenalty, dying.XP) {
				equal(t, "the change in "+name, k.after.Count(name)-k.before.Count(name), changes[name])
			}
		})
	})
}

func TestTheOrderOfAmendmentsDoesNotMatter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		edition := pick(t, "edition", dying.SRD2014, dying.SRD2024)
		way := pick[dying.Ruleset](t, "way", dying.Standard{}, wounds.Rules{}, variants.Darker{})
		tired := dying.Amendment{Name: "tiring", React: func(x *dying.Call, e *dying.Event) {
			if e.Kind == dying.EventDropped {
				x.Add(dying.Exhaustion, 1)
			}
		}}
		amendments := append(exhaustion.Harsh(), tired)
		first, _ := dying.New(edition, way, amendments...)
		second, _ := dying.New(edition, way, rapid.Permutation(amendments).Draw(t, "order")...)
		randomGame(t, first, resurrection.Standard(edition), func(t *rapid.T, k turn) {
			events, _ := k.step(second.With(dice.Script(facesOf(k.throws...)...)), &k.before)
			equal(t, "events", k.events, events)
			equal(t, "state", k.after, k.before)
		})
	})
}

// Recoveries are counted from the state where they can be, so that one which
// the engine failed to report is caught too.
func TestEveryRecoveryCostsOneLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t, "exhaustion")
		randomGame(t, r.Rules, r.Revival(), func(t *rapid.T, k turn) {
			verb, _, _ := strings.Cut(k.name, " ")
			if k.err != nil || slices.Contains([]string{"exhaust", "long", "set-exhaustion", "revive"}, verb) {
				return
			}
			from, to := k.before.Status(), k.after.Status()
			happened := func(kind dying.EventKind) bool {
				return slices.ContainsFunc(k.events, func(e dying.Event) bool { return e.Kind == kind })
			}
			want := 0
			if from != dying.Stable && to == dying.Stable || (from == dying.Dying || from == dying.Stable) && to == dying.Up ||
				happened(dying.EventStabilized) || happened(dying.EventRecovered) {
				want = 1
			}
			if r.Settings().FreeWaking && from == dying.Stable && !happened(dying.EventDyingAgain) {
				want = 0
			}
			equal(t, "levels gained", want, k.after.Exhaustion-k.before.Exhaustion)
		})
	})
}

func throughJSON[T any](t *rapid.T, v *T) {
	b, err := json.Marshal(v)
	*v = *new(T)
	if err := errors.Join(err, json.Unmarshal(b, v)); err != nil {
		t.Fatal(err)
	}
}

func TestAnsweringPromptsEqualsRolling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		seat := live.Seat{OwnDice: pick(t, "own", live.OwnSaves, live.AllOwnDice)}
		randomGame(t, r.Rules, r.Revival(), func(t *rapid.T, k turn) {
			left := k.throws
			if len(left) > 20 {
				return
			}
			next := func() []int {
				faces := facesOf(left[0])
				left = left[1:]
				return faces
			}
			g, c := r.With(dice.SourceFunc(func(throw dice.Throw) error { return dice.Script(next()...).Roll(throw) })), k.before
			out, err := g.Play(&seat, &c, k.step)
			for out.Prompt != nil {
				equal(t, "a creature that waits", k.before, c)
				throughJSON(t, &seat)
				throughJSON(t, &c)
				out, err = g.Answer(&seat, &c, k.step, out.Prompt.ID, next()...)
			}
			equal(t, "refused", k.err != nil, err != nil)
			equal(t, "state", k.after, c)
			if diff := cmp.Diff(k.events, out.Events, cmp.Comparer(func(a, b dice.Die) bool { b.ByHand = a.ByHand; return a == b })); diff != "" {
				t.Fatal(diff)
			}
		})
	})
}

// Two worlds get the same moves and their own dice. Until something that anyone
// would see reveals one of them, players are told just the same in both.
func TestPlayersCannotTellSecretOutcomesApart(t *testing.T) {
	type told struct {
		Events []dying.Event
		Prompt *dying.Prompt
		Err    string
		View   live.View
	}
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		start := drawCreature(t, r.Rules)
		start.HP, start.Monster = 0, false
		start.Failures = between(t, "failures", 0, max(r.Settings().Failures-1, 0))
		start.Successes = between(t, "successes", 0, max(r.Settings().Successes-1, 0))
		start.Wounds = between(t, "wounds", 0, len(r.Settings().Wounds))
		seat := live.Seat{Secret: true, OwnDice: pick(t, "own", live.NoOwnDice, live.OwnSaves)}
		cs, seats := [2]dying.Creature{start, start}, [2]live.Seat{seat, seat}

		for range 25 {
			m := drawMove(t, r.Revival())
			verb, _, _ := strings.Cut(m.name, " ")
			var heard [2]told
			for i := range heard {
				c, s, g := &cs[i], &seats[i], r.With(drawnDice(t))
				before, wasHidden := s.View(*c).Creature, s.View(*c).Hidden
				out, err := g.Play(s, c, m.step)
				if heard[i].Prompt = out.Prompt; out.Prompt != nil {
					throw := dice.Throw{Dice: slices.Clone(out.Prompt.Dice)}
					drawnDice(t).Roll(throw)
					out, err = g.Answer(s, c, m.step, out.Prompt.ID, facesOf(throw)...)
				}
				throughJSON(t, s)
				if heard[i].Events, heard[i].View = out.Public, s.View(*c); err != nil {
					heard[i].Err = err.Error()
				}
				if heard[i].View.Hidden || !wasHidden && *c == before && out.Public == nil {
					continue
				}
				tended := slices.Contains([]string{"heal", "aid", "kit", "sync", "set-hp", "revive", "repose"}, verb)
				stillBoth := r.Effects(before).Has(effect.Unconscious) && (c.Dead || r.Effects(*c).Has(effect.Unconscious))
				sameBody := c.Body.Scarred() == before.Body.Scarred() && verb != "injure" && verb != "trauma"
				before.Failures, before.Wounds = 0, 0
				anyway, _ := r.Preview(before, m.step) // would it have died whatever its saves?
				if wasHidden && !tended && c.HP == 0 && stillBoth && sameBody && !anyway.Creature.Dead {
					t.Fatalf("%s revealed a creature that lies as still as before: %v", m.name, out.Public)
				}
				return
			}
			equal(t, "what players are told", heard[0], heard[1])
		}
	})
}
