package table_test

import (
	"errors"
	"strings"
	"testing"
	"unicode"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// try runs any line, which must be refused whole or give a reply fit to print.
func (g game) try(line string) {
	g.t.Helper()
	if line = strings.ToLower(line); strings.Contains(line, "odds") && strings.Contains(line, "bonus") {
		return // exact odds of many dice are rightly slow
	}
	before := g.state()
	r, err := g.Run(ctx, line)
	text := strings.Join(r.Lines(table.Players), "") + strings.Join(r.Lines(table.GameMaster), "")
	if err != nil {
		if _, ok := errors.AsType[*dying.Refusal](err); !ok {
			g.t.Fatalf("%q: %v is no refusal", line, err)
		}
		text = err.Error()
	}
	if !r.Changed && g.state() != before {
		g.t.Fatalf("%q changed the table, and does not say so", line)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\t' }) {
		g.t.Fatalf("%q gives %q", line, text)
	}
	asJSON(g.t, r)
}

func (g game) comesBack() {
	g.t.Helper()
	file := g.saved()
	same(g.t, "the file", load(g.t, file, table.Options{}).saved(), file)
}

func FuzzCommands(f *testing.F) {
	for _, v := range table.Verbs(nil) {
		f.Add(v.Example + "\nkill Mira\n" + v.Example)
	}
	f.Add("add “a=b” max=1\nxp 1 with='a=b', Oren\ndamage oren 2 1d4 − 1 # x\nwait 1h30m")
	rules := rulesNamed(f, "injuries")
	f.Fuzz(func(t *testing.T, script string) {
		g := seeded(t, rules.String(), 1)
		g.run("add Mira max=9 level=2 xp=9; add Oren max=9 dice=all; add Oren 2 max=9 hp=0 secret; add Old Tom max=9")
		for line := range strings.Lines(script[:min(len(script), 400)]) {
			g.try(line)
		}
		g.comesBack()
	})
}

func FuzzLoad(f *testing.F) {
	f.Add(sample(f))
	f.Add(readFile(f, "testdata/format1/waiting.json"))
	f.Add(readFile(f, "testdata/format2.json"))
	g := open(f, rulesNamed(f, ""), table.Options{})
	f.Add(g.saved())
	g.run("add Mira max=9; kill Mira; remove Mira; undo")
	f.Add(g.saved())
	f.Fuzz(func(t *testing.T, file string) {
		tb, err := table.Load(strings.NewReader(file), table.Options{Catalog: gallery.Catalog()})
		if err != nil {
			wantText := !strings.ContainsFunc(err.Error(), unicode.IsControl)
			same(t, "the error is plain text: "+err.Error(), wantText, true)
			return
		}
		g := game{tb, t}
		g.comesBack()
		for line := range strings.SplitSeq("show; redo; undo 2; roll; next; reveal; add Pia max=1; kill Pia; revive Mira wish; rules darker; undo 9; graveyard", "; ") {
			g.try(line)
		}
		g.comesBack()
	})
}
