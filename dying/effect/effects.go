package effect

import "slices"

// Effects are all that the rules impose on a creature at one moment.
type Effects []Effect

// Has reports whether the creature has a condition.
func (fx Effects) Has(c Condition) bool {
	for i := range fx {
		if fx[i].Condition == c && fx[i].Kind == HasCondition {
			return true
		}
	}
	return false
}

// Conditions returns the creature's conditions, each once.
func (fx Effects) Conditions() []Condition {
	var all []Condition
	for i := range fx {
		if c := fx[i].Condition; fx[i].Kind == HasCondition && !slices.Contains(all, c) {
			all = append(all, c)
		}
	}
	return all
}

// CanAct reports whether the creature can take actions.
func (fx Effects) CanAct() bool {
	return !slices.ContainsFunc(fx, func(e Effect) bool { return e.Kind == NoActions })
}

// Speed returns what is left of a walking speed: flat reductions come first,
// then each halving, then caps.
func (fx Effects) Speed(feet int) int { return fx.speed(feet, true) }

// OtherSpeed is like [Effects.Speed], for flying, swimming and the like, which lost
// legs do not slow.
func (fx Effects) OtherSpeed(feet int) int { return fx.speed(feet, false) }

func (fx Effects) speed(feet int, walking bool) int {
	feet = max(feet, 0)
	limit, halvings := feet, 0
	for i := range fx {
		switch e := &fx[i]; {
		case e.Walking && !walking:
		case e.Kind == SpeedReduced:
			feet = max(feet-e.Amount, 0)
		case e.Kind == SpeedHalved:
			halvings++
		case e.Kind == SpeedCapped:
			limit = min(limit, e.Amount)
		}
	}
	return max(min(feet>>halvings, limit), 0)
}

// Range returns what is left of the range of a special sense, such as [Tremorsense].
func (fx Effects) Range(s Sense, feet int) int {
	for i := range fx {
		if fx[i].Kind == RangeHalved && fx[i].On.Sense == s {
			feet /= 2
		}
	}
	return feet
}
