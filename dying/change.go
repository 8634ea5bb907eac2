package dying

import "slices"

// Exhaust adds levels of exhaustion, or removes them if levels is negative.
func (g *Game) Exhaust(c *Creature, levels int) ([]Event, error) {
	return g.run(c, CauseHost, nil, func(x *Call) {
		x.faults.within("levels", levels, -MaxAmount, MaxAmount)
		x.needAlive()
		x.proceed()
		x.Add(Exhaustion, levels)
	})
}

// Drain lowers the hit point maximum, or restores it if amount is negative. It
// also works on the dead.
func (g *Game) Drain(c *Creature, amount int) ([]Event, error) {
	return g.run(c, CauseHost, nil, func(x *Call) { x.Add(Drain, amount) })
}

// SetMaxHP sets the base maximum. It also works on the dead.
func (g *Game) SetMaxHP(c *Creature, hp int) ([]Event, error) {
	return g.run(c, CauseHost, nil, func(x *Call) { x.setMaxHP(hp) })
}

func (x *Call) setMaxHP(hp int) {
	x.faults.within("maxHP", hp, 0, MaxAmount)
	x.proceed()
	x.Set(MaxHP, hp)
}

// Add is [Call.Set] by a difference.
func (x *Call) Add(counter string, n int) {
	if n < -MaxAmount || n > MaxAmount {
		x.faults.outOfRange(counter, int64(n), -MaxAmount, MaxAmount)
		x.refuse()
	}
	x.adjustCounter(counter, 1, n)
}

// Set sets a counter and applies the consequences: enough failures, Wounds,
// exhaustion or drain kill, and enough successes stabilise. A built-in counter
// stops at 0 and at its fatal level, and a tally that the creature cannot have
// now is left alone. For hit points use [Call.Regain].
func (x *Call) Set(counter string, value int) { x.adjustCounter(counter, 0, value) }

// adjustCounter takes a counter to n more than keep times its value, where keep is 0 or 1.
func (x *Call) adjustCounter(counter string, keep, n int) {
	c, s := &x.c, x.Settings
	switch counter {
	case Successes:
		if c.dying() && !x.veiled() && x.tally(Successes, &c.Successes, keep*c.Successes+n, s.Successes) {
			x.Stabilize()
		}
	case Failures:
		if c.dying() || !c.Dead && s.FailuresClear != OnRecovery {
			if !x.veiled() && x.tally(Failures, &c.Failures, keep*c.Failures+n, s.Failures) {
				x.die(CauseFailures, Corpse)
			}
		}
	case Wounds:
		if c.down() && !x.veiled() && x.tally(Wounds, &c.Wounds, keep*c.Wounds+n, s.Wounds.Fatal()) {
			x.die(CauseWounds, Corpse)
		}
	case Exhaustion:
		if !c.Dead && x.tally(Exhaustion, &c.Exhaustion, keep*c.Exhaustion+n, s.Exhaustion.Fatal()) {
			x.die(CauseExhaustion, Corpse)
		}
		x.clamp()
	default:
		x.setOther(counter, keep*c.Count(counter)+n)
	}
}

// setOther sets a counter that is not a tally.
func (x *Call) setOther(counter string, value int) {
	switch c := &x.c; counter {
	case MaxHP, Drain:
		x.setAmount(counter, value, MaxAmount)
		if c.MaxHP <= c.Drain {
			x.die(CauseDrained, Corpse)
		}
		x.clamp()
	case TempHP:
		if !c.Dead {
			x.setAmount(TempHP, value, MaxAmount)
		}
	case RevivalPenalty:
		x.setAmount(RevivalPenalty, value, MaxModifier)
	case XP:
		x.setAmount(XP, value, MaxAmount)
	default:
		x.setOwn(counter, value)
	}
}

func (x *Call) limits() *limits { return &x.rules.limits[x.c.Status()] }

// tally sets a counter that ends at last, and reports whether it got there.
// A last of 0 is a tally that the rules do not keep.
func (x *Call) tally(counter string, field *int, value, last int) bool {
	x.change(counter, field, min(max(value, 0), last))
	return last > 0 && value >= last
}

func (x *Call) setAmount(counter string, value, most int) {
	value = max(value, 0)
	x.faults.within(counter, value, 0, most)
	x.proceed()
	x.change(counter, x.c.field(counter), value)
}

func (x *Call) setOwn(counter string, value int) {
	if !slices.Contains(x.Settings.Counters, counter) {
		x.faults.add(unknown("counter", counter, slices.Concat(builtInCounters[1:], x.Settings.Counters)))
	}
	x.faults.within(counter, value, -MaxAmount, MaxAmount)
	x.proceed()
	if was := x.c.Counters.Get(counter); was != value && !x.veiled() {
		x.c.Counters = x.c.Counters.With(counter, value)
		x.change(counter, &was, value)
		x.faults.lists(x.rules, &x.c)
		x.proceed()
	}
}

// change writes a counter and reports it, with no consequences.
func (x *Call) change(counter string, field *int, value int) {
	if *field != value {
		x.changed(counter, field, value)
	}
}

func (x *Call) changed(counter string, field *int, value int) {
	e := x.event(EventChanged)
	e.Name, e.Amount, e.Value = counter, value-*field, value
	*field = value
}

// clamp lowers hit points to the maximum in force, which is at least 1.
func (x *Call) clamp() {
	if x.c.HP > 1 {
		x.clampToMax()
	}
}

func (x *Call) clampToMax() {
	cause := x.cause
	x.cause = CauseMaximum
	x.change(HP, &x.c.HP, min(x.c.HP, x.MaxHP()))
	x.cause = cause
}
