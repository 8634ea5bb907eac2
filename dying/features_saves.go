package dying

import "cmp"

// This file has the features that change a save.

func always(m Modifier) func(*Creature, *Roll) (Modifier, bool) {
	return func(*Creature, *Roll) (Modifier, bool) { return m, true }
}

func lucky() Amendment {
	return Amendment{
		Name: Lucky, Feature: true,
		Description: "The halfling's luck, not the feat: rerolls a 1 on a save, once.",
		Adjust:      always(Modifier{Only: Save | DeathSave, RerollOne: true}),
	}
}

func defyDeath() Amendment {
	return Amendment{
		Name: DefyDeath, Feature: true,
		Description: "The Champion's Defy Death, not the Durable feat's: advantage on death saves, and 18 or 19 counts as 20.",
		Adjust:      always(Modifier{Only: DeathSave, Advantage: true, TwentyFrom: 18}),
	}
}

func periapt(e Edition) Amendment {
	if e == SRD2014 {
		return Amendment{
			Name: Periapt, Feature: true,
			Description: "The Periapt of Wound Closure: a dying wearer becomes stable as its turn starts.",
			OnTurnStart: func(x *Call) { x.Stabilize() },
		}
	}
	return Amendment{
		Name: Periapt, Feature: true,
		Description: "The Periapt of Wound Closure: a natural 9 or less on a death save counts as 10.",
		Adjust:      always(Modifier{Only: DeathSave, AtLeast: 10}),
	}
}

// inspirable reports whether r is a failed save that no condition decided.
func inspirable(r *Roll) bool {
	return !r.Success && !r.AutoFail && r.Test&(Save|DeathSave) != 0 && r.Purpose != PurposeTrauma
}

// spent offers the player to spend a feature, and reports whether they did.
func spent(x *Call, feature string) bool {
	yes := x.Choose("spend-"+feature, true)
	if yes {
		x.SetFeature(feature, false)
	}
	return yes
}

func bardicInspiration(e Edition) Amendment {
	const die = "bardic-die"
	lasts := 10 * Minute
	if e == SRD2024 {
		lasts = Hour
	}
	return Amendment{
		Name: BardicInspiration, Feature: true, Span: Span{Time: lasts},
		Description: "Bardic Inspiration: may be spent to add a die of bardic-die sides (6 if unset) to a failed save.",
		Configure:   declare(Tally{Name: die, Label: "bardic die", Max: 1000}),
		AfterRoll: func(x *Call, r *Roll) (Modifier, bool) {
			sides := cmp.Or(x.Creature.Count(die), 6)
			lostToOne := r.Natural == 1 && r.Test == DeathSave && r.Purpose != PurposeCalledSave
			return Modifier{Dice: 1, Sides: sides}, inspirable(r) && !lostToOne && r.Total+sides >= r.DC && spent(x, BardicInspiration)
		},
	}
}

func heroicInspiration() Amendment {
	return Amendment{
		Name: HeroicInspiration, Feature: true,
		Description: "Heroic Inspiration, by the 2024 rule: may be spent to reroll the d20 of a failed save.",
		AfterRoll: func(x *Call, r *Roll) (Modifier, bool) {
			return Modifier{Reroll: true}, inspirable(r) && spent(x, HeroicInspiration)
		},
	}
}
