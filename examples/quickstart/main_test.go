package main

import (
	"os"
	"strings"
	"testing"
)

// Seed 3 rolls a 7 and then a 10.
func Example() {
	main()
	// Output:
	// Mira: takes 13 damage
	// Mira: loses 5 hit points (0)
	// Mira: is dying
	// Mira: drop save: 7 + 2 (constitution) = 9 against DC 10, failure
	// Mira: gains a Wound (1)
	// speed: 15
	// Mira: death save: 10 + 2 (constitution) = 12 against DC 10, success
	// Mira: regains 4 hit points (4)
	// Mira: is back above 0 hit points
	// Mira: loses a Wound (0)
	// Mira: gains a level of exhaustion (1)
}

func TestTheREADMEShowsThisProgramAndItsOutput(t *testing.T) {
	read := func(path string) string {
		b, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(b), "\r\n", "\n")
	}
	_, program, _ := strings.Cut(read("main.go"), "\n")
	_, output, _ := strings.Cut(read("main_test.go"), "// Output:\n")
	output, _, _ = strings.Cut(output, "}")
	for _, want := range []string{"```go\n" + program + "```", "```text\n" + strings.ReplaceAll(output, "\t// ", "") + "```"} {
		if !strings.Contains(read("../../README.md"), want) {
			t.Errorf("the README lacks:\n%s", want)
		}
	}
}
