package odds

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// With advantage and a reroll, 590 ways for the d20s to fall come down to the 20
// faces that can be kept, and every possible injury multiplies the states in
// which they are thrown. So once a full walk has shown that dropped dice make no
// difference to a step, the same step with another body plays one branch for each
// set of kept faces.

// A shortcut is one branch for each way in which a call's kept dice can fall.
type shortcut []sample

type sample struct {
	branch
	kept   []byte
	chance float64 // of all the branches that it stands for
	result result  // in the walk that it came from
}

type shortcuts struct {
	safe   map[twin]bool // the steps to which dropped dice make no difference
	recent []shortcut    // the latest first
	kept   []byte        // reused
}

// A twin is a step with the creature's body left out.
type twin struct {
	situation
	call call
}

func (s *step) twin() twin {
	t := twin{s.state.situation, s.call}
	t.creature.Body = injury.Body{}
	return t
}

// A survey sorts the branches of a full walk by their kept dice.
type survey struct {
	shortcut
	index map[string]int
	kept  []byte // reused
}

// newSurvey returns nil unless the first branch dropped a die.
func newSurvey(events []dying.Event) *survey {
	for i := range events {
		if r := events[i].Roll; r != nil {
			for j := range r.Dice {
				if r.Dice[j].Dropped {
					return &survey{index: map[string]int{}}
				}
			}
		}
	}
	return nil
}

// note adds a branch, and reports whether a shortcut is still to be had.
func (s *survey) note(b *branch, events []dying.Event, r result, chance float64) bool {
	const most = 10_000 // samples, to bound the memory
	s.kept = appendKept(s.kept[:0], events)
	if i, ok := s.index[string(s.kept)]; ok {
		s.shortcut[i].chance += chance
		return s.shortcut[i].result == r
	}
	s.index[string(s.kept)] = len(s.shortcut)
	s.shortcut = append(s.shortcut, sample{branch{slices.Clone(b.dice), slices.Clone(b.throws)}, slices.Clone(s.kept), chance, r})
	return len(s.shortcut) <= most
}

// appendKept writes out what chose among the dice of each roll, and the faces that were kept.
func appendKept(b []byte, events []dying.Event) []byte {
	for i := range events {
		r := events[i].Roll
		if r == nil {
			continue
		}
		var choice byte
		for j := range r.Modifiers {
			m := &r.Modifiers[j]
			choice |= bit(m.Advantage) | bit(m.Disadvantage)<<1 | bit(m.RerollOne)<<2
		}
		b = binary.AppendVarint(append(b, choice, byte(r.Natural)), int64(r.Total))
		// The d20s go apart from the rest, since a reroll lies after the bonus dice.
		for _, d20s := range [...]bool{true, false} {
			for j := range r.Dice {
				if d := &r.Dice[j]; !d.Dropped && (d.Sides == 20) == d20s {
					b = binary.AppendUvarint(b, uint64(d.Face))
				}
			}
			b = append(b, 0)
		}
	}
	return b
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}

// learn keeps what the present step's survey found.
func (x *explorer) learn(s *survey) {
	const remembered = 8
	cuts := &x.shortcuts
	if cuts.safe == nil {
		cuts.safe = map[twin]bool{}
	}
	cuts.safe[x.at.twin()] = true
	cuts.recent = slices.Insert(cuts.recent[:min(len(cuts.recent), remembered-1)], 0, s.shortcut)
}

// takeShortcut finds the present step's edges without a full walk, if it can.
func (x *explorer) takeShortcut() bool {
	cuts := &x.shortcuts
	return cuts.safe != nil && cuts.safe[x.at.twin()] && slices.ContainsFunc(cuts.recent, x.try)
}

// try plays a shortcut, and undoes it unless the engine asks for just its dice
// and keeps the same ones. Any error is left for the full walk to meet.
func (x *explorer) try(cut shortcut) bool {
	defer x.dice.jump(branch{})
	for i := range cut {
		s := &cut[i]
		x.dice.jump(s.branch)
		events, err := x.play()
		x.shortcuts.kept = appendKept(x.shortcuts.kept[:0], events)
		fits := err == nil && len(x.dice.throws) == len(s.throws) && bytes.Equal(x.shortcuts.kept, s.kept)
		if fits {
			_, err = x.record(events, s.chance)
		}
		if !fits || err != nil {
			x.edges, x.at.saves = x.edges[:x.at.from], 0
			return false
		}
	}
	return true
}
