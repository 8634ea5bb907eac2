package odds_test

import (
	"context"
	"fmt"
	"log"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

func Example() {
	rules, err := dying.New(dying.SRD2014, dying.Standard{})
	if err != nil {
		log.Fatal(err)
	}
	mira := dying.Creature{HP: 5, MaxHP: 20}
	o, err := odds.Of(context.Background(), rules, mira, odds.Question{Hit: dying.Hit{Amount: 9}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(o)
	fmt.Println("Mira has a", odds.Percent(o.Survival), "chance.")
	// Output:
	// dead 40.5%, stable 41.4%, up 18.1%
	// Mira has a 59.5% chance.
}

// At exhaustion 6, first aid only puts death off until the patient wakes.
func ExampleHelper() {
	rules, err := dying.New(dying.SRD2014, dying.Standard{}, exhaustion.Harsh()...)
	if err != nil {
		log.Fatal(err)
	}
	mira := dying.Creature{MaxHP: 20, Exhaustion: 6}
	o, err := odds.Of(context.Background(), rules, mira, odds.Question{Helper: &odds.Helper{Bonus: 15}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(o)
	// Output: dead 0%, stable 100%, up 0%; alive after waking 0%
}

// The monster strikes again after each of Mira's turns, and the cleric arrives in round 2.
func ExampleMove() {
	rules, err := dying.New(dying.SRD2014, dying.Standard{})
	if err != nil {
		log.Fatal(err)
	}
	o, err := odds.Of(context.Background(), rules, dying.Creature{MaxHP: 20}, odds.Question{Script: []odds.Move{
		{After: true, Action: dying.Action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 6, Close: true}}},
		{Round: 2, Action: dying.Action{Verb: dying.VerbHeal, Amount: 5}},
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(o)
	// Output: dead 45.0%, stable 0%, up 55.0%
}

// Mira is patched up and dropped three times in a day.
func ExampleChain() {
	rules, err := dying.New(dying.SRD2014, dying.Standard{})
	if err != nil {
		log.Fatal(err)
	}
	fight := odds.Question{First: []dying.Action{{Verb: dying.VerbHeal, Amount: 5}}, Hit: dying.Hit{Amount: 9}}
	mira := odds.End{Creature: dying.Creature{HP: 1, MaxHP: 20}, Chance: 1}
	day, err := odds.Chain(context.Background(), rules, []odds.End{mira}, fight, fight, fight)
	if err != nil {
		log.Fatal(err)
	}
	for _, o := range day {
		fmt.Println(odds.Percent(o.Survival))
	}
	// Output:
	// 59.5%
	// 35.4%
	// 21.1%
}

func ExampleOdds_injuries() {
	rules, err := dying.New(dying.SRD2014, wounds.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	mira := dying.Creature{HP: 5, MaxHP: 20}
	o, err := odds.Of(context.Background(), rules, mira, odds.Question{Hit: dying.Hit{Amount: 9}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("any injury %.4f, an arm %.4f\n", o.Injured, o.Injuries["arm"])
	// Output: any injury 0.0500, an arm 0.0035
}
