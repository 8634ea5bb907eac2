package table

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// Quote returns a name as a line can always give it, whatever is in it.
func Quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// typed returns a name as one would type it.
func typed(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }) {
		return Quote(name)
	}
	return name
}

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// tidy puts text on one line, with single spaces.
func tidy(s string) string { return norm.NFC.String(strings.Join(strings.FieldsFunc(s, isSpace), " ")) }

// fold returns the one spelling that all ways of typing a name share.
func fold(name string) string {
	var buf [64]byte
	return string(appendFolded(buf[:0], name))
}

// Match returns the candidates that hold what has been typed, for autocomplete.
// Those that start with it come first. Like a command, it overlooks letter case,
// spacing and the ways in which keyboards differ.
func Match(typed string, candidates []string) []string {
	var starting, holding []string
	typed = fold(typed)
	for _, c := range candidates {
		if at := strings.Index(fold(c), typed); at == 0 {
			starting = append(starting, c)
		} else if at > 0 {
			holding = append(holding, c)
		}
	}
	return append(starting, holding...)
}

// appendFolded adds more words to a folded name.
func appendFolded(key []byte, text string) []byte {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			text = foldScript(text)
			break
		}
	}
	gap := true
	for _, c := range []byte(text) {
		if c <= ' ' {
			gap = true
			continue
		}
		if gap && len(key) > 0 {
			key = append(key, ' ')
		}
		if gap = false; 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		key = append(key, c)
	}
	return key
}

// Keyboards differ in their apostrophes, and Turkish in which i goes with which I.
var lookAlikes = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "ı", "i", "i\u0307", "i")

func foldScript(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case isSpace(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, s)
	return norm.NFKC.String(lookAlikes.Replace(strings.ToLower(cases.Fold().String(norm.NFKD.String(s)))))
}

// commands reports whether r could drive a terminal, or break or reorder a line.
// The plain direction marks, which right-to-left names need, cannot.
func commands(r rune) bool {
	if r < 0x7f {
		return r < ' ' && r != '\t'
	}
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) ||
		unicode.Is(unicode.Bidi_Control, r) && !strings.ContainsRune("\u061c\u200e\u200f", r)
}

func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if commands(r) {
			return utf8.RuneError
		}
		return r
	}, s)
}

// checkText returns what is wrong with text of at most so many characters.
func checkText(field, s string, longest int) []dying.Fault {
	switch {
	case len(s) > longest && utf8.RuneCountInString(s) > longest:
		return []dying.Fault{tooLarge(field, int64(longest), "characters")}
	case !utf8.ValidString(s):
		return []dying.Fault{invalid("encoding", field, "the "+field+" is not in UTF-8")}
	}
	for _, r := range s {
		if commands(r) {
			return []dying.Fault{invalid("bad-text", field, fmt.Sprintf("the %s holds the control character %U", field, r))}
		}
	}
	return nil
}

func checkName(field, name string) []dying.Fault {
	if faults := checkText(field, name, MaxName); faults != nil || fold(name) != "" {
		return faults
	}
	return []dying.Fault{invalid("missing", field, "the "+field+" is blank")}
}
