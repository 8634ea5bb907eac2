package funeral_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

func ExampleRules_Hold() {
	borin := funeral.Character{Name: "Borin", XP: 460, Dead: true}
	mira, oren, tam := funeral.Character{Name: "Mira"}, funeral.Character{Name: "Oren"}, funeral.Character{Name: "Tam"}

	service, err := funeral.Rules{}.Hold(&borin, funeral.Plan{Spend: 46 * funeral.GP}, &mira, &oren, &tam)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(service)
	// Output:
	// the funeral of Borin costs 46 gp
	// it buys 460 XP
	// Mira gains 153 XP
	// Oren gains 153 XP
	// Tam gains 153 XP
	// 1 XP is left over from the split
	// Borin keeps 1 XP
}

// The will is read before its main heir exists, so the inheritance waits.
func ExampleCharacter_ReadWill() {
	borin, mira := funeral.Character{Name: "Borin", Level: 5, Dead: true}, funeral.Character{Name: "Mira"}
	borin.Purse = funeral.Purse{Coin: 80 * funeral.GP, Items: []funeral.Item{{Name: "axe"}, {Name: "lantern"}}}
	borin.Will = funeral.Will{Gifts: []funeral.Gift{{To: "Mira", Item: "lantern"}}, Heir: "Dara"}

	reading, err := borin.ReadWill(&mira)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reading)

	start, err := funeral.Rules{}.Begin(&borin, funeral.Beginning{Name: "Dara", Level: funeral.Accelerated, Wealth: funeral.Inheritance})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(start)
	// Output:
	// the will of Borin is read
	// Mira inherits lantern
	// Dara inherits the rest: 80 gp, axe (held in trust)
	// Dara follows Borin, at level 1
	// Dara gains double XP until they catch up
	// Dara inherits 80 gp, axe
}

func ExampleAwardXP() {
	dara, mira := funeral.Character{Name: "Dara", Level: 1}, funeral.Character{Name: "Mira", Level: 3}
	dara.CatchingUp = true
	party := []*funeral.Character{&dara, &mira}

	awards, err := funeral.AwardXP(450, party, party)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(awards[0])
	fmt.Println(awards[1])

	dara.Level = 3
	fmt.Println("caught up:", funeral.CatchUp(party...))
	// Output:
	// Dara gains 450 XP and 450 more for catching up (900)
	// Mira gains 450 XP (450)
	// caught up: [Dara]
}

func ExampleGraveyard() {
	var yard funeral.Graveyard
	borin := funeral.Character{Name: "Borin", Level: 5, Dead: true}
	if _, err := yard.Add(&borin, 3600, "a long fall", "He found the trap"); err != nil {
		log.Fatal(err)
	}
	if err := borin.Revive(yard, 3630); err != nil {
		log.Fatal(err)
	}
	for _, grave := range yard {
		fmt.Println(grave)
	}
	// Output: Borin, level 5, died of a long fall, since revived: "He found the trap"
}

func ExampleParseMoney() {
	sum, _ := funeral.ParseMoney("1,250GP and 3 electrum")
	fmt.Println(sum)
	_, err := funeral.ParseMoney("1,25 gp")
	fmt.Println(err)
	// Output:
	// 1,251 gp 5 sp
	// the sum "1,25 gp" is ambiguous: write thousands as 1250 or 1,250, and a fraction as 1.25
}

func ExampleRules_Hold_refused() {
	borin := funeral.Character{Name: "Borin", Dead: true}
	_, err := funeral.Rules{}.Hold(&borin, funeral.Plan{NoBody: true})
	fmt.Println(errors.Is(err, funeral.ErrNoMourners))

	if r, ok := errors.AsType[*refusal.Refusal](err); ok {
		for _, fault := range r.Faults {
			fmt.Printf("%s: %s\n", fault.Reason, fault.Text)
		}
	}
	// Output:
	// true
	// no-body: the body of Borin has not been recovered
	// no-mourners: Borin has no mourners
}
