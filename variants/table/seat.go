package table

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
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
	renumber(x, m)
	tellPrompt(x, m)
}

func renumber(x *call, m *member) {
	x.state.Asked++
	x.state.Edit(m).PromptID = x.state.Asked
}

func tellPrompt(x *call, m *member) {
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
		case x.Failed() || !m.Waiting() || x.Given("id") && m.PromptID != id:
		case found != nil:
			x.Refuse(ErrAmbiguous, "prompt", "", "both %s and %s have a roll or a choice waiting: say whose", found.Name, m.Name)
		default:
			found = m
		}
	}
	if found == nil && !x.Failed() {
		x.Refuse(dying.ErrStale, "", "", "no such roll or choice is being waited for")
	}
	if x.who = found; !x.Failed() && !x.preview {
		permitOwner(x, found)
	}
	return found
}

// An answerer gives a seat the answer to its prompt.
type answerer func(*live.Seat, *dying.Game, *dying.Creature) (live.Outcome, error)

// answer goes on with a waiting action: with the faces, with a yes or a no or, for
// roll, with the table's dice or the choice's default.
func answer(x *call) {
	yes, chosen := x.YesOrNo()
	if !chosen && x.verb.Name == "choose" {
		x.Choice(typed.Value, "")
	} else if !chosen {
		x.Faces(nil)
	}
	m := prompted(x)
	if x.Failed() {
		return
	}
	p := m.Seat.Pending()
	give := func(s *live.Seat, g *dying.Game, c *dying.Creature) (live.Outcome, error) {
		switch {
		case chosen:
			return s.Choose(g, c, p.ID, yes)
		case x.verb.Value == nil:
			return s.RollFor(g, c, p.ID)
		}
		return s.Answer(g, c, p.ID, x.Faces(p.Dice)...)
	}
	var done bool
	if x.preview {
		done = foreseeAnswer(x, m, give)
	} else {
		s, c := copySeat(x, m, true), m.Creature
		out, err := give(s, x.book.game, &c)
		done = settle(x, m, s, &c, &out, err)
	}
	if done {
		resumeTurn(x, m)
	}
}

// cancelRoll gives up a waiting action, and says what it had done so far.
func cancelRoll(x *call) {
	m := prompted(x)
	if x.Failed() {
		return
	}
	w := x.state.Edit(m).Seat.Cancel()
	x.tellEach(m.Seat.Secret, func(a Audience) Entry {
		e, events := Entry{Kind: KindCancelled, Who: m.Name, Name: string(w.Action.Verb), Value: m.PromptID}, w.Public
		if a == GameMaster {
			events = w.Events
		}
		if events = slices.DeleteFunc(events, func(e dying.Event) bool { return e.Quiet }); len(events) > 0 {
			e.Data = events
		}
		return e
	})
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
	for _, m := range x.targets(func(v live.View) bool { return v.Hidden }) {
		if hidden(m) && (x.who != nil || !x.Has("graves")) && free(x, m) {
			unveil(x, m)
		}
	}
	if (x.who == nil || x.Has("graves")) && !x.preview {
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
