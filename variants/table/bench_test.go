package table_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func crowded(t tester, creatures, commands int) game {
	g := seeded(t, "standard", 1)
	for i := range creatures - 1 {
		g.run(fmt.Sprintf("add Goblin %d max=7 init=%d", i, i%20))
	}
	g.run("add Mira max=1000000 hp=500000 init=10")
	for range commands / 2 {
		g.run("damage Mira 1; heal Mira 1")
	}
	return g
}

// BenchmarkCommand times one line at a time, from a cycle of them.
func BenchmarkCommand(b *testing.B) {
	for _, size := range []struct{ creatures, commands int }{{4, 0}, {table.MaxCreatures - 1, 1_000_000}} {
		g := crowded(b, size.creatures, size.commands)
		for _, cycle := range [][]string{
			{"damage Mira 7", "heal Mira 7"},
			{"damage Mira 2d6+3 crit", "heal Mira 2d6+3"},
			{"add Wolf max=11 init=10", "remove Wolf"},
			{"next"},
			{"heal Mira 1", "undo"},
		} {
			b.Run(fmt.Sprintf("%d/%s", size.creatures, strings.Join(cycle, ",")), func(b *testing.B) {
				b.ReportAllocs()
				for i := range b.N + b.N%len(cycle) {
					if _, err := g.Run(ctx, cycle[i%len(cycle)]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkSavedCommand times a command with its save, as a host gives it.
func BenchmarkSavedCommand(b *testing.B) {
	var file bytes.Buffer
	g := load(b, crowded(b, 1_000, 200).saved(), table.Options{Commit: func(_ context.Context, _ table.Reply, save func(io.Writer) error) error {
		file.Reset()
		return save(&file)
	}})
	b.ReportAllocs()
	for b.Loop() {
		g.run("damage Mira 1")
	}
}

func BenchmarkFile(b *testing.B) {
	for _, creatures := range []int{1_000, 10_000} {
		g := crowded(b, creatures, 0)
		file := g.saved()
		for _, what := range []string{"first-save/", "next-save/"} {
			b.Run(fmt.Sprint(what, creatures), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if what == "first-save/" {
						b.StopTimer()
						g = load(b, file, table.Options{})
						b.StartTimer()
					}
					if err := g.Save(io.Discard); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
		b.Run(fmt.Sprint("load/", creatures), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				load(b, file, table.Options{})
			}
		})
	}
}
