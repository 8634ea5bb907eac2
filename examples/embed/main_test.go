package main

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPlay(t *testing.T) {
	var out strings.Builder
	if err := play(strings.NewReader("21\r\n12\r\n20\r\n"), &out, func(int) int { return 4 }); err != nil {
		t.Fatal(err)
	}
	want := `Mira, roll your death save: 1d20 against DC 10
a d20 cannot show 21
Mira, roll your death save: 1d20 against DC 10
Mira: death save: 12 by hand against DC 10, success
Mira: gains a success (1)
Oren: death save: rolled in secret
Mira, roll your death save: 1d20 against DC 10
Mira: death save: 20 by hand against DC 10, success
Mira: regains 1 hit point (1)
Mira: is back above 0 hit points
Mira: loses a success (0)
Oren: death save: rolled in secret
Oren: death save: rolled in secret
Mira the ranger: players see up; the game master sees up
Oren the cleric: players see unknown; the game master sees dead
`
	if diff := cmp.Diff(want, out.String()); diff != "" {
		t.Error(diff)
	}
}

func TestInputEnds(t *testing.T) {
	if err := play(strings.NewReader(""), io.Discard, nil); !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
}
