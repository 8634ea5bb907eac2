package table

import (
	"maps"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

// character returns the member as package funeral needs it, and as players know it.
func (m *member) character() *funeral.Character {
	c := m.seenBy(Players).Creature
	return &funeral.Character{Name: m.Name, Level: m.Level, XP: c.XP, Dead: c.Dead, Affairs: m.Affairs}
}

func characters(members []*member) []*funeral.Character {
	all := make([]*funeral.Character, len(members))
	for i, m := range members {
		all[i] = m.character()
	}
	return all
}

// known refuses creatures whose fate is secret, since what follows would tell it.
func (x *call) known(members ...*member) bool {
	for _, m := range members {
		if !x.failed() && m.seenBy(Players).Hidden {
			x.refuse(ErrSecret, "", m.Name, "whether %s lives is a secret, until it is revealed%s", m.Name, x.hint(": use reveal %s", typed(m.Name)))
		}
	}
	return !x.failed()
}

// keep writes back what a call of package funeral did, if it succeeded.
func (x *call) keep(err error, all ...*funeral.Character) bool {
	for _, c := range all {
		if !x.ok(err) {
			return false
		}
		m := x.edit(x.members[fold(c.Name)])
		if m.Affairs = c.Affairs; c.XP != m.character().XP {
			x.playNow(m, action{Call: "set", Name: dying.XP, Amount: c.XP})
			x.dropXPEvent()
		}
	}
	return !x.failed()
}

// dropXPEvent leaves it to the funeral's own account to report a change of XP.
func (x *call) dropXPEvent() {
	for _, entries := range []*[]Entry{&x.reply.GameMaster, &x.reply.Players} {
		if n := len(*entries) - 1; n >= 0 {
			if e := (*entries)[n].Event; e != nil && e.Kind == dying.EventChanged && e.Name == dying.XP {
				*entries = (*entries)[:n]
			}
		}
	}
}

// party returns the characters who, for all that players know, are alive.
func (x *call) party() []*member {
	return slices.DeleteFunc(x.everyone(), func(m *member) bool {
		return m.Creature.Monster || m.seenBy(Players).Status == dying.Dead
	})
}

// others returns the creatures that with= names.
func (x *call) others() (all []*member) {
	for _, name := range x.with {
		m := x.find(name)
		if m == nil {
			return nil
		}
		all = append(all, m)
	}
	return all
}

// spelled returns a name that is given in an option, as the table spells it if it can.
func (x *call) spelled(option string) string {
	name := x.freeText(x.param(option), MaxName)
	if m := x.members[fold(name)]; m != nil {
		return m.Name
	}
	return name
}

func (x *call) funeral() {
	plan := funeral.Plan{Spend: x.money(x.verb.Value), PaidBy: x.spelled("by"), Unburied: x.has("unburied")}
	mourners := x.others()
	if x.with == nil {
		mourners = slices.DeleteFunc(x.party(), func(m *member) bool { return m == x.who })
	}
	if !x.known(x.who) || !x.known(mourners...) {
		return
	}
	plan.NoBody = x.has("no-body") || x.who.Creature.Death.Remains == dying.NoRemains
	dead, living := x.who.character(), characters(mourners)
	service, err := x.rules.Funeral().Hold(dead, plan, living...)
	x.tell(Entry{Kind: KindFuneral, Who: dead.Name, Data: service})
	x.keep(err, append(living, dead)...)
}

func (x *call) will() {
	c := x.who.character()
	w := c.Will
	if x.has("clear") {
		w = funeral.Will{}
	}
	gift := funeral.Gift{To: x.spelled("to"), Coin: x.money(x.param("coin")), Item: x.freeText(x.param("item"), MaxName)}
	if gift != (funeral.Gift{}) {
		w = w.With(gift)
	}
	if _, ok := x.option("heir"); ok {
		w.Heir = x.spelled("heir")
	}
	if _, ok := x.option("words"); ok {
		w.LastWords = x.freeText(x.param("words"), maxText)
	}
	if len(w.Gifts) > maxListed {
		x.fault(tooLarge("will", maxListed, "gifts"))
	}
	if len(x.options)+len(x.flags) > 0 && !x.failed() {
		x.keep(c.WriteWill(w), c)
	}
	x.tell(Entry{Kind: KindWill, Who: c.Name, Data: cloneAffairs(c.Affairs).Will})
}

func (x *call) readWill() {
	dead := x.who.character()
	// An heir may have joined the table since, under another spelling.
	var heirs []*member
	buried := map[string]*funeral.Character{} // heirs who died, and have left the table
	respell := func(name *string) {
		key := fold(*name)
		if m := x.members[key]; m == nil {
			if g, ok := x.lastGrave(key); ok && !g.Revived {
				*name, buried[key] = g.Name, &funeral.Character{Name: g.Name, Dead: true}
			}
		} else if m != x.who {
			if *name = m.Name; !slices.Contains(heirs, m) {
				heirs = append(heirs, m)
			}
		}
	}
	dead.Affairs = cloneAffairs(dead.Affairs)
	for i := range dead.Will.Gifts {
		respell(&dead.Will.Gifts[i].To)
	}
	if respell(&dead.Will.Heir); !x.known(x.who) || !x.known(heirs...) {
		return
	}
	present := characters(heirs)
	reading, err := dead.ReadWill(slices.AppendSeq(slices.Clip(present), maps.Values(buried))...)
	x.tell(Entry{Kind: KindReading, Who: dead.Name, Data: reading})
	for _, c := range append(present, dead) {
		c.Affairs = cloneAffairs(c.Affairs) // the reading is the host's to keep
	}
	x.keep(err, append(present, dead)...)
}

// asHeir spells an heir in a trust as the table spells them.
func asHeir(c *funeral.Character, name string) {
	c.Trust = slices.Clone(c.Trust)
	if i := slices.IndexFunc(c.Trust, func(l funeral.Legacy) bool { return fold(l.Heir) == fold(name) }); i >= 0 {
		c.Trust[i].Heir = name
	}
}

func (x *call) claim() {
	from := x.find(x.given(x.param("from")))
	if from == nil || !x.known(x.who) {
		return
	}
	if from == x.who {
		x.refuse(dying.ErrInvalid, "self", from.Name, "%s cannot be their own heir", from.Name)
		return
	}
	giver, heir := from.character(), x.who.character()
	asHeir(giver, heir.Name)
	legacy, err := giver.Claim(heir)
	legacy.Purse.Items = slices.Clone(legacy.Purse.Items)
	x.tell(Entry{Kind: KindClaimed, Who: heir.Name, Name: giver.Name, Data: legacy})
	x.keep(err, giver, heir)
}

func (x *call) purse() {
	c := x.who.character()
	var coin funeral.Money
	var item string
	if !x.verb.Query {
		if coin, item = x.money(x.verb.Value), x.freeText(x.param("item"), MaxName); coin == 0 && item == "" && !x.failed() {
			x.missing("coin or item")
		}
	}
	var err error
	switch giving := x.verb.Name == "give"; {
	case x.failed() || x.verb.Query:
	case giving && item == "":
		x.keep(c.Purse.Add(coin), c)
	case giving && len(c.Purse.Items) >= maxListed:
		x.fault(tooLarge("purse", maxListed, "items"))
	case giving:
		x.keep(c.Purse.Add(coin, funeral.Item{Name: item, Magic: x.has("magic")}), c)
	case item == "":
		_, err = c.Purse.Take(coin)
		x.keep(err, c)
	default:
		_, err = c.Purse.Take(coin, item)
		x.keep(err, c)
	}
	x.tell(Entry{Kind: KindPurse, Who: c.Name, Data: cloneAffairs(c.Affairs).Purse})
}

func (x *call) favor() {
	if from := x.spelled("from"); x.known(x.who) {
		c := x.who.character()
		spent, err := c.SpendFavor(from)
		x.tell(Entry{Kind: KindFavor, Who: c.Name, Data: spent})
		x.keep(err, c)
	}
}

func (x *call) award() {
	xp, earners := x.number(x.verb.Value, 0), x.others()
	if x.who != nil {
		earners = append([]*member{x.who}, earners...)
	} else if x.with == nil {
		earners = x.party()
	}
	if x.within("xp", xp, 0, dying.MaxAmount); !x.known(earners...) {
		return
	}
	to := characters(earners)
	var party []*funeral.Character
	if slices.ContainsFunc(to, func(c *funeral.Character) bool { return c.CatchingUp }) {
		// Newcomers chase the rest of the party, and not each other.
		party = slices.DeleteFunc(characters(x.party()), func(c *funeral.Character) bool { return c.CatchingUp })
	}
	awards, err := funeral.AwardXP(xp, to, party)
	if !x.ok(err) {
		return
	}
	for _, a := range awards {
		x.tell(Entry{Kind: KindAward, Who: a.Name, Data: a})
	}
	x.keep(nil, to...)
}

// beginAnew adds the character who follows a dead one.
func (x *call) beginAnew() {
	old := x.find(x.given(x.param("after")))
	b := funeral.Beginning{Level: funeral.StartingLevel(x.choice(x.param("level"), "")),
		Wealth: funeral.StartingWealth(x.choice(x.param("wealth"), ""))}
	if x.failed() || !x.known(old) {
		return
	}
	var party []*member
	if b.Wealth == funeral.FreshStart {
		party = x.party()
	}
	m := x.newcomer()
	if !x.known(party...) {
		return
	}
	dead := old.character()
	b.Name = m.Name
	asHeir(dead, m.Name)
	start, err := x.rules.Funeral().Begin(dead, b, characters(party)...)
	if !x.keep(err, dead) {
		return
	}
	if _, given := x.option("owner"); !given {
		m.Owner = old.Owner
	}
	m.Level, m.Affairs = start.Character.Level, cloneAffairs(start.Character.Affairs)
	m.Creature.XP = x.number(x.param("xp"), 0)
	x.seat(m)
	x.tell(Entry{Kind: KindBeginning, Who: m.Name, Data: start})
}

// cloneAffairs returns affairs that share no memory with a.
func cloneAffairs(a funeral.Affairs) funeral.Affairs {
	a.Purse.Items, a.Will.Gifts = slices.Clone(a.Purse.Items), slices.Clone(a.Will.Gifts)
	a.Favors, a.Trust = slices.Clone(a.Favors), slices.Clone(a.Trust)
	for i := range a.Trust {
		a.Trust[i].Purse.Items = slices.Clone(a.Trust[i].Purse.Items)
	}
	return a
}
