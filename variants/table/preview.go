package table

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
)

// rehearse previews the command on the creatures as the players know them and, if that
// differs, again as they are. In that case a refusal could give the secret away, so it
// is returned as an entry and not as an error.
func (x *call) rehearse() {
	fresh, who := x.teller, x.who
	attempt := func(a Audience) {
		x.teller, x.who, x.progress = fresh, who, progress{previewFor: a}
		x.tell(Entry{Kind: KindPreview})
		x.verb.do(x)
	}
	entries := func(a Audience) []Entry {
		if x.Failed() {
			refused := Entry{Kind: KindRefused, Data: &dying.Refusal{Faults: x.Faults}}
			x.Faults = nil
			return []Entry{{Kind: KindPreview}, refused}
		}
		x.separate()
		return x.reply.For(a)
	}
	if attempt(Players); x.sawSecret && !x.askerOnly {
		players := entries(Players)
		x.state.Rollback()
		attempt(GameMaster)
		gameMaster := entries(GameMaster)
		x.teller = fresh
		x.reply.GameMaster, x.reply.Players, x.apart = gameMaster, players, true
	} else if len(x.reply.GameMaster) == 1 && x.later == nil {
		x.tell(Entry{Kind: KindUnchanged})
	}
}

// tryAsSeen previews an action on a creature as the players know it. One whose turns
// were played out in secret is treated as stable.
func tryAsSeen(x *call, m *member, a *dying.Action) (dying.Preview, error) {
	v := view(m, Players)
	v.Creature.Stable = v.Creature.Stable || v.Settled
	return x.book.rules.Preview(v.Creature, *a)
}

// foresee previews an action for one audience, and reports whether it would be done.
func foresee(x *call, m *member, a *dying.Action) bool {
	secret := hidden(m)
	if x.sawSecret = x.sawSecret || secret; secret && x.verb.Reveals {
		x.tell(Entry{Kind: KindWouldReveal, Who: m.Name})
	}
	if secret && x.previewFor == Players {
		if x.verb.Reveals {
			return false
		}
		p, err := tryAsSeen(x, m, a)
		if okFor(x, m, err) && (p.Prompt != nil || len(p.Events) > 0) {
			x.tell(Entry{Kind: KindWouldHide, Who: m.Name})
		}
		return !x.Failed() && p.Prompt == nil
	}
	p, err := x.book.rules.Preview(m.Creature, *a)
	x.state.Edit(m).Seat = live.Seat{}
	if !okFor(x, m, err) {
		return false
	}
	m.Creature = p.Creature
	return reportForeseen(x, m, &live.Outcome{Events: p.Events, Prompt: p.Prompt})
}

func reportForeseen(x *call, m *member, out *live.Outcome) (done bool) {
	if report(x, m, out); out.Prompt != nil {
		out.Prompt.ID, out.Prompt.Who = 0, m.Name
		x.tell(Entry{Kind: KindWouldRoll, Who: m.Name, Data: out.Prompt})
	}
	return out.Prompt == nil
}

// onlyIncidental gives a 1 for dice that decide no one's fate, as a preview does, and
// fails for any others.
var onlyIncidental = dice.SourceFunc(func(t dice.Throw) error {
	if !t.Incidental {
		return dice.ErrNoSource
	}
	for i := range t.Dice {
		t.Dice[i].Face = 1
	}
	return nil
})

// foreseeAnswer previews an answer, unless it is secret or leads to the table's dice.
func foreseeAnswer(x *call, m *member, give answerer) (done bool) {
	if !m.Seat.Secret {
		s, c := m.Seat, m.Creature
		s.OwnDice = live.OwnSaves
		if out, err := give(&s, x.book.rules.With(onlyIncidental), &c); !errors.Is(err, dying.ErrDice) {
			if !okFor(x, m, err) {
				return false
			}
			x.state.Edit(m)
			m.Creature, m.Seat = c, s
			return reportForeseen(x, m, &out)
		}
	}
	return reportForeseen(x, m, &live.Outcome{Prompt: m.Seat.Pending()})
}
