package funeral

import (
	"slices"
	"strings"
	"unicode"
)

// Names are compared in two ways. Two characters are one only if their names differ in
// no more than letter case and spacing, so that a host may have both a Mary-Jane and a
// Mary Jane. What people type to refer to a character or an item is first compared in
// the same way and, if nothing matches, more loosely.

// fold returns a name without its letter case and spacing.
func fold(name string) string { return tidy(strings.Map(foldCase, name)) }

func foldCase(r rune) rune {
	least := r
	for c := unicode.SimpleFold(r); c != r; c = unicode.SimpleFold(c) {
		least = min(least, c)
	}
	return least
}

// loosely folds a name, and also overlooks the ways in which keyboards differ:
// a hyphen for a space, the shape of a quotation mark, and invisible marks.
func loosely(name string) string {
	loose := fold(strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("‘’‛ʼ′`´", r):
			return '\''
		case strings.ContainsRune("“”„″", r):
			return '"'
		case r == '−' || isSpace(r) || unicode.Is(unicode.Pd, r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, name))
	if loose == "" {
		return fold(name)
	}
	return loose
}

func sameName(a, b string) bool { return strings.EqualFold(tidy(a), tidy(b)) }

// names is a set of folded names.
type names map[string]bool

// repeats adds a name, and reports whether it was there already.
func (n names) repeats(name string) bool {
	key := fold(name)
	seen := n[key]
	n[key] = true
	return seen && key != ""
}

// A directory finds the member of a list that a typed name refers to.
type directory struct{ close, loose map[string]int }

func newDirectory[T any](list []T, name func(T) string) directory {
	d := directory{map[string]int{}, map[string]int{}}
	for i, member := range slices.Backward(list) { // so that the first listed wins
		d.add(name(member), i)
	}
	return d
}

func (d directory) add(name string, index int) {
	d.close[fold(name)], d.loose[loosely(name)] = index, index
}

// find returns the member's index in the list.
func (d directory) find(name string) (int, bool) {
	if i, ok := d.close[fold(name)]; ok {
		return i, true
	}
	i, ok := d.loose[loosely(name)]
	return i, ok
}

// finder returns a function that finds a character by a typed name, or nil.
func finder(characters []*Character) func(name string) *Character {
	characters = slices.DeleteFunc(slices.Clone(characters), func(c *Character) bool { return c == nil })
	d := newDirectory(characters, func(c *Character) string { return c.Name })
	return func(name string) *Character {
		if i, ok := d.find(name); ok {
			return characters[i]
		}
		return nil
	}
}
