// Package wounds is a way of dying in which a creature at 0 hit points fights
// on, gathering Wounds until the fourth kills it.
//
//	rules, err := dying.New(dying.SRD2014, wounds.Rules{}) // or variants.Parse("wounds")
//
// Death saves add the Constitution modifier. One is made on dropping, against
// half the hit or 10 if that is more, and one as each turn ends. A failure adds
// a Wound and a later success removes one, though never the last; no roll makes
// the creature stable. A natural 20 regains a hit point. A natural 1 brings a
// lasting injury on the drop, and two Wounds later on.
//
//	1 Wound   half speed; disadvantage on its tests, death saves excepted; advantage on others' against it
//	2 Wounds  also prone and dazed
//	3 Wounds  also unconscious
//	4 Wounds  dead
//
// The mechanics are those of "Death and Dying, Wounds and Injuries" by
// AspireGames, on GM Binder.
package wounds

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// Rules is this way of dying, as a [dying.Ruleset].
type Rules struct{}

// Name returns "wounds".
func (Rules) Name() string { return "wounds" }

// TotalsOnly promises that no hook reads single dice, which makes exact odds quicker.
func (w Rules) TotalsOnly() dying.Ruleset { return w }

// Configure counts Wounds in place of successes and failures.
func (Rules) Configure(s *dying.Settings) {
	const tests = dying.Attack | dying.Check | dying.Save
	levels := effect.Track{
		{
			{Kind: effect.SpeedHalved},
			{Kind: effect.Disadvantage, On: effect.Scope{Tests: tests}},
			{Kind: effect.Advantage, On: effect.Scope{Tests: tests, Against: true}},
		},
		{
			effect.Of(effect.Prone),
			effect.Of(effect.Dazed),
		},
		{
			effect.Of(effect.Unconscious),
		},
	}
	s.Tallies = append(s.Tallies, dying.Tally{Name: dying.Wounds, Label: "Wounds", Ends: dying.Up, Limit: len(levels) + 1, Levels: levels})
	s.Successes, s.Failures = 0, 0
	s.SaveAbility = dying.Constitution
	s.InstantDeathAtZero = false // a hit at 0 only adds Wounds, however large it is
}

// OnZeroHP rolls a death save, against DC 10 or half of the whole hit if that is more.
func (Rules) OnZeroHP(x *dying.Call, d dying.Drop) {
	switch save := x.DeathSave(max(x.Settings.SaveDC, d.Amount/2)); {
	case save.Natural == 20 && x.Regain(1):
	case save.Natural == 1:
		x.Injure()
	case !save.Success:
		x.Add(dying.Wounds, 1)
	}
}

// OnDamage adds a Wound, or two for a critical hit or a fumbled save.
func (Rules) OnDamage(x *dying.Call, d dying.Drop) {
	if d.Critical || d.Fumble {
		x.Add(dying.Wounds, x.Settings.CriticalCost)
	} else {
		x.Add(dying.Wounds, x.Settings.HitCost)
	}
}

// OnHeal does nothing: the engine clears the Wounds when the creature leaves 0 hit points.
func (Rules) OnHeal(*dying.Call) {}

// OnTurnStart does nothing: the creature gets its turn.
func (Rules) OnTurnStart(*dying.Call) {}

// OnTurnEnd rolls the death save.
func (Rules) OnTurnEnd(x *dying.Call) {
	switch save := x.DeathSave(x.Settings.SaveDC); {
	case save.Natural == 20 && x.Regain(1):
	case save.Natural == 1:
		x.Add(dying.Wounds, 2)
	case !save.Success:
		x.Add(dying.Wounds, 1)
	case x.Creature.Wounds > 1:
		x.Add(dying.Wounds, -1)
	}
}

// Stabilize rolls a helper's first aid, which is 5 harder for each Wound after the
// first: with Technology for a construct, and otherwise with Medicine.
func (Rules) Stabilize(x *dying.Call) {
	skill := effect.Medicine
	if x.Creature.Type == dying.Construct {
		skill = effect.Technology
	}
	if x.Aid(x.Settings.AidDC+5*max(x.Creature.Wounds-1, 0), skill).Success {
		x.Stabilize()
	}
}

// Effects returns none: being at 0 hit points costs only what the Wounds do.
func (Rules) Effects(*dying.Creature) []effect.Effect { return nil }

// InjuryAlsoWounds is the other reading of a natural 1 on the drop save: it gives
// the Wound as well as the injury.
func InjuryAlsoWounds() dying.Amendment {
	return dying.Amendment{Name: "injury-also-wounds", TotalsOnly: true, React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventInjured && e.Cause == dying.PurposeDropSave {
			x.Add(dying.Wounds, 1)
		}
	}}
}
