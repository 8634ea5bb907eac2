package table

import (
	"math"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

const (
	maxLevel     = 1_000
	defaultSpeed = 30
)

func (x *call) add() {
	if m := x.newcomer(); !x.failed() {
		m.Level, m.Creature.XP = x.number(x.param("level"), 0), x.number(x.param("xp"), 0)
		m.Affairs.Purse.Coin = x.money(x.param("coin"))
		x.seat(m)
	}
}

// newcomer makes the creature that the options describe.
func (x *call) newcomer() *member {
	name := tidy(x.name)
	m := &member{Name: name, key: fold(name), copied: x.serial}
	x.faults = append(x.faults, checkName("name", name)...)
	if other := x.members[m.key]; other != nil {
		x.refuse(dying.ErrInvalid, "taken", other.Name, "%s is already at the table", other.Name)
	}
	if len(x.members) == MaxCreatures {
		x.fault(tooLarge("table", MaxCreatures, "creatures"))
	}
	if x.failed() {
		return nil
	}
	m.Owner = x.owner(x.param("owner"))
	m.Speed = x.number(x.param("speed"), defaultSpeed)
	m.Seat = dying.Seat{Name: name, Secret: x.has("secret")}
	if own := x.choice(x.param("dice"), ""); own != "" {
		x.ok(m.Seat.OwnDice.UnmarshalText([]byte(own)))
	}
	x.describe(&m.Creature, name)
	if p := x.param("init"); x.given(p) != "" {
		m.Initiative = x.amount(p, name, math.MinInt)
	}
	return m
}

func (x *call) describe(c *dying.Creature, name string) {
	c.Clock, c.Monster, c.Headless = x.Clock, x.has("monster"), x.has("headless")
	switch x.either("construct", "undead") {
	case "construct":
		c.Type = dying.Construct
	case "undead":
		c.Type = dying.Undead
	default:
		if x.has("non-humanoid") {
			c.Type = dying.OtherType
		}
	}
	for _, flag := range x.flags {
		if !slices.Contains(x.verb.Flags, flag) { // the other flags are the rules' features
			c.Features = c.Features.With(flag)
		}
	}
	for _, o := range x.options {
		if field := numberField(c, o.key); field != nil {
			*field = x.number(x.param(o.key), 0)
		}
	}
	c.Body = x.body(x.param("body"))
	hp, maximum := x.param("hp"), x.param("max")
	if x.given(maximum) != "" {
		c.MaxHP = x.amount(maximum, name, 1)
	} else {
		c.MaxHP = x.number(hp, 0)
	}
	if x.failed() {
		return
	}
	if x.within("max", c.MaxHP, 1, dying.MaxAmount); x.failed() {
		return
	}
	c.HP = x.number(hp, c.MaxHP)
	x.within("hp", c.HP, 0, c.MaxHP)
}

func numberField(c *dying.Creature, option string) *int {
	switch option {
	case "str":
		return &c.Str
	case "dex":
		return &c.Dex
	case "con":
		return &c.Con
	case "int":
		return &c.Int
	case "wis":
		return &c.Wis
	case "cha":
		return &c.Cha
	case "con-save":
		return &c.ConSaveBonus
	case "exhaustion":
		return &c.Exhaustion
	}
	return nil
}

// seat brings a newcomer to the table.
func (x *call) seat(m *member) {
	if x.failed() || !x.okFor(m.Name, dying.Refuse(m.check(x.rules)...)) {
		return
	}
	m.Creature.HP = min(m.Creature.HP, x.rules.MaxHP(m.Creature))
	x.Arrivals++
	m.Arrival, x.who = x.Arrivals, m
	x.journal(m, x.put(m.key, m))
	x.tell(Entry{Kind: KindAdded, Who: m.Name, Value: int64(m.Creature.HP)})
}

// remove reports the property that leaves with a creature.
func (x *call) remove() {
	m, owned := x.who, cloneAffairs(x.who.Affairs)
	if len(owned.Trust) > 0 && !x.has("forfeit") {
		x.refuse(dying.ErrNotEligible, "in-trust", m.Name, "the will of %s holds property in trust for %s, which must be claimed or forfeited first%s",
			m.Name, owned.Trust[0].Heir, x.hint(": use claim, or remove %s forfeit", typed(m.Name)))
		return
	}
	x.journal(m, x.put(m.key, nil))
	x.tell(Entry{Kind: KindRemoved, Who: m.Name})
	for _, l := range append(owned.Trust, funeral.Legacy{Heir: m.Name, Purse: owned.Purse}) {
		if l.Purse.Coin > 0 || len(l.Purse.Items) > 0 {
			x.tell(Entry{Kind: KindForfeited, Who: l.Heir, Data: l.Purse})
		}
	}
}

// owner reads a host's ID for a player, which is kept exactly as it is given.
func (x *call) owner(p *Param) string {
	x.faults = append(x.faults, checkText("owner", x.given(p), MaxName)...)
	return x.given(p)
}

func (x *call) setOwner() {
	m := x.edit(x.who)
	m.Owner = x.owner(x.verb.Value)
	x.tell(Entry{Kind: KindOwner, Who: m.Name, Name: m.Owner})
}

func (x *call) setLevel() {
	m := x.edit(x.who)
	m.Level = x.number(x.verb.Value, 0)
	x.within("level", m.Level, 0, maxLevel)
	x.tell(Entry{Kind: KindLevel, Who: m.Name, Value: int64(m.Level)})
}

func (x *call) setInitiative() {
	m := x.who.clone()
	m.Initiative = x.amount(x.verb.Value, m.Name, math.MinInt)
	x.within("initiative", m.Initiative, -dying.MaxModifier, dying.MaxModifier)
	x.journal(m, x.put(m.key, m))
	x.tell(Entry{Kind: KindInitiative, Who: m.Name, Value: int64(m.Initiative)})
}

// changeRules has every creature adopt other rules, and says how each one that
// is down will go on.
func (x *call) changeRules() {
	rules := x.newRules
	if rules == nil && x.value != "" {
		var err error
		if rules, err = x.catalog.Parse(x.value); !x.ok(err) {
			return
		}
	}
	if rules == nil {
		x.tell(Entry{Kind: KindRules, Name: x.rules.String(), Data: x.catalog.Names()})
		return
	}
	x.delta.rules, x.rules = x.rules, rules
	x.tell(Entry{Kind: KindRules, Name: rules.String()})
	settings := rules.Settings()
	for _, m := range x.everyone() {
		if x.playNow(m, action{Call: "rules"}); x.failed() {
			return
		}
		m = x.latest(m)
		if v := m.seenBy(Players); v.Status != dying.Up && v.Status != dying.Dead {
			x.tellEach(v.Hidden, func(a Audience) Entry {
				return Entry{Kind: KindCarriesOn, Who: m.Name, Data: m.card(rules, &settings, a)}
			})
		}
	}
}
