package dying

import (
	"errors"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

// replay runs a step whole or not at all. Its dice are first those already
// thrown, then the player's own, which stop it, and otherwise the game's. If
// strict, it is stale unless it asks for just the dice that were thrown.
func (g *Game) replay(c *Creature, step Step, thrown []dice.Throw, own OwnDice, strict bool) ([]Event, *pending, error) {
	before := *c
	var src *replayer
	if own != NoOwnDice || thrown != nil {
		src = &replayer{x: &g.x, next: g.x.src, own: own, thrown: thrown, strict: strict}
		g.x.src = src
		defer func() { g.x.src = src.next }()
	}
	events, err := step(g, c)
	switch {
	case src != nil && src.wanted != nil:
		*c = before
		return nil, &pending{*src.wanted, before, src.thrown}, nil
	case src != nil && strict && src.used < len(thrown) && (err == nil || errors.Is(err, errOtherDice)):
		err = errStale()
	}
	if err != nil {
		*c = before
		return nil, nil, err
	}
	return events, nil, nil
}

type replayer struct {
	x      *Call
	next   dice.Source
	own    OwnDice
	strict bool
	thrown []dice.Throw
	used   int
	wanted *Prompt
}

var (
	errOwnDice   = errors.New("the player must roll")
	errOtherDice = errors.New("the step asks for other dice than before")
)

func (r *replayer) Roll(t dice.Throw) error {
	if r.used < len(r.thrown) {
		old := r.thrown[r.used]
		if old.Purpose == t.Purpose && slices.EqualFunc(old.Dice, t.Dice, func(a, b dice.Die) bool { return a.Sides == b.Sides }) {
			for i, d := range old.Dice {
				t.Dice[i].Face, t.Dice[i].ByHand = d.Face, d.ByHand
			}
			r.used++
			return nil
		}
		if r.strict {
			return errOtherDice
		}
		if old.Purpose != t.Purpose {
			return t.Roll(r.next)
		}
		r.used++
		return r.reuse(old.Dice, t)
	}
	if r.own.cover(t.Purpose) {
		r.wanted = r.x.prompt(t)
		return errOwnDice
	}
	if err := t.Roll(r.next); err != nil {
		return err
	}
	t.Dice = slices.Clone(t.Dice)
	r.thrown = append(r.thrown, t)
	r.used++
	return nil
}

// reuse fills a throw with what fits of the dice that were thrown for it, and
// rolls the rest. In secret, a save may need other dice than players can know.
func (r *replayer) reuse(thrown []dice.Die, t dice.Throw) error {
	thrown = slices.Clone(thrown)
	for i := range t.Dice {
		d := &t.Dice[i]
		if j := slices.IndexFunc(thrown, func(o dice.Die) bool { return o.Sides == d.Sides && o.Label == d.Label }); j >= 0 {
			d.Face, d.ByHand = thrown[j].Face, thrown[j].ByHand
			thrown = slices.Delete(thrown, j, j+1)
		} else if err := (dice.Throw{Purpose: t.Purpose, Dice: t.Dice[i : i+1]}).Roll(r.next); err != nil {
			return err
		}
	}
	return nil
}
