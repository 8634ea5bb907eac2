package dying

func checkKill(x *Call, a *Action) {
	x.faults.Name("cause", a.Name)
	x.needAlive()
}

// Die kills the creature, unless an amendment prevents it.
func (x *Call) Die(cause string) {
	x.faults.Name("cause", cause)
	x.proceed()
	x.die(cause, Corpse)
}

func (x *Call) die(cause string, remains Remains) {
	x.spend(1)
	if !x.c.Dead && (!x.intercepts || x.announce(&Action{Verb: StepDie, Name: cause})) {
		x.expire(cause, remains)
	}
}

// expire is a death that nothing can prevent.
func (x *Call) expire(cause string, remains Remains) {
	c := &x.c
	if c.Dead {
		return
	}
	from, was := c.Status(), x.Cause
	x.Cause = cause
	x.loseAllHP()
	x.change(TempHP, &c.TempHP, 0)
	c.unsettle()
	c.KnockedOut, c.Dead, c.Death = false, true, Death{Cause: cause, Remains: remains}
	e := x.event(EventDied)
	e.From, e.Name = from, remainsNames[remains]
	if c.timed() {
		for name := range c.timers().All() {
			x.setTimer(name, Span{}, true)
			x.endTimed(name)
		}
	}
	x.Cause = was
}

func checkRemains(x *Call, a *Action) {
	x.faults.Join(new(Remains).UnmarshalText([]byte(a.Name)))
	x.need(Dead)
}

func doRemains(x *Call, a *Action) {
	d := &x.c.Death
	was := d.Remains
	if x.faults.Join(d.Remains.UnmarshalText([]byte(a.Name))); d.Remains != was {
		x.event(EventRemains).Name = d.Remains.String()
	}
	if d.Remains == NoRemains && d.Repose > 0 { // gentle repose needs a body
		d.Repose = 0
		x.event(EventReposeEnded)
	}
}

// A Revival says how the dead come back. Package resurrection has the spells.
type Revival struct {
	FullHP  bool `json:"fullHP,omitzero"`  // else 1 hit point
	Penalty int  `json:"penalty,omitzero"` // the new revival penalty; 0 leaves it as it was
	Regrow  bool `json:"regrow,omitzero"`  // lost parts come back
	NewBody bool `json:"newBody,omitzero"` // every injury is gone
	Bonus   int  `json:"bonus,omitzero"`   // to any roll that the rules ask of a revival
}

// Revive brings a dead creature back, up and with one level of exhaustion fewer, and
// reports whether it did. It checks no spell's limits, but cannot bring back one whose
// hit point maximum is 0, or lacks the head that it needs.
func (x *Call) Revive(r Revival) bool {
	c := &x.c
	canLive := c.MaxHP > c.Drain && (!c.Body.Beheaded() || c.Headless || r.Regrow || r.NewBody)
	if !c.Dead || !canLive || x.intercepts && (!x.announce(&Action{Verb: StepRevive, Name: x.Cause, Amount: r.Bonus}) || !c.Dead) {
		return false
	}
	c.Dead, c.Death = false, Death{}
	x.event(EventRevived)
	if r.NewBody {
		x.mend(c.Body.Renew)
		for name := range c.Injuries.All() {
			x.endInjury(name)
		}
	} else if r.Regrow {
		x.mend(c.Body.Regrow)
	}
	x.change(Exhaustion, &c.Exhaustion, max(c.Exhaustion-1, 0))
	if r.Penalty != 0 {
		x.Set(RevivalPenalty, r.Penalty)
	}
	x.change(HP, &c.HP, 1)
	restored := len(x.events) - 1
	x.fitTallies()
	if r.FullHP { // only now is the maximum known
		c.HP = max(x.MaxHP(), 1)
		x.events[restored].Amount, x.events[restored].Value = c.HP, c.HP
	}
	x.enter()
	x.way.OnHeal(x)
	x.leave()
	x.validate()
	return true
}

// Repose pauses a dead creature's revival limits for up to 50 years from now.
// It never shortens a repose that is running.
func (x *Call) Repose(time Seconds) {
	checkSpan(&x.faults, "span", time, 50*Year)
	x.proceed()
	if d := &x.c.Death; x.c.Dead {
		d.Repose = max(d.Repose, time)
		x.event(EventRepose).Value = int(d.Repose)
	}
}
