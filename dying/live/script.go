package live

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A script holds the answers that an action has had. Each time that the action
// goes on it is run again from its start, and is given the same answers.
type script struct {
	seat *Seat
	src  dice.Source
	answered
	asked *dying.Prompt // what the last answer was given for, if the player gave it

	throws, choices int  // how many this run has used
	astray          bool // this run asked for other rolls or choices than the earlier one
	fallen          bool // the creature has been down, so all further dice are secret
	guessed         bool // a secret incidental die was taken to show 1, and not rolled

	// Most actions throw one die, which needs no allocation of its own.
	firstThrow [1]dice.Throw
	firstDie   [1]dice.Die
}

// answered is the faces and the choices that an action has been given.
type answered struct {
	thrown []dice.Throw
	chosen []bool
}

// note adds a copy of the prompt's dice to those thrown, and returns that throw.
func (s *script) note(p *dying.Prompt) dice.Throw {
	var room []dice.Die
	if len(s.thrown) == 0 {
		s.thrown, room = s.firstThrow[:0], s.firstDie[:0]
	}
	t := dice.Throw{Purpose: p.Purpose, Dice: append(room, p.Dice...)}
	s.thrown = append(s.thrown, t)
	return t
}

func (s *script) rewind() { s.throws, s.choices = 0, 0 }

// open answers a prompt that is not secret, from the script. When the script has run out,
// it stops to ask the player, or else lets the game roll or choose and adds that answer.
func (s *script) open(_ *dying.Creature, p *dying.Prompt) error {
	switch {
	case p.Choice && s.choices < len(s.chosen):
		p.Yes = s.chosen[s.choices]
		s.choices++
		return nil
	case !p.Choice && s.throws < len(s.thrown):
		return s.replay(p)
	case s.unused():
		s.astray = true
		return dying.ErrStale
	case s.seat.asks(p):
		return dying.ErrRollPending
	case p.Choice:
		s.chosen = append(s.chosen, p.Yes)
		s.choices++
		return nil
	}
	t := dice.Throw{Purpose: p.Purpose, Dice: p.Dice, Incidental: p.Incidental}
	if err := t.Roll(s.src); err != nil {
		return err
	}
	s.note(p)
	s.throws++
	return nil
}

func (s *script) replay(p *dying.Prompt) error {
	old := s.thrown[s.throws]
	s.throws++
	answered := s.asked != nil && !s.asked.Choice && s.throws == len(s.thrown)
	if old.Purpose != p.Purpose || !sameDice(old.Dice, p.Dice) || answered && s.asked.DC != 0 && s.asked.DC != p.DC {
		s.astray = true
		return dying.ErrStale
	}
	for i, d := range old.Dice {
		p.Dice[i].Face, p.Dice[i].ByHand = d.Face, d.ByHand
	}
	return nil
}

func sameDice(a, b []dice.Die) bool {
	return slices.EqualFunc(a, b, func(a, b dice.Die) bool { return a.Sides == b.Sides })
}

func (s *script) unused() bool { return s.throws < len(s.thrown) || s.choices < len(s.chosen) }

// finish marks the run as astray if it ended before it had used every answer.
func (s *script) finish(err error) { s.astray = s.astray || err == nil && s.unused() }

// rollAhead has the game throw a prompt's dice, for the next run to use.
func (s *script) rollAhead(p *dying.Prompt) error {
	if err := s.note(p).Roll(s.src); err != nil {
		return dying.Refuse(refusal.DiceFailed(p.Purpose, err))
	}
	return nil
}

// untilSecret answers as open does until the creature is down. After that choices take their
// defaults, incidental dice show 1, and any other roll stops the run.
func (s *script) untilSecret(c *dying.Creature, p *dying.Prompt) error {
	switch s.fallen = s.fallen || down(c); {
	case !s.fallen:
		return s.open(c, p)
	case p.Choice:
	case p.Incidental:
		s.guessed = true
		for i := range p.Dice {
			p.Dice[i].Face = 1
		}
	default:
		return dying.ErrRollPending
	}
	return nil
}

// unseen answers for the real secret creature, which may need other dice than the players'
// copy did. It takes the script's dice of the same purpose, size and label, and rolls the rest.
func (s *script) unseen(_ *dying.Creature, p *dying.Prompt) error {
	if p.Choice {
		if s.choices < len(s.chosen) {
			p.Yes = s.chosen[s.choices]
			s.choices++
		}
		return nil
	}
	t := dice.Throw{Purpose: p.Purpose, Dice: p.Dice, Incidental: p.Incidental}
	if s.throws == len(s.thrown) || s.thrown[s.throws].Purpose != p.Purpose {
		return t.Roll(s.src)
	}
	var room [8]dice.Die
	spare := append(room[:0], s.thrown[s.throws].Dice...)
	s.throws++
	for i := range p.Dice {
		d := &p.Dice[i]
		if j := slices.IndexFunc(spare, func(o dice.Die) bool { return o.Sides == d.Sides && o.Label == d.Label }); j >= 0 {
			d.Face, d.ByHand = spare[j].Face, spare[j].ByHand
			spare = slices.Delete(spare, j, j+1)
			continue
		}
		t.Dice = p.Dice[i : i+1]
		if err := t.Roll(s.src); err != nil {
			return err
		}
	}
	return nil
}
