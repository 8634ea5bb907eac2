package dying

// A Ruleset is a way of dying: what happens to a creature at 0 hit points.
// [Standard] is the usual one; embed it to state only what differs.
//
// The engine does the hit point arithmetic, then calls a hook. A hook never
// calls another: it asks the [Call] for what it wants. A Ruleset keeps no state
// of its own, since all creatures and goroutines share it.
type Ruleset interface {
	// Name is a stable key, such as "standard".
	Name() string
	// Configure changes the edition's settings, once.
	Configure(s *Settings)

	// OnZeroHP runs as an up creature starts dying.
	OnZeroHP(x *Call, d Drop)
	// OnDamage charges for a hit at 0 that did not kill outright. A creature
	// that was stable is already dying again.
	OnDamage(x *Call, d Drop)
	// OnHeal runs once a creature has left 0 hit points by any route, revival
	// included. The engine has cleared the built-in tallies; clear your own.
	OnHeal(x *Call)
	// OnTurnStart and OnTurnEnd run for a dying creature only.
	OnTurnStart(x *Call)
	OnTurnEnd(x *Call)
	// Stabilize resolves a helper's first aid to a dying creature.
	Stabilize(x *Call)

	// Effects returns what being dying or stable imposes on c. The engine does
	// not change the slice, so it can be a shared table.
	Effects(c *Creature) []Effect
}

// An Amendment is a small change to any way of dying. All but Name is optional.
// Amendments run in name order, whatever order they were given in.
type Amendment struct {
	// Name is a stable key. It is the cause of the events that the amendment
	// brings about, and the source of its modifiers and effects.
	Name string
	// Feature limits the hooks, Configure apart, to creatures with Name among
	// their [Features].
	Feature bool

	// Configure changes the settings, once.
	Configure func(s *Settings)
	// Adjust may return a modifier for a d20 roll that is about to be made. Only
	// the roll's Purpose, Test, Ability, Skill and unadjusted DC are set.
	Adjust func(c *Creature, r *Roll) (Modifier, bool)
	// Effects returns what the amendment imposes on c, living or dead.
	Effects func(c *Creature) []Effect
	// React is given each event, in order, once the hook that caused it has
	// returned. The creature may have changed since, so judge by the event, and
	// leave it as it is.
	React func(x *Call, e *Event)
	// OnTurnStart runs for any living creature, before the way of dying.
	OnTurnStart func(x *Call)

	// Rescue may keep an up creature from dropping, by returning the hit points
	// that it is left with, or else 0. Stage says when it gets its chance.
	Rescue func(x *Call, d Drop) (hp int)
	Stage  Stage
	// Avert may cancel a [Game.Kill].
	Avert func(x *Call, cause string) bool
}

// A Stage is a point in the list of things that can settle a drop to 0.
type Stage uint8

// The stages, in order. Disintegration and a monster's death come after the last.
const (
	BeforeKnockOut     Stage = iota // as Death Ward
	BeforeInstantDeath              // as Undead Fortitude
	AfterInstantDeath               // as Relentless Endurance
)
