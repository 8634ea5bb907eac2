package varianttest

import (
	"encoding/json"
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A Promise is one thing that the engine needs of a variant. Test for a broken
// one with errors.Is. Its text is a stable key.
type Promise string

// The promises.
const (
	Builds       Promise = "builds"         // [dying.New] accepts its name and settings
	NoPanic      Promise = "no-panic"       // no hook panics
	Repeatable   Promise = "repeatable"     // the same creature, action, faces and choices give the same result, through a seat too
	ReadOnly     Promise = "read-only"      // hooks do not write to the settings, a roll or an event
	Accounted    Promise = "accounted"      // the events account for every change, so hooks do not write to the creature
	ValidState   Promise = "valid-state"    // no call leaves an impossible creature, and no hook gives a bad argument
	Declared     Promise = "declared"       // its counters are among the tallies or counters of the [dying.Settings]
	DeadStayDead Promise = "dead-stay-dead" // only [dying.Call.Revive] brings back the dead
	AllOrNothing Promise = "all-or-nothing" // a call stops at a throw that fails or must wait
	Ends         Promise = "ends"           // every call ends, and so does dying with no help coming
	PlaysOut     Promise = "plays-out"      // playing out gives the same result as taking the turns one by one
	Secret       Promise = "secret"         // under secret saves the game goes on, and players see nothing that depends on the dice
	ValidEffects Promise = "valid-effects"  // each effect passes its Validate method
	Worded       Promise = "worded"         // an event of its own kind has a line in Text
	Storable     Promise = "storable"       // creatures, events and seats come back from JSON unchanged
	OrderFree    Promise = "order-free"     // the result is the same whether its name sorts before or after those of the exhaustion rules
)

func (p Promise) Error() string { return string(p) }

// A Violation is a broken promise, with all that it takes to see it again.
type Violation struct {
	Promise Promise
	Detail  string
	Rules   string // their names
	// Call is the action that was done to Creature, in JSON, and Faces are what
	// the dice showed. Under secret saves Call has each action since the secret
	// began. All are zero if the rules broke the promise before any call.
	Creature dying.Creature
	Call     string
	Faces    []int
}

func (v *Violation) Error() string {
	text := fmt.Sprintf("%s: %s\n\trules: %s", v.Promise, v.Detail, v.Rules)
	if v.Call != "" {
		text += fmt.Sprintf("\n\tcreature: %s\n\tcall: %s\n\tfaces: %v", show(v.Creature), v.Call, v.Faces)
	}
	return text
}

// Unwrap returns v.Promise.
func (v *Violation) Unwrap() error { return v.Promise }

func broke(p Promise, format string, values ...any) *Violation {
	return &Violation{Promise: p, Detail: fmt.Sprintf(format, values...)}
}

func show(v any) string {
	b, err := json.Marshal(v)
	if err != nil {
		return fmt.Sprintf("%+v", v)
	}
	return string(b)
}
