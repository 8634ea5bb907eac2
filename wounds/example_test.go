package wounds_test

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

// The rules' cases are in variants/testdata.

func Example() {
	rules, _ := dying.New(dying.SRD2014, wounds.Rules{})
	game := rules.With(dice.Script(7))

	mira := dying.Creature{HP: 5, MaxHP: 20, Con: 2}
	events, _ := game.Damage(&mira, dying.Hit{Amount: 13})
	for _, e := range events {
		fmt.Println(e)
	}
	fmt.Println("speed", rules.Effects(mira).Speed(30))
	// Output:
	// takes 13 damage
	// loses 5 hit points (0)
	// is dying
	// drop save: 7 + 2 (constitution) = 9 against DC 10, failure
	// gains a Wound (1)
	// speed 15
}

func ExampleRules_Stabilize() {
	rules, _ := dying.New(dying.SRD2014, wounds.Rules{})
	golem := dying.Creature{MaxHP: 60, Wounds: 2, Type: dying.Construct}
	events, _ := rules.With(dice.Script(11)).FirstAid(&golem, 3)
	for _, e := range events {
		fmt.Println(e)
	}
	// Output:
	// is given first aid (technology, an action within 5 feet)
	// first aid: 11 + 3 (helper) = 14 against DC 15, failure
}
