package dying

import (
	"cmp"
	"errors"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// This file has the features that give or deny healing.

func auraOfLife() Amendment {
	return Amendment{
		Name: AuraOfLife, Feature: true, Span: Span{Time: 10 * Minute},
		Description: "The Aura of Life spell: at 0, regains 1 hit point as its turn starts.",
		OnTurnStart: func(x *Call) {
			if x.Creature.HP == 0 {
				x.Regain(1)
			}
		},
	}
}

// forbidding returns a Forbid hook for some verbs.
func forbidding(why string, verbs ...Verb) func(*Creature, *Action) error {
	err := errors.New(why)
	return func(_ *Creature, a *Action) error {
		if slices.Contains(verbs, a.Verb) {
			return err
		}
		return nil
	}
}

func noHealing() Amendment {
	return Amendment{
		Name: NoHealing, Feature: true,
		Description: "As from Chill Touch: regains no hit points, except by revival.",
		Forbid:      forbidding("the creature cannot regain hit points", StepRegainHP),
	}
}

func suffocating(e Edition) Amendment {
	if e == SRD2014 {
		return Amendment{
			Name: Suffocating, Feature: true,
			Description: "Out of breath: can neither regain hit points nor become stable.",
			Forbid:      forbidding("the creature cannot breathe", StepRegainHP, StepStabilize, VerbFirstAid, VerbStabilize),
		}
	}
	const given = "suffocation-levels"
	return Amendment{
		Name: Suffocating, Feature: true,
		Description: "Out of breath: a level of exhaustion as each of its turns ends, until it breathes again.",
		Configure:   declare(Tally{Name: given}),
		OnTurnEnd: func(x *Call) {
			x.Add(given, 1)
			x.Add(Exhaustion, 1)
		},
		React: func(x *Call, e *Event) {
			if lost(e, Suffocating) {
				x.Add(Exhaustion, -x.Creature.Count(given))
				x.Set(given, 0)
			}
		},
	}
}

func regeneration() Amendment {
	const rate, stopped = "regeneration-hp", "regeneration-stopped"
	return Amendment{
		Name: Regeneration, Feature: true, Way: regenerating{},
		Description: "A troll's: regains regeneration-hp (10 if unset) as its turn starts, unless hit by fire or acid, and dies only if it cannot.",
		Configure:   declare(Tally{Name: rate, Label: "regeneration"}, Tally{Name: stopped, Max: 1}),
		OnTurnStart: func(x *Call) {
			c := x.Creature
			if c.Count(stopped) == 0 {
				x.Regain(cmp.Or(c.Count(rate), 10))
			}
			if x.Set(stopped, 0); c.HP == 0 {
				x.Die("no-regeneration")
			}
		},
		React: func(x *Call, e *Event) {
			switch {
			case e.Kind == EventDamaged && e.Types&(effect.Fire|effect.Acid) != 0:
				x.Set(stopped, 1)
			case e.Kind == EventDied, lost(e, Regeneration):
				x.Set(stopped, 0)
			}
		},
	}
}

// regenerating is a troll's way of dying: unconscious, with no saves, and hits cost nothing.
type regenerating struct{ Standard }

func (regenerating) Name() string { return Regeneration }

func (w regenerating) TotalsOnly() Ruleset { return w }

func (regenerating) Configure(s *Settings) {
	s.Successes, s.Failures = 0, 0
	s.InstantDeath, s.MonstersSpared, s.NoStabilizing = 0, true, true
}

func (regenerating) OnDamage(*Call, Drop) {}

func (regenerating) OnTurnStart(*Call) {}
