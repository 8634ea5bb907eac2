// Package nearest finds the word that a mistyped one was meant to be.
package nearest

import "iter"

// Word returns the candidate that takes the fewest edits to reach from typed,
// the first of equals, or "" if there is none. Swapping two neighbours is one
// edit. The caller folds letter case.
func Word(typed string, candidates iter.Seq[string]) string {
	const longest = 64 // enough to tell words apart, and it bounds the work
	want := head(typed, longest)
	best, fewest := "", 0
	rows := make([]int, 3*(len(want)+1))
	for c := range candidates {
		if n := edits(head(c, longest), want, rows); best == "" || n < fewest {
			best, fewest = c, n
		}
	}
	return best
}

func head(s string, n int) []rune {
	runes := make([]rune, 0, min(len(s), n))
	for _, r := range s {
		if len(runes) == n {
			break
		}
		runes = append(runes, r)
	}
	return runes
}

func edits(a, b []rune, rows []int) int {
	w := len(b) + 1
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
