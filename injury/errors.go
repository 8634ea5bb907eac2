package injury

import (
	"errors"
	"fmt"
)

var (
	// ErrInvalid reports an argument, a table or a stored body that makes no sense.
	ErrInvalid = errors.New("injury: invalid")
	// ErrNotEligible reports a remedy that does not apply to the body as it is.
	ErrNotEligible = errors.New("injury: not eligible")

	errNoBody = invalid("no body to injure")
)

func invalid(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrInvalid, fmt.Sprintf(format, args...))
}

func notEligible(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrNotEligible, fmt.Sprintf(format, args...))
}

// A RowError is one fault in a [Table]. It wraps [ErrInvalid].
type RowError struct {
	// Row is the row's index in the table, from 0. The message counts from 1.
	Row int
	// Field is the JSON key of the field at fault, such as "from".
	Field string
	// Problem says in English what is wrong with it.
	Problem string
}

func (e *RowError) Error() string {
	return fmt.Sprintf("%v: row %d: %s: %s", ErrInvalid, e.Row+1, e.Field, e.Problem)
}

// Unwrap returns [ErrInvalid].
func (e *RowError) Unwrap() error { return ErrInvalid }
