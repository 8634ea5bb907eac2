// Odds compares rule sets by a character's exact chances at 0 hit points.
//
//	go run ./examples/odds
//	go run ./examples/odds -con 2 -bonus 1d4 wounds wounds+exhaustion ours.json
//	go run ./examples/odds -hit 8 -heal 2 -drops 4 standard pf2e
//	go run ./examples/odds -svg odds.svg
//
// Each argument is the names of a rule set, the gallery's among them, or a
// house-rule file that ends in .json. The character has a maximum of 20 hit
// points, and is hit for exactly its last one. The last table scripts what the
// monster and the healer do until dying ends, and chains several drops.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
)

var usualRules = []string{"standard", "exhaustion", "wounds", "darker", "pf2e", "negative-hp", "death-timer", "fight-on"}

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "odds:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	var s scene
	flags := flag.NewFlagSet("odds", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	chartPath := flags.String("svg", "", "also draw a chart in this `file`")
	flags.IntVar(&s.con, "con", 0, "the character's Constitution `modifier`")
	flags.IntVar(&s.exhaustion, "exhaustion", 0, "its `level` of exhaustion")
	flags.BoolVar(&s.advantage, "advantage", false, "it saves with advantage")
	flags.StringVar(&s.bonus, "bonus", "", "it adds these `dice` to saves, such as 1d4+2")
	flags.IntVar(&s.hit, "hit", 5, "the `damage` of a monster that hits again every round")
	flags.IntVar(&s.healRound, "heal", 3, "the `round` in which a healer comes")
	flags.IntVar(&s.drops, "drops", 3, "how many `times` it drops in a day")
	flags.Func("helper", "a helper with this `modifier` tries first aid before each of its turns", func(text string) error {
		bonus, err := strconv.Atoi(text)
		if err != nil {
			return errors.New("not a whole number")
		}
		s.helper = &bonus
		return nil
	})

	var names []string
	for len(args) > 0 { // flags may come after names, too
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			fmt.Fprintf(out, "usage: odds [flags] [rules | file.json]...\nWith no rules: %s\n", strings.Join(usualRules, " "))
			flags.SetOutput(out)
			flags.PrintDefaults()
			return nil
		} else if err != nil {
			return fmt.Errorf("%w (-h lists the flags)", err)
		}
		if args = flags.Args(); len(args) > 0 {
			names, args = append(names, args[0]), args[1:]
		}
	}
	if err := s.check(); err != nil {
		return err
	}
	if names == nil {
		names = usualRules
	}
	if *chartPath != "" && len(names) > len(pens) {
		return fmt.Errorf("a chart has room for %d rule sets, not %d", len(pens), len(names))
	}
	if isHouseFile(*chartPath) { // as in "odds -svg ours.json"
		return fmt.Errorf("-svg needs a file to draw in, and %q looks like house rules", *chartPath)
	}

	entries := make([]entry, len(names))
	for i, name := range names {
		var err error
		if entries[i], err = s.under(ctx, name); err != nil {
			return fmt.Errorf("%.60q: %w", name, err)
		}
	}
	if *chartPath != "" {
		if err := os.WriteFile(*chartPath, chart(s, entries), 0o666); err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(out, "%s\n\nAt exhaustion %d\n%s\nSurvival by exhaustion level\n%s\nSurvival by what others do, at exhaustion %[2]d\n%[5]s",
		s, s.exhaustion, oddsTable(entries), survivalTable(entries), storyTable(s, entries))
	return err
}
