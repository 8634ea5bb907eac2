package dying

import "github.com/deathsdoor-go/deathsdoor/injury"

// MaxHP returns the hit point maximum in force: the base less drain, halved if
// an effect says so. It is 0 only for a creature that was drained to death.
func (r *Rules) MaxHP(c Creature) int { return maxInForce(&c, r.impose(nil, &c, 0)) }

// MaxHP returns the hit point maximum in force.
func (x *Call) MaxHP() int { return maxInForce(&x.c, x.imposed()) }

func maxInForce(c *Creature, fx Effects) int {
	hp := c.MaxHP - c.Drain
	if hp <= 0 {
		return 0
	}
	for i := range fx {
		if fx[i].Kind == EffectMaxHalved {
			hp = max(hp/2, 1)
		}
	}
	return hp
}

// imposed returns the creature's effects, which last until the next use of the scratch space.
func (x *Call) imposed() Effects {
	x.scratch = x.rules.impose(x.scratch[:0], &x.c, 0)
	return x.scratch
}

var (
	lifeless = []Effect{{Kind: EffectCondition, Condition: Incapacitated}, {Kind: EffectSpeedCapped, Amount: 0},
		{Kind: EffectWords, Amount: 0}, {Kind: EffectAwareness, Amount: 0}}
	doomed = []Effect{{Kind: EffectCondition, Condition: Doomed}}
)

// impose appends the effects on c to buf, without what its conditions imply:
// all of them, or if only is not 0, those that touch that kind of test.
func (r *Rules) impose(buf []Effect, c *Creature, only TestKind) []Effect {
	g := gatherer{buf, only, r.settings.SaveAbility}
	if c.Dead {
		g.add("dead", 0, lifeless)
	} else if c.HP == 0 {
		g.add(r.wayName, 0, r.way.Effects(c))
		g.addLevels(Wounds, r.settings.Wounds, c.Wounds)
	}
	if c.KnockedOut {
		g.add(CauseKnockOut, 0, unconscious)
	}
	if c.Doomed {
		g.add(CauseDoom, 0, doomed)
	}
	g.addLevels(Exhaustion, r.settings.Exhaustion, c.Exhaustion)
	if c.RevivalPenalty > 0 {
		g.add(RevivalPenalty, 0, []Effect{{Kind: EffectPenalty, Amount: c.RevivalPenalty, On: Scope{Tests: AnyTest}}})
	}
	if c.Body.Hurt() {
		g.addInjuries(&c.Body)
	}
	for _, a := range r.hooks(c).effects {
		if a.appliesTo(c) {
			g.add(a.Name, 0, a.Effects(c))
		}
	}
	return g.list
}

type gatherer struct {
	list        []Effect
	only        TestKind
	saveAbility Ability
}

func (g *gatherer) add(source string, level int, fx []Effect) {
	for i := range fx {
		if e := &fx[i]; g.only == 0 || e.On.Tests&g.only != 0 {
			g.keep(source, level, e)
		}
	}
}

func (g *gatherer) keep(source string, level int, e *Effect) {
	g.list = append(g.list, *e)
	kept := &g.list[len(g.list)-1]
	if kept.Level = level; kept.Source == "" {
		kept.Source = source
	}
	// Only the rules know which ability a death save uses, if any.
	if on := &kept.On; on.Abilities != 0 && on.Abilities&g.saveAbility == 0 {
		on.Tests &^= DeathSave
	}
}

func (g *gatherer) addLevels(source string, t Track, level int) {
	for i := range min(level, len(t)) {
		g.add(source, i+1, t[i])
	}
}

// parts says what each kind of part is called as a source, and which senses it serves.
var parts = [...]struct {
	lost, adapted  string
	sense, special Sense
}{
	injury.Tongue: {lost: "lost-tongue"},
	injury.Nose:   {"lost-nose", "adapted-nose", Smell, Aromasight},
	injury.Eye:    {"lost-eye", "adapted-eye", Sight, ""},
	injury.Ear:    {"lost-ear", "adapted-ear", Hearing, Echolocation},
	injury.Arm:    {lost: "lost-arm", adapted: "adapted-arm"},
	injury.Leg:    {"lost-leg", "adapted-leg", "", Tremorsense},
}

func (g *gatherer) addInjuries(b *injury.Body) {
	var buf [16]injury.Penalty
	for _, p := range b.Penalties(buf[:0]) {
		source := parts[p.Part].lost
		if p.Adapted {
			source = parts[p.Part].adapted
		} else if p.Bane != 0 {
			source = p.Bane.String()
		}
		g.add(source, 0, []Effect{effectOf(p)})
	}
}

func effectOf(p injury.Penalty) Effect {
	const sensing = Attack | Check | Save
	impaired := Effect{Kind: EffectDisadvantage, On: Scope{Tests: sensing, Sense: parts[p.Part].sense, Side: p.Side}}
	switch p.Kind {
	case injury.SenseImpaired, injury.SenseImpairedOnSide:
	case injury.SenseImpairedWithin:
		impaired.On.MaxFeet = p.Amount
	case injury.SenseImpairedFrom:
		impaired.On.MinFeet = p.Amount
	case injury.SenseImpairedBeyond:
		impaired.On.MinFeet = p.Amount + 1
	case injury.Unsteady:
		impaired.On.Footing = true
	case injury.RangeHalved:
		return Effect{Kind: EffectRangeHalved, On: Scope{Sense: parts[p.Part].special}}
	case injury.BaneDie:
		on := Scope{Tests: AnyTest, Abilities: Physical}
		if p.Bane == injury.Concussion {
			on.Abilities = Mental
		}
		return Effect{Kind: EffectBaneDie, Amount: p.Amount, On: on}
	case injury.SpeedHalved, injury.SpeedReduced, injury.SpeedCapped:
		return Effect{Kind: EffectKind(p.Kind), Amount: p.Amount, Walking: true}
	case injury.Hands, injury.NoTwoHanded:
		return Effect{Kind: EffectKind(p.Kind), Amount: p.Amount}
	default:
		return Effect{Kind: EffectCondition, Condition: Condition(p.Kind)}
	}
	return impaired
}
