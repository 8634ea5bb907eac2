package nearest

import (
	"slices"
	"strings"
	"testing"
)

func TestWord(t *testing.T) {
	for _, k := range []struct{ typed, candidates, want string }{
		{"hael", "help heal hail", "heal"}, // a swap is one edit, and it comes before its equal
		{"hel", "help heal", "help"},
		{"damages", "drain damage", "damage"},
		{"мира", "mira мера", "мера"},
		{"", "long a", "a"},
		{"heal", "", ""},
		{strings.Repeat("a", 1<<20), "b aa", "aa"},
	} {
		if got := Word(k.typed, slices.Values(strings.Fields(k.candidates))); got != k.want {
			t.Errorf("%.20q among %q: got %q, want %q", k.typed, k.candidates, got, k.want)
		}
	}
}
