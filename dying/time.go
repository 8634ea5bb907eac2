package dying

import "github.com/deathsdoor-go/deathsdoor/injury"

var banes = [...]injury.Bane{injury.Contusion, injury.Concussion}

// Elapse passes game time for the creature, living or dead. What falls due
// within the span happens at its own moment. Time never rolls a save, so more
// than a [Round] is refused while the creature is dying or doomed:
// [Game.PlayOut] settles that.
func (g *Game) Elapse(c *Creature, span Seconds) ([]Event, error) {
	return g.run(c, CauseTime, nil, func(x *Call) { x.elapse(span) })
}

// AdvanceTo is [Game.Elapse] up to a time on the creature's Clock. A time that
// the creature has reached does nothing, so it is safe to repeat.
func (g *Game) AdvanceTo(c *Creature, t Seconds) ([]Event, error) {
	return g.run(c, CauseTime, nil, func(x *Call) {
		x.faults.span("time", t, MaxTime)
		x.proceed()
		x.elapse(max(t-x.c.Clock, 0))
	})
}

func (x *Call) elapse(span Seconds) {
	c := &x.c
	x.faults.span("span", span, MaxTime-max(c.Clock, c.Death.Ago))
	if span > Round {
		x.needNoTurnDue()
	}
	x.proceed()
	for span > 0 {
		step := span
		if next := c.nextTimer(); next > 0 {
			step = min(step, next)
		}
		x.tick(step)
		x.settle()
		if span -= step; span > Round {
			x.needNoTurnDue()
			x.proceed()
		}
	}
}

// nextTimer returns the time until the first timer runs out, or 0 if none runs.
func (c *Creature) nextTimer() Seconds {
	_, contusion := c.Body.Bane(injury.Contusion)
	_, concussion := c.Body.Bane(injury.Concussion)
	var next Seconds
	for _, t := range [...]Seconds{c.WakeIn, c.Death.Repose, Seconds(contusion), Seconds(concussion)} {
		if t > 0 && (next == 0 || t < next) {
			next = t
		}
	}
	return next
}

// tick passes a span within which no timer runs out, except at its very end.
func (x *Call) tick(span Seconds) {
	c := &x.c
	c.Clock += span
	for _, bane := range banes {
		if _, left := c.Body.Bane(bane); Seconds(left) == span {
			x.event(EventInjuryEnded).Name = bane.String()
		}
	}
	c.Body.Elapse(int64(span))

	if d := &c.Death; c.Dead {
		d.Ago += span
		if d.Repose > 0 {
			d.Paused += span
			if d.Repose -= span; d.Repose == 0 {
				x.event(EventReposeEnded)
			}
		}
	}
	switch {
	case c.WakeIn > span:
		c.WakeIn -= span
	case c.Stable:
		x.Regain(1)
	case c.WakeIn > 0:
		x.comeRound()
	}
}
