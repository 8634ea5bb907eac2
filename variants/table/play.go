package table

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// view returns a creature as the game master, or else the players, know it.
func view(m *member, a Audience) dying.View {
	v := m.Seat.View(m.Creature)
	if a == GameMaster {
		v.Creature, v.Status, v.Settled = m.Creature, m.Creature.Status(), false
	}
	return v
}

func hidden(m *member) bool { return m.Seat.Secret && view(m, Players).Hidden }

// play does an action to a creature, and reports whether it is done: neither
// refused nor waiting for a roll.
func play(x *call, m *member, a action) bool {
	return free(x, m) && playWith(x, m, a, (*dying.Game).Play)
}

// playNow is play for one part of a larger command, which cannot stop for a
// player's dice. The table rolls any that an outside variant asks for.
func playNow(x *call, m *member, a action) {
	own := x.state.Edit(m).Seat.OwnDice
	m.Seat.OwnDice = dying.NoOwnDice
	play(x, m, a)
	m.Seat.OwnDice = own
}

// free refuses a creature whose roll is pending.
func free(x *call, m *member) bool {
	if m.Waiting != nil && !x.Failed() {
		x.Refuse(dying.ErrRollPending, "", m.Name, "%s has a roll waiting (%v)%s",
			m.Name, promptOf(m), x.Hint(": use answer %[1]s FACES, roll %[1]s or cancel %[1]s first", typed.Spell(m.Name)))
		x.Faults[0].Value = m.PromptID
	}
	return !x.Failed()
}

func playWith(x *call, m *member, a action, how func(*dying.Game, *dying.Seat, *dying.Creature, dying.Step) (dying.Outcome, error)) bool {
	step := stepOf(&a, x.book.rules)
	if x.preview {
		return foresee(x, x.state.Edit(m), a.Call, step)
	}
	if m.Seat.Secret {
		x.dice.forkSeeded()
	}
	s, c := m.Seat, m.Creature
	out, err := how(x.book.game, &s, &c, step)
	s.Asked, x.dice.fork = 0, nil
	if err != nil {
		return okFor(x, m, err)
	}
	if s.Secret || s != m.Seat || c != m.Creature { // most turns change nothing
		x.state.Edit(m)
		m.Seat, m.Creature, m.Waiting = s, c, nil
		x.sawSecret = x.sawSecret || hidden(m)
		keepGrave(x, m)
	}
	report(x, m, out)
	if out.Prompt != nil {
		m.Waiting = new(a)
		ask(x, m)
	}
	return out.Prompt == nil
}

// passing are the calls in which only time goes by. To the players, they leave a
// creature whose turns were played out in secret lying as it is.
var passing = []string{"start", "end", "playout", "wait", "short", "long"}

// foresee previews an action on the creature as one audience knows it.
func foresee(x *call, m *member, call string, step dying.Step) bool {
	v := view(m, x.previewFor)
	if x.sawSecret = x.sawSecret || v.Hidden; v.Hidden && x.verb.Reveals {
		x.tell(Entry{Kind: KindWouldReveal, Who: m.Name})
	}
	if v.Settled && slices.Contains(passing, call) {
		v.Creature.Stable, v.Creature.WakeIn = true, dying.MaxTime
	}
	p, err := x.book.rules.Preview(v.Creature, step)
	if x.previewFor == GameMaster {
		m.Seat = dying.Seat{}
	}
	if !okFor(x, m, err) {
		return false
	}
	m.Creature, m.Seat, m.Waiting = p.Creature, dying.Seat{}, nil
	report(x, m, dying.Outcome{Events: p.Events, Public: p.Events})
	if p.Roll != nil {
		x.tell(Entry{Kind: KindWouldRoll, Who: m.Name, Data: p.Roll})
	}
	return p.Roll == nil
}

func report(x *call, m *member, out dying.Outcome) {
	if same := len(out.Events) == len(out.Public) && (len(out.Events) == 0 || &out.Events[0] == &out.Public[0]); same {
		x.reply.GameMaster = slices.Grow(x.reply.GameMaster, len(out.Events))
		for i := range out.Events {
			x.tell(Entry{Kind: KindEvent, Who: m.Name, Event: &out.Events[i]})
		}
	} else {
		tellEvents(x, GameMaster, m, out.Events)
		tellEvents(x, Players, m, out.Public)
	}
	if out.Refused != nil {
		x.tellOnly(GameMaster, Entry{Kind: KindRefused, Who: m.Name, Data: refusalOf(out.Refused)})
	}
}

// tellEvents takes copies, since a seat may keep the events that it withholds.
func tellEvents(x *call, a Audience, m *member, events []dying.Event) {
	for _, e := range events {
		x.tellOnly(a, Entry{Kind: KindEvent, Who: m.Name, Event: &e})
	}
}
