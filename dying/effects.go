package dying

import (
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/injury"
)

// Effects are all that the rules impose on a creature at one moment.
type Effects []Effect

// Has reports whether the creature has a condition.
func (fx Effects) Has(c Condition) bool {
	for i := range fx {
		if fx[i].Condition == c && fx[i].Kind == EffectCondition {
			return true
		}
	}
	return false
}

// Speed returns what is left of a walking speed: flat reductions come first,
// then each halving, then caps.
func (fx Effects) Speed(feet int) int { return fx.speed(feet, true) }

// OtherSpeed is [Effects.Speed] for flying, swimming and the like, which lost
// legs do not slow.
func (fx Effects) OtherSpeed(feet int) int { return fx.speed(feet, false) }

func (fx Effects) speed(feet int, walking bool) int {
	feet = max(feet, 0)
	limit, halvings := feet, 0
	for i := range fx {
		switch e := &fx[i]; {
		case e.Walking && !walking:
		case e.Kind == EffectSpeedReduced:
			feet = max(feet-e.Amount, 0)
		case e.Kind == EffectSpeedHalved:
			halvings++
		case e.Kind == EffectSpeedCapped:
			limit = min(limit, e.Amount)
		}
	}
	return max(min(feet>>halvings, limit), 0)
}

// Range returns what is left of the range of a special sense, such as [Tremorsense].
func (fx Effects) Range(s Sense, feet int) int {
	for i := range fx {
		if fx[i].Kind == EffectRangeHalved && fx[i].On.Sense == s {
			feet /= 2
		}
	}
	return feet
}

// A Test describes a d20 test that the host is about to roll. What is left zero
// matches only effects that do not ask about it.
type Test struct {
	Kind    TestKind
	Ability Ability     // the rules know a death save's
	Against bool        // another makes it against the creature
	Footing bool        // it is against being shoved or tripped
	Side    injury.Side // that a sound comes from
	Sense   Sense       // that it relies on
	Skill   string
	Feet    int // the distance; zero is next to the creature
}

// An Adjustment is what the effects do to one test. Advantage and Disadvantage
// are not cancelled against each other, since the host may have more of either.
type Adjustment struct {
	Advantage, Disadvantage bool
	// NoAdvantage and NoDisadvantage also rule out the host's own.
	NoAdvantage, NoDisadvantage bool
	AutoFail                    bool
	Critical                    bool    // a hit is critical
	Penalty                     int     // to subtract
	BaneDice                    []int   // the sides of each die to roll and subtract
	Effects                     Effects // all that apply, each with its source
}

// On returns what the effects do to a test.
func (fx Effects) On(t Test) Adjustment {
	var a Adjustment
	for i := range fx {
		e := &fx[i]
		if !e.On.covers(&t) {
			continue
		}
		a.Effects = append(a.Effects, *e)
		switch e.Kind {
		case EffectAdvantage:
			a.Advantage = true
		case EffectDisadvantage:
			a.Disadvantage = true
		case EffectNoAdvantage:
			a.NoAdvantage = true
		case EffectNoDisadvantage:
			a.NoDisadvantage = true
		case EffectAutoFail:
			a.AutoFail = true
		case EffectCritical:
			a.Critical = true
		case EffectPenalty:
			a.Penalty += e.Amount
		case EffectBaneDie:
			a.BaneDice = append(a.BaneDice, e.Amount)
		}
	}
	a.Advantage = a.Advantage && !a.NoAdvantage
	a.Disadvantage = a.Disadvantage && !a.NoDisadvantage
	return a
}

func (s *Scope) covers(t *Test) bool {
	return s.Tests&t.Kind != 0 && s.Against == t.Against &&
		(s.Abilities == 0 || s.Abilities&t.Ability != 0 || t.Kind == DeathSave) && // see gatherer.keep
		(s.Sense == "" || s.Sense == t.Sense) &&
		(s.Skill == "" || strings.EqualFold(s.Skill, t.Skill)) &&
		(s.Side == 0 || s.Side == t.Side) &&
		(!s.Footing || t.Footing) &&
		s.MinFeet <= max(t.Feet, 0) && (s.MaxFeet == 0 || t.Feet <= s.MaxFeet)
}

// Effects returns what the rules impose on c now, each effect with its source.
// Standing up once it is no longer prone is the host's business.
func (r *Rules) Effects(c Creature) Effects {
	return withImplied(r.imposed(&c))
}

// withImplied spells out what each condition means, once.
func withImplied(fx Effects) Effects {
	for i := 0; i < len(fx); i++ {
		if c := fx[i].Condition; fx[i].Kind == EffectCondition && !fx[:i].Has(c) {
			from := len(fx)
			fx = append(fx, implied[c]...)
			for j := from; j < len(fx); j++ {
				fx[j].Source = string(c)
			}
		}
	}
	return slices.Clip(fx)
}

// include reports whether an effect of some kind covers a test, be it listed or
// implied by a condition that is.
func (fx Effects) include(kind EffectKind, t Test) bool {
	for i := range fx {
		e := &fx[i]
		if e.Kind == kind && e.On.covers(&t) || e.Kind == EffectCondition && implied[e.Condition].include(kind, t) {
			return true
		}
	}
	return false
}

var (
	attacked      = Scope{Tests: Attack, Against: true}
	attackedClose = Scope{Tests: Attack, Against: true, MaxFeet: 5}
)

// implied is the meaning of each condition.
var implied = map[Condition]Effects{
	Unconscious: {
		{Kind: EffectCondition, Condition: Incapacitated},
		{Kind: EffectCondition, Condition: Prone},
		{Kind: EffectSpeedCapped, Amount: 0},
		{Kind: EffectWords, Amount: 0},
		{Kind: EffectAwareness, Amount: 0},
		{Kind: EffectDropsHeld},
		{Kind: EffectAutoFail, On: Scope{Tests: Save, Abilities: Strength | Dexterity}},
		{Kind: EffectAdvantage, On: attacked},
		{Kind: EffectCritical, On: attackedClose},
	},
	Incapacitated: {{Kind: EffectNoActions}, {Kind: EffectNoReactions}},
	Prone: {
		{Kind: EffectDisadvantage, On: Scope{Tests: Attack}},
		{Kind: EffectAdvantage, On: attackedClose},
		{Kind: EffectDisadvantage, On: Scope{Tests: Attack, Against: true, MinFeet: 6}},
	},
	Blinded: {
		{Kind: EffectAutoFail, On: Scope{Tests: Check, Sense: Sight}},
		{Kind: EffectDisadvantage, On: Scope{Tests: Attack}},
		{Kind: EffectAdvantage, On: attacked},
	},
	Deafened: {{Kind: EffectAutoFail, On: Scope{Tests: Check, Sense: Hearing}}},
	Mute:     {{Kind: EffectWords, Amount: 0}},
}
