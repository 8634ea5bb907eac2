package exhaustion_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
)

func harsh(t *testing.T, faces ...int) *dying.Game {
	t.Helper()
	r, err := dying.New(dying.SRD2014, dying.Standard{}, exhaustion.Harsh()...)
	if err != nil {
		t.Fatal(err)
	}
	return r.With(dice.Script(faces...))
}

func TestARestedCreaturesSaveListsNoModifier(t *testing.T) {
	events, err := harsh(t, 10).StartTurn(&dying.Creature{MaxHP: 20})
	if err != nil {
		t.Fatal(err)
	}
	if mods := events[0].Roll.Modifiers; len(mods) != 0 {
		t.Errorf("got %+v", mods)
	}
}

// Another rule may doom a creature at any level.
func TestOnlyLoweringExhaustionEndsADoom(t *testing.T) {
	for levels, want := range map[int]bool{1: true, -1: false} {
		c := dying.Creature{HP: 1, MaxHP: 20, Exhaustion: 2, Doomed: true}
		if _, err := harsh(t).Act(&c, dying.Action{Verb: dying.VerbExhaust, Amount: levels}); err != nil || c.Doomed != want {
			t.Errorf("%+d levels: doomed is %t, %v", levels, c.Doomed, err)
		}
	}
}
