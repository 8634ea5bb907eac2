package injury

import (
	"encoding/json"
	"errors"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

func TestShape(t *testing.T) {
	var b Body
	for p, want := range map[Part]int{0: 0, Head: 1, Tongue: 1, Nose: 1, Eye: 2, Ear: 2, Arm: 2, Leg: 2, 8: 0} {
		same(t, []int{b.Count(p), b.Working(p), b.Lost(p), b.Prostheses(p), b.Trained(p)}, []int{want, want, 0, 0, 0})
	}
	sides, seconds := b.Bane(3)
	same(t, []int64{int64(sides), seconds}, []int64{0, 0})
	b, err := Shape(map[Part]int{Eye: 64, Leg: 0, Arm: 2, Ear: 1})
	must(t, err)
	same(t, b.String(), "64 eyes; 1 ear; 0 legs; unhurt")
	same(t, b.Equal(Body{}), false)

	_, err = Shape(map[Part]int{Eye: 65, Leg: -1, 0: 1})
	refused(t, err, refusal.ErrInvalid, "eyes, not 65", "legs, not -1", "not a part")
}

func TestBodyIsSmall(t *testing.T) {
	if size := reflect.TypeFor[Body]().Size(); size > 152 {
		t.Errorf("a Body is %d bytes, and is copied in every engine call", size)
	}
}

func TestBodyString(t *testing.T) {
	same(t, load(t, `{"heads":{"count":3,"lost":[1,2,3]},"noses":{"lost":[1],"trained":30},
		"legs":{"count":4,"lost":[1,2,4],"prostheses":[3],"trained":1},
		"contusion":{"sides":4,"seconds":86400},"concussion":{"sides":6,"seconds":86401}}`).String(),
		"3 heads; 4 legs; lost all 3 heads; lost the nose (adapted); lost legs 1, 2 and 4 of 4 (trained 1 of 30 days); "+
			"a prosthesis for leg 3 of 4; contusion (d4, 1 day left); concussion (d6, 2 days left)")
}

func TestAnyHistory(t *testing.T) {
	errDropped := errors.New("the dice fell off the table")
	parts := rapid.SampledFrom([]Part{Head, Tongue, Nose, Eye, Ear, Arm, Leg})
	rapid.Check(t, func(t *rapid.T) {
		shape, err := Shape(rapid.MapOf(parts, rapid.SampledFrom([]int{0, 1, 2, 3, 4, 64})).Draw(t, "shape"))
		if err != nil {
			t.Fatal(err)
		}
		b, before := shape, shape
		src := dice.SourceFunc(func(throw dice.Throw) error {
			if rapid.IntRange(0, 9).Draw(t, "fails") == 9 {
				return errDropped
			}
			for i, d := range throw.Dice {
				throw.Dice[i].Face = rapid.IntRange(1, d.Sides).Draw(t, "face")
			}
			return nil
		})
		whole := func(t *rapid.T, err, allowed error) {
			if err != nil && (b != before || !errors.Is(err, allowed)) {
				t.Fatalf("%v, and %v became %v", err, before, b)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"suffer": func(t *rapid.T) {
				row := rapid.SampledFrom(Standard()).Draw(t, "row")
				res, err := b.Suffer(row, src)
				whole(t, err, errDropped)
				had := before.Working(row.Part)
				if lost := min(row.Count, had); err == nil && (res.Lost.Len() != lost || res.Left != had-lost || b.Working(row.Part) != had-lost) {
					t.Fatalf("%s took %v from %v", row.Name, res.Lost.List(), before)
				}
			},
			"train": func(t *rapid.T) {
				whole(t, b.Train(parts.Draw(t, "part"), rapid.IntRange(0, 40).Draw(t, "days")), refusal.ErrNotEligible)
				b.ChooseSight(rapid.Bool().Draw(t, "far"))
			},
			"fit":     func(t *rapid.T) { whole(t, b.Fit(parts.Draw(t, "part")), refusal.ErrNotEligible) },
			"restore": func(t *rapid.T) { whole(t, b.Restore(parts.Draw(t, "part")), refusal.ErrNotEligible) },
			"wait": func(t *rapid.T) {
				all := rapid.Int64Range(0, 30*day).Draw(t, "seconds")
				piece := rapid.Int64Range(0, all).Draw(t, "piece")
				atOnce := b
				atOnce.Elapse(all)
				b.Elapse(piece)
				b.Elapse(all - piece)
				if b != atOnce {
					t.Fatalf("in pieces %v, at once %v", b, atOnce)
				}
			},
			"": func(t *rapid.T) {
				var back Body
				if data, _ := json.Marshal(b); json.Unmarshal(data, &back) != nil || back != b {
					t.Fatalf("%s came back as %v", data, back)
				}
				if b.Hurt() != (b != shape) {
					t.Fatalf("Hurt is %t for %v", b.Hurt(), b)
				}
				for p := Head; p <= Leg; p++ {
					if b.Working(p) != before.Working(p) && b.Trained(p) != 0 {
						t.Fatalf("training survived from %v to %v", before, b)
					}
				}
				back.Regrow()
				back.Elapse(1 << 40)
				if back != shape {
					t.Fatalf("regrowing and time left %v", back)
				}
				before = b
			},
		})
	})
}
