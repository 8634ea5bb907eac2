package dying

import "github.com/deathsdoor-go/deathsdoor/dying/effect"

// Standard is the way of dying of both editions: unconscious at 0 hit points,
// with a death save at the start of each turn until three succeed or three fail.
type Standard struct{}

// Name returns "standard".
func (Standard) Name() string { return "standard" }

// TotalsOnly promises that no hook reads single dice, which makes exact odds quicker.
func (w Standard) TotalsOnly() Ruleset { return w }

// Configure keeps the edition's settings.
func (Standard) Configure(*Settings) {}

// OnZeroHP does nothing more to a creature that drops.
func (Standard) OnZeroHP(*Call, Drop) {}

// OnDamage charges one failure, or two for a critical hit.
func (Standard) OnDamage(x *Call, d Drop) {
	if d.Critical {
		x.Add(Failures, x.Settings.CriticalCost)
	} else {
		x.Add(Failures, x.Settings.HitCost)
	}
}

// OnHeal does nothing: the engine clears the successes and failures.
func (Standard) OnHeal(*Call) {}

// OnTurnStart rolls the death save.
func (Standard) OnTurnStart(x *Call) {
	switch save := x.DeathSave(x.Settings.SaveDC); {
	case save.Natural == 20 && x.Regain(1): // if it cannot, that is a plain success
	case save.Natural == 1:
		x.Add(Failures, 2)
	case save.Success:
		x.Add(Successes, 1)
	default:
		x.Add(Failures, 1)
	}
}

// OnTurnEnd does nothing.
func (Standard) OnTurnEnd(*Call) {}

// Stabilize is a Medicine check.
func (Standard) Stabilize(x *Call) {
	if x.Aid(x.Settings.AidDC, effect.Medicine).Success {
		x.Stabilize()
	}
}

// Effects returns the Unconscious condition.
func (Standard) Effects(*Creature) []effect.Effect { return unconscious }

var unconscious = []effect.Effect{effect.Of(effect.Unconscious)}
