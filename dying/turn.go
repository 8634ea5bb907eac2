package dying

// TurnDue reports whether c must take a turn before more than a round can pass:
// it is dying, or has a timer that only a turn can end.
func (r *Rules) TurnDue(c Creature) bool {
	return r.built() && r.inPlay(c.Features, new([]*amendment)).way.turnDue(&c)
}

func (x *Call) turnDue() bool { return x.way.turnDue(&x.c) }

func (w *way) turnDue(c *Creature) bool {
	if c.dying() && !w.numbers.NoTurnsDue {
		return true
	}
	if c.timed() && !c.Dead {
		for _, s := range c.timers().All() {
			if s.Time == 0 {
				return true
			}
		}
	}
	return false
}

func (x *Call) playOut() {
	for x.turnDue() {
		x.spend(1)
		x.startTurn()
		x.conclude()
		x.endTurn()
		x.conclude()
	}
}

func (x *Call) startTurn() {
	if x.Cause = causeTurn; x.c.timed() {
		x.passMoment(TurnStart)
	}
	for _, a := range x.amendments {
		if a.OnTurnStart != nil {
			x.turnHook(a, a.OnTurnStart)
		}
	}
	if x.c.dying() {
		x.way.OnTurnStart(x)
	}
}

func (x *Call) endTurn() {
	if x.Cause = causeTurn; x.c.dying() {
		x.way.OnTurnEnd(x)
		x.settle()
	}
	for _, a := range x.amendments {
		if a.OnTurnEnd != nil {
			x.turnHook(a, a.OnTurnEnd)
		}
	}
	if x.Cause = causeTurn; x.c.timed() {
		x.passMoment(TurnEnd)
	}
}

func (x *Call) turnHook(a *amendment, hook func(*Call)) {
	if !x.c.Dead && x.has(a) {
		x.Cause = a.Name
		hook(x)
		x.settle()
		x.Cause = causeTurn
	}
}
