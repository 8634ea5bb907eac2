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
		case e.On.Covers(&t):
			a.add(e)
		case !e.On.mayCover(t):
		case t.Ability != 0 || !e.On.coversWithAnyAbility(t):
			a.Maybe = append(a.Maybe, *e)
		default:
			// Whether e applies depends only on the ability, which the test left out. If effects of
			// the same kind together cover all six abilities, they count once: at the effect that
			// completes the set.
			before, with, all := fx[:i].cover(e, t), fx[:i+1].cover(e, t), fx.cover(e, t)
			if slices.Min(with[:]) > slices.Min(before[:]) {
				a.add(e)
			} else if with.exceeds(slices.Min(all[:]), e.On.Abilities) {
				a.Maybe = append(a.Maybe, *e)
			}
		}
	}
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

// A coverage counts effects for each of the six abilities.
type coverage [6]int

// cover counts, for each ability, the effects that do what like does and would
// apply to the test if it used that ability.
func (fx Effects) cover(like *Effect, t Test) (c coverage) {
	for i := range fx {
		if e := &fx[i]; e.Kind == like.Kind && e.Amount == like.Amount && e.On.coversWithAnyAbility(t) {
			for j := range c {
				c[j] += int(e.On.Abilities >> j & 1)
			}
		}
	}
	return c
}

// exceeds reports whether any of the abilities has more than n.
func (c coverage) exceeds(n int, abilities Ability) bool {
	for j := range c {
		if abilities>>j&1 != 0 && c[j] > n {
			return true
		}
	}
	return false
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
