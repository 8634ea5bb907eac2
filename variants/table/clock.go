package table

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// passTime moves the clock, for everyone.
func passTime(x *call, span dying.Seconds) {
	if left := dying.MaxTime - x.state.Clock; span > left {
		x.Faults.Add(refusal.OutOfRange("duration", int64(span), 0, int64(left)))
	}
	for m := range x.state.EditAll {
		if x.Failed() {
			return
		}
		playNow(x, m, dying.Action{Verb: dying.VerbWait, Span: dying.Span{Time: span}})
	}
	x.state.Clock += span
}

// spend calls passTime, and reports the time in the reply.
func spend(x *call, span dying.Seconds) {
	x.tell(Entry{Kind: KindWaited, Value: int64(span), Data: x.state.Clock + span})
	passTime(x, span)
}

func waitFor(x *call) {
	if span := x.Duration(typed.Value, 0); !x.Failed() {
		spend(x, span)
	}
}

func alive(v live.View) bool { return v.Status != dying.Dead }

// rest passes the hours for everyone. Those who could rest when it began, and
// have lived through it, then have its benefit.
func rest(x *call) {
	s := &x.book.settings
	kind, a, full, gap := "short", dying.Action{Verb: dying.VerbShortRest}, s.ShortRest, dying.Seconds(0)
	if x.Has("long") {
		kind, a, full, gap = "long", dying.Action{Verb: dying.VerbLongRest, Option: flagAmong(x, "unfed")}, s.LongRest, s.BetweenLongRests
	}
	span := x.Duration(typed.Value, full)
	if span < full && !x.Has("anyway") && !x.Failed() {
		x.Refuse(dying.ErrNotEligible, "too-short", "", "a %s rest takes %v; if %v is meant to count as one, add the flag anyway", kind, full, span)
	}
	if endFight(x); x.Failed() {
		return
	}
	awaitRest(x, gap)
	resting := slices.DeleteFunc(x.targets(alive), func(m *member) bool { return !mayRest(x, m, kind, &a) })
	spend(x, span)
	resting = slices.DeleteFunc(resting, func(m *member) bool { return !takesTurns(m) })
	for _, m := range resting {
		playNow(x, m, a)
	}
	if kind == "long" {
		noteRest(x.state, resting, x.who == nil)
	}
}

func restedAt(s *tablestate.State, m *member) dying.Seconds { return cmp.Or(m.RestedAt, s.RestedAt) }

// noteRest records that some creatures have just finished a long rest, which may
// have been the whole table's.
func noteRest(s *tablestate.State, rested []*member, wholeTable bool) {
	end := s.Clock
	if wholeTable {
		for _, m := range s.Members() {
			s.Edit(m).RestedAt = cmp.Or(restedAt(s, m), tablestate.NeverRested)
		}
		s.RestedAt, end = s.Clock, 0
	}
	for _, m := range rested {
		s.Edit(m).RestedAt = end
	}
}

// awaitRest passes time until gap has gone by since the last long rest of everyone who is to rest.
func awaitRest(x *call, gap dying.Seconds) {
	var who string
	var latest dying.Seconds
	for _, m := range x.targets(alive) {
		if at := restedAt(x.state, m); at > latest {
			who, latest = m.Name, at
		}
	}
	if missing := min(latest+gap-x.state.Clock, gap); latest > 0 && missing > 0 {
		x.tell(Entry{Kind: KindRestGap, Who: who, Value: int64(missing)})
		spend(x, missing)
	}
}

// mayRest reports whether a creature, as the players know it, can rest. If it cannot,
// the command is refused when that creature was named, and otherwise the reply says
// why.
func mayRest(x *call, m *member, kind string, a *dying.Action) bool {
	_, err := tryAsSeen(x, m, a)
	switch {
	case err == nil || x.Failed():
	case m == x.who:
		okFor(x, m, err)
	default:
		x.tell(Entry{Kind: KindRefused, Who: m.Name, Name: kind, Data: explain(x, m, err)})
	}
	return err == nil
}
