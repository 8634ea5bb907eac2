package dying

import (
	"cmp"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A summary is what all the modifiers of a test come to.
type summary struct {
	advantage, disadvantage bool
	reroll                  *Modifier // the modifier that allows a reroll of a 1, if any
	bonus, dc               int
	atLeast                 int
	twentyBelow             int // how many faces below 20 count as 20
	dice                    int
}

func (s *summary) add(mods []Modifier) {
	for i := range mods {
		m := &mods[i]
		s.advantage = s.advantage || m.Advantage
		s.disadvantage = s.disadvantage || m.Disadvantage
		s.bonus += m.Bonus
		s.dc += m.DC
		s.atLeast = max(s.atLeast, m.AtLeast)
		s.dice += max(m.Dice, -m.Dice)
		if m.TwentyFrom > 0 {
			s.twentyBelow = max(s.twentyBelow, 20-m.TwentyFrom)
		}
		if m.RerollOne {
			s.reroll = m
		}
	}
}

// d20s returns how many are thrown: any advantage and any disadvantage cancel.
func (s *summary) d20s() int {
	if s.advantage != s.disadvantage {
		return 2
	}
	return 1
}

// rollD20 rolls a test whose modifiers are x.mods[from:], and reports it. It returns
// the roll that counts: r, or a new one if an AfterRoll hook amended it.
func (x *Call) rollD20(r *Roll, from int, by Roller) *Roll {
	var all summary
	if len(x.mods) > from {
		r.Modifiers = slices.Clip(x.mods[from:])
		all.add(r.Modifiers)
		r.DC += all.dc
	}
	d20s, first := all.d20s(), len(x.dice)
	x.layDice(d20s, 20)
	for i := range r.Modifiers {
		x.dice = appendDice(x.dice, &r.Modifiers[i])
	}
	r.Dice = slices.Clip(x.dice[first:])
	x.throw(r, r.Dice, throwing{by: by})
	if d20s > 1 || all.reroll != nil {
		x.keep(r, &all, by)
	}
	x.score(r, &all)
	for _, a := range x.amendments {
		if a.AfterRoll != nil && x.has(a) {
			r = x.offerRoll(a, r, by)
		}
	}
	return r
}

func appendDice(to []dice.Die, m *Modifier) []dice.Die {
	for range max(m.Dice, -m.Dice) {
		to = append(to, dice.Die{Sides: m.Sides, Label: m.Source, Negative: m.Dice < 0})
	}
	return to
}

// keep makes any reroll of a 1, and marks the d20s that do not count.
func (x *Call) keep(r *Roll, all *summary, by Roller) {
	kept, other := 0, all.d20s()-1
	if all.reroll != nil && min(r.Dice[kept].Face, r.Dice[other].Face) == 1 {
		if r.Dice[kept].Face != 1 {
			kept, other = other, kept
		}
		r.Dice[kept].Dropped = true
		again := len(r.Dice)
		r.Dice = append(r.Dice, dice.Die{Sides: 20, Label: all.reroll.Source})
		x.throw(r, r.Dice[again:], throwing{by: by, reroll: true})
		if kept == other {
			return
		}
		kept = again
	}
	if kept != other {
		if all.advantage == (r.Dice[other].Face > r.Dice[kept].Face) {
			other = kept
		}
		r.Dice[other].Dropped = true
	}
}

// score works out a test from its dice, and reports it.
func (x *Call) score(r *Roll, all *summary) {
	natural, total, d20s := 0, all.bonus, all.d20s()
	for i := range r.Dice {
		switch d := &r.Dice[i]; {
		case d.Dropped:
		case i < d20s || i >= d20s+all.dice:
			natural = d.Face
		case d.Negative:
			total -= d.Face
		default:
			total += d.Face
		}
	}
	natural = max(natural, all.atLeast)
	deathSave := r.Test == DeathSave
	if natural+all.twentyBelow >= 20 || deathSave && natural >= x.way.numbers.TwentyFrom {
		natural = 20
	} else if deathSave && natural <= x.way.numbers.OneUpTo {
		natural = 1
	}
	r.Natural, r.Total = natural, total+natural
	switch {
	case deathSave && r.Purpose == PurposeTrauma:
		r.Success, r.AutoFail = natural != 1, false
	case deathSave && (natural == 1 || natural == 20) && r.Purpose != PurposeCalledSave:
		r.Success, r.AutoFail = natural == 20, r.AutoFail && natural == 1
	default:
		r.Success = r.Total >= r.DC && !r.AutoFail
	}
	x.event(EventRoll).Roll = r
}

// offerRoll lets an amendment amend a roll, and returns the one that then counts.
func (x *Call) offerRoll(a *amendment, old *Roll, by Roller) *Roll {
	cause := x.Cause
	defer func() { x.Cause = cause }()
	x.Cause = a.Name
	x.enter()
	m, ok := a.AfterRoll(x, old)
	x.leave()
	if !ok {
		return old
	}
	m.Source = cmp.Or(m.Source, a.Name)
	if m.check(&x.faults); m.Advantage || m.Disadvantage || m.RerollOne {
		x.faults.Add(refusal.Invalid("modifier", "not-applicable", "after a roll it is too late for advantage, disadvantage or RerollOne: use Reroll"))
	}
	x.proceed()

	r := extend(&x.rolls)
	*r = *old
	r.Amended, r.DC, r.Modifiers = true, old.DC+m.DC, append(slices.Clip(old.Modifiers), m)
	var all summary
	all.add(r.Modifiers)
	added := appendDice(nil, &m)
	at := all.d20s() + all.dice - len(added) // after the other modifiers' dice, before any reroll
	r.Dice = slices.Concat(old.Dice[:at], added, old.Dice[at:])
	if added != nil {
		x.throw(r, r.Dice[at:at+len(added)], throwing{by: by})
	}
	if m.Reroll {
		for i := range r.Dice {
			r.Dice[i].Dropped = i < all.d20s() || i >= all.d20s()+all.dice
		}
		r.Dice = append(r.Dice, dice.Die{Sides: 20, Label: m.Source})
		x.throw(r, r.Dice[len(r.Dice)-1:], throwing{by: by, reroll: true})
	}
	x.score(r, &all)
	return r
}
