package houserules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A Duration is game time in seconds. In JSON it is text such as "10 days",
// "1 hour 30 minutes", "90s" or "forever", in whole seconds, rounds, minutes,
// hours, days, weeks and years.
type Duration dying.Seconds

const forever = Duration(dying.MaxTime)

var (
	units = map[string]dying.Seconds{
		"s": 1, "sec": 1, "second": 1,
		"round": dying.Round,
		"m":     dying.Minute, "min": dying.Minute, "minute": dying.Minute,
		"h": dying.Hour, "hr": dying.Hour, "hour": dying.Hour,
		"d": dying.Day, "day": dying.Day,
		"w": 7 * dying.Day, "week": 7 * dying.Day,
		"y": dying.Year, "yr": dying.Year, "year": dying.Year,
	}
	// One number, its unit, and what joins it to a next number.
	term = regexp.MustCompile(`^([1-9]\d{0,2}(?:,\d{3})+|\d+) ?([a-z]+)(?:,? and |, ?| )?`)
)

// String returns the text that stands for d in JSON.
func (d Duration) String() string {
	if d == forever {
		return "forever"
	}
	return dying.Seconds(d).String()
}

// MarshalText writes what [Duration.String] returns.
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a duration in any letter case. It refuses a number without
// a unit, and months, whose length depends on the calendar.
func (d *Duration) UnmarshalText(text []byte) error {
	rest := strings.Join(strings.Fields(strings.ToLower(string(text))), " ")
	if rest == "forever" {
		*d = forever
		return nil
	}
	refuse := func(key, problem string) error {
		return dying.Refuse(dying.Fault{Reason: dying.ErrInvalid, Key: key, Text: fmt.Sprintf("%.60q %s", text, problem)})
	}
	var sum dying.Seconds
	for more := true; more; more = rest != "" {
		m := term.FindStringSubmatch(rest)
		if m == nil || unitOf(m[2]) == 0 {
			return refuse("bad-duration", `is not a time such as "10 days": use whole seconds, rounds, minutes, hours, days, weeks or years`)
		}
		n, _ := strconv.ParseInt(strings.ReplaceAll(m[1], ",", ""), 10, 64) // too many digits give the largest int64
		unit := unitOf(m[2])
		if dying.Seconds(n) > (dying.MaxTime-sum)/unit {
			return refuse("out-of-range", `is too long: write "forever"`)
		}
		sum += dying.Seconds(n) * unit
		rest = rest[len(m[0]):]
	}
	*d = Duration(sum)
	return nil
}

func unitOf(word string) dying.Seconds {
	if len(word) > 2 { // "ms" is no plural of "m"
		word = strings.TrimSuffix(word, "s")
	}
	return units[word]
}
