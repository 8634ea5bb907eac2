package live_test

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A player rolls their own save. Between the two calls, a server would store the seat.
func Example() {
	rules, _ := variants.Parse("wounds")
	game := rules.With(dice.Crypto())
	mira, seat := dying.Creature{HP: 5, MaxHP: 40, Con: 2}, live.Seat{OwnDice: live.OwnSaves}

	out, _ := seat.Play(game, &mira, dying.Action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 30}})
	fmt.Println(out.Public)
	fmt.Println(out.Prompt)

	out, _ = seat.Answer(game, &mira, out.Prompt.ID, 12)
	fmt.Println(out.Public)
	// Output:
	// [takes 30 damage loses 5 hit points (0) is dying]
	// drop save: 1d20 + 2 against DC 15
	// [drop save: 12 by hand + 2 (constitution) = 14 against DC 15, failure gains a Wound (1)]
}

func ExampleSeat_Reveal() {
	rules, _ := variants.Parse("standard")
	game := rules.With(dice.Script(1))
	oren, seat := dying.Creature{MaxHP: 24}, live.Seat{Secret: true}

	out, _ := seat.Play(game, &oren, dying.Action{Verb: dying.VerbStartTurn})
	fmt.Println(out.Public[0], "/", seat.View(oren).Status)
	for _, e := range seat.Reveal() {
		fmt.Println(e)
	}
	// Output:
	// death save: rolled in secret / unknown
	// is no longer a secret; this is what happened
	// death save: 1 against DC 10, failure
	// gains 2 failures (2)
}
