package resurrection_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

type payment = resurrection.Payment

func pay(rare bool, spell string, p payment) ([]dying.Event, error) {
	s := newScene(dying.SRD2014)
	s.RareComponents = rare
	return s.cast(resurrection.Casting{Spell: spell, Payment: &p})
}

func TestCosts(t *testing.T) {
	for _, tc := range []struct {
		spell          string
		gp             funeral.Money
		name           string
		count, buyable int
	}{
		{"revivify", 300, "pristine", 3, 0},
		{"raise-dead", 500, "royal", 1, 0},
		{"reincarnate", 1000, "oils", 1, 1},
		{"resurrection", 1000, "perfect", 1, 0},
		{"true-resurrection", 25_000, "astral", 1, 0},
	} {
		t.Run(tc.spell, func(t *testing.T) {
			price := tc.gp * funeral.GP
			for extra := range 2 { // what is over the cost stays with the caster
				e := must(pay(false, tc.spell, payment{Money: price + funeral.Money(extra)}))[0]
				equal(t, "kind", e.Kind, resurrection.EventMoneySpent)
				equal(t, "money spent", e.Amount, int(price))

				e = must(pay(true, tc.spell, payment{Component: tc.name, Count: tc.count + extra}))[0]
				e.Text = ""
				equal(t, "component spent", e, dying.Event{Kind: resurrection.EventComponentSpent,
					Cause: tc.spell, Name: tc.name, Amount: tc.count, Value: tc.buyable})
			}
			short := func(rare bool, p payment, key, name string, has, needs int64) {
				t.Helper()
				_, err := pay(rare, tc.spell, p)
				equal(t, "reasons", reasons(err), "component/"+key)
				f := faultsOf(err)[0]
				f.Text = ""
				equal(t, p.String(), f, dying.Fault{Reason: resurrection.ErrComponent, Key: key, Name: name, Value: has, Min: needs})
			}
			count := int64(tc.count)
			short(false, payment{Money: price - 1}, "needs-money", "", int64(price-1), int64(price))
			short(false, payment{Component: tc.name, Count: tc.count}, "needs-money", "", 0, int64(price))
			short(true, payment{Money: 100 * price}, "needs-component", tc.name, 0, count)
			short(true, payment{Component: tc.name, Count: tc.count - 1}, "needs-component", tc.name, count-1, count)
			short(true, payment{Component: "ruby", Count: 9}, "needs-component", tc.name, 0, count)

			s := newScene(dying.SRD2024)
			equal(t, "price", s.option(tc.spell).Cost, payment{Money: price})
			equal(t, "money is to be had", s.option(tc.spell).Buyable, true)
			s.RareComponents = true
			equal(t, "rare cost", s.option(tc.spell).Cost, payment{Component: tc.name, Count: tc.count})
			equal(t, "buyable", s.option(tc.spell).Buyable, tc.buyable == 1)
		})
	}
}

func TestAWishConsumesNothing(t *testing.T) {
	for _, rare := range []bool{false, true} {
		for _, p := range []payment{{}, {Money: funeral.GP, Component: "astral", Count: 1}} {
			equal(t, "first event", must(pay(rare, "wish", p))[0].Kind, dying.EventRevived)
		}
	}
	equal(t, "buyable", newScene(dying.SRD2014).option("wish").Buyable, false)
}

func TestASpellWithNoRareComponentKeepsItsPrice(t *testing.T) {
	s := newScene(dying.SRD2014)
	s.RareComponents, s.Spells[0].Rare = true, resurrection.Component{}
	equal(t, "cost", s.option("revivify").Cost, payment{Money: 300 * funeral.GP})
}

func TestComponentsGoByTheirTitles(t *testing.T) {
	for text, spell := range map[string]string{"3 × Pristine diamonds": "revivify", "3 pristine diamond": "revivify",
		"Royal Diamond": "raise-dead", "2 royal diamonds": "raise-dead", "mystic oils": "reincarnate", "oil": "reincarnate",
		"perfect diamond": "resurrection", "astral diamond": "true-resurrection"} {
		_, err := pay(true, spell, *must(resurrection.ParsePayment(text)))
		equal(t, text, reasons(err), "")
	}
	_, err := pay(true, "raise-dead", payment{Component: "ROYAL", Count: 1})
	equal(t, "upper case", reasons(err), "")
}

