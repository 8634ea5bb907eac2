package dice_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

func Example() {
	expr, err := dice.Parse("1d20+5 adv # to hit")
	if err != nil {
		log.Fatal(err)
	}
	result, err := expr.Roll(dice.Script(4, 17), "attack") // in live play, dice.Crypto()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result)
	// Output: 2d20kh1 (4 dropped, 17) + 5 = 22 # to hit
}

func ExampleSyntaxError() {
	const typed = "2d6 + 4d6kh5"
	_, err := dice.Parse(typed)
	if e, ok := errors.AsType[*dice.SyntaxError](err); ok {
		fmt.Printf("%s\n%*s %s\n", typed, e.Column, "^", e.Key)
	}
	// Output:
	// 2d6 + 4d6kh5
	//          ^ bad-keep
}

func ExampleExpr_Terms() {
	expr, _ := dice.Parse("1d4[bless] - 2")
	terms, ok := expr.Terms()
	fmt.Printf("%+v %t\n", terms, ok)
	// Output: [{Count:1 Sides:4 Label:bless} {Count:-2 Sides:0 Label:}] true
}

func ExampleExpr_Critical() {
	flameTongue, _ := dice.Parse("1d8[slashing] + 2d6[fire] + 3")
	critical, _ := flameTongue.Critical()
	fmt.Println(critical)
	fmt.Println(critical.Labels())
	// Output:
	// 2d8 [slashing] + 4d6 [fire] + 3
	// [slashing fire]
}

// A copy of seeded dice is a snapshot, for undo or a preview.
func ExampleSeeded() {
	fireball, _ := dice.Parse("8d6")
	src := dice.Seeded(7)
	snapshot := *src
	preview, _ := fireball.Total(&snapshot, "damage")
	damage, _ := fireball.Total(src, "damage")
	fmt.Println(preview == damage)
	// Output: true
}

func ExampleSourceFunc() {
	highest := dice.SourceFunc(func(t dice.Throw) error {
		for i := range t.Dice {
			t.Dice[i].Face = t.Dice[i].Sides
		}
		return nil
	})
	potion, _ := dice.Parse("2d4+2")
	fmt.Println(potion.Total(highest, "healing"))
	// Output: 10 <nil>
}

func ExampleRecorder() {
	src := &dice.Recorder{Source: dice.Script(12, 3)}
	save, _ := dice.Parse("1d20 + 1d4")
	fmt.Println(save.Total(src, "death-save"))
	for _, t := range src.Throws {
		fmt.Println(t.Purpose, t.Dice[0].Face, t.Dice[1].Face)
	}
	// Output:
	// 15 <nil>
	// death-save 12 3
}
