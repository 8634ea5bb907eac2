package table

import (
	"strings"

	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// Quote puts a name in quotation marks, so that a typed line reads it as one name
// whatever it holds.
func Quote(name string) string { return typed.Quote(name) }

// Match returns the candidates that contain what has been typed, for autocomplete.
// Those that start with it come first. Like a command, it overlooks letter case,
// spacing and the ways in which keyboards differ.
func Match(text string, candidates []string) []string {
	var starting, holding []string
	text = typed.Key(text)
	for _, c := range candidates {
		if at := strings.Index(typed.Key(c), text); at == 0 {
			starting = append(starting, c)
		} else if at > 0 {
			holding = append(holding, c)
		}
	}
	return append(starting, holding...)
}

// Names returns the creatures' names in turn order, as for [Match].
func (t *Table) Names() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	names := make([]string, len(t.state.Members()))
	for i, m := range t.state.Members() {
		names[i] = m.Name
	}
	return names
}

// respell returns the name in all that matches text, as creatures' names are matched,
// or else text itself.
func respell[T any](text string, all []T, name func(T) string) string {
	key, found := typed.Key(text), text
	for _, one := range all {
		if n := name(one); typed.Key(n) == key {
			if found = n; typed.Fold(n) == typed.Fold(text) {
				break
			}
		}
	}
	return found
}
