package live

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// pending is an action that has stopped for a roll or a choice.
type pending struct {
	Prompt dying.Prompt   `json:"prompt"`
	Before dying.Creature `json:"before"`
	Action *dying.Action  `json:"action,omitzero"` // a seat of the first release has none
	// The answers so far, whoever gave them.
	Thrown []dice.Throw `json:"thrown,omitzero"`
	Chosen []bool       `json:"chosen,omitzero"`

	// What has happened so far, if anything. Seen and Public are set only if the
	// players know less.
	Now    *dying.Creature `json:"now,omitzero"`
	Events []dying.Event   `json:"events,omitzero"`
	Seen   *dying.Creature `json:"seen,omitzero"`
	Public []dying.Event   `json:"public,omitzero"`
}

func (p *pending) public() []dying.Event {
	if p.Seen != nil {
		return p.Public
	}
	return p.Events
}

func (s *Seat) wait(c *dying.Creature, a *dying.Action, answers *script, got *attempt) {
	s.Asked++
	got.Prompt.ID, got.Prompt.Who = s.Asked, s.Name
	kept := new(struct { // in one allocation
		pending
		action dying.Action
		die    [1]dice.Die
	})
	p := &kept.pending
	p.Before = *c
	p.Prompt, kept.action = *got.Prompt, clone(a)
	if !p.Prompt.Choice {
		p.Prompt.Dice, p.Prompt.Modifiers = append(kept.die[:0], p.Prompt.Dice...), slices.Clone(p.Prompt.Modifiers)
	}
	p.Action, p.Thrown, p.Chosen, p.Events, p.Seen = &kept.action, answers.thrown, answers.chosen, cloneEvents(got.Events), got.seen
	if got.Creature != *c {
		p.Now = new(got.Creature)
	}
	if got.seen != nil {
		p.Public = cloneEvents(got.public)
	}
	s.pending = p
}

// waitingFor returns the pending action, or nil if c has changed since that action began.
func (s *Seat) waitingFor(c *dying.Creature) *pending {
	if s.pending == nil || s.pending.Before != *c {
		return nil
	}
	return s.pending
}

// Pending returns the prompt that awaits an answer, or nil.
func (s *Seat) Pending() *dying.Prompt {
	if s.pending == nil {
		return nil
	}
	p := s.pending.Prompt
	p.Dice, p.Modifiers = slices.Clone(p.Dice), slices.Clone(p.Modifiers)
	return &p
}

// Waiting is an action that has not ended, with what it has done so far.
type Waiting struct {
	// Action is nil for a seat that the first release stored: see [Seat.Supply].
	Action *dying.Action `json:"action,omitzero"`
	Outcome
}

// Waiting returns the action that awaits an answer, or nil.
func (s *Seat) Waiting() *Waiting {
	p := s.pending
	if p == nil {
		return nil
	}
	w := &Waiting{Outcome: Outcome{Prompt: s.Pending(), Events: cloneEvents(p.Events), Public: cloneEvents(p.public())}}
	if p.Action != nil {
		w.Action = new(clone(p.Action))
	}
	return w
}

// Cancel discards the waiting action with all that it has done so far, and
// returns that, or nil if none was waiting.
func (s *Seat) Cancel() *Waiting {
	w := s.Waiting()
	s.pending = nil
	return w
}

// Renumber gives the waiting prompt, if any, the next ID, so that an answer
// which quotes the old one is stale.
func (s *Seat) Renumber() {
	if s.pending != nil {
		s.Asked++
		s.pending = new(*s.pending)
		s.pending.Prompt.ID, s.pending.Prompt.Who = s.Asked, s.Name
	}
}

// Supply is for a waiting seat that the first release stored, which has its prompt but
// not the action behind it. It gives the seat that action. An action that does not lead
// to that prompt is refused.
func (s *Seat) Supply(g *dying.Game, c *dying.Creature, a dying.Action) error {
	if err := s.ready(g, c); err != nil {
		return err
	}
	old := s.waitingFor(c)
	if old == nil || old.Action != nil {
		return dying.Refuse(dying.Fault{Reason: dying.ErrNotEligible, Key: "has-action", Text: "no prompt is waiting without its action"})
	}
	// With no source, the action cannot get past the dice that were stored.
	trial, body := *s, *c
	trial.OwnDice = AllOwnDice
	_, err := trial.play(g, &body, &a, &script{seat: &trial, answered: answered{thrown: slices.Clip(old.Thrown)}}, nil)
	if p := trial.pending; err != nil || p == nil || !sameRoll(&p.Prompt, &old.Prompt) || (trial.secret == nil) != (s.secret == nil) {
		return dying.Refuse(refusal.Invalid("action", "other-action", "that action does not lead to the waiting prompt ("+old.Prompt.String()+")"))
	}
	p := trial.pending
	p.Prompt.ID, p.Prompt.Who = old.Prompt.ID, old.Prompt.Who
	p.Events, p.Public = nil, nil // no one has been told of them yet
	s.pending = p
	return nil
}

// sameRoll reports whether a prompt asks for the same roll as a stored one. It ignores the DC
// of a secret prompt, which has none, and what modifiers add to a DC, which depends on the rules.
func sameRoll(p, stored *dying.Prompt) bool {
	own := func(p *dying.Prompt) (dc, bonus int) {
		for _, m := range p.Modifiers {
			dc, bonus = dc-m.DC, bonus+m.Bonus
		}
		return dc + p.DC, bonus
	}
	dc, bonus := own(p)
	storedDC, storedBonus := own(stored)
	return p.Purpose == stored.Purpose && sameDice(p.Dice, stored.Dice) && bonus == storedBonus && (dc == storedDC || p.DC == 0)
}
