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
	fmt.Println(result, "and has", len(horse.AppendEffects(nil)), "effects")
	// Output: loses leg 3 of 4 and has 0 effects
}

func ExampleBody_Train() {
	var body injury.Body
	leg, _ := injury.Standard().Find("leg")
	if _, err := body.Suffer(leg, dice.Seeded(7)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(body.AppendEffects(nil)[0])

	if err := body.Train(injury.Leg, injury.DaysToAdapt); err != nil {
		log.Fatal(err)
	}
	fmt.Println(body.AppendEffects(nil)[0])
	// Output:
	// walking speed halved (lost leg)
	// walking speed reduced by 5 feet (adapted leg)
}

func ExampleTable_Validate() {
	table := injury.Table{
		{From: 1, To: 2, Name: "hand", Part: injury.Arm},
		{From: 4, To: 6, Name: "shaken"},
	}
	fmt.Println(table.Validate())
	// Output:
	// row 1: count: 0 is not from 1 to 64; row 2: from: 4 leaves a gap: no row has 3
}
