package dying

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

// A Seat is how one creature is played: with whose dice, and how openly. Only a
// host that wants prompts or secret saves needs one. It keeps the seat beside the
// creature, and makes every call on that creature through [Game.Play].
//
// Assignment takes a snapshot of a Seat, and encoding/json stores it with any
// pending prompt. It holds secrets, so never send it to players.
type Seat struct {
	Name    string  // for [Prompt.Who]
	OwnDice OwnDice // which dice the player rolls
	// Secret keeps the creature's rolls, tallies and fate from the players while
	// it is down. With OwnDice too, the player is asked for each save whatever
	// the last one did; only the game rolls a reroll, or turns that are played out.
	Secret bool
	// Asked is the ID of the last prompt. A host that restores an old Seat, as for
	// undo, keeps the present count, so that an old answer stays stale.
	Asked int64

	pending *pending
	veil    *veil
}

// OwnDice says which of a creature's dice its player rolls.
type OwnDice uint8

// The choices. The game rolls the rest.
const (
	NoOwnDice  OwnDice = iota
	OwnSaves           // saves and trauma rolls
	AllOwnDice         // also first aid on it, injuries, the hours until waking and any other
)

func (o OwnDice) cover(purpose string) bool {
	return o == AllOwnDice || o == OwnSaves &&
		slices.Contains([]string{PurposeDeathSave, PurposeDropSave, PurposeCalledSave, PurposeTrauma, PurposeSave}, purpose)
}

// pending is a step that stopped for a roll. It is never changed, only replaced.
type pending struct {
	Prompt Prompt       `json:"prompt"`
	Before Creature     `json:"before"`
	Thrown []dice.Throw `json:"thrown,omitzero"` // earlier in the step, by anyone
}

// An Outcome is what came of a step.
type Outcome struct {
	// Prompt is the roll that the step is waiting for. The creature is unchanged.
	Prompt *Prompt
	// Events are all that happened, for the game master.
	Events []Event
	// Public is what the players may be told: the same, unless saves are secret.
	Public []Event
	// Refused, for the game master, is why the step did nothing to a creature
	// whose fate was secret. As an error it would give the secret away.
	Refused error
}

// Play runs a step on c as the seat says. If the player must roll, it returns
// the prompt and changes only the seat; nothing waits, and [Game.Answer] goes on
// from there. An error has changed nothing, and is safe to show to players unless
// it is an [ErrDice] or [ErrEndless].
func (g *Game) Play(s *Seat, c *Creature, step Step) (Outcome, error) {
	if err := g.canPlay(s, c, step); err != nil {
		return Outcome{}, err
	}
	if s.pending != nil && s.pending.Before == *c {
		return Outcome{}, Refuse(Fault{Reason: ErrRollPending, Value: s.pending.Prompt.ID,
			Text: "a roll is waiting to be answered or cancelled (" + s.pending.Prompt.String() + ")"})
	}
	return g.play(s, c, step, nil)
}

// Answer gives the faces for the prompt with that ID, and repeats the step that
// asked, which the host must supply again. Dice that the step has already rolled
// are not rolled afresh. It may ask again, as for a reroll.
//
// Wrong faces are an [ErrInvalid], and the prompt stands. A repeated answer, or one
// for a creature that has changed since, is an [ErrStale] and does nothing.
func (g *Game) Answer(s *Seat, c *Creature, step Step, id int64, faces ...int) (Outcome, error) {
	return g.resume(s, c, step, id, func(p *Prompt) (dice.Throw, error) { return p.throw(faces) })
}

// RollFor is [Game.Answer] with the game's own dice, for a player who presses a
// button. The faces are not marked as entered by hand.
func (g *Game) RollFor(s *Seat, c *Creature, step Step, id int64) (Outcome, error) {
	return g.resume(s, c, step, id, g.rollFor)
}

func (g *Game) rollFor(p *Prompt) (dice.Throw, error) {
	t := dice.Throw{Purpose: p.Purpose, Dice: slices.Clone(p.Dice)}
	return t, diceRefusal(p.Purpose, t.Roll(g.x.src))
}

