package injury

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

func TestValidate(t *testing.T) {
	one := func(r Row) Table {
		r.From, r.To, r.Name = 1, 1, "a"
		return Table{r}
	}
	span := func(from, to int) Row { return Row{From: from, To: to, Name: "a"} }
	for i, c := range []struct {
		table Table
		want  string
	}{
		{Standard(), ""},
		{Table{span(1, 999), span(1000, 1000)}, ""},
		{Table{span(1, 1001)}, "0.to"},
		{Table{span(1, 1000), span(1001, 1001)}, "1.from 1.to"},
		{Table{span(1, 1000), span(1000, 1000)}, "1.from"},
		{Table{span(1, 1000), span(1, 1)}, "1.from"},
		{Table{span(0, 4)}, "0.from"},
		{Table{span(2, 4)}, "0.from"},
		{Table{span(1, 0)}, "0.to"},
		{Table{span(math.MinInt, math.MaxInt)}, "0.from 0.to"},
		{Table{span(1, 4), span(4, 5), span(7, 9), span(2, 3), span(10, 10)}, "1.from 2.from 3.from"},
		{Table{{From: 1, To: 1, Name: " "}}, "0.name"},
		{Table{span(1, 1), {From: 2, To: 2, Name: "A", Part: Eye, Count: 1}}, "1.name"},
		{one(Row{Part: Leg, Count: 64, Crawl: true, Bane: Concussion, Dice: 100, Sides: 1000}), ""},
		{one(Row{Part: Head, Count: 1, Bane: Contusion, Dice: 1, Sides: 1}), ""},
		{one(Row{Part: 8, Count: 65, Bane: 3, Dice: 101, Sides: 1001}), "0.part 0.count 0.bane 0.dice 0.sides"},
		{one(Row{Part: Arm, Crawl: true, Bane: Contusion}), "0.count 0.crawl 0.dice 0.sides"},
		{one(Row{Count: 1, Dice: -1, Sides: 1}), "0.count 0.dice"},
		{one(Row{Part: Nose, Count: 1, Dice: 1, Sides: 1, Lasts: 1}), "0.dice 0.sides 0.lasts"},
		{one(Row{Dice: 1, Sides: 4, Lasts: 1000 * 365 * day}), ""},
		{one(Row{Lasts: 1000*365*day + 1}), "0.lasts"},
		{one(Row{Lasts: -1, Effects: []effect.Effect{{Kind: effect.SpeedHalved}, {Kind: "glow"}}}), "0.lasts 0.effects[1].kind"},
		{one(Row{Effects: make([]effect.Effect, 101)}), "0.effects"},
		{Table{span(1, 1), {From: 2, To: 2, Name: "a", Lasts: 1}}, "1.name"},
		{Table{{From: 1, To: 1, Name: "a\x1b[2J"}}, "0.name"},
		{Table{{From: 1, To: 1, Name: strings.Repeat("a", 200)}, {From: 2, To: 2, Name: strings.Repeat("b", 201)}}, "1.name"},
	} {
		var got []string
		if r, ok := errors.AsType[*refusal.Refusal](c.table.Validate()); ok {
			for _, fault := range r.Faults {
				var row int
				var field string
				_, err := fmt.Sscanf(fault.Field, "[%d].%s", &row, &field)
				must(t, err)
				refused(t, refusal.Refuse(fault), refusal.ErrInvalid, fmt.Sprintf("row %d: %s: ", row+1, field))
				got = append(got, fmt.Sprintf("%d.%s", row, field))
			}
		}
		if got := strings.Join(got, " "); got != c.want {
			t.Errorf("table %d: got faults %q, want %q", i, got, c.want)
		}
	}
	refused(t, Table{span(1, 4), span(4, 5), span(8, 9)}.Validate(), refusal.ErrInvalid, "4 overlaps", "no row has 6")

	var long Table
	for face := 1; face <= 1000; face++ {
		long = append(long, span(face, face))
	}
	must(t, long.Validate())
	refused(t, append(long, Row{}).Validate(), refusal.ErrInvalid, "not 1001")
	refused(t, Table{}.Validate(), refusal.ErrInvalid, "not 0")
}

func TestFind(t *testing.T) {
	Standard()[3].Count = 9
	row, ok := Standard().Find(" Two  Eyes ")
	same(t, ok, true)
	same(t, row, Row{From: 5, To: 5, Name: "two-eyes", Part: Eye, Count: 2})
	_, ok = Standard().Find("tail")
	same(t, ok, false)
}
