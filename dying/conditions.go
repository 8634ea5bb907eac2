package dying

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// meaning returns what a condition implies.
func (e Edition) meaning(c effect.Condition) []effect.Effect {
	switch c {
	case effect.Unconscious:
		return whileUnconscious
	case effect.Stunned:
		return whileStunned
	case effect.Incapacitated:
		if e == SRD2024 {
			return whileIncapacitated2024
		}
		return whileIncapacitated
	case effect.Prone:
		return whileProne
	case effect.Blinded:
		return whileBlinded
	case effect.Deafened:
		return whileDeafened
	case effect.Mute:
		return whileMute
	}
	return nil
}

// brings reports whether some effects have a condition, or another that implies it.
func (e Edition) brings(effects []effect.Effect, c effect.Condition) bool {
	for i := range effects {
		if has := &effects[i]; has.Kind == effect.HasCondition && (has.Condition == c || e.brings(e.meaning(has.Condition), c)) {
			return true
		}
	}
	return false
}

var (
	attacked      = effect.Scope{Tests: Attack, Against: true}
	attackedClose = effect.Scope{Tests: Attack, Against: true, MaxFeet: 5}

	immobile   = effect.Effect{Kind: effect.SpeedCapped, Amount: 0}
	speechless = effect.Effect{Kind: effect.Words, Amount: 0}
	unaware    = effect.Effect{Kind: effect.Awareness, Amount: 0}
	helpless   = effect.Effect{Kind: effect.AutoFail, On: effect.Scope{Tests: Save, Abilities: Strength | Dexterity}}
	exposed    = effect.Effect{Kind: effect.Advantage, On: attacked}

	whileUnconscious = []effect.Effect{
		effect.Of(effect.Incapacitated), effect.Of(effect.Prone), immobile, speechless, unaware,
		{Kind: effect.DropsHeld}, helpless, exposed, {Kind: effect.Critical, On: attackedClose},
	}
	whileStunned           = []effect.Effect{effect.Of(effect.Incapacitated), immobile, helpless, exposed}
	whileIncapacitated     = []effect.Effect{{Kind: effect.NoActions}, {Kind: effect.NoReactions}, {Kind: effect.NoConcentration}}
	whileIncapacitated2024 = slices.Concat(whileIncapacitated, []effect.Effect{
		speechless, {Kind: effect.Disadvantage, On: effect.Scope{Tests: Check, Skill: effect.Initiative}},
	})
	whileProne = []effect.Effect{
		{Kind: effect.Disadvantage, On: effect.Scope{Tests: Attack}},
		{Kind: effect.Advantage, On: attackedClose},
		{Kind: effect.Disadvantage, On: effect.Scope{Tests: Attack, Against: true, MinFeet: 6}},
	}
	whileBlinded = []effect.Effect{
		{Kind: effect.AutoFail, On: effect.Scope{Tests: Check, Sense: effect.Sight}},
		{Kind: effect.Disadvantage, On: effect.Scope{Tests: Attack}},
		exposed,
	}
	whileDeafened = []effect.Effect{{Kind: effect.AutoFail, On: effect.Scope{Tests: Check, Sense: effect.Hearing}}}
	whileMute     = []effect.Effect{speechless}
	whileDead     = []effect.Effect{effect.Of(effect.Incapacitated), immobile, speechless, unaware}
)
