package table

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

const defaultSpeed = 30

func addCreature(x *call) {
	if m := newcomer(x); !x.Failed() {
		m.Creature.Level, m.Affairs.Purse.Coin = x.Number("level", 0), x.Money("coin")
		welcome(x, m)
	}
}

// freeName refuses a name that is invalid, or that a creature other than m has. It
// reports whether the command can go on.
func freeName(x *call, name string, m *member) bool {
	x.Faults = append(x.Faults, typed.CheckName("name", name)...)
	if other := x.state.Namesake(name); other != nil && other != m {
		x.Refuse(dying.ErrInvalid, "taken", other.Name, "%s is already at the table", other.Name)
	}
	return !x.Failed()
}

// newcomer makes the creature that the options describe.
func newcomer(x *call) *member {
	m := &member{}
	m.Name = typed.Tidy(x.Name)
	if freeName(x, m.Name, nil); len(x.state.Members()) >= MaxCreatures {
		x.Faults.Add(typed.TooLarge("table", MaxCreatures, "creatures"))
	}
	if x.Failed() {
		return nil
	}
	m.Owner, m.Speed, m.Seat.Secret = owner(x, "owner"), x.Figure("speed", defaultSpeed), x.Has("secret")
	if own := x.Choice("dice", ""); own != "" {
		x.OK(m.Seat.OwnDice.UnmarshalText([]byte(own)))
	}
	describe(x, &m.Creature, m.Name)
	if x.Raw("init") != "" {
		m.Initiative = initiative(x, "init", m.Name)
	}
	return m
}

func describe(x *call, c *dying.Creature, name string) {
	c.Clock, c.Monster, c.Headless = x.state.Clock, x.Has("monster"), x.Has("headless")
	switch {
	case x.Has("construct"):
		c.Type = dying.Construct
	case x.Has("undead"):
		c.Type = dying.Undead
	case x.Has("non-humanoid"):
		c.Type = dying.OtherType
	}
	for _, flag := range x.Flags() {
		if !slices.Contains(creatureFlags, flag) { // the other flags are the rules' features
			c.Features = c.Features.With(flag)
			if span := x.book.features[flag].Span; span != (dying.Span{}) {
				c.Timers = c.Timers.With(flag, span)
			}
		}
	}
	c.Str, c.Dex, c.Con = x.Number("str", 0), x.Number("dex", 0), x.Number("con", 0)
	c.Int, c.Wis, c.Cha = x.Number("int", 0), x.Number("wis", 0), x.Number("cha", 0)
	c.ConSaveBonus, c.Exhaustion, c.XP, c.Body = x.Number("con-save", 0), x.Number("exhaustion", 0), x.Number("xp", 0), x.Body()
	x.Faults.Within("con-save", c.ConSaveBonus, -dying.MaxModifier, dying.MaxModifier)
	describeCounters(x, c)
	if x.Raw("max") != "" {
		c.MaxHP = rollAmount(x, x.Amount("max"), name, "max", 1)
	} else {
		c.MaxHP = x.Number("hp", 0)
	}
	if x.Failed() {
		return
	}
	if x.Faults.Within("max", c.MaxHP, 1, dying.MaxAmount); !x.Failed() {
		c.HP = x.Number("hp", c.MaxHP)
		x.Faults.Within("hp", c.HP, 0, c.MaxHP)
	}
}

// describeCounters reads the rules' own counters, each as an option or all in "counters".
func describeCounters(x *call, c *dying.Creature) {
	counts := x.Counts("counters")
	for _, p := range x.verb.unlistedOptions[len(partOptions):] {
		if x.Given(p.Name) {
			counts = append(counts, typed.Count{Name: p.Name, N: x.Number(p.Name, 0)})
		}
	}
	var seen []string
	for _, count := range counts {
		switch name := x.OneOf(count.Name, ownCounters(x.book.rules, true)); {
		case name == "":
		case slices.Contains(seen, name):
			x.Repeated(name)
		case name == dying.Wounds:
			seen, c.Wounds = append(seen, name), count.N
		default:
			seen, c.Counters = append(seen, name), c.Counters.With(name, count.N)
		}
	}
}

// welcome brings a newcomer to the table.
func welcome(x *call, m *member) {
	if x.Failed() || !okFor(x, m, m.Check(x.book.rules).Err()) {
		return
	}
	for _, feature := range m.Creature.Features.Names() {
		if !okFor(x, m, x.book.rules.Forbidden(m.Creature, dying.Action{Verb: dying.VerbGain, Name: feature})) {
			return
		}
	}
	m.Creature.HP = min(m.Creature.HP, x.book.rules.MaxHP(m.Creature))
	x.state.Arrivals++
	m.Arrival, x.who, x.partyChanged = x.state.Arrivals, m, m.Creature.Level > 0
	if x.state.RestedAt > 0 {
		m.RestedAt = tablestate.NeverRested
	}
	x.state.Add(m)
	x.tell(Entry{Kind: KindAdded, Who: m.Name, Value: int64(m.Creature.HP)})
}

