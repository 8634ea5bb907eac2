// Package nearest finds the word that a mistyped one was meant to be. People act
// on a hint, so it gives none where it could only guess.
package nearest

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// Word returns the candidate that typed was meant to be, or "" if none is near.
// It overlooks letter case, spaces, hyphens and underscores. In order, it looks for
//   - the word itself;
//   - a synonym, such as "damage" for "hit";
//   - the first of the closest near misses: one slip of the fingers, or two in a
//     word of eight letters or more;
//   - the only candidate that typed starts, if typed has four letters or more.
func Word(typed string, candidates iter.Seq[string]) string {
	want := letters(nil, typed)
	meanings := synonyms[string(want)]
	var synonym, miss string
	var started []string
	var have []rune
	fewest := tooFar
	for c := range candidates {
		have = letters(have[:0], c)
		switch n := slips(want, have); {
		case n == 0:
			return c
		case synonym == "" && slices.Contains(meanings, c):
			synonym = c
		case n < fewest:
			miss, fewest = c, n
		case len(want) >= 4 && len(have) > len(want) && slices.Equal(have[:len(want)], want):
			started = append(started, c)
		}
	}
	if synonym == "" && miss == "" && len(started) == 1 {
		return started[0]
	}
	return cmp.Or(synonym, miss)
}

// Hint returns the end of a refusal that suggests a word, or "" for no word:
//
//	; did you mean "heal"?
func Hint(word string) string {
	if word == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", word)
}

// Advice returns the [Hint] for the nearest known word or, if none is near, lists them all.
func Advice(typed string, known []string) string {
	if word := Word(typed, slices.Values(known)); word != "" || len(known) == 0 {
		return Hint(word)
	}
	return "; choose from " + strings.Join(known, ", ")
}

// letters appends s in lower case, without spaces, dashes or underscores.
func letters(to []rune, s string) []rune {
	const most = 64 // enough to tell words apart, and it bounds the work
	for _, r := range s {
		if len(to) == most {
			break
		}
		if !unicode.IsSpace(r) && !unicode.Is(unicode.Pd, r) && r != '_' {
			to = append(to, unicode.ToLower(r))
		}
	}
	return to
}

const tooFar = 3

// slips counts the edits between two words, or is tooFar if they are more than a
// typing mistake would explain.
func slips(a, b []rune) int {
	longer, shorter := max(len(a), len(b)), min(len(a), len(b))
	allowed := 1
	switch {
	case longer >= 8:
		allowed = 2
	case longer < 3:
		allowed = 0
	case longer <= 5 && shorter == longer && a[0] != b[0] && slices.Equal(a[1:], b[1:]):
		return tooFar // a short word with another first letter is another word: deal, heal
	}
	if longer-shorter <= allowed {
		if n := edits(a, b); n <= allowed {
			return n
		}
	}
	return tooFar
}

// edits counts the letters added, dropped or replaced, and the neighbours swapped.
func edits(a, b []rune) int {
	w := len(b) + 1
	rows := make([]int, 3*w)
	older, old, row := rows[:w], rows[w:2*w], rows[2*w:]
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			swap := old[j]
			if a[i] != b[j] {
				swap++
			}
			row[j+1] = min(swap, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
