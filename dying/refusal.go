package dying

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// The one kind of error, from package refusal.
type (
	Refusal = refusal.Refusal
	Fault   = refusal.Fault
	Reason  = refusal.Reason
)

// The engine's reasons.
const (
	ErrInvalid     = refusal.ErrInvalid
	ErrDead        = refusal.ErrDead
	ErrNotDead     = refusal.ErrNotDead
	ErrNotUp       = refusal.ErrNotUp
	ErrNotDying    = refusal.ErrNotDying
	ErrTurnDue     = refusal.ErrTurnDue
	ErrNotEligible = refusal.ErrNotEligible
	ErrForbidden   = refusal.ErrForbidden
	ErrDice        = refusal.ErrDice
	ErrEndless     = refusal.ErrEndless
	ErrRollPending = refusal.ErrRollPending
	ErrStale       = refusal.ErrStale
)

// Refuse returns a [*Refusal] with the faults, or nil if there are none.
func Refuse(faults ...Fault) error { return refusal.Refuse(faults...) }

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
