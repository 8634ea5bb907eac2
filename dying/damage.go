package dying

import "github.com/deathsdoor-go/deathsdoor/dying/effect"

// A Hit is damage, after resistances.
type Hit struct {
	Amount   int           `json:"amount"`
	Types    effect.Damage `json:"types,omitzero"`
	Critical bool          `json:"critical,omitzero"`
	// Fumble says that the victim rolled a 1 to save against it.
	Fumble bool `json:"fumble,omitzero"`
	// Close marks an attack from within 5 feet, which is critical if the target
	// is already unconscious, or another effect says so.
	Close bool `json:"close,omitzero"`
	// KnockOut says that the attacker would knock out and not kill.
	KnockOut bool `json:"knockOut,omitzero"`
	// Disintegrate kills at 0 hit points, and leaves no body.
	Disintegrate bool `json:"disintegrate,omitzero"`
}

// A Drop describes the hit that takes a creature to 0 hit points, or that it takes
// while at 0. Its Hit is zero for a drop without damage.
type Drop struct {
	Hit
	LeftOver int    `json:"leftOver"` // the damage that neither hit points nor temporary ones took
	From     Status `json:"from"`     // the creature's status before it
}

func checkDamage(x *Call, a *Action) {
	x.faults.Within("amount", a.Hit.Amount, 0, MaxAmount)
	x.faults.Within("types", int(a.Hit.Types), 0, int(effect.AnyDamage))
}

func doDamage(x *Call, a *Action) { x.damage(a.Hit, min(a.Hit.Amount, x.c.TempHP)) }

func checkSync(x *Call, a *Action) {
	x.faults.Within("hp", a.Amount, x.c.HP-MaxAmount, MaxAmount)
	x.faults.Within("max", a.Max, 0, MaxAmount)
	if a.Amount > 0 {
		x.needAlive()
	}
}

func doSync(x *Call, a *Action) {
	if a.Max > 0 {
		x.Set(MaxHP, a.Max)
	}
	if hp := a.Amount; hp > x.c.HP {
		x.Cause = causeHealing
		x.Regain(hp - x.c.HP)
	} else if x.c.HP > 0 {
		x.Cause = causeDamage
		x.damage(Hit{Amount: x.c.HP - hp}, 0)
	}
}

// damage deals a hit. Soaked is the part of it that temporary hit points absorb.
func (x *Call) damage(h Hit, soaked int) {
	c := &x.c
	if h.Amount == 0 || c.Dead {
		return
	}
	h.Critical = h.Critical || h.Close && x.closeHitsCritical()
	through, at := h.Amount-soaked, len(x.events)
	e := x.event(EventDamaged)
	e.Amount, e.Value, e.Types, e.Critical, e.From = h.Amount, through, h.Types, h.Critical, c.Status()
	x.change(TempHP, &c.TempHP, c.TempHP-soaked)
	if x.intercepts {
		step := Action{Verb: StepLoseHP, Name: x.Cause, Amount: through, Hit: h}
		if !x.announce(&step) || c.Dead {
			x.events[at].Value = 0
			return
		}
		h, through = step.Hit, max(step.Amount, 0)
		x.events[at].Value, x.events[at].Critical = through, h.Critical
	}
	switch {
	case c.HP == 0:
		x.hitAtZero(Drop{h, through, c.Status()})
	case through < c.HP:
		x.change(HP, &c.HP, c.HP-through)
	default:
		striking := x.striking
		x.striking = at + 1
		x.drop(Drop{h, through - c.HP, Up})
		x.striking = striking
	}
}

// drop goes down the list of what can settle a drop to 0.
func (x *Call) drop(d Drop) {
	x.enter()
	defer x.leave()
	if x.rescued(BeforeKnockOut, d) || d.KnockOut && x.knockOut() || x.rescued(BeforeInstantDeath, d) ||
		x.killedInstantly(d) || x.rescued(AfterInstantDeath, d) || x.killedAtZero(d) {
		return
	}
	x.fall()
	dropping := x.dropping
	x.dropping = true
	x.way.OnZeroHP(x, d)
	x.dropping = dropping
}

// loseAllHP sets hit points to 0. If a hit caused that, it sets Fell on the hit's event.
func (x *Call) loseAllHP() {
	if x.change(HP, &x.c.HP, 0); x.striking > 0 {
		x.events[x.striking-1].Fell = true
	}
}

func (x *Call) fall() {
	c := &x.c
	x.loseAllHP()
	c.WakeIn = 0 // one knocked out at 1 hit point now stays out until healed
	x.event(EventDropped).Value = c.Exhaustion
}

func (x *Call) hitAtZero(d Drop) {
	s := &x.way.numbers
	if d.LeftOver == 0 && s.SoakedHitsIgnored || s.InstantDeathAtZero && x.killedInstantly(d) || x.killedAtZero(d) || x.c.HP > 0 {
		return
	}
	if x.c.Stable {
		x.c.unsettle()
		x.event(EventDyingAgain)
	}
	x.way.OnDamage(x, d)
}

// killedInstantly applies massive damage, and reports whether that settled the hit.
func (x *Call) killedInstantly(d Drop) bool {
	s, damage := &x.way.numbers, int64(d.LeftOver)
	if s.InstantDeathWhole && d.Amount > 0 {
		damage += int64(x.c.HP)
	}
	switch {
	case s.InstantDeath == 0 || damage == 0 || damage < int64(x.MaxHP())*int64(s.InstantDeath)/100:
		return false
	case d.Disintegrate:
		return x.killedAtZero(d)
	}
	return x.killedBy(causeMassiveDamage, Corpse)
}

// killedAtZero applies what kills any creature that has no hit points left.
func (x *Call) killedAtZero(d Drop) bool {
	if d.Disintegrate {
		return x.killedBy(causeDisintegrated, NoRemains)
	}
	return x.c.Monster && !x.way.numbers.MonstersSpared && x.killedBy(causeDamage, Corpse)
}

// killedBy reports whether a death settled a hit: it happened, or an amendment
// did something in its place that changed the creature's status or hit points.
func (x *Call) killedBy(cause string, remains Remains) bool {
	status, hp := x.c.Status(), x.c.HP
	x.die(cause, remains)
	return x.c.Status() != status || x.c.HP != hp
}

// rescued reports whether a feature of this stage settled the drop.
func (x *Call) rescued(stage Stage, d Drop) bool {
	cause := x.Cause
	for _, a := range x.amendments {
		if a.Rescue == nil || a.Stage != stage || !x.has(a) {
			continue
		}
		x.Cause = a.Name
		hp := a.Rescue(x, d)
		if x.c.HP > 0 && hp > 0 {
			x.Cause = a.Name
			x.event(EventRescued)
			x.change(HP, &x.c.HP, min(hp, x.MaxHP()))
		}
		if x.Cause = cause; x.c.HP == 0 || hp > 0 {
			return true
		}
	}
	return false
}

// knockOut reports whether the creature could be knocked out. Where that means
// being stable at 0 and it cannot be, the hit is an ordinary one.
func (x *Call) knockOut() bool {
	c, leavesHP := &x.c, x.way.numbers.KnockOutLeavesHP
	if !leavesHP && x.Forbidden(Action{Verb: StepStabilize, Name: CauseKnockOut}) != nil {
		return false
	}
	x.Cause, c.KnockedOut = CauseKnockOut, true
	if leavesHP {
		x.change(HP, &c.HP, 1)
		c.WakeIn = Hour
		x.event(EventKnockedOut).Value = int(Hour)
		return true
	}
	x.fall()
	x.event(EventKnockedOut)
	x.stabilize(Up)
	return true
}
