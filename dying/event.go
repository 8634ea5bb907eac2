package dying

import "github.com/deathsdoor-go/deathsdoor/injury"

// An Event is one thing that happened to a creature. Its JSON form is stable,
// and String gives a line of English. The kinds say which fields they use.
type Event struct {
	Kind EventKind `json:"kind"`
	// Cause is one of the Cause constants, the purpose of a roll, or the name of
	// an amendment, a feature or a spell.
	Cause    string         `json:"cause,omitzero"`
	At       Seconds        `json:"at,omitzero"` // on the creature's clock
	Name     string         `json:"name,omitzero"`
	Amount   int            `json:"amount,omitzero"`
	Value    int            `json:"value,omitzero"`
	From     Status         `json:"from,omitzero"`
	Critical bool           `json:"critical,omitzero"`
	Roll     *Roll          `json:"roll,omitzero"`
	Injury   *injury.Result `json:"injury,omitzero"`
	// Text is the English line of a kind that this package does not define.
	Text string `json:"text,omitzero"`
}

// An EventKind is a stable key. Other packages may [Call.Emit] their own.
type EventKind string

// The engine's events.
const (
	EventRoll    EventKind = "roll"    // Roll
	EventDamaged EventKind = "damaged" // Amount is the whole hit and Value what got through; Critical; From
	EventChanged EventKind = "changed" // the counter Name changed by Amount, to Value

	EventDropped    EventKind = "dropped"     // from up to dying, or by CauseKnockOut to stable; Value is its exhaustion
	EventStabilized EventKind = "stabilized"  // From; Value is the seconds until it wakes
	EventDyingAgain EventKind = "dying-again" // it is no longer stable
	EventRecovered  EventKind = "recovered"   // it regained hit points at 0; From
	EventDied       EventKind = "died"        // From; Name is the remains
	EventRevived    EventKind = "revived"

	EventKnockedOut EventKind = "knocked-out" // Value is the seconds until it comes round, if above 0 hit points
	EventCameRound  EventKind = "came-round"
	EventFirstAid   EventKind = "first-aid" // a helper within Amount feet uses an action on the skill Name
	EventDoomed     EventKind = "doomed"
	EventDoomEnded  EventKind = "doom-ended"
	EventShortRest  EventKind = "short-rest"
	EventLongRest   EventKind = "long-rest"

	EventRescued       EventKind = "rescued"        // the Cause kept it from dropping or dying
	EventFeatureGained EventKind = "feature-gained" // Name
	EventFeatureLost   EventKind = "feature-lost"   // Name
	EventModifiersSet  EventKind = "modifiers-set"  // the source Name now gives Value standing modifiers

	EventInjured     EventKind = "injured"      // Injury
	EventInjuryEnded EventKind = "injury-ended" // Name is a bane, or a kind of part of which Amount are back
	EventTrained     EventKind = "trained"      // the part Name, for Amount days, making Value
	EventAdapted     EventKind = "adapted"      // the part Name
	EventProsthesis  EventKind = "prosthesis"   // the part Name

	EventRemains     EventKind = "remains" // Name
	EventRepose      EventKind = "repose"  // Value is the seconds that it lasts
	EventReposeEnded EventKind = "repose-ended"

	EventSecretRoll EventKind = "secret-roll" // players see this in place of a roll for the purpose Name
	EventRevealed   EventKind = "revealed"    // the next Amount events are all that happened in secret; players heard some at the time
)

// The engine's causes, of events and of deaths.
const (
	CauseDamage        = "damage"
	CauseMassiveDamage = "massive-damage"
	CauseDisintegrated = "disintegrated"
	CauseKnockOut      = "knock-out"
	CauseHealing       = "healing"
	CauseKit           = "kit"
	CauseTurn          = "turn"
	CauseTime          = "time"
	CauseRest          = "rest"
	CauseMaximum       = "maximum" // hit points fell to the maximum in force
	CauseFailures      = "failures"
	CauseWounds        = "wounds"
	CauseExhaustion    = "exhaustion"
	CauseDrained       = "drained"
	CauseBeheaded      = "beheaded"
	CauseDoom          = "doom"
	CauseSpell         = "spell" // or a like effect, which Death Ward cancels
	CauseOldAge        = "old-age"
	CauseHost          = "host" // the host asked for just this
	CauseOverrule      = "overrule"
	CauseRulesChanged  = "rules-changed"
)

// event appends an event, for the caller to fill in at once.
func (x *Call) event(kind EventKind) *Event {
	x.spend(1)
	x.events.reserve(1)
	e := x.events.take()
	if x.events.reused {
		*e = Event{}
	}
	e.Kind, e.Cause, e.At = kind, x.cause, x.c.Clock
	return e
}

// Emit reports an event of your own kind, with its line in Text. The engine
// sets At, and Cause if that is empty.
func (x *Call) Emit(e Event) {
	x.faults.name("event.Kind", string(e.Kind))
	x.proceed()
	slot := x.event(e.Kind)
	if e.At = slot.At; e.Cause == "" {
		e.Cause = slot.Cause
	}
	*slot = e
}
