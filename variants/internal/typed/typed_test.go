package typed_test

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// Package table tests every verb's lines. These tests are of the reader by itself.

type vocabulary map[string]*typed.Syntax

var creatures = []string{"Mira", "Old Tom"}

func (v vocabulary) Syntax(verb string) *typed.Syntax { return v[verb] }
func (v vocabulary) Verbs() iter.Seq[string]          { return maps.Keys(v) }
func (v vocabulary) Creatures() iter.Seq[string]      { return slices.Values(creatures) }
func (v vocabulary) LongestName() int                 { return 2 }
func (v vocabulary) HasCreature(name string) bool {
	return slices.ContainsFunc(creatures, func(c string) bool { return typed.Key(c) == typed.Key(name) })
}

var verbs = vocabulary{
	"damage": {Verb: "damage", Naming: typed.RequiredName, Several: true, Value: &typed.Param{Name: "amount", Form: typed.Dice, Required: true},
		Flags: slices.Concat(typed.HitFlags, typed.DamageTypes)},
	"note": {Verb: "note", Naming: typed.RequiredName, Value: &typed.Param{Name: "title", Form: typed.Text}, Flags: []string{"clear"},
		Options: []typed.Param{{Name: "item", Form: typed.Text}, {Name: "words", Form: typed.Prose}, {Name: "with", Form: typed.Names}}},
}

func Example() {
	var c typed.Command
	c.ReadLine(verbs, "Damage old tom, Mira 2d6[cold]+٣ fire CRIT. # ouch")
	amount := c.Amount(typed.Value)
	hit := c.Hit(amount.Dice.Labels())
	fmt.Println(c.Name, c.With, amount.Dice, hit.Types, hit.Critical, c.Faults.Err())
	// Output: old tom [Mira] 2d6[cold]+3 cold,fire true <nil>
}

func TestACommaMayStandApartFromTheLongestName(t *testing.T) {
	var c typed.Command
	if c.ReadLine(verbs, "damage Old Tom , Mira 3"); c.Failed() || !slices.Equal(c.With, []string{"Mira"}) {
		t.Errorf("got %q with %q: %v", c.Name, c.With, c.Faults.Err())
	}
}

func TestKeys(t *testing.T) {
	for text, want := range map[string]string{
		" Death \t Ward. ": "death-ward", "death\u2011ward": "death-ward", "Goblin ２": "goblin-2", "Goblin -2": "goblin--2",
		"Zoé’s": "zoé's", "Straße": "strasse", "Hm...": "hm...", ".": ".", "\u200b": "",
	} {
		if got := typed.Key(text); got != want {
			t.Errorf("Key(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestPartsWrittenAsALineReadTheSame(t *testing.T) {
	text := rapid.Custom(func(t *rapid.T) string {
		pieces := []string{"a", "clear", "item=", "#", ".", ",", " ", `"`, "'", "“", "[", "]", "2"}
		return strings.TrimSpace(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 5).Draw(t, "pieces"), ""))
	})
	summary := func(c *typed.Command) string {
		return fmt.Sprintf("%q", []any{c.Name, c.With, c.Flags(), c.Raw(typed.Value), c.Raw("item"), c.Raw("words"), fmt.Sprint(c.Faults.Err())})
	}
	rapid.Check(t, func(t *rapid.T) {
		p := typed.Parts{Verb: "note", Name: "Old Tom", Value: text.Draw(t, "value"), With: []string{"Mira", text.Draw(t, "name")},
			Options: map[string]string{"item": text.Draw(t, "item"), "words": text.Draw(t, "words")}}
		if p.Value == "clear" { // parts know no syntax, so they cannot tell that it needs quotes
			return
		}
		if rapid.Bool().Draw(t, "flag") {
			p.Flags = []string{"clear"}
		}
		var parts, line typed.Command
		parts.ReadParts(verbs, p)
		line.ReadLine(verbs, p.String())
		if summary(&line) != summary(&parts) {
			t.Fatalf("%s gives %s, want %s", p, summary(&line), summary(&parts))
		}
	})
}
