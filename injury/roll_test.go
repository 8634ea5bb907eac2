package injury

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

func TestEveryFaceOfTheTable(t *testing.T) {
	face := 1
	for _, row := range []struct {
		to    int
		faces []int
		want  Result
		line  string
	}{
		{1, nil, Result{Name: "head", Part: Head, Lost: 1, Of: 1}, "loses the head"},
		{2, nil, Result{Name: "tongue", Part: Tongue, Lost: 1, Of: 1}, "loses the tongue"},
		{4, nil, Result{Name: "nose", Part: Nose, Lost: 1, Of: 1}, "loses the nose"},
		{5, nil, Result{Name: "two-eyes", Part: Eye, Lost: 3, Of: 2}, "loses both eyes"},
		{7, []int{1}, Result{Name: "eye", Part: Eye, Lost: 1, Left: 1, Of: 2}, "loses the left eye"},
		{8, nil, Result{Name: "two-ears", Part: Ear, Lost: 3, Of: 2}, "loses both ears"},
		{10, []int{2}, Result{Name: "ear", Part: Ear, Lost: 2, Left: 1, Of: 2}, "loses the right ear"},
		{13, nil, Result{Name: "two-legs", Part: Leg, Lost: 3, Of: 2}, "loses both legs"},
		{20, []int{2}, Result{Name: "leg", Part: Leg, Lost: 2, Left: 1, Of: 2}, "loses the right leg"},
		{23, nil, Result{Name: "two-arms", Part: Arm, Lost: 3, Of: 2}, "loses both arms"},
		{30, []int{1}, Result{Name: "arm", Part: Arm, Lost: 1, Left: 1, Of: 2}, "loses the left arm"},
		{65, []int{10, 3}, Result{Name: "contusion", Bane: Contusion, Sides: 4, Days: 13}, "suffers a contusion (d4, 13 days)"},
		{100, []int{1, 10}, Result{Name: "concussion", Bane: Concussion, Sides: 4, Days: 11}, "suffers a concussion (d4, 11 days)"},
	} {
		for ; face <= row.to; face++ {
			var b Body
			got := injure(t, &b, append([]int{face}, row.faces...)...)
			same(t, got, row.want)
			same(t, got.String(), row.line)
			same(t, []bool{b.Hurt(), b.Scarred(), b.Beheaded()}, []bool{true, face <= 30, face == 1})
		}
	}
}

func TestThrows(t *testing.T) {
	b := load(t, `{"legs":{"count":6,"lost":[2]}}`)
	rec := dice.Recorder{Source: dice.Script(11, 2, 4, 66, 3, 4)}
	for range 2 {
		_, err := Standard().Roll(&b, &rec)
		must(t, err)
	}
	same(t, rec.Throws, []dice.Throw{
		{Purpose: "injury", Dice: []dice.Die{{Sides: 100, Face: 11}}},
		{Purpose: "injury-part", Incidental: true, Dice: []dice.Die{{Sides: 5, Face: 2, Label: "leg"}}},
		{Purpose: "injury-part", Incidental: true, Dice: []dice.Die{{Sides: 4, Face: 4, Label: "leg"}}},
		{Purpose: "injury", Dice: []dice.Die{{Sides: 100, Face: 66}}},
		{Purpose: "injury-days", Incidental: true, Dice: []dice.Die{{Sides: 10, Face: 3, Label: "concussion"}, {Sides: 10, Face: 4, Label: "concussion"}}},
	})
	same(t, b, load(t, `{"legs":{"count":6,"lost":[2,3,6]},"concussion":{"sides":4,"seconds":604800}}`))
}

