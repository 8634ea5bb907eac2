package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// current returns the creature whose turn it is, if it is still at the table.
func current(s *tablestate.State) *member { return s.Member(s.Turn.Arrival) }

// reached returns how far down the order the round has come.
func reached(s *tablestate.State) tablestate.Place { return cmp.Or(s.Resume, s.Turn) }

// takesTurns is false only for those whom the players know to be dead.
func takesTurns(m *member) bool { return m.Creature.HP > 0 || m.Known().Status != dying.Dead }

func first(members []*member, fit func(*member) bool) *member {
	if i := slices.IndexFunc(members, fit); i >= 0 {
		return members[i]
	}
	return nil
}

// upNext returns who is to act next in this round, or nil if it is over.
func upNext(s *tablestate.State) *member {
	if s.AnyOwed {
		if m := first(s.Members(), func(m *member) bool { return m.Moved == tablestate.Owed && takesTurns(m) }); m != nil {
			return m
		}
	}
	return first(s.From(reached(s)), func(m *member) bool { return m.Moved != tablestate.Acted && takesTurns(m) })
}

// nextTurn ends one turn and starts another. Either may stop for a roll, and the
// answer goes on from there.
func nextTurn(x *call) {
	mods := x.Modifiers(situational)
	m, ended := current(x.state), x.state.Passing != nil && x.state.Passing.Ended
	if m == nil || ended || play(x, m, dying.Action{Verb: dying.VerbEndTurn, Modifiers: mods}) {
		passTurn(x, mods)
	} else {
		x.state.Passing = &tablestate.Passing{Modifiers: mods}
	}
}

// resumeTurn passes on a turn that was waiting for rolls, now that one creature's
// are settled, unless another's still stands in the way.
func resumeTurn(x *call, settled *member) {
	s := x.state
	if s.Passing == nil || !s.Passing.Ended && settled != current(s) {
		return
	}
	inTheWay := s.Members() // a new round passes time for everyone, so anyone's prompt blocks it
	if m := upNext(s); m != nil {
		inTheWay = []*member{m}
	}
	m := first(inTheWay, func(m *member) bool { return m.Waiting() })
	if m == nil {
		passTurn(x, s.Passing.Modifiers)
	} else if x.tell(Entry{Kind: KindTurnWaits, Who: m.Name}); !s.Passing.Ended {
		s.Passing = &tablestate.Passing{Ended: true, Modifiers: s.Passing.Modifiers}
	}
}

// abandonTurn is resumeTurn for a roll that has been given up. If the turn's own
// end had asked for it, the turn stays where it is.
func abandonTurn(x *call, m *member) {
	if s := x.state; s.Passing != nil && !s.Passing.Ended && m.Arrival == s.Turn.Arrival {
		s.Passing = nil
	}
	resumeTurn(x, m)
}

func passTurn(x *call, mods []dying.Modifier) {
	s := x.state
	m := upNext(s)
	if m == nil && s.Round > 0 {
		passTime(x, dying.Round)
	}
	if m == nil || s.Round == 0 {
		if m = first(s.Members(), takesTurns); m == nil && s.Round > 0 {
			endFight(x)
			return
		} else if m == nil {
			x.Refuse(dying.ErrNotEligible, "nobody", "", "nobody at the table is alive to take a turn")
			return
		}
		forgetMoves(s)
		s.Round++
		x.tell(Entry{Kind: KindRound, Value: s.Round})
	}
	giveTurn(x, m)
	play(x, m, dying.Action{Verb: dying.VerbStartTurn, Modifiers: mods})
}

func giveTurn(x *call, m *member) {
	s, resume := x.state, tablestate.Place{}
	if m.Moved == tablestate.Owed {
		s.Edit(m).Moved, resume = "", reached(s)
	}
	s.Turn, s.Resume, s.Passing = m.Place, resume, nil
	x.tell(Entry{Kind: KindTurn, Who: m.Name, Value: s.Round})
}

// forgetMoves lets each creature's place alone say whether it has acted.
func forgetMoves(s *tablestate.State) {
	s.AnyOwed = false
	for _, m := range s.Members() {
		if m.Moved != "" {
			s.Edit(m).Moved = ""
		}
	}
}

