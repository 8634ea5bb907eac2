package dying

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// A group is effects that share a source.
type group struct {
	source  string
	level   int
	effects []effect.Effect
}

// imposed returns the effects on the creature, without what its conditions
// imply. The result is valid only until imposed is called again.
func (x *Call) imposed() []group {
	c := &x.c
	x.groups = x.groups[:0]
	if c.Dead {
		x.impose("dead", 0, whileDead)
	} else if c.HP == 0 {
		x.impose(x.way.name, 0, x.way.Effects(c))
	}
	if c.afflicted() {
		x.imposeAfflictions()
	}
	for _, a := range x.amendments {
		if a.Effects != nil {
			x.impose(a.Name, 0, a.Effects(c))
		}
	}
	return x.groups
}

// afflicted reports whether the creature has anything that imposeAfflictions reads.
func (c *Creature) afflicted() bool {
	return c.Exhaustion|c.Wounds|c.RevivalPenalty != 0 || c.KnockedOut || c.Body.Hurt() || c.Injuries != Timers{} || c.Counters != Counters{}
}

func (x *Call) imposeAfflictions() {
	c := &x.c
	if c.KnockedOut {
		x.impose(CauseKnockOut, 0, unconscious)
	}
	for _, t := range x.way.tracks {
		if t.Ends == 0 || !c.Dead {
			for i, effects := range t.Levels[:min(max(t.of(c), 0), len(t.Levels))] {
				x.impose(t.Name, i+1, effects)
			}
		}
	}
	x.derived = x.derived[:0]
	if c.RevivalPenalty > 0 {
		x.derived = append(x.derived, effect.Effect{Kind: effect.Penalty, Source: RevivalPenalty, Amount: c.RevivalPenalty, On: effect.Scope{Tests: AnyTest}})
	}
	if c.Body.Hurt() {
		x.derived = c.Body.AppendEffects(x.derived)
	}
	x.impose("", 0, x.derived)
	if c.Injuries != (Timers{}) {
		for name := range c.Injuries.All() {
			x.impose(name, 0, x.rules.lasting[name])
		}
	}
}

func (x *Call) impose(source string, level int, effects []effect.Effect) {
	if len(effects) > 0 {
		g := extend(&x.groups)
		g.source, g.level, g.effects = source, level, effects
	}
}

// implied returns what imposed does, and also the effects that each condition implies, once each.
func (x *Call) implied() []group {
	own := len(x.imposed())
	for i := 0; i < len(x.groups); i++ {
		x.spellOut(x.groups[i].effects, own)
	}
	return x.groups
}

// spellOut adds a group for what each condition among the effects implies,
// unless x.groups[from:] already has one for that condition.
func (x *Call) spellOut(effects []effect.Effect, from int) {
	for i := range effects {
		if e := &effects[i]; e.Kind == effect.HasCondition &&
			!slices.ContainsFunc(x.groups[from:], func(g group) bool { return g.source == string(e.Condition) }) {
			x.impose(string(e.Condition), 0, x.rules.edition.meaning(e.Condition))
		}
	}
}

// Has reports whether the creature has a condition now. It is quicker than [Call.Effects].
func (x *Call) Has(c effect.Condition) bool {
	groups := x.imposed()
	for i := range groups {
		if x.rules.edition.brings(groups[i].effects, c) {
			return true
		}
	}
	return false
}

// Has reports whether c has a condition. It is quicker than [Rules.Effects].
func (r *Rules) Has(c Creature, condition effect.Condition) bool {
	if !r.built() {
		return false
	}
	x := r.borrow(&c)
	defer x.release()
	return x.Has(condition)
}

// Effects returns what the rules impose on the creature now.
func (x *Call) Effects() effect.Effects {
	groups, n := x.implied(), 0
	for _, g := range groups {
		n += len(g.effects)
	}
	if n == 0 {
		return nil
	}
	all := make(effect.Effects, 0, n)
	for _, g := range groups {
		from := len(all)
		all = append(all, g.effects...)
		for i := from; i < len(all); i++ {
			all[i].Source, all[i].Level = cmp.Or(all[i].Source, g.source), g.level
		}
	}
	// Only the rules know which ability a death save uses, if any.
	for i := len(all) - 1; i >= 0; i-- {
		if on := &all[i].On; on.Abilities != 0 && on.Abilities&x.way.numbers.SaveAbility == 0 {
			if on.Tests &^= DeathSave; on.Tests == 0 {
				all = slices.Delete(all, i, i+1)
			}
		}
	}
	return all
}

// Effects returns what the rules impose on c now, each effect with its source.
// Standing up once it is no longer prone is the host's business.
func (r *Rules) Effects(c Creature) effect.Effects {
	if !r.built() {
		return nil
	}
	x := r.borrow(&c)
	defer x.release()
	return x.Effects()
}

// MaxHP returns the hit point maximum in force: the base less drain, halved if
// an effect says so. It is 0 only for a creature that was drained to death.
func (r *Rules) MaxHP(c Creature) int {
	if !r.built() {
		return max(c.MaxHP-c.Drain, 0)
	}
	x := r.borrow(&c)
	defer x.release()
	return x.MaxHP()
}

// MaxHP returns the hit point maximum in force.
func (x *Call) MaxHP() int {
	hp := x.c.MaxHP - x.c.Drain
	if hp <= 0 {
		return 0
	}
	groups := x.imposed()
	for i := range groups {
		effects := groups[i].effects
		for j := range effects {
			if effects[j].Kind == effect.MaxHalved {
				hp = max(hp/2, 1)
			}
		}
	}
	return hp
}

// clamp lowers hit points to the maximum in force, which is at least 1.
func (x *Call) clamp() {
	if x.c.HP > 1 {
		x.clampToMax()
	}
}

func (x *Call) clampToMax() {
	if most := max(x.MaxHP(), 1); x.c.HP > most {
		cause := x.Cause
		x.Cause = causeMaximum
		x.change(HP, &x.c.HP, most)
		x.Cause = cause
	}
}

// closeHitsCritical reports whether a hit from within 5 feet is critical.
func (x *Call) closeHitsCritical() bool {
	attack := effect.Test{Kind: Attack, Against: true, Feet: 5}
	return slices.ContainsFunc(x.implied(), func(g group) bool {
		return slices.ContainsFunc(g.effects, func(e effect.Effect) bool { return e.Kind == effect.Critical && e.On.Covers(&attack) })
	})
}
