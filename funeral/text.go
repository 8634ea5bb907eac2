package funeral

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// tidy puts text on one line, with single spaces and no byte order mark.
func tidy(s string) string { return strings.Join(strings.FieldsFunc(s, isSpace), " ") }

// fold gives the one spelling that all ways of typing a name share.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		least := r
		for c := unicode.SimpleFold(r); c != r; c = unicode.SimpleFold(c) {
			least = min(least, c)
		}
		return least
	}, tidy(name))
}

func sameName(a, b string) bool { return strings.EqualFold(tidy(a), tidy(b)) }

func blank(s string) bool { return strings.TrimFunc(s, isSpace) == "" }

// commands reports whether r could drive a terminal or reorder the text after
// it. The plain direction marks, which right-to-left names need, cannot.
func commands(r rune) bool {
	return unicode.IsControl(r) && !isSpace(r) ||
		unicode.Is(unicode.Bidi_Control, r) && !strings.ContainsRune("\u061c\u200e\u200f", r)
}

// text refuses what JSON would alter or a terminal would obey.
func (f *faults) text(field, s string) {
	f.when(!utf8.ValidString(s) || strings.ContainsFunc(s, commands), ErrText, field, s)
}

func (f *faults) name(field, s string) {
	f.when(blank(s), ErrMissing, field, "")
	f.text(field, s)
}

// names is a set of folded names.
type names map[string]bool

// repeats adds a name, and reports whether it was there already.
func (n names) repeats(name string) bool {
	key := fold(name)
	seen := n[key]
	n[key] = true
	return seen && key != ""
}

// lines builds the English of a result.
type lines []string

func (l *lines) add(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

func (l *lines) when(ok bool, format string, args ...any) {
	if ok {
		l.add(format, args...)
	}
}

func (l lines) String() string { return strings.Join(l, "\n") }
