package exhaustion_test

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
)

// The rules' cases are in variants/testdata.

func Example() {
	rules, _ := dying.New(dying.SRD2014, dying.Standard{}, exhaustion.Harsh()...)
	game := rules.With(dice.Script(11))

	mira := dying.Creature{MaxHP: 20, Exhaustion: 2}
	save, _ := game.StartTurn(&mira)
	healing, _ := game.Heal(&mira, 4)
	for _, e := range append(save, healing...) {
		fmt.Println(e)
	}
	fmt.Println("speed", rules.Effects(mira).Speed(30))
	// Output:
	// death save: 11 against DC 12, failure
	// gains a failure (1)
	// regains 4 hit points (4)
	// is back above 0 hit points
	// loses a failure (0)
	// gains a level of exhaustion (3)
	// speed 15
}

// Each amendment also works alone, here with the edition's six levels.
func ExampleDoom() {
	rules, _ := dying.New(dying.SRD2024, dying.Standard{}, exhaustion.Doom())
	mira := dying.Creature{HP: 3, MaxHP: 20, Exhaustion: 5}
	events, _ := rules.With(dice.Crypto()).Damage(&mira, dying.Hit{Amount: 3})
	fmt.Println(events[len(events)-1])
	// Output: is doomed to die as its next turn starts
}
