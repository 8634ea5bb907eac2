package dice

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A scanner reads the characters of one line of notation.
type scanner struct {
	line string
	pos  int
	size int // of the character that next returned, in bytes
}

// end is what a scanner sees after the last character.
const end rune = -1

// trim returns the bounds of text without the space around it, or the byte
// order mark that the first line of a file may have.
func trim(text string) (from, to int) {
	if n := len(text); n > 0 && isVisibleASCII(text[0]) && isVisibleASCII(text[n-1]) {
		return 0, n
	}
	rest := strings.TrimSpace(strings.TrimPrefix(text, "\uFEFF"))
	if len(rest) < len(text) {
		from = strings.Index(text, rest)
	}
	return from, from + len(rest)
}

func isVisibleASCII(c byte) bool { return ' ' < c && c < utf8.RuneSelf }

// characterAt returns the offset of the character that holds the given byte.
func characterAt(text string, offset int) (start int) {
	for i := range text {
		if i > offset {
			break
		}
		start = i
	}
	return start
}

// next skips spaces and returns the character after them without taking it.
// Each operator comes back in its plain form.
func (s *scanner) next() rune {
	for s.pos < len(s.line) {
		r := rune(s.line[s.pos])
		if s.size = 1; ' ' < r && r < 'X' {
			return r
		}
		r, s.size = utf8.DecodeRuneInString(s.line[s.pos:])
		switch r = Plain(r); r {
		case 'x', 'X', '×':
			return '*'
		case '÷':
			return '/'
		case ' ', '\t':
		default:
			if r < utf8.RuneSelf || !unicode.Is(unicode.Zs, r) {
				return r
			}
		}
		s.take()
	}
	return end
}

// take steps past the character that next returned.
func (s *scanner) take() { s.pos += s.size }

// sees reports whether w, which is in lower case, comes next in either case.
func (s *scanner) sees(w string) bool {
	if len(s.line)-s.pos < len(w) {
		return false
	}
	for i := range len(w) {
		if c := s.line[s.pos+i]; c != w[i] && c != w[i]-'a'+'A' {
			return false
		}
	}
	return true
}

// word takes w if it comes next.
func (s *scanner) word(w string) bool {
	ok := s.sees(w)
	if ok {
		s.pos += len(w)
	}
	return ok
}

// symbol takes exactly sym if it comes next.
func (s *scanner) symbol(sym string) bool {
	ok := strings.HasPrefix(s.line[s.pos:], sym)
	if ok {
		s.pos += len(sym)
	}
	return ok
}

// dieLetter takes the d of a die if it comes next, but not that of "dis".
func (s *scanner) dieLetter() bool {
	const lowerCase = 'a' - 'A'
	rest := s.line[s.pos:]
	if rest == "" || rest[0]|lowerCase != 'd' || len(rest) > 2 && rest[1]|lowerCase == 'i' && rest[2]|lowerCase == 's' {
		return false
	}
	s.pos++
	return true
}

// number takes the digits that come next, if any. A number past maxNumber comes
// back as maxNumber+1.
func (s *scanner) number() (n int64, ok bool) {
	start := s.pos
	for s.pos < len(s.line) {
		r, size := rune(s.line[s.pos]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s.line[s.pos:])
			r = Plain(r)
		}
		if r < '0' || r > '9' {
			break
		}
		n, s.pos = min(n*10+int64(r-'0'), maxNumber+1), s.pos+size
	}
	return n, s.pos > start
}

// unprintable returns the offset of the first character that is neither a tab
// nor printable, or -1.
func unprintable(text string) int {
	return strings.IndexFunc(text, func(r rune) bool {
		return r == utf8.RuneError || r != '\t' && !refusal.Printable(string(r))
	})
}
