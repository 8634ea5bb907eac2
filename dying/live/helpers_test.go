package live_test

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

type (
	creature = dying.Creature
	action   = dying.Action
)

var (
	start   = action{Verb: dying.VerbStartTurn}
	end     = action{Verb: dying.VerbEndTurn}
	playOut = action{Verb: dying.VerbPlayOut}
	bless   = dying.Modifier{Source: "bless", Dice: 1, Sides: 4}
)

func damage(n int, mods ...dying.Modifier) action {
	return action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: n}, Modifiers: mods}
}

func heal(n int) action { return action{Verb: dying.VerbHeal, Amount: n} }

func wait(s dying.Seconds) action { return action{Verb: dying.VerbWait, Span: dying.Span{Time: s}} }

type tester interface {
	Helper()
	Fatal(...any)
	Errorf(string, ...any)
}

// A player is a creature in its seat, stored and loaded again after every action.
type player struct {
	t     tester
	rules *dying.Rules
	Seat  live.Seat `json:"seat"`
	C     creature  `json:"creature"`
}

func named(t tester, names string) *dying.Rules {
	t.Helper()
	r, err := gallery.Catalog().Parse(names)
	if err != nil {
		t.Fatal(err)
	}
	return r.Dying()
}

func seated(t tester, rules string, s live.Seat, c creature) *player {
	return &player{t, named(t, rules), s, c}
}

// amendedSeat is seated, under the standard rules with amendments.
func amendedSeat(t tester, s live.Seat, c creature, amendments ...dying.Amendment) *player {
	t.Helper()
	rules, err := dying.New(dying.SRD2014, dying.Standard{}, amendments...)
	if err != nil {
		t.Fatal(err)
	}
	return &player{t, rules, s, c}
}

func (p *player) game(faces ...int) *dying.Game { return p.rules.With(dice.Script(faces...)) }

func (p *player) restart(out live.Outcome, err error) live.Outcome {
	p.t.Helper()
	b, marshalErr := json.Marshal(p)
	p.Seat, p.C = live.Seat{}, creature{}
	if err := errors.Join(err, marshalErr, json.Unmarshal(b, p)); err != nil {
		p.t.Fatal(err)
	}
	return out
}

func (p *player) play(a action, faces ...int) live.Outcome {
	p.t.Helper()
	return p.restart(p.Seat.Play(p.game(faces...), &p.C, a))
}

func (p *player) answer(own []int, faces ...int) live.Outcome {
	p.t.Helper()
	return p.restart(p.Seat.Answer(p.game(faces...), &p.C, p.Seat.Pending().ID, own...))
}

func (p *player) choose(yes bool, faces ...int) live.Outcome {
	p.t.Helper()
	return p.restart(p.Seat.Choose(p.game(faces...), &p.C, p.Seat.Pending().ID, yes))
}

func (p *player) view() live.View { return p.Seat.View(p.C) }

// refuses checks that a call fails for a reason, and changes nothing.
func (p *player) refuses(reason dying.Reason, call func(*dying.Game) (live.Outcome, error)) {
	p.t.Helper()
	before, _ := json.Marshal(p)
	if _, err := call(p.game()); !errors.Is(err, reason) {
		p.t.Errorf("got %v, want %v", err, reason)
	}
	after, _ := json.Marshal(p)
	same(p.t, "state", string(after), string(before))
}

func (p *player) refusesAction(reason dying.Reason, a action) {
	p.t.Helper()
	p.refuses(reason, func(g *dying.Game) (live.Outcome, error) { return p.Seat.Play(g, &p.C, a) })
}

func (p *player) refusesAnswer(reason dying.Reason, id int64, faces ...int) {
	p.t.Helper()
	p.refuses(reason, func(g *dying.Game) (live.Outcome, error) { return p.Seat.Answer(g, &p.C, id, faces...) })
}

func same[T any](t tester, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func asJSON(t tester, v any) string {
	t.Helper()
	b, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(b)
}

// fault returns the only fault of a refusal.
func fault(t tester, err error) dying.Fault {
	t.Helper()
	r, ok := errors.AsType[*dying.Refusal](err)
	if !ok || len(r.Faults) != 1 {
		t.Fatal("want a refusal with one fault, got ", err)
	}
	return r.Faults[0]
}

func lines(events []dying.Event) (out []string) {
	for _, e := range events {
		if !e.Quiet {
			out = append(out, e.String())
		}
	}
	return out
}

func says(t tester, got []dying.Event, want ...string) {
	t.Helper()
	same(t, "lines", lines(got), want)
}

func has(events []dying.Event, kind dying.EventKind) bool {
	return slices.ContainsFunc(events, func(e dying.Event) bool { return e.Kind == kind })
}
