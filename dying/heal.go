package dying

// checkGift refuses a negative amount, and a dead creature.
func checkGift(x *Call, a *Action) {
	x.faults.Within("amount", a.Amount, 0, MaxAmount)
	x.needAlive()
}

func doTempHP(x *Call, a *Action) {
	if a.Option == "replace" || a.Amount > x.c.TempHP {
		x.Set(TempHP, a.Amount)
	}
}

// Regain restores hit points, and reports whether the creature regained any.
// It is the one route up from 0.
func (x *Call) Regain(hp int) bool {
	if x.spend(1); x.c.Dead || hp <= 0 {
		return false
	}
	if x.intercepts {
		step := Action{Verb: StepRegainHP, Name: x.Cause, Amount: min(hp, MaxAmount)}
		if !x.announce(&step) {
			return false
		}
		hp = step.Amount
	}
	return x.regain(hp)
}

func (x *Call) regain(hp int) bool {
	c := &x.c
	from := c.Status()
	if hp = min(hp, x.MaxHP()-c.HP); hp <= 0 || c.Dead {
		return false
	}
	x.change(HP, &c.HP, c.HP+hp)
	if from != Up {
		c.unsettle()
		x.event(EventRecovered).From = from
	}
	x.comeRound()
	if from != Up {
		x.endTallies()
		x.way.OnHeal(x)
	}
	return true
}

// unsettle ends being stable, and the wait until waking.
func (c *Creature) unsettle() { c.Stable, c.WakeIn, c.WakeDue = false, 0, false }

// comeRound ends a knock-out.
func (x *Call) comeRound() {
	if c := &x.c; c.KnockedOut {
		c.KnockedOut, c.WakeIn = false, 0
		x.event(EventCameRound)
	}
}
