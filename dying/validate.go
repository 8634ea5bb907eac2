package dying

// Validate returns a [*Refusal] that names everything about c that is
// impossible under the rules, or nil. Every call makes this check; a host needs
// it only to catch a fault early, as when loading. Hit points above the maximum
// in force are no fault: the next call lowers them.
func (r *Rules) Validate(c Creature) error {
	if !r.built() {
		return Refuse(invalid("rules", "missing", "there are no rules: make them with New"))
	}
	var f faults
	f.creature(r, &c)
	return f.err()
}

// validate stops the call if it has made the creature impossible.
func (x *Call) validate() {
	x.faults.creature(x.rules, &x.c)
	x.proceed()
}

func (f *faults) creature(r *Rules, c *Creature) {
	f.within("hp", c.HP, 0, MaxAmount)
	f.within("maxHP", c.MaxHP, 0, MaxAmount)
	f.within("tempHP", c.TempHP, 0, MaxAmount)
	f.within("drain", c.Drain, 0, MaxAmount)
	f.within("xp", c.XP, 0, MaxAmount)
	f.within("str", c.Str, -MaxModifier, MaxModifier)
	f.within("dex", c.Dex, -MaxModifier, MaxModifier)
	f.within("con", c.Con, -MaxModifier, MaxModifier)
	f.within("int", c.Int, -MaxModifier, MaxModifier)
	f.within("wis", c.Wis, -MaxModifier, MaxModifier)
	f.within("cha", c.Cha, -MaxModifier, MaxModifier)
	f.within("conSaveBonus", c.ConSaveBonus, -MaxModifier, MaxModifier)
	f.within("revivalPenalty", c.RevivalPenalty, 0, MaxModifier)
	f.within("type", int(c.Type), 0, int(OtherType))
	f.span("clock", c.Clock, MaxTime)

	most := &r.limits[c.Status()]
	f.within("successes", c.Successes, 0, most.successes)
	f.within("failures", c.Failures, 0, most.failures)
	f.within("wounds", c.Wounds, 0, most.wounds)
	f.within("exhaustion", c.Exhaustion, 0, most.exhaustion)

	if c.Dead {
		f.dead(c)
	} else {
		f.living(c)
	}
	if !c.Features.list.empty() || !c.Counters.list.empty() || !c.Modifiers.list.empty() {
		f.lists(r, c)
	}
}

// limits are the most that a creature of some status can have of each tally.
type limits struct{ successes, failures, wounds, exhaustion int }

func (s *Settings) limits() (by [Dead + 1]limits) {
	by[Dying] = limits{max(s.Successes-1, 0), max(s.Failures-1, 0), len(s.Wounds), len(s.Exhaustion)}
	by[Up] = limits{exhaustion: len(s.Exhaustion)}
	if s.FailuresClear != OnRecovery {
		by[Up].failures = by[Dying].failures
	}
	by[Stable] = by[Up]
	by[Stable].wounds = len(s.Wounds)
	by[Dead] = limits{by[Dying].successes, s.Failures, s.Wounds.Fatal(), s.Exhaustion.Fatal()}
	return by
}

func (f *faults) living(c *Creature) {
	if c.MaxHP <= c.Drain {
		f.add(invalid("maxHP", "no-maximum", "a living creature needs a maximum of at least 1 after drain"))
	}
	if c.Stable && c.HP > 0 {
		f.add(invalid("stable", "stable-above-zero", "only a creature at 0 hit points can be stable"))
	}
	if !c.Stable && (!c.KnockedOut || c.HP == 0) {
		f.span("wakeIn", c.WakeIn, 0)
	} else if c.WakeIn < 1 || c.WakeIn > MaxTime {
		f.outOfRange("wakeIn", int64(c.WakeIn), 1, int64(MaxTime))
	}
	if d := &c.Death; d.Cause != "" || d.Remains != 0 || d.Ago|d.Paused|d.Repose != 0 {
		f.add(invalid("death", "death-of-the-living", "a creature that is not dead has a death on record"))
	}
	if c.Body.Hurt() && c.Body.Beheaded() && !c.Headless {
		f.add(invalid("body", "no-head", "the creature is alive without the head that it needs"))
	}
}

func (f *faults) dead(c *Creature) {
	if c.HP > 0 || c.TempHP > 0 || c.Stable || c.KnockedOut || c.Doomed || c.WakeIn != 0 {
		f.add(invalid("dead", "dead-and-alive", "the dead have no hit points and cannot be stable, knocked out, waking or doomed"))
	}
	f.text("death.cause", c.Death.Cause)
	f.within("death.remains", int(c.Death.Remains), 0, int(NoRemains))
	f.span("death.ago", c.Death.Ago, MaxTime)
	f.span("death.paused", c.Death.Paused, max(c.Death.Ago, 0))
	f.span("death.repose", c.Death.Repose, MaxTime)
}

func (f *faults) lists(r *Rules, c *Creature) {
	var features, counters, modifiers int
	for name := range c.Features.list.all() {
		features++
		f.oneOf("features", name, r.features)
	}
	for name, n := range c.Counters.list.all() {
		counters++
		f.oneOf("counters", name, r.settings.Counters)
		f.within(name, n, -MaxAmount, MaxAmount)
	}
	for source, m := range c.Modifiers.list.all() {
		modifiers++
		f.name("modifier.source", source)
		f.modifier(&m)
	}
	f.within("features", features, 0, maxEntries)
	f.within("counters", counters, 0, maxEntries)
	f.within("modifiers", modifiers, 0, maxEntries)
}
