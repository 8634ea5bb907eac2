package nearest

import (
	"slices"
	"strings"
	"testing"
)

func TestWord(t *testing.T) {
	const verbs = "add aid crit damage dice drain heal help initiative kill kit peace remove repose revive set show xp"
	for _, k := range []struct{ typed, candidates, want string }{
		{"hael", "help heal hail", "heal"}, // a swap is one edit, and it comes before its equal
		{"hel", "help heal", "help"},
		{"damages", verbs, "damage"},
		{"famage", verbs, "damage"},
		{"inititve", verbs, "initiative"},
		{"init", verbs, "initiative"},
		{"мира", "mira мера", "мера"},
		{"Save_DC", "saveDice saveDC", "saveDC"},
		{"hit", verbs, "damage"}, {"DMG", verbs, "damage"}, {"deal", verbs, "damage"},
		{"stabilize", verbs, "aid"}, {"status", verbs, "show"},
		{"hit", "damage hit", "hit"},

		{"fire", verbs, ""}, {"rename", verbs, ""}, {"revoke", verbs, ""}, {"fill", verbs, ""},
		{"get", verbs, ""}, {"hp", verbs, ""}, {"hit", "kit heal", ""},
		{"gobl", "goblin-1 goblin-2", ""},
		{"", "long a", ""}, {"heal", "", ""},
		{strings.Repeat("a", 1<<20), "b aa", ""},
	} {
		if got := Word(k.typed, slices.Values(strings.Fields(k.candidates))); got != k.want {
			t.Errorf("%.20q among %q: got %q, want %q", k.typed, k.candidates, got, k.want)
		}
	}
}

func TestAdvice(t *testing.T) {
	for typed, want := range map[string]string{"lnog": `; did you mean "long"?`, "nap": "; choose from short, long"} {
		if got := Advice(typed, []string{"short", "long"}); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestSynonymsCanBeFound(t *testing.T) {
	for word := range synonyms {
		if key := string(letters(nil, word)); key != word {
			t.Errorf("%q must be written %q", word, key)
		}
	}
}
