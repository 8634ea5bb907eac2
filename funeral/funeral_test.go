package funeral_test

import (
	"math"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/funeral"
)

func TestFuneralBuysXP(t *testing.T) {
	for name, c := range map[string]struct {
		rate, xp                     int
		spend, over                  funeral.Money
		pool, share, remainder, left int
	}{
		"46 gp buys 460 XP":    {0, 460, 46 * gp, 0, 460, 153, 1, 1},
		"a copper short":       {0, 460, 46*gp - cp, 9 * cp, 459, 153, 0, 1},
		"overspending":         {0, 460, 50 * gp, 4 * gp, 460, 153, 1, 1},
		"a modest funeral":     {0, 460, 2 * gp, 0, 20, 6, 2, 442},
		"a pauper's funeral":   {0, 460, 0, 0, 0, 0, 0, 460},
		"no XP to buy":         {0, 0, gp, gp, 0, 0, 0, 0},
		"a rate of 3":          {3, 1, gp, 66 * cp, 1, 0, 1, 1},
		"a product past int64": {1000, 30, math.MaxInt64, math.MaxInt64 - 3, 30, 10, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			dead, mourners := corpse(c.xp, 0), party{living(" Ann", 0), living("Bo", 0), living("Cy", 0)}
			got, err := funeral.Rules{XPPerGP: c.rate}.Hold(dead, plan{Spend: c.spend}, mourners...)
			ok(t, err)
			equal(t, got, funeral.Service{Name: "Borin", Mourners: []string{"Ann", "Bo", "Cy"}, Spent: c.spend,
				Overspent: c.over, Pool: c.pool, Share: c.share, Remainder: c.remainder, XPLeft: c.left})
			equal(t, []int{dead.XP, mourners[0].XP, mourners[2].XP, len(mourners[1].Favors)}, []int{c.left, c.share, c.share, 0})
			survivesJSON(t, got)
		})
	}
}

func TestMilestoneFuneralAtLevel5Needs250GP(t *testing.T) {
	for spend, want := range map[funeral.Money]string{
		250*gp - cp: "249 gp 9 sp 9 cp\nit is 1 cp short of earning favors",
		250 * gp:    "250 gp\nAnn gains a favor from Borin",
		250*gp + cp: "250 gp 1 cp\nAnn gains a favor from Borin\n1 cp was more than needed",
	} {
		dead, ann := corpse(460, 0), living("Ann", 0)
		got, err := milestones.Hold(dead, plan{Spend: spend}, ann)
		ok(t, err)
		equal(t, got.String(), "the funeral of Borin costs "+want)
		equal(t, got.Spent+got.Short-got.Overspent, 250*gp)
		equal(t, min(got.Short, got.Overspent), 0)
		equal(t, len(ann.Favors) == 1, spend >= 250*gp)
		equal(t, []int{dead.XP, ann.XP}, []int{460, 0})
		refused(t, errOf(milestones.Hold(dead, plan{Spend: spend}, ann)), "funeral-held")
	}
}

func TestPrice(t *testing.T) {
	for rules, want := range map[funeral.Rules]funeral.Money{
		printed: 46 * gp, milestones: 250 * gp, {XPPerGP: 3}: 15334, {Milestones: true, FavorCostPerLevel: sp}: 5 * sp,
	} {
		got, err := rules.Price(*corpse(460, 0))
		ok(t, err)
		equal(t, got, want)
	}
	refused(t, errOf(milestones.Price(character{})), "missing@character.name missing@character.level")
	refused(t, errOf(funeral.Rules{XPPerGP: -1}.Price(*corpse(0, 0))), "negative@rules.xpPerGP")
	refused(t, errOf(funeral.Rules{Milestones: true, FavorCostPerLevel: math.MaxInt64}.Price(*corpse(0, 0))), "too-large@price")
}

func TestFuneralRefusals(t *testing.T) {
	dead, ann := corpse(2, 0), living("Ann", gp)
	refused(t, errOf(funeral.Rules{XPPerGP: -1}.Hold(ann, plan{Spend: -1, NoBody: true, Unburied: true})),
		"negative@rules.xpPerGP not-dead no-body unburied negative@spend no-mourners")
	refused(t, errOf(printed.Hold(dead, plan{}, ann, living(" ANN ", 0), dead, &character{Name: "Bo", Dead: true})),
		"duplicate@mourners[1] self@mourners[2] dead@mourners[3]")
	refused(t, errOf(printed.Hold(dead, plan{}, living("Old  Éowyn", 0), living("old éowyn", 0))), "duplicate@mourners[1]")
	refused(t, errOf(printed.Hold(dead, plan{Spend: gp + cp, PaidBy: "Ann"}, ann)), "short@paidBy")
	refused(t, errOf(printed.Hold(dead, plan{PaidBy: "Bo"}, ann)), "unknown@paidBy")
	ann.XP = math.MaxInt - 1
	refused(t, errOf(printed.Hold(dead, plan{Spend: 2 * sp}, ann)), "too-large@mourners[0].xp")
	ok(t, errOf(printed.Hold(dead, plan{Spend: sp, PaidBy: " ann"}, ann)))
	equal(t, ann.XP, math.MaxInt)
	equal(t, ann.Purse.Coin, 9*sp)
}

func TestEachDeathHasOneFuneral(t *testing.T) {
	dead, ann := corpse(100, 10*gp), living("Ann", 0)
	estate := plan{Spend: 5 * gp, PaidBy: "Borin"}
	ok(t, errOf(printed.Hold(dead, estate, ann)))
	refused(t, errOf(printed.Hold(dead, estate, ann)), "funeral-held")
	ok(t, dead.Revive(nil, 0))
	equal(t, dead.XP, 50)
	refused(t, dead.Revive(nil, 0), "not-dead")
	dead.Dead = true
	s, err := printed.Hold(dead, estate, ann)
	ok(t, err)
	equal(t, s.String(), "the funeral of Borin costs 5 gp\nBorin pays for it\nit buys 50 XP\nAnn gains 50 XP\nBorin keeps 0 XP")
	equal(t, ann.XP, 100)
	equal(t, dead.Purse.Coin, 0)
}

func TestSpendFavor(t *testing.T) {
	ann := living("Ann", 0)
	ann.Favors = []funeral.Favor{{From: "Bo"}, {From: "Cy"}, {From: "Di"}}
	refused(t, errOf(ann.SpendFavor("Ed")), "no-favor")
	for _, step := range [][2]string{{" CY", "Cy (2 left)"}, {"", "Bo (1 left)"}, {" ", "Di (0 left)"}} {
		spent, err := ann.SpendFavor(step[0])
		ok(t, err)
		equal(t, spent.String(), "Ann spends a favor from "+step[1])
	}
	equal(t, ann, living("Ann", 0))
	refused(t, errOf(corpse(0, 0).SpendFavor("")), "dead no-favor")
}

func TestARefusedPriceIsNoSum(t *testing.T) {
	price, err := milestones.Price(character{Name: "Ann"})
	refused(t, err, "missing@character.level")
	equal(t, price, 0)
}
