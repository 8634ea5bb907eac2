package funeral

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// tidy puts text on one line, with single spaces and no byte order mark.
func tidy(s string) string { return strings.Join(strings.FieldsFunc(s, isSpace), " ") }

func blank(s string) bool { return strings.TrimFunc(s, isSpace) == "" }

// shown returns a name that may not have passed any check, fit for a refusal's text.
func shown(name string) string {
	if blank(name) {
		return "the character"
	}
	return refusal.Clean(tidy(name))
}

// quoted returns someone's words as they were written, in quotation marks.
func quoted(words string) string { return `"` + refusal.Clean(tidy(words)) + `"` }

// lines builds the English of a result.
type lines []string

func (l *lines) add(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

func (l *lines) when(ok bool, format string, args ...any) {
	if ok {
		l.add(format, args...)
	}
}

func (l lines) String() string { return strings.Join(l, "\n") }
