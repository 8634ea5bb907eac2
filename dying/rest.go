package dying

// ShortRest finishes a short rest. Spending Hit Dice is [Game.Heal], and the hour
// is [Game.Elapse].
func (g *Game) ShortRest(c *Creature) ([]Event, error) {
	return g.run(c, CauseRest, nil, func(x *Call) {
		x.beginRest(EventShortRest, x.Settings.ShortRestNeedsHP)
		if x.Settings.FailuresClear == OnAnyRest {
			x.Set(Failures, 0)
		}
	})
}

// LongRest finishes a long rest, which needs at least 1 hit point. Under the
// 2014 rules only a creature that was fed recovers from exhaustion. The hours
// are [Game.Elapse].
func (g *Game) LongRest(c *Creature, fed bool) ([]Event, error) {
	return g.run(c, CauseRest, nil, func(x *Call) {
		s := x.Settings
		x.beginRest(EventLongRest, true)
		if fed || !s.LongRestNeedsFood {
			x.Add(Exhaustion, -1)
		}
		x.Add(RevivalPenalty, -1)
		switch s.FailuresClear {
		case OnAnyRest, OnLongRest:
			x.Set(Failures, 0)
		case OnePerLongRest:
			x.Add(Failures, -1)
		}
		x.Set(TempHP, 0)
		if s.LongRestEndsDrain {
			x.Set(Drain, 0)
		}
		x.settle() // the refill comes last, so that it meets the new maximum
		x.Regain(MaxAmount)
	})
}

func (x *Call) beginRest(kind EventKind, needsHP bool) {
	if needsHP {
		x.needUp()
	} else {
		x.needAlive()
	}
	x.needNoTurnDue()
	x.proceed()
	x.event(kind)
	if x.c.HP > 0 {
		x.comeRound()
	}
}
