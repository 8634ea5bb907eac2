// Lifecycle tells one character's story under the darker rules: the first hit,
// death, a revivify that comes too late, the funeral, the will, and the
// character who follows.
//
//	go run ./examples/lifecycle
package main

import (
	"errors"
	"fmt"
	"log"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A story is what a host keeps. Borin has two records: the engine's, for hit
// points and death, and package funeral's, for what he owns and leaves.
type story struct {
	rules      *variants.Rules
	game       *dying.Game
	body       dying.Creature
	borin      funeral.Character
	mira, oren funeral.Character
	graveyard  funeral.Graveyard
}

func main() {
	rules := must(variants.Parse("darker"))
	s := story{
		rules: rules,
		game:  rules.With(dice.Script(14, 6, 1)), // a real host uses dice.Crypto()
		body:  dying.Creature{HP: 24, MaxHP: 24, XP: 460},
		borin: funeral.Character{Name: "Borin", Level: 3},
		mira:  funeral.Character{Name: "Mira", Level: 3, XP: 70},
		oren:  funeral.Character{Name: "Oren", Level: 3, XP: 120},
	}
	s.mira.Purse.Coin = 60 * funeral.GP
	s.borin.Purse = funeral.Purse{Coin: 80 * funeral.GP, Items: []funeral.Item{{Name: "axe"}, {Name: "lantern"}}}
	s.borin.Will = funeral.Will{
		Gifts: []funeral.Gift{{To: "Mira", Coin: 30 * funeral.GP}, {To: "Oren", Item: "lantern"}},
		Heir:  "Dara",
	}

	s.fight()
	s.revivify()
	s.bury()
	s.beginAgain()
}

func (s *story) fight() {
	fmt.Println("# The fight")
	tell(s.game.Damage(&s.body, dying.Hit{Amount: 15}))
	tell(s.game.Damage(&s.body, dying.Hit{Amount: 13}))
	for s.body.Status() == dying.Dying {
		tell(s.game.Elapse(&s.body, dying.Round))
		tell(s.game.StartTurn(&s.body))
	}
}

func (s *story) revivify() {
	fmt.Println("\n# Two minutes later, Mira tries revivify")
	tell(s.game.Elapse(&s.body, 2*dying.Minute))
	revival := s.rules.Revival()
	_, err := revival.Cast(s.game, &s.body, resurrection.Casting{
		Spell:   resurrection.Revivify,
		Payment: must(resurrection.ParsePayment("2 pristine diamonds")),
	})
	refusal, ok := errors.AsType[*dying.Refusal](err)
	if !ok {
		log.Fatalf("the story needs a refusal, and got %v", err)
	}
	for _, fault := range refusal.Faults {
		fmt.Printf("%s: %s\n", fault.Reason, fault.Text)
	}

	fmt.Println("\n# What could still bring him back")
	for _, option := range revival.Options(s.body) {
		if option.Works {
			fmt.Println(option)
		}
	}
}

func (s *story) bury() {
	fmt.Println("\n# The funeral")
	s.borin.Dead, s.borin.XP = s.body.Dead, s.body.XP
	plan := funeral.Plan{Spend: 46 * funeral.GP, PaidBy: "Mira", NoBody: s.body.Death.Remains == dying.NoRemains}
	fmt.Println(must(s.rules.Funeral().Hold(&s.borin, plan, &s.mira, &s.oren)))
	// The engine's record gives up the XP too, or a revival would count it twice.
	must(s.game.Set(&s.body, dying.XP, s.borin.XP))

	diedAt := s.body.Clock - s.body.Death.Ago
	fmt.Println(must(s.graveyard.Add(&s.borin, int64(diedAt), "an ogre's club", "He held the door")))

	fmt.Println("\n# The will")
	fmt.Println(must(s.borin.ReadWill(&s.mira, &s.oren)))
}

func (s *story) beginAgain() {
	fmt.Println("\n# A new character")
	beginning := funeral.Beginning{Name: "Dara", Level: funeral.OneBehind, Wealth: funeral.Inheritance}
	fmt.Println(must(s.rules.Funeral().Begin(&s.borin, beginning, &s.mira, &s.oren)))
}

func tell(events []dying.Event, err error) {
	for _, e := range must(events, err) {
		fmt.Println("Borin:", e)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}