func TestSenselessPayments(t *testing.T) {
	for p, want := range map[payment]string{
		{Money: -1}:                     "invalid/unreadable@args",
		{Count: 3}:                      "invalid/missing@payment.component",
		{Component: "royal", Count: -1}: "invalid/out-of-range@payment.count",
		{Component: "<b>", Count: 1}:    "invalid/bad-name@payment.component",
	} {
		_, err := pay(false, "revivify", p)
		equal(t, p.String(), reasons(err), want)
	}
}

func TestParsePayment(t *testing.T) {
	three := payment{Component: "pristine", Count: 3}
	for text, want := range map[string]payment{
		"0": {}, "300": {Money: 300 * funeral.GP}, "25,000": {Money: 25_000 * funeral.GP}, "1,000 gp": {Money: 1000 * funeral.GP},
		"\ufeff 30PP\r\n": {Money: 300 * funeral.GP}, "299 gold and 10 silver": {Money: 300 * funeral.GP},
		"pristine:3": three, "Pristine : 3": three, "3 pristine": three, "3x pristine": three, "3 x pristine": three,
		"3×pristine": three, "pristine x3": three, "pristine × 3": three, "pristine 3": three,
		"royal":                            {Component: "royal", Count: 1},
		"royal:0":                          {Component: "royal"},
		"royal:1000000000":                 {Component: "royal", Count: 1e9},
		"2 Xorn Eyes":                      {Component: "xorn-eyes", Count: 2},
		"royal" + strings.Repeat(" ", 251): {Component: "royal", Count: 1},
	} {
		p, err := resurrection.ParsePayment(text)
		if err != nil || *p != want {
			t.Errorf("%q: got %v, %v; want %v", text, p, err, want)
		}
	}

	const unreadable, count = "invalid/unreadable@payment", "invalid/out-of-range@payment.count"
	for text, want := range map[string]string{
		"": unreadable, "-300": unreadable, "1,25 gp": unreadable, "1.000": unreadable, "gp": unreadable, "300 gp 5": unreadable,
		"300 gp diamonds": unreadable, "2 pristine:3": unreadable, "pristine:": unreadable, "pristine:-1": unreadable,
		"1.5 royal": unreadable, "99999999999999999999 gp": unreadable,
		"royal:1000000001": count, "royal:99999999999999999999": count,
		strings.Repeat("a", 101): "invalid/bad-name@payment.component",
		strings.Repeat("a", 257): "invalid/too-long@payment",
	} {
		_, err := resurrection.ParsePayment(text)
		equal(t, text, reasons(err), want)
	}
	_, err := resurrection.ParsePayment("1,25 gp")
	equal(t, "the money's own reason", strings.Contains(err.Error(), "is ambiguous"), true)
}

func TestPaymentString(t *testing.T) {
	for p, want := range map[payment]string{{}: "nothing", {Money: 1}: "1 cp", {Component: "royal", Count: 1}: "1 × royal",
		{Money: funeral.GP, Component: "oils", Count: 2}: "1 gp and 2 × oils"} {
		equal(t, "text", p.String(), want)
	}
}

func FuzzParsePayment(f *testing.F) {
	for _, seed := range []string{"300", "1,000 gp", "pristine:3", "3 × Pristine diamonds", "royal", "x x 3", "4gp 6sp"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := resurrection.ParsePayment(text)
		if err != nil {
			equal(t, "refused as invalid", errors.Is(err, dying.ErrInvalid), true)
			return
		}
		_, err = pay(true, "wish", *p)
		equal(t, "a parsed payment makes sense", reasons(err), "")
	})
}

func TestTheSmallestCostsAreReported(t *testing.T) {
	s := newScene(dying.SRD2014)
	s.LostKnowledge, s.c.XP = true, 1
	raiseDead := &s.Spells[1]
	raiseDead.Price, raiseDead.TollAfter = funeral.CP, 1
	s.wait(2 * dying.Day)
	equal(t, "option", s.option("raise-dead").String(), "raise dead: yes, for 1 cp, with 8 days left; 1 XP would be lost; it would tax the caster")
	equal(t, "buyable", s.option("raise-dead").Buyable, true)
	equal(t, "spent", event(must(s.spell("raise-dead")), resurrection.EventMoneySpent).Amount, 1)
}
