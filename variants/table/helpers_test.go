package table_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

var ctx = context.Background()

// A tester is a *testing.T, a *testing.B or a *rapid.T.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A game is a table that fails the test when it is surprised.
type game struct {
	*table.Table
	t tester
}

func rulesNamed(t tester, names string) *variants.Rules {
	t.Helper()
	rules, err := gallery.Catalog().Parse(names)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return rules
}

func open(t tester, rules *variants.Rules, o table.Options) game {
	t.Helper()
	tb, err := table.New(rules, o)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return game{tb, t}
}

// scripted returns a table whose dice show the faces, and then fail.
func scripted(t tester, rules string, faces ...int) game {
	t.Helper()
	return open(t, rulesNamed(t, rules), table.Options{Dice: dice.Script(faces...)})
}

func seeded(t tester, rules string, seed uint64) game {
	t.Helper()
	return open(t, rulesNamed(t, rules), table.Options{Dice: dice.Seeded(seed)})
}

// run runs lines that are set apart by "; ", and returns the last reply.
func (g game) run(lines string) (r table.Reply) {
	g.t.Helper()
	for line := range strings.SplitSeq(lines, "; ") {
		var err error
		if r, err = g.Run(ctx, line); err != nil {
			g.t.Fatalf("%s: %v", line, err)
		}
	}
	return r
}

// as runs one line for a role.
func (g game) as(role table.Role, line string) table.Reply {
	g.t.Helper()
	r, err := g.RunAs(ctx, role, line)
	if err != nil {
		g.t.Fatalf("%s: %v", line, err)
	}
	return r
}

func (g game) do(role table.Role, c table.Command) table.Reply {
	g.t.Helper()
	r, err := g.Do(ctx, role, c)
	if err != nil {
		g.t.Fatalf("%v: %v", c, err)
	}
	return r
}

// refuses wants a fault such as "invalid" or "invalid/missing", and nothing changed.
func (g game) refuses(line, want string) dying.Fault {
	g.t.Helper()
	before := g.saved()
	_, err := g.Run(ctx, line)
	same(g.t, "the table after "+line, g.saved(), before)
	return wantFault(g.t, err, want)
}

func wantFault(t tester, err error, want string) dying.Fault {
	t.Helper()
	if r, ok := errors.AsType[*dying.Refusal](err); ok {
		for _, f := range r.Faults {
			if want == string(f.Reason) || want == string(f.Reason)+"/"+f.Key {
				return f
			}
		}
	}
	t.Fatalf("got the error %s, want %s", asJSON(t, err), want)
	return dying.Fault{}
}

func (g game) card(name string) table.Card {
	g.t.Helper()
	c, err := g.Card(name, table.GameMaster)
	if err != nil {
		g.t.Fatalf("%v", err)
	}
	return c
}

func (g game) saved() string {
	g.t.Helper()
	var b bytes.Buffer
	if err := g.Save(&b); err != nil {
		g.t.Fatalf("%v", err)
	}
	return b.String()
}

func load(t tester, file string, o table.Options) game {
	t.Helper()
	if o.Catalog.Amendments == nil {
		o.Catalog = gallery.Catalog()
	}
	tb, err := table.Load(strings.NewReader(file), o)
	if err != nil {
		t.Fatalf("%v\n%.3000s", err, file)
	}
	return game{tb, t}
}

// state is all that undo must restore.
func (g game) state() string {
	g.t.Helper()
	head, _, _ := strings.Cut(g.saved(), "\n\t\"undoDepth\"")
	return promptIDs.ReplaceAllString(head, "")
}

// promptIDs are what undo leaves alone.
var promptIDs = regexp.MustCompile(`(?s)\n\t"asked".*?\n\t"creatures"`)

func asJSON(t tester, values ...any) string {
	t.Helper()
	b, err := json.Marshal(values)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(b)
}

func same[T any](t tester, what string, got, want T) {
	t.Helper()
	if !cmp.Equal(want, got) {
		t.Fatalf("%s (-want +got):\n%s", what, cmp.Diff(want, got))
	}
}

func says(t tester, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is not in:\n%s", part, text)
		}
	}
}

func kinds(entries []table.Entry) string {
	var all []string
	for _, e := range entries {
		if e.Event != nil {
			all = append(all, string(e.Event.Kind))
		} else {
			all = append(all, string(e.Kind))
		}
	}
	return strings.Join(all, " ")
}
