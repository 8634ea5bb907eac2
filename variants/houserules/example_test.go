package houserules_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

func Example() {
	rules, err := houserules.Load("samples/gritty.json", variants.Catalog{})
	if err != nil {
		log.Fatal(err)
	}
	mira := dying.Creature{HP: 5, MaxHP: 20}
	events, err := rules.With(dice.Seeded(7)).Damage(&mira, dying.Hit{Amount: 13})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules, mira.Status(), mira.Exhaustion, events[len(events)-1].Cause)
	// Output: Gritty dying 1 house-rules
}

func ExampleRead() {
	_, err := houserules.Read(strings.NewReader(`{
		"name": "Ours",
		"savingDC": 12,
		"failures": -1,
		"injuries": [
			{"from": 1, "to": 4, "name": "limp"},
			{"from": 6, "to": 8, "name": "scar"}
		]
	}`))
	if refusal, ok := errors.AsType[*dying.Refusal](err); ok {
		for _, fault := range refusal.Faults {
			fmt.Println(fault.Text)
		}
	}
	// Output:
	// savingDC: unknown key; did you mean "saveDC"?
	// failures is -1, and must be from 0 to 100
	// injuries[1].from: 6 leaves a gap: no row has 5
}

func ExampleHouse_Rules() {
	house := houserules.House{
		Name:     "One more chance",
		Base:     "darker",
		Failures: new(4),
		Spells:   []houserules.Spell{{Name: "revivify", Limit: new(houserules.Duration(dying.Hour))}},
	}
	rules, err := house.Rules(variants.Catalog{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", rules.Document())
	// Output: {"format":1,"name":"One more chance","base":"darker","failures":4,"spells":[{"name":"revivify","limit":"1 hour"}]}
}
