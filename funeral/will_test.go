package funeral_test

import (
	"math"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/funeral"
)

func TestReadingPaysInOrderAndReportsLapses(t *testing.T) {
	dead, ann, bo := corpse(0, 10*gp, ring, potion, potion, rope), living("Ann", gp), &character{Name: "Bo", Dead: true}
	ok(t, dead.WriteWill(will{Heir: "Bo", LastWords: "So\nlong", Gifts: []gift{
		{To: "bo", Coin: 9 * gp}, {To: "Bo", Item: "rope"},
		{To: "ANN", Item: " ring"}, {To: "Cy", Item: "ring"},
		{To: "Ann", Item: "potion"}, {To: "Cy", Item: "potion"},
		{To: "Ann", Coin: 6 * gp}, {To: "cy", Coin: 6 * gp}, {To: "Di", Coin: gp},
	}}))
	equal(t, dead.Will.Heirs(), []string{"bo", "ANN", "Cy", "Di"})
	r, err := dead.ReadWill(ann, bo, dead)
	ok(t, err)
	equal(t, r.String(), `the will of Borin is read
the gift of 9 gp to bo lapses: the heir is dead
the gift of rope to Bo lapses: the heir is dead
ANN inherits Ring
the gift of ring to Cy lapses: the item is missing
Ann inherits Potion
Cy inherits Potion (held in trust)
Ann inherits 6 gp
cy inherits 4 gp, 2 gp short of 6 gp (held in trust)
Di inherits nothing, 1 gp short of 1 gp
the gift of the rest to Bo lapses: the heir is dead
unclaimed: Rope
last words: "So long"`)
	survivesJSON(t, r)
	equal(t, ann.Purse, purse{Coin: 7 * gp, Items: []item{ring, potion}})
	equal(t, bo.Purse, purse{})
	equal(t, dead.Affairs, funeral.Affairs{
		Purse: purse{Items: []item{rope}},
		Trust: []funeral.Legacy{{Heir: "Cy", Purse: purse{Coin: 4 * gp, Items: []item{potion}}}},
		Rites: funeral.Rites{WillRead: true},
	})
	refused(t, errOf(dead.ReadWill()), "will-read")
	refused(t, dead.WriteWill(will{Heir: "Ann"}), "will-read")
}

func TestAWillCanFollowAReadingThatFoundNone(t *testing.T) {
	dead := corpse(0, gp, rope)
	r, err := dead.ReadWill()
	ok(t, err)
	equal(t, r.String(), "Borin left no will\nunclaimed: 1 gp, Rope")
	equal(t, dead, corpse(0, gp, rope))
	ok(t, dead.WriteWill(will{LastWords: "Bye"}))
	r, err = dead.ReadWill()
	ok(t, err)
	equal(t, r, funeral.Reading{Name: "Borin", Unclaimed: purse{Coin: gp, Items: []item{rope}}, LastWords: "Bye"})
}

func TestWillRefusals(t *testing.T) {
	dead, ann := corpse(0, 2), living("Ann", math.MaxInt64-1)
	refused(t, dead.WriteWill(will{Gifts: []gift{{To: " BORIN"}}}), "missing@will.gifts[0].item self@will")
	refused(t, errOf(ann.ReadWill(dead, dead)), "not-dead duplicate@heirs[1]")
	ok(t, dead.WriteWill(will{Heir: "Ann"}))
	before := encode(t, party{dead, ann})
	refused(t, errOf(dead.ReadWill(ann)), "too-large@coin")
	equal(t, encode(t, party{dead, ann}), before)
}

func TestTrustOutlastsARevival(t *testing.T) {
	c := corpse(0, 5*gp)
	for range 2 {
		c.Dead = true
		ok(t, c.WriteWill(will{}.With(gift{To: "Temple", Coin: 2 * gp})))
		ok(t, errOf(c.ReadWill()))
		ok(t, c.Revive(nil, 0))
		equal(t, c.Will.String(), "no will")
	}
	refused(t, errOf(c.Claim(corpse(0, 0))), "self@heir dead@heir no-legacy@heir")
	refused(t, errOf(c.Claim(living("Temple", math.MaxInt64))), "too-large@coin")
	temple := living("temple", gp)
	legacy, err := c.Claim(temple)
	ok(t, err)
	equal(t, legacy.String(), "temple inherits 4 gp")
	equal(t, temple.Purse.Coin, 5*gp)
	equal(t, c, living("Borin", gp))
}

func TestWillString(t *testing.T) {
	w := will{Gifts: []gift{{To: "Ann", Coin: gp}, {To: "Bo", Item: "rope"}}, Heir: "Cy", LastWords: "Bye"}
	equal(t, w.String(), "1 gp to Ann\nrope to Bo\nthe rest to Cy\nlast words: \"Bye\"")
	equal(t, w.Heirs(), []string{"Ann", "Bo", "Cy"})
	equal(t, will{}.Heirs(), nil)
}