// mayLeaveTurn refuses the command if the creature whose turn it is has a prompt
// waiting. It reports whether the command can go on.
func mayLeaveTurn(x *call) bool {
	m := current(x.state)
	return m == nil || free(x, m)
}

func setTurn(x *call) {
	if mayLeaveTurn(x) {
		forgetMoves(x.state)
		x.state.Round = max(x.state.Round, 1)
		giveTurn(x, x.who)
	}
}

func endFight(x *call) {
	if s := x.state; s.Round > 0 && mayLeaveTurn(x) {
		x.tell(Entry{Kind: KindPeace, Value: s.Round})
		forgetMoves(s)
		s.Moment = tablestate.Moment{Clock: s.Clock, RestedAt: s.RestedAt}
	}
}

func setInitiative(x *call) {
	if x.who != nil && x.Has("all") || x.who != nil && x.Has("everyone") {
		x.Refuse(ErrAmbiguous, "name", x.who.Name, "initiative is either for %s or for everyone", x.who.Name)
	}
	if x.who != nil {
		place(x, x.who, initiative(x, typed.Value, x.who.Name))
		return
	}
	if _, decimal := x.Decimal(typed.Value); decimal || x.Raw(typed.Value) != "" && !x.Amount(typed.Value).Dice.HasDice() && !x.Failed() {
		x.Missing("name")
	}
	for _, m := range x.targets(alive) {
		if x.Raw(typed.Value) != "" {
			place(x, m, initiative(x, typed.Value, m.Name))
		} else if expr, err := dice.Parse(initiativeDice(x, m)); x.OK(err) {
			place(x, m, float64(rollAmount(x, typed.Amount{Dice: expr, HasDice: true}, m.Name, "initiative", math.MinInt)))
		}
	}
}

// initiativeDice returns the notation of a creature's Dexterity check for initiative.
func initiativeDice(x *call, m *member) string {
	on := x.book.rules.Effects(view(m, Players).Creature).On(effect.Test{Kind: effect.Check, Ability: effect.Dexterity, Skill: effect.Initiative})
	notation := "1d20"
	if adv, dis := on.Advantage && !on.NoAdvantage, on.Disadvantage && !on.NoDisadvantage; adv && !dis {
		notation = "2d20kh1"
	} else if dis && !adv {
		notation = "2d20kl1"
	}
	if bonus := m.Creature.Dex - on.Penalty; bonus != 0 {
		notation += fmt.Sprintf("%+d", bonus)
	}
	for _, sides := range on.BaneDice {
		notation += fmt.Sprintf("-1d%d", sides)
	}
	return notation
}

// initiative reads a number, or rolls dice. An initiative can be negative, so "-2" is
// the number itself. "+2" is refused, since it could mean 2, a change or a modifier.
func initiative(x *call, key, who string) float64 {
	if text := typed.Figures(x.Raw(key)); text[0] == '+' && !x.Failed() {
		x.Refuse(ErrAmbiguous, "sign", who, "an initiative of %.20s could be the figure, a change or a modifier: give the figure with no sign, or dice such as 1d20%.20[1]s", text)
	}
	if n, ok := x.Decimal(key); ok {
		return n
	}
	return float64(rollAmount(x, x.Amount(key), who, "initiative", math.MinInt))
}

// place moves a creature in the order. In a fight it still has one turn in this round.
func place(x *call, m *member, initiative float64) {
	if x.Faults = append(x.Faults, tablestate.CheckInitiative(initiative)...); x.Failed() {
		return
	}
	s, p := x.state, m.Profile
	p.Initiative, p.Moved = initiative, ""
	if s.Round > 0 {
		acted := m.Moved == tablestate.Acted || m.Moved == "" && m.Compare(reached(s)) <= 0
		switch passed := p.Compare(reached(s)) <= 0; {
		case acted && !passed:
			p.Moved = tablestate.Acted
		case passed && !acted:
			p.Moved, s.AnyOwed = tablestate.Owed, true
		}
	}
	s.SetProfile(m, p)
	x.tell(Entry{Kind: KindInitiative, Who: m.Name, Value: int64(initiative), Data: initiative})
}
