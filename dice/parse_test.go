package dice_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

func nested(depth int) string { return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) }

var refusals = []struct {
	text, key string
	offset    int
}{
	{"", "empty", 0},
	{" \t\r\n", "empty", 0},
	{" # hello", "empty", 1},
	{"1d20+", "want-value", 5},
	{"  1d20+ ", "want-value", 7},
	{"\uFEFF*2", "want-value", 3},
	{"2**3", "want-value", 2},
	{"()", "want-value", 1},
	{"fire", "want-value", 0},
	{"1d20+adv", "want-value", 5},
	{"1d20+dis", "want-value", 5},
	{"1d20 5", "want-operator", 5},
	{"1 d 6", "want-operator", 2},
	{"2d6!", "want-operator", 3},
	{"2d6:", "want-operator", 3},
	{"4d6d1", "want-operator", 3},
	{"4d6kh 3", "want-operator", 6},
	{"4d6kh3dl1", "want-operator", 6},
	{"5kh1", "want-operator", 1},
	{"(2d6)kh1", "want-operator", 5},
	{"1.5", "want-operator", 1},
	{"1,000", "want-operator", 1},
	{"2(1d6)", "want-operator", 1},
	{"(1d4)d6", "want-operator", 5},
	{"(1 2)", "want-operator", 3},
	{"d%5", "want-operator", 2},
	{"1d20\n+5", "want-operator", 4},
	{"1d6[a][b]", "want-operator", 6},
	{"1d20 advice", "want-operator", 8},
	{"adv 1d20", "want-operator", 4},
	{"1\xff", "want-operator", 1},
	{"d", "want-sides", 1},
	{"1d 6", "want-sides", 2},
	{"1d-6", "want-sides", 2},
	{"4dF", "want-sides", 2},
	{"1+0d6", "no-dice", 2},
	{"d0", "no-sides", 1},
	{"4d6kh5", "bad-keep", 3},
	{"4d6kl0", "bad-keep", 3},
	{"4d6dl0", "bad-keep", 3},
	{"4d6dl4", "bad-keep", 3},
	{"4d6kh65537", "bad-keep", 3},
	{"2d6ro", "bad-reroll", 3},
	{"2d6ro0", "bad-reroll", 3},
	{"2d6ro7", "bad-reroll", 3},
	{"2d6ro<1", "bad-reroll", 3},
	{"2d6ro>5", "bad-reroll", 3},
	{"2d6ro<2", "ambiguous-reroll", 3},
	{"2d6ro1ro2", "want-operator", 6},
	{"5ro1", "want-operator", 1},
	{"2d6min", "bad-minimum", 3},
	{"2d6min7", "bad-minimum", 3},
	{"3#1d4+1", "repeated-roll", 1},
	{"3 # D20", "repeated-roll", 2},
	{"(1+2)#(1 + ٢d6)", "repeated-roll", 5},
	{"6#4d6d1", "repeated-roll", 1},
	{"2#adv+5", "repeated-roll", 1},
	{"3#5", "repeated-roll", 1},
	{"2d6 adv", "bad-advantage", 4},
	{"1d6 adv", "bad-advantage", 4},
	{"20 adv", "bad-advantage", 3},
	{"2d20 adv", "bad-advantage", 5},
	{"1d20+1d20 adv", "bad-advantage", 10},
	{"adv+1d20", "bad-advantage", 0},
	{"1d4 adv+1d20", "bad-advantage", 4},
	{"1d20 adv dis", "bad-advantage", 9},
	{"1d20 adv+5 adv", "bad-advantage", 11},
	{"1+(2", "unclosed-bracket", 2},
	{"(2 # a)", "unclosed-bracket", 0},
	{"1+2)", "unopened-bracket", 3},
	{"1d6[fire", "bad-label", 3},
	{"1d6[ ]", "bad-label", 3},
	{"1d6[[a]]", "bad-label", 3},
	{"1d6[\x1bc]", "bad-character", 4},
	{"1d6 # a\n1d8", "bad-character", 7},
	{"1d6 # a\u202Eb", "bad-character", 7},
	{"1d6 # a\u2028b", "bad-character", 7},
	{"1d6 # a\u2029b", "bad-character", 7},
	{"1d6 #\xff", "bad-character", 5},
	{"1#" + strings.Repeat("a", 999), "too-long", 1000},
	{"1# " + strings.Repeat("é", 499), "too-long", 999},
	{"1001d6", "too-many-dice", 0},
	{"65537d6", "too-many-dice", 0},
	{"500d6+501d4", "too-many-dice", 6},
	{"999d6+1d20 adv", "too-many-dice", 11},
	{"d1000001", "too-many-sides", 1},
	{nested(33), "too-deep", 32},
	{"1+2147483648", "too-large", 2},
	{"18446744073709551617", "too-large", 0},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		_, err := dice.Parse(c.text)
		got, ok := errors.AsType[*dice.SyntaxError](err)
		if !ok || got.Key != c.key || got.Offset != c.offset {
			t.Errorf("Parse(%.30q) = %#v, want %s at %d", c.text, err, c.key, c.offset)
		} else if msg := got.Error(); strings.HasSuffix(msg, ": ") || strings.Contains(msg, "%!") {
			t.Errorf("%s has the message %q", c.key, msg)
		}
	}
}

