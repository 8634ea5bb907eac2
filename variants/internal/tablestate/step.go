package tablestate

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A Label says which command a step is.
type Label struct {
	Verb   string `json:"verb"`
	Who    string `json:"who,omitzero"`
	Line   string `json:"line"`
	By     string `json:"by,omitzero"`     // the player who gave it, if it was not the game master
	Secret bool   `json:"secret,omitzero"` // the line is not for the players
}

// A Step holds the values that one command changed, as they are on the other side of
// it: the old values while it can be undone, and the new ones while it can be redone. A
// nil field did not change.
//
// When the clock moves, every creature's own clocks and spans move with it, so
// a creature to which nothing else happened has no part in the step.
type Step struct {
	Label
	Moment       *Moment                `json:"moment,omitzero"`
	Arrivals     *int64                 `json:"arrivals,omitzero"`
	Dice         *Seeded                `json:"dice,omitzero"`
	Creatures    []Change               `json:"creatures,omitzero"`
	Graves       []GraveChange          `json:"graves,omitzero"` // to be made from last to first
	SecretGraves *Splice[funeral.Grave] `json:"secretGraves,omitzero"`
	Rules        *variants.Rules        `json:"-"`

	JSON []byte `json:"-"` // cached for the save file, until the step is undone or redone
}

// A GraveChange is a step's value for one plot.
type GraveChange struct {
	Plot  int            `json:"plot"`
	Grave *funeral.Grave `json:"state"` // nil if the plot is empty
}

// A Change is a step's value for one creature. Absent says that applying the step
// removes it, Member that it adds it, and the other fields hold the parts that differ.
type Change struct {
	Arrival int64   `json:"arrival"`
	Absent  bool    `json:"absent,omitzero"`
	Member  *Member `json:"member,omitzero"`

	Profile  *Profile        `json:"profile,omitzero"`
	Creature *dying.Creature `json:"creature,omitzero"`
	Seat     *live.Seat      `json:"seat,omitzero"` // without its OwnDice, which a player can change separately
	OwnDice  *live.OwnDice   `json:"ownDice,omitzero"`
	AffairsChange
}

// An AffairsChange is the parts of a creature's affairs that differ.
type AffairsChange struct {
	Coin       *funeral.Money          `json:"coin,omitzero"`
	Items      *Splice[funeral.Item]   `json:"items,omitzero"`
	Gifts      *Splice[funeral.Gift]   `json:"gifts,omitzero"`
	Heir       *string                 `json:"heir,omitzero"`
	LastWords  *string                 `json:"lastWords,omitzero"`
	Trust      *Splice[funeral.Legacy] `json:"trust,omitzero"`
	Favors     *Splice[funeral.Favor]  `json:"favors,omitzero"`
	CatchingUp *bool                   `json:"catchingUp,omitzero"`
	Rites      *funeral.Rites          `json:"rites,omitzero"`
}

// record stores the parts of before that differ in after, other than by time passing.
// If c already has a Creature, its memory is reused.
func (c *Change) record(before, after *Member, passed dying.Seconds) {
	c.Profile, c.OwnDice = differing(&before.Profile, &after.Profile), differing(&before.Seat.OwnDice, &after.Seat.OwnDice)
	switch {
	case onlyAged(&before.Creature, &after.Creature, passed):
		c.Creature = nil
	case c.Creature == nil:
		c.Creature = new(before.Creature)
	default:
		*c.Creature = before.Creature
	}
	if seat := sansDice(before.Seat); seat != sansDice(after.Seat) {
		c.Seat = new(seat)
	}
	b, a := &before.Affairs, &after.Affairs
	c.AffairsChange = AffairsChange{
		Coin:       differing(&b.Purse.Coin, &a.Purse.Coin),
		Items:      spliceBack(b.Purse.Items, a.Purse.Items, equal),
		Gifts:      spliceBack(b.Will.Gifts, a.Will.Gifts, equal),
		Heir:       differing(&b.Will.Heir, &a.Will.Heir),
		LastWords:  differing(&b.Will.LastWords, &a.Will.LastWords),
		Trust:      spliceBack(b.Trust, a.Trust, sameLegacy),
		Favors:     spliceBack(b.Favors, a.Favors, equal),
		CatchingUp: differing(&b.CatchingUp, &a.CatchingUp),
		Rites:      differing(&b.Rites, &a.Rites),
	}
}

func (c *AffairsChange) swap(a *funeral.Affairs) {
	exchange(c.Coin, &a.Purse.Coin)
	c.Items.swap(&a.Purse.Items)
	c.Gifts.swap(&a.Will.Gifts)
	exchange(c.Heir, &a.Will.Heir)
	exchange(c.LastWords, &a.Will.LastWords)
	c.Trust.swap(&a.Trust)
	c.Favors.swap(&a.Favors)
	exchange(c.CatchingUp, &a.CatchingUp)
	exchange(c.Rites, &a.Rites)
}

