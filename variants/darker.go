package variants

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// Darker is the way of dying of Giffyglyph's Darker Dungeons. The dying are
// awake but helpless, successes are not counted, and any hit at 0 is one failure.
//
// Failures outlast healing, and a long rest removes one. In that book a long
// rest takes a week, so with nightly rests this is much gentler.
type Darker struct{ dying.Standard }

// Name returns "darker".
func (Darker) Name() string { return "darker" }

// TotalsOnly promises that no hook reads single dice, which makes exact odds quicker.
func (w Darker) TotalsOnly() dying.Ruleset { return w }

// Configure states how the saves differ from the standard ones.
func (Darker) Configure(s *dying.Settings) {
	s.Successes = 0
	s.CriticalCost = s.HitCost
	persist(s)
}

// Effects returns the Dying condition, which a stable creature keeps.
func (Darker) Effects(*dying.Creature) []effect.Effect { return dyingCondition }

var dyingCondition = []effect.Effect{
	{Kind: effect.DropsHeld},
	effect.Of(effect.Prone),
	{Kind: effect.SpeedCapped, Amount: 0},
	{Kind: effect.NoActions},
	{Kind: effect.NoReactions},
	{Kind: effect.Awareness, Amount: 15},
	{Kind: effect.Words, Amount: 2},
	{Kind: effect.Advantage, On: effect.Scope{Tests: dying.Attack, Against: true}},
	{Kind: effect.AutoFail, On: effect.Scope{Tests: dying.Save, Abilities: dying.Strength | dying.Dexterity}},
}
