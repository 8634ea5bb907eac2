package dying

import "github.com/deathsdoor-go/deathsdoor/dice"

// DeathSave rolls a death save that some effect calls for, at that effect's DC,
// for any living creature. It changes nothing: the result is the Roll of the
// [EventRoll], where only the total decides.
func (g *Game) DeathSave(c *Creature, dc int, mods ...Modifier) ([]Event, error) {
	return g.run(c, CauseHost, mods, func(x *Call) {
		x.faults.within("dc", dc, 0, MaxAmount)
		x.needAlive()
		x.proceed()
		x.save(PurposeCalledSave, DeathSave, x.Settings.SaveAbility, dc)
	})
}

// DeathSave rolls a death save with everything that modifies one. A natural 20
// succeeds and a natural 1 fails; what comes of it is up to the hook.
func (x *Call) DeathSave(dc int) *Roll {
	purpose := PurposeDeathSave
	if x.dropping {
		purpose = PurposeDropSave
	}
	if x.verdict != noVerdict {
		return x.overruledSave(purpose)
	}
	r := x.save(purpose, DeathSave, x.Settings.SaveAbility, dc)
	r.Success = r.Natural == 20 || r.Success && r.Natural != 1
	x.cause = purpose
	return r
}

// Save rolls the saving throw of one ability. Only the total decides it.
func (x *Call) Save(a Ability, dc int) *Roll {
	x.faults.ability("ability", a)
	x.proceed()
	return x.save(PurposeSave, Save, a, dc)
}

func (x *Call) save(purpose string, test TestKind, a Ability, dc int) *Roll {
	c := &x.c
	r := x.newRoll(purpose, test, a, dc)
	if bonus := c.modifier(a); bonus != 0 {
		x.apply(r, &Modifier{Source: a.String(), Bonus: bonus})
	}
	if test == Save && a == Constitution && c.ConSaveBonus != 0 {
		x.apply(r, &Modifier{Source: "save-bonus", Bonus: c.ConSaveBonus})
	}
	if !c.Modifiers.list.empty() {
		for _, m := range c.Modifiers.list.all() {
			x.apply(r, &m)
		}
	}
	x.applyGiven(r)
	x.adjust(r)

	x.scratch = x.rules.impose(x.scratch[:0], c, test)
	fails := len(x.scratch) > 0 && x.applyEffects(r, x.scratch)
	x.rollD20(r)
	r.Success = r.Success && !fails
	return r
}

// applyEffects turns the effects on a save into its modifiers, and reports
// whether one of them fails it outright.
func (x *Call) applyEffects(r *Roll, fx Effects) (fails bool) {
	var noAdvantage, noDisadvantage bool
	test := Test{Kind: r.Test, Ability: r.Ability}
	for i := range fx {
		e := &fx[i]
		if !e.On.covers(&test) {
			continue
		}
		switch e.Kind {
		case EffectAdvantage, EffectDisadvantage:
			x.apply(r, &Modifier{Source: e.Source, Advantage: e.Kind == EffectAdvantage, Disadvantage: e.Kind == EffectDisadvantage})
		case EffectPenalty:
			x.apply(r, &Modifier{Source: e.Source, Bonus: -e.Amount})
		case EffectBaneDie:
			x.apply(r, &Modifier{Source: e.Source, Dice: -1, Sides: e.Amount})
		case EffectNoAdvantage:
			noAdvantage = true
		case EffectNoDisadvantage:
			noDisadvantage = true
		case EffectAutoFail:
			fails = true
		}
	}
	if noAdvantage || noDisadvantage {
		mods := x.mods.run()
		for i := range mods {
			mods[i].Advantage = mods[i].Advantage && !noAdvantage
			mods[i].Disadvantage = mods[i].Disadvantage && !noDisadvantage
		}
	}
	return fails
}

// newRoll begins a roll. If it is a test, modifiers are then applied to it.
func (x *Call) newRoll(purpose string, test TestKind, a Ability, dc int) *Roll {
	x.rolls.open()
	x.rolls.reserve()
	r := x.rolls.take()
	if x.rolls.reused {
		*r = Roll{}
	}
	r.Purpose, r.Test, r.Ability, r.DC = purpose, test, a, dc
	x.mods.open()
	return r
}

func (x *Call) applyGiven(r *Roll) {
	for i := range x.given {
		x.apply(r, &x.given[i])
	}
}

