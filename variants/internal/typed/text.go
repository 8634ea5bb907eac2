package typed

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// MaxLine is the most bytes in a command.
const MaxLine = 8_000

// Quote puts text in quotation marks, so that a line reads it as one word whatever it holds.
func Quote(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }

// Spell returns a name as one would type it: in quotes, unless it is one plain word.
func Spell(name string) string {
	if name == "" || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }) {
		return Quote(name)
	}
	return name
}

func isSpace(r rune) bool {
	return (r <= ' ' || r >= utf8.RuneSelf) && (unicode.IsSpace(r) || r == '\ufeff')
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Tidy puts text on one line, with single spaces.
func Tidy(s string) string { return norm.NFC.String(strings.Join(strings.FieldsFunc(s, isSpace), " ")) }

// Keyboards differ in their apostrophes, and Turkish in which i goes with which I.
var lookAlikes = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "ı", "i", "i\u0307", "i")

// Fold normalises a name's letter case, spacing and Unicode form. No two creatures at a
// table have the same folded name.
func Fold(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case isSpace(r):
			return ' '
		case r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, name)
	if !isASCII(name) {
		name = norm.NFKC.String(lookAlikes.Replace(strings.ToLower(cases.Fold().String(norm.NFKD.String(name)))))
	}
	return strings.Join(strings.Fields(strings.ToLower(name)), " ")
}

// Key returns the spelling by which names and words are looked up, such as
// "death-ward". Beyond [Fold], it overlooks the script of digits, the kind of
// dash, a hyphen in place of a space, and a full stop at the end.
func Key(text string) string {
	for i := range len(text) {
		if c := text[i]; c != '-' && !isDigit(c) && (c < 'a' || c > 'z') {
			var buf [64]byte
			return string(AppendKey(buf[:0], text))
		}
	}
	return text
}

// AppendKey appends the [Key] of text.
func AppendKey(key []byte, text string) []byte {
	if !isASCII(text) {
		text = Figures(Fold(text))
	}
	start, gap := len(key), false
	for _, c := range []byte(withoutStop(strings.TrimSpace(text))) {
		if c <= ' ' {
			gap = len(key) > start
			continue
		}
		if gap {
			key, gap = append(key, '-'), false
		}
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		key = append(key, c)
	}
	return key
}

// withoutStop drops the full stop that ends a sentence, and leaves an ellipsis.
func withoutStop(text string) string {
	if n := len(text); n > 1 && text[n-1] == '.' && text[n-2] != '.' {
		return text[:n-1]
	}
	return text
}

// Figures returns text with ASCII digits, signs and hyphens in place of any others.
func Figures(text string) string {
	if isASCII(text) {
		return text
	}
	return strings.ReplaceAll(strings.Map(dice.Plain, text), "＋", "+")
}

// TooLarge returns the fault of going past a limit, such as 200 "characters".
func TooLarge(field string, limit int64, units string) refusal.Fault {
	f := refusal.Invalid(field, "too-large", fmt.Sprintf("the %s would go past the limit of %d %s", field, limit, units))
	f.Max = limit
	return f
}

// CheckText says what is wrong with text of at most so many characters. A tab
// counts as a space.
func CheckText(field, s string, longest int) refusal.Faults {
	switch s = strings.ReplaceAll(s, "\t", " "); {
	case len(s) > longest && utf8.RuneCountInString(s) > longest:
		return refusal.Faults{TooLarge(field, int64(longest), "characters")}
	case refusal.Printable(s):
		return nil
	case !utf8.ValidString(s):
		return refusal.Faults{refusal.Invalid(field, "encoding", "the "+field+" is not in UTF-8")}
	}
	r, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(s, func(r rune) bool { return refusal.Printable(string(r)) }))
	return refusal.Faults{refusal.Invalid(field, "bad-text", fmt.Sprintf("the %s holds the control character %U", field, r))}
}

// CheckName is [CheckText] for a name, which cannot be blank.
func CheckName(field, name string) refusal.Faults {
	if faults := CheckText(field, name, refusal.MaxName); faults != nil || Key(name) != "" {
		return faults
	}
	return refusal.Faults{refusal.Invalid(field, "missing", "the "+field+" is blank")}
}
