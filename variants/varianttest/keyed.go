package varianttest

import (
	"errors"
	"hash/fnv"
	"math/rand/v2"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

// keyedDice give faces and choices that depend only on the seed, the purpose and
// how often that purpose has come up. Amendments that run in another order thus
// get the same ones. The lowest and highest faces, where rules are most often
// special, come up more than their share.
type keyedDice struct {
	seed    uint64
	throws  int
	repeats map[string]uint64
	faces   []int

	failAt int // the throw that fails, if any
	partAt int // the throw at which the seed changes, so that twin games diverge; 0 for none
}

var errDiceFail = errors.New("the dice are made to fail")

func (k *keyedDice) start(seed uint64) {
	if k.repeats == nil {
		k.repeats = map[string]uint64{}
	}
	clear(k.repeats)
	*k = keyedDice{seed: seed, repeats: k.repeats, faces: k.faces[:0]}
}

func (k *keyedDice) random(purpose string) *rand.Rand {
	k.repeats[purpose]++
	return rand.New(rand.NewPCG(k.seed^hash(purpose), k.repeats[purpose]))
}

func (k *keyedDice) Roll(t dice.Throw) error {
	switch k.throws++; k.throws {
	case k.failAt:
		return errDiceFail
	case k.partAt:
		k.seed++
	}
	r := k.random(t.Purpose)
	for i := range t.Dice {
		d := &t.Dice[i]
		if d.Face = 1 + r.IntN(d.Sides); oneIn(r, 6) {
			d.Face = pick(r, 1, d.Sides)
		}
		k.faces = append(k.faces, d.Face)
	}
	return nil
}

// answer plays the part of a player who rolls and chooses.
func (k *keyedDice) answer(_ *dying.Creature, p *dying.Prompt) error {
	if p.Choice {
		p.Yes = oneIn(k.random(p.Purpose), 2)
		return nil
	}
	return k.Roll(dice.Throw{Purpose: p.Purpose, Dice: p.Dice})
}

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func oneIn(r *rand.Rand, n int) bool { return r.IntN(n) == 0 }
