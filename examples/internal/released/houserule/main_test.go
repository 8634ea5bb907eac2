package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestProgram(t *testing.T) {
	out, err := os.Create(filepath.Join(t.TempDir(), "out"))
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	stdout := os.Stdout
	os.Stdout = out
	main()
	os.Stdout = stdout
	b, err := io.ReadAll(io.NewSectionReader(out, 0, 1<<20))
	if err != nil {
		t.Fatal(err)
	}

	rest := string(b)
	for _, want := range []string{
		"bone charm: 1d6", "from 0 to 8",
		"stable 46.0%", // 40% now, or after a 1 on the d4: 0.4 + 0.6 / 4 * 0.4
		"1d20 + 2 against DC 15", "blood loss: 1d4", "dies (bled out)",
		"loaded again", "from 8 to 9", "from 9 to 0",
		"against DC 18", // 15, 1 for exhaustion and 2 for the close call
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("the output lacks %q in its place:\n%s", want, b)
		}
	}
}
