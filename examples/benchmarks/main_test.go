package main

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// The floor must do the work that it stands for.
func TestTheFloorPlaysStandardSaves(t *testing.T) {
	const n = 200_000
	r, ends := rand.New(rand.NewPCG(1, 2)), map[dying.Status]float64{}
	for range n {
		ends[handWritten(r)] += 1.0 / n
	}
	for status, want := range map[dying.Status]float64{dying.Dead: 3239.0 / 8000, dying.Stable: 331.0 / 800, dying.Up: 1451.0 / 8000} {
		if math.Abs(ends[status]-want) > 0.005 {
			t.Errorf("%v: got %.4f, want %.4f", status, ends[status], want)
		}
	}
}

func TestGoalsCanBeMissed(t *testing.T) {
	for _, k := range []struct {
		comparison
		result
		missed int
	}{
		{comparison{atMost: 7}, result{ratio: 7, allocs: 3}, 0},
		{comparison{atMost: 7}, result{ratio: 7.01}, 1},
		{comparison{atLeast: 4}, result{ratio: 4}, 0},
		{comparison{atLeast: 4}, result{ratio: 3.99}, 1},
		{comparison{atMost: 7, noAllocs: true}, result{ratio: 1, allocs: 0.1}, 1},
	} {
		var out strings.Builder
		missed := report(&out, []comparison{k.comparison}, func(comparison) result { return k.result })
		if missed != k.missed || strings.Count(out.String(), "MISSED") != k.missed {
			t.Errorf("missed %d, want %d:\n%s", missed, k.missed, &out)
		}
	}
}
