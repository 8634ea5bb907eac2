// Benchmarks prints each of the library's speed ratios beside its goal.
//
//	go -C examples/benchmarks run . [-check] [-only TEXT]
//
// It is a module of its own because the peer that it measures is GPL.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
)

func main() {
	check := flag.Bool("check", false, "exit with status 1 if a goal is missed")
	only := flag.String("only", "", "run just the work whose name has this text")
	flag.Parse()

	all := slices.Concat(episodes(), held(), otherWays(), queries(), seats(), diceRolls(), exactOdds(), tables(), goroutines())
	all = slices.DeleteFunc(all, func(c comparison) bool { return !strings.Contains(c.name, *only) })
	if len(all) == 0 {
		fmt.Fprintf(os.Stderr, "no work has %q in its name\n", *only)
		os.Exit(2)
	}
	fmt.Printf("%s %s/%s, %d cores. A floor is one hand-written dying episode.\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0))
	missed := report(os.Stdout, all, measure)
	runtime.KeepAlive(sink)
	if missed > 0 && *check {
		os.Exit(1)
	}
}

// report prints a line for each comparison, and returns how many missed their goal.
func report(w io.Writer, all []comparison, measure func(comparison) result) (missed int) {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "work\tratio\tgoal\t\tours\tbaseline\tallocations")
	for _, c := range all {
		r, verdict := measure(c), "met"
		if !c.met(r) {
			missed, verdict = missed+1, "MISSED"
		}
		fmt.Fprintf(out, "%s\t%.2f\t%s\t%s\t%s\t%s\t%.2f\n", c.name, r.ratio, c.goal(), verdict, c.amount(r.ours), c.amount(r.base), r.allocs)
	}
	fmt.Fprintf(out, "\n%d of %d goals met\n", len(all)-missed, len(all))
	out.Flush()
	return missed
}

// must stops the run, since timing a refusal would prove nothing.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
