package dying

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Reason is why a call was refused. Test for one with errors.Is. Its text is
// a stable key.
type Reason string

// The engine's reasons.
const (
	ErrInvalid     Reason = "invalid"      // a bad argument, or an impossible creature
	ErrDead        Reason = "dead"         // the creature is dead
	ErrNotDead     Reason = "not-dead"     // it is alive
	ErrNotUp       Reason = "not-up"       // it is alive at 0 hit points
	ErrNotDying    Reason = "not-dying"    // it is up or stable
	ErrTurnDue     Reason = "turn-due"     // it is dying or doomed, so its turns come first
	ErrNotEligible Reason = "not-eligible" // the training, prosthesis or overrule does not apply
	ErrForbidden   Reason = "forbidden"    // the rules in play do not allow it
	ErrDice        Reason = "dice"         // the dice source failed; errors.Is also finds its error
	ErrEndless     Reason = "endless"      // the call passed 50,000 dice, turns and events
	ErrRollPending Reason = "roll-pending" // a [Prompt] awaits its answer
	ErrStale       Reason = "stale"        // the answer is to a prompt that no longer stands
)

func (r Reason) Error() string { return string(r) }

// A Refusal is the error of a call that changed nothing. It has every reason
// that applies.
type Refusal struct {
	Faults []Fault `json:"faults"`
}

// A Fault is one thing that stands in a call's way.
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

func invalid(field, key, text string) Fault {
	return Fault{Reason: ErrInvalid, Key: key, Field: field, Text: text}
}

func unknown(field, name string, known []string) Fault {
	f := invalid(field, "unknown", fmt.Sprintf("%s: %.60q is not one of %s", field, name, strings.Join(known, ", ")))
	f.Name = name
	return f
}

// faults gathers every reason for a refusal. It allocates only for a fault.
type faults []Fault

func (f faults) err() error { return Refuse(f...) }

func (f *faults) add(fault Fault) { *f = append(*f, fault) }

func (f *faults) within(field string, n, lo, hi int) {
	if n < lo || n > hi {
		f.outOfRange(field, int64(n), int64(lo), int64(hi))
	}
}

func (f *faults) span(field string, s, hi Seconds) {
	if s < 0 || s > hi {
		f.outOfRange(field, int64(s), 0, int64(hi))
	}
}

func (f *faults) outOfRange(field string, n, lo, hi int64) {
	text := fmt.Sprintf("%s is %d, and must be from %d to %d", field, n, lo, hi)
	if lo == hi {
		text = fmt.Sprintf("%s is %d, and can only be %d here", field, n, lo)
	}
	f.add(Fault{Reason: ErrInvalid, Key: "out-of-range", Field: field, Value: n, Min: lo, Max: hi, Text: text})
}

func (f *faults) oneOf(field, name string, known []string) {
	if !slices.Contains(known, name) {
		f.add(unknown(field, name, known))
	}
}

// text admits only what is safe to print in an event's line.
func (f *faults) text(field, s string) {
	const longest = 200
	if len(s) > longest && utf8.RuneCountInString(s) > longest || !utf8.ValidString(s) || strings.ContainsFunc(s, unicode.IsControl) {
		f.add(invalid(field, "bad-text", field+" must be one line of at most 200 characters"))
	}
}

func (f *faults) name(field, s string) {
	if s == "" {
		f.add(invalid(field, "missing", field+" is missing"))
	}
	f.text(field, s)
}

// decodeStrictly refuses unknown keys, whose data would otherwise be lost unseen.
func decodeStrictly(b []byte, v any) error {
	d := json.NewDecoder(bytes.NewReader(b))
	d.DisallowUnknownFields()
	return d.Decode(v)
}
