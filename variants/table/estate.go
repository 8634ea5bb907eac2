package table

import (
	"maps"
	"slices"
	"strconv"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// This file has the verbs for purses, wills and trusts.

func itemName(i funeral.Item) string { return i.Name }

// item reads the option "item". If a flag was cut from its end, the reply says so.
func item(x *call) string {
	name := x.Text("item", MaxName)
	if flag := x.FlagAfter("item"); flag != "" {
		x.tellPrivately(x.who, "item", Entry{Kind: KindReadAs, Who: x.who.Name, Name: name, Data: flag})
	}
	return name
}

func showPurse(x *call) {
	if m := x.who; mayRead(x, m) {
		x.tellPrivately(m, "purse", Entry{Kind: KindPurse, Who: m.Name, Data: cloneAffairs(m.Affairs).Purse})
	}
}

// changePurse calls change with the command's coin and item, and then shows the purse.
func changePurse(x *call, change func(p *funeral.Purse, coin funeral.Money, item string) error) {
	coin, name := x.Money(typed.Value), item(x)
	if x.Raw(typed.Value) == "" && name == "" {
		x.Missing("coin or item")
	}
	if c := character(x.who); mayRead(x, x.who) && keep(x, change(&c.Purse, coin, name), c) {
		showPurse(x)
	}
}

func give(x *call) {
	changePurse(x, func(p *funeral.Purse, coin funeral.Money, item string) error {
		if item == "" {
			return p.Add(coin)
		} else if len(p.Items) >= maxGiven {
			return dying.Refuse(typed.TooLarge("purse", maxGiven, "items"))
		}
		return p.Add(coin, funeral.Item{Name: item, Magic: x.Has("magic")})
	})
}

func take(x *call) {
	changePurse(x, func(p *funeral.Purse, coin funeral.Money, item string) error {
		var items []string
		if item != "" {
			items = append(items, respell(item, p.Items, itemName))
		}
		_, err := p.Take(coin, items...)
		return err
	})
}

func hasWill(w funeral.Will) bool { return len(w.Gifts) > 0 || w.Heir != "" || w.LastWords != "" }

func writeWill(x *call) {
	if !mayRead(x, x.who) {
		return
	}
	c := character(x.who)
	w := c.Will
	for _, key := range []string{"heir", "to", "revoke"} {
		if text := x.Raw(key); x.FlagAfter(key) != "" && text != "" && x.state.Find(text) == nil {
			x.Refuse(ErrAmbiguous, "name-or-flag", "clear", `"clear" could be part of the name, or the flag that empties the will: put the name in quotes, or the flag first`)
		}
	}
	if x.Has("clear") {
		w = funeral.Will{}
	}
	if which := x.Text("revoke", MaxName); which != "" {
		w = revoke(x, w, which)
	}
	to, coin, name := spelled(x, "to"), x.Money("coin"), item(x)
	if coin != 0 || to != "" && name == "" {
		w = w.With(funeral.Gift{To: to, Coin: coin})
	}
	if name != "" {
		w = w.With(funeral.Gift{To: to, Item: name})
	}
	if x.Given("heir") {
		w.Heir = spelled(x, "heir")
	}
	if x.Given("words") {
		w.LastWords = x.Text("words", maxProse)
	}
	if len(w.Gifts) > tablestate.MaxGifts {
		x.Faults.Add(typed.TooLarge("will", tablestate.MaxGifts, "gifts"))
	}
	if !x.Bare() && !x.Failed() {
		keep(x, c.WriteWill(w), c)
	}
	e := Entry{Kind: KindWill, Who: c.Name, Data: cloneAffairs(c.Affairs).Will}
	if c.Rites.WillRead {
		e.Name = "read"
	}
	x.tellPrivately(x.who, "will", e)
}

// revoke returns the will without one gift, which is identified by its number, its item
// or its heir.
func revoke(x *call, w funeral.Will, which string) funeral.Will {
	if n, err := strconv.Atoi(typed.Figures(which)); err == nil && n >= 1 && n <= len(w.Gifts) {
		w.Gifts = slices.Concat(w.Gifts[:n-1], w.Gifts[n:])
		return w
	}
	like := funeral.Gift{Item: respell(which, w.Gifts, func(g funeral.Gift) string { return g.Item })}
	if !slices.ContainsFunc(w.Gifts, func(g funeral.Gift) bool { return g.Item == like.Item }) {
		like = funeral.Gift{To: respell(which, w.Gifts, func(g funeral.Gift) string { return g.To })}
	}
	w, err := w.Without(like)
	if !x.OK(err) && err != nil {
		x.Faults[len(x.Faults)-1].Text = strconv.Quote(which) + " is not just one of the will's gifts: give the gift's number" +
			x.Hint(", which will %s shows", typed.Spell(x.who.Name))
	}
	return w
}

func readWill(x *call) {
	dead := character(x.who)
	dead.Affairs = cloneAffairs(dead.Affairs)
	var heirs []*member
	buried := map[string]*funeral.Character{} // heirs who died, and have left the table
	graves := map[string]funeral.Grave{}
	for _, g := range x.state.Graves {
		graves[typed.Key(g.Name)] = g
	}
	spelling := map[string]string{} // of the heirs for whom there is, or will be, a trust
	for _, l := range dead.Trust {
		spelling[typed.Key(l.Heir)] = l.Heir
	}
	// An heir may have joined the table since, or be named in several ways.
	identify := func(name *string) {
		key := typed.Key(*name)
		g, died := graves[key]
		switch m := x.state.Find(*name); {
		case m == x.who || *name == "":
		case m != nil:
			if *name = m.Name; !slices.Contains(heirs, m) {
				heirs = append(heirs, m)
			}
		case died && !g.Revived:
			*name, buried[key] = g.Name, &funeral.Character{Name: g.Name, Dead: true}
		case spelling[key] != "":
			*name = spelling[key]
		default:
			spelling[key] = *name
		}
	}
	items := map[string]string{} // one spelling for each kind, in the purse and in the will
	for i := range dead.Purse.Items {
		spellAlike(items, &dead.Purse.Items[i].Name)
	}
	for i := range dead.Will.Gifts {
		identify(&dead.Will.Gifts[i].To)
		spellAlike(items, &dead.Will.Gifts[i].Item)
	}
	if identify(&dead.Will.Heir); !mayRead(x, x.who) || !known(x, x.who) || !known(x, heirs...) {
		return
	}
	present := characters(heirs)
	reading, err := dead.ReadWill(slices.AppendSeq(slices.Clip(present), maps.Values(buried))...)
	if x.tell(Entry{Kind: KindReading, Who: dead.Name, Data: reading}); reading.NoWill {
		return
	}
	for _, c := range append(present, dead) {
		c.Affairs = cloneAffairs(c.Affairs) // so the reply shares no memory with the table
	}
	keep(x, err, append(present, dead)...)
}

// spellAlike gives a name the spelling of the first name in seen that has the same key.
func spellAlike(seen map[string]string, name *string) {
	key := typed.Key(*name)
	if first, ok := seen[key]; ok {
		*name = first
	}
	seen[key] = *name
}

// trustFor returns an heir's name as a character's trusts spell it.
func trustFor(c *funeral.Character, heir string) string {
	return respell(heir, c.Trust, func(l funeral.Legacy) string { return l.Heir })
}

func claim(x *call) {
	from := x.find(x.Raw("from"))
	if from == nil || !known(x, x.who) {
		return
	}
	giver, to, heir := character(from), character(x.who), x.Text("for", MaxName)
	if heir == "" {
		heir = to.Name
	}
	if from == x.who { // the revived take back what was left to another
		to = giver
	}
	paid, err := giver.PayTrust(trustFor(giver, heir), to)
	if err != nil && !x.Given("for") && len(giver.Trust) > 0 && !x.OK(err) {
		x.Faults[len(x.Faults)-1].Text += x.Hint("; to pay one of those, add for=%s", giver.Trust[0].Heir)
		return
	}
	tellPayout(x, paid)
	keep(x, err, giver, to)
}

func release(x *call) {
	giver := character(x.who)
	paid, err := giver.ReleaseTrust(trustFor(giver, x.Text("for", MaxName)))
	tellPayout(x, paid)
	keep(x, err, giver)
}

func tellPayout(x *call, paid funeral.Payout) {
	paid.Purse.Items = slices.Clone(paid.Purse.Items)
	x.tell(Entry{Kind: KindClaimed, Who: paid.To, Name: paid.From, Data: paid})
}
