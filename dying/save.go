package dying

import "math/bits"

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
	if r.Natural == 20 || r.Natural == 1 {
		r.Success = r.Natural == 20
	}
	x.cause = purpose
	return r
}

// Save rolls the saving throw of one ability. No natural roll is special, and
// the unconscious fail those of Strength and Dexterity.
func (x *Call) Save(a Ability, dc int) *Roll {
	x.faults.ability("ability", a)
	x.proceed()
	r := x.save(PurposeSave, Save, a, dc)
	if x.imposed().include(EffectAutoFail, Test{Kind: Save, Ability: a}) {
		r.Success = false
	}
	return r
}

func (x *Call) save(purpose string, test TestKind, a Ability, dc int) *Roll {
	c := &x.c
	r := x.newRoll(purpose, test, a, dc)
	if a != 0 || !c.Modifiers.list.empty() {
		x.applyOwn(r)
	}
	x.applyGiven(r)
	if len(x.hooks.adjust) > 0 {
		x.adjust(r)
	}

	x.gatherer.gather(c, test)
	fails := len(x.gatherer.list) > 0 && x.applyEffects(r, x.gatherer.list)
	if x.rollD20(r); fails {
		r.Success = false
	}
	return r
}

// applyOwn applies the creature's ability and its standing modifiers.
func (x *Call) applyOwn(r *Roll) {
	c := &x.c
	if bonus := c.modifier(r.Ability); bonus != 0 {
		x.apply(r, &Modifier{Source: abilityNames[bits.TrailingZeros8(uint8(r.Ability))], Bonus: bonus})
	}
	if r.Test == Save && r.Ability == Constitution && c.ConSaveBonus != 0 {
		x.apply(r, &Modifier{Source: "save-bonus", Bonus: c.ConSaveBonus})
	}
	for _, m := range c.Modifiers.list.all() {
		x.apply(r, &m)
	}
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
	x.rolls.reserve(1)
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
	trauma := r.Purpose == PurposeTrauma // only the natural roll matters
	if trauma && !m.Advantage && !m.Disadvantage && !m.RerollOne && m.AtLeast == 0 && m.TwentyFrom == 0 {
		return
	}
	x.mods.reserve(1)
	kept := x.mods.take()
	if *kept = *m; trauma {
		kept.Bonus, kept.Dice, kept.Sides, kept.DC = 0, 0, 0, 0
	}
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
