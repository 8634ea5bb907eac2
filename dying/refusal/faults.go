package refusal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Invalid returns an [ErrInvalid] fault in a field.
func Invalid(field, key, text string) Fault {
	return Fault{Reason: ErrInvalid, Key: key, Field: field, Text: text}
}

// Unknown returns the fault of a name that is not among those known.
func Unknown(field, name string, known []string) Fault {
	f := Invalid(field, "unknown", fmt.Sprintf("%s: %.60q is not one of %s", field, name, strings.Join(known, ", ")))
	f.Name = name
	return f
}

// OutOfRange returns the fault of a number that is not from lo to hi.
func OutOfRange(field string, n, lo, hi int64) Fault {
	text := fmt.Sprintf("%s is %d, and must be from %d to %d", field, n, lo, hi)
	if lo == hi {
		text = fmt.Sprintf("%s is %d, and can only be %d here", field, n, lo)
	}
	return Fault{Reason: ErrInvalid, Key: "out-of-range", Field: field, Value: n, Min: lo, Max: hi, Text: text}
}

// DiceFailed returns the fault of a dice source that failed to roll for a purpose.
func DiceFailed(purpose string, err error) Fault {
	return Fault{Reason: ErrDice, Name: purpose, Text: "rolling for " + purpose + ": " + err.Error(), Err: err}
}

// Faults gathers every reason for a refusal. It is nil until there is one.
type Faults []Fault

// Err returns the [*Refusal], or nil if there are no faults.
func (f Faults) Err() error { return Refuse(f...) }

// Add adds a fault.
func (f *Faults) Add(fault Fault) { *f = append(*f, fault) }

// Join adds the faults of a [*Refusal]. Any other error is one fault, with the
// [Reason] that it wraps or else [ErrInvalid]. A nil error adds nothing.
func (f *Faults) Join(err error) {
	if err == nil {
		return
	}
	if r, ok := errors.AsType[*Refusal](err); ok {
		*f = append(*f, r.Faults...)
		return
	}
	reason, _ := errors.AsType[Reason](err)
	f.Add(Fault{Reason: cmp.Or(reason, ErrInvalid), Text: err.Error(), Err: err})
}

// Within adds a fault unless n is from lo to hi.
func (f *Faults) Within(field string, n, lo, hi int) {
	if n < lo || n > hi {
		f.outOfRange(field, n, lo, hi)
	}
}

// outOfRange is kept apart so that Within is inlined.
//
//go:noinline
func (f *Faults) outOfRange(field string, n, lo, hi int) {
	f.Add(OutOfRange(field, int64(n), int64(lo), int64(hi)))
}

// OneOf adds a fault unless name is among those known.
func (f *Faults) OneOf(field, name string, known []string) {
	if !slices.Contains(known, name) {
		f.Add(Unknown(field, name, known))
	}
}
