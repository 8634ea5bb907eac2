package main

import (
	"encoding/json"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// call turns one JSON request into its JSON reply. No request affects the next.
func call(text []byte) []byte {
	result, err := handle(text)
	if err != nil {
		return refuse(err)
	}
	encoded, err := json.Marshal(result)
	if err != nil {
		return refuse(err)
	}
	return encoded
}

func refuse(err error) []byte {
	var faults refusal.Faults
	faults.Join(err)
	encoded, _ := json.Marshal(map[string]dying.Refusal{"refusal": {Faults: faults}}) // it holds only text and integers
	return encoded
}

func handle(text []byte) (any, error) {
	r, err := parseRequest(text)
	if err != nil {
		return nil, err
	}
	rules, err := rulesFor(r.Rules)
	if err != nil {
		return nil, err
	}
	if r.Query != "" {
		return queries[r.Query].answer(rules, r)
	}
	return play(rules, r)
}

// play does what a request asks to its creature. One that asks nothing gets the
// creature's description.
func play(rules *variants.Rules, r *request) (*reply, error) {
	if r.Action == nil { // an action checks the creature itself, and "adopt" mends it
		if _, err := r.now(rules); err != nil {
			return nil, err
		}
	} else if r.Creature == nil {
		return nil, errNoCreature
	}
	game, seat, c := rules.With(dice.Crypto()), &r.Seat, r.Creature
	if r.Dice != nil {
		game = rules.With(r.Dice)
	}

	var out live.Outcome
	var discarded *live.Waiting
	var err error
	switch {
	case r.Action != nil:
		out, err = seat.Play(game, c, *r.Action)
	case r.Answer != nil:
		out, err = r.Answer.give(game, seat, c)
	case r.Supply != nil:
		err = seat.Supply(game, c, *r.Supply)
	case r.Reveal:
		out.Public = seat.Reveal()
	case r.Cancel:
		discarded = seat.Cancel()
	}
	if err != nil {
		return nil, err
	}
	return newReply(rules, r, out, discarded), nil
}

func (a *answer) give(game *dying.Game, seat *live.Seat, c *dying.Creature) (live.Outcome, error) {
	switch {
	case a.Faces != nil && a.Yes != nil:
		return live.Outcome{}, invalid("answer", "conflict", "an answer has faces or yes, and not both")
	case a.Faces != nil:
		return seat.Answer(game, c, a.ID, a.Faces...)
	case a.Yes != nil:
		return seat.Choose(game, c, a.ID, *a.Yes)
	}
	return seat.RollFor(game, c, a.ID)
}
