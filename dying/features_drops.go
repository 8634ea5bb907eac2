package dying

import (
	"cmp"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// This file has the features that keep a creature from dropping.

func deathWard(e Edition) Amendment {
	return Amendment{
		Name: DeathWard, Feature: true, Span: Span{Time: 8 * Hour}, Stage: BeforeKnockOut,
		Description: "The Death Ward spell: spent to leave 1 hit point in place of 0, or to cancel a death by a spell.",
		Rescue: func(x *Call, d Drop) int {
			if e == SRD2014 && d.Amount == 0 { // that text speaks only of damage
				return 0
			}
			x.SetFeature(DeathWard, false)
			return 1
		},
		Before: func(x *Call, a *Action) bool {
			warded := a.Verb == VerbKill && a.Name == CauseSpell
			if warded {
				x.SetFeature(DeathWard, false)
				x.Emit(Event{Kind: EventRescued})
			}
			return warded
		},
	}
}

func undeadFortitude() Amendment {
	return Amendment{
		Name: UndeadFortitude, Feature: true, Stage: BeforeInstantDeath,
		Description: "A zombie's Undead Fortitude: a Constitution save leaves 1 hit point, unless the hit is radiant or critical.",
		Rescue: func(x *Call, d Drop) int {
			if d.Amount > 0 && d.Types&effect.Radiant == 0 && !d.Critical && x.Save(Constitution, 5+d.Amount).Success {
				return 1
			}
			return 0
		},
	}
}

// uses declares a hidden count of uses. A stored creature may have a negative one.
func uses(name string) Tally { return Tally{Name: name, Min: -MaxAmount} }

func relentlessEndurance() Amendment {
	const used = "relentless-endurance-uses"
	return Amendment{
		Name: RelentlessEndurance, Feature: true, Stage: AfterInstantDeath,
		Description: "The orc's Relentless Endurance: leaves 1 hit point in place of 0, once a long rest.",
		Configure:   declare(uses(used)),
		Rescue: func(x *Call, _ Drop) int {
			if x.Creature.Count(used) > 0 {
				return 0
			}
			x.Set(used, 1)
			return 1
		},
		React: func(x *Call, e *Event) {
			if e.Kind == EventLongRest {
				x.Set(used, 0)
			}
		},
	}
}

func relentlessRage(edition Edition) Amendment {
	const (
		used      = "relentless-rage-uses"
		level     = "barbarian-level"
		grantedAt = 11
	)
	return Amendment{
		Name: RelentlessRage, Feature: true, Stage: AfterInstantDeath,
		Description: "The barbarian's Relentless Rage: while raging, a Constitution save keeps it from dropping.",
		Configure:   declare(uses(used), Tally{Name: level, Label: "barbarian level", Min: -MaxAmount}),
		Rescue: func(x *Call, _ Drop) int {
			c := x.Creature
			if !c.Features.Has(Raging) {
				return 0
			}
			save := x.Save(Constitution, 10+5*min(max(c.Count(used), 0), MaxModifier))
			x.Add(used, 1)
			switch {
			case !save.Success:
				return 0
			case edition == SRD2014:
				return 1
			}
			return 2 * cmp.Or(max(c.Count(level), 0), grantedAt)
		},
		React: func(x *Call, e *Event) {
			if e.Kind == EventShortRest || e.Kind == EventLongRest {
				x.Set(used, 0)
			}
		},
	}
}

func raging(edition Edition) Amendment {
	lasts, endedBy := Minute, effect.Unconscious
	if edition == SRD2024 {
		lasts, endedBy = 10*Minute, effect.Incapacitated
	}
	return Amendment{
		Name: Raging, Feature: true, Span: Span{Time: lasts},
		Description: "A barbarian's rage, which Relentless Rage needs. It ends on being " + string(endedBy) + ", death or a rest.",
		React: func(x *Call, e *Event) {
			if e.Kind == EventDied || e.Kind == EventShortRest || e.Kind == EventLongRest || x.Has(endedBy) {
				x.SetFeature(Raging, false)
			}
		},
	}
}

func shapechanged() Amendment {
	const formHP, formMax = "form-hp", "form-max"
	return Amendment{
		Name: Shapechanged, Feature: true,
		Description: "The 2014 Wild Shape and Polymorph: a form with form-hp of form-max takes damage and healing first.",
		Configure:   declare(Tally{Name: formHP, Label: "form hit points"}, Tally{Name: formMax, Label: "form maximum"}),
		Forbid: func(c *Creature, a *Action) error {
			if a.Verb != VerbGain || a.Name != Shapechanged {
				return nil
			}
			var f refusal.Faults
			f.Join(c.Need(Up))
			if hp := c.Count(formHP); hp < 1 || hp > c.Count(formMax) {
				f.Add(refusal.Invalid(formHP, "no-form", "set form-max first, and form-hp from 1 to that"))
			}
			return f.Err()
		},
		Before: func(x *Call, a *Action) bool {
			c := x.Creature
			switch hp := c.Count(formHP); {
			case c.HP == 0: // it has dropped, which ends the form
			case a.Verb == StepLoseHP:
				taken := min(max(a.Amount, 0), hp)
				x.Add(formHP, -taken)
				if a.Amount -= taken; taken == hp {
					x.SetFeature(Shapechanged, false)
				}
			case a.Verb == StepRegainHP:
				x.Set(formHP, max(min(hp+a.Amount, c.Count(formMax)), hp))
				return true
			}
			return false
		},
		React: func(x *Call, e *Event) {
			switch {
			case e.Kind == EventDropped, e.Kind == EventDied, e.Kind == EventLongRest,
				e.Kind == EventChanged && e.Name == formHP && e.Value == 0:
				x.SetFeature(Shapechanged, false)
			case lost(e, Shapechanged):
				x.Set(formHP, 0)
				x.Set(formMax, 0)
			}
		},
	}
}
