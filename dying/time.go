package dying

import (
	"cmp"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

var banes = [...]injury.Bane{injury.Contusion, injury.Concussion}

func checkWait(x *Call, a *Action) {
	if a.Span.Until != 0 {
		x.faults.Add(refusal.Invalid("span.until", "not-applicable", "only a time can be waited for"))
	}
	if left := x.c.timeLeft(); a.Span.Time > left && a.Span.Time <= MaxTime {
		checkSpan(&x.faults, "span", a.Span.Time, left)
	}
	if a.Span.Time > Round {
		x.needNoTurnDue()
	}
}

// timeLeft returns the most that the creature's clocks can still advance.
func (c *Creature) timeLeft() Seconds { return MaxTime - max(c.Clock, c.Death.Ago) }

func doWait(x *Call, a *Action) {
	if x.pass(a.Span.Time) > 0 {
		x.needNoTurnDue()
		x.proceed()
	}
}

// catchUp brings the creature's clock to the host's, as far as its turns allow.
func (x *Call) catchUp(now Seconds) {
	c := &x.c
	checkSpan(&x.faults, "at", now, MaxTime)
	x.proceed()
	if c.Clock == 0 && !c.ClockStarted {
		c.Clock = now
	}
	x.Cause = causeTime
	x.pass(min(now-c.Clock, c.timeLeft()))
	c.ClockStarted = c.Clock == 0
}

// pass passes time, and returns what is left of it if a turn comes due first.
func (x *Call) pass(time Seconds) (left Seconds) {
	for time > 0 && (time <= Round || !x.turnDue()) {
		step := min(time, cmp.Or(x.c.nextTimer(), time))
		x.tick(step)
		x.conclude()
		time -= step
	}
	return time
}

// nextTimer returns the time until the first thing runs out, or 0 if nothing will.
func (c *Creature) nextTimer() (next Seconds) {
	consider := func(t Seconds) {
		if t > 0 && (next == 0 || t < next) {
			next = t
		}
	}
	consider(c.WakeIn)
	consider(c.Death.Repose)
	for _, bane := range banes {
		_, left := c.Body.Bane(bane)
		consider(Seconds(left))
	}
	for _, timers := range [...]Timers{c.Timers, c.Injuries} {
		for _, s := range timers.All() {
			consider(s.Time)
		}
	}
	return next
}

// tick passes a time within which nothing runs out, except at its very end.
func (x *Call) tick(time Seconds) {
	c := &x.c
	c.Clock, c.ClockStarted = c.Clock+time, false
	for _, bane := range banes {
		if _, left := c.Body.Bane(bane); Seconds(left) == time {
			x.event(EventInjuryEnded).Name = bane.String()
		}
	}
	c.Body.Elapse(int64(time))
	var over []string
	c.Injuries, over = c.Injuries.after(time)
	for _, name := range over {
		x.endInjury(name)
	}
	c.Timers, over = c.Timers.after(time)
	for _, name := range over {
		x.runOut(name)
	}

	if d := &c.Death; c.Dead {
		d.Ago += time
		if d.Repose > 0 {
			d.Paused += time
			if d.Repose -= time; d.Repose == 0 {
				x.event(EventReposeEnded)
			}
		}
	}
	if c.WakeIn > 0 {
		if c.WakeIn -= time; c.WakeIn == 0 {
			x.wake()
		}
	}
}

func (x *Call) wake() {
	if !x.c.Stable {
		x.shortRest() // a knock-out above 0 hit points ends after an hour, which counts as a short rest
		return
	}
	x.c.WakeDue = x.wakingBlocked()
	x.Regain(1)
}

func (x *Call) wakingBlocked() bool {
	return x.Forbidden(Action{Verb: StepRegainHP, Name: causeTime, Amount: 1}) != nil
}

// wakeIfAllowed wakes a creature whose hours are up, once nothing stands in the way.
func (x *Call) wakeIfAllowed() {
	if !x.wakingBlocked() {
		cause := x.Cause
		x.Cause = causeTime
		x.wake()
		x.Cause = cause
	}
}