func TestRowsOnOtherBodies(t *testing.T) {
	for _, c := range []struct {
		name, before string
		faces        []int
		after, line  string
	}{
		{"never had one", `{"legs":{"count":0}}`, []int{14}, `{"legs":{"count":0}}`, "has no leg to lose"},
		{"two from one", `{"eyes":{"lost":[1]}}`, []int{5}, `{"eyes":{"lost":[1,2]}}`, "loses the right eye"},
		{"two from three", `{"eyes":{"count":3}}`, []int{5, 3, 1}, `{"eyes":{"count":3,"lost":[1,3]}}`, "loses eyes 1 and 3 of 3"},
		{"the last of many", `{"arms":{"count":64}}`, []int{24, 64}, `{"arms":{"count":64,"lost":[64]}}`, "loses arm 64 of 64"},
		{"last leg alone", `{"legs":{"lost":[1]}}`, []int{14}, `{"legs":{"lost":[1,2],"crawl":true}}`, "loses the right leg"},
		{"last leg by the row for two", `{"legs":{"lost":[1]}}`, []int{11}, `{"legs":{"lost":[1,2]}}`, "loses the right leg"},
		{"an empty row leaves a crawl", `{"legs":{"lost":[1,2],"crawl":true}}`, []int{11}, `{"legs":{"lost":[1,2],"crawl":true}}`, "has no leg to lose"},
		{"an empty row gives no crawl", `{"legs":{"lost":[1,2]}}`, []int{14}, `{"legs":{"lost":[1,2]}}`, "has no leg to lose"},
		{"another part leaves a crawl", `{"legs":{"lost":[1,2],"crawl":true}}`, []int{2}, `{"legs":{"lost":[1,2],"crawl":true},"tongues":{"lost":[1]}}`, "loses the tongue"},
		{"a prosthesis is lost", `{"arms":{"prostheses":[2]}}`, []int{24, 2}, `{"arms":{"lost":[2]}}`, "loses the right arm"},
		{"a loss voids the trait", `{"eyes":{"lost":[2],"trained":30,"far":true}}`, []int{6}, `{"eyes":{"lost":[1,2]}}`, "loses the left eye"},
		{"an empty row leaves the trait", `{"noses":{"lost":[1],"trained":30}}`, []int{3}, `{"noses":{"lost":[1],"trained":30}}`, "has no nose to lose"},
		{"stacking", `{"contusion":{"sides":4,"seconds":1}}`, []int{31, 2, 5}, `{"contusion":{"sides":6,"seconds":604801}}`, "suffers a contusion (d6, 7 more days)"},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := load(t, c.before)
			same(t, injure(t, &b, c.faces...).String(), c.line)
			same(t, b, load(t, c.after))
		})
	}
}

func TestBeheaded(t *testing.T) {
	for body, want := range map[string]bool{
		`{}`: false, `{"heads":{"count":0}}`: false,
		`{"heads":{"count":2,"lost":[1]}}`: false, `{"heads":{"count":2,"lost":[1,2]}}`: true,
	} {
		b := load(t, body)
		same(t, b.Beheaded(), want)
	}
}

func TestBanesStackAndEnd(t *testing.T) {
	var b Body
	for i, die := range []int{4, 6, 8, 10, 12, 12} {
		injure(t, &b, 31, 1, 2)
		sides, seconds := b.Bane(Contusion)
		same(t, sides, die)
		same(t, seconds, int64(i+1)*3*day)
	}
	injure(t, &b, 66, 1, 1)
	b.Elapse(math.MinInt64)
	b.Elapse(2*day - 1)
	same(t, b, load(t, `{"contusion":{"sides":12,"seconds":1382401},"concussion":{"sides":4,"seconds":1}}`))
	b.Elapse(1)
	same(t, b, load(t, `{"contusion":{"sides":12,"seconds":1382400}}`))
	b.Elapse(math.MaxInt64)
	same(t, b, Body{})
}

