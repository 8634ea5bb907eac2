package funeral_test

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/funeral"
)

var goodMoney = map[string]funeral.Money{
	"46 gp": 4600, "46GP": 4600, "1,250 gp": 125000, "4gp 6sp": 460, "2.5 gp": 250, "4gp6sp": 460,
	"1pp 1gp 1ep 1sp 1cp": 1161, "1 platinum, 1 gold, 1 electrum, 1 silver, and 1 copper": 1161,
	"1g 2s 3c": 123, "2 golds + 2 silvers & 2 coppers": 222, "4 Gold Pieces and 1 silver coin": 410,
	"\ufeff 46\u00a0gp\r\n": 4600, "4 gp. 6 sp.": 460, "4 gp. .5 sp": 405, "4gp,6sp": 460, "4 gp .5 sp": 405,
	".5 gp": 50, "0.250 gp": 25, "1.25 gp": 125, "1.2500 gp": 125, "1250.500 gp": 125050, "1,250.500 gp": 125050,
	"٤٦ gp": 4600, "４６gp": 4600, "010 gp": 1000, "0": 0, "0 gp": 0, "9223372036854775807 cp": math.MaxInt64,
	"1 gp" + strings.Repeat(" ", 252): 100,
}

var badMoney = map[string][]string{
	"missing":   {"", " \t"},
	"negative":  {"-1 gp", "\u22121 gp", "\u20111 gp"},
	"ambiguous": {"1,25 gp", "1.250 gp", "999.000 pp", "0,250 gp", "1250,000 gp", ",5 gp", "1.2.3 gp", "1.250,5 gp", "1 250 gp", "46", "4 gp 6", "4 gp 6 gold", "4gp.5sp", "4. gp"},
	"fraction":  {"0.5 cp", "1.2345 gp", "0.01 ep"},
	"unknown":   {"4 dollars", "1e3 gp", "0x10 gp"},
	"syntax":    {"gp", "4 gp,", "4 gp and", "4 gp -6 sp", "4 gp please"},
	"too-large": {"9223372036854775808 cp", "9223372036854775807 cp 1 sp", "92233720368547759 gp", "1 gp" + strings.Repeat(" ", 253)},
}

func TestParseMoney(t *testing.T) {
	for text, want := range goodMoney {
		if got, err := funeral.ParseMoney(text); got != want || err != nil {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for key, texts := range badMoney {
		for _, text := range texts {
			t.Run(text, func(t *testing.T) {
				m := 7 * gp
				refused(t, m.UnmarshalText([]byte(text)), key+"@money")
				equal(t, m, 7*gp)
			})
		}
	}
}

func TestMoneyString(t *testing.T) {
	for m, want := range map[funeral.Money]string{
		0: "0 gp", 1: "1 cp", 10: "1 sp", 99: "9 sp 9 cp", 100: "1 gp", 99900: "999 gp", 125005: "1,250 gp 5 cp",
		-1: "-1 cp", math.MinInt64: "-92,233,720,368,547,758 gp 8 cp",
	} {
		equal(t, m.String(), want)
	}
	refused(t, errOf((-cp).MarshalText()), "negative@money")
	rapid.Check(t, func(t *rapid.T) { survivesJSON(t, funeral.Money(rapid.Int64Min(0).Draw(t, "copper"))) })
}

func FuzzParseMoney(f *testing.F) {
	for text := range goodMoney {
		f.Add(text)
	}
	for _, texts := range badMoney {
		for _, text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := funeral.ParseMoney(text)
		if err != nil {
			equal(t, m, 0)
			equal(t, strings.ContainsAny(err.Error(), "\x1b\n"), false)
			return
		}
		survivesJSON(t, m)
	})
}

func TestPurse(t *testing.T) {
	p := purse{Coin: math.MaxInt64 - 1}
	refused(t, p.Add(2, rope), "too-large@coin")
	refused(t, p.Add(-1, item{}), "negative@coin missing@items[0].name")
	ok(t, p.Add(1))
	equal(t, p, purse{Coin: math.MaxInt64})

	p = purse{Coin: 5, Items: []item{potion, rope, {Name: "potion"}}}
	equal(t, p.MagicItems(), 1)
	refused(t, errOf(p.Take(6, "rope", "rope")), "short@purse no-item@item")
	refused(t, errOf(p.Take(-1)), "negative@coin")
	taken, err := p.Take(5, " POTION ")
	ok(t, err)
	equal(t, taken, purse{Coin: 5, Items: []item{potion}})
	equal(t, p, purse{Items: []item{rope, {Name: "potion"}}})
	equal(t, taken.String()+"; "+p.String()+"; "+purse{}.String(), "5 cp, Potion; Rope, potion; nothing")

	p.Coin = -1
	refused(t, p.Add(1), "negative@purse.coin")
	refused(t, errOf(p.Take(0)), "negative@purse.coin")
}

func TestAFullPurseHasNoRoomForOneCopper(t *testing.T) {
	full := purse{Coin: math.MaxInt64}
	refused(t, full.Add(cp), "too-large@coin")
	ok(t, full.Add(0, rope))
}
