package gallery_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

func TestEachWayCountsNoSavesAndRefusesWhatItIgnores(t *testing.T) {
	for way, ignored := range map[string]string{
		"pf2e": "", "negative-hp": "HitCost CriticalCost", "death-timer": "SaveDC HitCost CriticalCost", "fight-on": "AidDC",
	} {
		r, err := gallery.Catalog().Parse(way)
		if err != nil {
			t.Fatal(err)
		}
		if s := r.Settings(); s.Successes != 0 || s.Failures != 0 {
			t.Errorf("%s counts %d successes and %d failures", way, s.Successes, s.Failures)
		}
		_, err = r.Amend(dying.Amendment{Name: "house", Configure: func(s *dying.Settings) {
			s.Successes, s.Failures, s.FailuresClear = 5, 5, dying.Never
			s.SaveDC, s.AidDC, s.HitCost, s.CriticalCost = 5, 5, 5, 5
		}})
		var got []string
		if refusal, ok := errors.AsType[*dying.Refusal](err); ok {
			for _, f := range refusal.Faults {
				got = append(got, f.Field)
			}
		}
		if want := strings.Fields("Successes Failures FailuresClear " + ignored); !slices.Equal(got, want) {
			t.Errorf("%s refuses %v, want %v", way, got, want)
		}
	}
}
