// Package duration reads spans of game time as people write them.
package duration

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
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

var (
	// A token is a run of letters, a number with any sign, or one other character.
	token   = regexp.MustCompile(`[a-z]+|[-−–—]?[\d.][\d.,]*|[^ ,]`)
	grouped = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	halves  = strings.NewReplacer("half an ", "half ", "half a ", "half ")
)

var (
	notATime = malformed("give a number and a unit, such as 3h, 2 days or 10 rounds")
	tooLong  = refusal.Invalid("", "out-of-range", "that is longer than the clock can count")
)

func malformed(text string) refusal.Fault { return refusal.Invalid("", "bad-duration", text) }

// Parse reads "3h", "1h30m", "1.5 hours", "2 days and 3 hours", "1,000 years" or
// "half an hour", in any letter case and with or without a full stop.
//
// Its [*refusal.Refusal] has one fault, which does not repeat the text. The key
// is "out-of-range" for more than [dying.MaxTime], and otherwise "bad-duration".
func Parse(text string) (dying.Seconds, error) {
	words := split(text)
	if len(words) == 0 || len(words)%2 != 0 {
		return 0, refusal.Refuse(notATime)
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
		return 0, refusal.Refuse(tooLong)
	case !total.IsInt():
		return 0, refusal.Refuse(malformed("the clock counts only whole seconds"))
	}
	return dying.Seconds(total.Num().Int64()), nil
}

// split returns the numbers and units of text, without commas and "and".
func split(text string) []string {
	text = strings.Join(strings.Fields(strings.ToLower(text)), " ")
	words := token.FindAllString(halves.Replace(strings.TrimSuffix(text, ".")), -1)
	return slices.DeleteFunc(words, func(w string) bool { return w == "and" })
}

func quantity(word string) (*big.Rat, error) {
	word = strings.TrimSuffix(word, ",")
	if digits, ok := spelled[word]; ok {
		word = digits
	} else if grouped.MatchString(word) {
		word = strings.ReplaceAll(word, ",", "")
	}
	const mostDigits = 100 // arithmetic on more would be slow
	whole, part, _ := strings.Cut(word, ".")
	digits := whole + part
	whole = strings.TrimLeft(whole, "0")
	switch {
	case strings.IndexAny(word, "-−–—") == 0:
		return nil, refusal.Refuse(malformed("time cannot run backwards"))
	case digits == "" || strings.Trim(digits, "0123456789") != "" || len(part) > mostDigits:
		return nil, refusal.Refuse(notATime)
	case len(whole) > mostDigits:
		return nil, refusal.Refuse(tooLong)
	case len(part) == 3 && whole != "":
		return nil, refusal.Refuse(malformed(whole + "." + part + " could be a fraction or thousands: write it without the point, or in a smaller unit"))
	}
	n, _ := new(big.Rat).SetString("0" + whole + "." + part)
	return n, nil
}

func unitOf(word string) (dying.Seconds, error) {
	singular := word
	if len(word) > len("ms") { // "ms" must not be read as minutes
		singular = strings.TrimSuffix(word, "s")
	}
	if unit, ok := units[singular]; ok {
		return unit, nil
	}
	if strings.HasPrefix(word, "mo") {
		return 0, refusal.Refuse(malformed("calendars differ on months, so give days"))
	}
	meant := nearest.Word(singular, slices.Values(slices.Sorted(maps.Keys(units))))
	advice := cmp.Or(nearest.Hint(meant), "; use seconds, rounds, minutes, hours, days, weeks or years")
	return 0, refusal.Refuse(malformed(fmt.Sprintf("%.60q is no unit of time%s", word, advice)))
}
