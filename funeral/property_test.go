package funeral_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/funeral"
)

// A world is all the state of a game. Assignment is meant to snapshot it.
type world struct {
	Cast [4]character
	Yard funeral.Graveyard
}

// A ledger counts XP, coin, favors and each kind of item.
type ledger map[string]int64

func (l ledger) add(p purse, sign int64) {
	l["coin"] += sign * int64(p.Coin)
	for _, it := range p.Items {
		l[it.Name] += sign
	}
}

func (w *world) audit() ledger {
	l := ledger{ring.Name: 0, potion.Name: 0, rope.Name: 0}
	for _, c := range w.Cast {
		l["xp"] += int64(c.XP)
		l["favors"] += int64(len(c.Favors))
		l.add(c.Purse, 1)
		for _, legacy := range c.Trust {
			l.add(legacy.Purse, 1)
		}
	}
	return l
}

var (
	anyName = rapid.SampledFrom([]string{"Ann", " ann", "Bo", "CY", "Di", "Temple", ""})
	anyCoin = rapid.Map(rapid.Int64Range(0, 300*int64(gp)), func(n int64) funeral.Money { return funeral.Money(n) })
	anyItem = rapid.SampledFrom([]item{ring, potion, rope})
)

// play makes one call, and enters in books what its result reports.
func (w *world) play(t *rapid.T, rules funeral.Rules, books ledger) error {
	seat := rapid.IntRange(0, len(w.Cast)-1)
	c := &w.Cast[seat.Draw(t, "who")]
	var others party
	for _, i := range rapid.SliceOfNDistinct(seat, 1, 3, rapid.ID).Draw(t, "others") {
		others = append(others, &w.Cast[i])
	}
	alive := slices.DeleteFunc(slices.Clone(others), func(c *character) bool { return c.Dead })
	switch rapid.SampledFrom([]string{"die", "funeral", "read", "write", "revive", "claim", "grave", "favor", "award", "add", "take", "begin"}).Draw(t, "call") {
	case "die":
		c.Dead = true
	case "revive":
		w.Yard = slices.Clone(w.Yard)
		return c.Revive(w.Yard, 1)
	case "grave":
		return errOf(w.Yard.Add(c, 0, "", ""))
	case "funeral":
		payer := rapid.SampledFrom([]string{"", c.Name, others[0].Name}).Draw(t, "payer")
		s, err := rules.Hold(c, plan{Spend: anyCoin.Draw(t, "spend"), PaidBy: payer}, alive...)
		if s.PaidBy != "" {
			books["coin"] -= int64(s.Spent)
		}
		if s.Favors {
			books["favors"] += int64(len(s.Mourners))
		}
		return err
	case "write":
		next := c.Will.With(gift{To: anyName.Draw(t, "to"), Coin: anyCoin.Draw(t, "coin")})
		next = next.With(gift{To: anyName.Draw(t, "to"), Item: anyItem.Draw(t, "item").Name})
		next.Heir = anyName.Draw(t, "heir")
		return c.WriteWill(next)
	case "read":
		return errOf(c.ReadWill(others...))
	case "claim":
		return errOf(c.Claim(others[0]))
	case "favor":
		_, err := c.SpendFavor("")
		if err == nil {
			books["favors"]--
		}
		return err
	case "award":
		awards, err := funeral.AwardXP(rapid.IntRange(0, 500).Draw(t, "xp"), party{c}, others)
		for _, a := range awards {
			books["xp"] += int64(a.XP + a.Extra)
		}
		return err
	case "add":
		more := purse{Coin: anyCoin.Draw(t, "coin"), Items: []item{anyItem.Draw(t, "item")}}
		books.add(more, 1)
		ok(t, c.Purse.Add(more.Coin, more.Items...))
	case "take":
		taken, err := c.Purse.Take(anyCoin.Draw(t, "coin"), anyItem.Draw(t, "item").Name)
		books.add(taken, -1)
		return err
	case "begin":
		s, err := rules.Begin(c, funeral.Beginning{Name: "temple", Level: funeral.OneBehind, Wealth: funeral.Inheritance})
		books.add(s.Character.Purse, -1)
		return err
	}
	return nil
}

func TestNothingAppearsOrVanishesUnreported(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := funeral.Rules{Milestones: rapid.Bool().Draw(t, "milestones"), XPPerGP: rapid.IntRange(0, 200).Draw(t, "rate"), FavorCostPerLevel: cp}
		var w world
		for i, name := range []string{"Ann", "Bo", "Cy", "Di"} {
			c := living(name, anyCoin.Draw(t, "coin"), slices.Concat(rapid.SliceOfN(anyItem, 0, 4).Draw(t, "items"))...)
			c.XP, c.Dead, c.CatchingUp = rapid.IntRange(0, 5000).Draw(t, "xp"), rapid.Bool().Draw(t, "dead"), i == 0
			c.Will = will{Gifts: []gift{{To: "Temple", Coin: gp}}, Heir: []string{"Bo", "Cy", "Di", "Ann"}[i]}
			w.Cast[i] = *c
		}
		books := w.audit()
		var history []world
		var saves []string
		for range 40 {
			before := encode(t, w)
			history, saves = append(history, w), append(saves, before)
			if err := w.play(t, rules, books); err != nil {
				equal(t, encode(t, w), before)
			}
			equal(t, w.audit(), books)
			// Playing on from an undo must not disturb the snapshots either.
			if rapid.IntRange(0, 9).Draw(t, "undo") == 5 {
				w = rapid.SampledFrom(history).Draw(t, "snapshot")
				books = w.audit()
			}
		}
		for i, snapshot := range history {
			equal(t, encode(t, snapshot), saves[i])
		}
		for _, c := range w.Cast {
			ok(t, c.Validate())
			ok(t, w.Yard.Validate(&c))
		}
		survivesJSON(t, w)
	})
}

func TestSpareCapacityIsNeverWritten(t *testing.T) {
	ann := living("Ann", 0)
	ann.Favors, ann.Purse.Items, ann.Will.Gifts = make([]funeral.Favor, 0, 1), make([]item, 0, 1), make([]gift, 0, 1)
	before := *ann
	ok(t, errOf(milestones.Hold(corpse(0, 0), plan{Spend: 250 * gp}, ann)))
	ok(t, ann.Purse.Add(0, rope))
	ann.Will.Heir = "Bo"
	equal(t, ann.Will.Heirs(), []string{"Bo"})
	ok(t, ann.WriteWill(ann.Will.With(gift{To: "Bo", Coin: 1})))
	equal(t, []any{before.Favors[:1][0], before.Purse.Items[:1][0], before.Will.Gifts[:1][0]}, []any{funeral.Favor{}, item{}, gift{}})
}
