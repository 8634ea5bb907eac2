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

	p := seated(t, "", dying.Seat{OwnDice: dying.AllOwnDice}, c)
	same(t, "a player can roll them", p.play(omen).Prompt.String(), "omen: 2d1")
	preview, err := r.Preview(c, omen)
	if err != nil || preview.Roll == nil {
		t.Errorf("a preview does not wait for them: %+v, %v", preview, err)
	}
}
