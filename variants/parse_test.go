package variants_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

func TestOneNameForEachRuleSet(t *testing.T) {
	for names, want := range map[string]string{
		"": "standard", " \t": "standard", "SRD-2014+standard": "standard", "standard+scars": "scars",
		" Injuries + DARKER + srd-2024 + darker ":  "srd-2024+darker+injuries",
		"wounds+injuries":                          "wounds",
		"recovery-once+exhaustion-doom+exhaustion": "exhaustion+recovery-once",
		"exhaustion-doom+exhaustion-table":         "exhaustion-table+exhaustion-doom",
		"exhaustion-table+exhaustion-save-dc+exhaustion-aid-dc+exhaustion-recovery+exhaustion-doom": "exhaustion",
		"persistent+rare-components+lost-knowledge":                                                 "persistent+rare-components+lost-knowledge",
		"scars" + strings.Repeat(" ", 995):                                                          "scars",
	} {
		if r, err := variants.Parse(names); err != nil || r.String() != want {
			t.Errorf("%q: got %v, %v; want %s", names, r, err, want)
		}
	}
}

func TestRefusedNames(t *testing.T) {
	for names, want := range map[string][]string{
		"wuonds":                  {`unknown: no rules are named "wuonds"; did you mean "wounds"?`},
		"no resurrection":         {`unknown: no rules are named "no resurrection"; did you mean "no-resurrection"?`},
		"wounds, exaustion":       {`unknown: no rules are named "wounds, exaustion"; did you mean "wounds+exhaustion"?`},
		"wounds+":                 {"missing: a + needs a name on each side"},
		"srd-2024+srd-2014":       {"conflict: srd-2014 and srd-2024 are editions, and rules have only one"},
		"standard+darker":         {"conflict: standard and darker are ways of dying, and rules have only one"},
		"wounds+persistent":       {"conflict: persistent does not go with wounds"},
		strings.Repeat(" ", 1001): {"too-long: the names of the rules are longer than 1,000 bytes"},
		"injury-also-wounds+massive-at-zero+recovery-once": {
			"needs: injury-also-wounds changes a rule of wounds, and needs it",
			"needs: massive-at-zero changes a rule of wounds, and needs it",
			"needs: recovery-once changes a rule of exhaustion-recovery, and needs it"},
	} {
		_, err := variants.Parse(names)
		var got []string
		if r, ok := errors.AsType[*dying.Refusal](err); ok && errors.Is(err, dying.ErrInvalid) {
			for _, f := range r.Faults {
				got = append(got, f.Key+": "+f.Text)
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%.40q: %s", names, diff)
		}
	}
}

func TestNamesDecideWhatComesAfterDeath(t *testing.T) {
	for names, want := range map[string][4]bool{
		"standard": {}, "darker": {true, true}, "rare-components": {true}, "lost-knowledge": {1: true}, "no-resurrection": {2: true}, "milestones": {3: true},
	} {
		r, err := variants.Parse(names)
		if err != nil {
			t.Fatal(err)
		}
		v := r.Revival()
		if got := [4]bool{v.RareComponents, v.LostKnowledge, v.NoResurrection, r.Funeral().Milestones}; got != want {
			t.Errorf("%s: got %v, want %v", names, got, want)
		}
	}
}

type renamed struct {
	dying.Standard
	name string
}

func (r renamed) Name() string { return r.name }

func TestCatalog(t *testing.T) {
	c := variants.Catalog{
		Ways:         []dying.Ruleset{renamed{name: "bleeding"}, nil},
		Amendments:   []dying.Amendment{{Name: "grim"}, {Name: "amulet", Feature: true}},
		Descriptions: map[string]string{"grim": "Harder."},
	}
	own := c.Names()[len(variants.Names()):]
	if diff := cmp.Diff([]variants.Name{{Name: "bleeding", Kind: variants.Way, Description: "A house rule."},
		{Name: "grim", Kind: variants.AddOn, Description: "Harder."}}, own); diff != "" {
		t.Error(diff)
	}
	r, err := c.Parse("scars+no-stabilizing+grim+bleeding")
	if err != nil || r.String() != "bleeding+scars+grim+no-stabilizing" {
		t.Fatalf("got %v, %v", r, err)
	}
	if err := r.Validate(dying.Creature{MaxHP: 1, Features: dying.Having("amulet")}); err != nil {
		t.Errorf("a feature needs no naming: %v", err)
	}
	c.Amendments[0].Name = "changed"
	if _, err := r.Catalog().Parse(r.String()); err != nil {
		t.Errorf("the rules' own catalog: %v", err)
	}

	for _, name := range []string{"", "Loud", "a+b", "a b", "wounds", "scars"} {
		if _, err := (variants.Catalog{Ways: []dying.Ruleset{renamed{name: name}}}).Parse(""); !errors.Is(err, dying.ErrInvalid) {
			t.Errorf("a way named %q: %v", name, err)
		}
	}
}

func TestWithHouse(t *testing.T) {
	base, _ := variants.Parse("exhaustion")
	good := variants.House{Name: "Ours", Revival: base.Revival(), Funeral: funeral.Rules{XPPerGP: 5}, Document: []byte("{}"),
		Amendments: []dying.Amendment{{Name: "a", Configure: func(s *dying.Settings) { s.Exhaustion = s.Exhaustion[:2] }}}}
	r, err := base.WithHouse(good)
	if err != nil || r.String() != "Ours" || string(r.Document()) != "{}" || r.Funeral().XPPerGP != 5 || len(r.Settings().Exhaustion) != 2 {
		t.Fatalf("got %v, %v", r, err)
	}
	if base.Document() != nil || len(base.Settings().Exhaustion) != 7 {
		t.Error("the base rules changed")
	}
	for name, spoil := range map[string]func(*variants.House){
		"name":      func(h *variants.House) { h.Name = "" },
		"document":  func(h *variants.House) { h.Document = nil },
		"funeral":   func(h *variants.House) { h.Funeral.XPPerGP = -1 },
		"amendment": func(h *variants.House) { h.Amendments = []dying.Amendment{{}} },
	} {
		h := good
		spoil(&h)
		if _, err := base.WithHouse(h); err == nil {
			t.Errorf("a bad %s was taken", name)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("Wounds + exhaustion-doom+srd-2024")
	f.Add("wounds, exaustion")
	f.Fuzz(func(t *testing.T, names string) {
		r, err := variants.Parse(names)
		if err != nil {
			if !errors.Is(err, dying.ErrInvalid) {
				t.Fatal(err)
			}
			return
		}
		again, err := variants.Parse(r.String())
		if err != nil || again.String() != r.String() || !cmp.Equal(again.Settings(), r.Settings()) {
			t.Fatalf("%v came back as %v, %v", r, again, err)
		}
	})
}

func TestACatalogsEntryNeedsOrExcludesOthers(t *testing.T) {
	const parts = "exhaustion-table+exhaustion-save-dc+exhaustion-aid-dc+exhaustion-recovery+exhaustion-doom"
	for _, k := range []struct{ other, with, without string }{
		{"scars", "scars", "standard"},
		{"injuries", "wounds", "darker"},
		{"standard", "srd-2024", "darker"},
		{"srd-2014", "darker", "srd-2024"},
		{"exhaustion", parts, "exhaustion-table"},
	} {
		grim, lists := []dying.Amendment{{Name: "grim"}}, map[string][]string{"grim": {k.other}}
		needs := variants.Catalog{Amendments: grim, Needs: lists}
		excludes := gallery.Catalog().With(variants.Catalog{Amendments: grim, Excludes: lists})
		for _, c := range []struct {
			catalog   variants.Catalog
			good, bad string
		}{{needs, k.with, k.without}, {excludes, k.without, k.with}} {
			r, err := c.catalog.Parse("grim+" + c.good)
			if err == nil {
				_, err = r.Catalog().Parse(r.String())
			}
			if err != nil {
				t.Errorf("%s: %v", c.good, err)
			}
			if _, err := c.catalog.Parse("grim+" + c.bad); !errors.Is(err, dying.ErrInvalid) || !strings.Contains(err.Error(), k.other) {
				t.Errorf("%s: %v", c.bad, err)
			}
			if _, err := c.catalog.Parse(c.bad); err != nil {
				t.Errorf("%s alone: %v", c.bad, err)
			}
		}
	}
}

func TestAVariantFromAMissingCatalogSaysHowToSupplyIt(t *testing.T) {
	if _, err := variants.Parse("pf2e"); err == nil || !strings.Contains(err.Error(), "gallery.Catalog()") {
		t.Errorf("got %v", err)
	}
}

// A save file stores the names, so rules must not be able to part from theirs.
func TestRulesHaveNoFieldToAssignTo(t *testing.T) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[variants.Rules]()) {
		if field.IsExported() {
			t.Errorf("%s is exported", field.Name)
		}
	}
}
