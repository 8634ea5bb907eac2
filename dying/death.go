package dying

// Kill is death without damage. The cause is [CauseSpell], which Death Ward
// cancels, [CauseOldAge], which matters to revival, or any short text.
func (g *Game) Kill(c *Creature, cause string) ([]Event, error) {
	return g.run(c, cause, nil, func(x *Call) {
		x.faults.name("cause", cause)
		x.needAlive()
		x.proceed()
		for _, a := range x.hooks.avert {
			if x.cause = a.Name; a.appliesTo(&x.c) && a.Avert(x, cause) {
				x.cause = a.Name
				x.event(EventRescued)
				return
			}
		}
		x.Die(cause)
	})
}

// SetRemains records what is now left of a dead creature, as after a fire.
// Gentle repose ends with the last of them.
func (g *Game) SetRemains(c *Creature, remains Remains) ([]Event, error) {
	return g.run(c, CauseHost, nil, func(x *Call) {
		x.faults.within("remains", int(remains), 0, int(NoRemains))
		x.needDead()
		x.proceed()
		d := &x.c.Death
		if d.Remains != remains {
			d.Remains = remains
			x.event(EventRemains).Name = remains.String()
		}
		if remains == NoRemains && d.Repose > 0 {
			d.Repose = 0
			x.event(EventReposeEnded)
		}
	})
}

// Die kills the creature.
func (x *Call) Die(cause string) {
	x.faults.name("cause", cause)
	x.proceed()
	x.die(cause, Corpse)
}

func (x *Call) die(cause string, remains Remains) {
	c := &x.c
	if c.Dead {
		return
	}
	from, was := c.Status(), x.cause
	x.cause = cause
	x.change(HP, &c.HP, 0)
	x.change(TempHP, &c.TempHP, 0)
	c.Stable, c.KnockedOut, c.Doomed, c.WakeIn = false, false, false, 0
	c.Dead, c.Death = true, Death{Cause: cause, Remains: remains}
	e := x.event(EventDied)
	e.From, e.Name = from, remainsNames[remains]
	x.cause = was
}

// SetDoomed dooms the creature to die as its next turn starts, or ends that.
func (x *Call) SetDoomed(doomed bool) {
	if x.c.Dead || x.c.Doomed == doomed {
		return
	}
	if x.c.Doomed = doomed; doomed {
		x.event(EventDoomed)
	} else {
		x.event(EventDoomEnded)
	}
}

// A Revival says how the dead come back. Package resurrection has the spells.
type Revival struct {
	FullHP  bool // else 1 hit point
	Penalty int  // the new revival penalty; 0 leaves it as it was
	Regrow  bool // lost parts come back
	NewBody bool // every injury is gone
}

// Revive brings a dead creature back, up and with one level of exhaustion
// fewer. It checks no spell's limits.
func (x *Call) Revive(r Revival) {
	c := &x.c
	if !c.Dead {
		return
	}
	c.Dead, c.Death = false, Death{}
	x.event(EventRevived)
	if r.NewBody {
		x.mend(c.Body.Renew)
	} else if r.Regrow {
		x.mend(c.Body.Regrow)
	}
	x.change(Exhaustion, &c.Exhaustion, max(c.Exhaustion-1, 0))
	if r.Penalty != 0 {
		x.Set(RevivalPenalty, r.Penalty)
	}
	hp := 1
	if r.FullHP {
		hp = max(x.MaxHP(), 1)
	}
	x.change(HP, &c.HP, hp)
	x.leaveZero()
	x.validate()
}

// Repose pauses a dead creature's revival limits for a span, up to 50 years,
// from now. It never shortens a repose that is running.
func (x *Call) Repose(span Seconds) {
	x.faults.span("span", span, 50*Year)
	x.proceed()
	if d := &x.c.Death; x.c.Dead {
		d.Repose = max(d.Repose, span)
		x.event(EventRepose).Value = int(d.Repose)
	}
}
