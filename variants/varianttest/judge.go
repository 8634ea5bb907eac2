package varianttest

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// This file has the checks of a single call.

// judge checks a call that has just been performed.
func (t *trial) judge(k *call) *Violation {
	if t.watcher.written != "" {
		return broke(ReadOnly, "%s", t.watcher.written)
	}
	for _, check := range []func(*call) *Violation{t.refusal, t.state, ledger, t.effects, t.eventForms, t.stops} {
		if v := check(k); v != nil {
			return v
		}
	}
	return nil
}

// refusal checks why a call was refused. The creature's state or a rule may refuse it,
// but a hook's bad argument or an endless call breaks a promise.
func (t *trial) refusal(k *call) *Violation {
	r, ok := errors.AsType[*dying.Refusal](k.err)
	if !ok {
		return nil
	}
	for _, f := range r.Faults {
		switch {
		case f.Reason == dying.ErrEndless && !t.endsAlone(k):
			return broke(Ends, "%v", r)
		case f.Reason != dying.ErrInvalid:
		case f.Field == "counter":
			return broke(Declared, "%v; Configure must add a counter of your own to Settings.Tallies", r)
		case !t.mayBeInvalid(k, f):
			return broke(ValidState, "a valid call was refused: %v", r)
		}
	}
	return nil
}

// endsAlone reports whether playing out does end without the other features that the
// creature has. With some combinations of features it never ends, and that is not the
// variant's fault.
func (t *trial) endsAlone(k *call) bool {
	if k.action.Verb != dying.VerbPlayOut {
		return false
	}
	alone := *k
	alone.before.Modifiers, alone.before.Timers = dying.Modifiers{}, dying.Timers{}
	for _, name := range k.before.Features.Names() {
		if name != t.feature {
			alone.before.Features = alone.before.Features.Without(name)
		}
	}
	return alone.before != k.before && !errors.Is(t.perform(t.rules, alone, 0).err, dying.ErrEndless)
}

// mayBeInvalid reports whether a fault is in an argument that the kit could only guess at.
func (t *trial) mayBeInvalid(k *call, f dying.Fault) bool {
	a := k.action
	return a.Verb == dying.VerbSet && f.Field == a.Name ||
		slices.Contains(t.menu.verbs, a.Verb) && !t.watcher.accepted ||
		errors.Is(t.rules.Forbidden(k.before, a), dying.ErrInvalid)
}

func (t *trial) state(k *call) *Violation {
	if err := t.rules.Validate(k.after); err != nil {
		return broke(ValidState, "the call left an impossible creature: %v", err)
	}
	revival := func(e dying.Event) bool { return e.Kind == dying.EventRevived }
	if k.before.Dead && !k.after.Dead && !slices.ContainsFunc(k.events, revival) {
		return broke(DeadStayDead, "the creature came back without a revival; use Call.Revive")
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

// mostThrows bounds the checks that repeat a call for each throw. A long play-out
// only repeats its first ones.
const mostThrows = 12

func (t *trial) stops(k *call) *Violation {
	for n := 1; n <= min(k.throws, mostThrows); n++ {
		if failed := t.perform(t.rules, *k, n); failed.throws > n {
			return broke(AllOrNothing, "the dice failed at throw %d, and the call went on; a hook must not recover from the engine's panics", n)
		}
	}
	return nil
}

func sameResult(a, b *call) bool {
	return a.after == b.after && (a.err == nil) == (b.err == nil) && slices.EqualFunc(a.events, b.events, sameEvent)
}

func (t *trial) repeat(k *call) *Violation {
	if again := t.perform(t.rules, *k, 0); !sameResult(k, &again) {
		return broke(Repeatable, "the call gave %v and later, with the same faces, %v; keep state in counters, and roll through the Call", k.events, again.events)
	}
	return nil
}

func (t *trial) order(k *call) *Violation {
	if t.runsFirst == nil {
		return nil
	}
	first, last := t.perform(t.runsFirst, *k, 0).after, t.perform(t.runsLast, *k, 0).after
	if first != last && !(first.Dead && last.Dead) { // how far other amendments got before a death does not matter
		return broke(OrderFree, "run before the exhaustion rules, the variant leaves %s, and run after them, %s; React should judge by the event, not by the creature",
			show(first), show(last))
	}
	return nil
}

// playOut takes the turns of a play-out one by one, with the same dice.
func (t *trial) playOut(k *call) *Violation {
	if k.action.Verb != dying.VerbPlayOut || k.err != nil || !t.rules.TurnDue(k.before) {
		return nil
	}
	const mostTurns = 50_000 // a play-out has no more
	t.prepare(k)
	byTurns := call{after: k.before}
	for turn := 0; turn < mostTurns && byTurns.err == nil && t.rules.TurnDue(byTurns.after); turn++ {
		for _, verb := range [...]dying.Verb{dying.VerbStartTurn, dying.VerbEndTurn} {
			done := dying.Preview{Creature: byTurns.after}
			err := t.rules.Try(&done, dying.Action{Verb: verb}, t.dice.answer)
			byTurns.after, byTurns.events, byTurns.err = done.Creature, append(byTurns.events, done.Events...), errors.Join(byTurns.err, err)
		}
	}
	if !sameResult(k, &byTurns) {
		return broke(PlaysOut, "playing out gave %v, and turn by turn the same faces gave %v, with the error %v; "+
			"act on a turn in OnTurnStart or OnTurnEnd, since Before and Forbid see a play-out as one action", k.events, byTurns.events, byTurns.err)
	}
	return nil
}

// firstTime reports whether the trial has not met this kind before, and remembers it.
func (t *trial) firstTime(kind any) bool {
	first := !t.tried[kind]
	t.tried[kind] = true
	return first
}

// A shape is an event without its numbers.
type shape struct {
	kind              dying.EventKind
	from              dying.Status
	cause, name, text string
}

// eventForms checks the English and the JSON of the first event of each shape.
func (t *trial) eventForms(k *call) *Violation {
	for _, e := range k.events {
		if !t.firstTime(shape{e.Kind, e.From, e.Cause, e.Name, e.Text}) {
			continue
		}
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
