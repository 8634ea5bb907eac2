package dying_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

func TestAHooksOwnDice(t *testing.T) {
	r, c := named(t, ""), creature{HP: 5, MaxHP: 20}
	omen := do(func(x *dying.Call) { x.Roll("omen", 2, 1) })
	same(t, "roll", firstRoll(t, play(t, r, &c, omen, 1, 1)),
		&dying.Roll{Purpose: "omen", Total: 2, Dice: []dice.Die{{Sides: 1, Face: 1}, {Sides: 1, Face: 1}}})

	adds := amended(t, dying.Amendment{Name: "omen", OnTurnEnd: func(x *dying.Call) { x.Roll("omen", 2, 1) }})
	preview, err := adds.Preview(c, action{Verb: dying.VerbEndTurn})
	if err != nil {
		t.Fatal(err)
	}
	same(t, "a preview waits for them", preview.Prompt.String(), "omen: 2d1")
}
