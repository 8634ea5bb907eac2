package variants

import "github.com/deathsdoor-go/deathsdoor/dying"

// Darker is the way of dying of Giffyglyph's Darker Dungeons. The dying are
// awake but helpless, successes are not counted, and any hit at 0 is one failure.
//
// Failures outlast healing, and a long rest removes one. In that book a long
// rest takes a week, so with nightly rests this is much gentler.
type Darker struct{ dying.Standard }

// Name returns "darker".
func (Darker) Name() string { return "darker" }

// Configure states how the saves differ from the standard ones.
func (Darker) Configure(s *dying.Settings) {
	s.Successes = 0
	s.CriticalCost = s.HitCost
	persist(s)
}

// Effects returns the Dying condition, which a stable creature keeps.
func (Darker) Effects(*dying.Creature) []dying.Effect { return dyingCondition }

var dyingCondition = []dying.Effect{
	{Kind: dying.EffectDropsHeld},
	{Kind: dying.EffectCondition, Condition: dying.Prone},
	{Kind: dying.EffectSpeedCapped, Amount: 0},
	{Kind: dying.EffectNoActions},
	{Kind: dying.EffectNoReactions},
	{Kind: dying.EffectAwareness, Amount: 15},
	{Kind: dying.EffectWords, Amount: 2},
	{Kind: dying.EffectAdvantage, On: dying.Scope{Tests: dying.Attack, Against: true}},
	{Kind: dying.EffectAutoFail, On: dying.Scope{Tests: dying.Save, Abilities: dying.Strength | dying.Dexterity}},
}
