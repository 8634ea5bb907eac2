package dice

import (
	"unicode"
	"unicode/utf8"
)

// Plain returns the ASCII form of a digit of any script, or of a hyphen, dash or
// minus sign, and any other character as it is. [Parse] reads by it; with
// [strings.Map] a host can read its other numbers the same way.
func Plain(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
	case '‐' <= r && r <= '―', r == '−', r == '﹣', r == '－':
		return '-'
	case unicode.IsDigit(r):
		// Unicode keeps each script's digits together, from 0 to 9.
		first := r
		for unicode.IsDigit(first - 1) {
			first--
		}
		return '0' + (r-first)%10
	}
	return r
}
