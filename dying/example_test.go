package dying_test

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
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

	if rules.Effects(mira).Has(effect.Unconscious) {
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

func ExampleRules_Effects() {
	rules, _ := variants.Parse("wounds")
	effects := rules.Effects(dying.Creature{MaxHP: 20, Wounds: 1})

	fmt.Println(effects.CanAct(), effects.Speed(30))
	attack := effects.On(effect.Test{Kind: dying.Attack})
	fmt.Println(attack.Disadvantage, attack.Effects)
	// Output:
	// true 15
	// true [disadvantage on attacks, checks and saves (wounds 1)]
}

func ExampleRules_Due() {
	rules, _ := variants.Parse("wounds+exhaustion")
	due, _ := rules.Due(dying.Creature{MaxHP: 20, Con: 2, Exhaustion: 5})
	fmt.Println(due)
	// Output: as its turn ends, death save: 2d20 keep lowest + 2 against DC 15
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

// An action is data, so a host can take one straight from a request.
func ExampleGame_Act() {
	rules, _ := dying.New(dying.SRD2014, dying.Standard{})
	game := rules.With(dice.Script(8, 3))

	mira := dying.Creature{HP: 5, MaxHP: 20}
	for _, request := range []string{
		`{"verb": "modify", "name": "bless", "modifiers": [{"dice": 1, "sides": 4}], "span": {"time": 60}}`,
		`{"verb": "damage", "hit": {"amount": 9, "types": "fire"}}`,
		`{"verb": "start-turn"}`,
	} {
		var action dying.Action
		if err := json.Unmarshal([]byte(request), &action); err != nil {
			fmt.Println(err)
		}
		show(game.Act(&mira, action))
	}
	// Output:
	// now has bless on its saves
	// bless lasts for 1 minute
	// takes 9 fire damage
	// loses 5 hit points (0)
	// is dying
	// death save: 8 + 3 (d4 bless) = 11 against DC 10, success
	// gains a success (1)
}

// A host that keeps hit points itself reports them after each change.
func ExampleGame_Act_sync() {
	rules, _ := dying.New(dying.SRD2014, dying.Standard{})
	game := rules.With(dice.Crypto())

	mira := dying.Creature{HP: 5, MaxHP: 20}
	for _, hp := range []int{0, 0, 7} {
		show(game.Act(&mira, dying.Action{Verb: dying.VerbSync, Amount: hp}))
	}
	// Output:
	// takes 5 damage
	// loses 5 hit points (0)
	// is dying
	// regains 7 hit points (7)
	// is back above 0 hit points
}

// A host that gives the game time with each action needs no other clock call.
func ExampleGame_Act_time() {
	rules, _ := dying.New(dying.SRD2014, dying.Standard{})
	game := rules.With(dice.Script(2))

	mira := dying.Creature{MaxHP: 20}
	show(game.Act(&mira, dying.Action{Verb: dying.VerbStabilize, At: new(9 * dying.Hour)}))
	show(game.Act(&mira, dying.Action{Verb: dying.VerbHeal, Amount: 4, At: new(12 * dying.Hour)}))
	// Output:
	// hours until waking: 2 on a d4
	// is stable, and regains 1 hit point in 2 hours
	// regains 1 hit point (1)
	// is back above 0 hit points
	// regains 4 hit points (5)
}

// A host can warn that healing would cost the last level of exhaustion.
func ExampleRules_Preview() {
	rules, _ := variants.Parse("exhaustion")
	mira := dying.Creature{MaxHP: 20, Exhaustion: 7}

	p, _ := rules.Preview(mira, dying.Action{Verb: dying.VerbHeal, Amount: 5})
	fmt.Println("she is", mira.Status(), "and would be", p.Creature.Status())
	// Output: she is dying and would be dead
}

// An amendment can add an action, and a tally that kills at its limit.
func ExampleAmendment_action() {
	bargain := dying.Amendment{
		Name: "bargain",
		Configure: func(s *dying.Settings) {
			s.Tallies = append(s.Tallies, dying.Tally{Name: "debts", Label: "debts", Limit: 3})
		},
		Actions: map[dying.Verb]func(*dying.Call, *dying.Action) error{
			"bargain": func(x *dying.Call, _ *dying.Action) error {
				if err := x.Creature.Need(dying.Dying); err != nil {
					return err
				}
				x.Add("debts", 1)
				x.Regain(5)
				return nil
			},
		},
	}
	rules, _ := dying.New(dying.SRD2014, dying.Standard{}, bargain)
	game := rules.With(dice.Crypto())

	mira := dying.Creature{MaxHP: 20}
	show(game.Act(&mira, dying.Action{Verb: "bargain"}))
	show(game.Act(&mira, dying.Action{Verb: "bargain"}))
	for _, count := range rules.Tallies(mira) {
		if count.Value != 0 {
			fmt.Println(count)
		}
	}
	// Output:
	// debts goes from 0 to 1
	// regains 5 hit points (5)
	// is back above 0 hit points
	// refused: the creature is not dying
	// debts 1/3
}
