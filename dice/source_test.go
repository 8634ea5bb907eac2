package dice_test

import (
	"encoding/json"
	"errors"
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

// Save files depend on these faces, which were worked out apart from this
// package from the definition of PCG-DXSM.
func TestSeededIsFrozen(t *testing.T) {
	for seed, want := range map[uint64][]int{
		0:                    {5, 14, 7, 9, 8, 2, 1, 2, 5, 8, 38, 248304},
		1:                    {19, 15, 19, 18, 15, 8, 1, 3, 6, 4, 32, 865220},
		7:                    {1, 1, 9, 2, 14, 8, 1, 1, 1, 7, 28, 475322},
		18446744073709551615: {18, 15, 11, 3, 19, 18, 1, 4, 3, 5, 19, 120225},
	} {
		same(t, "faces", faces(t, dice.Seeded(seed), 20, 20, 20, 20, 20, 20, 1, 4, 6, 8, 100, 1_000_000), want)
	}
}

func TestSourcesAreFair(t *testing.T) {
	const each = 2000
	for name, src := range map[string]dice.Source{"seeded": dice.Seeded(3), "crypto": dice.Crypto()} {
		var counts [6]float64
		for _, f := range faces(t, src, slices.Repeat([]int{6}, 6*each)...) {
			counts[f-1]++
		}
		chi := 0.0
		for _, n := range counts {
			chi += (n - each) * (n - each) / each
		}
		if chi > 60 { // fair dice do this about once in 10^11 runs
			t.Errorf("%s: counts %v", name, counts)
		}
	}
}

// With 3·2^61 sides, keeping every draw would give faces that are multiples of 3
// a share of 2 in 8, and not 1 in 3.
func TestSeededDrawsAgainToStayFair(t *testing.T) {
	if bits.UintSize < 64 {
		t.Skip("needs a die of more than 2^32 sides")
	}
	multiples := 0
	for _, f := range faces(t, dice.Seeded(5), slices.Repeat([]int{(math.MaxInt/4 + 1) * 3}, 9000)...) {
		if f%3 == 0 {
			multiples++
		}
	}
	if multiples < 2800 || multiples > 3200 {
		t.Errorf("%d of 9000 faces are multiples of 3", multiples)
	}
}

func TestSeededStateIsAValue(t *testing.T) {
	src := dice.Seeded(9)
	faces(t, src, 20, 6)
	copied := *src
	saved, err := json.Marshal(copied)
	if err != nil {
		t.Fatal(err)
	}
	var loaded dice.PCG
	if err := json.Unmarshal(saved, &loaded); err != nil || loaded != copied {
		t.Fatalf("%s came back as %v, %v", saved, loaded, err)
	}
	want := faces(t, src, 100, 100, 100)
	same(t, "equal after a roll", *src == copied, false)
	same(t, "copy", faces(t, &copied, 100, 100, 100), want)
	same(t, "loaded", faces(t, &loaded, 100, 100, 100), want)
}

func TestSeededText(t *testing.T) {
	const state = "00000000000000019e3779b97f4a7c15"
	src := dice.Seeded(1)
	for _, bad := range []string{"", state[1:], state[2:], state + "00", state + "zz", "g" + state[1:]} {
		if err := src.UnmarshalText([]byte(bad)); !errors.Is(err, dice.ErrBadState) {
			t.Errorf("%q: %v", bad, err)
		}
	}
	text, _ := src.MarshalText()
	same(t, "state", string(text), state)
	same(t, "nil refused", (*dice.PCG)(nil).UnmarshalText(text) == dice.ErrNoSource, true)
}

func TestDieWithoutSides(t *testing.T) {
	seeded := dice.Seeded(1)
	for _, src := range []dice.Source{seeded, dice.Crypto()} {
		for _, sides := range []int{0, -4} {
			got, _ := errors.AsType[*dice.SidesError](src.Roll(throwOf(6, sides)))
			same(t, "error", got, &dice.SidesError{Sides: sides})
		}
		same(t, "d1", faces(t, dice.Crypto(), 1), []int{1})
	}
	same(t, "state unchanged", *seeded == *dice.Seeded(1), true)
	same(t, "message", (&dice.SidesError{}).Error(), "a die cannot have 0 sides")
}

func TestMissingSources(t *testing.T) {
	e := parse(t, "1d6")
	for _, src := range []dice.Source{
		nil, (*dice.PCG)(nil), (*dice.Scripted)(nil), (*dice.Recorder)(nil), &dice.Recorder{}, dice.SourceFunc(nil),
	} {
		_, rollErr := e.Roll(src, "")
		_, totalErr := e.Total(src, "")
		if !errors.Is(rollErr, dice.ErrNoSource) || !errors.Is(totalErr, dice.ErrNoSource) {
			t.Errorf("%T: %v, %v", src, rollErr, totalErr)
		}
	}
	same(t, "left", (*dice.Scripted)(nil).Left(), 0)
}

func TestFaceOutOfRange(t *testing.T) {
	for _, face := range []int{-1, 0, 7} {
		err := throwOf(6).Roll(dice.SourceFunc(func(t dice.Throw) error {
			t.Dice[0].Face = face
			return nil
		}))
		got, _ := errors.AsType[*dice.FaceError](err)
		same(t, "error", got, &dice.FaceError{Sides: 6, Face: face})
	}
	same(t, "message", (&dice.FaceError{Sides: 6, Face: 7}).Error(), "a d6 cannot show 7")
}

func TestScript(t *testing.T) {
	given := []int{1, 6, 9}
	src := dice.Script(given...)
	clear(given)
	same(t, "faces", faces(t, src, 6, 6), []int{1, 6})

	short, _ := errors.AsType[*dice.ScriptError](src.Roll(throwOf(20, 4)))
	same(t, "ran out", short, &dice.ScriptError{Purpose: "test", Need: 2, Left: 1})
	same(t, "message", short.Error(), `the scripted dice ran out at "test": 2 needed, 1 left`)
	wrong, _ := errors.AsType[*dice.FaceError](src.Roll(throwOf(8)))
	same(t, "wrong face", wrong, &dice.FaceError{Sides: 8, Face: 9})

	same(t, "left", src.Left(), 1)
	same(t, "faces", faces(t, src, 20), []int{9})
	same(t, "left", src.Left(), 0)
}

func TestRecorderKeepsCopiesOfGoodThrows(t *testing.T) {
	r := &dice.Recorder{Source: dice.Script(3, 5)}
	throw := throwOf(6)
	throw.Incidental = true
	for _, wantErr := range []bool{false, false, true} {
		same(t, "failed", r.Roll(throw) != nil, wantErr)
	}
	same(t, "throws", r.Throws, []dice.Throw{
		{Purpose: "test", Incidental: true, Dice: []dice.Die{{Sides: 6, Face: 3}}},
		{Purpose: "test", Incidental: true, Dice: []dice.Die{{Sides: 6, Face: 5}}},
	})
}
