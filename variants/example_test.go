package variants_test

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

func ExampleParse() {
	rules, _ := variants.Parse("Exhaustion + darker + persistent")
	fmt.Println(rules)

	mira := dying.Creature{HP: 5, MaxHP: 20}
	rules.With(dice.Crypto()).Damage(&mira, dying.Hit{Amount: 9})
	fmt.Println(mira.Status(), rules.Effects(mira).Has(effect.Unconscious), rules.Revival().RareComponents)

	_, err := variants.Parse("exaustion")
	fmt.Println(err)
	// Output:
	// darker+exhaustion
	// dying false true
	// no rules are named "exaustion"; did you mean "exhaustion"?
}

func ExampleNames() {
	for _, n := range variants.Names() {
		if n.Kind == variants.Way {
			fmt.Printf("%s: %s\n", n.Name, n.Description)
		}
	}
	// Output:
	// standard: Unconscious at 0; three successes or three failures. The default.
	// wounds: Awake at 0, gathering Wounds until the fourth kills; lasting injuries.
	// darker: Awake but helpless at 0; successes do not count and failures persist.
}

func ExampleCatalog() {
	catalog := variants.Catalog{Amendments: []dying.Amendment{
		{Name: "grim", Configure: func(s *dying.Settings) { s.SaveDC = 15 }},
	}}
	rules, _ := catalog.Parse("grim+wounds")
	due, _ := rules.Due(dying.Creature{MaxHP: 20})
	fmt.Println(rules, "-", due)
	// Output: wounds+grim - as its turn ends, death save: 1d20 against DC 15
}
