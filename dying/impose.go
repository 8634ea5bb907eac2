package dying

import "github.com/deathsdoor-go/deathsdoor/injury"

// MaxHP returns the hit point maximum in force: the base less drain, halved if
// an effect says so. It is 0 only for a creature that was drained to death.
func (r *Rules) MaxHP(c Creature) int { return maxInForce(&c, r.imposed(&c)) }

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

func (r *Rules) imposed(c *Creature) Effects {
	if !r.built() {
		return nil
	}
	g := gatherer{rules: r}
	g.gather(c, 0)
	return g.list
}

// imposed returns the creature's effects, which last until the call next gathers any.
func (x *Call) imposed() Effects {
	x.gatherer.gather(&x.c, 0)
	return x.gatherer.list
}

var (
	lifeless = []Effect{{Kind: EffectCondition, Condition: Incapacitated}, {Kind: EffectSpeedCapped, Amount: 0},
		{Kind: EffectWords, Amount: 0}, {Kind: EffectAwareness, Amount: 0}}
	doomed = []Effect{{Kind: EffectCondition, Condition: Doomed}}
)

// A gatherer collects the effects on a creature, without what its conditions imply.
type gatherer struct {
	rules *Rules
	list  []Effect
	only  TestKind
}

// gather replaces the list with all the effects on c or, if only is not 0, with
// those that touch that kind of test.
func (g *gatherer) gather(c *Creature, only TestKind) {
	g.list, g.only = g.list[:0], only
	r := g.rules
	if c.Dead {
		g.add("dead", 0, lifeless)
	} else if c.HP == 0 {
		g.add(r.wayName, 0, r.way.Effects(c))
	}
	if c.Wounds|c.Exhaustion|c.RevivalPenalty != 0 || c.KnockedOut || c.Doomed {
		g.addState(c)
	}
	if c.Body.Hurt() {
		g.addInjuries(&c.Body)
	}
	if len(r.featured.effects) > 0 {
		g.addAmendments(c)
	}
}

func (g *gatherer) addState(c *Creature) {
	s := &g.rules.settings
	if c.down() {
		g.addLevels(Wounds, s.Wounds, c.Wounds)
	}
	if c.KnockedOut {
		g.add(CauseKnockOut, 0, unconscious)
	}
	if c.Doomed {
		g.add(CauseDoom, 0, doomed)
	}
	g.addLevels(Exhaustion, s.Exhaustion, c.Exhaustion)
	if c.RevivalPenalty > 0 {
		g.add(RevivalPenalty, 0, []Effect{{Kind: EffectPenalty, Amount: c.RevivalPenalty, On: Scope{Tests: AnyTest}}})
	}
}

func (g *gatherer) addAmendments(c *Creature) {
	for _, a := range g.rules.featured.effects {
		if a.appliesTo(c) {
			g.add(a.Name, 0, a.Effects(c))
		}
	}
}

func (g *gatherer) addLevels(source string, t Track, level int) {
	for i := range min(level, len(t)) {
		g.add(source, i+1, t[i])
	}
}

func (g *gatherer) add(source string, level int, fx []Effect) {
	for i := range fx {
		if fx[i].On.Tests&g.only == g.only {
			g.keep(source, level, &fx[i])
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
	if on := &kept.On; on.Abilities != 0 && on.Abilities&g.rules.settings.SaveAbility == 0 {
		if on.Tests == DeathSave {
			g.list = g.list[:len(g.list)-1]
			return
		}
		on.Tests &^= DeathSave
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
