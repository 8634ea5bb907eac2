// Embed is a host with its own characters, dice roller and turn tracker. It adds
// players' own dice and secret death saves, without package table.
package main

import (
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A hero is the host's own character. Both of the library's fields store as JSON.
type hero struct {
	Name, Class string
	Life        dying.Creature
	Seat        dying.Seat
}

// A roller is the host's own dice.
type roller func(sides int) int

func (r roller) Roll(t dice.Throw) error {
	for i := range t.Dice {
		t.Dice[i].Face = r(t.Dice[i].Sides)
	}
	return nil
}

func main() {
	if err := play(os.Stdin, os.Stdout, func(sides int) int { return rand.IntN(sides) + 1 }); err != nil {
		log.Fatal(err)
	}
}

func play(in io.Reader, out io.Writer, roll roller) error {
	rules, err := dying.New(dying.SRD2014, dying.Standard{})
	if err != nil {
		return err
	}
	game := rules.With(roll)
	party := []*hero{ // both have just been struck down
		{"Mira", "ranger", dying.Creature{MaxHP: 20}, dying.Seat{OwnDice: dying.OwnSaves}},
		{"Oren", "cleric", dying.Creature{MaxHP: 24}, dying.Seat{Secret: true}},
	}
	turn := func(g *dying.Game, c *dying.Creature) ([]dying.Event, error) { return g.StartTurn(c) }

	for round := 1; round <= 3; round++ {
		for _, h := range party {
			result, err := game.Play(&h.Seat, &h.Life, turn)
			// A server would store the hero here, and call Answer when the player replies.
			for h.Seat.Pending() != nil {
				if err != nil {
					fmt.Fprintln(out, err) // the prompt stands
				}
				prompt := h.Seat.Pending()
				fmt.Fprintf(out, "%s, roll your %v\n", h.Name, prompt)
				faces := make([]int, len(prompt.Dice))
				for i := range faces {
					if _, err := fmt.Fscan(in, &faces[i]); err != nil {
						return fmt.Errorf("reading %s's roll: %w", h.Name, err)
					}
				}
				result, err = game.Answer(&h.Seat, &h.Life, turn, prompt.ID, faces...)
			}
			if err != nil {
				return err
			}
			for _, e := range result.Public { // result.Events are for the game master
				fmt.Fprintf(out, "%s: %v\n", h.Name, e)
			}
		}
	}
	for _, h := range party {
		fmt.Fprintf(out, "%s the %s: players see %v; the game master sees %v\n", h.Name, h.Class, h.Seat.View(h.Life).Status, h.Life.Status())
	}
	return nil
}
