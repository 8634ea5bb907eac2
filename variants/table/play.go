package table

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// view returns a creature as the game master, or else the players, know it, with
// what a waiting action has done so far.
func view(m *member, a Audience) live.View {
	v := m.Seat.View(m.Creature)
	if a == GameMaster {
		v.Creature, v.Settled = m.Seat.Now(m.Creature), false
		v.Status = v.Creature.Status()
	}
	return v
}

func hidden(m *member) bool { return m.Seat.Secret && m.Seat.View(m.Creature).Hidden }

// play does an action to a creature, and reports whether it is done: neither
// refused nor waiting for its player.
func play(x *call, m *member, a dying.Action) bool { return start(x, m, &a, true) }

// playNow is play for one part of a larger command, which cannot stop for a
// player. The table rolls any dice, and a choice takes its default.
func playNow(x *call, m *member, a dying.Action) { start(x, m, &a, false) }

func start(x *call, m *member, a *dying.Action, mayAsk bool) bool {
	switch {
	case !free(x, m):
		return false
	case x.preview:
		return foresee(x, m, a)
	}
	s, c := copySeat(x, m, mayAsk), m.Creature
	out, err := s.Play(x.book.game, &c, *a)
	return settle(x, m, s, &c, &out, err)
}

// free refuses the command if the creature has a prompt waiting, and reports whether
// the command can go on.
func free(x *call, m *member) bool {
	if m.Waiting() && !x.Failed() {
		p, name := promptOf(m), typed.Spell(m.Name)
		if p.Choice {
			x.Refuse(dying.ErrRollPending, "", m.Name, "%s has a choice waiting (%v)%s", m.Name, p, x.Hint(": use choose %[1]s yes|no or cancel %[1]s first", name))
		} else {
			x.Refuse(dying.ErrRollPending, "", m.Name, "%s has a roll waiting (%v)%s", m.Name, p, x.Hint(": use answer %[1]s FACES, roll %[1]s or cancel %[1]s first", name))
		}
		x.Faults[0].Value = p.ID
	}
	return !x.Failed()
}

// copySeat readies the dice for a creature, and returns a copy of its seat to play on.
// Choices go to its owner, if it has one.
func copySeat(x *call, m *member, mayAsk bool) *live.Seat {
	s := &x.seat
	*s = m.Seat
	if s.Chooses = mayAsk && m.Owner != ""; !mayAsk {
		s.OwnDice = live.NoOwnDice
	}
	if s.Secret {
		x.dice.forkSeeded()
	}
	return s
}

// settle keeps and reports what came of playing on copies of a creature and its
// seat. It reports whether the action is done.
func settle(x *call, m *member, s *live.Seat, c *dying.Creature, out *live.Outcome, err error) bool {
	if x.dice.fork = nil; err != nil {
		return okFor(x, m, err)
	}
	s.OwnDice, s.Chooses, s.Asked = m.Seat.OwnDice, false, 0
	if s.Secret || *s != m.Seat || *c != m.Creature { // most turns change nothing
		x.state.Edit(m)
		m.Seat = *s
		m.Creature = *c
		x.sawSecret = x.sawSecret || hidden(m)
		keepGrave(x, m)
	}
	if report(x, m, out); out.Prompt != nil {
		ask(x, m)
	}
	return out.Prompt == nil
}

func report(x *call, m *member, out *live.Outcome) {
	if !m.Seat.Secret {
		for i := range out.Events {
			if e := &out.Events[i]; !e.Quiet {
				x.tell(Entry{Kind: KindEvent, Who: m.Name, Event: e})
			}
		}
		return
	}
	tellEvents(x, GameMaster, m, out.Events)
	tellEvents(x, Players, m, out.Public)
	if out.Refused != nil {
		x.tellOnly(GameMaster, Entry{Kind: KindRefused, Who: m.Name, Data: out.Refused})
	}
}

// tellEvents adds events for one audience. It copies them, so that the two audiences'
// entries can be changed apart.
func tellEvents(x *call, a Audience, m *member, events []dying.Event) {
	for _, e := range events {
		if !e.Quiet {
			x.tellOnly(a, Entry{Kind: KindEvent, Who: m.Name, Event: &e})
		}
	}
}
