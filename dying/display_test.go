package dying_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

func TestRoughKeepsTwoUnitsAndRoundsDown(t *testing.T) {
	for span, want := range map[dying.Seconds]string{
		dying.Hour - 1:          "59 minutes 59 seconds",
		dying.Hour + 61:         "1 hour 1 minute",
		dying.Day - 1:           "23 hours 59 minutes",
		dying.Day + 3661:        "1 day 1 hour",
		dying.Year - 1:          "364 days 23 hours",
		dying.Year + dying.Hour: "1 year",
		100*dying.Year - 6:      "99 years 364 days",
	} {
		if got := span.Rough().String(); got != want {
			t.Errorf("%v: got %q, want %q", span, got, want)
		}
	}
}

func gameForDisplay(t *testing.T, faces ...int) *dying.Game {
	rules, err := dying.New(dying.SRD2014, dying.Standard{})
	if err != nil {
		t.Fatal(err)
	}
	return rules.With(dice.Script(faces...))
}

func TestABodysRefusalNamesNoPackage(t *testing.T) {
	for part, want := range map[injury.Part]error{injury.Leg: injury.ErrNotEligible, 99: injury.ErrInvalid} {
		_, err := gameForDisplay(t).FitProsthesis(&dying.Creature{HP: 1, MaxHP: 1}, part)
		if !errors.Is(err, want) || strings.Contains(err.Error(), "injury:") {
			t.Errorf("%v: got %v", part, err)
		}
	}
}

func TestAViewIsSettledOnceItsTurnsArePlayedOut(t *testing.T) {
	g, seat, c := gameForDisplay(t, 2, 2, 2), dying.Seat{Secret: true}, dying.Creature{MaxHP: 9}
	for _, settled := range []bool{false, true} {
		_, err := g.Play(&seat, &c, func(g *dying.Game, c *dying.Creature) ([]dying.Event, error) {
			if settled {
				return g.PlayOut(c)
			}
			return g.StartTurn(c)
		})
		if v := seat.View(c); err != nil || !v.Hidden || v.Settled != settled {
			t.Errorf("got %+v, %v; want settled: %v", v, err, settled)
		}
	}
}
