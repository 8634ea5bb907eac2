package injury_test

import (
	"fmt"
	"log"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

func Example() {
	var body injury.Body
	src := dice.Script(6, 1, 40, 3, 6) // an eye, the left; a contusion, for 3 + 6 days
	for range 2 {
		result, err := injury.Standard().Roll(&body, src)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result)
	}
	body.Elapse(5 * 24 * 60 * 60)
	fmt.Println(body)
	// Output:
	// loses the left eye
	// suffers a contusion (d4, 9 days)
	// lost the left eye; contusion (d4, 4 days left)
}

func ExampleShape() {
	horse, err := injury.Shape(map[injury.Part]int{injury.Arm: 0, injury.Leg: 4})
	if err != nil {
		log.Fatal(err)
	}
	result, err := injury.Standard().Roll(&horse, dice.Script(14, 3))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result, "and has", len(horse.Penalties(nil)), "penalties")
	// Output: loses leg 3 of 4 and has 0 penalties
}

func ExampleBody_Train() {
	var body injury.Body
	leg, _ := injury.Standard().Find("leg")
	if _, err := body.Suffer(leg, dice.Seeded(7)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(body.Penalties(nil)[0].Kind)

	if err := body.Train(injury.Leg, injury.DaysToAdapt, false); err != nil {
		log.Fatal(err)
	}
	trait := body.Penalties(nil)[0]
	fmt.Println(trait.Kind, trait.Amount)
	// Output:
	// speed-halved
	// speed-reduced 5
}

func ExampleTable_Validate() {
	table := injury.Table{
		{From: 1, To: 2, Name: "hand", Part: injury.Arm},
		{From: 4, To: 6, Name: "shaken"},
	}
	fmt.Println(table.Validate())
	// Output:
	// injury: invalid: row 1: count: 0 is not from 1 to 64
	// injury: invalid: row 2: from: 4 leaves a gap: no row has 3
}
