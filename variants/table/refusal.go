package table

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// The table's own reasons for a [*dying.Refusal]. It also passes on those of
// the engine and of packages resurrection and funeral.
const (
	// ErrUnknown has the Key "verb", "creature", "flag", "option" or "choice". The
	// fault's Name is the nearest match, if there is any.
	ErrUnknown dying.Reason = "unknown"
	// ErrAmbiguous is a line that has two readings.
	ErrAmbiguous dying.Reason = "ambiguous"
	// ErrNotAllowed is a player's command that is beyond their [Access].
	ErrNotAllowed dying.Reason = "not-allowed"
	// ErrSecret is a command that must wait until the creature Name is revealed.
	ErrSecret dying.Reason = "secret"
	// ErrNotSaved is a command that was taken back because [Options.Commit] failed.
	// The fault's Err is why, which may not be for players to see.
	ErrNotSaved dying.Reason = "not-saved"
)

func invalid(key, field, text string) dying.Fault {
	return dying.Fault{Reason: dying.ErrInvalid, Key: key, Field: field, Text: text}
}

func outOfRange(field string, n, lo, hi int64) dying.Fault {
	f := invalid("out-of-range", field, fmt.Sprintf("%s is %d, and must be from %d to %d", field, n, lo, hi))
	f.Value, f.Min, f.Max = n, lo, hi
	return f
}

func tooLarge(field string, limit int64, units string) dying.Fault {
	f := invalid("too-large", field, fmt.Sprintf("the %s would go past the limit of %d %s", field, limit, units))
	f.Max = limit
	return f
}

// faultsOf returns any error of the packages below as faults.
func faultsOf(err error) []dying.Fault {
	if err == nil {
		return nil
	}
	if r, ok := errors.AsType[*dying.Refusal](err); ok {
		return append([]dying.Fault(nil), r.Faults...)
	}
	text := strings.TrimPrefix(err.Error(), injury.ErrInvalid.Error()+": ")
	return []dying.Fault{{Reason: dying.ErrInvalid, Key: "bad-value", Text: text, Err: err}}
}

func (x *call) failed() bool { return x.faults != nil }

func (x *call) fault(f dying.Fault) { x.faults = append(x.faults, f) }

func (x *call) refuse(reason dying.Reason, key, name, format string, args ...any) {
	x.fault(dying.Fault{Reason: reason, Key: key, Name: name, Text: fmt.Sprintf(format, args...)})
}

// hint returns advice on what to type, which is of no use to a form or a button.
func (x *call) hint(format string, args ...any) string {
	if !x.typed {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// ok takes on err, and reports whether the command can go on.
func (x *call) ok(err error) bool {
	x.faults = append(x.faults, faultsOf(err)...)
	return !x.failed()
}

// okFor is ok for an error about one creature, which the engine cannot name.
func (x *call) okFor(name string, err error) bool {
	for i, f := range faultsOf(err) {
		if f.Name = cmp.Or(f.Name, name); i == 0 {
			f.Text = name + ": " + f.Text
		}
		if f.Reason == dying.ErrTurnDue {
			f.Text += x.hint(` (with "next" or "playout")`)
		}
		x.fault(f)
	}
	return !x.failed()
}

func (x *call) within(field string, n, lo, hi int) {
	if n < lo || n > hi {
		x.fault(outOfRange(field, int64(n), int64(lo), int64(hi)))
	}
}
