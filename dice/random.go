package dice

import (
	crand "crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
)

// A SidesError reports a die that cannot be rolled because it has no sides.
type SidesError struct {
	Sides int `json:"sides"`
}

func (e *SidesError) Error() string {
	return fmt.Sprintf("a die cannot have %d sides", e.Sides)
}

// ErrBadState reports text that [PCG.MarshalText] did not write.
var ErrBadState = errors.New("dice: the state of seeded dice must be 32 hexadecimal digits")

// A PCG is a fair [Source] whose faces follow from its seed, on every platform
// and in every version of this package.
//
// It is a plain value: a copy rolls what the original would have rolled, and ==
// compares two states. It is not safe for concurrent use.
type PCG struct {
	state rand.PCG
}

// Seeded returns dice that always roll the same faces for the same seed.
func Seeded(seed uint64) *PCG {
	// Seeds are often neighbors, so the seed is spread over both halves of the state.
	const goldenRatio = 0x9e3779b97f4a7c15
	p := new(PCG)
	p.state.Seed(seed, seed*goldenRatio)
	return p
}

// Roll implements [Source]. A die without sides is a [*SidesError], and leaves
// the state as it was.
func (p *PCG) Roll(t Throw) error {
	if p == nil {
		return ErrNoSource
	}
	was, dice := p.state, t.Dice
	for i := 0; i < len(dice); {
		d := &dice[i]
		if d.Sides < 1 {
			p.state = was
			return &SidesError{d.Sides}
		}
		// By Lemire's method. The few draws that would favor some faces are made again.
		n := uint64(d.Sides)
		if high, low := bits.Mul64(p.state.Uint64(), n); low >= n || low >= -n%n {
			d.Face = int(high) + 1
			i++
		}
	}
	return nil
}

// pcgTag opens the binary form of a [rand.PCG].
const pcgTag = "pcg:"

// MarshalText returns the state as 32 hexadecimal digits. Whoever reads them can
// predict every later roll.
func (p PCG) MarshalText() ([]byte, error) {
	b, err := p.state.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return hex.AppendEncode(nil, b[len(pcgTag):]), nil
}

// UnmarshalText restores a state, or returns [ErrBadState] and changes nothing.
func (p *PCG) UnmarshalText(text []byte) error {
	if p == nil {
		return ErrNoSource
	}
	b, err := hex.AppendDecode([]byte(pcgTag), text)
	if err != nil || p.state.UnmarshalBinary(b) != nil {
		return ErrBadState
	}
	return nil
}

// Crypto returns fair dice that nobody can predict, drawn from [crypto/rand].
// They are safe for concurrent use.
func Crypto() Source { return cryptoDice{} }

type cryptoDice struct{}

func (c cryptoDice) Roll(t Throw) error {
	r := rand.New(c)
	for i := range t.Dice {
		d := &t.Dice[i]
		if d.Sides < 1 {
			return &SidesError{d.Sides}
		}
		d.Face = r.IntN(d.Sides) + 1
	}
	return nil
}

func (cryptoDice) Uint64() uint64 {
	var b [8]byte
	crand.Read(b[:]) // never fails
	return binary.LittleEndian.Uint64(b[:])
}
