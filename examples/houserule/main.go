// Houserule plays a way of dying, amendments and features of its own. Once they
// are in a catalog they combine with the built-in rules by name, and have
// players' dice, odds, undo and saving.
//
//	go run ./examples/houserule
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

var catalog = variants.Catalog{
	Ways:       []dying.Ruleset{Bleeding{}},
	Amendments: []dying.Amendment{Shaken, Bargain, Defiance, Charm, ThinBlood},
}

func main() {
	rules, err := catalog.Parse("bleeding+shaken+exhaustion")
	check(err)
	t, err := table.New(rules, table.Options{})
	check(err)
	play(t, "add Mira max=20 con=2 bone-charm", "dice Mira all",
		"damage Mira 22", "answer Mira 3",
		"damage Mira 11", "odds Mira",
		"start Mira", "answer Mira 5", "answer Mira 2")

	var file bytes.Buffer
	check(t.Save(&file))
	t, err = table.Load(&file, table.Options{Catalog: catalog})
	check(err)
	fmt.Println("(saved, and loaded again)")

	play(t, "undo", "answer Mira 1", "heal Mira 1", "heal Mira 12", "damage Mira 4", "start Mira")
}

func play(t *table.Table, lines ...string) {
	for _, line := range lines {
		reply, err := t.Run(context.Background(), line)
		check(err)
		fmt.Printf("> %s\n%s\n", line, reply)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
