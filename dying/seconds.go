package dying

import "strings"

// Seconds are game time. A time.Duration would end at 292 years.
type Seconds int64

// Spans of game time.
const (
	Round  Seconds = 6
	Minute Seconds = 60
	Hour           = 60 * Minute
	Day            = 24 * Hour
	Year           = 365 * Day
)

// String words the span exactly, such as "2 days 3 hours".
func (s Seconds) String() string {
	if s <= 0 {
		return count(int64(s), "second")
	}
	var parts []string
	for _, unit := range []struct {
		span Seconds
		name string
	}{{Year, "year"}, {Day, "day"}, {Hour, "hour"}, {Minute, "minute"}, {1, "second"}} {
		if s >= unit.span {
			parts = append(parts, count(int64(s/unit.span), unit.name))
			s %= unit.span
		}
	}
	return strings.Join(parts, " ")
}
