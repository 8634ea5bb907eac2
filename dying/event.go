package dying

import (
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// An Event is one thing that happened to a creature. Its JSON form is stable,
// and String gives a line of English. The kinds say which fields they use.
type Event struct {
	Kind EventKind `json:"kind"`
	// Cause is a stable key for what brought it about: an action's own, the
	// purpose of a roll, or the name of an amendment, a feature or a spell.
	Cause    string        `json:"cause,omitzero"`
	At       Seconds       `json:"at"` // on the creature's clock
	Name     string        `json:"name,omitzero"`
	Amount   int           `json:"amount"`
	Value    int           `json:"value"`
	Types    effect.Damage `json:"types,omitzero"`
	From     Status        `json:"from,omitzero"`
	Until    Moment        `json:"until,omitzero"`
	Critical bool          `json:"critical,omitzero"`
	Fell     bool          `json:"fell,omitzero"`
	// Quiet marks bookkeeping, which a host need not show.
	Quiet  bool           `json:"quiet,omitzero"`
	Roll   *Roll          `json:"roll,omitzero"`
	Injury *injury.Result `json:"injury,omitzero"`
	// Text is the English line, where the other fields cannot give it.
	Text string `json:"text,omitzero"`
}

// An EventKind is a stable key. Other packages may [Call.Emit] their own.
type EventKind string

// The engine's events.
const (
	EventRoll    EventKind = "roll"    // Roll
	EventDamaged EventKind = "damaged" // Amount is the hit, and Value what got past temporary hit points; Fell is set if it dropped or killed the creature; also Types, Critical and From
	EventChanged EventKind = "changed" // the counter Name changed by Amount, to Value
	EventChose   EventKind = "chose"   // Value is 1 if the answer to the choice Name was yes
	EventBlocked EventKind = "blocked" // the rule Cause blocked the inner step Name; or the action Name was refused, for the Reason in Cause, after a hook had already acted

	EventDropped    EventKind = "dropped"     // it fell to 0 and is dying, or stable after a knock-out; Value is its level of exhaustion
	EventStabilized EventKind = "stabilized"  // it became stable; From is its status before, and Value the seconds until it wakes, if it will
	EventDyingAgain EventKind = "dying-again" // it is no longer stable
	EventRecovered  EventKind = "recovered"   // it regained hit points at 0; From
	EventDied       EventKind = "died"        // From is its status before, and Name what remains of it
	EventRevived    EventKind = "revived"

	EventKnockedOut EventKind = "knocked-out" // Value is the seconds until it comes round, if above 0 hit points
	EventCameRound  EventKind = "came-round"
	EventFirstAid   EventKind = "first-aid" // a helper within Amount feet uses an action on the skill Name
	EventShortRest  EventKind = "short-rest"
	EventLongRest   EventKind = "long-rest"

	EventRescued       EventKind = "rescued"        // the Cause kept it from dropping or dying
	EventFeatureGained EventKind = "feature-gained" // Name
	EventFeatureLost   EventKind = "feature-lost"   // Name
	EventModifiersSet  EventKind = "modifiers-set"  // the source Name now gives Value standing modifiers
	EventTimerSet      EventKind = "timer-set"      // Name lasts Value seconds or Until a moment; with neither, its timer is gone
	EventTimerEnded    EventKind = "timer-ended"    // the span of Name ran out

	EventInjured     EventKind = "injured"      // Injury
	EventInjuryEnded EventKind = "injury-ended" // the bane or lasting injury Name ended, or Amount parts of the kind Name are back
	EventTrained     EventKind = "trained"      // it trained for the lost part Name for Amount days, and has now trained for Value
	EventAdapted     EventKind = "adapted"      // the part Name
	EventProsthesis  EventKind = "prosthesis"   // the part Name

	EventRemains     EventKind = "remains" // Name
	EventRepose      EventKind = "repose"  // Value is the seconds that it lasts
	EventReposeEnded EventKind = "repose-ended"
)

// The causes that rules look for.
const (
	CauseKnockOut = "knock-out"
	CauseRest     = "rest"
	CauseSpell    = "spell" // or a like effect, which Death Ward cancels
	CauseOldAge   = "old-age"
)

// The engine's other causes. A tally that kills is a cause by its own name.
const (
	causeDamage        = "damage"
	causeMassiveDamage = "massive-damage"
	causeDisintegrated = "disintegrated"
	causeHealing       = "healing"
	causeKit           = "kit"
	causeTurn          = "turn"
	causeTime          = "time"
	causeMaximum       = "maximum" // hit points fell to the maximum in force
	causeDrained       = "drained"
	causeBeheaded      = "beheaded"
	causeHost          = "host" // the host asked for just this
	causeOverrule      = "overrule"
	causeRulesChanged  = "rules-changed"
)

// event appends an event, for the caller to fill in at once.
func (x *Call) event(kind EventKind) *Event {
	x.spend(1)
	e := extend(&x.events)
	*e = Event{}
	e.Kind, e.Cause, e.At = kind, x.Cause, x.c.Clock
	return e
}

// Emit reports an event of your own kind, with its line in Text. The engine
// sets At, and Cause if that is empty.
func (x *Call) Emit(e Event) {
	x.faults.Name("event.Kind", string(e.Kind))
	x.proceed()
	slot := x.event(e.Kind)
	if e.At = slot.At; e.Cause == "" {
		e.Cause = slot.Cause
	}
	*slot = e
}
