package dying

import "github.com/deathsdoor-go/deathsdoor/dying/effect"

// A Ruleset is a way of dying: what happens to a creature at 0 hit points.
// [Standard] is the usual one; embed it to state only what differs.
//
// The engine does the hit point arithmetic, then calls a hook. A hook never
// calls another: it asks the [Call] for what it wants. A Ruleset keeps no state
// of its own, since all creatures and goroutines share it.
//
// A Ruleset that also has the method
//
//	Amendments() []Amendment
//
// brings those into play wherever it is the creature's way of dying. One with
//
//	TotalsOnly() Ruleset
//
// that returns its receiver makes the promise of [Amendment.TotalsOnly]. A type
// that embeds it does not, unless it has the method again.
type Ruleset interface {
	// Name is a stable key, such as "standard".
	Name() string
	// Configure changes the edition's settings as the rules are built.
	Configure(s *Settings)

	// OnZeroHP runs as an up creature starts dying.
	OnZeroHP(x *Call, d Drop)
	// OnDamage applies the cost, such as a failure, of a hit at 0 that did not kill
	// outright. A creature that was stable is already dying again.
	OnDamage(x *Call, d Drop)
	// OnHeal runs once a creature has left 0 hit points by any route, revival included.
	OnHeal(x *Call)
	// OnTurnStart and OnTurnEnd run for a dying creature only.
	OnTurnStart(x *Call)
	OnTurnEnd(x *Call)
	// Stabilize resolves a helper's first aid to a dying creature.
	Stabilize(x *Call)

	// Effects returns what being dying or stable imposes on c. It may return the same slice
	// each time: the engine does not change it.
	Effects(c *Creature) []effect.Effect
}

// An Amendment is a small change to any way of dying. All but Name is optional.
// Amendments run in name order, whatever order they were given in.
type Amendment struct {
	// Name is a stable key. It is the cause of the amendment's events, and the
	// source of its modifiers and effects. An edition's feature of the same name is replaced.
	Name        string
	Description string // one line of English
	// Feature limits the hooks, Configure apart, to creatures with Name among
	// their [Features].
	Feature bool
	// Span is how long the feature usually lasts. The engine does not apply it: a host
	// passes it with [VerbGain].
	Span Span
	// Way stands in for the way of dying of a creature with the feature. Its
	// settings apply to that creature.
	Way Ruleset
	// TotalsOnly makes exact odds quicker, by promising that the hooks read only a roll's
	// totals, and never one die's face. Package odds gives the exact conditions.
	TotalsOnly bool

	// Configure changes the settings as the rules are built. It may run more than once.
	Configure func(s *Settings)
	// Actions adds verbs. An error refuses the action, and nothing has changed.
	Actions map[Verb]func(x *Call, a *Action) error

	// Forbid returns an error to refuse a host's action, or to block an inner step. An
	// error that wraps no [Reason] is an [ErrForbidden]. Every Forbid runs before any
	// Before. A feature's Forbid is also asked as that feature is being given.
	Forbid func(c *Creature, a *Action) error
	// Before may change an action's arguments, or a step's Amount and Hit. Or it
	// may do something in their place, and return true.
	Before func(x *Call, a *Action) (done bool)
	// React is given each event, in order, once the hook that caused it has returned. The
	// creature may have changed since, so decide from the event's fields. A feature gets
	// the events from the one that gives it to the one that takes it away.
	React func(x *Call, e *Event)
	// OnTurnStart runs for any living creature before the way of dying, and OnTurnEnd after it.
	OnTurnStart, OnTurnEnd func(x *Call)

	// Adjust may return a modifier for a d20 test that is about to be rolled. Only
	// the roll's Purpose, Test, Ability, Skill and unadjusted DC are set.
	Adjust func(c *Creature, r *Roll) (Modifier, bool)
	// AfterRoll sees a d20 test before its outcome counts. It may return a
	// modifier, and the engine then reports the amended roll as a new one.
	AfterRoll func(x *Call, r *Roll) (Modifier, bool)
	// Effects returns what the amendment imposes on c, living or dead.
	Effects func(c *Creature) []effect.Effect
	// Limit may move the limit of a [Tally] that has one.
	Limit func(c *Creature, tally string, limit int) int

	// Rescue may keep an up creature from dropping, by returning the hit points
	// that it is left with, or else 0. Stage says when it gets its chance.
	Rescue func(x *Call, d Drop) (hp int)
	Stage  Stage
}

// A Stage is a point in the list of things that can settle a drop to 0.
type Stage uint8

// The stages, in order. Disintegration and a monster's death come after the last.
const (
	BeforeKnockOut     Stage = iota // as Death Ward
	BeforeInstantDeath              // as Undead Fortitude
	AfterInstantDeath               // as Relentless Endurance
)
