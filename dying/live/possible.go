package live

import (
	"errors"
	"iter"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

const (
	mostPossible = 32  // the most states that are kept
	mostThrows   = 250 // a trial with fixed faces that needs more throws is taken to be endless
	mostSince    = 32  // the most actions that are noted before they are tried on the states
)

// possibilities are the living states that a secret creature could be in, had
// its dice fallen otherwise. They show whether it would have died whatever its rolls.
// Updating them is slow, so actions are noted in Since, and tried on them only when
// the creature is dead or that list is full.
type possibilities struct {
	Possible []dying.Creature   `json:"possible,omitzero"`
	Since    *log[dying.Action] `json:"since,omitzero"`
}

// fatal notes an action that took the creature from was to is, and reports whether
// it is dead of something that would have killed it whatever its rolls. The open
// answers are those that were given before it fell.
func (p *possibilities) fatal(rules *dying.Rules, was, is *dying.Creature, a *dying.Action, open answered) bool {
	justFell := was.HP > 0
	settles := is.Dead && (was.Dead || justFell || killsAll(rules, *was, a))
	if !settles && !justFell && p.Since.len() < mostSince {
		p.Since = p.Since.with(new(clone(a)))
		return false
	}
	p.Possible = slices.Clone(p.Possible)
	for i := range p.Possible {
		describeAs(&p.Possible[i], was)
	}
	for _, earlier := range p.Since.all() {
		p.advance(rules, &earlier, new(script))
	}
	p.Since = nil
	return p.advance(rules, a, &script{answered: open}) && settles
}

// killsAll reports whether an action kills c however the dice fall.
func killsAll(rules *dying.Rules, c dying.Creature, a *dying.Action) bool {
	for after := range outcomes(rules, c, a, new(script)) {
		if !after.Dead {
			return false
		}
	}
	return true
}

// advance tries an action on every state, and reports whether it kills them all.
// A state that gets up is left out, since players would have seen that. If none
// is left, they all stay as they were.
func (p *possibilities) advance(rules *dying.Rules, a *dying.Action, open *script) (allDead bool) {
	var next []dying.Creature
	allDead = true
	for _, c := range p.Possible {
		for after := range outcomes(rules, c, a, open) {
			allDead = allDead && after.Dead
			if down(after) && len(next) < mostPossible && !slices.Contains(next, *after) {
				next = append(next, *after)
			}
		}
	}
	if next != nil {
		p.Possible = next
	} else if p.Possible[0].HP > 0 { // it has just dropped, but with none of the faces in lucks
		p.Possible[0].HP, p.Possible[0].WakeIn = 0, 0
	}
	return allDead
}

// lucks are the ways for the dice to fall that are tried: what every d20 shows,
// and whether other dice are as high as they can be or as low.
var lucks = []struct {
	d20  int
	high bool
}{{20, true}, {19, true}, {17, true}, {10, true}, {2, true}, {1, true}, {19, false}, {2, false}}

// outcomes yields what an action can make of c.
func outcomes(rules *dying.Rules, c dying.Creature, a *dying.Action, open *script) iter.Seq[*dying.Creature] {
	return func(yield func(*dying.Creature) bool) {
		if standsForRolls(a) && !yield(&c) { // for all that players know, the game master's ruling did no harm
			return
		}
		for _, luck := range lucks {
			rolled, throws := false, 0
			open.rewind()
			p := dying.Preview{Creature: c}
			err := rules.Try(&p, *a, func(now *dying.Creature, p *dying.Prompt) error {
				if open.unused() {
					return open.open(now, p)
				}
				if throws++; throws > mostThrows {
					return dying.ErrEndless
				}
				rolled = rolled || !p.Choice && !p.Incidental
				for i := range p.Dice {
					switch d := &p.Dice[i]; {
					case d.Sides == 20 && (d.Label == "" || p.Reroll):
						d.Face = luck.d20
					case luck.high != d.Negative || p.Incidental:
						d.Face = d.Sides
					default:
						d.Face = 1
					}
				}
				return nil
			})
			if errors.Is(err, dying.ErrEndless) { // fixed faces can keep a creature dying for ever
				continue
			}
			if !yield(&p.Creature) || !rolled {
				return
			}
		}
	}
}

// standsForRolls reports whether an action is the game master's word on a save or on a secret tally.
func standsForRolls(a *dying.Action) bool {
	return a.Verb == dying.VerbRecord ||
		a.Verb == dying.VerbSet && a.Name != dying.MaxHP && a.Name != dying.Drain && a.Name != dying.Exhaustion
}