// removeCreature reports the property that leaves with a creature.
func removeCreature(x *call) {
	m, owned := x.who, cloneAffairs(x.who.Affairs)
	if len(owned.Trust) > 0 && !x.Has("forfeit") {
		x.Refuse(dying.ErrNotEligible, "in-trust", m.Name, "the will of %s holds property in trust for %s, which must be claimed, released or forfeited first%s",
			m.Name, owned.Trust[0].Heir, x.Hint(": use claim, release, or remove %s forfeit", typed.Spell(m.Name)))
		return
	}
	x.tell(Entry{Kind: KindRemoved, Who: m.Name})
	for _, l := range owned.Trust {
		x.tell(Entry{Kind: KindForfeited, Who: l.Heir, Data: l.Purse})
	}
	if e := (Entry{Kind: KindForfeited, Who: m.Name, Data: owned.Purse}); owned.Purse.Coin > 0 || len(owned.Purse.Items) > 0 {
		x.tellPrivately(m, "purse", e)
	}
	keepSecretGrave(x, m)
	x.state.Remove(m)
	x.partyChanged = m.Creature.Level > 0
	abandonTurn(x, m)
}

// rename also changes the name wherever the table keeps it for this creature.
func rename(x *call) {
	m, p := x.who, x.who.Profile
	if p.Name = x.Text(typed.Value, MaxName); !freeName(x, p.Name, m) {
		return
	}
	x.tell(Entry{Kind: KindRenamed, Who: p.Name, Name: m.Name})
	for _, other := range x.state.Members() {
		a := cloneAffairs(other.Affairs)
		changed := other == m
		for _, name := range namesIn(&a) {
			if x.state.Find(*name) == m {
				*name, changed = p.Name, true
			}
		}
		if !changed {
			continue
		}
		c := character(other)
		if c.Affairs = a; other == m {
			c.Name = p.Name
		}
		if c.Validate() != nil && !x.preview { // in a preview, this refusal could give away a private will
			x.Refuse(dying.ErrInvalid, "conflict", other.Name, "the will or the trusts of %s already use the name %s for someone else", other.Name, p.Name)
		}
		x.state.Edit(other).Affairs = a
	}
	if plot := m.Affairs.Rites.Plot; plot > 0 {
		g := x.state.Graves[plot-1]
		g.Name = p.Name
		x.state.SetGrave(plot, &g)
	}
	x.state.SetProfile(m, p)
}

// namesIn returns each place where affairs name someone.
func namesIn(a *funeral.Affairs) []*string {
	names := []*string{&a.Will.Heir}
	for i := range a.Will.Gifts {
		names = append(names, &a.Will.Gifts[i].To)
	}
	for i := range a.Trust {
		names = append(names, &a.Trust[i].Heir)
	}
	for i := range a.Favors {
		names = append(names, &a.Favors[i].From)
	}
	return names
}

// owner reads a host's ID for a player, which is kept exactly as it is given.
func owner(x *call, key string) string {
	x.Faults = append(x.Faults, typed.CheckText("owner", x.Raw(key), MaxName)...)
	return x.Raw(key)
}

func setOwner(x *call) {
	x.state.Edit(x.who).Owner = owner(x, typed.Value)
	x.tell(Entry{Kind: KindOwner, Who: x.who.Name, Name: x.who.Owner})
}

func setLevel(x *call) {
	if !free(x, x.who) {
		return
	}
	m := x.state.Edit(x.who)
	m.Creature.Level, x.partyChanged = x.Figure(typed.Value, m.Creature.Level), true
	x.Faults.Within("level", m.Creature.Level, 0, tablestate.MaxLevel)
	x.tell(Entry{Kind: KindLevel, Who: m.Name, Value: int64(m.Creature.Level)})
}

// changeRules has every creature adopt other rules, and says how each one that
// is down will go on.
func changeRules(x *call) {
	rules, old := x.newRules, x.book
	if was := x.Raw("was"); was != "" && was != old.id {
		x.Refuse(dying.ErrStale, "rules", old.rules.String(), "the rules have changed meanwhile, and are now %s", old.rules)
		return
	}
	if names := x.Raw(typed.Value); names != "" {
		var err error
		if rules, err = old.catalog.Parse(typed.Figures(names)); !x.OK(err) {
			return
		}
	}
	if rules == nil {
		x.tell(Entry{Kind: KindRules, Name: old.rules.String(), Data: old.catalog.Names()})
		return
	}
	if x.book = old.under(rules); x.book.id == old.id {
		return
	}
	x.state.Rules = rules
	if x.tell(Entry{Kind: KindRules, Name: rules.String()}); old.house {
		x.tell(Entry{Kind: KindHouseGone, Name: old.rules.String()})
	}
	for m := range x.state.EditAll {
		if playNow(x, m, dying.Action{Verb: dying.VerbAdopt}); x.Failed() {
			return
		}
		if v := view(m, Players); v.Status != dying.Up && v.Status != dying.Dead {
			x.tellEach(v.Hidden, func(a Audience) Entry { return Entry{Kind: KindCarriesOn, Who: m.Name, Data: x.book.card(m, a)} })
		}
	}
}
