package dying

// A Hit is damage, after resistances.
type Hit struct {
	Amount   int  `json:"amount"`
	Critical bool `json:"critical,omitzero"`
	// Fumble says that the victim rolled a 1 to save against it.
	Fumble bool `json:"fumble,omitzero"`
	// Close marks an attack from within 5 feet, which is critical if the target
	// is already unconscious, or another effect says so.
	Close bool `json:"close,omitzero"`
	// KnockOut says that the attacker would knock out and not kill.
	KnockOut bool `json:"knockOut,omitzero"`
	Radiant  bool `json:"radiant,omitzero"`
	// Disintegrate kills at 0 hit points, and leaves no body.
	Disintegrate bool `json:"disintegrate,omitzero"`
}

// A Drop is what takes a creature to 0 hit points, or strikes it there. Its Hit is
// zero for a drop without damage.
type Drop struct {
	Hit
	LeftOver int // the damage that neither hit points nor temporary ones took
}

// Damage deals a hit. The modifiers apply to any saves that it causes. A hit
// for 0 does nothing, and the dead ignore damage.
func (g *Game) Damage(c *Creature, h Hit, mods ...Modifier) ([]Event, error) {
	return g.run(c, CauseDamage, mods, func(x *Call) {
		x.faults.within("amount", h.Amount, 0, MaxAmount)
		x.proceed()
		x.damage(h, min(h.Amount, x.c.TempHP))
	})
}

// Drop takes an up creature to 0 hit points without damage, as suffocation does.
func (g *Game) Drop(c *Creature, mods ...Modifier) ([]Event, error) {
	return g.run(c, CauseHost, mods, func(x *Call) {
		x.needUp()
		x.proceed()
		x.drop(Drop{})
	})
}

// Sync is for a host that keeps hit points itself: it takes the host's current
// hit points and base maximum, and applies the consequences. A rise is healing.
// A fall is damage that temporary hit points have already had their share of,
// and anything below 0 is left over for instant death. Read c.HP back
// afterwards, since a natural 20 or a feature may have changed it.
//
// Giving it the c.HP that it left does nothing, so it cannot see a hit on a
// creature that is already at 0: report those with [Game.Damage].
func (g *Game) Sync(c *Creature, hp, maxHP int, mods ...Modifier) ([]Event, error) {
	return g.run(c, CauseHost, mods, func(x *Call) {
		x.faults.within("hp", hp, x.c.HP-MaxAmount, MaxAmount)
		if hp > 0 {
			x.tend()
			x.needAlive()
		}
		x.setMaxHP(maxHP)
		if hp > x.c.HP {
			x.cause = CauseHealing
			x.Regain(hp - x.c.HP)
		} else if x.c.HP > 0 {
			x.cause = CauseDamage
			x.damage(Hit{Amount: x.c.HP - hp}, 0)
		}
	})
}

// damage deals a hit of which temporary hit points take soaked.
func (x *Call) damage(h Hit, soaked int) {
	c := &x.c
	if h.Amount == 0 || c.Dead {
		return
	}
	h.Critical = h.Critical || h.Close && x.imposed().include(EffectCritical, Test{Kind: Attack, Against: true, Feet: 5})
	through := h.Amount - soaked
	e := x.event(EventDamaged)
	e.Amount, e.Value, e.Critical, e.From = h.Amount, through, h.Critical, c.Status()
	x.change(TempHP, &c.TempHP, c.TempHP-soaked)
	switch {
	case c.HP == 0:
		x.hitAtZero(h, through)
	case through < c.HP:
		x.change(HP, &c.HP, c.HP-through)
	default:
		x.drop(Drop{h, through - c.HP})
	}
}

// drop goes down the list of what can settle a drop to 0.
func (x *Call) drop(d Drop) {
	c := &x.c
	if x.rescued(BeforeKnockOut, d) {
		return
	}
	if d.KnockOut {
		x.knockOut()
		return
	}
	if x.rescued(BeforeInstantDeath, d) {
		return
	}
	massive := x.massive(d.LeftOver)
	if !massive && x.rescued(AfterInstantDeath, d) {
		return
	}
	if x.killedOutright(d.Hit, massive) {
		return
	}
	x.change(HP, &c.HP, 0)
	c.WakeIn = 0 // one knocked out at 1 hit point now stays out until healed
	x.event(EventDropped).Value = c.Exhaustion
	x.dropping = true
	x.rules.way.OnZeroHP(x, d)
	x.dropping = false
}

func (x *Call) hitAtZero(h Hit, through int) {
	c := &x.c
	if through == 0 && x.Settings.SoakedHitsIgnored {
		return
	}
	if x.killedOutright(h, x.Settings.InstantDeathAtZero && x.massive(through)) {
		return
	}
	if c.Stable {
		c.Stable, c.WakeIn = false, 0
		x.event(EventDyingAgain)
	}
	x.rules.way.OnDamage(x, Drop{h, through})
}

func (x *Call) massive(damage int) bool {
	percent := int64(x.Settings.InstantDeath)
	return percent > 0 && damage > 0 && int64(damage) >= int64(x.MaxHP())*percent/100
}

func (x *Call) killedOutright(h Hit, massive bool) bool {
	switch {
	case h.Disintegrate:
		x.die(CauseDisintegrated, NoRemains)
	case massive:
		x.die(CauseMassiveDamage, Corpse)
	case x.c.Monster:
		x.die(CauseDamage, Corpse)
	}
	return x.c.Dead
}

// rescued reports whether a feature of this stage settled the drop.
func (x *Call) rescued(stage Stage, d Drop) bool {
	cause := x.cause
	for _, a := range x.hooks.rescue {
		if a.Stage != stage || !a.appliesTo(&x.c) {
			continue
		}
		x.cause = a.Name
		hp := a.Rescue(x, d)
		if x.c.Dead {
			return true
		}
		if hp > 0 {
			x.cause = a.Name
			x.event(EventRescued)
			x.change(HP, &x.c.HP, min(hp, x.MaxHP()))
			return true
		}
	}
	x.cause = cause
	return false
}

func (x *Call) knockOut() {
	c := &x.c
	x.cause = CauseKnockOut
	c.KnockedOut = true
	if x.Settings.KnockOutLeavesHP {
		x.change(HP, &c.HP, 1)
		c.WakeIn = Hour
		x.event(EventKnockedOut).Value = int(Hour)
		return
	}
	x.change(HP, &c.HP, 0)
	x.event(EventDropped).Value = c.Exhaustion
	x.event(EventKnockedOut)
	x.stabilize(Up)
}
