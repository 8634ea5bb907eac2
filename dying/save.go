package dying

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// DeathSave rolls a death save with everything that modifies one. A natural 20
// succeeds and a natural 1 fails; what comes of it is up to the hook.
func (x *Call) DeathSave(dc int) *Roll {
	purpose := PurposeDeathSave
	if x.dropping {
		purpose = PurposeDropSave
	}
	r := x.test(purpose, DeathSave, x.way.numbers.SaveAbility, dc, nil)
	if !r.Overruled {
		x.Cause = purpose
	}
	return r
}

// Save rolls the saving throw of one ability. No natural roll is special.
func (x *Call) Save(a Ability, dc int) *Roll { return x.Test(PurposeSave, Save, a, dc) }

// Test rolls any d20 test of the creature's, for a purpose of your own. The
// ability, which may be 0, and the given modifiers are added. A [Flat] test takes
// nothing else. It is the player's to roll, unless the creature is dead.
func (x *Call) Test(purpose string, kind TestKind, a Ability, dc int, mods ...Modifier) *Roll {
	x.faults.Name("purpose", purpose)
	if kind == 0 || kind&(kind-1) != 0 || kind > Flat {
		x.faults.Add(refusal.Invalid("kind", "not-one-test", "kind must be a single kind of test"))
	}
	checkAbility(&x.faults, "ability", a)
	checkModifiers(&x.faults, mods)
	x.proceed()
	return x.test(purpose, kind, a, dc, mods)
}

func doCalledSave(x *Call, a *Action) {
	x.test(PurposeCalledSave, DeathSave, x.way.numbers.SaveAbility, cmp.Or(a.Amount, x.way.numbers.SaveDC), nil)
}

func (x *Call) test(purpose string, kind TestKind, a Ability, dc int, own []Modifier) *Roll {
	c := &x.c
	r := x.newRoll(purpose, kind, a, dc)
	if x.verdict != noVerdict && kind&(Save|DeathSave|Flat) != 0 && purpose != PurposeTrauma {
		return x.overruled(r)
	}
	from := len(x.mods)
	if bonus := c.modifier(a); bonus != 0 {
		x.apply(r, &Modifier{Source: a.String(), Bonus: bonus})
	}
	if kind == Save && a == Constitution && c.ConSaveBonus != 0 {
		x.apply(r, &Modifier{Source: "save-bonus", Bonus: c.ConSaveBonus})
	}
	x.applyAll(r, own)
	if len(x.given) > 0 || c.Modifiers != (Modifiers{}) {
		x.applyHosts(r)
	}
	if len(x.amendments) > 0 {
		x.adjust(r, from)
	}
	if kind != Flat {
		x.applyEffects(r, from)
	}
	if c.Dead {
		return x.rollD20(r, from, ByOthers)
	}
	return x.rollD20(r, from, ByPlayer)
}

// applyHosts applies the host's modifiers: the creature's standing ones and the action's.
// One of the action's replaces any standing ones from the same source.
func (x *Call) applyHosts(r *Roll) {
	meant := func(m *Modifier) bool { return cmp.Or(m.Only, Save|DeathSave)&r.Test != 0 }
	for source, m := range x.c.Modifiers.link.list().all() {
		if meant(&m) && !slices.ContainsFunc(x.given, func(g Modifier) bool { return meant(&g) && sameName(g.Source, source) }) {
			x.apply(r, &m)
		}
	}
	for i := range x.given {
		if meant(&x.given[i]) {
			x.apply(r, &x.given[i])
		}
	}
}

// adjust applies what the amendments make of a test, whose modifiers so far start at from.
func (x *Call) adjust(r *Roll, from int) {
	hosts := len(x.mods)
	for _, a := range x.amendments {
		if a.Adjust == nil {
			continue
		}
		m, ok := a.Adjust(&x.c, r)
		if !ok || r.Test == Flat && m.Only&Flat == 0 {
			continue
		}
		m.Source = cmp.Or(m.Source, a.Name)
		m.check(&x.faults)
		x.proceed()
		adds := m.Bonus != 0 || m.Dice != 0
		if !adds || !slices.ContainsFunc(x.mods[from:hosts], func(h Modifier) bool { return sameName(h.Source, m.Source) }) {
			x.apply(r, &m)
		}
	}
}

// applyEffects turns the effects on a test into its modifiers, which start at from.
func (x *Call) applyEffects(r *Roll, from int) {
	var groups []group
	if r.Test == DeathSave {
		groups = x.imposed() // no condition affects a death save
	} else {
		groups = x.implied()
	}
	var denied denial
	for i := range groups {
		effects := groups[i].effects
		for j := range effects {
			if e := &effects[j]; e.On.Tests&r.Test != 0 {
				x.applyEffect(r, e, groups[i].source, &denied)
			}
		}
	}
	if denied != (denial{}) {
		for i := from; i < len(x.mods); i++ {
			m := &x.mods[i]
			m.Advantage, m.Disadvantage = m.Advantage && !denied.advantage, m.Disadvantage && !denied.disadvantage
		}
	}
}

// A denial says whether a test can have no advantage, and whether no disadvantage.
type denial struct{ advantage, disadvantage bool }

func (x *Call) applyEffect(r *Roll, e *effect.Effect, source string, denied *denial) {
	if !e.On.Covers(&effect.Test{Kind: r.Test, Ability: r.Ability}) {
		return
	}
	switch source = cmp.Or(e.Source, source); e.Kind {
	case effect.Advantage, effect.Disadvantage:
		x.apply(r, &Modifier{Source: source, Advantage: e.Kind == effect.Advantage, Disadvantage: e.Kind == effect.Disadvantage})
	case effect.Penalty:
		x.apply(r, &Modifier{Source: source, Bonus: -e.Amount})
	case effect.BaneDie:
		x.apply(r, &Modifier{Source: source, Dice: -1, Sides: e.Amount})
	case effect.NoAdvantage:
		denied.advantage = true
	case effect.NoDisadvantage:
		denied.disadvantage = true
	case effect.AutoFail:
		r.AutoFail = true
	}
}

func (x *Call) applyAll(r *Roll, mods []Modifier) {
	for i := range mods {
		x.apply(r, &mods[i])
	}
}

// apply adds a modifier to those of the test that is being made up.
func (x *Call) apply(r *Roll, m *Modifier) {
	if m.Only != 0 && m.Only&r.Test == 0 {
		return
	}
	trauma := r.Purpose == PurposeTrauma // only the natural roll matters
	if trauma && !m.Advantage && !m.Disadvantage && !m.RerollOne && m.AtLeast == 0 && m.TwentyFrom == 0 {
		return
	}
	kept := extend(&x.mods)
	if *kept = *m; trauma {
		kept.Bonus, kept.Dice, kept.Sides, kept.DC = 0, 0, 0, 0
	}
}
