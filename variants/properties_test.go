package variants_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

func equal[T any](t *rapid.T, what string, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// A turn is one action of a random game, already made.
type turn struct {
	action        dying.Action
	before, after dying.Creature
	events        []dying.Event
	throws        []dice.Throw
	err           error
}

// randomGame does random actions to a random creature, and checks each.
func randomGame(t *rapid.T, r *dying.Rules, check func(*rapid.T, turn)) {
	c := drawCreature(t, r)
	t.Repeat(map[string]func(*rapid.T){"move": func(t *rapid.T) {
		k := turn{action: drawAction(t, r), before: c, after: c}
		k.events, k.throws, k.err = recorded(t, r, &k.after, k.action)
		check(t, k)
		if c = k.after; c.Dead && oneIn(t, "a new creature", 3) {
			c = drawCreature(t, r)
		}
	}})
}

func TestEveryCallKeepsThePromises(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t, gallery.Catalog())
		randomGame(t, r.Dying(), func(t *rapid.T, k turn) {
			if k.err != nil {
				if _, ok := errors.AsType[*dying.Refusal](k.err); !ok || k.events != nil || k.after != k.before {
					t.Fatalf("a refused call: %v, %v, %s", k.err, k.events, cmp.Diff(k.before, k.after))
				}
				return
			}
			if err := r.Validate(k.after); err != nil || k.after.HP > r.MaxHP(k.after) {
				t.Fatalf("an impossible state: %v: %+v", err, k.after)
			}
			if k.before.Dead && !k.after.Dead && k.action.Verb != dying.VerbRevive {
				t.Fatal("the dead did not stay dead")
			}

			faces, again := facesOf(k.throws...), k.before
			events, _ := r.With(dice.Script(faces...)).Act(&again, k.action)
			equal(t, "events from the same faces", k.events, events)
			equal(t, "state from the same faces", k.after, again)

			for n := range min(len(faces), 12) {
				again = k.before
				if _, err := r.With(dice.Script(faces[:n]...)).Act(&again, k.action); !errors.Is(err, dying.ErrDice) || again != k.before {
					t.Fatalf("the source failed at die %d: %v, %s", n, err, cmp.Diff(k.before, again))
				}
			}

			var rolled, last []int
			changes := map[string]int{}
			for _, e := range k.events {
				if e.Kind == dying.EventChanged {
					changes[e.Name] += e.Amount
				} else if e.Roll != nil {
					if e.Roll.Amended { // it repeats the dice of the roll before it
						rolled = rolled[:len(rolled)-len(last)]
					}
					last = facesOf(dice.Throw{Dice: e.Roll.Dice})
					rolled = append(rolled, last...)
				}
			}
			equal(t, "the dice in the events", slices.Sorted(slices.Values(faces)), slices.Sorted(slices.Values(rolled)))
			names := []string{dying.HP, dying.MaxHP, dying.TempHP, dying.Drain, dying.RevivalPenalty, dying.XP}
			for _, tally := range r.Tallies(k.after) {
				names = append(names, tally.Name)
			}
			for _, name := range names {
				equal(t, "the change in "+name, k.after.Count(name)-k.before.Count(name), changes[name])
			}
		})
	})
}

// Amendments run in name order, so giving each another's name changes the order.
func TestTheOrderOfAmendmentsDoesNotMatter(t *testing.T) {
	tiring := dying.Amendment{React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventDropped {
			x.Add(dying.Exhaustion, 1)
		}
	}}
	amendments := append(exhaustion.Harsh(), tiring, gallery.SlowHealing(), gallery.GrittyRests())
	rapid.Check(t, func(t *rapid.T) {
		edition := pick(t, "edition", dying.SRD2014, dying.SRD2024)
		way := pick(t, "way", append(gallery.Catalog().Ways, dying.Standard{}, wounds.Rules{}, variants.Darker{})...)
		var both [2]*dying.Rules
		for i := range both {
			renamed := slices.Clone(amendments)
			for j, name := range rapid.Permutation(strings.Fields("a c e g m o s z")).Draw(t, "names") {
				renamed[j].Name = name
			}
			var err error
			if both[i], err = dying.New(edition, way, renamed...); err != nil {
				t.Fatal(err)
			}
		}
		randomGame(t, both[0], func(t *rapid.T, k turn) {
			_, err := both[1].With(dice.Script(facesOf(k.throws...)...)).Act(&k.before, k.action)
			equal(t, "refused", k.err != nil, err != nil)
			equal(t, "state", k.after, k.before)
		})
	})
}

