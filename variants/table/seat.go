package table

import (
	"errors"
	"strconv"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

// prompted returns the creature whose roll a command is about, and the prompt's ID.
func (x *call) prompted() (*member, int64) {
	var id int64
	text, quoted := x.option("id")
	if quoted {
		var err error
		if id, err = strconv.ParseInt(text, 10, 64); err != nil {
			x.badValue(x.param("id"), "bad-number", errNumber)
			return nil, 0
		}
	}
	candidates := []*member{x.who}
	if x.who == nil {
		candidates = x.everyone()
	}
	var found *member
	for _, m := range candidates {
		switch {
		case m.Waiting == nil || quoted && m.Seat.Pending().ID != id:
		case found != nil:
			x.refuse(ErrAmbiguous, "prompt", "", "both %s and %s have a roll waiting: say whose", found.Name, m.Name)
			return nil, 0
		default:
			found = m
		}
	}
	if found == nil {
		x.refuse(dying.ErrStale, "", "", "no such roll is being waited for")
		return nil, 0
	}
	if x.who = found; !x.preview {
		x.permitOwner(found)
	}
	return found, found.Seat.Pending().ID
}

// answer goes on with a pending action: with the faces or, for roll, the table's dice.
func (x *call) answer() {
	faces := x.faces()
	m, id := x.prompted()
	if x.failed() {
		return
	}
	a := *m.Waiting
	done := x.preview && faces != nil && x.foreseeAnswer(m, id, faces) ||
		!x.failed() && x.playWith(m, a, func(g *dying.Game, s *dying.Seat, c *dying.Creature) (dying.Outcome, error) {
			if x.verb.Value == nil {
				return g.RollFor(s, c, x.step, id)
			}
			return g.Answer(s, c, x.step, id, faces...)
		})
	if done && a.Next {
		x.passTurn(a.Modifiers)
	}
}

// onlyIncidental rolls what a preview takes for granted, and nothing else.
var onlyIncidental = dice.SourceFunc(func(t dice.Throw) error {
	if !t.Incidental {
		return dice.ErrNoSource
	}
	for i := range t.Dice {
		t.Dice[i].Face = 1
	}
	return nil
})

// foreseeAnswer previews an answer, unless it is secret or leads to another roll.
func (x *call) foreseeAnswer(m *member, id int64, faces []int) bool {
	if m.Seat.Secret {
		return false
	}
	a, seat, c := *m.Waiting, m.Seat, m.Creature
	a.rules, seat.OwnDice = x.rules, dying.NoOwnDice
	out, err := x.rules.With(onlyIncidental).Answer(&seat, &c, a.run, id, faces...)
	if errors.Is(err, dying.ErrDice) || !x.okFor(m.Name, err) {
		return false
	}
	m = x.edit(m)
	m.Creature, m.Seat, m.Waiting = c, seat, nil
	x.report(m, out)
	return true
}

func (x *call) cancel() {
	m, id := x.prompted()
	if x.failed() {
		return
	}
	m = x.edit(m)
	m.Seat.Cancel()
	m.Waiting = nil
	x.tell(Entry{Kind: KindCancelled, Who: m.Name, Value: id})
}

func (x *call) setDice() {
	choice := x.choice(x.verb.Value, "")
	if x.free(x.who) {
		m := x.edit(x.who)
		x.ok(m.Seat.OwnDice.UnmarshalText([]byte(choice)))
		x.tell(Entry{Kind: KindOwnDice, Who: m.Name, Name: choice})
	}
}

func (x *call) setSecret() {
	choice := x.choice(x.verb.Value, "on")
	if !x.free(x.who) {
		return
	}
	m := x.edit(x.who)
	if choice == "off" {
		x.unveil(m)
	}
	m.Seat.Secret = choice == "on"
	x.tell(Entry{Kind: KindSecret, Who: m.Name, Name: choice})
}

func (x *call) reveal() {
	for _, m := range x.targets(func(v *dying.View) bool { return v.Hidden }) {
		if m.seenBy(Players).Hidden && x.free(m) {
			x.unveil(x.edit(m))
		}
	}
}

func (x *call) unveil(m *member) {
	if !m.seenBy(Players).Hidden {
		return
	}
	if x.tell(Entry{Kind: KindRevealed, Who: m.Name}); !x.preview {
		x.tellEvents(Players, m, m.Seat.Reveal()[1:])
		x.keepGrave(m)
	}
}
