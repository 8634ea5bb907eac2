package main

import (
	"context"
	"math/rand/v2"

	peer "github.com/KirkDiggler/rpg-toolkit/dice"
	"github.com/deathsdoor-go/deathsdoor/dice"
)

// A peerRoller gives the peer the same generator that dice.Seeded has.
type peerRoller struct{ *rand.Rand }

func (r peerRoller) Roll(_ context.Context, sides int) (int, error) { return r.IntN(sides) + 1, nil }

func (r peerRoller) RollN(_ context.Context, count, sides int) ([]int, error) {
	faces := make([]int, count)
	for i := range faces {
		faces[i] = r.IntN(sides) + 1
	}
	return faces, nil
}

func diceRolls() []comparison {
	// A source of a type that package dice does not know, as a host's would be.
	var src dice.Source = struct{ *dice.PCG }{dice.Seeded(1)}
	var roller peer.Roller = peerRoller{rand.New(rand.NewPCG(1, 2))}
	var fresh, parsed []comparison
	for _, text := range []string{"1d20+5", "2d10", "8d6+1d4+3"} {
		fresh = append(fresh, comparison{name: "dice: parse and roll " + text, atLeast: 3, unit: "× the peer", setUp: func() (work, work) {
			return each(func() { sink += must(must(dice.Parse(text)).Roll(src, "damage")).Total }),
				each(func() { sink += must(peer.ParseNotation(text)).Roll(roller).Total() })
		}})
		parsed = append(parsed, comparison{name: "dice: total of parsed " + text, atLeast: 2, unit: "× the peer", noAllocs: true, setUp: func() (work, work) {
			ours, theirs := must(dice.Parse(text)), must(peer.ParseNotation(text))
			return each(func() { sink += must(ours.Total(src, "damage")) }), each(func() { sink += theirs.Roll(roller).Total() })
		}})
	}
	return append(fresh, parsed...)
}
