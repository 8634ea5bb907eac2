package resurrection

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// An Option is what one spell can do for a creature now. Its JSON form is
// stable, and String gives a line of English.
type Option struct {
	Spell string `json:"spell"`
	Level int    `json:"level"`
	// Works says that the spell would succeed, given its cost and a willing soul.
	Works bool    `json:"works"`
	Cost  Payment `json:"cost,omitzero"` // zero if the spell is free
	// Title is what a rare component is called in English, such as "royal diamond".
	Title string `json:"title,omitzero"`
	// Buyable says that the cost is money, or a component that can be bought or
	// crafted.
	Buyable bool `json:"buyable,omitzero"`
	// Left is the longest wait after which the spell is still in time, counting
	// gentle repose that has yet to run. It is 0 at the last second, after it, and
	// for the living.
	Left dying.Seconds `json:"left"`
	// If the spell worked now, XPLost is the XP that [Rules.LostKnowledge] would take, and
	// Toll says whether the caster would suffer an [EventToll].
	XPLost int  `json:"xpLost,omitzero"`
	Toll   bool `json:"toll,omitzero"`
	// Faults are every reason why the spell would fail.
	Faults []dying.Fault `json:"faults,omitzero"`
}

// Options tells, for each spell in order, whether it can still bring c back, at
// what cost and for how long, or why not. It agrees with [Rules.Cast] for any
// valid creature. Where death saves are secret, give players the options of
// their [live.View] of the creature.
func (r Rules) Options(c dying.Creature) []Option {
	var broken faults
	broken.rules(&r)
	options := make([]Option, min(len(r.Spells), maxSpells))
	for i := range options {
		s := &r.Spells[i]
		f := append(faults(nil), broken...)
		r.barred(&f, &c)
		s.obstacles(&f, &c)
		if r.amended != nil {
			f.join(r.amended.Forbidden(c, Casting{Spell: s.Name}.Action()))
			f.join(r.amended.Forbidden(c, s.step()))
		}
		o := Option{
			Spell: s.Name, Level: s.Level, Works: f == nil, Cost: r.cost(s),
			Left: s.left(&c), XPLost: r.xpLost(&c), Toll: s.taxes(&c), Faults: f,
		}
		if o.Buyable = o.Cost.Money > 0; o.Cost.Count > 0 {
			o.Title, o.Buyable = s.Rare.Title, s.Rare.Buyable
		}
		options[i] = o
	}
	return options
}

// String says whether the spell works, and either on what terms or why not.
func (o Option) String() string {
	line := spoken(o.Spell) + ": "
	if !o.Works {
		return refusal.Clean(line + "no, " + (&dying.Refusal{Faults: o.Faults}).Error())
	}
	cost := o.Cost.String()
	if o.Cost.Count > 0 {
		cost = Component{o.Cost.Component, o.Title, o.Cost.Count, o.Buyable}.english()
	}
	line += "yes, for " + cost + ", with " + o.Left.String() + " left"
	if o.XPLost > 0 {
		line += fmt.Sprintf("; %d XP would be lost", o.XPLost)
	}
	if o.Toll {
		line += "; it would tax the caster"
	}
	return refusal.Clean(line)
}

// barred adds the faults that stop every spell.
func (r *Rules) barred(f *faults, c *dying.Creature) {
	f.join(c.Need(dying.Dead))
	f.when(r.NoResurrection, dying.ErrForbidden, "no-resurrection", "under these rules the dead never return")
	f.when(c.MaxHP <= c.Drain, ErrDrained, "", "the hit point maximum is still 0")
}

// obstacles adds the faults that stop this spell.
func (s *Spell) obstacles(f *faults, c *dying.Creature) {
	if dead := counted(c); dead > s.Limit {
		f.add(dying.Fault{Reason: ErrTooLate, Value: int64(dead), Max: int64(s.Limit),
			Text: "it is " + (dead - s.Limit).String() + " past the limit of " + s.Limit.String()})
	}
	f.needRemains(c, s.Needs)
	f.when(c.Body.Beheaded() && !c.Headless && !s.Regrow && !s.NewBody, ErrBody, "no-head", "the spell cannot restore the lost head")
	f.when(s.HumanoidOnly && c.Type != dying.Humanoid, ErrBody, "not-humanoid", "the creature is not a humanoid")
	f.when(s.BarsOldAge && diedOld(c), ErrOldAge, "", "the creature died of old age")
	f.when(s.BarsUndead && c.Type == dying.Undead, ErrUndead, "", "the creature is undead")
}

// counted is the time dead that counts against a spell's limit.
func counted(c *dying.Creature) dying.Seconds { return c.Death.Ago - c.Death.Paused }

func (s *Spell) left(c *dying.Creature) dying.Seconds {
	if !c.Dead || counted(c) > s.Limit {
		return 0
	}
	return s.Limit - counted(c) + c.Death.Repose
}

func (s *Spell) taxes(c *dying.Creature) bool { return s.TollAfter > 0 && c.Death.Ago >= s.TollAfter }

func (r *Rules) xpLost(c *dying.Creature) int {
	if r.LostKnowledge && c.Death.Ago > r.KnowledgeLasts {
		return c.XP
	}
	return 0
}

// diedOld reports whether c died of old age, even if the cause was typed as "Old age".
func diedOld(c *dying.Creature) bool { return keyOf(c.Death.Cause) == dying.CauseOldAge }
