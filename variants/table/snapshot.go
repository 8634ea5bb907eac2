package table

import (
	"context"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A Snapshot is the whole table at one moment, as an audience knows it.
type Snapshot struct {
	Rules   string          `json:"rules"`
	RuleSet *variants.Rules `json:"-"` // the rules that Rules names
	Clock   dying.Seconds   `json:"clock"`
	Round   int64           `json:"round,omitzero"` // 0 out of a fight
	Turn    string          `json:"turn,omitzero"`  // whose it is
	// Cards are in turn order. Snapshots share them, so they must not be changed, and
	// a card that is the same pointer as in an earlier snapshot need not be redrawn.
	Cards     []*Card         `json:"cards"`
	Graveyard []funeral.Grave `json:"graveyard"` // the deaths that players know of
	History   History         `json:"history"`
}

// A Card is one creature, as an audience knows it.
type Card struct {
	Name       string        `json:"name"`
	Owner      string        `json:"owner,omitzero"` // players see it too
	Level      int           `json:"level,omitzero"`
	Initiative int           `json:"initiative"`
	OwnDice    dying.OwnDice `json:"ownDice"`
	Secret     bool          `json:"secret,omitzero"`
	// View has the creature, with its hit points, features and modifiers, and its
	// status. Hidden says that something is being kept from the players; their card
	// then has the tallies that they last knew.
	dying.View

	MaxHP    int           `json:"maxHP"`   // in force
	Speed    int           `json:"speed"`   // walking, in force
	Tallies  []Tally       `json:"tallies"` // all that the rules count, exhaustion last
	Injuries []Injury      `json:"injuries,omitzero"`
	Effects  dying.Effects `json:"effects,omitzero"`
	Due      dying.Due     `json:"due,omitzero"`
	Prompt   *dying.Prompt `json:"prompt,omitzero"`

	// For the dead: what each spell can still do, and the least that a funeral must
	// cost to give all that it can.
	Revival      []resurrection.Option `json:"revival,omitzero"`
	FuneralPrice funeral.Money         `json:"funeralPrice,omitzero"`
	Affairs      funeral.Affairs       `json:"affairs,omitzero"`
}

// A Tally is a counter, such as [dying.Failures].
type Tally struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	Limit int    `json:"limit,omitzero"` // the count that kills or stabilises, if known
}

// An Injury is what has become of one kind of part, or else a bane.
type Injury struct {
	Part       injury.Part   `json:"part,omitzero"`
	Lost       int           `json:"lost,omitzero"`
	Prostheses int           `json:"prostheses,omitzero"`
	Trained    int           `json:"trained,omitzero"` // days, of [injury.DaysToAdapt]
	Bane       injury.Bane   `json:"bane,omitzero"`
	Sides      int           `json:"sides,omitzero"`
	Left       dying.Seconds `json:"left,omitzero"`
}

// Snapshot returns the table as an audience knows it.
func (t *Table) Snapshot(a Audience) Snapshot {
	t.mu.Lock()
	s, members := t.snapshot()
	s.History = t.history.seenBy(a)
	t.mu.Unlock()
	return s.withCards(members, a)
}

// snapshot takes what needs the lock, and is the same for both audiences.
func (t *Table) snapshot() (Snapshot, []*member) {
	s := Snapshot{Rules: t.rules.String(), RuleSet: t.rules, Clock: t.Clock, Round: t.Round,
		Graveyard: append([]funeral.Grave{}, t.graves...)}
	if m := t.current(); m != nil {
		s.Turn = m.Name
	}
	return s, remembered(t.everyone())
}

func (s Snapshot) withCards(members []*member, a Audience) Snapshot {
	settings := s.RuleSet.Settings()
	s.Cards = make([]*Card, len(members))
	for i, m := range members {
		side := Players
		if a == GameMaster && m.hidden() {
			side = GameMaster
		}
		s.Cards[i], _ = m.memo.cards[side].get(func() (Card, error) { return m.card(s.RuleSet, &settings, side), nil })
	}
	return s
}

func (m *member) hidden() bool { return m.Seat.Secret && m.seenBy(Players).Hidden }

// Names returns the creatures' names in turn order, as for [Match].
func (t *Table) Names() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	names := make([]string, 0, len(t.members))
	t.order.walk(func(key string) { names = append(names, t.members[key].Name) })
	return names
}

// Card returns one creature as an audience knows it.
func (t *Table) Card(name string, a Audience) (Card, error) {
	m, rules, err := t.lookUp(name)
	if err != nil {
		return Card{}, err
	}
	return m.card(rules, new(rules.Settings()), a), nil
}

// Odds returns a creature's chances, given what an audience knows. The table is
// free for other commands meanwhile.
func (t *Table) Odds(ctx context.Context, name string, a Audience, q odds.Question) (odds.Odds, error) {
	m, rules, err := t.lookUp(name)
	if err != nil {
		return odds.Odds{}, err
	}
	return odds.Of(ctx, rules.Rules, m.seenBy(a).Creature, q)
}

func (t *Table) lookUp(name string) (*member, *variants.Rules, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	x := call{Table: t}
	if x.faults = checkText("name", name, MaxLine); x.failed() {
		return nil, nil, dying.Refuse(x.faults...)
	}
	m := x.find(name)
	return m, t.rules, dying.Refuse(x.faults...)
}

