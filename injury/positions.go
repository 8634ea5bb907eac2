package injury

import (
	"encoding/json"
	"math/bits"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// Positions is a set of parts of one kind: bit 0 is the first, which in a pair
// is the left. Its JSON form is a list that counts from 1.
type Positions uint64

// Len returns the number of parts in the set.
func (s Positions) Len() int { return bits.OnesCount64(uint64(s)) }

// List returns the positions in rising order, counting from 1.
func (s Positions) List() []int {
	list := make([]int, 0, s.Len())
	for ; s != 0; s &^= s.first() {
		list = append(list, bits.TrailingZeros64(uint64(s))+1)
	}
	return list
}

// MarshalJSON writes [Positions.List].
func (s Positions) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads a list of distinct positions from 1 to [MaxParts].
func (s *Positions) UnmarshalJSON(data []byte) error {
	var list []int
	if err := json.Unmarshal(data, &list); err != nil {
		return invalid("positions must be a list of whole numbers")
	}
	var set Positions
	for _, n := range list {
		if n < 1 || n > MaxParts {
			return invalid("position %d is not from 1 to %d", n, MaxParts)
		}
		one := Positions(1) << (n - 1)
		if set&one != 0 {
			return invalid("position %d is listed twice", n)
		}
		set |= one
	}
	*s = set
	return nil
}

func (s Positions) first() Positions { return s & -s }

// nth returns the set's nth member alone, counting from 1.
func (s Positions) nth(n int) Positions {
	for range n - 1 {
		s &^= s.first()
	}
	return s.first()
}

// side returns the side that one part is on. Parts alternate, from the left.
func (s Positions) side() effect.Side {
	if bits.TrailingZeros64(uint64(s))%2 == 0 {
		return effect.Left
	}
	return effect.Right
}
