package injury

import (
	"math"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

func TestRemedies(t *testing.T) {
	type remedy = func(*Body) error
	train := func(p Part, days int, far bool) remedy {
		return func(b *Body) error {
			err := b.Train(p, days)
			if far {
				b.ChooseSight(true)
			}
			return err
		}
	}
	fit := func(p Part) remedy { return func(b *Body) error { return b.Fit(p) } }
	restore := func(p Part) remedy { return func(b *Body) error { return b.Restore(p) } }
	cure := func(k Bane) remedy { return func(b *Body) error { return b.Cure(k) } }
	const battered = `{"heads":{"lost":[1]},"legs":{"count":1,"lost":[1],"crawl":true},"arms":{"prostheses":[1]},
		"eyes":{"lost":[1],"trained":3,"far":true},"concussion":{"sides":8,"seconds":9}}`

	for _, c := range []struct {
		before string
		do     remedy
		after  string
	}{
		{`{"legs":{"lost":[1],"trained":28}}`, train(Leg, 1, true), `{"legs":{"lost":[1],"trained":29}}`},
		{`{"arms":{"lost":[1],"trained":1}}`, train(Arm, math.MaxInt, false), `{"arms":{"lost":[1],"trained":30}}`},
		{`{"noses":{"count":2,"lost":[1]}}`, train(Nose, 30, false), `{"noses":{"count":2,"lost":[1],"trained":30}}`},
		{`{"eyes":{"lost":[1]}}`, train(Eye, 0, true), `{"eyes":{"lost":[1]}}`},
		{`{"eyes":{"lost":[1],"trained":29}}`, train(Eye, 1, true), `{"eyes":{"lost":[1],"trained":30,"far":true}}`},
		{`{"eyes":{"lost":[1],"trained":30}}`, train(Eye, 1, false), `{"eyes":{"lost":[1],"trained":30}}`},
		{`{"legs":{"lost":[1,2],"crawl":true}}`, fit(Leg), `{"legs":{"lost":[2],"prostheses":[1]}}`},
		{`{"legs":{"lost":[2],"prostheses":[1],"trained":30}}`, fit(Leg), `{"legs":{"prostheses":[1,2]}}`},
		{`{"tongues":{"lost":[1]},"eyes":{"lost":[1],"trained":2,"far":true}}`, fit(Tongue), `{"tongues":{"prostheses":[1]},"eyes":{"lost":[1],"trained":2,"far":true}}`},
		{`{"heads":{"lost":[1]}}`, restore(Head), `{}`},
		{`{"ears":{"lost":[1,2]}}`, restore(Ear), `{"ears":{"lost":[2]}}`},
		{`{"ears":{"lost":[2],"prostheses":[1],"trained":5}}`, restore(Ear), `{"ears":{"prostheses":[1]}}`},
		{`{"ears":{"prostheses":[1]}}`, restore(Ear), `{}`},
		{`{"contusion":{"sides":8,"seconds":9},"concussion":{"sides":4,"seconds":9}}`, cure(Concussion), `{"contusion":{"sides":8,"seconds":9}}`},
		{battered, func(b *Body) error { b.Regrow(); return nil }, `{"legs":{"count":1},"concussion":{"sides":8,"seconds":9}}`},
		{battered, func(b *Body) error { b.Renew(); return nil }, `{"legs":{"count":1}}`},
	} {
		b := load(t, c.before)
		must(t, c.do(&b))
		same(t, b, load(t, c.after))
	}

	for _, c := range []struct {
		body  string
		do    remedy
		kind  error
		cause string
	}{
		{`{"eyes":{"count":1}}`, train(Eye, 1, false), refusal.ErrNotEligible, "none is lost"},
		{`{"arms":{"prostheses":[1]}}`, train(Arm, 0, false), refusal.ErrNotEligible, "none is lost"},
		{`{"ears":{"lost":[1,2]}}`, train(Ear, 1, false), refusal.ErrNotEligible, "none is left"},
		{`{"noses":{"count":3,"lost":[1]}}`, train(Nose, 1, false), refusal.ErrNotEligible, "more than one"},
		{`{"tongues":{"count":2,"lost":[1]}}`, train(Tongue, 1, false), refusal.ErrNotEligible, "no adapting"},
		{`{"heads":{"count":2,"lost":[1]}}`, train(Head, 1, false), refusal.ErrNotEligible, "no adapting"},
		{battered, train(Eye, -1, false), refusal.ErrInvalid, "-1 days"},
		{battered, train(0, 1, false), refusal.ErrInvalid, "not a part"},
		{battered, fit(Head), refusal.ErrNotEligible, "head"},
		{battered, fit(Arm), refusal.ErrNotEligible, "no lost arm"},
		{battered, fit(8), refusal.ErrInvalid, "part(8)"},
		{battered, restore(Ear), refusal.ErrNotEligible, "no lost ear"},
		{battered, restore(0), refusal.ErrInvalid, "not a part"},
		{battered, cure(Contusion), refusal.ErrNotEligible, "no contusion"},
		{battered, cure(3), refusal.ErrInvalid, "bane(3)"},
	} {
		b := load(t, c.body)
		refused(t, c.do(&b), c.kind, c.cause)
		same(t, b, load(t, c.body))
	}
}

func TestProlongTakesBackTimeThatEndedNoBane(t *testing.T) {
	var b Body
	if b.Prolong(60); b != (Body{}) {
		t.Errorf("a body with no bane became %v", b)
	}
	if _, err := b.Suffer(Row{From: 1, To: 1, Name: "concussion", Bane: Concussion, Dice: 1, Sides: 4}, dice.Script(2)); err != nil {
		t.Fatal(err)
	}
	before := b
	b.Elapse(60)
	if b.Prolong(60); b != before {
		t.Errorf("got %v, want %v", b, before)
	}
}
