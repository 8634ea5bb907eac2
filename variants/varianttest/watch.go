package varianttest

import (
	"maps"
	"reflect"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A watcher wraps a variant's hooks, to see what a call's result does not show.
type watcher struct {
	written string // the complaint, if a hook wrote to something that it should only read
	// accepted says that one of the variant's actions returned no error. If the call was
	// still refused, the variant did not mean it to be.
	accepted bool
	resting  bool // stop copying events to compare them, since that is slow
}

// settings returns a function, to defer, that checks that the call's settings are still the same.
func (w *watcher) settings(x *dying.Call) func() {
	was, features := *x.Settings, x.Creature.Features
	return func() {
		if *x.Settings != was && x.Creature.Features == features { // a feature can bring other settings
			w.written = "a hook wrote to Call.Settings, which only Configure may change"
		}
	}
}

// event returns a function, to defer, that checks that an event and all that it points
// to are still the same.
func (w *watcher) event(complaint string, e *dying.Event) func() {
	if w.resting {
		return func() {}
	}
	was := *e
	if was.Roll != nil {
		was.Roll = new(*was.Roll)
		was.Roll.Dice, was.Roll.Modifiers = slices.Clone(was.Roll.Dice), slices.Clone(was.Roll.Modifiers)
	}
	if was.Injury != nil {
		was.Injury = new(*was.Injury)
	}
	return func() {
		if !sameEvent(was, *e) {
			w.written = complaint
		}
	}
}

func sameEvent(a, b dying.Event) bool { return a == b || reflect.DeepEqual(a, b) }

func (w *watcher) amendments(all []dying.Amendment) []dying.Amendment {
	watched := make([]dying.Amendment, len(all))
	for i, a := range all {
		watched[i] = w.amendment(a)
	}
	return watched
}

func (w *watcher) amendment(a dying.Amendment) dying.Amendment {
	watched := a
	watched.OnTurnStart, watched.OnTurnEnd = w.hook(a.OnTurnStart), w.hook(a.OnTurnEnd)
	if a.Way != nil {
		watched.Way = watchedWay{a.Way, w}
	}
	if a.Adjust != nil {
		watched.Adjust = func(c *dying.Creature, r *dying.Roll) (dying.Modifier, bool) {
			defer w.event("Adjust wrote to its roll, where it should return a Modifier", &dying.Event{Roll: r})()
			return a.Adjust(c, r)
		}
	}
	if a.AfterRoll != nil {
		watched.AfterRoll = func(x *dying.Call, r *dying.Roll) (dying.Modifier, bool) {
			defer w.settings(x)()
			defer w.event("AfterRoll wrote to its roll, where it should return a Modifier", &dying.Event{Roll: r})()
			return a.AfterRoll(x, r)
		}
	}
	if a.React != nil {
		watched.React = func(x *dying.Call, e *dying.Event) {
			defer w.settings(x)()
			defer w.event("React wrote to its event", e)()
			a.React(x, e)
		}
	}
	if a.Before != nil {
		watched.Before = func(x *dying.Call, action *dying.Action) bool {
			defer w.settings(x)()
			return a.Before(x, action)
		}
	}
	if a.Rescue != nil {
		watched.Rescue = func(x *dying.Call, d dying.Drop) int {
			defer w.settings(x)()
			return a.Rescue(x, d)
		}
	}
	watched.Actions = maps.Clone(a.Actions)
	for verb, do := range a.Actions {
		if do != nil {
			watched.Actions[verb] = func(x *dying.Call, action *dying.Action) (err error) {
				defer w.settings(x)()
				defer func() { w.accepted = err == nil }()
				return do(x, action)
			}
		}
	}
	return watched
}

func (w *watcher) hook(f func(*dying.Call)) func(*dying.Call) {
	if f == nil {
		return nil
	}
	return func(x *dying.Call) {
		defer w.settings(x)()
		f(x)
	}
}

// A watchedWay is a way of dying whose hooks are watched.
type watchedWay struct {
	dying.Ruleset
	by *watcher
}

func (w watchedWay) OnZeroHP(x *dying.Call, d dying.Drop) {
	defer w.by.settings(x)()
	w.Ruleset.OnZeroHP(x, d)
}

func (w watchedWay) OnDamage(x *dying.Call, d dying.Drop) {
	defer w.by.settings(x)()
	w.Ruleset.OnDamage(x, d)
}

func (w watchedWay) OnHeal(x *dying.Call)      { w.by.hook(w.Ruleset.OnHeal)(x) }
func (w watchedWay) OnTurnStart(x *dying.Call) { w.by.hook(w.Ruleset.OnTurnStart)(x) }
func (w watchedWay) OnTurnEnd(x *dying.Call)   { w.by.hook(w.Ruleset.OnTurnEnd)(x) }
func (w watchedWay) Stabilize(x *dying.Call)   { w.by.hook(w.Ruleset.Stabilize)(x) }

func (w watchedWay) Amendments() []dying.Amendment {
	if way, ok := w.Ruleset.(interface{ Amendments() []dying.Amendment }); ok {
		return w.by.amendments(way.Amendments())
	}
	return nil
}
