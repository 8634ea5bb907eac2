package dying

// Heal restores hit points, up to the maximum in force. It is refused for the dead.
func (g *Game) Heal(c *Creature, amount int) ([]Event, error) {
	return g.run(c, CauseHealing, nil, func(x *Call) {
		x.faults.within("amount", amount, 0, MaxAmount)
		x.tend()
		x.needAlive()
		x.proceed()
		x.Regain(amount)
	})
}

// GrantTempHP gives temporary hit points. They never add up: the creature keeps
// the larger amount. They are not healing, and are refused for the dead.
func (g *Game) GrantTempHP(c *Creature, amount int) ([]Event, error) {
	return g.tempHP(c, amount, false)
}

// ReplaceTempHP is [Game.GrantTempHP] for one who takes the new amount even if
// it is smaller.
func (g *Game) ReplaceTempHP(c *Creature, amount int) ([]Event, error) {
	return g.tempHP(c, amount, true)
}

func (g *Game) tempHP(c *Creature, amount int, replace bool) ([]Event, error) {
	return g.run(c, CauseHost, nil, func(x *Call) {
		x.faults.within("amount", amount, 0, MaxAmount)
		x.needAlive()
		x.proceed()
		if replace || amount > x.c.TempHP {
			x.Set(TempHP, amount)
		}
	})
}

// Regain restores hit points. It is the one route up from 0.
func (x *Call) Regain(hp int) {
	c := &x.c
	if c.Dead {
		return
	}
	from := c.Status()
	if hp = min(hp, x.MaxHP()-c.HP); hp <= 0 {
		return
	}
	x.change(HP, &c.HP, c.HP+hp)
	if from != Up {
		c.Stable, c.WakeIn = false, 0
		x.event(EventRecovered).From = from
	}
	x.comeRound()
	if from != Up {
		x.leaveZero()
	}
}

func (x *Call) leaveZero() {
	x.trimTallies()
	x.rules.way.OnHeal(x)
}

// trimTallies clears what a creature of its present status cannot have.
func (x *Call) trimTallies() {
	c, most := &x.c, x.limits()
	x.change(Successes, &c.Successes, min(c.Successes, most.successes))
	x.change(Failures, &c.Failures, min(c.Failures, most.failures))
	x.change(Wounds, &c.Wounds, min(c.Wounds, most.wounds))
}

// comeRound ends a knock-out.
func (x *Call) comeRound() {
	if c := &x.c; c.KnockedOut {
		c.KnockedOut, c.WakeIn = false, 0
		x.event(EventCameRound)
	}
}
