package table_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"strconv"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func Example() {
	rules, err := variants.Parse("standard")
	if err != nil {
		log.Fatal(err)
	}
	t, err := table.New(rules, table.Options{Dice: dice.Script(4, 2, 13)})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range []string{"add Mira max=20 hp=5", "damage mira 2d6+3", "next", "undo", "heal Mria 4"} {
		if reply, err := t.Run(context.Background(), line); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(reply)
		}
	}
	// Output:
	// Mira joins the table (hit points: 5)
	// Mira: amount 2d6 (4, 2) + 3 = 9
	// Mira: takes 9 damage
	// Mira: loses 5 hit points (0)
	// Mira: is dying
	// Round 1
	// Mira takes a turn
	// Mira: death save: 13 against DC 10, success
	// Mira: gains a success (1)
	// Undone: next
	// Mira is now dying, 0/20 hit points, successes 0/3, failures 0/3
	// there is no creature "Mria"; did you mean "Mira"?
}

// A chat bot asks a player for a secret save, restarts, and is clicked twice.
func ExampleTable_Do() {
	ctx := context.Background()
	rules, _ := variants.Parse("standard")
	t, _ := table.New(rules, table.Options{})
	t.Run(ctx, "add Mira max=20 hp=0 owner=user42 dice=saves secret")
	reply, _ := t.Run(ctx, "next")
	prompt := reply.Prompts[0]
	fmt.Println(prompt.Who, "must roll a", prompt)

	var file bytes.Buffer
	if err := t.Save(&file); err != nil {
		log.Fatal(err)
	}
	t, err := table.Load(&file, table.Options{})
	if err != nil {
		log.Fatal(err)
	}

	click := table.Command{Verb: "answer", Name: prompt.Who, Value: "4",
		Options: map[string]string{"id": strconv.FormatInt(prompt.ID, 10)}}
	player := table.Role{Player: "user42"}
	reply, _ = t.Do(ctx, player, click)
	fmt.Println(reply.Lines(table.Players))
	fmt.Println(reply.Lines(table.GameMaster))
	_, err = t.Do(ctx, player, click)
	fmt.Println(err)
	// Output:
	// Mira must roll a death save: 1d20 against DC 10
	// [Mira: death save: rolled in secret]
	// [Mira: death save: 4 by hand against DC 10, failure Mira: gains a failure (1)]
	// no such roll or choice is being waited for
}

func ExampleTable_Snapshot() {
	rules, _ := variants.Parse("wounds+exhaustion")
	t, _ := table.New(rules, table.Options{})
	t.Run(context.Background(), "add Mira max=20 exhaustion=2")
	for _, card := range t.Snapshot(table.Players).Cards {
		fmt.Println(card.Name, card.Status, card.Creature.HP, card.Tallies)
	}
	// Output: Mira up 20 [Wounds 0/4 exhaustion 2/8]
}

func ExampleVerbs() {
	for _, v := range table.Verbs(nil) {
		if v.Overrule {
			fmt.Println(v.Usage)
		}
	}
	// Output:
	// record NAME RESULT
	// set NAME COUNTER-AND-VALUE
	// inflict NAME INJURY
	// cure NAME INJURY
	// rules [NAMES] [was=TEXT]
}
