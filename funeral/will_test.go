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
last words: "So\nlong"`)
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
	refused(t, errOf(dead.ReadWill(ann)), "overflow@coin")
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
	refused(t, errOf(c.Claim(corpse(0, 0))), "dead@heir self@heir no-legacy@heir")
	refused(t, errOf(c.Claim(living("Temple", math.MaxInt64))), "overflow@coin")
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
