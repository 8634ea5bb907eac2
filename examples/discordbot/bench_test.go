package main

import (
	"fmt"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// BenchmarkCommand times a command from the gateway to the disk and back to the
// stand-in, with a full undo history.
func BenchmarkCommand(b *testing.B) {
	for _, creatures := range []int{6, 100, 1000, 10_000} {
		b.Run(fmt.Sprint(creatures), func(b *testing.B) {
			r := newRig(b)
			rules, err := r.bot.options.Catalog.Parse("")
			var g *table.Table
			if err == nil {
				g, err = table.New(rules, table.Options{})
			}
			run := func(line string) {
				if err == nil {
					_, err = g.Run(b.Context(), line)
				}
			}
			for n := range creatures {
				run(fmt.Sprintf("add Goblin%d max=1000000", n))
			}
			for range 100 {
				run("damage Goblin0 1")
			}
			var save []byte
			if err == nil {
				save, err = pack(g.Save)
			}
			if err == nil {
				err = r.bot.store.commit("1", gm.in(1).channel, change{master: gm.id, save: save})
			}
			if err != nil {
				b.Fatal(err)
			}
			r.do(gm.in(1), "history")
			for b.Loop() {
				r.hear(r.send(gm.in(1), "damage", "name=Goblin3", "amount=1d6"), 1).public("damage")
			}
			b.ReportMetric(float64(len(save)), "bytes-saved")
		})
	}
}
