package table

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// current returns the creature whose turn it is, if it is still at the table.
func (s *state) current() *member {
	var buf [64]byte
	if m := s.members[string(appendFolded(buf[:0], s.Turn.Name))]; m != nil && m.Arrival == s.Turn.Arrival {
		return m
	}
	return nil
}

// next ends one turn and starts another. Either may stop for a roll, and the
// answer goes on from there.
func (x *call) next() {
	mods := x.modifiers(situational)
	if m := x.current(); m == nil || x.play(m, action{Call: "end", Modifiers: mods, Next: true}) {
		x.passTurn(mods)
	}
}

func (x *call) passTurn(mods []dying.Modifier) {
	m := x.livingAfter(x.Turn.place)
	if m == nil && x.Round > 0 {
		x.passTime(dying.Round)
	}
	if m == nil || x.Round == 0 {
		if m = x.livingAfter(place{}); m == nil && x.Round > 0 {
			x.endFight()
			return
		} else if m == nil {
			x.refuse(dying.ErrNotEligible, "nobody", "", "nobody at the table is alive to take a turn")
			return
		}
		x.Round++
		x.tell(Entry{Kind: KindRound, Value: x.Round})
	}
	x.giveTurn(m)
	x.play(m, action{Call: "start", Modifiers: mods})
}

// livingAfter passes over only those whom the players know to be dead.
func (s *state) livingAfter(p place) *member {
	for n := s.order.after(p); n != nil; n = s.order.after(n.place) {
		if m := s.members[n.key]; m.Creature.HP > 0 || m.seenBy(Players).Status != dying.Dead {
			return m
		}
	}
	return nil
}

func (x *call) giveTurn(m *member) {
	x.Turn = turn{m.Name, m.place}
	x.tell(Entry{Kind: KindTurn, Who: m.Name, Value: x.Round})
}

// mayLeaveTurn refuses to move the turn from under a roll that "next" asked for.
func (x *call) mayLeaveTurn() bool {
	m := x.current()
	return m == nil || x.free(m)
}

func (x *call) setTurn() {
	if x.mayLeaveTurn() {
		x.Round = max(x.Round, 1)
		x.giveTurn(x.who)
	}
}

func (x *call) endFight() {
	if x.Round > 0 && x.mayLeaveTurn() {
		x.tell(Entry{Kind: KindPeace, Value: x.Round})
		x.Round, x.Turn = 0, turn{}
	}
}

// passTime moves the clock, for everyone.
func (x *call) passTime(span dying.Seconds) {
	if left := dying.MaxTime - x.Clock; span > left {
		x.fault(outOfRange("duration", int64(span), 0, int64(left)))
	}
	x.delta.Creatures = slices.Grow(x.delta.Creatures, len(x.members))
	for _, m := range x.everyone() {
		if x.failed() {
			return
		}
		x.playNow(m, action{Call: "wait", Span: span})
	}
	x.Clock += span
}

func (x *call) spend(span dying.Seconds) {
	x.tell(Entry{Kind: KindWaited, Value: int64(span), Data: x.Clock + span})
	x.passTime(span)
}

func (x *call) wait() {
	if span := x.duration(x.verb.Value, 0); !x.failed() {
		x.spend(span)
	}
}

var restLasts = map[string]dying.Seconds{"short": dying.Hour, "long": 8 * dying.Hour}

// rest passes the hours for everyone. Those who could rest when it began, and
// have lived through it, then have its benefit.
func (x *call) rest() {
	kind := x.either("short", "long")
	span := x.duration(x.verb.Value, restLasts[kind])
	if x.failed() {
		return
	}
	a := action{Call: kind, Yes: !x.has("unfed")}
	alive := func(v *dying.View) bool { return v.Status != dying.Dead }
	trial := x.rules.With(highest)
	resting := slices.DeleteFunc(x.targets(alive), func(m *member) bool {
		// A trial on copies, since only the seat knows what players may be told.
		seat, c := m.Seat, m.Creature
		seat.OwnDice = dying.NoOwnDice
		seat.Cancel()
		_, err := trial.Play(&seat, &c, a.run)
		switch {
		case err == nil:
		case m == x.who:
			x.okFor(m.Name, err)
		default:
			x.tell(Entry{Kind: KindRefused, Who: m.Name, Name: kind, Data: &dying.Refusal{Faults: faultsOf(err)}})
		}
		return err != nil
	})
	x.endFight()
	x.spend(span)
	for _, m := range resting {
		if v := x.latest(m).seenBy(Players); alive(&v) {
			x.playNow(m, a)
		}
	}
}
