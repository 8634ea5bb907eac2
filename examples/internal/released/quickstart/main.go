// Quickstart takes a creature from a hit to death or recovery.
package main

import (
	"fmt"
	"log"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

func main() {
	rules, err := variants.Parse("wounds+exhaustion")
	if err != nil {
		log.Fatal(err)
	}
	game := rules.With(dice.Seeded(3)) // dice.Crypto() for a real game

	mira := dying.Creature{HP: 5, MaxHP: 20, Con: 2}
	tell(game.Damage(&mira, dying.Hit{Amount: 13}))
	fmt.Println("speed:", rules.Effects(mira).Speed(30))
	tell(game.EndTurn(&mira))
	tell(game.Heal(&mira, 4))
}

func tell(events []dying.Event, err error) {
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range events {
		fmt.Println("Mira:", e)
	}
}
