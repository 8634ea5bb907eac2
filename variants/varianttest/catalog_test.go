package varianttest

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

// eachBase runs a subtest for each edition with each way of dying.
func eachBase(t *testing.T, test func(t *testing.T, base string)) {
	for _, edition := range editions {
		for _, way := range gallery.Catalog().Names() {
			if base := string(edition) + "+" + way.Name; way.Kind == variants.Way {
				t.Run(base, func(t *testing.T) {
					t.Parallel()
					test(t, base)
				})
			}
		}
	}
}

// The editions' features have no exported values to give to CheckAmendment.
func TestEveryFeature(t *testing.T) {
	eachBase(t, func(t *testing.T, base string) {
		rules, err := gallery.Catalog().Parse(base + "+exhaustion+injuries+system-shock")
		if err != nil {
			t.Fatal(err)
		}
		for _, feature := range rules.Features() {
			with := &trial{rules: rules.Dying(), spells: rules.Revival().Spells, feature: feature.Name}
			if err := with.run(func() *Violation { return with.play(rules.String()+" with "+feature.Name, 12) }); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestEveryAddOn(t *testing.T) {
	eachBase(t, func(t *testing.T, base string) {
		legal := 0
		for _, n := range gallery.Catalog().Names() {
			if n.Kind != variants.AddOn && n.Kind != variants.Reading {
				continue
			}
			names := base + "+" + n.Name
			for _, needed := range n.Needs {
				names += "+" + needed
			}
			if rules, err := gallery.Catalog().Parse(names); err == nil {
				legal++
				if err := CheckRules(rules); err != nil {
					t.Error(err)
				}
			}
		}
		if legal < 16 { // of the names, a way refuses only persistent and two readings of wounds
			t.Errorf("only %d add-ons were legal", legal)
		}
	})
}
