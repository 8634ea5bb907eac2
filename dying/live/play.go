package live

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// An Outcome is what came of an action, since the last prompt if it had one.
type Outcome struct {
	// Prompt is the roll or choice that the action is waiting for.
	Prompt *dying.Prompt `json:"prompt,omitzero"`
	// Events are all that happened, for the game master.
	Events []dying.Event `json:"events"`
	// Public is what the players may be told: the same, unless saves are secret.
	Public []dying.Event `json:"public"`
	// Refused, for the game master, is why the action did nothing to a creature
	// whose fate was secret. As an error it would give the secret away.
	Refused *dying.Refusal `json:"refused,omitzero"`
}

// Play does an action to c as the seat says. If the player must roll or choose,
// the action waits in the seat, and the outcome has the prompt and the events so
// far; c changes once it ends. An error has changed nothing, and players may see it.
func (s *Seat) Play(g *dying.Game, c *dying.Creature, a dying.Action) (Outcome, error) {
	if err := s.ready(g, c); err != nil {
		return Outcome{}, err
	}
	if p := s.waitingFor(c); p != nil {
		return Outcome{}, dying.Refuse(dying.Fault{Reason: dying.ErrRollPending, Value: p.Prompt.ID,
			Text: "a prompt is waiting to be answered or cancelled (" + p.Prompt.String() + ")"})
	}
	if s.OwnDice == NoOwnDice && !s.Chooses && !s.Secret && s.secret == nil && s.pending == nil { // nothing to ask, hide or forget
		events, err := g.Rules().With(g.Dice()).Act(c, a)
		return Outcome{Events: events, Public: events}, err
	}
	return s.play(g, c, &a, &script{seat: s, src: g.Dice()}, nil)
}

func (s *Seat) ready(g *dying.Game, c *dying.Creature) error {
	if s == nil || g == nil || c == nil {
		return dying.Refuse(refusal.Invalid("seat", "missing", "a seat, a game and a creature are all needed"))
	}
	var f refusal.Faults
	f.Within("ownDice", int(s.OwnDice), 0, int(AllOwnDice))
	return f.Err()
}

// An attempt is one run of an action from its start, as far as the answers reach.
type attempt struct {
	dying.Preview // what really happened
	public        []dying.Event
	refused       error
	seen          *dying.Creature // the players' view, if the creature has dropped and the action now waits
	secret        *secret         // what is hidden afterwards
	// revealed is what players are told of earlier secrets, before the rest.
	revealed []dying.Event
}

// play runs an action with the answers in its script. If it has waited, earlier
// has the events that were reported then.
func (s *Seat) play(g *dying.Game, c *dying.Creature, a *dying.Action, answers *script, earlier *pending) (Outcome, error) {
	var got attempt
	var err error
	if s.Secret {
		err = got.inSecret(g.Rules(), s.secret, c, a, answers)
	} else {
		err = got.openly(g.Rules(), s.secret, c, a, answers)
	}
	if answers.astray {
		return Outcome{}, errStale()
	} else if err != nil {
		return Outcome{}, err
	}

	out := Outcome{Events: got.Events, Public: got.public}
	if earlier != nil {
		out.Events, out.Public = without(got.Events, earlier.Events), without(got.public, earlier.public())
	}
	if got.revealed != nil {
		out.Public = append(got.revealed, out.Public...)
	}
	if got.refused != nil {
		var f refusal.Faults
		f.Join(got.refused)
		out.Refused = &dying.Refusal{Faults: f}
	}
	s.pending, s.secret = nil, got.secret
	switch {
	case got.Prompt != nil:
		s.wait(c, a, answers, &got)
		out.Prompt = got.Prompt
	case got.refused == nil:
		*c = got.Creature
	}
	return out, nil
}

// openly runs an action with nothing hidden, and reveals whatever was.
func (got *attempt) openly(rules *dying.Rules, hidden *secret, c *dying.Creature, a *dying.Action, answers *script) (err error) {
	got.Creature = *c
	err = rules.Try(&got.Preview, *a, answers.open)
	answers.finish(err)
	got.public, got.revealed = got.Events, hidden.reveal()
	if hidden != nil { // the secret is revealed even if the action is refused
		got.refused, err = err, nil
	}
	return err
}

// without returns the events that are not among those already told, which come in the same order.
func without(events, told []dying.Event) []dying.Event {
	if len(told) == 0 {
		return events
	}
	var rest []dying.Event
	for _, t := range told {
		i := slices.IndexFunc(events, func(e dying.Event) bool { return e.Kind == t.Kind && e.Name == t.Name && e.Amount == t.Amount })
		if i >= 0 {
			rest, events = append(rest, events[:i]...), events[i+1:]
		}
	}
	if rest == nil && len(events) > 0 {
		return events
	}
	return append(rest, events...)
}
