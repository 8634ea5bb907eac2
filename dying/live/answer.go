package live

import (
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Answer gives the faces for the prompt with that ID, and goes on with the
// waiting action, which may ask again.
//
// Wrong faces are a [dying.ErrInvalid], and the prompt stands. A repeated answer,
// or one for a creature that has changed since, is a [dying.ErrStale].
func (s *Seat) Answer(g *dying.Game, c *dying.Creature, id int64, faces ...int) (Outcome, error) {
	return s.resume(g, c, id, func(answers *script, p *dying.Prompt) error {
		if p.Choice {
			return dying.Refuse(refusal.Invalid("faces", "not-a-roll", "that is a choice, and needs a yes or a no: "+p.String()))
		}
		return enter(answers.note(p).Dice, faces, p.Notation)
	})
}

// Choose is [Seat.Answer] for a choice.
func (s *Seat) Choose(g *dying.Game, c *dying.Creature, id int64, yes bool) (Outcome, error) {
	return s.resume(g, c, id, func(answers *script, p *dying.Prompt) error {
		if !p.Choice {
			return dying.Refuse(refusal.Invalid("choice", "not-a-choice", "that is a roll, and needs its faces: "+p.String()))
		}
		answers.chosen = append(answers.chosen, yes)
		return nil
	})
}

// RollFor is [Seat.Answer] with the game's own dice, for a player who presses a
// button. A choice takes its default.
func (s *Seat) RollFor(g *dying.Game, c *dying.Creature, id int64) (Outcome, error) {
	return s.resume(g, c, id, func(answers *script, p *dying.Prompt) error {
		if p.Choice {
			answers.chosen = append(answers.chosen, p.Yes)
			return nil
		}
		return answers.rollAhead(p)
	})
}

func (s *Seat) resume(g *dying.Game, c *dying.Creature, id int64, add func(*script, *dying.Prompt) error) (Outcome, error) {
	if err := s.ready(g, c); err != nil {
		return Outcome{}, err
	}
	p := s.waitingFor(c)
	switch {
	case p == nil || p.Prompt.ID != id:
		return Outcome{}, errStale()
	case p.Action == nil:
		return Outcome{}, dying.Refuse(refusal.Invalid("action", "missing",
			"the seat was stored without its waiting action: give that once with Seat.Supply, or cancel"))
	}
	answers := &script{seat: s, src: g.Dice(), answered: answered{slices.Clip(p.Thrown), slices.Clip(p.Chosen)}, asked: &p.Prompt}
	if err := add(answers, &p.Prompt); err != nil {
		return Outcome{}, err
	}
	return s.play(g, c, p.Action, answers, p)
}

func errStale() error {
	return dying.Refuse(dying.Fault{Reason: dying.ErrStale, Text: "that prompt is not the one being waited for"})
}

// enter gives dice the faces that a person rolled, or says why they cannot show them.
func enter(dd []dice.Die, faces []int, notation string) error {
	var f refusal.Faults
	if n := int64(len(dd)); len(faces) != len(dd) {
		needs := "1 face"
		if n > 1 {
			needs = fmt.Sprintf("%d faces", n)
		}
		return dying.Refuse(dying.Fault{Reason: dying.ErrInvalid, Key: "face-count", Field: "faces", Value: int64(len(faces)), Min: n, Max: n,
			Text: fmt.Sprintf("%s needs %s, one for each die, and not %d", refusal.Clean(notation), needs, len(faces))})
	}
	for i := range dd {
		d := &dd[i]
		if d.Face, d.ByHand = faces[i], true; d.Face < 1 || d.Face > d.Sides {
			err := &dice.FaceError{Sides: d.Sides, Face: d.Face}
			f.Add(dying.Fault{Reason: dying.ErrInvalid, Key: "no-such-face", Field: "faces", Value: int64(d.Face), Min: 1, Max: int64(d.Sides),
				Text: err.Error(), Err: err})
		}
	}
	return f.Err()
}
