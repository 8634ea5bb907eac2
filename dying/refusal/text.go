package refusal

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxName is the most characters in a name, a cause or a source.
const MaxName = 200

// Printable reports whether s stays one line of plain text wherever it is shown:
// it is UTF-8 with no control character, line or paragraph separator, or
// character that overrides the direction of the text after it.
func Printable(s string) bool {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' {
			return utf8.ValidString(s) && !strings.ContainsFunc(s[i:], unprintable)
		}
	}
	return true
}

func unprintable(r rune) bool {
	return unicode.IsControl(r) || '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

// Clean returns s with U+FFFD in place of whatever is not [Printable]. Stored
// text may have passed a laxer check than today's, so it is shown through this.
func Clean(s string) string {
	if Printable(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		if unprintable(r) {
			return utf8.RuneError
		}
		return r
	}, s)
}

// Text adds a fault unless s is [Printable] and has at most longest characters.
func (f *Faults) Text(field, s string, longest int) {
	if len(s) > longest && utf8.RuneCountInString(s) > longest || !Printable(s) {
		f.Add(Invalid(field, "bad-text", fmt.Sprintf("%s must be one line of plain text, of at most %d characters", field, longest)))
	}
}

// Name adds a fault unless s is a [Printable] name of 1 to [MaxName] characters.
func (f *Faults) Name(field, s string) {
	if s == "" {
		f.Add(Invalid(field, "missing", field+" is missing"))
	}
	f.Text(field, s, MaxName)
}

// Stored is a laxer [Faults.Text], for text that may come from storage. Like the first
// release, it allows line separators and direction overrides, so show such text through
// [Clean].
func (f *Faults) Stored(field, s string, longest int) {
	if len(s) > longest && utf8.RuneCountInString(s) > longest || !utf8.ValidString(s) || strings.ContainsFunc(s, unicode.IsControl) {
		f.Text(field, s, longest)
	}
}
