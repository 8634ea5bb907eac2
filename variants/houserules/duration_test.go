package houserules_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

func TestDuration(t *testing.T) {
	for text, want := range map[string]houserules.Duration{
		"0 seconds": 0, "90s": 90, "2 secs": 2, "3 Rounds": 18, "1m": 60, "2 mins": 120, " 1  minute ": 60,
		"1h30m": 5400, "2 hrs": 7200, "1 hour and 1 second": 3601, "1 day, 1 hour": 90_000, "2d": 172_800,
		"1w": 604_800, "2 weeks": 1_209_600, "1y": 31_536_000, "2 yrs": 63_072_000, "1,000 years": 31_536_000_000,
		"Forever": 1e15, "999999999999999s 1s": 1e15,
	} {
		got := houserules.Duration(-1)
		if err := got.UnmarshalText([]byte(text)); got != want || err != nil {
			t.Errorf("%q is %d, %v; want %d", text, got, err, want)
		}
	}
	for key, texts := range map[string][]string{
		"bad-duration": {"", "10", "day", "1 month", "5 ms", "0.5s", "1,5 days", "-1 day", "1 day 2"},
		"out-of-range": {"1000000000000001s", "999999999999999s 2s", "40000000 years", "99999999999999999999999 years"},
	} {
		for _, text := range texts {
			got := houserules.Duration(7)
			if err := got.UnmarshalText([]byte(text)); places(t, err) != key || got != 7 {
				t.Errorf("%q is %d, %v; want %s", text, got, err, key)
			}
		}
	}
	if got := houserules.Duration(dying.MaxTime).String(); got != "forever" {
		t.Errorf("the longest time is %q", got)
	}
}

func TestDurationReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := houserules.Duration(rapid.Int64Range(0, int64(dying.MaxTime)).Draw(t, "seconds"))
		var got houserules.Duration
		text, _ := want.MarshalText()
		if err := got.UnmarshalText(text); got != want || err != nil {
			t.Fatalf("%d is written %q, and read as %d, %v", want, text, got, err)
		}
	})
}
