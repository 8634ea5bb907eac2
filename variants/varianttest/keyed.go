package varianttest

import (
	"errors"
	"hash/fnv"
	"math/rand/v2"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

// keyedDice show faces that depend only on the seed, the throw's purpose and how
// often that purpose has come up. Amendments that run in another order thus get
// the same faces. The lowest and highest faces, where rules are most often
// special, come up more than their share.
type keyedDice struct {
	seed    uint64
	failAt  int
	throws  int
	repeats map[string]uint64
	faces   []int
}

var errDiceFail = errors.New("the dice are made to fail")

func (k *keyedDice) start(seed uint64, failAt int) {
	k.seed, k.failAt, k.throws, k.faces = seed, failAt, 0, k.faces[:0]
	if k.repeats == nil {
		k.repeats = map[string]uint64{}
	}
	clear(k.repeats)
}

func (k *keyedDice) Roll(t dice.Throw) error {
	if k.throws++; k.throws == k.failAt {
		return errDiceFail
	}
	k.repeats[t.Purpose]++
	r := rand.New(rand.NewPCG(k.seed^hash(t.Purpose), k.repeats[t.Purpose]))
	for i := range t.Dice {
		d := &t.Dice[i]
		if d.Face = 1 + r.IntN(d.Sides); oneIn(r, 6) {
			d.Face = pick(r, 1, d.Sides)
		}
		k.faces = append(k.faces, d.Face)
	}
	return nil
}

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}
