package live

import (
	"encoding/json"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/internal/enum"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A Seat is how one creature is played: with whose dice, and how openly. The
// zero Seat plays as [dying.Game.Act] does.
//
// Assignment takes a snapshot of a Seat, and encoding/json stores it with any
// waiting action. It holds secrets, so never send it to players.
type Seat struct {
	Name    string  // for [dying.Prompt.Who]
	OwnDice OwnDice // which dice the player rolls
	// Chooses puts choices to a player who does not roll their own dice. One who
	// does is always asked. Otherwise each choice takes its default.
	Chooses bool
	// Secret keeps what happens at 0 hit points from the players. With OwnDice too, the
	// player is asked for a save each turn, even if the creature is secretly stable or
	// dead, and the game rolls any further dice.
	Secret bool
	// Asked is the ID of the last prompt. A host that restores an old Seat, as for undo,
	// should put back the latest Asked and call [Seat.Renumber].
	Asked int64

	// Copies of a Seat share what these point to, so replace it and never change it.
	pending *pending
	secret  *secret
}

// OwnDice says which of a creature's dice its player rolls.
type OwnDice uint8

// The choices. The game rolls the rest.
const (
	NoOwnDice  OwnDice = iota
	OwnSaves           // saves, trauma rolls and whatever else the rules call the player's
	AllOwnDice         // also first aid on it, injuries and the hours until waking
)

var ownDiceNames = []string{"none", "saves", "all"}

// String returns "none", "saves" or "all".
func (o OwnDice) String() string { return enum.Name(ownDiceNames, o) }

// MarshalText writes the choice's key.
func (o OwnDice) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads the choice's key in any letter case.
func (o *OwnDice) UnmarshalText(b []byte) error {
	return enum.Parse(o, "ownDice", ownDiceNames, string(b))
}

// asks reports whether a roll or a choice is put to the player.
func (s *Seat) asks(p *dying.Prompt) bool {
	if p.Choice {
		return s.Chooses || s.OwnDice != NoOwnDice
	}
	return s.OwnDice == OwnSaves && p.By == dying.ByPlayer || s.OwnDice == AllOwnDice && p.By != dying.ByOthers
}

// A View is a creature as the players know it.
type View struct {
	// Creature has, while Hidden, the tallies that it had before it fell.
	Creature dying.Creature `json:"creature"`
	// Status is [dying.Unknown] if it could be dying, stable or dead.
	Status dying.Status `json:"status"`
	// Hidden says that something is being kept from the players.
	Hidden bool `json:"hidden,omitzero"`
	// Settled says that its turns were played out in secret. It is stable or dead,
	// so no save is due and time can pass, whatever Creature suggests.
	Settled bool `json:"settled,omitzero"`
}

// View returns c as the players know it, with what a waiting action has done so far.
func (s *Seat) View(c dying.Creature) View {
	if p := s.waitingFor(&c); p != nil && p.Seen != nil && s.Secret {
		return View{Creature: *p.Seen, Hidden: true}
	}
	if s.secret == nil || !s.Secret || c.HP > 0 {
		now := s.Now(c)
		return View{Creature: now, Status: now.Status()}
	}
	v := View{Hidden: true, Settled: s.secret.Settled}
	s.secret.seeAs(&v.Creature, &c)
	if v.Settled {
		v.Creature.Stable, v.Creature.WakeIn = false, 0
	}
	return v
}

// Now returns c as the game master knows it, with what a waiting action has done
// so far. It is for showing: the creature itself changes only when the action ends.
func (s *Seat) Now(c dying.Creature) dying.Creature {
	if p := s.waitingFor(&c); p != nil && p.Now != nil {
		return *p.Now
	}
	return c
}

type seatJSON struct {
	Format  dying.Format `json:"format"`
	Name    string       `json:"name,omitzero"`
	OwnDice OwnDice      `json:"ownDice,omitzero"`
	Chooses bool         `json:"chooses,omitzero"`
	Secret  bool         `json:"secret,omitzero"`
	Asked   int64        `json:"asked,omitzero"`
	Pending *pending     `json:"pending,omitzero"`
	Hidden  *secret      `json:"veil,omitzero"`
}

// MarshalJSON writes all of the seat, secrets included.
func (s Seat) MarshalJSON() ([]byte, error) {
	return json.Marshal(seatJSON{dying.Format{}, s.Name, s.OwnDice, s.Chooses, s.Secret, s.Asked, s.pending, s.secret})
}

// UnmarshalJSON reads a seat, and refuses unknown keys.
func (s *Seat) UnmarshalJSON(b []byte) error {
	var j seatJSON
	if err := refusal.DecodeStrictly(b, &j); err != nil {
		return err
	}
	var f refusal.Faults
	if p := j.Pending; p != nil && !p.Prompt.Choice &&
		(len(p.Prompt.Dice) == 0 || slices.ContainsFunc(p.Prompt.Dice, func(d dice.Die) bool { return d.Sides < 1 })) {
		f.Add(refusal.Invalid("pending.prompt.dice", "no-dice", "the pending prompt has no dice that can be rolled"))
	}
	if j.Hidden != nil {
		if j.Hidden.Seen == nil {
			f.Add(refusal.Invalid("veil.seen", "missing", "the secret lacks the creature as the players know it"))
		}
		f.Within("veil.possible", len(j.Hidden.Possible), 0, mostPossible)
		f.Within("veil.since", j.Hidden.Since.len(), 0, mostSince)
	}
	if f == nil {
		*s = Seat{j.Name, j.OwnDice, j.Chooses, j.Secret, j.Asked, j.Pending, j.Hidden}
	}
	return f.Err()
}
