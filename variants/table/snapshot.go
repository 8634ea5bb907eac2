package table

import (
	"context"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// A Snapshot is the whole table at one moment, as an audience knows it.
type Snapshot struct {
	Rules   string          `json:"rules"`
	RuleSet *variants.Rules `json:"-"` // the rules that Rules names
	// RulesID differs for any two rule sets, even two sets of house rules with the same
	// name. To keep a stale form from changing the rules, pass it as the option "was" of
	// the command "rules", or to [Table.ReplaceRules].
	RulesID string `json:"rulesID"`
	House   bool   `json:"house,omitzero"` // they are house rules, which are lost if the rules are changed by name

	Clock dying.Seconds `json:"clock"`
	Round int64         `json:"round,omitzero"` // 0 out of a fight
	Turn  string        `json:"turn,omitzero"`  // whose it is
	// Cards are in turn order. Snapshots share them, so they must not be changed, and
	// a card that is the same pointer as in an earlier snapshot need not be redrawn.
	Cards []*Card `json:"cards"`
	// Graveyard has the deaths that players know of. For the game master, the secret
	// deaths of creatures that were removed follow, with the Plot 0.
	Graveyard []funeral.Grave `json:"graveyard"`
	History   History         `json:"history"`
}

// Snapshot returns the table as an audience knows it.
func (t *Table) Snapshot(a Audience) Snapshot {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := t.rulebook().snapshot(a)
	s.History = historyFor(&t.history, a)
	return s
}

func (b *rulebook) snapshot(a Audience) Snapshot {
	s := Snapshot{Rules: b.rules.String(), RuleSet: b.rules, RulesID: b.id, House: b.house, Clock: b.state.Clock, Round: b.state.Round,
		Cards: make([]*Card, len(b.state.Members())), Graveyard: gravesFor(b.state, a)}
	if m := current(b.state); m != nil {
		s.Turn = m.Name
	}
	for i, m := range b.state.Members() {
		s.Cards[i] = b.sharedCard(m, a)
	}
	return s
}

// Card returns one creature as an audience knows it.
func (t *Table) Card(name string, a Audience) (card Card, err error) {
	err = t.lookUp(name, func(b *rulebook, m *member) { card = b.card(m, a) })
	return card, err
}

// Odds returns a creature's chances, given what an audience knows. Players get none
// while it is Hidden. The table is free for other commands meanwhile.
func (t *Table) Odds(ctx context.Context, name string, a Audience, q odds.Question) (odds.Odds, error) {
	var work func(context.Context) (odds.Odds, error)
	if err := t.lookUp(name, func(b *rulebook, m *member) { work = b.odds(m, a, q) }); err != nil {
		return odds.Odds{}, err
	}
	return work(ctx)
}

// odds returns a function that works out a creature's chances, and needs no lock. A
// waiting action is played first; if some of its dice have already been rolled, the
// odds are refused.
func (b *rulebook) odds(m *member, a Audience, q odds.Question) func(context.Context) (odds.Odds, error) {
	rules, c, seat := b.rules.Dying(), m.Creature, m.Seat
	if a != GameMaster && hidden(m) {
		err := secretFate(m.Name)
		return func(context.Context) (odds.Odds, error) { return odds.Odds{}, err }
	}
	return func(ctx context.Context) (odds.Odds, error) {
		if w := seat.Waiting(); w != nil {
			p, err := rules.Preview(c, *w.Action)
			if err != nil || p.Prompt == nil || p.Creature != seat.Now(c) || p.Prompt.Purpose != w.Prompt.Purpose || w.Prompt.Reroll {
				return odds.Odds{}, refusal.Refuse(dying.Fault{Reason: dying.ErrRollPending, Text: "the action that is waiting must end first"})
			}
			q.First = slices.Concat([]dying.Action{*w.Action}, q.First)
		}
		return odds.Of(ctx, rules, c, q)
	}
}

func secretFate(name string) error {
	return refusal.Refuse(dying.Fault{Reason: ErrSecret, Name: name, Text: "its fate is a secret"})
}

// lookUp hands use the creature with a name, under the lock.
func (t *Table) lookUp(name string, use func(*rulebook, *member)) error {
	if faults := typed.CheckText("name", name, MaxLine); faults != nil {
		return faults.Err()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	b, m := t.rulebook(), t.state.Find(name)
	if m == nil {
		return refusal.Refuse(typed.Unknown("creature", name, b.Creatures()))
	}
	use(b, m)
	return nil
}

func show(x *call) {
	m := x.who
	if m == nil {
		showTable(x)
		return
	}
	remind(x, m)
	entry := func(a Audience) Entry { return Entry{Kind: KindCard, Who: m.Name, Data: x.book.card(m, a)} }
	x.tellEach(true, func(a Audience) Entry {
		e := entry(a)
		e.Private = a == GameMaster && !hidden(m)
		return e
	})
	x.tellOwner(m.Owner, entry(anyOwner))
	if v := view(m, Players); v.Status != dying.Dead && (v.Status != dying.Up || x.book.rules.TurnDue(v.Creature)) {
		x.later = oddsLater(x, odds.Question{}, false)
	}
}

func showTable(x *call) {
	remind(x, x.state.Members()...)
	secrets := slices.ContainsFunc(x.state.Members(), hidden) || len(x.state.SecretGraves) > 0
	x.tellEach(secrets, func(a Audience) Entry { return Entry{Kind: KindTable, Data: x.book.snapshot(a)} })
}

// remind gives the reply the rolls that are waiting, so that a host can offer them again.
func remind(x *call, members ...*member) {
	for _, m := range members {
		if p := promptOf(m); p != nil {
			x.reply.Prompts = append(x.reply.Prompts, p)
		}
	}
}

func tellOdds(x *call) {
	q := odds.Question{Hit: x.Hit(nil), Modifiers: x.Modifiers(situational)}
	if q.Hit.Amount = x.Number("damage", 0); q.Hit.Amount == 0 && q.Hit != (dying.Hit{}) && !x.Failed() {
		x.Missing("option damage")
	}
	if x.Given("helper") {
		q.Helper = &odds.Helper{Bonus: x.Number("helper", 0)}
	}
	x.later = oddsLater(x, q, true)
}

// oddsLater returns the slow part of a command that tells a creature's odds. If they
// cannot be worked out, the command is refused when refuse is set, and otherwise the
// reply says why.
func oddsLater(x *call, q odds.Question, refuse bool) func(context.Context, *teller) error {
	name, secret := x.who.Name, hidden(x.who)
	work := map[Audience]func(context.Context) (odds.Odds, error){Players: x.book.odds(x.who, Players, q), GameMaster: x.book.odds(x.who, GameMaster, q)}
	return func(ctx context.Context, t *teller) (failure error) {
		t.tellEach(secret, func(a Audience) Entry {
			o, err := work[a](ctx)
			if err == nil {
				return Entry{Kind: KindOdds, Who: name, Data: o}
			} else if refuse && !secret { // an error that depends on the secret would give it away
				failure = err
			}
			return Entry{Kind: KindRefused, Who: name, Name: "odds", Data: refusalOf(err)}
		})
		return failure
	}
}

func listSpells(x *call) {
	m := x.who
	x.tellEach(hidden(m), func(a Audience) Entry {
		v := view(m, a)
		if v.Status == dying.Unknown {
			return Entry{Kind: KindRefused, Who: m.Name, Name: "spells", Data: refusalOf(secretFate(m.Name))}
		}
		return Entry{Kind: KindSpells, Who: m.Name, Data: x.book.rules.Revival().Options(v.Creature)}
	})
}
