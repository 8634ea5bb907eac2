package gallery_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

// A catalog builds its rules afresh each time, unlike variants.Parse.
func BenchmarkParse(b *testing.B) {
	catalog := gallery.Catalog()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := catalog.Parse("wounds+exhaustion"); err != nil {
			b.Fatal(err)
		}
	}
}
