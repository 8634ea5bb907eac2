package variants_test

import (
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants"
)

func TestChosenSpellsOutTheDefaults(t *testing.T) {
	for names, want := range map[string]string{
		"":                           "srd-2014 standard",
		"scars+srd-2024":             "srd-2024 standard scars",
		"exhaustion+injuries+wounds": "srd-2014 wounds exhaustion",
	} {
		rules, err := variants.Parse(names)
		if err != nil {
			t.Fatal(err)
		}
		house, err := rules.WithHouse(variants.House{Name: "ours", Revival: rules.Revival(), Document: []byte("{}")})
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range []*variants.Rules{rules, house} {
			if got := strings.Join(r.Chosen(), " "); got != want {
				t.Errorf("%v: got %q, want %q", r, got, want)
			}
		}
	}
}
