package main

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
)

// A hero is the host's own character. The library's two fields store as JSON.
type hero struct {
	Name, Class string
	Life        dying.Creature
	Seat        live.Seat
}

// act does an action to a hero. Giving the campaign's time with it keeps the hero's
// clock up to date.
func (s *scene) act(h *hero, a dying.Action) error {
	a.At = new(s.Time)
	out, err := h.Seat.Play(s.game, &h.Life, a)
	s.tell(h, out)
	return err
}

// answer answers a prompt: with the faces that the player rolled or, if there are none,
// with their choice.
func (s *scene) answer(h *hero, id int64, faces []int, yes bool) (err error) {
	var out live.Outcome
	if faces != nil {
		out, err = h.Seat.Answer(s.game, &h.Life, id, faces...)
	} else {
		out, err = h.Seat.Choose(s.game, &h.Life, id, yes)
	}
	s.tell(h, out)
	return err
}

// tell passes on what the players may know. A game master's screen would get out.Events.
func (s *scene) tell(h *hero, out live.Outcome) {
	for _, e := range out.Public {
		if !e.Quiet {
			s.log = append(s.log, fmt.Sprintf("%s: %v", h.Name, e))
		}
	}
}

// show returns a hero as the players know them.
func (s *scene) show(h *hero) card {
	view := h.Seat.View(h.Life)
	return card{h.Name, view.Status, view.Creature.HP, s.game.Rules().Effects(view.Creature).Conditions(), h.Seat.Pending()}
}
