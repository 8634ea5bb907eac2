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

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// Harsh returns all five of the package's amendments.
func Harsh() []dying.Amendment {
	return []dying.Amendment{Table(), SaveDC(), AidDC(), Recovery(), Doom()}
}

// Table replaces the edition's six levels of exhaustion with eight. Rests remove them
// as the edition says.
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
	disadvantage := func(tests dying.TestKind, abilities dying.Ability) []effect.Effect {
		return []effect.Effect{{Kind: effect.Disadvantage, On: effect.Scope{Tests: tests, Abilities: abilities}}}
	}
	return dying.Amendment{Name: "exhaustion-table", Configure: func(s *dying.Settings) {
		s.Exhaustion = effect.Track{
			disadvantage(dying.Check, dying.Mental),
			disadvantage(dying.Check, dying.Physical),
			{{Kind: effect.SpeedHalved}},
			disadvantage(dying.Attack, 0),
			disadvantage(dying.Save|dying.DeathSave, 0),
			{{Kind: effect.MaxHalved}},
			{{Kind: effect.SpeedCapped, Amount: 0}},
		}
	}}
}

// SaveDC adds the creature's exhaustion to the DC of every death save, those made
// on dropping or called for by an effect included.
func SaveDC() dying.Amendment {
	return harder("exhaustion-save-dc", func(r *dying.Roll) bool {
		return r.Test == dying.DeathSave && r.Purpose != dying.PurposeTrauma
	})
}

// AidDC adds the patient's exhaustion to the DC of first aid that would stabilise it.
func AidDC() dying.Amendment {
	return harder("exhaustion-aid-dc", func(r *dying.Roll) bool { return r.Purpose == dying.PurposeFirstAid })
}

func harder(name string, applies func(*dying.Roll) bool) dying.Amendment {
	return dying.Amendment{Name: name, TotalsOnly: true, Adjust: func(c *dying.Creature, r *dying.Roll) (dying.Modifier, bool) {
		return dying.Modifier{DC: c.Exhaustion}, c.Exhaustion > 0 && applies(r)
	}}
}

// Recovery costs one level for becoming stable, and one for regaining hit points
// at 0. The level comes after the healing, so it can halve the maximum or kill.
func Recovery() dying.Amendment { return recovery(false) }

// RecoveryOnce takes the place of [Recovery]. Going from stable to up costs nothing.
func RecoveryOnce() dying.Amendment { return recovery(true) }

func recovery(wakingIsFree bool) dying.Amendment {
	return dying.Amendment{Name: "exhaustion-recovery", TotalsOnly: true, React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventStabilized || e.Kind == dying.EventRecovered && !(wakingIsFree && e.From == dying.Stable) {
			x.Add(dying.Exhaustion, 1)
		}
	}}
}
