package varianttest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// A trial plays many creatures under one set of rules, and checks each call.
type trial struct {
	name      string
	rules     *dying.Rules
	revival   resurrection.Rules
	feature   string      // one that every creature starts with
	reordered *dying.Game // of the same amendments in another order

	game     *dying.Game
	settings dying.Settings
	dice     keyedDice
	written  string // what a watched hook wrote to
	stored   map[shape]bool
	current  *call
}

// A call is a move made on a creature, and what came of it.
type call struct {
	move
	seed          uint64
	before, after dying.Creature
	events        []dying.Event
	err           error
}

// finish runs the trial, and says where any violation or panic happened.
func (t *trial) finish(run func() *Violation) (err error) {
	var v *Violation
	defer func() {
		if p := recover(); p != nil {
			v = broke(NoPanic, "%v", p)
		}
		if v == nil {
			return
		}
		if v.Rules = t.name; t.current != nil {
			v.Creature, v.Call, v.Faces = t.current.before, t.current.String(), t.dice.faces
		}
		err = v
	}()
	v = run()
	return nil
}

func (t *trial) play(creatures int) *Violation {
	const callsEach = 16
	t.game, t.settings, t.stored = t.rules.With(&t.dice), t.rules.Settings(), map[shape]bool{}
	random := rand.New(rand.NewPCG(hash(t.name), 0))
	calls := make([]call, 0, creatures*callsEach)
	for range creatures {
		c := t.newCreature(random)
		for range callsEach {
			calls = append(calls, call{move: t.newMove(random, &c), seed: random.Uint64(), before: c})
			t.current = &calls[len(calls)-1]
			if v := t.judge(t.current); v != nil {
				return v
			}
			c = t.current.after
		}
		if v := storable(c); v != nil {
			return v
		}
	}
	t.current = nil
	if !reflect.DeepEqual(t.settings, t.rules.Settings()) {
		return broke(ReadOnly, "a hook wrote to Call.Settings, which only Configure may change")
	}
	// Going backwards, each call follows another than it did the first time, so
	// anything that a hook remembers outside the creature shows.
	for i := range slices.Backward(calls) {
		t.current = &calls[i]
		if v := t.repeat(t.current); v != nil {
			return v
		}
	}
	return nil
}

// perform makes the call with its own dice, which fail at the given throw unless that is 0.
func (t *trial) perform(g *dying.Game, k *call, failAt int) (dying.Creature, []dying.Event, error) {
	c := k.before
	t.dice.start(k.seed, failAt)
	events, err := k.do(g, &c)
	return c, events, err
}

func (t *trial) judge(k *call) *Violation {
	k.after, k.events, k.err = t.perform(t.game, k, 0)
	throws := t.dice.throws
	if t.written != "" {
		return broke(ReadOnly, "%s", t.written)
	}
	for _, check := range []func(*call) *Violation{refusal, t.state, ledger, t.effects, t.eventForms, t.order} {
		if v := check(k); v != nil {
			return v
		}
	}
	const mostFailures = 12 // a long play-out only repeats its first throws
	for n := range min(throws, mostFailures) {
		if c, _, err := t.perform(t.game, k, n+1); !errors.Is(err, errDiceFail) || c != k.before {
			return broke(AllOrNothing, "with the dice failing at throw %d, the call gave the error %q and left %s; a hook must not recover from the engine's panics",
				n+1, fmt.Sprint(err), show(c))
		}
	}
	return nil
}

// refusal admits only what the creature's state explains: the kit's arguments are all valid.
func refusal(k *call) *Violation {
	if r, ok := errors.AsType[*dying.Refusal](k.err); ok {
		for _, f := range r.Faults {
			switch {
			case f.Reason == dying.ErrEndless:
				return broke(Ends, "%v", r)
			case f.Reason == dying.ErrInvalid && f.Field == "counter":
				return broke(Declared, "%v; Configure must add it to Settings.Counters", r)
			case f.Reason == dying.ErrInvalid:
				return broke(ValidState, "a valid call was refused: %v", r)
			}
		}
	}
	return nil
}

func (t *trial) state(k *call) *Violation {
	if err := t.rules.Validate(k.after); err != nil {
		return broke(ValidState, "the call left an impossible creature: %v", err)
	}
	if k.before.Dead && !k.after.Dead && k.verb != "revive" {
		return broke(DeadStayDead, "the creature came back without a spell")
	}
	return nil
}

func (t *trial) effects(k *call) *Violation {
	for _, e := range t.rules.Effects(k.after) {
		if err := e.Validate(); err != nil {
			return broke(ValidEffects, "an effect of %s after the call: %v", e.Source, err)
		}
	}
	return nil
}

func (t *trial) order(k *call) *Violation {
	if t.reordered == nil {
		return nil
	}
	// How far other amendments got before a death does not matter.
	if c, _, _ := t.perform(t.reordered, k, 0); c != k.after && !(c.Dead && k.after.Dead) {
		return broke(OrderFree, "run last, the amendment leaves %s, and run first, %s; React should judge by the event, not by the creature",
			show(k.after), show(c))
	}
	return nil
}

func (t *trial) repeat(k *call) *Violation {
	c, events, err := t.perform(t.game, k, 0)
	if c != k.after || (err == nil) != (k.err == nil) || !slices.EqualFunc(events, k.events, sameEvent) {
		return broke(Repeatable, "the call gave %v and later, with the same faces, %v; keep state in counters, and roll through the Call", k.events, events)
	}
	return nil
}

func sameEvent(a, b dying.Event) bool { return a == b || reflect.DeepEqual(a, b) }

// A shape is what sets an event apart, its numbers aside.
type shape struct {
	kind              dying.EventKind
	from              dying.Status
	cause, name, text string
}

// eventForms checks the English and the JSON of the first event of each shape.
func (t *trial) eventForms(k *call) *Violation {
	for _, e := range k.events {
		s := shape{e.Kind, e.From, e.Cause, e.Name, e.Text}
		if t.stored[s] {
			continue
		}
		t.stored[s] = true
		if e.Text == "" && e.String() == strings.ReplaceAll(string(e.Kind), "-", " ") {
			return broke(Worded, "the event %q has no Text", e.Kind)
		}
		if back, err := throughJSON(e); err != nil || show(back) != show(e) || back.Text != e.Text || back.Name != e.Name || back.Cause != e.Cause {
			return broke(Storable, "the event %s came back as %s, with the error %v", show(e), show(back), err)
		}
	}
	return nil
}

func storable(c dying.Creature) *Violation {
	if back, err := throughJSON(c); err != nil || back != c {
		return broke(Storable, "the creature %s came back as %s, with the error %v", show(c), show(back), err)
	}
	return nil
}

func throughJSON[T any](v T) (back T, err error) {
	b, err := json.Marshal(v)
	if err == nil {
		err = json.Unmarshal(b, &back)
	}
	return back, err
}

func show(v any) string {
	b, err := json.Marshal(v)
	if err != nil {
		return fmt.Sprintf("%+v", v)
	}
	return string(b)
}
