package injury

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

var errNoBody = invalid("no body to injure")

func invalid(format string, args ...any) error {
	return refusal.Refuse(refusal.Invalid("", "body", fmt.Sprintf(format, args...)))
}

func notEligible(format string, args ...any) error {
	return refusal.Refuse(refusal.Fault{Reason: refusal.ErrNotEligible, Key: "body", Text: fmt.Sprintf(format, args...)})
}
