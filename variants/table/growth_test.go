package table_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// These tests count allocations, which unlike times are the same on a busy machine.
func TestWorkGrowsNoFasterThanItsJob(t *testing.T) {
	refused := func(line string) func() {
		g := crowded(t, 1, 0)
		return func() {
			if _, err := g.Run(ctx, line); err == nil {
				t.Errorf("%.40s is not refused", line)
			}
		}
	}
	for name, c := range map[string]struct {
		most float64 // times the allocations, for ten times the size
		work func(size int) func()
	}{
		"a wait, by timers": {10, func(size int) func() {
			g := crowded(t, 1, 0)
			for i := range 6 * size {
				g.run(fmt.Sprintf("modifier Mira spell %d bonus=1 for=1 day", i))
			}
			return func() { g.run("wait 1s") }
		}},
		"an unknown name, by words":    {10, func(size int) func() { return refused("damage " + strings.Repeat("я ", 200*size)) }},
		"an unknown feature, by words": {10, func(size int) func() { return refused("feature Mira " + strings.Repeat("я ", 200*size)) }},
		"the verbs, by injuries": {1.2, func(size int) func() {
			var rows []string
			for i := range 100 * size {
				rows = append(rows, fmt.Sprintf(`{"from":%d,"to":%[1]d,"name":"scar-%[1]d"}`, i+1))
			}
			rules, err := houserules.Restore([]byte(`{"name":"ours","injuries":[`+strings.Join(rows, ",")+`]}`), variants.Catalog{})
			same(t, "reading", err, nil)
			return func() { table.Verbs(rules) }
		}},
	} {
		if small, large := testing.AllocsPerRun(5, c.work(1)), testing.AllocsPerRun(5, c.work(10)); large > c.most*small {
			t.Errorf("%s: from %v allocations to %v", name, small, large)
		}
	}
}

func TestWaitsOnSecretCreaturesAreUndoneAndRedoneAfterLoading(t *testing.T) {
	const creatures, waits = 3, 10
	g := seeded(t, "standard", 1)
	for i := range creatures {
		g.run(fmt.Sprintf("add Hero%d max=20 secret; drop Hero%[1]d; start Hero%[1]d; playout Hero%[1]d", i))
	}
	files := []string{g.saved()}
	for range waits {
		g.run("wait 1 round")
		files = append(files, g.saved())
	}
	g = load(t, files[waits], table.Options{})
	for i := waits - 1; i >= 0; i-- {
		g.run("undo")
		withoutRedo, _, _ := strings.Cut(g.saved(), ",\n\t\"redo\"")
		same(t, "the file", withoutRedo+"\n}\n", files[i])
	}
	g = load(t, g.saved(), table.Options{})
	g.run(fmt.Sprint("redo ", waits))
	same(t, "the file after redo", g.saved(), files[waits])
}

func TestASaveHasEachChangeToAGrave(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9; kill Mira")
	for _, c := range [][2]string{{"epitaph Mira First", "First"}, {"epitaph Mira Second", "Second"}, {"undo", "First"}} {
		g.run(c[0])
		same(t, c[0], load(t, g.saved(), table.Options{}).card("Mira").Epitaph, c[1])
	}
}

// BenchmarkLongLine times the refusal of the longest lines, which anyone may preview.
func BenchmarkLongLine(b *testing.B) {
	g := crowded(b, 1, 0)
	for _, c := range [][2]string{{"damage ", "a "}, {"damage ", "я "}, {"damage ", "'a "}, {"feature Mira ", "я "}} {
		line := c[0] + strings.Repeat(c[1], (table.MaxLine-len(c[0]))/len(c[1]))
		b.Run(c[0]+c[1], func(b *testing.B) {
			for b.Loop() {
				if _, err := g.Run(ctx, line); err == nil {
					b.Fatal("it is not refused")
				}
			}
		})
	}
}

// BenchmarkGraveyard times the save of a table with 2,000 graves, after a command that changes none.
func BenchmarkGraveyard(b *testing.B) {
	g := crowded(b, 1, 0)
	for range 2_000 {
		g.run("add Oren max=9; kill Oren; remove Oren")
	}
	for b.Loop() {
		g.run("damage Mira 1")
		if err := g.Save(io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkEveryone times commands that change each of 5,000 creatures.
func BenchmarkEveryone(b *testing.B) {
	for _, line := range []string{"initiative", "xp 1", "rest short"} {
		g := crowded(b, 5_000, 0)
		b.Run(line, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				g.run(line)
			}
		})
	}
}
