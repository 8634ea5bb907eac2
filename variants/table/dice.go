package table

import (
	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// A roller is the source of all a table's dice.
type roller struct {
	seeded *tablestate.Seeded
	source dice.Source // unless seeded dice are in use
	fork   *dice.PCG   // in place of the seeded dice, during a secret step
	rolled bool        // in this command
}

func (r *roller) Roll(t dice.Throw) error {
	r.rolled = true
	switch {
	case !r.seeded.InUse:
		return r.source.Roll(t)
	case r.fork != nil:
		return r.fork.Roll(t)
	}
	return r.seeded.Roll(t)
}

// forkSeeded gives a secret step seeded dice of its own. How many dice the step uses
// depends on the secret, so it must not shift the public rolls that follow.
func (r *roller) forkSeeded() {
	if r.seeded.InUse {
		const bits = 30
		seed := []dice.Die{{Sides: 1 << bits}, {Sides: 1 << bits}}
		_ = r.seeded.Roll(dice.Throw{Dice: seed}) // only a die without sides can fail
		r.fork = dice.Seeded(uint64(seed[0].Face)<<bits + uint64(seed[1].Face))
	}
}

var highest = dice.SourceFunc(func(t dice.Throw) error {
	for i := range t.Dice {
		t.Dice[i].Face = t.Dice[i].Sides
	}
	return nil
})

// rollAmount rolls an amount in the open, and says so in an entry for who with the
// given name. Dice that come to less than least give least.
func rollAmount(x *call, a typed.Amount, who, name string, least int) int {
	if !a.HasDice || x.Failed() {
		return a.N
	}
	kind, src := KindRolled, dice.Source(x.dice)
	if x.preview {
		kind, src = KindAssumed, highest
	}
	result, err := a.Dice.Roll(src, x.verb.Name)
	if err != nil {
		x.Faults.Add(dying.Fault{Reason: dying.ErrDice, Field: name, Text: "rolling " + a.Dice.String() + ": " + err.Error(), Err: err})
		return 0
	}
	if len(result.Dice) == 0 {
		return result.Total
	}
	x.tell(Entry{Kind: kind, Who: who, Name: name, Data: result})
	return max(result.Total, least)
}
