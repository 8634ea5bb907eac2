package houserules

import (
	"fmt"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/duration"
)

// A Duration is game time in seconds. In JSON it is text such as "10 days",
// "1 hour 30 minutes", "1.5h" or "forever", in seconds, rounds, minutes, hours,
// days, weeks, tendays and years.
type Duration dying.Seconds

const forever = Duration(dying.MaxTime)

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
	if strings.EqualFold(strings.TrimSpace(string(text)), "forever") {
		*d = forever
		return nil
	}
	seconds, err := duration.Parse(string(text))
	if err != nil {
		fault := faultsOf(err)[0]
		fault.Text = fmt.Sprintf("%.60q: %s", text, fault.Text)
		if fault.Key == "out-of-range" {
			fault.Text += `, so write "forever"`
		}
		return dying.Refuse(fault)
	}
	*d = Duration(seconds)
	return nil
}