// Fits reports whether each splice lies within its list.
func (c *AffairsChange) Fits(a *funeral.Affairs) bool {
	return c.Items.Fits(a.Purse.Items) && c.Gifts.Fits(a.Will.Gifts) && c.Trust.Fits(a.Trust) && c.Favors.Fits(a.Favors)
}

// Empty reports whether the step changes nothing, other than the state of seeded dice.
func (st *Step) Empty() bool {
	return st.Moment == nil && st.Arrivals == nil && st.Creatures == nil && st.Graves == nil && st.SecretGraves == nil && st.Rules == nil
}

// Swap applies a step by exchanging its values with the state's, so a second Swap
// reverses it. It is not journalled, and [State.Rollback] does not take it back.
func (s *State) Swap(st *Step) {
	st.JSON = nil
	var passed dying.Seconds
	if st.Moment != nil {
		passed = st.Moment.Clock - s.Clock
	}
	exchange(st.Moment, &s.Moment)
	exchange(st.Arrivals, &s.Arrivals)
	exchange(st.Dice, &s.Dice)
	if st.Rules != nil {
		s.Rules, st.Rules = st.Rules, s.Rules
	}
	if passed != 0 || st.Rules != nil {
		s.ageBystanders(st, passed)
	}
	for i := range st.Creatures {
		s.swapMember(&st.Creatures[i])
	}
	slices.Reverse(st.Graves)
	for i := range st.Graves {
		c := &st.Graves[i]
		c.Grave = s.swapGrave(c.Plot, c.Grave)
	}
	st.SecretGraves.swap(&s.SecretGraves)
}

// ageBystanders moves the clocks of the creatures that a step does not hold.
func (s *State) ageBystanders(st *Step, passed dying.Seconds) {
	held := map[int64]bool{}
	for i := range st.Creatures {
		c := &st.Creatures[i]
		held[c.Arrival] = c.Absent || c.Creature != nil
	}
	for _, m := range s.order {
		if m.Cache = (Cache{}); !held[m.Arrival] {
			age(&m.Creature, passed)
		}
	}
}

func (s *State) swapMember(c *Change) {
	if c.Member != nil {
		s.Seat(c.Member)
		c.Member, c.Absent = nil, true
		return
	}
	m := s.byArrival[c.Arrival]
	m.Cache = Cache{}
	if c.Absent {
		s.unseat(m)
		c.Member, c.Absent = m, false
		return
	}
	if c.Profile != nil {
		old := m.Profile
		s.setProfile(m, *c.Profile)
		*c.Profile = old
	}
	exchange(c.Creature, &m.Creature)
	if c.Seat != nil {
		c.Seat.OwnDice = m.Seat.OwnDice
		m.Seat, *c.Seat = *c.Seat, sansDice(m.Seat)
	}
	exchange(c.OwnDice, &m.Seat.OwnDice)
	c.AffairsChange.swap(&m.Affairs)
}

func sansDice(s live.Seat) live.Seat {
	s.OwnDice = live.NoOwnDice
	return s
}

// differing returns a copy of before, or nil if after is the same.
func differing[T comparable](before, after *T) *T {
	if *before == *after {
		return nil
	}
	return new(*before)
}

func exchange[T any](other, present *T) {
	if other != nil {
		*other, *present = *present, *other
	}
}

func equal[T comparable](a, b T) bool { return a == b }

func sameLegacy(a, b funeral.Legacy) bool {
	return a.Heir == b.Heir && a.Purse.Coin == b.Purse.Coin && slices.Equal(a.Purse.Items, b.Purse.Items)
}

// A Splice changes a list: at the index At, it removes Drop entries and puts in Insert.
type Splice[T any] struct {
	At     int `json:"at"`
	Drop   int `json:"drop,omitzero"`
	Insert []T `json:"insert,omitzero"`
}

// spliceBack returns the splice that turns after into before, or nil if they are the same.
func spliceBack[T any](before, after []T, same func(a, b T) bool) *Splice[T] {
	if len(before) == len(after) && (len(before) == 0 || &before[0] == &after[0]) {
		return nil
	}
	at := 0
	for ; len(before) > 0 && len(after) > 0 && same(before[0], after[0]); at++ {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && same(before[len(before)-1], after[len(after)-1]) {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	if len(before)+len(after) == 0 {
		return nil
	}
	return &Splice[T]{At: at, Drop: len(after), Insert: slices.Concat(before)}
}

// Fits reports whether the stretch lies within a list. A nil Splice fits any.
func (p *Splice[T]) Fits(list []T) bool {
	return p == nil || p.At >= 0 && p.Drop >= 0 && p.At <= len(list) && p.Drop <= len(list)-p.At
}

func (p *Splice[T]) swap(list *[]T) {
	if p != nil {
		old, end := *list, p.At+p.Drop
		*list = slices.Concat(old[:p.At], p.Insert, old[end:])
		p.Drop, p.Insert = len(p.Insert), slices.Concat(old[p.At:end])
	}
}