func (g *Game) resume(s *Seat, c *Creature, step Step, id int64, throw func(*Prompt) (dice.Throw, error)) (Outcome, error) {
	if err := g.canPlay(s, c, step); err != nil {
		return Outcome{}, err
	}
	p := s.pending
	if p == nil || p.Prompt.ID != id || p.Before != *c {
		return Outcome{}, errStale()
	}
	t, err := throw(&p.Prompt)
	if err != nil {
		return Outcome{}, err
	}
	return g.play(s, c, step, append(slices.Clip(p.Thrown), t))
}

// Pending returns the prompt that awaits an answer, or nil.
func (s *Seat) Pending() *Prompt {
	if s.pending == nil {
		return nil
	}
	p := s.pending.Prompt
	p.Dice, p.Modifiers = slices.Clone(p.Dice), slices.Clone(p.Modifiers)
	return &p
}

// Cancel gives up the pending step, if any, which has changed nothing.
func (s *Seat) Cancel() { s.pending = nil }

func errStale() error {
	return Refuse(Fault{Reason: ErrStale, Text: "that roll is not the one being waited for"})
}

func (g *Game) canPlay(s *Seat, c *Creature, step Step) error {
	switch {
	case c == nil || !g.ready():
		return g.unready()
	case s == nil:
		return Refuse(invalid("seat", "missing", "the seat is nil"))
	case step == nil:
		return errNoStep()
	}
	var f faults
	f.within("ownDice", int(s.OwnDice), 0, int(AllOwnDice))
	return f.err()
}

// play runs a step whose first throws are known.
func (g *Game) play(s *Seat, c *Creature, step Step, thrown []dice.Throw) (Outcome, error) {
	if s.Secret && (s.veil != nil || c.down()) {
		if out, done, err := g.playVeiled(s, c, step, thrown); done {
			return out, err
		}
	}
	events, asked, err := g.replay(c, step, thrown, s.OwnDice, true)
	if err != nil && (s.veil == nil || errors.Is(err, ErrDice) || errors.Is(err, ErrStale)) {
		return Outcome{}, err
	}
	out := Outcome{Events: events, Public: events, Refused: err}
	if s.Secret {
		out.Public = hideDropSave(events)
	}
	if s.veil != nil {
		out.Public = append(s.Reveal(), out.Public...)
	}
	s.pending = nil
	if asked != nil {
		out.Prompt = s.ask(asked)
	}
	return out, nil
}

func (s *Seat) ask(p *pending) *Prompt {
	s.Asked++
	p.Prompt.ID, p.Prompt.Who = s.Asked, s.Name
	s.pending = p
	return s.Pending()
}

type seatJSON struct {
	Format  Format   `json:"format"`
	Name    string   `json:"name,omitzero"`
	OwnDice OwnDice  `json:"ownDice,omitzero"`
	Secret  bool     `json:"secret,omitzero"`
	Asked   int64    `json:"asked,omitzero"`
	Pending *pending `json:"pending,omitzero"`
	Veil    *veil    `json:"veil,omitzero"`
}

// MarshalJSON writes all of the seat, secrets included.
func (s Seat) MarshalJSON() ([]byte, error) {
	return json.Marshal(seatJSON{Format{}, s.Name, s.OwnDice, s.Secret, s.Asked, s.pending, s.veil})
}

// UnmarshalJSON reads a seat, and refuses unknown keys.
func (s *Seat) UnmarshalJSON(b []byte) error {
	var j seatJSON
	if err := decodeStrictly(b, &j); err != nil {
		return err
	}
	if p := j.Pending; p != nil && (len(p.Prompt.Dice) == 0 || slices.ContainsFunc(p.Prompt.Dice, func(d dice.Die) bool { return d.Sides < 1 })) {
		return Refuse(invalid("pending.prompt.dice", "no-dice", "the pending prompt has no dice that can be rolled"))
	}
	*s = Seat{j.Name, j.OwnDice, j.Secret, j.Asked, j.Pending, j.Veil}
	return nil
}
