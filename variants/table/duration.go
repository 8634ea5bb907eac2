package table

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

var units = map[string]dying.Seconds{
	"s": 1, "sec": 1, "second": 1,
	"r": dying.Round, "rd": dying.Round, "round": dying.Round,
	"m": dying.Minute, "min": dying.Minute, "minute": dying.Minute,
	"h": dying.Hour, "hr": dying.Hour, "hour": dying.Hour,
	"d": dying.Day, "day": dying.Day,
	"w": 7 * dying.Day, "wk": 7 * dying.Day, "week": 7 * dying.Day,
	"tenday": 10 * dying.Day,
	"y":      dying.Year, "yr": dying.Year, "year": dying.Year,
}

var spelled = map[string]string{
	"a": "1", "an": "1", "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6",
	"seven": "7", "eight": "8", "nine": "9", "ten": "10", "eleven": "11", "twelve": "12", "half": "0.5",
}

var errDuration = errors.New(`give a number and a unit, such as 3h, 2 days or 10 rounds`)

// parseDuration reads "3h", "1h30m", "1.5 hours", "2 days and 3 hours" or "half an hour".
func parseDuration(text string) (dying.Seconds, error) {
	const longest = 100
	if len(text) > longest {
		return 0, errDuration
	}
	words := durationWords(strings.NewReplacer("half an ", "half ", "half a ", "half ").Replace(fold(text)))
	if len(words) == 0 || len(words)%2 != 0 {
		return 0, errDuration
	}
	total := new(big.Rat)
	for pair := range slices.Chunk(words, 2) {
		n, err := quantity(pair[0])
		if err != nil {
			return 0, err
		}
		unit, err := unitOf(pair[1])
		if err != nil {
			return 0, err
		}
		total.Add(total, n.Mul(n, big.NewRat(int64(unit), 1)))
	}
	switch {
	case total.Cmp(big.NewRat(int64(dying.MaxTime), 1)) > 0:
		return 0, errors.New("that is longer than the clock can count")
	case !total.IsInt():
		return 0, errors.New("the clock counts only whole seconds")
	}
	return dying.Seconds(total.Num().Int64()), nil
}

// durationWords cuts text where digits and letters meet, and drops what only joins.
func durationWords(text string) (words []string) {
	for field := range strings.FieldsSeq(text) {
		for field = strings.TrimSuffix(field, ","); field != "" && field != "and"; {
			n := 1
			for n < len(field) && isLetter(field[n]) == isLetter(field[0]) {
				n++
			}
			words, field = append(words, field[:n]), field[n:]
		}
	}
	return words
}

func quantity(word string) (*big.Rat, error) {
	if digits, ok := spelled[word]; ok {
		word = digits
	}
	word = ungroup(word)
	if strings.HasPrefix(minuses.Replace(word), "-") {
		return nil, errors.New(`time cannot run backwards, though "undo" takes a wait back`)
	}
	if whole, part, _ := strings.Cut(word, "."); len(part) == 3 && strings.Trim(whole, "0") != "" {
		return nil, fmt.Errorf("%s could be a fraction or thousands: write it without the point, or in a smaller unit", word)
	}
	if strings.Trim(word, "0123456789.") == "" {
		if n, ok := new(big.Rat).SetString(word); ok {
			return n, nil
		}
	}
	return nil, errDuration
}

func unitOf(word string) (dying.Seconds, error) {
	unit, ok := units[word]
	if !ok && len(word) > len("ms") {
		unit, ok = units[strings.TrimSuffix(word, "s")]
	}
	switch {
	case ok:
		return unit, nil
	case strings.HasPrefix(word, "mo"):
		return 0, errors.New("calendars differ on months, so give days")
	}
	return 0, fmt.Errorf("%q is no unit of time; did you mean %q?", word, nearest.Word(word, slices.Values(slices.Sorted(maps.Keys(units)))))
}
