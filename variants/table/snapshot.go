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
	Rules     string          `json:"rules"`
	Clock     dying.Seconds   `json:"clock"`
	Round     int64           `json:"round,omitzero"` // 0 out of a fight
	Turn      string          `json:"turn,omitzero"`  // whose it is
	Cards     []Card          `json:"cards"`          // in turn order
	Graveyard []funeral.Grave `json:"graveyard"`      // the deaths that players know of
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
	finish := t.snapshot(a)
	t.mu.Unlock()
	return finish()
}

// snapshot takes what needs the lock, and returns the rest of the work.
func (t *Table) snapshot(a Audience) func() Snapshot {
	s := Snapshot{Rules: t.rules.String(), Clock: t.Clock, Round: t.Round,
		Graveyard: append([]funeral.Grave{}, t.graves...), History: t.history.seenBy(a)}
	if m := t.current(); m != nil {
		s.Turn = m.Name
	}
	rules, members := t.rules, t.everyone()
	return func() Snapshot {
		s.Cards = make([]Card, len(members))
		for i, m := range members {
			s.Cards[i] = m.card(rules, a)
		}
		return s
	}
}

// Names returns the creatures' names in turn order, as for autocomplete.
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
	return m.card(rules, a), nil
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

func (m *member) card(rules *variants.Rules, a Audience) Card {
	v := m.seenBy(a)
	c := &v.Creature
	card := Card{Name: m.Name, Owner: m.Owner, Level: m.Level, Initiative: m.Initiative, OwnDice: m.Seat.OwnDice,
		Secret: m.Seat.Secret, View: v, MaxHP: rules.MaxHP(*c), Tallies: tallies(rules.Settings(), c), Injuries: injuries(&c.Body),
		Effects: rules.Effects(*c), Prompt: m.Seat.Pending(), Affairs: cloneAffairs(m.Affairs)}
	card.Speed = card.Effects.Speed(m.Speed)
	// What an outside variant refuses to foresee, or a price that needs a level, is left out.
	card.Due, _ = rules.Due(*c)
	if c.Dead {
		card.Revival = rules.Revival().Options(*c)
		card.FuneralPrice, _ = rules.Funeral().Price(funeral.Character{Name: m.Name, Level: m.Level, XP: c.XP, Dead: true})
	}
	return card
}

func tallies(s dying.Settings, c *dying.Creature) []Tally {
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
		forPlayers, forGameMaster := x.snapshot(Players), x.snapshot(GameMaster)
		x.later = func(_ context.Context, r *Reply) error {
			r.add(Players, Entry{Kind: KindTable, Data: forPlayers()})
			r.add(GameMaster, Entry{Kind: KindTable, Data: forGameMaster()})
			return nil
		}
		return
	}
	x.later = func(ctx context.Context, r *Reply) error {
		for _, a := range audiences {
			card := m.card(rules, a)
			r.add(a, Entry{Kind: KindCard, Who: m.Name, Data: card})
			if card.Status != dying.Dead && (card.Status != dying.Up || card.Creature.Doomed) {
				r.add(a, oddsEntry(ctx, m, rules, a, odds.Question{}))
			}
		}
		return nil
	}
}

func oddsEntry(ctx context.Context, m *member, rules *variants.Rules, a Audience, q odds.Question) Entry {
	o, err := odds.Of(ctx, rules.Rules, m.seenBy(a).Creature, q)
	if err != nil {
		return Entry{Kind: KindRefused, Who: m.Name, Name: "odds", Data: &dying.Refusal{Faults: faultsOf(err)}}
	}
	return Entry{Kind: KindOdds, Who: m.Name, Data: o}
}

func (x *call) odds() {
	q := odds.Question{Hit: x.hit(x.number(x.param("damage"), 0)), Modifiers: x.modifiers(situational)}
	if q.Hit.Amount == 0 && q.Hit != (dying.Hit{}) && !x.failed() {
		x.missing("option damage=")
	}
	if _, helped := x.option("helper"); helped {
		q.Helper = &odds.Helper{Bonus: x.number(x.param("helper"), 0)}
	}
	m, rules := x.who, x.rules
	x.later = func(ctx context.Context, r *Reply) error {
		seen := m.seenBy(Players)
		o, err := odds.Of(ctx, rules.Rules, seen.Creature, q)
		if err != nil {
			return err
		}
		e := Entry{Kind: KindOdds, Who: m.Name, Data: o}
		if r.add(Players, e); seen.Hidden {
			e = oddsEntry(ctx, m, rules, GameMaster, q)
		}
		r.add(GameMaster, e)
		return nil
	}
}

func (x *call) spells() {
	x.tellEach(func(a Audience) Entry {
		v := x.who.seenBy(a)
		if v.Status == dying.Unknown {
			return Entry{Kind: KindRefused, Who: x.who.Name, Data: &dying.Refusal{Faults: []dying.Fault{
				{Reason: ErrSecret, Name: x.who.Name, Text: "whether it lives is a secret"}}}}
		}
		return Entry{Kind: KindSpells, Who: x.who.Name, Data: x.rules.Revival().Options(v.Creature)}
	})
}
