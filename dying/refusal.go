package dying

import (
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// The library's one kind of error. Package refusal describes these.
type (
	Refusal = refusal.Refusal
	Fault   = refusal.Fault
	Reason  = refusal.Reason
)

// The engine's reasons for a refusal. Test for one with errors.Is.
const (
	ErrInvalid     = refusal.ErrInvalid     // a bad argument, or an impossible creature
	ErrDead        = refusal.ErrDead        // the creature is dead
	ErrNotDead     = refusal.ErrNotDead     // it is alive
	ErrNotUp       = refusal.ErrNotUp       // it is alive at 0 hit points
	ErrNotDying    = refusal.ErrNotDying    // it is up or stable
	ErrTurnDue     = refusal.ErrTurnDue     // its turns must be played out first
	ErrNotEligible = refusal.ErrNotEligible // the action does not apply to it as it is
	ErrForbidden   = refusal.ErrForbidden   // the rules in play do not allow it
	ErrDice        = refusal.ErrDice        // the dice source failed
	ErrEndless     = refusal.ErrEndless     // the call passed 50,000 dice, turns and events
	ErrRollPending = refusal.ErrRollPending // a [Prompt] awaits its answer
	ErrStale       = refusal.ErrStale       // the answer is to a prompt that no longer stands
)

// Refuse returns a [*Refusal] with the faults, or nil if there are none.
func Refuse(faults ...Fault) error { return refusal.Refuse(faults...) }

// Need returns nil if c has the status, which is [Up], [Dying] or [Dead], and
// otherwise the refusal that the engine would give.
func (c *Creature) Need(s Status) error {
	switch is := c.Status(); {
	case is == s:
		return nil
	case is == Dead:
		return Refuse(Fault{Reason: ErrDead, Text: "the creature is dead"})
	case s == Dead:
		return Refuse(Fault{Reason: ErrNotDead, Text: "the creature is not dead"})
	case s == Up:
		return Refuse(Fault{Reason: ErrNotUp, Text: "the creature is at 0 hit points"})
	}
	return Refuse(Fault{Reason: ErrNotDying, Text: "the creature is not dying"})
}

func (x *Call) need(s Status) { x.faults.Join(x.c.Need(s)) }

func (x *Call) needAlive() {
	if x.c.Dead {
		x.need(Up)
	}
}

func (x *Call) needNoTurnDue() {
	if x.turnDue() {
		x.faults.Add(Fault{Reason: ErrTurnDue, Text: "something is due on the creature's turn, so its turns must be played out first"})
	}
}

func checkSpan(f *refusal.Faults, field string, s, longest Seconds) {
	if s < 0 || s > longest {
		f.Add(refusal.OutOfRange(field, int64(s), 0, int64(longest)))
	}
}

// checkAbility admits one ability, or none.
func checkAbility(f *refusal.Faults, field string, a Ability) {
	if a&(a-1) != 0 || a > Charisma {
		f.Add(refusal.Invalid(field, "not-one-ability", field+" must be a single ability"))
	}
}
