package table

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// promptOf returns the roll that a creature waits for, under the table's ID and name, or nil.
func promptOf(m *member) *dying.Prompt {
	p := m.Seat.Pending()
	if p != nil {
		p.ID, p.Who = m.PromptID, m.Name
	}
	return p
}

// ask gives a creature's waiting roll a new ID, and asks for it.
func ask(x *call, m *member) {
	x.state.Asked++
	x.state.Edit(m).PromptID = x.state.Asked
	p := promptOf(m)
	x.reply.Prompts = append(x.reply.Prompts, p)
	x.tell(Entry{Kind: KindPrompt, Who: m.Name, Data: p})
}

// prompted returns the creature whose roll a command is about, or refuses.
func prompted(x *call) *member {
	id := x.ID("id")
	candidates := []*member{x.who}
	if x.who == nil {
		candidates = x.state.Members()
	}
	var found *member
	for _, m := range candidates {
		switch {
		case x.Failed() || m.Waiting == nil || x.Given("id") && m.PromptID != id:
		case found != nil:
			x.Refuse(ErrAmbiguous, "prompt", "", "both %s and %s have a roll waiting: say whose", found.Name, m.Name)
		default:
			found = m
		}
	}
	if x.Faces(nil); found == nil && !x.Failed() {
		x.Refuse(dying.ErrStale, "", "", "no such roll is being waited for")
	}
	if x.who = found; !x.Failed() && !x.preview {
		permitOwner(x, found)
	}
	return found
}

// answer goes on with a pending action: with the faces or, for roll, the table's dice.
func answer(x *call) {
	m := prompted(x)
	if x.Failed() {
		return
	}
	p := m.Seat.Pending()
	faces := x.Faces(p.Dice)
	done := x.preview && faces != nil && foreseeAnswer(x, m, p.ID, faces) ||
		!x.Failed() && playWith(x, m, *m.Waiting, func(g *dying.Game, s *dying.Seat, c *dying.Creature, step dying.Step) (dying.Outcome, error) {
			if x.verb.Value == nil {
				return g.RollFor(s, c, step, p.ID)
			}
			return g.Answer(s, c, step, p.ID, faces...)
		})
	if done {
		resumeTurn(x, m)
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
func foreseeAnswer(x *call, m *member, id int64, faces []int) bool {
	if m.Seat.Secret {
		return false
	}
	seat, c := m.Seat, m.Creature
	seat.OwnDice = dying.NoOwnDice
	out, err := x.book.rules.With(onlyIncidental).Answer(&seat, &c, stepOf(m.Waiting, x.book.rules), id, faces...)
	if errors.Is(err, dying.ErrDice) || !okFor(x, m, err) {
		return false
	}
	x.state.Edit(m)
	m.Creature, m.Seat, m.Waiting = c, seat, nil
	report(x, m, out)
	return true
}

func cancelRoll(x *call) {
	m := prompted(x)
	if x.Failed() {
		return
	}
	x.state.Edit(m).Seat.Cancel()
	m.Waiting = nil
	x.tell(Entry{Kind: KindCancelled, Who: m.Name, Value: m.PromptID})
	abandonTurn(x, m)
}

func setDice(x *call) {
	if choice := x.Choice(typed.Value, ""); free(x, x.who) {
		x.OK(x.state.Edit(x.who).Seat.OwnDice.UnmarshalText([]byte(choice)))
		x.tell(Entry{Kind: KindOwnDice, Who: x.who.Name, Name: choice})
	}
}

func setSecret(x *call) {
	choice := x.Choice(typed.Value, "on")
	if !free(x, x.who) {
		return
	}
	if choice == "off" {
		unveil(x, x.who)
	}
	x.state.Edit(x.who).Seat.Secret = choice == "on"
	x.tell(Entry{Kind: KindSecret, Who: x.who.Name, Name: choice})
}

func reveal(x *call) {
	for _, m := range x.targets(func(v *dying.View) bool { return v.Hidden }) {
		if hidden(m) && free(x, m) {
			unveil(x, m)
		}
	}
	if x.who == nil && !x.preview {
		revealGraves(x)
	}
}

func unveil(x *call, m *member) {
	if !hidden(m) {
		return
	}
	if x.tell(Entry{Kind: KindRevealed, Who: m.Name}); !x.preview {
		tellEvents(x, Players, m, x.state.Edit(m).Seat.Reveal()[1:])
		keepGrave(x, m)
	}
}
