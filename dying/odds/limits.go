package odds

import (
	"errors"
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// ErrTooLarge is the reason for refusing a question that is past one of the
// limits in the package comment. The fault's Key names the limit, and Max is its value.
const ErrTooLarge dying.Reason = "too-large"

const (
	maxRounds   = 100
	maxMoves    = 1_000
	maxStates   = 50_000
	maxSteps    = 500_000
	maxCycle    = 2_000
	maxOutcomes = 1_000_000
	maxThrows   = 100
	maxWork     = 10_000_000

	negligible = 1e-12
)

// tooLarge takes a text with a %d for the limit.
func tooLarge(key string, limit int, text string) error {
	return dying.Refuse(dying.Fault{Reason: ErrTooLarge, Key: key, Max: int64(limit),
		Text: "no exact odds: " + fmt.Sprintf(text, limit)})
}

// withAdvice adds to a refusal for size what might make the question smaller.
func withAdvice(err error, reads dying.Reading) error {
	if r, ok := errors.AsType[*dying.Refusal](err); ok && reads != dying.ReadsTotals && r.Faults[0].Reason == ErrTooLarge {
		r.Faults[0].Text += " (every face is tried, since some of the rules do not declare TotalsOnly)"
	}
	return err
}

func errOutcomes() error {
	return tooLarge("outcomes", maxOutcomes, "the dice of one throw can fall in more than %d ways")
}

func errEndless() error {
	return dying.Refuse(dying.Fault{Reason: dying.ErrEndless, Key: "never-ends",
		Text: "no exact odds: under these rules the creature can stay dying for ever"})
}

func errUnrepeatable() error {
	return dying.Refuse(dying.Fault{Reason: dying.ErrInvalid, Key: "unrepeatable", Field: "rules",
		Text: "no exact odds: the rules ask for different dice when the same call is repeated"})
}
