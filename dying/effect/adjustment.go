package effect

import (
	"cmp"
	"slices"
)

// An Adjustment is what the effects do to one test. Advantage and Disadvantage
// are not cancelled against each other, since the host may have more of either.
type Adjustment struct {
	Advantage    bool `json:"advantage"`
	Disadvantage bool `json:"disadvantage"`
	// NoAdvantage and NoDisadvantage also rule out the host's own.
	NoAdvantage    bool    `json:"noAdvantage"`
	NoDisadvantage bool    `json:"noDisadvantage"`
	AutoFail       bool    `json:"autoFail"`
	Critical       bool    `json:"critical"`          // a hit is critical
	Penalty        int     `json:"penalty"`           // to subtract
	BaneDice       []int   `json:"baneDice,omitzero"` // the sides of each die to roll and subtract
	Effects        Effects `json:"effects,omitzero"`  // all that apply, each with its source
	// Maybe are the effects that depend on what the test left unsaid, such as its
	// ability. They are not counted above: say more, or show them to the player.
	Maybe Effects `json:"maybe,omitzero"`
}

// On returns what the effects do to a test. What the test leaves out is
// inferred: an attack relies on sight, and a skill is a check with its usual
// ability. With no ability, whatever holds for all six applies.
func (fx Effects) On(t Test) Adjustment {
	t.infer()
	var a Adjustment
	for i := range fx {
		switch e := &fx[i]; {
		case e.On.Covers(&t), t.Ability == 0 && fx.completes(i, t):
			a.add(e)
		case e.On.mayCover(t):
			a.Maybe = append(a.Maybe, *e)
		}
	}
	// An effect that another completes for all six abilities has been counted with it.
	a.Maybe = slices.DeleteFunc(a.Maybe, func(e Effect) bool {
		return t.Ability == 0 && e.On.coversWithAnyAbility(t) && fx.abilities(&e, t) == Physical|Mental
	})
	a.Advantage = a.Advantage && !a.NoAdvantage
	a.Disadvantage = a.Disadvantage && !a.NoDisadvantage
	return a
}

func (t *Test) infer() {
	if t.Skill != "" {
		t.Kind, t.Ability = cmp.Or(t.Kind, Check), cmp.Or(t.Ability, AbilityOf(t.Skill))
	}
	if t.Kind == Attack {
		t.Sense = cmp.Or(t.Sense, Sight)
	}
	if t.Kind == DeathSave { // the rules list only the effects that touch the ability which it uses
		t.Ability = Physical | Mental
	}
}

// completes reports whether effect i is the one with which its like come to
// cover all six abilities, as disadvantage on physical checks does after mental ones.
func (fx Effects) completes(i int, t Test) bool {
	return fx[:i+1].abilities(&fx[i], t) == Physical|Mental && fx[:i].abilities(&fx[i], t) != Physical|Mental
}

// abilities returns those for which the test would meet an effect that does what like does.
func (fx Effects) abilities(like *Effect, t Test) (all Ability) {
	for i := range fx {
		if e := &fx[i]; e.Kind == like.Kind && e.Amount == like.Amount && e.On.coversWithAnyAbility(t) {
			all |= e.On.Abilities
		}
	}
	return all
}

func (s *Scope) coversWithAnyAbility(t Test) bool {
	t.Ability = Physical | Mental
	return s.Covers(&t)
}

// mayCover reports whether the scope would cover the test if all that it left out were in the scope's favour.
func (s *Scope) mayCover(t Test) bool {
	t.Kind, t.Ability = cmp.Or(t.Kind, s.Tests), cmp.Or(t.Ability, s.Abilities)
	t.Sense, t.Skill, t.Side = cmp.Or(t.Sense, s.Sense), cmp.Or(t.Skill, s.Skill), cmp.Or(t.Side, s.Side)
	return s.Covers(&t)
}

func (a *Adjustment) add(e *Effect) {
	a.Effects = append(a.Effects, *e)
	switch e.Kind {
	case Advantage:
		a.Advantage = true
	case Disadvantage:
		a.Disadvantage = true
	case NoAdvantage:
		a.NoAdvantage = true
	case NoDisadvantage:
		a.NoDisadvantage = true
	case AutoFail:
		a.AutoFail = true
	case Critical:
		a.Critical = true
	case Penalty:
		a.Penalty += e.Amount
	case BaneDie:
		a.BaneDice = append(a.BaneDice, e.Amount)
	}
}
