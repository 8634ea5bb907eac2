package tablestate

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// onlyAged reports whether two states of a creature differ only by the time that
// passed, so that [age] can turn either into the other.
func onlyAged(before, after *dying.Creature, passed dying.Seconds) bool {
	if passed == 0 {
		return *before == *after
	}
	c := *before
	if age(&c, passed); c != *after {
		return false
	}
	age(&c, -passed)
	return c == *before
}

// age moves a creature's clocks by a span, which may be negative.
func age(c *dying.Creature, span dying.Seconds) {
	if c.Clock += span; c.Dead {
		c.Death.Ago += span
	}
	if c.Death.Repose > 0 {
		c.Death.Paused += span
	}
	c.WakeIn, c.Death.Repose = countDown(c.WakeIn, span), countDown(c.Death.Repose, span)
	c.Timers, c.Injuries = ageTimers(c.Timers, span), ageTimers(c.Injuries, span)
	c.Body.Elapse(int64(span))
	c.Body.Prolong(int64(-span))
}

// countDown takes span off a time that is left, unless that time is not running or would run out.
func countDown(left, span dying.Seconds) dying.Seconds {
	if left > max(span, 0) {
		return left - span
	}
	return left
}

func ageTimers(timers dying.Timers, span dying.Seconds) (aged dying.Timers) {
	type timer struct {
		name string
		left dying.Span
	}
	var all []timer
	for name, left := range timers.All() {
		all = append(all, timer{name, left})
	}
	for _, t := range slices.Backward(all) { // With is quick only for a name that comes first
		t.left.Time = countDown(t.left.Time, span)
		aged = aged.With(t.name, t.left)
	}
	return aged
}
