package main

import (
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"time"
)

// A work does its job about n times, and returns how many times it did.
type work func(n int) int

func each(job func()) work {
	return func(n int) int {
		for range n {
			job()
		}
		return n
	}
}

// A comparison is our work, the baseline that it is held against, and the goal.
type comparison struct {
	name  string
	setUp func() (ours, base work)
	// The goal is ours ÷ base at most atMost, or else base ÷ ours at least atLeast.
	atMost, atLeast float64
	unit            string
	noAllocs        bool
	memory          bool // compare bytes allocated, not time
	// holds, in place of setUp, makes one thing to keep. The goal is for the kilobytes that keeping it holds.
	holds func() func() any
}

type result struct {
	ratio      float64
	ours, base float64 // nanoseconds or bytes, for one job
	allocs     float64 // of ours, for one job
}

func (c comparison) met(r result) bool {
	// The runtime's own few allocations are counted too, over many thousands of jobs.
	if c.noAllocs && r.allocs >= 0.005 {
		return false
	}
	if c.atLeast > 0 {
		return r.ratio >= c.atLeast
	}
	return r.ratio <= c.atMost
}

func (c comparison) goal() string {
	text := "≤ " + strconv.FormatFloat(c.atMost, 'f', -1, 64)
	if c.atLeast > 0 {
		text = fmt.Sprint("≥ ", c.atLeast)
	}
	if text += " " + c.unit; c.noAllocs {
		text += ", 0 allocations"
	}
	return text
}

func (c comparison) amount(n float64) string {
	switch {
	case c.holds != nil:
		return fmt.Sprintf("%.0f B", n)
	case c.memory:
		return fmt.Sprintf("%.1f MB", n/1e6)
	case n >= 1e6:
		return fmt.Sprintf("%.1f ms", n/1e6)
	case n >= 1e4:
		return fmt.Sprintf("%.1f µs", n/1e3)
	}
	return fmt.Sprintf("%.0f ns", n)
}

// measure runs the two sides in turn, so that noise falls on both, and takes the
// median of the rounds' ratios.
func measure(c comparison) result {
	const fewestRounds, budget = 7, 1200 * time.Millisecond
	if c.holds != nil {
		bytes := heldBytes(c.holds())
		return result{ratio: bytes / kilobyte, ours: bytes, base: kilobyte}
	}
	ours, base := c.setUp()
	runtime.GC()
	n, m := calibrate(ours), calibrate(base)
	var ratios, oursCost, baseCost, allocs []float64
	for start := time.Now(); len(ratios) < fewestRounds || time.Since(start) < budget; {
		a, b := run(ours, n), run(base, m)
		x, y := a.nanos, b.nanos
		if c.memory {
			x, y = a.bytes, b.bytes
		}
		ratios, oursCost, baseCost, allocs = append(ratios, x/y), append(oursCost, x), append(baseCost, y), append(allocs, a.allocs)
	}
	r := result{median(ratios), median(oursCost), median(baseCost), median(allocs)}
	if c.atLeast > 0 {
		r.ratio = 1 / r.ratio
	}
	return r
}

type cost struct{ nanos, bytes, allocs float64 }

func run(w work, n int) cost {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	jobs := float64(w(n))
	took := time.Since(start)
	runtime.ReadMemStats(&after)
	return cost{float64(took) / jobs, float64(after.TotalAlloc-before.TotalAlloc) / jobs, float64(after.Mallocs-before.Mallocs) / jobs}
}

// calibrate returns an n that runs long enough to pay for its own garbage.
func calibrate(w work) int {
	const span = 40 * time.Millisecond
	for n := 1; ; n *= 4 {
		start := time.Now()
		w(n)
		if took := time.Since(start); took > span/4 {
			return max(int(float64(n)*float64(span)/float64(took)), 1)
		}
	}
}

func median(xs []float64) float64 { return slices.Sorted(slices.Values(xs))[len(xs)/2] }
