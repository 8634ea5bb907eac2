package dying_test

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// show prints what a call returned.
func show(events []dying.Event, err error) {
	if err != nil {
		fmt.Println("refused:", err)
	}
	for _, e := range events {
		fmt.Println(e)
	}
}

func Example() {
	rules, _ := dying.New(dying.SRD2014, dying.Standard{})
	game := rules.With(dice.Script(4, 20)) // dice.Crypto() in a real game

	mira := dying.Creature{HP: 5, MaxHP: 20}
	events, _ := game.Damage(&mira, dying.Hit{Amount: 9})
	for mira.Status() == dying.Dying {
		turn, _ := game.StartTurn(&mira)
		events = append(events, turn...)
	}
	for _, e := range events {
		fmt.Println(e)
	}
	// Output:
	// takes 9 damage
	// loses 5 hit points (0)
	// is dying
	// death save: 4 against DC 10, failure
	// gains a failure (1)
	// death save: 20 against DC 10, success
	// regains 1 hit point (1)
	// is back above 0 hit points
	// loses a failure (0)
}

// Every event, effect and refusal has a stable key and typed fields, so a host
// can word them its own way.
func Example_translate() {
	french := func(e dying.Event) string {
		switch {
		case e.Kind == dying.EventRoll && e.Roll.Purpose == dying.PurposeDeathSave:
			return fmt.Sprintf("jet contre la mort : %d contre DD %d", e.Roll.Total, e.Roll.DC)
		case e.Kind == dying.EventChanged && e.Name == dying.Failures:
			return fmt.Sprintf("échecs : %d", e.Value)
		case e.Kind == dying.EventDied:
			return "meurt"
		}
		return e.String()
	}
	rules, _ := dying.New(dying.SRD2014, dying.Standard{})
	game := rules.With(dice.Script(6))
	mira := dying.Creature{MaxHP: 20, Failures: 2}

	if rules.Effects(mira).Has(dying.Unconscious) {
		fmt.Println("inconsciente")
	}
	events, _ := game.StartTurn(&mira)
	for _, e := range events {
		fmt.Println(french(e))
	}
	_, err := game.Heal(&mira, -3)
	if refusal, ok := errors.AsType[*dying.Refusal](err); ok {
		for _, f := range refusal.Faults {
			switch {
			case f.Key == "out-of-range":
				fmt.Printf("refusé : %d est hors limites\n", f.Value)
			case f.Reason == dying.ErrDead:
				fmt.Println("refusé : elle est morte")
			}
		}
	}
	// Output:
	// inconsciente
	// jet contre la mort : 6 contre DD 10
	// échecs : 3
	// meurt
	// refusé : -3 est hors limites
	// refusé : elle est morte
}

func ExampleCreature() {
	mira := dying.Creature{HP: 5, MaxHP: 20, Con: 2, Features: dying.Having(dying.Lucky)}
	stored, _ := json.Marshal(mira)
	fmt.Println(string(stored))

	var loaded dying.Creature
	err := json.Unmarshal(stored, &loaded)
	fmt.Println(loaded == mira, err)
	// Output:
	// {"format":1,"hp":5,"maxHP":20,"con":2,"features":["lucky"]}
	// true <nil>
}

func ExampleGame_Sync() {
	rules, _ := dying.New(dying.SRD2014, dying.Standard{})
	game := rules.With(dice.Crypto())

	mira := dying.Creature{HP: 5, MaxHP: 20}
	show(game.Sync(&mira, 0, 20)) // the host's own sheet has reached 0
	show(game.Sync(&mira, 0, 20)) // nothing new
	show(game.Sync(&mira, 7, 20))
	// Output:
	// takes 5 damage
	// loses 5 hit points (0)
	// is dying
	// regains 7 hit points (7)
	// is back above 0 hit points
}

func ExampleGame_SetModifiers() {
	rules, _ := dying.New(dying.SRD2014, dying.Standard{})
	game := rules.With(dice.Script(8, 3))

	mira := dying.Creature{MaxHP: 20}
	show(game.SetModifiers(&mira, "bless", dying.Modifier{Dice: 1, Sides: 4}))
	show(game.StartTurn(&mira))
	// Output:
	// now has bless on its saves
	// death save: 8 + 3 (d4 bless) = 11 against DC 10, success
	// gains a success (1)
}