func (m *member) card(rules *variants.Rules, settings *dying.Settings, a Audience) Card {
	v := m.seenBy(a)
	c := &v.Creature
	card := Card{Name: m.Name, Owner: m.Owner, Level: m.Level, Initiative: m.Initiative, OwnDice: m.Seat.OwnDice,
		Secret: m.Seat.Secret, View: v, MaxHP: rules.MaxHP(*c), Tallies: tallies(settings, c), Injuries: injuries(&c.Body),
		Effects: rules.Effects(*c), Prompt: m.Seat.Pending(), Affairs: cloneAffairs(m.Affairs)}
	card.Speed = card.Effects.Speed(m.Speed)
	// What an outside variant refuses to foresee, or a price that needs a level, is left out.
	if !v.Settled {
		card.Due, _ = rules.Due(*c)
	}
	if c.Dead {
		card.Revival = rules.Revival().Options(*c)
		card.FuneralPrice, _ = rules.Funeral().Price(funeral.Character{Name: m.Name, Level: m.Level, XP: c.XP, Dead: true})
	}
	return card
}

func tallies(s *dying.Settings, c *dying.Creature) []Tally {
	all := slices.DeleteFunc([]Tally{
		{dying.Successes, c.Successes, s.Successes},
		{dying.Failures, c.Failures, s.Failures},
		{dying.Wounds, c.Wounds, s.Wounds.Fatal()},
	}, func(t Tally) bool { return t.Limit == 0 })
	for name, n := range c.Counters.All() {
		all = append(all, Tally{Name: name, Count: n})
	}
	return append(all, Tally{dying.Exhaustion, c.Exhaustion, s.Exhaustion.Fatal()})
}

func injuries(b *injury.Body) (all []Injury) {
	for p := injury.Head; p <= injury.Leg; p++ {
		if b.Lost(p)+b.Prostheses(p) > 0 {
			all = append(all, Injury{Part: p, Lost: b.Lost(p), Prostheses: b.Prostheses(p), Trained: b.Trained(p)})
		}
	}
	for _, bane := range []injury.Bane{injury.Contusion, injury.Concussion} {
		if sides, left := b.Bane(bane); sides > 0 {
			all = append(all, Injury{Bane: bane, Sides: sides, Left: dying.Seconds(left)})
		}
	}
	return all
}

func (x *call) show() {
	m, rules := x.who, x.rules
	if m == nil {
		s, members := x.snapshot()
		x.remind(members...)
		x.tellLater(slices.ContainsFunc(members, (*member).hidden), func(_ context.Context, a Audience) ([]Entry, error) {
			return []Entry{{Kind: KindTable, Data: s.withCards(members, a)}}, nil
		})
		return
	}
	x.remind(m)
	x.tellLater(m.hidden(), func(ctx context.Context, a Audience) ([]Entry, error) {
		card := m.card(rules, new(rules.Settings()), a)
		entries := []Entry{{Kind: KindCard, Who: m.Name, Data: card}}
		if card.Status != dying.Dead && (card.Status != dying.Up || card.Creature.Doomed) {
			e, _ := oddsEntry(ctx, m, rules, a, odds.Question{})
			entries = append(entries, e)
		}
		return entries, nil
	})
}

// remind gives the reply the rolls that are waiting, so that a host can offer them again.
func (x *call) remind(members ...*member) {
	for _, m := range members {
		if m.Waiting != nil {
			x.reply.Prompts = append(x.reply.Prompts, m.Seat.Pending())
		}
	}
}

// oddsEntry returns the odds, or else both an entry and an error that say why not.
func oddsEntry(ctx context.Context, m *member, rules *variants.Rules, a Audience, q odds.Question) (Entry, error) {
	o, err := odds.Of(ctx, rules.Rules, m.seenBy(a).Creature, q)
	if err != nil {
		return Entry{Kind: KindRefused, Who: m.Name, Name: "odds", Data: &dying.Refusal{Faults: faultsOf(err)}}, err
	}
	return Entry{Kind: KindOdds, Who: m.Name, Data: o}, nil
}

func (x *call) odds() {
	q := odds.Question{Hit: x.hit(x.number(x.param("damage"), 0)), Modifiers: x.modifiers(situational)}
	if q.Hit.Amount == 0 && q.Hit != (dying.Hit{}) && !x.failed() {
		x.missing("option damage")
	}
	if _, helped := x.option("helper"); helped {
		q.Helper = &odds.Helper{Bonus: x.number(x.param("helper"), 0)}
	}
	m, rules := x.who, x.rules
	x.tellLater(m.hidden(), func(ctx context.Context, a Audience) ([]Entry, error) {
		e, err := oddsEntry(ctx, m, rules, a, q)
		if a == GameMaster { // an error that only the secret causes would tell it
			err = nil
		}
		return []Entry{e}, err
	})
}

func (x *call) spells() {
	x.tellEach(x.who.hidden(), func(a Audience) Entry {
		v := x.who.seenBy(a)
		if v.Status == dying.Unknown {
			return Entry{Kind: KindRefused, Who: x.who.Name, Data: &dying.Refusal{Faults: []dying.Fault{
				{Reason: ErrSecret, Name: x.who.Name, Text: "whether it lives is a secret"}}}}
		}
		return Entry{Kind: KindSpells, Who: x.who.Name, Data: x.rules.Revival().Options(v.Creature)}
	})
}
