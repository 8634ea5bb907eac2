package dying

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A Span is how long something lasts: for a time, until a moment in the
// creature's turns, or with both until the first. The zero Span has no end.
type Span struct {
	Time  Seconds `json:"time,omitzero"`
	Until Moment  `json:"until,omitzero"`
}

// A Moment is when something is due.
type Moment uint8

// The moments.
const (
	TurnStart   Moment = iota + 1
	TurnEnd            // of the turn in progress, or else of the next
	NextTurnEnd        // of the next turn to start
	AfterTime          // only in a [Due]
)

// String returns the span in English, such as "for 1 minute".
func (s Span) String() string {
	until := map[Moment]string{
		TurnStart: "until its next turn starts", TurnEnd: "until its turn ends", NextTurnEnd: "until its next turn ends",
	}[s.Until]
	switch {
	case s.Time == 0:
		return cmp.Or(until, "until something ends it")
	case until == "":
		return "for " + s.Time.String()
	}
	return until + ", or for " + s.Time.String()
}

func (s Span) check(f *refusal.Faults, field string) {
	checkSpan(f, field, s.Time, MaxTime)
	if s.Until > NextTurnEnd {
		f.Add(refusal.Unknown(field+".until", s.Until.String(), momentNames[TurnStart:AfterTime]))
	}
}

// Timers say how long named things have left. They are immutable and
// comparable, and an object in JSON.
type Timers struct{ link link[Span] }

const maxTimers = 1000

// Get returns what is left of the named timer.
func (t Timers) Get(name string) (Span, bool) { return t.link.list().get(name) }

// All yields the timers in name order.
func (t Timers) All() iter.Seq2[string, Span] { return t.link.list().all() }

// With returns the timers with one of them set.
func (t Timers) With(name string, s Span) Timers { return Timers{t.link.list().with(name, s).link()} }

func (t Timers) without(name string) Timers { return Timers{t.link.list().without(name).link()} }

// Equal is ==, for packages that compare by reflection.
func (t Timers) Equal(u Timers) bool { return t == u }

// MarshalJSON writes an object.
func (t Timers) MarshalJSON() ([]byte, error) { return json.Marshal(maps.Collect(t.All())) }

// UnmarshalJSON reads an object.
func (t *Timers) UnmarshalJSON(b []byte) error {
	var all map[string]Span
	if err := decodeList(b, &all, "timers", maxTimers); err != nil {
		return err
	}
	*t = Timers{}
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(all))) {
		*t = t.With(name, all[name])
	}
	return nil
}

// after returns the timers once time has passed, and the names of those that
// have run out with it, which are still among them.
func (t Timers) after(time Seconds) (next Timers, over []string) {
	if t == (Timers{}) {
		return t, nil
	}
	first := t.link.list()
	rest, over := Timers{first.rest}.after(time)
	if left := &first.value.Time; *left > time {
		*left -= time
	} else if *left > 0 {
		over = slices.Insert(over, 0, first.name)
	}
	first.rest = rest.link
	return Timers{first.link()}, over
}

// One timer has a field of its own in the stored form: see [Creature.Doomed].
const doomedTimer = "doom"

func (c *Creature) timers() Timers {
	if c.Doomed {
		return c.Timers.With(doomedTimer, Span{Until: TurnStart})
	}
	return c.Timers
}

func (c *Creature) timed() bool { return c.Doomed || c.Timers != Timers{} }

func (c *Creature) storeTimer(name string, s Span) {
	if name == doomedTimer {
		if c.Doomed = s == (Span{Until: TurnStart}) && !c.Dead; c.Doomed {
			s = Span{}
		}
	}
	if s == (Span{}) {
		c.Timers = c.Timers.without(name)
	} else {
		c.Timers = c.Timers.With(name, s)
	}
}

// SetTimer gives a span to a feature, a tally or the standing modifiers from a
// source, in place of any that it had. When the span runs out, or the creature
// dies, the feature or modifiers are lost, or the tally goes to 0. A span that
// only a turn can end makes a turn due.
func (x *Call) SetTimer(name string, s Span) {
	s.check(&x.faults, "span")
	if !x.canTime(name) {
		x.faults.Add(unknownTimer(name))
	}
	x.proceed()
	x.setTimer(name, s, s == Span{})
}

func (x *Call) canTime(name string) bool { return x.rules.declares(name) || x.c.Modifiers.from(name) }

// declares reports whether a feature or a tally has that name.
func (r *Rules) declares(name string) bool {
	return r.feature(name) != nil || r.ways[0].tally(name) != nil
}

func unknownTimer(name string) Fault {
	f := refusal.Invalid("timers", "unknown", fmt.Sprintf("timers: %.60q is no feature, tally or standing modifier", name))
	f.Name = name
	return f
}

func (x *Call) setTimer(name string, s Span, quiet bool) {
	if was, _ := x.c.timers().Get(name); was == s {
		return
	}
	x.c.storeTimer(name, s)
	t := x.way.tally(name)
	e := x.event(EventTimerSet)
	e.Name, e.Value, e.Until, e.Quiet = name, int(min(s.Time, math.MaxInt)), s.Until, quiet || t != nil && t.Label == ""
}

// runOut ends a timer whose span is over, with what it is named after.
func (x *Call) runOut(name string) {
	x.c.storeTimer(name, Span{})
	e := x.event(EventTimerEnded)
	e.Name, e.Quiet = name, true
	x.endTimed(name)
}

func (x *Call) endTimed(name string) {
	if x.rules.feature(name) != nil {
		x.SetFeature(name, false)
	} else if t := x.way.tally(name); t != nil {
		x.count(t, 0)
	} else {
		x.setModifiers(name, nil)
	}
}

// passMoment ends the timers that last until a turn's start or end.
func (x *Call) passMoment(now Moment) {
	for name, s := range x.c.timers().All() {
		if s.Until == now {
			x.runOut(name)
		} else if s.Until == NextTurnEnd && now == TurnStart {
			x.setTimer(name, Span{s.Time, TurnEnd}, true)
		}
	}
	x.settle()
}
