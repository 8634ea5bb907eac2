package funeral_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/funeral"
)

func TestRefusalsAreData(t *testing.T) {
	_, err := printed.Hold(corpse(0, 3*gp), plan{Spend: 5 * gp, PaidBy: "borin"})
	equal(t, err.Error(), `"Borin" has no mourners; paidBy "Borin" has too little coin: 3 gp of the 5 gp needed`)
	equal(t, encode(t, err), `{"reasons":[{"key":"no-mourners","name":"Borin"},`+
		`{"key":"short","field":"paidBy","name":"Borin","need":"5 gp","have":"3 gp"}]}`)
	var first funeral.Reason
	equal(t, errors.As(err, &first), true)
	equal(t, first.Key.Error(), "no-mourners")
	equal(t, errors.Is(err, funeral.ErrDead), false)
}

func TestValidateNamesEveryFault(t *testing.T) {
	c := character{Name: "a\x1b[2J", Level: -1, XP: -1, Affairs: funeral.Affairs{
		Purse:  purse{Coin: -1, Items: []item{rope, {Name: " "}}},
		Will:   will{Gifts: []gift{{}, {To: "x", Coin: -1}, {To: "x", Coin: 1, Item: "\x00"}}, Heir: "\u202e", LastWords: "\xff"},
		Trust:  []funeral.Legacy{{Heir: "Ann"}, {Heir: "ANN", Purse: purse{Coin: -1}}, {}, {}},
		Favors: []funeral.Favor{{}},
		Rites:  funeral.Rites{Plot: -1},
	}}
	inPurse := "negative@purse.coin missing@purse.items[1].name "
	inWill := "missing@will.gifts[0].to missing@will.gifts[0].item negative@will.gifts[1].coin " +
		"text@will.gifts[2].item conflict@will.gifts[2].item text@will.heir text@will.lastWords "
	inAffairs := inPurse + inWill + "negative@trust[1].purse.coin duplicate@trust[1].heir " +
		"missing@trust[2].heir missing@trust[3].heir missing@favors[0].from negative@rites.plot"
	refused(t, c.Validate(), "text@name negative@level negative@xp "+inAffairs+" conflict@rites")
	refused(t, c.Affairs.Validate(), inAffairs)
	refused(t, c.Purse.Validate(), "negative@coin missing@items[1].name")
	refused(t, c.Will.Validate(), strings.TrimSpace(strings.ReplaceAll(inWill, "will.", "")))
	refused(t, c.Trust[2].Validate(), "missing@heir")
	refused(t, c.Favors[0].Validate(), "missing@from")
	refused(t, c.Rites.Validate(), "negative@plot")
	refused(t, character{Name: "Ann", Affairs: funeral.Affairs{Will: will{Heir: "ann"}}}.Validate(), "self@will")
	refused(t, character{}.Validate(), "missing@name")
	refused(t, funeral.Rules{XPPerGP: -1, FavorCostPerLevel: -1}.Validate(), "negative@xpPerGP negative@favorCostPerLevel")
	ok(t, printed.Validate())
	ok(t, character{Name: "\ufeff\u200fשרה\r\n"}.Validate())
}

func TestNilCharactersAreRefused(t *testing.T) {
	var nobody *character
	refused(t, errOf(printed.Hold(nil, plan{PaidBy: "x"}, nil)), "missing@character missing@mourners[0] unknown@paidBy")
	refused(t, errOf(nobody.ReadWill(nil)), "missing@character missing@heirs[0]")
	refused(t, nobody.WriteWill(will{}), "missing@character")
	refused(t, nobody.Revive(nil, 0), "missing@character")
	refused(t, errOf(nobody.Claim(nil)), "missing@character missing@heir")
	refused(t, errOf(nobody.SpendFavor("")), "missing@character no-favor")
	refused(t, errOf(new(funeral.Graveyard).Add(nil, 0, "", "")), "missing@character")
	refused(t, errOf(funeral.AwardXP(1, party{nil}, party{nil})), "missing@to[0] missing@party[0]")
	begin := funeral.Beginning{Name: "Ann", Level: funeral.SameLevel, Wealth: funeral.FreshStart}
	refused(t, errOf(printed.Begin(nil, begin, nil)), "missing@character missing@party[0] no-party@wealth")
}
