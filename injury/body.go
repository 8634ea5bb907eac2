package injury

import (
	"maps"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// MaxParts is the most parts of one kind that a body can have.
const MaxParts = 64

var humanoid = [Leg + 1]int{Head: 1, Tongue: 1, Nose: 1, Eye: 2, Ear: 2, Arm: 2, Leg: 2}

// A Body is a creature's shape and its injuries. The zero value is an unhurt
// humanoid. It is a plain value: assignment copies it, and two bodies in the
// same state are ==. Queries about an unknown [Part] or [Bane] give zero.
type Body struct {
	// The arrays are indexed by Part-1 or Bane-1.
	lost       [Leg]Positions
	prostheses [Leg]Positions // never also lost
	seconds    [Concussion]int64
	sides      [Concussion]uint8
	extra      [Leg]int8 // parts beyond a humanoid's
	trained    [Leg]uint8
	far        bool // only with days of training for the eye
	crawl      bool // only with every leg lost
	hurt       bool
}

// Shape returns an unhurt body with the given counts of parts, and a humanoid's for the
// rest. The counts are each from 0 to [MaxParts]. A humanoid has one head, tongue and
// nose, and two eyes, ears, arms and legs.
func Shape(counts map[Part]int) (Body, error) {
	var b Body
	var f refusal.Faults
	for _, p := range slices.Sorted(maps.Keys(counts)) {
		f.Join(b.setCount(p, counts[p]))
	}
	if f != nil {
		return Body{}, f.Err()
	}
	return b, nil
}

func (b *Body) setCount(p Part, n int) error {
	if !p.valid() {
		return partWords.unknown(p.String())
	}
	if n < 0 || n > MaxParts {
		return invalid("a body has from 0 to %d %s, not %d", MaxParts, p.plural(), n)
	}
	b.extra[p-1] = int8(n - humanoid[p])
	return nil
}

// Count returns how many parts of the kind the body has when whole.
func (b *Body) Count(p Part) int {
	if !p.valid() {
		return 0
	}
	return humanoid[p] + int(b.extra[p-1])
}

// Working returns how many parts of the kind work, prostheses included.
func (b *Body) Working(p Part) int { return b.Count(p) - b.Lost(p) }

// Lost returns how many parts of the kind are lost and have no prosthesis.
func (b *Body) Lost(p Part) int {
	if !p.valid() {
		return 0
	}
	return b.lost[p-1].Len()
}

// Prostheses returns how many working parts of the kind are prostheses.
func (b *Body) Prostheses(p Part) int {
	if !p.valid() {
		return 0
	}
	return b.prostheses[p-1].Len()
}

// Hurt reports whether the body is [Body.Scarred] or has a [Bane]. If not, it
// has no effects and time does nothing to it.
func (b *Body) Hurt() bool { return b.hurt }

// Scarred reports whether any part is lost, or replaced by a prosthesis.
func (b *Body) Scarred() bool {
	var marked Positions
	for i := range b.lost {
		marked |= b.lost[i] | b.prostheses[i]
	}
	return marked != 0
}

// Beheaded reports whether the body has lost its last head. One that never had
// a head is not beheaded.
func (b *Body) Beheaded() bool { return b.lostAll(Head) }

// Equal reports whether b == other.
func (b Body) Equal(other Body) bool { return b == other }

func (b *Body) lostAll(p Part) bool { return b.Lost(p) > 0 && b.Working(p) == 0 }

func (b *Body) whole(p Part) Positions { return Positions(1)<<b.Count(p) - 1 }

func (b *Body) working(p Part) Positions { return b.whole(p) &^ b.lost[p-1] }

// setLost changes how many parts of a kind work, which voids whatever was
// learned about living with the old number.
func (b *Body) setLost(p Part, lost Positions) {
	b.lost[p-1] = lost
	b.prostheses[p-1] &^= lost
	b.trained[p-1] = 0
	switch p {
	case Eye:
		b.far = false
	case Leg:
		b.crawl = false
	}
	b.noteHurt()
}

func (b *Body) noteHurt() {
	b.hurt = b.sides != [Concussion]uint8{} || b.Scarred()
}
