package injury

import "github.com/deathsdoor-go/deathsdoor/dying/effect"

// Distances and speeds, in feet.
const (
	crawlSpeed = 5
	limp       = 5
	nearSmell  = 5
	nearSight  = 30
)

// parts has each kind of part's sources of effects, the senses that it serves,
// and the condition that comes of losing the last one.
var parts = [Leg + 1]struct {
	lost, adapted  string
	sense, special effect.Sense
	noneLeft       effect.Condition
}{
	Tongue: {lost: "lost-tongue", noneLeft: effect.Mute},
	Nose:   {"lost-nose", "adapted-nose", effect.Smell, effect.Aromasight, effect.Anosmic},
	Eye:    {"lost-eye", "adapted-eye", effect.Sight, "", effect.Blinded},
	Ear:    {"lost-ear", "adapted-ear", effect.Hearing, effect.Echolocation, effect.Deafened},
	Arm:    {lost: "lost-arm", adapted: "adapted-arm"},
	Leg:    {lost: "lost-leg", adapted: "adapted-leg", special: effect.Tremorsense},
}

var hindered = [Concussion + 1]effect.Ability{Contusion: effect.Physical, Concussion: effect.Mental}

// AppendEffects appends what the body's injuries cost in play, in the order of
// [Part] and then of [Bane]. Each effect's source is a bane, or a part as
// "lost-eye" or "adapted-eye".
//
// Only a loss brings an effect: a cyclops has none for its one eye. Nor has a
// horse with three legs left, since the rules count those that remain.
func (b *Body) AppendEffects(fx effect.Effects) effect.Effects {
	for p := Tongue; p <= Leg; p++ {
		if b.lost[p-1] == 0 {
			continue
		}
		from, source := len(fx), parts[p].lost
		if b.Adapted(p) {
			fx, source = b.appendTrait(fx, p), parts[p].adapted
		} else {
			fx = b.appendLoss(fx, p)
		}
		for i := from; i < len(fx); i++ {
			fx[i].Source = source
		}
	}
	for k := Contusion; k <= Concussion; k++ {
		if sides, _ := b.Bane(k); sides != 0 {
			fx = append(fx, effect.Effect{Kind: effect.BaneDie, Source: k.String(), Amount: sides,
				On: effect.Scope{Tests: effect.AnyTest, Abilities: hindered[k]}})
		}
	}
	return fx
}

// impaired is disadvantage on the attacks, checks and saves within a scope.
func impaired(on effect.Scope) effect.Effect {
	on.Tests = effect.Attack | effect.Check | effect.Save
	return effect.Effect{Kind: effect.Disadvantage, On: on}
}

func onFoot(kind effect.Kind, feet int) effect.Effect {
	return effect.Effect{Kind: kind, Amount: feet, Walking: true}
}

func (b *Body) appendLoss(fx effect.Effects, p Part) effect.Effects {
	switch left := b.Working(p); {
	case p == Arm && left < 2:
		return append(fx, effect.Effect{Kind: effect.Hands, Amount: left}, effect.Effect{Kind: effect.NoTwoHanded})
	case p == Arm:
		return append(fx, effect.Effect{Kind: effect.Hands, Amount: left})
	case p == Leg && left == 1:
		return append(fx, onFoot(effect.SpeedHalved, 0), impaired(effect.Scope{Footing: true}))
	case p == Leg && b.crawl:
		return append(fx, onFoot(effect.SpeedCapped, crawlSpeed), effect.Of(effect.Prone))
	case p == Leg && left == 0:
		return append(fx, onFoot(effect.SpeedCapped, 0))
	case left == 1 && parts[p].sense != "":
		return append(fx, impaired(effect.Scope{Sense: parts[p].sense}))
	case left == 0:
		return append(fx, effect.Of(parts[p].noneLeft))
	}
	return fx
}

func (b *Body) appendTrait(fx effect.Effects, p Part) effect.Effects {
	on := effect.Scope{Sense: parts[p].sense}
	switch {
	case p == Arm:
		return append(fx, effect.Effect{Kind: effect.Hands, Amount: 1})
	case p == Leg:
		fx, on.Footing = append(fx, onFoot(effect.SpeedReduced, limp)), true
	case p == Nose:
		on.MinFeet = nearSmell + 1
	case p == Eye && b.far:
		on.MinFeet = nearSight
	case p == Eye:
		on.MaxFeet = nearSight
	case b.working(Ear).side() == effect.Left: // the deaf side is opposite the last working ear
		on.Side = effect.Right
	default:
		on.Side = effect.Left
	}
	fx = append(fx, impaired(on))
	if special := parts[p].special; special != "" {
		fx = append(fx, effect.Effect{Kind: effect.RangeHalved, On: effect.Scope{Sense: special}})
	}
	return fx
}
