package main

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// seated returns a table of that many creatures, one of whom is Mira.
func seated(creatures, undo int) *table.Table {
	t := must(table.New(must(variants.Parse("standard")), table.Options{Dice: dice.Seeded(1), Undo: undo}))
	for i := range creatures - 1 {
		must(t.Run(context.Background(), fmt.Sprintf("add Goblin %d max=7 init=%d", i, i%20)))
	}
	must(t.Run(context.Background(), "add Mira max=40 con=2"))
	return t
}

// fights types a fight in which Mira is hurt, drops, saves and is healed, and counts the lines.
func fights(t *table.Table) work {
	lines := []string{"damage Mira 2d6+3 crit", "damage Mira 40", "start Mira", "heal Mira 40"}
	return func(n int) int {
		for range n {
			for _, line := range lines {
				must(t.Run(context.Background(), line))
			}
		}
		return n * len(lines)
	}
}

// turns plays whole rounds, since the end of one passes time for every creature.
func turns(creatures int) work {
	t := seated(creatures, 100)
	return func(n int) int {
		n = (n + creatures - 1) / creatures * creatures
		for range n {
			must(t.Run(context.Background(), "next"))
		}
		return n
	}
}

func tables() []comparison {
	all := []comparison{
		inFloors("table: a typed command", 50, false, func() work { return fights(seated(4, 100)) }),
		{name: "table: after 10,000 creatures and 1,000,000 commands", atMost: 1.5, unit: "× a new table", setUp: func() (work, work) {
			old := fights(seated(table.MaxCreatures, 100))
			old(1_000_000 / old(1))
			return old, fights(seated(4, 100))
		}},
	}
	all = append(all, comparison{name: "table: next, with 10,000 creatures", atMost: 1.5, unit: "× 4 creatures", setUp: func() (work, work) {
		return turns(table.MaxCreatures), turns(4)
	}})
	saving := func(creatures int) work {
		// A table remembers the JSON of unchanged creatures, so first change them all.
		t := seated(creatures, -1)
		return each(func() {
			must(t.Run(context.Background(), "wait 1 round"))
			must(0, t.Save(io.Discard))
		})
	}
	loading := func(creatures int) work {
		var file bytes.Buffer
		must(0, seated(creatures, 100).Save(&file))
		return each(func() { must(table.Load(bytes.NewReader(file.Bytes()), table.Options{})) })
	}
	tenfold := func(name string, job func(int) work, memory bool) comparison {
		return comparison{name: "table: " + name + " 10,000 creatures", atMost: 12, unit: "× 1,000", memory: memory,
			setUp: func() (work, work) { return job(10_000), job(1_000) }}
	}
	return append(all, tenfold("time to save", saving, false), tenfold("memory to save", saving, true),
		tenfold("time to load", loading, false), tenfold("memory to load", loading, true))
}
