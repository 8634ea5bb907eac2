package dying

func checkRest(x *Call, a *Action) {
	if a.Verb == VerbLongRest || x.way.numbers.ShortRestNeedsHP {
		x.need(Up)
	} else {
		x.needAlive()
	}
	x.needNoTurnDue()
}

func (x *Call) shortRest() {
	x.event(EventShortRest)
	if x.c.HP > 0 {
		x.comeRound()
	}
	if x.way.numbers.FailuresClear == OnAnyRest {
		x.Set(Failures, 0)
	}
}

func doLongRest(x *Call, a *Action) {
	s := &x.way.numbers
	x.event(EventLongRest)
	x.comeRound()
	if a.Option != "unfed" || !s.LongRestNeedsFood {
		x.Add(Exhaustion, -1)
	}
	x.Add(RevivalPenalty, -1)
	switch x.way.numbers.FailuresClear {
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
	x.Regain(x.MaxHP() - x.c.HP)
}
