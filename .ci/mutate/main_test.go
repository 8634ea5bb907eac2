package main

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestEachKindOfMutant(t *testing.T) {
	const head, tail = "package p\nfunc f() {\n", "\n}"
	for body, want := range map[string][]string{
		`a := b < 0x10`:   {`a := b <= 0x10`, `a := b < 17`},
		`a := !true`:      {`a := true`, `a := !false`},
		`a := min(-b, c)`: {`a := max(-b, c)`, `a := min(b, c)`},
		`a = "1"; b++`:    {`; b++`, `a = "1"; `},
		`g(a && b)`:       {``, `g(a || b)`},
	} {
		all, err := mutants("p.go", []byte(head+body+tail))
		var got []string
		for _, m := range all {
			got = append(got, strings.TrimSuffix(strings.TrimPrefix(string(m.text()), head), tail))
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v; want %q", body, got, err, want)
		}
	}
}

func TestARunReportsWhatTheTestsMiss(t *testing.T) {
	root := t.TempDir()
	check := func(pkg, failure string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("package " + pkg + `_test; import ("testing"; "m/p"); func Test(t *testing.T) { if ` + failure + ` { t.Fail() } }`)}
	}
	if err := os.CopyFS(root, fstest.MapFS{
		"go.mod":      {Data: []byte("module m\n")},
		"p/p.go":      {Data: []byte("package p\nconst A, B, C, D = 1, 2, 3, \"a\" + \"b\"\n")},
		"p/p_test.go": check("p", "p.A != 1"),
		"q/q_test.go": check("q", "p.B != 2"),
		"r/r_test.go": check("r", "p.C == 3"),
	}); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	const want = `p.go:2:26: "3" to "4"` + "\np: caught 2 of 3, drawn from 4\n"
	if err := (&trial{root: root, also: []string{"q"}, out: &out}).run([]string{"p"}); err != nil || !strings.HasSuffix(out.String(), want) {
		t.Errorf("got %q, %v; want %q", &out, err, want)
	}
	if err := (&trial{root: root, sample: 1, out: &out}).run([]string{"p"}); err != nil || !strings.HasSuffix(out.String(), " of 1, drawn from 4\n") {
		t.Errorf("a sample: got %q, %v", &out, err)
	}
	if err := (&trial{root: root, also: []string{"r"}, out: &out}).run([]string{"p"}); !errors.Is(err, errCaught) {
		t.Errorf("tests that fail to begin with: got %v", err)
	}
}
