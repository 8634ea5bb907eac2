package odds

import (
	"encoding/binary"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A roller gives the engine the faces of the walker's present branch. Faces that
// the rules cannot tell apart are one branch.
type roller struct {
	walker
	reads           dying.Reading
	seesIncidentals bool

	reroll int                  // the face for a reroll that the last fork has already decided, or 0
	sums   map[string][]float64 // the chance of each sum, by the sides of the dice
	key    []byte               // reused

	junction junction
	alike    map[likeness]*stem // of the present step

	throws int // in the present call
	work   int
	err    error // why a throw failed
}

// begin makes the roller ready for a call.
func (r *roller) begin() { r.throws, r.junction.reached, r.junction.tests = 0, false, 0 }

// answer is for [dying.Rules.Asking]. It leaves each choice at its default.
func (r *roller) answer(c *dying.Creature, p *dying.Prompt) error {
	if !p.Choice {
		r.err = r.roll(c, p)
	}
	return r.err
}

func (r *roller) roll(c *dying.Creature, p *dying.Prompt) error {
	if r.throws++; r.throws > maxThrows {
		return tooLarge("throws", maxThrows, "the rules can throw dice more than %d times in one call")
	}
	const diceInACall = 16 // roughly
	if err := r.spend(1 + len(p.Dice)/diceInACall); err != nil {
		return err
	}
	switch {
	case r.reroll != 0:
		p.Dice[0].Face, r.reroll = r.reroll, 0
		return nil
	case p.Incidental && r.reads == dying.ReadsTotals && !r.seesIncidentals:
		for i := range p.Dice {
			p.Dice[i].Face = 1
		}
		return nil
	case r.reads == dying.ReadsTotals:
		if r.notice(c, p); p.Test != 0 && len(p.Modifiers) > 0 {
			return r.eachTotal(p)
		}
	case r.reads == dying.ReadsAllFaces || len(p.Modifiers) > 0: // only a test has modifiers
		return r.eachFace(p.Dice)
	}
	return r.eachSum(p.Dice)
}

func (r *roller) spend(work int) error {
	if r.work += work; r.work > maxWork {
		return tooLarge("work", maxWork, "they would take more than %d calls and throws to work out")
	}
	return nil
}

func (r *roller) eachFace(dd []dice.Die) error {
	ways := 1
	for i := range dd {
		d := &dd[i]
		if ways > maxOutcomes/d.Sides {
			return errOutcomes()
		}
		way, err := r.pick(d.Sides, nil)
		if err != nil {
			return err
		}
		d.Face, ways = way+1, ways*d.Sides
	}
	return nil
}

// eachTotal forks a test by the d20 that is kept, and by the sum of the other dice.
func (r *roller) eachTotal(p *dying.Prompt) error {
	var kind d20Kind
	d20s := len(p.Dice)
	for i := range p.Modifiers {
		m := &p.Modifiers[i]
		kind.add(m)
		d20s -= max(m.Dice, -m.Dice)
	}
	kept := keptFaces[kind]()
	way, err := r.pick(len(kept.chances), kept.chances[:])
	if err != nil {
		return err
	}
	faces := &kept.faces[way]
	for i := range d20s {
		p.Dice[i].Face = faces[i]
	}
	r.reroll = faces[d20s]
	return r.eachSum(p.Dice[d20s:])
}

func (r *roller) eachSum(dd []dice.Die) error {
	if len(dd) <= 1 {
		return r.eachFace(dd)
	}
	chances, err := r.sumsOf(dd)
	if err != nil {
		return err
	}
	above, err := r.pick(len(chances), chances) // the lowest sum
	for i := range dd {
		d := &dd[i]
		up := min(above, d.Sides-1)
		if above, d.Face = above-up, 1+up; d.Negative {
			d.Face = d.Sides - up
		}
	}
	return err
}

// sumsOf returns the chance of each sum of some dice, from the lowest.
func (r *roller) sumsOf(dd []dice.Die) ([]float64, error) {
	r.key = r.key[:0]
	for i := range dd {
		r.key = binary.AppendUvarint(r.key, uint64(dd[i].Sides))
	}
	if chances, ok := r.sums[string(r.key)]; ok {
		return chances, nil
	}

	const additionsInACall = 100 // roughly
	sums := 1
	for _, d := range dd {
		if sums > maxOutcomes-(d.Sides-1) {
			return nil, errOutcomes()
		}
		if err := r.spend(int(min(int64(sums)*int64(d.Sides)/additionsInACall, maxWork+1))); err != nil {
			return nil, err
		}
		sums += d.Sides - 1
	}
	chances := []float64{1}
	for _, d := range dd {
		next := make([]float64, len(chances)+d.Sides-1)
		for sum, chance := range chances {
			chance /= float64(d.Sides)
			for up := range d.Sides {
				next[sum+up] += chance
			}
		}
		chances = next
	}
	if r.sums == nil {
		r.sums = map[string][]float64{}
	}
	r.sums[string(r.key)] = chances
	return chances, nil
}
