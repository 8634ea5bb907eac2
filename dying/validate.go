package dying

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Validate returns a [*Refusal] that names everything about c that is
// impossible under the rules, or nil. Every call makes this check; a host needs
// it only to catch a fault early, as when loading. Hit points above the maximum
// in force are no fault: the next call lowers them.
func (r *Rules) Validate(c Creature) error {
	if !r.built() {
		return unready(&c)
	}
	x := r.borrow(&c)
	defer x.release()
	x.checkCreature()
	return x.faults.Err()
}

// validate stops the call if the creature is impossible.
func (x *Call) validate() {
	x.checkCreature()
	x.proceed()
}

func (x *Call) checkCreature() {
	c := &x.c
	// If the numbers together set no high bit, each is well within its limits.
	const small = 1 << 16
	amounts := c.HP | c.MaxHP | c.TempHP | c.Drain | c.XP | c.Level | c.RevivalPenalty
	bonuses := (c.Str + small) | (c.Dex + small) | (c.Con + small) | (c.Int + small) | (c.Wis + small) | (c.Cha + small) | (c.ConSaveBonus + small)
	if uint(amounts|bonuses) > MaxModifier || c.Type > OtherType || uint64(c.Clock) > uint64(MaxTime) {
		checkNumbers(&x.faults, c)
	}
	usual := &x.way.usual[c.Status()]
	x.checkField(Successes, c.Successes, usual.successes)
	x.checkField(Failures, c.Failures, usual.failures)
	x.checkField(Wounds, c.Wounds, usual.wounds)
	x.checkField(Exhaustion, c.Exhaustion, usual.exhaustion)
	if c.Dead {
		checkDead(&x.faults, c)
	} else {
		checkLiving(&x.faults, c)
	}
	if c.Counters != (Counters{}) {
		x.checkCounters()
	}
	if c.Features != (Features{}) || c.Modifiers != (Modifiers{}) || c.Timers != (Timers{}) || c.Injuries != (Timers{}) {
		x.checkLists()
	}
}

func checkNumbers(f *refusal.Faults, c *Creature) {
	f.Within("hp", c.HP, 0, MaxAmount)
	f.Within("maxHP", c.MaxHP, 0, MaxAmount)
	f.Within("tempHP", c.TempHP, 0, MaxAmount)
	f.Within("drain", c.Drain, 0, MaxAmount)
	f.Within("xp", c.XP, 0, MaxAmount)
	f.Within("level", c.Level, 0, MaxAmount)
	f.Within("str", c.Str, -MaxModifier, MaxModifier)
	f.Within("dex", c.Dex, -MaxModifier, MaxModifier)
	f.Within("con", c.Con, -MaxModifier, MaxModifier)
	f.Within("int", c.Int, -MaxModifier, MaxModifier)
	f.Within("wis", c.Wis, -MaxModifier, MaxModifier)
	f.Within("cha", c.Cha, -MaxModifier, MaxModifier)
	f.Within("conSaveBonus", c.ConSaveBonus, -MaxModifier, MaxModifier)
	f.Within("revivalPenalty", c.RevivalPenalty, 0, MaxModifier)
	f.Within("type", int(c.Type), 0, int(OtherType))
	checkSpan(f, "clock", c.Clock, MaxTime)
}

// checkField checks a tally that has a field of its own.
func (x *Call) checkField(name string, value, usual int) {
	if uint(value) > uint(usual) {
		x.checkTally(name, value)
	}
}

func (x *Call) checkTally(name string, value int) {
	t, lo, hi := x.way.tally(name), 0, 0
	if t != nil && t.heldBy(x.c.Status()) {
		lo, hi = t.Min, t.Max
		// Where a limit has moved past a tally, the next call settles that.
		if t.Limit > 0 && (!x.rules.limitsMove || !x.c.Dead && x.c.field(name) != nil) {
			if hi = max(t.Limit, x.limit(t)); !x.c.Dead || name == Successes && !x.rules.limitsMove {
				hi--
			}
		}
	}
	x.faults.Within(name, value, lo, hi)
}

func (x *Call) checkCounters() {
	n := 0
	for l := x.c.Counters.list; !l.empty(); l = l.rest.list() {
		n++
		if x.way.tally(l.name) != nil && x.c.field(l.name) == nil {
			x.checkTally(l.name, l.value)
		} else {
			x.faults.Add(x.way.unknownCounter("counters", l.name))
		}
	}
	x.faults.Within("counters", n, 0, maxEntries)
}

func checkLiving(f *refusal.Faults, c *Creature) {
	if c.MaxHP <= c.Drain {
		f.Add(refusal.Invalid("maxHP", "no-maximum", "a living creature needs a maximum of at least 1 after drain"))
	}
	if c.Stable && c.HP > 0 {
		f.Add(refusal.Invalid("stable", "stable-above-zero", "only a creature at 0 hit points can be stable"))
	}
	if c.Stable || c.KnockedOut && c.HP > 0 {
		checkSpan(f, "wakeIn", c.WakeIn, MaxTime)
	} else {
		checkSpan(f, "wakeIn", c.WakeIn, 0)
	}
	if c.WakeDue && (!c.Stable || c.WakeIn != 0) {
		f.Add(refusal.Invalid("wakeDue", "not-waking", "only a stable creature with no time left can be due to wake"))
	}
	if d := &c.Death; d.Cause != "" || d.Remains != 0 || d.Ago|d.Paused|d.Repose != 0 {
		f.Add(refusal.Invalid("death", "death-of-the-living", "a creature that is not dead has a death on record"))
	}
	if c.Body.Hurt() && c.Body.Beheaded() && !c.Headless {
		f.Add(refusal.Invalid("body", "no-head", "the creature is alive without the head that it needs"))
	}
}

func checkDead(f *refusal.Faults, c *Creature) {
	if c.HP > 0 || c.TempHP > 0 || c.Stable || c.KnockedOut || c.Doomed || c.WakeIn != 0 || c.WakeDue {
		f.Add(refusal.Invalid("dead", "dead-and-alive", "the dead have no hit points and cannot be stable, knocked out, waking or doomed"))
	}
	f.Stored("death.cause", c.Death.Cause, refusal.MaxName)
	f.Within("death.remains", int(c.Death.Remains), 0, int(NoRemains))
	checkSpan(f, "death.ago", c.Death.Ago, MaxTime)
	checkSpan(f, "death.paused", c.Death.Paused, max(c.Death.Ago, 0))
	checkSpan(f, "death.repose", c.Death.Repose, MaxTime)
}

func (x *Call) checkLists() {
	c, f := &x.c, &x.faults
	features, modifiers := c.Features.link.list(), c.Modifiers.link.list()
	for name := range features.all() {
		x.rules.checkFeature(f, name)
	}
	for source, m := range modifiers.all() {
		if f.Stored("modifier.source", source, refusal.MaxName); source == "" {
			f.Name("modifier.source", source)
		}
		m.check(f)
	}
	f.Within("features", features.len(), 0, maxEntries)
	f.Within("modifiers", modifiers.len(), 0, maxEntries)
	for name, s := range c.Timers.All() {
		if s.check(f, "timers"); !x.canTime(name) {
			f.Add(unknownTimer(name))
		} else if s == (Span{}) {
			f.Add(refusal.Invalid("timers", "missing", fmt.Sprintf("timers: %.60q has no span", name)))
		}
	}
	for name, s := range c.Injuries.All() {
		f.Name("injuries", name)
		checkSpan(f, "injuries", s.Time, MaxTime)
		f.Within("injuries.until", int(s.Until), 0, 0)
	}
}
