package gallery

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// FightOn is a way of dying based on Nimble. The creature stays awake and makes no
// saves, but dropping, being hit and exerting itself all cost exhaustion, until it is
// healed.
type FightOn struct{ dying.Standard }

// Name returns "fight-on".
func (FightOn) Name() string { return "fight-on" }

// TotalsOnly promises that no hook reads single dice, which makes exact odds quicker.
func (w FightOn) TotalsOnly() dying.Ruleset { return w }

// Configure sets the levels of exhaustion that a hit costs, and lets time pass for the dying.
func (FightOn) Configure(s *dying.Settings) {
	noDeathSaves(s, "AidDC")
	s.HitCost, s.CriticalCost, s.NoStabilizing, s.NoTurnsDue = 2, 3, true, true
}

// OnZeroHP adds a level of exhaustion.
func (FightOn) OnZeroHP(x *dying.Call, _ dying.Drop) { x.Add(dying.Exhaustion, 1) }

// OnDamage adds two levels of exhaustion, or three for a critical hit.
func (FightOn) OnDamage(x *dying.Call, d dying.Drop) {
	if d.Critical {
		x.Add(dying.Exhaustion, x.Settings.CriticalCost)
	} else {
		x.Add(dying.Exhaustion, x.Settings.HitCost)
	}
}

// OnTurnStart makes no save.
func (FightOn) OnTurnStart(*dying.Call) {}

// Effects limits the creature to one action a round.
func (FightOn) Effects(*dying.Creature) []effect.Effect { return oneAction }

var oneAction = []effect.Effect{{Kind: effect.OneAction}}

// Amendments adds the action "exert", and lets nothing but a knock-out make the creature stable.
func (FightOn) Amendments() []dying.Amendment {
	return []dying.Amendment{{
		Name:        "fight-on",
		TotalsOnly:  true,
		Description: "An attack or a spell while dying: a Strength save, or a level of exhaustion.",
		Actions:     map[dying.Verb]func(*dying.Call, *dying.Action) error{"exert": exert},
		Forbid: func(_ *dying.Creature, a *dying.Action) error {
			if a.Verb == dying.StepStabilize && a.Name != dying.CauseKnockOut {
				return errors.New("only healing ends dying")
			}
			return nil
		},
	}}
}

func exert(x *dying.Call, a *dying.Action) error {
	f := check(x, a, dying.Dying)
	if x.Has(effect.Unconscious) || x.Has(effect.Stunned) {
		f.Add(dying.Fault{Reason: dying.ErrNotEligible, Key: "cannot-act", Text: "the unconscious and the stunned cannot exert themselves"})
	}
	if f == nil && !x.Save(dying.Strength, x.Settings.SaveDC).Success {
		x.Add(dying.Exhaustion, 1)
	}
	return f.Err()
}