func TestHostRows(t *testing.T) {
	table := Table{
		{From: 1, To: 5, Name: "shaken"},
		{From: 6, To: 6, Name: "mauled", Part: Arm, Count: 1, Bane: Contusion, Dice: 1, Sides: 6},
	}
	must(t, table.Validate())
	var b Body
	res, err := table.Roll(&b, dice.Script(5))
	must(t, err)
	same(t, res.String(), `suffers the injury "shaken"`)

	for _, faces := range [][]int{{}, {7}, {6}, {6, 3}, {6, 1}, {6, 1, 7}} {
		if res, err := table.Roll(&b, dice.Script(faces...)); err == nil || errors.Is(err, refusal.ErrInvalid) || res != (Result{}) {
			t.Errorf("faces %v: got %v, %v, want the dice's error", faces, res, err)
		}
	}
	same(t, b, Body{})

	res, err = table.Roll(&b, dice.Script(6, 1, 1))
	must(t, err)
	same(t, res.String(), "loses the left arm and suffers a contusion (d4, 1 day)")
}

func TestDaysDoNotOverflow(t *testing.T) {
	row := Row{Part: Nose, Count: 1, Bane: Contusion, Dice: 1, Sides: 2}
	b := load(t, fmt.Sprintf(`{"contusion":{"sides":4,"seconds":%d}}`, int64(math.MaxInt64-day+1)))
	before := b
	_, err := b.Suffer(row, dice.Script(1))
	refused(t, err, refusal.ErrInvalid, "contusion")
	same(t, b, before)

	b.Elapse(1)
	_, err = b.Suffer(row, dice.Script(1))
	must(t, err)
	same(t, b.String(), "lost the nose; contusion (d6, 106751991167301 days left)")
}

func TestRollRefuses(t *testing.T) {
	var b Body
	_, err := Standard().Roll(&b, nil)
	refused(t, err, dice.ErrNoSource)
	_, err = Standard().Roll(nil, dice.Script())
	refused(t, err, refusal.ErrInvalid, "no body")
	_, err = (*Body)(nil).Suffer(Row{}, nil)
	refused(t, err, refusal.ErrInvalid, "no body")
	_, err = Table{}.Roll(&b, dice.Script(1))
	refused(t, err, refusal.ErrInvalid, "rows")
	_, err = Standard()[1:].Roll(&b, dice.Script(2))
	refused(t, err, refusal.ErrInvalid, "gap")
	_, err = b.Suffer(Row{Name: "odd", Part: 9, Count: 1, Dice: 1}, nil)
	refused(t, err, refusal.ErrInvalid, `"odd"`, "part(9)", "dice")
	same(t, b, Body{})
}

func BenchmarkRoll(b *testing.B) {
	table, src := Standard(), dice.Seeded(1)
	b.ReportAllocs()
	for b.Loop() {
		var body Body
		if _, err := table.Roll(&body, src); err != nil {
			b.Fatal(err)
		}
	}
}

func TestATableOfOneRow(t *testing.T) {
	res, err := Table{{From: 1, To: 6, Name: "shaken"}}.Roll(new(Body), dice.Script(6))
	must(t, err)
	same(t, res, Result{Name: "shaken", Stays: true})
}

func TestWhichRowsStayAndForHowLong(t *testing.T) {
	slow := []effect.Effect{{Kind: effect.SpeedHalved}}
	for _, k := range []struct {
		row   Row
		faces []int
		stays bool
		lasts int64
	}{
		{Row{}, nil, true, 0},
		{Row{Lasts: 60}, nil, true, 60},
		{Row{Dice: 2, Sides: 4, Lasts: 60, Effects: slow}, []int{1, 3}, true, 4*day + 60},
		{Row{Part: Nose, Count: 1, Effects: slow}, nil, true, 0},
		{Row{Part: Nose, Count: 1}, nil, false, 0},
		{Row{Bane: Contusion, Dice: 1, Sides: 4}, []int{2}, false, 0},
	} {
		res, err := new(Body).Suffer(k.row, dice.Script(k.faces...))
		if err != nil || res.Stays != k.stays || res.Lasts != k.lasts {
			t.Errorf("%+v: got %+v, %v", k.row, res, err)
		}
	}
}
