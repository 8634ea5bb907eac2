package duration

import (
	"errors"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]dying.Seconds{
		"0s": 0, "90s": 90, "2 secs": 2, "3 Rounds": 18, "2r": 12, "2 rds": 12, "5m": 300, " 1 \u00a0minute\r\n": 60, "3H": 10_800,
		"2 days.": 172_800, "1w": 604_800, "a tenday": 864_000, "2 yrs": 63_072_000, "1,000 years": 31_536_000_000, "010s": 10,
		"1h30m": 5400, "1 hour and 30 minutes": 5400, "1 hr, 30 mins": 5400, "1h,1,000s": 4600, "1 day, and 1 s,": 86_401,
		"1.5 hours": 5400, ".5h": 1800, "5.h": 18_000, "0.125h": 450, "half an hour": 1800, "half a day": 43_200, "three days": 259_200,
		"1,000.5 m": 60_030, "999999999999999s 1s": 1e15, strings.Repeat("1s", 500): 500, strings.Repeat("0", 500) + "7s": 7,
	} {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("%.40q is %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		key, says string
		texts     []string
	}{
		{"bad-duration", "a number and a unit", []string{"", "10", "day", "1 day 2", "1,5 h", "1.2.3 h", ". h", "h h", "+1h", "forever"}},
		{"bad-duration", `did you mean "hour"?`, []string{"3 huors", "1 horu"}},
		{"bad-duration", "use seconds", []string{"5ms", "1e3s", "1/2 h", "2 fortnights", "3 turns"}},
		{"bad-duration", "give days", []string{"2 months", "1mo"}},
		{"bad-duration", "backwards", []string{"-1h", "−1 h", "1h -5m"}},
		{"bad-duration", "whole seconds", []string{"0.5s"}},
		{"bad-duration", "thousands", []string{"1.000 years"}},
		{"out-of-range", "longer", []string{"1000000000000001s", "999999999999999s 2s", "40000000 years", strings.Repeat("9", 5000) + "s"}},
	} {
		for _, text := range c.texts {
			_, err := Parse(text)
			if r, ok := errors.AsType[*refusal.Refusal](err); !ok || r.Faults[0].Key != c.key || !strings.Contains(r.Error(), c.says) {
				t.Errorf("%.40q: got %v, want %s saying %s", text, err, c.key, c.says)
			}
		}
	}
}

// Whatever is read is in range, and reads the same once it has been printed.
func FuzzParse(f *testing.F) {
	f.Add("1,000 years and half a day")
	f.Add("1.5h30m")
	f.Fuzz(func(t *testing.T, text string) {
		got, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(got.String()); got < 0 || got > dying.MaxTime || again != got {
			t.Fatalf("%q is %d, and then %d, %v", text, got, again, err)
		}
	})
}
