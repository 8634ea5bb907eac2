package resurrection_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

func ExampleRules_Cast() {
	engine, err := dying.New(dying.SRD2024, dying.Standard{})
	if err != nil {
		log.Fatal(err)
	}
	game, rules := engine.With(dice.Script(6)), resurrection.Standard(dying.SRD2024)
	hero := dying.Creature{MaxHP: 20, Dead: true, Death: dying.Death{Ago: dying.Hour}}

	_, err = rules.Cast(game, &hero, resurrection.Casting{Spell: "Revivify"})
	fmt.Println(errors.Is(err, resurrection.ErrTooLate), err)

	events, err := rules.Cast(game, &hero, resurrection.Casting{Spell: "Reincarnate"})
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range events {
		if e.Kind == resurrection.EventMoneySpent || e.Kind == resurrection.EventAncestry {
			fmt.Println(e)
		}
	}
	fmt.Println(hero.Status(), hero.HP)
	// Output:
	// true it is 59 minutes past the limit of 1 minute
	// the spell consumes a component worth 1,000 gp
	// has a new body: goliath
	// up 20
}

func ExampleRules_Options() {
	rules := resurrection.Standard(dying.SRD2014)
	rules.RareComponents = true
	hero := dying.Creature{MaxHP: 20, Dead: true, Death: dying.Death{Remains: dying.Piece, Ago: 3 * dying.Day}}

	for _, option := range rules.Options(hero) {
		fmt.Println(option)
	}
	// Output:
	// revivify: no, it is 2 days 23 hours 59 minutes past the limit of 1 minute; only a piece of the body is left
	// raise dead: no, only a piece of the body is left
	// reincarnate: yes, for 1 × mystic oils (can be bought or crafted), with 7 days left
	// resurrection: no, only a piece of the body is left
	// true resurrection: yes, for 1 × astral diamond (cannot be bought or crafted), with 199 years 362 days left
	// wish: yes, for nothing, with 99 years 362 days left
}

// Gentle repose keeps revivify's minute open for ten days more.
func ExampleRules_Repose() {
	engine, err := dying.New(dying.SRD2014, dying.Standard{})
	if err != nil {
		log.Fatal(err)
	}
	rules := resurrection.Standard(dying.SRD2014)
	hero := dying.Creature{MaxHP: 20, Dead: true, Death: dying.Death{Ago: 7 * dying.Round}}

	if _, err := rules.Repose(engine.With(dice.Crypto()), &hero); err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules.Options(hero)[0])
	// Output: revivify: yes, for 300 gp, with 10 days 18 seconds left
}

// A house's own spell table, read over the standard rules.
func ExampleRules_json() {
	rules := resurrection.Standard(dying.SRD2014)
	err := json.Unmarshal([]byte(`{"spells": [
		{"name": "ferry-back", "level": 4, "limit": 3600, "price": "750 gp", "needs": "piece", "penalty": 2}
	]}`), &rules)
	if err := errors.Join(err, rules.Validate()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules.Options(dying.Creature{MaxHP: 20, Dead: true}))
	// Output: [ferry back: yes, for 750 gp, with 1 hour left]
}

func ExampleOption() {
	rules := resurrection.Standard(dying.SRD2014)
	rules.LostKnowledge = true
	hero := dying.Creature{MaxHP: 20, XP: 460, Dead: true, Death: dying.Death{Ago: 99 * dying.Year}}

	option := rules.Options(hero)[3]
	text, err := json.Marshal(option)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v\n%s\n", option, text)
	// Output:
	// resurrection: yes, for 1,000 gp, with 1 year left; 460 XP would be lost; it would tax the caster
	// {"spell":"resurrection","level":7,"works":true,"cost":{"money":"1,000 gp"},"buyable":true,"left":31536000,"xpLost":460,"toll":true}
}

func ExampleParsePayment() {
	for _, text := range []string{"300", "1,000 gp", "pristine:3", "Royal"} {
		payment, err := resurrection.ParsePayment(text)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(payment)
	}
	// Output:
	// 300 gp
	// 1,000 gp
	// 3 × pristine
	// 1 × royal
}
