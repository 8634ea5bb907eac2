package dying_test

import (
	"fmt"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

func TestEnglishForTheSmallestNumbers(t *testing.T) {
	for want, value := range map[string]fmt.Stringer{
		"0 seconds":                         dying.Seconds(0),
		"is knocked out for up to 1 second": dying.Event{Kind: dying.EventKnockedOut, Value: 1},
	} {
		same(t, "line", value.String(), want)
	}
}

// A host may have stored the roll with less than the engine gave it.
func TestARollThatLacksItsBonusDiceStillReads(t *testing.T) {
	r := dying.Roll{Purpose: dying.PurposeDeathSave, Test: dying.DeathSave, DC: 10, Natural: 4, Total: 4,
		Dice: []dice.Die{{Sides: 20, Face: 4}}, Modifiers: []mod{bless}}
	same(t, "line", r.String(), "death save: 4 against DC 10, failure")
}
