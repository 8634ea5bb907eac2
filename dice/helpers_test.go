package dice_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/google/go-cmp/cmp"
)

func parse(t testing.TB, text string) dice.Expr {
	t.Helper()
	e, err := dice.Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return e
}

func throwOf(sides ...int) dice.Throw {
	t := dice.Throw{Purpose: "test"}
	for _, s := range sides {
		t.Dice = append(t.Dice, dice.Die{Sides: s})
	}
	return t
}

func faces(t *testing.T, src dice.Source, sides ...int) (out []int) {
	t.Helper()
	throw := throwOf(sides...)
	if err := throw.Roll(src); err != nil {
		t.Fatal(err)
	}
	for _, d := range throw.Dice {
		out = append(out, d.Face)
	}
	return out
}

func same[T any](t interface {
	Helper()
	Errorf(string, ...any)
}, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
