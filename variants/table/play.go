package table

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// play does an action to a creature, and reports whether it is done: neither
// refused nor waiting for a roll.
func (x *call) play(m *member, a action) bool {
	if !x.free(m) {
		return false
	}
	return x.playWith(m, a, func(g *dying.Game, s *dying.Seat, c *dying.Creature) (dying.Outcome, error) {
		return g.Play(s, c, x.step)
	})
}

// playNow is play for one part of a larger command, which cannot stop for a
// player's dice. The table rolls any that an outside variant asks for.
func (x *call) playNow(m *member, a action) {
	m = x.edit(m)
	own := m.Seat.OwnDice
	m.Seat.OwnDice = dying.NoOwnDice
	x.play(m, a)
	m.Seat.OwnDice = own
}

// free refuses a creature whose roll is pending.
func (x *call) free(m *member) bool {
	if m = x.latest(m); m.Waiting != nil && !x.failed() {
		p, name := m.Seat.Pending(), typed(m.Name)
		x.refuse(dying.ErrRollPending, "", m.Name, "%s has a roll waiting (%v)%s",
			m.Name, p, x.hint(": use answer %[1]s FACES, roll %[1]s or cancel %[1]s first", name))
		x.faults[0].Value = p.ID
	}
	return !x.failed()
}

func (x *call) playWith(m *member, a action, play func(*dying.Game, *dying.Seat, *dying.Creature) (dying.Outcome, error)) bool {
	x.action, x.played = a, true
	x.action.rules = x.rules
	if x.preview {
		return x.foresee(x.edit(m))
	}
	m = x.latest(m)
	if m.Seat.Secret && x.source == nil {
		x.fork = x.forkDice()
	}
	s, c := &x.scratch.seat, &x.scratch.creature
	*s, *c = m.Seat, m.Creature
	s.Asked = x.asked
	out, err := play(x.engine(), s, c)
	x.asked, s.Asked, x.fork = s.Asked, 0, nil
	if err != nil {
		return x.okFor(m.Name, err)
	}
	if s.Secret || *s != m.Seat || *c != m.Creature { // most turns change nothing
		m = x.edit(m)
		m.Seat, m.Creature, m.Waiting = *s, *c, nil
		x.keepGrave(m)
	}
	x.report(m, out)
	if out.Prompt != nil {
		m.Waiting = new(a)
		x.ask(out.Prompt)
	}
	return out.Prompt == nil
}

// passing are the calls in which only time goes by. To the players, they leave a
// creature whose turns were played out in secret lying as it is.
var passing = []string{"start", "end", "playout", "wait", "short", "long"}

// foresee previews the action on the creature as one audience knows it.
func (x *call) foresee(m *member) bool {
	v := m.seenBy(x.previewFor)
	x.sawSecret = x.sawSecret || v.Hidden
	if v.Settled && slices.Contains(passing, x.action.Call) {
		v.Creature.Stable, v.Creature.WakeIn = true, dying.MaxTime
	}
	p, err := x.rules.Preview(v.Creature, x.step)
	if !x.okFor(m.Name, err) {
		return false
	}
	m.Creature, m.Seat = p.Creature, dying.Seat{}
	x.report(m, dying.Outcome{Events: p.Events, Public: p.Events})
	if p.Roll != nil {
		x.tell(Entry{Kind: KindWouldRoll, Who: m.Name, Data: p.Roll})
	}
	return p.Roll == nil
}

func (x *call) report(m *member, out dying.Outcome) {
	if same := len(out.Events) == len(out.Public) && (len(out.Events) == 0 || &out.Events[0] == &out.Public[0]); same {
		for i := range out.Events {
			x.tell(Entry{Kind: KindEvent, Who: m.Name, Event: &out.Events[i]})
		}
	} else {
		x.tellEvents(GameMaster, m, out.Events)
		x.tellEvents(Players, m, out.Public)
	}
	if out.Refused != nil {
		x.tellOnly(GameMaster, Entry{Kind: KindRefused, Who: m.Name, Data: &dying.Refusal{Faults: faultsOf(out.Refused)}})
	}
}

// tellEvents takes copies, since a seat may keep the events that it withholds.
func (x *call) tellEvents(a Audience, m *member, events []dying.Event) {
	for _, e := range events {
		x.tellOnly(a, Entry{Kind: KindEvent, Who: m.Name, Event: &e})
	}
}

// targets returns the creature that is named or else, in turn order, all that
// look fit to the players.
func (x *call) targets(fit func(*dying.View) bool) (all []*member) {
	if x.who != nil {
		return []*member{x.who}
	}
	for _, m := range x.everyone() {
		if v := m.seenBy(Players); fit(&v) {
			all = append(all, m)
		}
	}
	return all
}