func ExampleRules_Effects() {
	rules, _ := variants.Parse("wounds")
	effects := rules.Effects(dying.Creature{MaxHP: 20, Wounds: 1})

	fmt.Println(effects.Speed(30))
	attack := effects.On(dying.Test{Kind: dying.Attack, Ability: dying.Strength})
	fmt.Println(attack.Disadvantage, attack.Effects)
	// Output:
	// 15
	// true [disadvantage on attacks, checks and saves (wounds 1)]
}

func ExampleRules_Due() {
	rules, _ := variants.Parse("wounds+exhaustion")
	due, _ := rules.Due(dying.Creature{MaxHP: 20, Con: 2, Exhaustion: 5})
	fmt.Println(due)
	// Output: as its turn ends, death save: 2d20 keep lowest + 2 against DC 15
}

func ExampleRules_Preview() {
	rules, _ := variants.Parse("exhaustion")
	mira := dying.Creature{MaxHP: 20, Exhaustion: 7}

	p, _ := rules.Preview(mira, func(g *dying.Game, c *dying.Creature) ([]dying.Event, error) {
		return g.Heal(c, 5)
	})
	fmt.Println("she is", mira.Status(), "and would be", p.Creature.Status())
	// Output: she is dying and would be dead
}

// A player rolls their own dice.
func ExampleGame_Answer() {
	rules, _ := dying.New(dying.SRD2014, dying.Standard{})
	game := rules.With(dice.Crypto())
	mira, seat := dying.Creature{MaxHP: 20}, dying.Seat{Name: "Mira", OwnDice: dying.OwnSaves}
	turn := func(g *dying.Game, c *dying.Creature) ([]dying.Event, error) { return g.StartTurn(c) }

	asked, _ := game.Play(&seat, &mira, turn)
	fmt.Println(asked.Prompt.Who, "must roll a", asked.Prompt)

	// The answer may come after a restart: the seat is stored as JSON.
	out, err := game.Answer(&seat, &mira, turn, asked.Prompt.ID, 12)
	show(out.Events, err)
	_, err = game.Answer(&seat, &mira, turn, asked.Prompt.ID, 12)
	fmt.Println("a double click is stale:", errors.Is(err, dying.ErrStale))
	// Output:
	// Mira must roll a death save: 1d20 against DC 10
	// death save: 12 by hand against DC 10, success
	// gains a success (1)
	// a double click is stale: true
}

// Players cannot tell a secret save that kills from one that stabilises.
func ExampleSeat_View() {
	rules, _ := dying.New(dying.SRD2014, dying.Standard{})
	for _, face := range []int{4, 14} {
		mira, seat := dying.Creature{MaxHP: 20, Successes: 2, Failures: 2}, dying.Seat{Secret: true}
		out, _ := rules.With(dice.Script(face, 1)).Play(&seat, &mira, func(g *dying.Game, c *dying.Creature) ([]dying.Event, error) {
			return g.StartTurn(c)
		})
		fmt.Printf("she is %v; players see %v and %v\n", mira.Status(), out.Public, seat.View(mira).Status)
	}
	// Output:
	// she is dead; players see [death save: rolled in secret] and unknown
	// she is stable; players see [death save: rolled in secret] and unknown
}

// A host adds a feature of its own.
func ExampleAmendment() {
	amulet := dying.Amendment{
		Name: "phoenix-amulet", Feature: true, Stage: dying.AfterInstantDeath,
		Rescue: func(x *dying.Call, _ dying.Drop) int {
			x.SetFeature("phoenix-amulet", false)
			return x.Roll("phoenix-amulet", 2, 6)
		},
	}
	rules, _ := dying.New(dying.SRD2014, dying.Standard{}, amulet)

	mira := dying.Creature{HP: 5, MaxHP: 20, Features: dying.Having("phoenix-amulet")}
	show(rules.With(dice.Script(3, 5)).Damage(&mira, dying.Hit{Amount: 9}))
	// Output:
	// takes 9 damage
	// no longer has phoenix amulet
	// phoenix amulet: 3 on a d6 + 5 on a d6 = 8
	// is saved by phoenix amulet
	// regains 3 hit points (8)
}
