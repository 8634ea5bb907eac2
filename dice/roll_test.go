package dice_test

import (
	"encoding/json"
	"errors"
	"runtime"
	"sync"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

var rolls = []struct {
	text  string
	faces []int
	want  string
}{
	{"7", nil, "7 = 7"},
	{"-3", nil, "-3 = -3"},
	{"+-+-09", nil, "9 = 9"},
	{"d20", []int{20}, "1d20 (20) = 20"},
	{"\uFEFF 1D20\u00a0+\t5 \r\n", []int{9}, "1d20 (9) + 5 = 14"},
	{"1d20-1d4", []int{9, 4}, "1d20 (9) - 1d4 (4) = 5"},
	{"2d6+-1", []int{1, 6}, "2d6 (1, 6) + -1 = 6"},
	{"−1–2—3", nil, "-1 - 2 - 3 = -6"},
	{"d%+1", []int{100}, "1d100 (100) + 1 = 101"},
	{"4d6kh3", []int{5, 1, 6, 3}, "4d6kh3 (5, 1 dropped, 6, 3) = 14"},
	{"4d6 K3", []int{2, 2, 2, 2}, "4d6kh3 (2, 2, 2, 2 dropped) = 6"},
	{"3d6KL2", []int{6, 6, 1}, "3d6kl2 (6, 6 dropped, 1) = 7"},
	{"3d6dl", []int{1, 1, 6}, "3d6kh2 (1, 1 dropped, 6) = 7"},
	{"3d6dh2", []int{4, 2, 6}, "3d6kl1 (4 dropped, 2, 6 dropped) = 2"},
	{"2d6kh", []int{1, 1}, "2d6kh1 (1, 1 dropped) = 1"},
	{"2d6kl2", []int{3, 4}, "2d6 (3, 4) = 7"},
	{"٢d٦‑１", []int{1, 6}, "2d6 (1, 6) - 1 = 6"},
	{"2d6ro<3+4", []int{2, 3, 1}, "2d6ro<=2 (2 rerolled as 1, 3) + 4 = 8"},
	{"2d6RO<=2-d4ro=4", []int{1, 2, 4, 5, 6, 4}, "2d6ro<=2 (1 rerolled as 5, 2 rerolled as 6) - 1d4ro4 (4 rerolled as 4) = 7"},
	{"2d6ro2", []int{1, 3}, "2d6ro2 (1, 3) = 4"},
	{"1d20ro1+5 adv", []int{1, 9, 12}, "2d20ro1kh1 (1 rerolled as 12, 9 dropped) + 5 = 17"},
	{"1d20min10+7", []int{4}, "1d20min10 (4 raised to 10) + 7 = 17"},
	{"2d6mi3", []int{3, 6}, "2d6min3 (3, 6) = 9"},
	{"3d6kh2 min3 ro1", []int{1, 2, 5, 1}, "3d6ro1min3kh2 (1 rerolled as 1 dropped, 2 raised to 3, 5) = 8"},
	{"7 # 2 daggers, disarmed", nil, "7 = 7 # 2 daggers, disarmed"},
	{"7 # disintegrate", nil, "7 = 7 # disintegrate"},
	{"1d4 # 2d4 on a crit", []int{3}, "1d4 (3) = 3 # 2d4 on a crit"},
	{"d20adv", []int{4, 17}, "2d20kh1 (4 dropped, 17) = 17"},
	{"1d20 DIS + 5", []int{4, 17}, "2d20kl1 (4, 17 dropped) + 5 = 9"},
	{"1d20+5dis", []int{4, 17}, "2d20kl1 (4, 17 dropped) + 5 = 9"},
	{"1d20+1d4 Advantage", []int{4, 17, 2}, "2d20kh1 (4 dropped, 17) + 1d4 (2) = 19"},
	{"20+d20[a] disadvantage", []int{4, 17}, "20 + 2d20kl1 (4, 17 dropped) [a] = 24"},
	{"d20 disadv[a]", []int{4, 17}, "2d20kl1 (4, 17 dropped) [a] = 4"},
	{"adv+5", []int{4, 17}, "2d20kh1 (4 dropped, 17) + 5 = 22"},
	{"dis", []int{4, 17}, "2d20kl1 (4, 17 dropped) = 4"},
	{"1+2*3x4X5×6", nil, "1 + 2 * 3 * 4 * 5 * 6 = 721"},
	{"7/2*2", nil, "7 / 2 * 2 = 6"},
	{"-7÷2", nil, "-7 / 2 = -4"},
	{"7/-2", nil, "7 / -2 = -4"},
	{"-7/-2", nil, "-7 / -2 = 3"},
	{"-8/2", nil, "-8 / 2 = -4"},
	{"10-7/2", nil, "10 - 7 / 2 = 7"},
	{"2147483646+1", nil, "2147483646 + 1 = 2147483647"},
	{"-2147483647", nil, "-2147483647 = -2147483647"},
	{"-(1d6[ cold ]+2)[fire]*2", []int{3}, "-(1d6 (3) [cold] + 2 [fire]) * 2 = -10"},
	{"1d6[#1 火] #  to\thit [x] +5\u200F", []int{3}, "1d6 (3) [#1 火] = 3 # to\thit [x] +5\u200F"},
	{"1d6#", []int{3}, "1d6 (3) = 3"},
}

func TestRolls(t *testing.T) {
	for _, c := range rolls {
		e, src := parse(t, c.text), dice.Script(c.faces...)
		r, err := e.Roll(src, "")
		if err != nil || src.Left() != 0 || r.String() != c.want {
			t.Errorf("%q = %q, %v, %d faces left; want %q", c.text, r, err, src.Left(), c.want)
		}
		if total, err := e.Total(dice.Script(c.faces...), ""); total != r.Total || err != nil {
			t.Errorf("%q: Total = %d, %v; want %d", c.text, total, err, r.Total)
		}
	}
}

func TestAllDiceAreOneThrow(t *testing.T) {
	e := parse(t, "2d20kh1-(1d4[bane]-1d6)+-2*1d8+1d10")
	want := dice.Throw{Purpose: "save", Dice: []dice.Die{
		{Sides: 20, Face: 1}, {Sides: 20, Face: 2}, {Sides: 4, Face: 3, Label: "bane", Negative: true},
		{Sides: 6, Face: 4}, {Sides: 8, Face: 5, Negative: true}, {Sides: 10, Face: 6},
	}}
	src := &dice.Recorder{Source: dice.Script(1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6)}
	first, _ := e.Total(src, "save")
	second, _ := e.Total(src, "save")
	r, _ := e.Roll(src, "save")
	same(t, "totals", []int{first, second, r.Total}, []int{-1, -1, -1})
	same(t, "throws", src.Throws, []dice.Throw{want, want, want})
}

func TestRerollsAreASecondThrow(t *testing.T) {
	src := &dice.Recorder{Source: dice.Script(1, 4, 6)}
	r, _ := parse(t, "-2d6ro1[fire]").Roll(src, "damage")
	die := func(face int, dropped bool) dice.Die {
		return dice.Die{Sides: 6, Face: face, Label: "fire", Negative: true, Dropped: dropped}
	}
	same(t, "dice", r.Dice, []dice.Die{die(1, true), die(4, false), die(6, false)})
	same(t, "second throw", src.Throws[1:], []dice.Throw{{Purpose: "damage", Dice: []dice.Die{die(6, false)}}})
	r.Dice = r.Dice[:2]
	same(t, "the reroll missing", r.String(), `"-2d6ro1[fire]" = -10`)

	_, err := parse(t, "d6ro1").Roll(dice.Script(1), "damage")
	same(t, "no face for the reroll", err, error(&dice.ScriptError{Purpose: "damage", Need: 1}))
}

func TestNumbersNeedNoSource(t *testing.T) {
	if total, err := parse(t, "2+3").Total(nil, ""); total != 5 || err != nil {
		t.Errorf("got %d, %v", total, err)
	}
}

func TestArithmeticErrors(t *testing.T) {
	for text, want := range map[string]error{
		"1/0":             dice.ErrDivideByZero,
		"1/(1d1-1)":       dice.ErrDivideByZero,
		"1/0+65536*65536": dice.ErrDivideByZero,
		"2147483647+1d1":  dice.ErrOverflow,
		"2147483647+1-1":  dice.ErrOverflow,
		"-2147483647-1+1": dice.ErrOverflow,
		"65536*32768/2":   dice.ErrOverflow,
		"1/(65536*65536)": dice.ErrOverflow,
	} {
		e := parse(t, text)
		r, rollErr := e.Roll(dice.Seeded(1), "")
		total, totalErr := e.Total(dice.Seeded(1), "")
		if !errors.Is(rollErr, want) || !errors.Is(totalErr, want) || total != 0 {
			t.Errorf("%q: %v, and %d, %v; want %v", text, rollErr, total, totalErr, want)
		}
		same(t, "result", r, dice.Result{})
	}
}

func TestZeroExprIsRefused(t *testing.T) {
	_, rollErr := dice.Expr{}.Roll(dice.Seeded(1), "")
	_, totalErr := dice.Expr{}.Total(dice.Seeded(1), "")
	want := &dice.SyntaxError{Key: "empty", Column: 1}
	same(t, "errors", []error{rollErr, totalErr}, []error{want, want})
}

func TestResultInJSON(t *testing.T) {
	r, _ := parse(t, "2d6kh1-d4[bane] # ouch").Roll(dice.Script(2, 5, 1), "")
	data, _ := json.Marshal(r)
	same(t, "JSON", string(data), `{"notation":"2d6kh1-d4[bane] # ouch","total":4,"dice":[`+
		`{"sides":6,"face":2,"dropped":true},{"sides":6,"face":5},`+
		`{"sides":4,"face":1,"label":"bane","negative":true}],"comment":"ouch"}`)
	var back dice.Result
	if err := json.Unmarshal(data, &back); err != nil {
		t.Fatal(err)
	}
	same(t, "line", back.String(), "2d6kh1 (2 dropped, 5) - 1d4 (1) [bane] = 4 # ouch")
	same(t, "dice missing", dice.Result{Notation: "2d6", Total: 7}.String(), `"2d6" = 7`)
	same(t, "zero", dice.Result{}.String(), `"" = 0`)
}

func TestTotalDoesNotAllocate(t *testing.T) {
	for _, src := range []dice.Source{dice.Seeded(1), dice.SourceFunc(dice.Seeded(1).Roll)} {
		for _, text := range []string{"1d20+5", "(100d6kh30[a]+2)*3/2-d4"} {
			e := parse(t, text)
			allocs := testing.AllocsPerRun(200, func() {
				if _, err := e.Total(src, ""); err != nil {
					t.Fatal(err)
				}
			})
			same(t, text, allocs, 0)
		}
	}
}

func TestExprIsSafeToShare(t *testing.T) {
	e := parse(t, "3d6kh2+1+2+3")
	var wg sync.WaitGroup
	for face := 1; face <= 6; face++ {
		wg.Go(func() {
			for range 200 {
				total, _ := e.Total(dice.Script(face, 1, face), "")
				same(t, "total", total, 2*face+6)
			}
		})
	}
	wg.Wait()
}

func TestAKeptResultHoldsUnder1KB(t *testing.T) {
	heap := func() int64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int64(m.HeapAlloc)
	}
	e, src, before := parse(t, "1d20+5"), dice.Seeded(1), heap()
	kept := make([]dice.Result, 1000)
	for i := range 200 * len(kept) {
		kept[i/200], _ = e.Roll(src, "")
	}
	if each := (heap() - before) / int64(len(kept)); each >= 1024 {
		t.Errorf("a result holds %d bytes", each)
	}
	runtime.KeepAlive(kept)
}
