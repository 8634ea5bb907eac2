// Package exhaustion ties exhaustion to dying: a table of eight levels, and four
// amendments that each work alone, with any way of dying.
//
//	rules, err := dying.New(dying.SRD2014, dying.Standard{}, exhaustion.Harsh()...) // or variants.Parse("exhaustion")
//
// Together they are harsher than they look. The table's disadvantage on saves
// comes on top of the higher DC, so the chance of outlasting the death saves
// falls from 31.2% at level 4 to 1.3% at level 5. And being stabilised and then
// waking costs two levels, which is fatal from level 6.
//
// The mechanics are those of "Death and Exhaustion", on GM Binder.
package exhaustion

import "github.com/deathsdoor-go/deathsdoor/dying"

// Harsh returns all five of the package's amendments.
func Harsh() []dying.Amendment {
	return []dying.Amendment{Table(), SaveDC(), AidDC(), Recovery(), Doom()}
}

// Table replaces the edition's levels with eight. Recovering from them still
// follows the edition.
//
//	1  disadvantage on mental checks
//	2  and on physical checks
//	3  half speed
//	4  disadvantage on attacks
//	5  and on saves, death saves too
//	6  half the hit point maximum
//	7  no speed
//	8  dead
func Table() dying.Amendment {
	disadvantage := func(tests dying.TestKind, abilities dying.Ability) []dying.Effect {
		return []dying.Effect{{Kind: dying.EffectDisadvantage, On: dying.Scope{Tests: tests, Abilities: abilities}}}
	}
	return dying.Amendment{Name: "exhaustion-table", Configure: func(s *dying.Settings) {
		s.Exhaustion = dying.Track{
			disadvantage(dying.Check, dying.Mental),
			disadvantage(dying.Check, dying.Physical),
			{{Kind: dying.EffectSpeedHalved}},
			disadvantage(dying.Attack, 0),
			disadvantage(dying.Save|dying.DeathSave, 0),
			{{Kind: dying.EffectMaxHalved}},
			{{Kind: dying.EffectSpeedCapped, Amount: 0}},
		}
	}}
}

// SaveDC adds the creature's exhaustion to the DC of each death save that its way
// of dying calls for, a save on dropping included.
func SaveDC() dying.Amendment {
	return harder("exhaustion-save-dc", func(purpose string) bool {
		return purpose == dying.PurposeDeathSave || purpose == dying.PurposeDropSave
	})
}

// AidDC adds the patient's exhaustion to the DC of first aid that would stabilise it.
func AidDC() dying.Amendment {
	return harder("exhaustion-aid-dc", func(purpose string) bool { return purpose == dying.PurposeFirstAid })
}

func harder(name string, applies func(purpose string) bool) dying.Amendment {
	return dying.Amendment{Name: name, Adjust: func(c *dying.Creature, r *dying.Roll) (dying.Modifier, bool) {
		return dying.Modifier{DC: c.Exhaustion}, c.Exhaustion > 0 && applies(r.Purpose)
	}}
}

// Recovery costs one level for becoming stable, and one for regaining hit points
// at 0. The level comes after the healing, so it can halve the maximum or kill.
// With [dying.Settings.FreeWaking], going from stable to up costs nothing.
func Recovery() dying.Amendment {
	return dying.Amendment{Name: "exhaustion-recovery", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventStabilized ||
			e.Kind == dying.EventRecovered && !(e.From == dying.Stable && x.Settings.FreeWaking) {
			x.Add(dying.Exhaustion, 1)
		}
	}}
}

// Doom marks a creature that drops to 0 one level short of the fatal one. It dies
// as its next turn starts, healed or not, unless its exhaustion is lowered first.
func Doom() dying.Amendment {
	return dying.Amendment{
		Name:      "exhaustion-doom",
		Configure: func(s *dying.Settings) { s.Doom = true },
		React: func(x *dying.Call, e *dying.Event) {
			switch {
			case e.Kind == dying.EventDropped && e.Value == x.Settings.Exhaustion.Fatal()-1:
				x.SetDoomed(true)
			case e.Amount < 0 && e.Kind == dying.EventChanged && e.Name == dying.Exhaustion:
				x.SetDoomed(false)
			}
		},
	}
}
