package main

import (
	"fmt"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// BenchmarkCommand times a command from its request until it is on disk and
// both audiences' tabs have it. One creature in four is dying.
func BenchmarkCommand(b *testing.B) {
	for _, creatures := range []int{6, 1000} {
		b.Run(fmt.Sprint(creatures, "-creatures"), func(b *testing.B) {
			h := serve(b, table.Options{})
			for i := range creatures - 1 {
				if h.run(fmt.Sprintf("add Hero%d max=%d", i, 10+i)); i%4 == 0 {
					h.run(fmt.Sprint("drop Hero", i))
				}
			}
			h.run("add Mira max=1000000")
			for range 100 { // a full undo history
				h.run("damage Mira 1")
			}
			tabs := []stream{h.watch(gameMaster), h.watch(allPlayers)}
			tabs[0].next()
			tabs[1].next()
			sent := 0
			for b.Loop() {
				h.run("damage Mira 1")
				sent = len(tabs[0].next()) + len(tabs[1].next())
			}
			b.ReportMetric(float64(sent)/2, "B/tab")
		})
	}
}
