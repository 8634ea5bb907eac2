package main

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/deathsdoor-go/deathsdoor/dying/odds"
)

func oddsTable(entries []entry) string {
	heads := []string{"dead", "stable", "up", "survives", "injured", "saves"}
	return table(heads, entries, func(e entry) []string {
		o := e.odds
		cells := append(percents(o.Dead, o.Stable, o.Up, o.Survival, o.Injured), fmt.Sprintf("%.2f", o.Saves))
		if o.Dying > 0 {
			cells = append(cells, "stays dying "+odds.Percent(o.Dying))
		}
		return cells
	})
}

func storyTable(s scene, entries []entry) string {
	return table(s.storyHeads(), entries, func(e entry) []string { return e.stories })
}

func survivalTable(entries []entry) string {
	var levels []string
	for _, e := range entries {
		for len(levels) < len(e.survival) {
			levels = append(levels, fmt.Sprint(len(levels)))
		}
	}
	return table(levels, entries, func(e entry) []string { return percents(e.survival...) })
}

func percents(chances ...float64) (cells []string) {
	for _, chance := range chances {
		cells = append(cells, odds.Percent(chance))
	}
	return cells
}

// table has a row for each entry, with names to the left and figures to the right.
func table(heads []string, entries []entry, cells func(entry) []string) string {
	width := len("rules")
	for _, e := range entries {
		width = max(width, utf8.RuneCountInString(e.name))
	}
	var b strings.Builder
	w := tabwriter.NewWriter(&b, 0, 0, 0, ' ', tabwriter.AlignRight)
	row := func(name string, cells []string) {
		fmt.Fprintf(w, "%-*s\t", width, name)
		for _, cell := range cells {
			fmt.Fprintf(w, "  %6s\t", cell)
		}
		fmt.Fprintln(w)
	}
	row("rules", heads)
	for _, e := range entries {
		row(e.name, cells(e))
	}
	w.Flush()
	return b.String()
}
