package dying

import "github.com/deathsdoor-go/deathsdoor/dice"

// A summary is what all the modifiers of a test come to.
type summary struct {
	advantage, disadvantage bool
	reroll                  *Modifier // the one that allows it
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

// rollD20 rolls a test with the modifiers that were applied, and reports it.
func (x *Call) rollD20(r *Roll) *Roll {
	var all summary
	if mods := x.mods.run(); mods != nil {
		r.Modifiers = mods
		all.add(mods)
		r.DC += all.dc
	}
	d20s := all.d20s()
	x.dice.open()
	x.dice.reserve(d20s + all.dice + 1) // and a reroll
	for range d20s {
		*x.dice.take() = dice.Die{Sides: 20}
	}
	if all.dice > 0 {
		x.layBonusDice(r.Modifiers)
	}
	thrown := x.dice.run()
	r.Dice = thrown
	x.throw(r, thrown, false)

	total := all.bonus
	for i := d20s; i < len(thrown); i++ {
		if d := &thrown[i]; d.Negative {
			total -= d.Face
		} else {
			total += d.Face
		}
	}
	natural := thrown[0].Face
	if d20s > 1 || all.reroll != nil {
		natural = x.keep(r, &all)
	}
	natural = max(natural, all.atLeast)
	if natural+all.twentyBelow >= 20 || r.Test == DeathSave && natural >= x.Settings.TwentyFrom {
		natural = 20
	} else if r.Test == DeathSave && natural <= x.Settings.OneUpTo {
		natural = 1
	}
	r.Natural, r.Total, r.Success = natural, total+natural, total+natural >= r.DC
	x.event(EventRoll).Roll = r
	return r
}

func (x *Call) layBonusDice(mods []Modifier) {
	for i := range mods {
		m := &mods[i]
		for range max(m.Dice, -m.Dice) {
			*x.dice.take() = dice.Die{Sides: m.Sides, Label: m.Source, Negative: m.Dice < 0}
		}
	}
}

// keep makes any reroll, marks the d20s that do not count, and returns the face
// of the one that does.
func (x *Call) keep(r *Roll, all *summary) int {
	kept, other := &r.Dice[0], &r.Dice[all.d20s()-1]
	if all.reroll != nil && min(kept.Face, other.Face) == 1 {
		if kept.Face != 1 {
			kept, other = other, kept
		}
		kept.Dropped = true
		again := x.dice.take()
		*again = dice.Die{Sides: 20, Label: all.reroll.Source}
		r.Dice = x.dice.run()
		x.throw(r, r.Dice[len(r.Dice)-1:], false)
		if kept == other {
			return again.Face
		}
		kept = again
	}
	if kept != other {
		if all.advantage == (other.Face > kept.Face) {
			kept, other = other, kept
		}
		other.Dropped = true
	}
	return kept.Face
}
