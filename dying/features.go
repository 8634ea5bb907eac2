package dying

// The features of both editions, for [Having] and [Game.SetFeature]. Each is an
// [Amendment] with Feature set, and a host adds its own in the same way.
const (
	// DeathWard is spent to leave 1 hit point, or to cancel a death by [CauseSpell].
	DeathWard = "death-ward"
	// DefyDeath gives advantage on death saves, and 18 or 19 counts as 20.
	DefyDeath = "defy-death"
	// Lucky rerolls a 1 on a save.
	Lucky = "lucky"
	// Periapt is the Periapt of Wound Closure.
	Periapt = "periapt"
	// RelentlessEndurance leaves 1 hit point, once a long rest.
	RelentlessEndurance = "relentless-endurance"
	// RelentlessRage allows a Constitution save against dropping, while Raging.
	RelentlessRage = "relentless-rage"
	// Raging marks a rage, which the host starts and ends.
	Raging = "raging"
	// UndeadFortitude allows a Constitution save against a hit that is neither
	// radiant nor critical.
	UndeadFortitude = "undead-fortitude"
)

// BarbarianLevel is the counter that the 2024 Relentless Rage reads. Unset, it is
// taken as 11, the level that grants the feature.
const BarbarianLevel = "barbarian-level"

const (
	enduranceUses = "relentless-endurance-uses"
	rageUses      = "relentless-rage-uses"
)

func features2014() []Amendment {
	return append(commonFeatures(),
		deathWard(func(d Drop) bool { return d.Amount > 0 }),
		relentlessRage(func(*Creature) int { return 1 }),
		Amendment{Name: Periapt, Feature: true, OnTurnStart: (*Call).Stabilize},
	)
}

func features2024() []Amendment {
	return append(commonFeatures(),
		deathWard(func(Drop) bool { return true }),
		relentlessRage(func(c *Creature) int {
			if level := c.Counters.Get(BarbarianLevel); level > 0 {
				return 2 * level
			}
			return 2 * 11
		}),
		modifies(Periapt, Modifier{Only: DeathSave, AtLeast: 10}),
	)
}

func commonFeatures() []Amendment {
	return []Amendment{
		modifies(Lucky, Modifier{Only: Save | DeathSave, RerollOne: true}),
		modifies(DefyDeath, Modifier{Only: DeathSave, Advantage: true, TwentyFrom: 18}),
		{Name: Raging, Feature: true},
		undeadFortitude(),
		relentlessEndurance(),
	}
}

func modifies(name string, m Modifier) Amendment {
	return Amendment{Name: name, Feature: true, Adjust: func(*Creature, *Roll) (Modifier, bool) { return m, true }}
}

func deathWard(stops func(Drop) bool) Amendment {
	return Amendment{
		Name: DeathWard, Feature: true, Stage: BeforeKnockOut,
		Rescue: func(x *Call, d Drop) int {
			if !stops(d) {
				return 0
			}
			x.SetFeature(DeathWard, false)
			return 1
		},
		Avert: func(x *Call, cause string) bool {
			if cause == CauseSpell {
				x.SetFeature(DeathWard, false)
			}
			return cause == CauseSpell
		},
	}
}

func undeadFortitude() Amendment {
	return Amendment{
		Name: UndeadFortitude, Feature: true, Stage: BeforeInstantDeath,
		Rescue: func(x *Call, d Drop) int {
			if d.Amount > 0 && !d.Radiant && !d.Critical && x.Save(Constitution, 5+d.Amount).Success {
				return 1
			}
			return 0
		},
	}
}

func relentlessEndurance() Amendment {
	return Amendment{
		Name: RelentlessEndurance, Feature: true, Stage: AfterInstantDeath,
		Configure: func(s *Settings) { s.Counters = append(s.Counters, enduranceUses) },
		Rescue: func(x *Call, _ Drop) int {
			if x.Creature.Count(enduranceUses) > 0 {
				return 0
			}
			x.Set(enduranceUses, 1)
			return 1
		},
		React: func(x *Call, e *Event) {
			if e.Kind == EventLongRest {
				x.Set(enduranceUses, 0)
			}
		},
	}
}

func relentlessRage(hp func(*Creature) int) Amendment {
	return Amendment{
		Name: RelentlessRage, Feature: true, Stage: AfterInstantDeath,
		Configure: func(s *Settings) { s.Counters = append(s.Counters, rageUses, BarbarianLevel) },
		Rescue: func(x *Call, _ Drop) int {
			if !x.Creature.Features.Has(Raging) {
				return 0
			}
			uses := min(max(x.Creature.Count(rageUses), 0), MaxModifier)
			save := x.Save(Constitution, 10+5*uses)
			x.Add(rageUses, 1)
			if !save.Success {
				return 0
			}
			return hp(x.Creature)
		},
		React: func(x *Call, e *Event) {
			if e.Kind == EventShortRest || e.Kind == EventLongRest {
				x.Set(rageUses, 0)
			}
		},
	}
}
