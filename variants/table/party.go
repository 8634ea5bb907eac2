package table

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// This file has the verbs that concern the party: funerals, XP and new characters.

// character returns a member as package funeral needs it, and as players know it.
func character(m *member) *funeral.Character {
	c := m.Known().Creature
	return &funeral.Character{Name: m.Name, Level: m.Creature.Level, XP: c.XP, Dead: c.Dead, Affairs: m.Affairs}
}

func characters(members []*member) []*funeral.Character {
	all := make([]*funeral.Character, len(members))
	for i, m := range members {
		all[i] = character(m)
	}
	return all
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

// known refuses the command if any of the creatures has a secret fate, which the
// command would give away. It reports whether the command can go on.
func known(x *call, members ...*member) bool {
	for _, m := range members {
		if !x.Failed() && hidden(m) {
			x.Refuse(ErrSecret, "", m.Name, "whether %s lives is a secret, until it is revealed%s", m.Name, x.Hint(": use reveal %s", typed.Spell(m.Name)))
		}
	}
	return !x.Failed()
}

// keep writes back what a call of package funeral did, if it succeeded.
func keep(x *call, err error, all ...*funeral.Character) bool {
	for _, c := range all {
		if !x.OK(err) {
			return false
		}
		m := x.state.Edit(x.state.Namesake(c.Name))
		if m.Affairs = c.Affairs; c.XP != character(m).XP {
			playNow(x, m, dying.Action{Verb: dying.VerbSet, Name: dying.XP, Amount: c.XP})
			dropXPEvent(&x.reply)
		}
	}
	return !x.Failed()
}

// dropXPEvent removes the engine's event for a change of XP, since package funeral's
// result already reports it.
func dropXPEvent(r *Reply) {
	for _, entries := range []*[]Entry{&r.GameMaster, &r.Players} {
		if n := len(*entries) - 1; n >= 0 {
			if e := (*entries)[n].Event; e != nil && e.Kind == dying.EventChanged && e.Name == dying.XP {
				*entries = (*entries)[:n]
			}
		}
	}
}

// party returns the characters who, for all that players know, are alive.
func party(x *call) []*member {
	return slices.DeleteFunc(slices.Clone(x.state.Members()), func(m *member) bool { return m.Creature.Monster || !takesTurns(m) })
}

// spelled returns a name that is given in an option, as the table spells it if it can.
func spelled(x *call, option string) string {
	name := x.Text(option, MaxName)
	if m := x.state.Find(name); m != nil {
		return m.Name
	}
	return name
}

func holdFuneral(x *call) {
	plan := funeral.Plan{Spend: x.Money(typed.Value), PaidBy: spelled(x, "by"), Unburied: x.Has("unburied")}
	if payer := x.state.Find(plan.PaidBy); payer != nil {
		mayRead(x, payer)
	}
	mourners := x.others()
	if x.With == nil {
		mourners = slices.DeleteFunc(party(x), func(m *member) bool { return m == x.who })
	}
	if !known(x, x.who) || !known(x, mourners...) {
		return
	}
	plan.NoBody = x.Has("no-body") || x.who.Creature.Death.Remains == dying.NoRemains
	dead, living := character(x.who), characters(mourners)
	service, err := x.book.rules.Funeral().Hold(dead, plan, living...)
	x.tell(Entry{Kind: KindFuneral, Who: dead.Name, Data: service})
	keep(x, err, append(living, dead)...)
}

func spendFavor(x *call) {
	c := character(x.who)
	if from := respell(spelled(x, "from"), c.Favors, func(f funeral.Favor) string { return f.From }); known(x, x.who) {
		spent, err := c.SpendFavor(from)
		x.tell(Entry{Kind: KindFavor, Who: c.Name, Data: spent})
		keep(x, err, c)
	}
}

func awardXP(x *call) {
	xp, earners := x.Number(typed.Value, 0), x.named()
	if x.who == nil && x.With == nil {
		earners = party(x)
	}
	if x.Faults.Within("xp", xp, 0, dying.MaxAmount); xp < 0 {
		x.Faults[len(x.Faults)-1].Text += x.Hint("; to take XP away, use set NAME xp %d", xp)
	}
	if !known(x, earners...) {
		return
	}
	to := characters(earners)
	var all []*funeral.Character
	if slices.ContainsFunc(to, func(c *funeral.Character) bool { return c.CatchingUp }) {
		all = characters(party(x))
	}
	awards, err := funeral.AwardXP(xp, to, all)
	if !x.OK(err) {
		return
	}
	for _, a := range awards {
		x.tell(Entry{Kind: KindAward, Who: a.Name, Data: a})
	}
	keep(x, nil, to...)
}

// catchUp ends the doubled XP of those who have reached the party's level.
func catchUp(x *call) {
	if !slices.ContainsFunc(x.state.Members(), func(m *member) bool { return m.Affairs.CatchingUp }) {
		return
	}
	for _, name := range funeral.CatchUp(characters(party(x))...) {
		x.state.Edit(x.state.Namesake(name)).Affairs.CatchingUp = false
		x.tell(Entry{Kind: KindCaughtUp, Who: name})
	}
}

// beginAnew adds the character who follows a dead one.
func beginAnew(x *call) {
	old := x.find(x.Raw("after"))
	b := funeral.Beginning{Level: funeral.StartingLevel(x.Choice("level", "")), Wealth: funeral.StartingWealth(x.Choice("wealth", ""))}
	if x.Failed() || !known(x, old) {
		return
	}
	m, others := newcomer(x), party(x)
	if b.Wealth == funeral.FreshStart {
		known(x, others...)
		mayRead(x, others...)
	} else {
		mayRead(x, old)
	}
	if x.Failed() {
		return
	}
	dead := character(old)
	dead.Trust, b.Name = slices.Clone(dead.Trust), m.Name
	heir := trustFor(dead, m.Name)
	if i := slices.IndexFunc(dead.Trust, func(l funeral.Legacy) bool { return l.Heir == heir }); i >= 0 && b.Wealth == funeral.Inheritance {
		dead.Trust[i].Heir = m.Name
	}
	start, err := x.book.rules.Funeral().Begin(dead, b, characters(others)...)
	if !keep(x, err, dead) {
		return
	}
	if !x.Given("owner") {
		m.Owner = old.Owner
	}
	m.Creature.Level, m.Affairs = start.Character.Level, cloneAffairs(start.Character.Affairs)
	welcome(x, m)
	if e := (Entry{Kind: KindBeginning, Who: m.Name, Data: start}); b.Wealth == funeral.FreshStart {
		x.tellPrivately(m, "purse", e) // a fresh start copies another character's wealth, which is private
	} else {
		x.tell(e)
	}
}
