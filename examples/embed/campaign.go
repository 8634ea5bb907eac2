package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
)

// A campaign is all that the host stores.
type campaign struct {
	Party  []*hero
	Time   dying.Seconds
	Turn   int  // whose it is, in Party
	Acting bool // that turn has started and not yet ended
}

func newCampaign() campaign {
	return campaign{Party: []*hero{
		{"Mira", "ranger", dying.Creature{HP: 20, MaxHP: 20, Con: 2}, live.Seat{OwnDice: live.OwnSaves}},
		{"Oren", "cleric", dying.Creature{HP: 24, MaxHP: 24, Con: 1}, live.Seat{Secret: true}},
	}}
}

// A scene is a campaign during one request.
type scene struct {
	campaign
	game *dying.Game
	log  []string
}

// A card is what the page shows of a hero.
type card struct {
	Name       string             `json:"name"`
	Status     dying.Status       `json:"status"`
	HP         int                `json:"hp"`
	Conditions []effect.Condition `json:"conditions,omitzero"`
	Prompt     *dying.Prompt      `json:"prompt,omitzero"`
}

func (s *scene) hero(name string) (*hero, error) {
	i := slices.IndexFunc(s.Party, func(h *hero) bool { return strings.EqualFold(h.Name, name) })
	if i < 0 {
		return nil, fmt.Errorf("no hero is called %q", name)
	}
	return s.Party[i], nil
}

// next moves the turn tracker on: it starts a hero's turn, or ends it.
func (s *scene) next() error {
	h := s.Party[s.Turn]
	if s.Acting = !s.Acting; s.Acting {
		return s.act(h, dying.Action{Verb: dying.VerbStartTurn})
	}
	err := s.act(h, dying.Action{Verb: dying.VerbEndTurn})
	if s.Turn = (s.Turn + 1) % len(s.Party); s.Turn == 0 {
		s.Time += dying.Round
	}
	return err
}

// wait passes time, and tells the heroes at once so that the page shows who has woken.
func (s *scene) wait(time dying.Seconds) error {
	if time < 0 || time > dying.MaxTime {
		return fmt.Errorf("a wait is from 0 to %d seconds", dying.MaxTime)
	}
	s.Time += time
	for _, h := range s.Party {
		if err := s.act(h, dying.Action{Verb: dying.VerbWait}); err != nil {
			return err
		}
	}
	return nil
}