func (x *Call) apply(r *Roll, m *Modifier) {
	if m.Only != 0 && m.Only&r.Test == 0 {
		return
	}
	kept := *m
	if r.Purpose == PurposeTrauma { // only the natural roll matters
		kept.Bonus, kept.Dice, kept.Sides, kept.DC = 0, 0, 0, 0
		if kept == (Modifier{Source: m.Source, Only: m.Only}) {
			return
		}
	}
	*x.mods.add() = kept
}

// adjust applies what the amendments make of a test.
func (x *Call) adjust(r *Roll) {
	for _, a := range x.hooks.adjust {
		if !a.appliesTo(&x.c) {
			continue
		}
		if m, ok := a.Adjust(&x.c, r); ok {
			if m.Source == "" {
				m.Source = a.Name
			}
			x.faults.modifier(&m)
			x.proceed()
			x.apply(r, &m)
		}
	}
}

// rollD20 rolls a test with the modifiers that were applied, and reports it.
func (x *Call) rollD20(r *Roll) *Roll {
	r.Modifiers = x.mods.run()

	var all Modifier // every modifier, folded into one
	all.TwentyFrom = 20
	oneUpTo := 1
	if r.Test == DeathSave {
		all.TwentyFrom, oneUpTo = x.Settings.TwentyFrom, x.Settings.OneUpTo
	}
	for i := range r.Modifiers {
		all.fold(&r.Modifiers[i])
	}
	r.DC += all.DC

	d20s := x.layDice(r, all.Advantage != all.Disadvantage)
	x.throw(r, r.Dice, false)
	r.Total = all.Bonus
	for i := d20s; i < len(r.Dice); i++ {
		if d := &r.Dice[i]; d.Negative {
			r.Total -= d.Face
		} else {
			r.Total += d.Face
		}
	}

	switch n := max(x.keep(r, d20s, &all), all.AtLeast); {
	case n >= all.TwentyFrom:
		r.Natural = 20
	case n <= oneUpTo:
		r.Natural = 1
	default:
		r.Natural = n
	}
	r.Total += r.Natural
	r.Success = r.Total >= r.DC
	x.event(EventRoll).Roll = r
	return r
}

// fold merges m into the sum of the modifiers, whose Source is that of the reroll.
func (all *Modifier) fold(m *Modifier) {
	all.Advantage = all.Advantage || m.Advantage
	all.Disadvantage = all.Disadvantage || m.Disadvantage
	all.Bonus += m.Bonus
	all.DC += m.DC
	all.AtLeast = max(all.AtLeast, m.AtLeast)
	if m.TwentyFrom > 0 {
		all.TwentyFrom = min(all.TwentyFrom, m.TwentyFrom)
	}
	if m.RerollOne {
		all.RerollOne, all.Source = true, m.Source
	}
}

// layDice sets out the dice of a test, and returns how many of them are its d20s.
func (x *Call) layDice(r *Roll, twice bool) (d20s int) {
	x.dice.open()
	if d20s = 1; twice {
		d20s = 2
	}
	for range d20s {
		x.dice.reserve()
		*x.dice.take() = dice.Die{Sides: 20}
	}
	for i := range r.Modifiers {
		m := &r.Modifiers[i]
		for range max(m.Dice, -m.Dice) {
			*x.dice.add() = dice.Die{Sides: m.Sides, Label: m.Source, Negative: m.Dice < 0}
		}
	}
	r.Dice = x.dice.run()
	return d20s
}

// keep makes any reroll, marks the d20s that do not count, and returns the face
// of the one that does.
func (x *Call) keep(r *Roll, d20s int, all *Modifier) int {
	first, last := 0, d20s-1
	if all.RerollOne && min(r.Dice[first].Face, r.Dice[last].Face) == 1 {
		if r.Dice[first].Face != 1 {
			first, last = last, first
		}
		r.Dice[first].Dropped = true
		*x.dice.add() = dice.Die{Sides: 20, Label: all.Source}
		r.Dice = x.dice.run()
		if first = len(r.Dice) - 1; d20s == 1 {
			last = first
		}
		x.throw(r, r.Dice[first:], false)
	}
	kept, other := &r.Dice[first], &r.Dice[last]
	if kept != other {
		if all.Advantage == (other.Face > kept.Face) {
			kept, other = other, kept
		}
		other.Dropped = true
	}
	return kept.Face
}