func TestPlayingOutEqualsPlayingEachTurn(t *testing.T) {
	// A feature that comes in the middle of a call must not hear what came before.
	gifts := variants.Catalog{Amendments: []dying.Amendment{
		{Name: "gifts", OnTurnEnd: func(x *dying.Call) { x.SetFeature("grudge", x.Roll("gift", 1, 2) == 1) }},
		{Name: "grudge", Feature: true, React: func(x *dying.Call, e *dying.Event) {
			if e.Kind == dying.EventRoll {
				x.Add(dying.XP, 1)
			}
		}},
	}}
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t, gallery.Catalog().With(gifts), "gifts").Dying()
		c, seed := drawCreature(t, r), rapid.Uint64().Draw(t, "seed")
		c.HP = 0
		atOnce, g := c, r.With(dice.Seeded(seed))
		want, err := r.With(dice.Seeded(seed)).PlayOut(&atOnce)
		if errors.Is(err, dying.ErrEndless) {
			return
		}
		var got []dying.Event
		for err == nil && r.TurnDue(c) {
			started, failedStart := g.StartTurn(&c)
			ended, failedEnd := g.EndTurn(&c)
			got, err = slices.Concat(got, started, ended), errors.Join(failedStart, failedEnd)
		}
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "events", want, got)
		equal(t, "state", atOnce, c)
	})
}

func TestOneWaitEqualsItsPieces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t, gallery.Catalog()).Dying()
		randomGame(t, r, func(t *rapid.T, k turn) {
			whole := k.action.Span.Time
			if k.action.Verb != dying.VerbWait || k.err != nil {
				return
			}
			g, piece := r.With(dice.Script(facesOf(k.throws...)...)), dying.Seconds(between(t, "piece", 0, int(whole)))
			first, failedFirst := g.Elapse(&k.before, piece)
			rest, failedRest := g.Elapse(&k.before, whole-piece)
			if err := errors.Join(failedFirst, failedRest); err != nil {
				t.Fatal(err)
			}
			equal(t, "events", k.events, slices.Concat(first, rest))
			equal(t, "state", k.after, k.before)
		})
	})
}

func TestEveryRecoveryCostsOneLevel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t, variants.Catalog{}, "exhaustion")
		randomGame(t, r.Dying(), func(t *rapid.T, k turn) {
			changesLevels := []dying.Verb{dying.VerbExhaust, dying.VerbLongRest, dying.VerbRevive}
			if k.err != nil || slices.Contains(changesLevels, k.action.Verb) || k.action.Name == dying.Exhaustion ||
				k.before.Features.Has(dying.Suffocating) {
				return
			}
			from, to := k.before.Status(), k.after.Status()
			want, reported := 0, false
			for _, e := range k.events {
				if e.Kind == dying.EventStabilized || e.Kind == dying.EventRecovered {
					reported = true
					if e.From != dying.Stable || !slices.Contains(r.Chosen(), "recovery-once") {
						want++
					}
				}
			}
			recovered := from != dying.Stable && to == dying.Stable || (from == dying.Dying || from == dying.Stable) && to == dying.Up
			if recovered && !reported {
				t.Fatalf("no event reports going from %v to %v", from, to)
			}
			want = min(want, len(r.Settings().Exhaustion)+1-k.before.Exhaustion)
			equal(t, "levels gained", want, k.after.Exhaustion-k.before.Exhaustion)
		})
	})
}