func TestAGiftOfOneCopper(t *testing.T) {
	dead := corpse(0, cp)
	first, second := gift{To: "Ann", Coin: cp}, gift{To: "Bo", Coin: cp}
	ok(t, dead.WriteWill(will{Gifts: []gift{first, second}}))
	r, err := dead.ReadWill(living("Ann", 0), living("Bo", 0))
	ok(t, err)
	equal(t, r.Gifts, []funeral.Bequest{
		{Gift: first, Outcome: funeral.Paid, Given: purse{Coin: cp}},
		{Gift: second, Outcome: funeral.PaidInPart, Short: cp},
	})
}

func TestItemsAndHeirsMatchAsTyped(t *testing.T) {
	for written, actual := range map[string]string{
		"Zoé’s ring": "ZOÉ's Ring", "half-elf  blade": "Half Elf\u2011Blade", "the “Pin”": `The "Pin"`, "co\u00adin\u200b": "coin", "-": "-",
	} {
		dead, heir := corpse(0, 3*gp, rope, item{Name: actual}), living(actual, 0)
		ok(t, dead.WriteWill(will{Gifts: []gift{{To: written, Item: written}, {To: actual, Coin: gp}}}))
		ok(t, errOf(dead.ReadWill(heir)))
		equal(t, heir.Purse, purse{Coin: gp, Items: []item{{Name: actual}}})
		ok(t, errOf(printed.Hold(dead, plan{Spend: gp, PaidBy: written}, heir)))
		ok(t, errOf(heir.Purse.Take(0, written)))
		equal(t, heir.Purse, purse{})

		absent := corpse(0, 3*gp)
		ok(t, absent.WriteWill(will{Gifts: []gift{{To: written, Coin: gp}}, Heir: actual}))
		ok(t, errOf(absent.ReadWill()))
		ok(t, errOf(absent.Claim(heir)))
		equal(t, heir.Purse.Coin, 3*gp)
	}
}

func TestCharactersWithNearNamesStayApart(t *testing.T) {
	dead, hyphen, space := corpse(0, 3*gp), living("Mary-Jane", 0), living("Mary Jane", 0)
	dead.Trust = []funeral.Legacy{{Heir: "Old Tom"}, {Heir: "Old-Tom"}}
	ok(t, dead.WriteWill(will{Gifts: []gift{{To: "mary jane", Coin: gp}}, Heir: "MARY-JANE"}))
	ok(t, errOf(dead.ReadWill(hyphen, space)))
	equal(t, []funeral.Money{hyphen.Purse.Coin, space.Purse.Coin}, []funeral.Money{2 * gp, gp})
}

func TestTheGameMasterSettlesATrust(t *testing.T) {
	dead, gundren := corpse(0, 5*gp, rope), living("Gundren", gp)
	ok(t, dead.WriteWill(will{Gifts: []gift{{To: "the church", Coin: 2 * gp}}, Heir: "my brother Gundren"}))
	ok(t, errOf(dead.ReadWill(gundren)))
	start, err := printed.Begin(dead, begin(funeral.SameLevel, funeral.Inheritance))
	ok(t, err)
	equal(t, start.String(), "Dara follows Borin, at level 5\nDara inherits nothing\nBorin still has something in trust for the church, my brother Gundren")

	equal(t, errOf(dead.Claim(gundren)).Error(), "nothing is held in trust for Gundren, only for the church, my brother Gundren")
	refused(t, errOf(dead.PayTrust("the church", nil)), "missing@to")
	refused(t, errOf(dead.PayTrust("the inn", corpse(0, 0))), "dead@to no-legacy@heir")
	paid, err := dead.PayTrust("My brother Gundren", gundren)
	ok(t, err)
	equal(t, paid.String(), "Gundren inherits 3 gp, Rope, left by Borin to my brother Gundren")
	equal(t, gundren.Purse, purse{Coin: 4 * gp, Items: []item{rope}})
	survivesJSON(t, paid)

	paid, err = dead.ReleaseTrust("The Church")
	ok(t, err)
	equal(t, paid.String(), "2 gp, left by Borin to the church, is paid out of the game")
	equal(t, dead.Trust, nil)
	refused(t, errOf(dead.ReleaseTrust("the church")), "no-legacy@heir")
}

func TestRemovingOneGift(t *testing.T) {
	coin, ring, rope := gift{To: "Ann", Coin: gp}, gift{To: "Ann", Item: "Zoé’s ring"}, gift{To: "Bo", Item: "rope"}
	w := will{Gifts: []gift{coin, ring, rope, coin}, Heir: "Cy"}
	for like, want := range map[gift][]gift{
		{To: "bo"}:            {coin, ring, coin},
		{Item: "zoé's ring"}:  {coin, rope, coin},
		{To: "ann", Coin: gp}: {coin, ring, rope},
	} {
		got, err := w.Without(like)
		ok(t, err)
		equal(t, got, will{Gifts: want, Heir: "Cy"})
	}
	refused(t, errOf(w.Without(gift{To: "Ann"})), "ambiguous@gift")
	refused(t, errOf(w.Without(gift{To: "Ann", Item: "rope"})), "no-gift@gift")
	equal(t, w.Gifts, []gift{coin, ring, rope, coin})
}
