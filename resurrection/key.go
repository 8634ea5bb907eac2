package resurrection

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestName is in characters.
const longestName = 100

// keyOf turns a name as people type it, such as "Raise Dead", into its key.
func keyOf(name string) string {
	if isKey(name) {
		return name
	}
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), separates), "-")
}

func separates(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || r == '_' || r == '\ufeff'
}

// isKey admits words in lower case with single hyphens between them. Such a
// name is safe to print anywhere.
func isKey(s string) bool {
	if len(s) > longestName && utf8.RuneCountInString(s) > longestName {
		return false
	}
	last := '-'
	for _, r := range s {
		if !('a' <= r && r <= 'z' || r == '-' && last != '-' || inWord(r)) {
			return false
		}
		last = r
	}
	return last != '-'
}

func inWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r == unicode.ToLower(r) || r == '\'' || r == '’'
}

// spoken is a key as it is said in a sentence.
func spoken(key string) string { return strings.ReplaceAll(key, "-", " ") }
