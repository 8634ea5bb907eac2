package funeral_test

import (
	"errors"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

func TestRefusalsAreData(t *testing.T) {
	_, err := printed.Hold(corpse(0, 3*gp), plan{Spend: 5 * gp, PaidBy: "borin"})
	equal(t, encode(t, err), `{"faults":[{"reason":"no-mourners","name":"Borin","text":"Borin has no mourners"},`+
		`{"reason":"short","field":"paidBy","value":300,"min":500,"text":"Borin has too little coin: 3 gp of the 5 gp needed"}]}`)
	equal(t, errors.Is(err, dying.ErrDead), false)
}

func TestAFuneralForTheLivingHasTheEnginesReason(t *testing.T) {
	_, err := printed.Hold(living("Ann", 0), plan{}, living("Bo", 0))
	equal(t, errors.Is(err, dying.ErrNotDead), true)
	equal(t, err.Error(), "Ann is not dead")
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
		"bad-text@will.gifts[2].item conflict@will.gifts[2].item bad-text@will.heir bad-text@will.lastWords "
	inAffairs := inPurse + inWill + "negative@trust[1].purse.coin duplicate@trust[1].heir " +
		"missing@trust[2].heir missing@trust[3].heir missing@favors[0].from negative@rites.plot"
	refused(t, c.Validate(), "bad-text@name negative@level negative@xp "+inAffairs+" conflict@rites")
	refused(t, c.Affairs.Validate(), inAffairs)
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