func TestAtTheLimits(t *testing.T) {
	for text, want := range map[string]int{
		"1#" + strings.Repeat("a", 998): 1,
		strings.Repeat("+1", 500):       500,
		nested(32) + "+" + nested(32):   2,
		"400d1+600d1":                   1000,
		"998d1+0*1d20 adv":              998,
		"0*d1000000":                    0,
	} {
		got, err := parse(t, text).Total(dice.Seeded(1), "")
		if got != want || err != nil {
			t.Errorf("%.30q = %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestSyntaxErrorPointsAtThePlace(t *testing.T) {
	_, err := dice.Parse("1−2 éclair and more")
	same(t, "error", err, error(&dice.SyntaxError{Key: "want-operator", Offset: 6, Column: 5, Found: "éclair and m"}))
	for text, want := range map[string]string{
		"":       "dice notation: nothing to roll; try 1d20+5",
		"1+":     "dice notation, at the end: expected a number or dice, such as 2d6",
		"1001d6": `dice notation, at character 1 ("1001d6"): more than 1000 dice`,
		"d0\x1b": `dice notation, at character 2 ("0\x1b"): a die needs at least one side`,
	} {
		_, err := dice.Parse(text)
		same(t, text, err.Error(), want)
	}
}

func TestTerms(t *testing.T) {
	for text, want := range map[string][]dice.Term{
		"1d4+2":              {{Count: 1, Sides: 4}, {Count: 2}},
		"-1d4[bane]":         {{Count: -1, Sides: 4, Label: "bane"}},
		"2d6+-1":             {{Count: 2, Sides: 6}, {Count: -1}},
		"0 # none":           {{}},
		"2d6kh2":             {{Count: 2, Sides: 6}},
		"3-(d4[a]-2)[b]--d6": {{Count: 3}, {Count: -1, Sides: 4, Label: "a"}, {Count: 2, Label: "b"}, {Count: 1, Sides: 6}},
		"2*1d4":              nil,
		"1+(4/2)":            nil,
		"4d6kh3+2d6kh2":      nil,
		"2d6ro1":             nil,
		"2d6min2":            nil,
		"1d20 adv":           nil,
	} {
		got, ok := parse(t, text).Terms()
		same(t, text, got, want)
		same(t, text+" is a sum", ok, want != nil)
	}
	_, ok := dice.Expr{}.Terms()
	same(t, "the zero Expr is a sum", ok, false)
}

func TestASyntaxErrorIsARefusal(t *testing.T) {
	_, err := dice.Parse("d0")
	r, _ := errors.AsType[*refusal.Refusal](err)
	same(t, "refusal", r, &refusal.Refusal{Faults: []refusal.Fault{{Reason: refusal.ErrInvalid, Key: "no-sides", Text: err.Error()}}})
}

func TestCritical(t *testing.T) {
	for text, want := range map[string]string{
		"7 # fall":                "7 # fall",
		"2d6+3":                   "4d6 + 3",
		"d8[cold]-d4+2 # ray":     "2d8 [cold] - 2d4 + 2 # ray",
		"(2d6ro<3min2+1)[fire]/2": "(4d6ro<=2min2 [fire] + 1 [fire]) / 2",
		"-2d6kh1[acid]*2":         "-(2d6kh1 + 2d6kh1) [acid] * 2",
		"500d6":                   "1000d6",
	} {
		got, err := parse(t, text).Critical()
		if err != nil || got.String() != want || got.HasDice() != (text != want) {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
	_, err := parse(t, "501d6").Critical()
	if e, ok := errors.AsType[*dice.SyntaxError](err); !ok || e.Key != "too-many-dice" {
		t.Errorf("501d6: %v", err)
	}
}

func TestLabels(t *testing.T) {
	same(t, "labels", parse(t, "2d6[slashing]+(d6+1)[fire]+3[slashing] # [cold]").Labels(), []string{"slashing", "fire"})
	same(t, "none", parse(t, "2d6").Labels(), nil)
}

func TestPlainReadsEveryScriptsDigits(t *testing.T) {
	same(t, "plain", strings.Map(dice.Plain, "٠٩ ۴ ०९ ０９ 𝟎𝟗𝟘𝟿 ‐‑‒–—−－ ²½Ⅳé"), "09 4 09 09 0909 ------- ²½Ⅳé")
}

func TestExprInJSON(t *testing.T) {
	var e dice.Expr
	for _, c := range []struct {
		in, out string
		bad     bool
	}{{`" 1D4 + 2 "`, `"1D4 + 2"`, false}, {`"d"`, `"1D4 + 2"`, true}, {`""`, `""`, false}} {
		same(t, c.in+" refused", json.Unmarshal([]byte(c.in), &e) != nil, c.bad)
		out, _ := json.Marshal(e)
		same(t, c.in, string(out), c.out)
	}
}
