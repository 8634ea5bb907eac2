// Package refusal is the library's one kind of error. A call that is refused has
// changed nothing, and its [*Refusal] lists every fault that stood in its way.
//
//	if errors.Is(err, refusal.ErrDead) { … }           // test for one reason
//	if r, ok := errors.AsType[*refusal.Refusal](err); ok { … } // or read r.Faults
//
// Package dying offers the same types and reasons, so a host seldom imports this one.
// Rules of your own can use [Faults] to build refusals like the library's.
package refusal

import "strings"

// A Reason is why a call was refused. Test for one with errors.Is. Its text is
// a stable key. Other packages may define their own.
type Reason string

// The reasons that several packages share.
const (
	ErrInvalid     Reason = "invalid"      // a bad argument, or an impossible creature
	ErrDead        Reason = "dead"         // the creature is dead
	ErrNotDead     Reason = "not-dead"     // it is alive
	ErrNotUp       Reason = "not-up"       // it is alive at 0 hit points
	ErrNotDying    Reason = "not-dying"    // it is up or stable
	ErrTurnDue     Reason = "turn-due"     // its turns must be played out first
	ErrNotEligible Reason = "not-eligible" // the action does not apply to it as it is
	ErrForbidden   Reason = "forbidden"    // the rules in play do not allow it
	ErrDice        Reason = "dice"         // the dice source failed; errors.Is also finds its error
	ErrEndless     Reason = "endless"      // the call would never end
	ErrRollPending Reason = "roll-pending" // a prompt awaits its answer
	ErrStale       Reason = "stale"        // the answer is to a prompt that no longer stands
)

func (r Reason) Error() string { return string(r) }

// A Refusal is the error of a call that changed nothing.
type Refusal struct {
	Faults []Fault `json:"faults"`
}

// A Fault is one reason why a call was refused, with its details.
type Fault struct {
	Reason Reason `json:"reason"`
	// Key is a stable key that tells apart the faults of one reason, such as
	// "out-of-range". It is empty where the reason says it all.
	Key   string `json:"key,omitzero"`
	Field string `json:"field,omitzero"` // the argument or JSON field at fault
	Name  string `json:"name,omitzero"`  // the name at fault, or the one that is needed
	Value int64  `json:"value,omitzero"` // the number at fault
	Min   int64  `json:"min,omitzero"`   // the range that Value should be in
	Max   int64  `json:"max,omitzero"`
	Text  string `json:"text"` // in English
	Err   error  `json:"-"`    // the underlying error, if any
}

// Refuse returns a [*Refusal] with the faults, or nil if there are none.
func Refuse(faults ...Fault) error {
	if len(faults) == 0 {
		return nil
	}
	return &Refusal{faults}
}

func (r *Refusal) Error() string {
	texts := make([]string, len(r.Faults))
	for i, f := range r.Faults {
		texts[i] = f.Text
	}
	return strings.Join(texts, "; ")
}

// Unwrap returns each fault's reason and underlying error.
func (r *Refusal) Unwrap() []error {
	var errs []error
	for _, f := range r.Faults {
		errs = append(errs, f.Reason)
		if f.Err != nil {
			errs = append(errs, f.Err)
		}
	}
	return errs
}
