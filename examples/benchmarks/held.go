package main

import (
	"runtime"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

const kilobyte = 1000

func held() []comparison {
	return []comparison{
		{name: "memory held by one save's events", atMost: 1, unit: "KB", holds: func() func() any {
			g := rules("standard").With(dice.Seeded(1))
			return func() any {
				c := down
				return must(g.StartTurn(&c))
			}
		}},
		{name: "memory held by one dice result", atMost: 1, unit: "KB", holds: func() func() any {
			src, d20 := dice.Seeded(1), must(dice.Parse("1d20+5"))
			return func() any { return must(d20.Roll(src, "attack")) }
		}},
	}
}

// heldBytes keeps one in every 200 results, so that any which share memory with
// their neighbours are charged for it, and returns what each holds.
func heldBytes(next func() any) float64 {
	const keep, every = 1000, 200
	heap := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties pools
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc)
	}
	results := make([]any, keep)
	before := heap()
	for i := range keep * every {
		results[i/every] = next()
	}
	after := heap()
	runtime.KeepAlive(results)
	return (after - before) / keep
}
