package gallery_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
)

// The case files in ../testdata/gallery state the entries' rules. This package's
// tests cover what a case cannot say.

func TestEveryEntryKeepsThePromises(t *testing.T) {
	catalog := gallery.Catalog()
	for _, way := range catalog.Ways {
		t.Run(way.Name(), func(t *testing.T) {
			t.Parallel()
			if err := varianttest.CheckRuleset(way); err != nil {
				t.Error(err)
			}
		})
	}
	for _, a := range catalog.Amendments {
		t.Run(a.Name, func(t *testing.T) {
			t.Parallel()
			if err := varianttest.CheckAmendment(a, dying.Standard{}, gallery.PF2e{}); err != nil {
				t.Error(err)
			}
		})
	}
}
