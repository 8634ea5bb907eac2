package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// Mira starts with 40 of 48 hit points, at level 5.
func TestLinesDoWhatWasMeant(t *testing.T) {
	for _, c := range []struct {
		lines string
		faces []int
		want  string
	}{
		{"maxhp Mira +8", nil, "hp=40 max=56"},
		{"maxhp Mira − 10", nil, "hp=38 max=38"},
		{"maxhp Mira +1d8+2", []int{5}, "max=55"},
		{"drop Mira; set Mira failures +1; set Mira failures=+1", nil, "failures=2/3"},
		{"set Mira hp -5; set Mira xp +300; set Mira XP + 1,200.", nil, "hp=35 xp=1500"},
		{"maxhp Mira ＋２", nil, "max=50"},
		{"damage Mira 1d4[light] + 1[fine steel]", []int{1}, "hp=38"},
		{"level Mira +1", nil, "level=6"},
		{"level Mira -2", nil, "level=3"},
		{"temp Mira 8; temp Mira -3", nil, "temp=5"},
		{"initiative Mira -2", nil, "init=-2"},
		{"initiative Mira 14.5.", nil, "init=14.5"},

		{"damage Mira 2d6+3 crit", []int{1, 2, 3, 4}, "hp=27"},
		{"damage Mira 9 crit", nil, "hp=31"},
		{"damage Mira 2d6+3 close", []int{1, 2}, "hp=34"},
		{"drop Mira; damage Mira 1d4 close", []int{1}, "failures=2/3"},
		{"damage Mira 7 (2d6)", nil, "hp=33"},
		{"damage Mira 10 (2d6 + 3) slashing damage plus 3 (1d6) fire damage.", nil, "hp=27"},
		{"damage Mira 2d6 slashing + 1d6 fire", []int{1, 2, 3}, "hp=34"},
		{"damage Mira 2d6ro<=2", []int{1, 6, 4}, "hp=30"},
		{"damage Mira 2d6min3", []int{1, 6}, "hp=31"},

		{"damage Mira 5.", nil, "hp=35"},
		{"damage Mira 5 crit. # ouch", nil, "hp=35"},
		{`damage "Mira" ٥; heal Mira ２; exhaust Mira १`, nil, "hp=37 exhaustion=1/6"},
		{"feature Mira death\u2011ward.; drain Mira 3; drain Mira \u20111", nil, "features=[death-ward] max=46"},
		{"long rest", nil, "hp=48"},
		{"Long Rest Mira.", nil, "hp=48"},
		{"rest long 6 seconds anyway", nil, "hp=48"},
	} {
		leavesMira(t, "", "add Mira max=48 hp=40 level=5; "+c.lines, c.faces, c.want)
	}
}

func TestLinesThatCouldBeMisreadAreRefused(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=48; add Oren max=9")
	for line, want := range map[string]string{
		"initiative Mira +2":                     "ambiguous/sign",
		"add Pia max=3 init=+2":                  "ambiguous/sign",
		"initiative 12":                          "invalid/missing",
		"initiative Mira":                        "invalid/missing",
		"damage Mira 3#1d4+1":                    "invalid/notation",
		"damage Mira 1d8[radaint]":               "unknown/choice",
		"damage Mira, mira 3":                    "ambiguous/repeated",
		"damage Mira, Orne 3":                    "unknown/creature",
		"kill Mira, Oren":                        "invalid/several",
		"rest long 6 seconds":                    "not-eligible/too-short",
		"rest short 59m":                         "not-eligible/too-short",
		"rename Mira OREN":                       "invalid/taken",
		"rename Mira to":                         "invalid/missing",
		"add Pia max=3 shapechanged":             "invalid",
		"will Mira heir=Pia wrods=Farewell":      "unknown/option",
		"add Pia max=3 owner=alex hero points=2": "unknown/option",
		"kill Mira cause=fire":                   "unknown/option",
		"damage Mira 1d4[fier]":                  "unknown/choice",
		"initiative Mira 12,5":                   "invalid/bad-number",
		"epitaph Mira":                           "invalid/missing",
	} {
		g.refuses(line, want)
	}
}

func TestHintsAreOnlyForNearMissesAndSynonyms(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9")
	for line, want := range map[string]string{"hit Mira 3": "damage", "dmg Mira 3": "damage", "stabilize Mira": "aid", "status": "show",
		"teleport Mira": "", "damage Mira 3 sneak": "", "damage Gundren 3": ""} {
		same(t, line, g.refuses(line, "unknown").Name, want)
	}
}

func TestACriticalHitSaysThatItsDiceAreDoubled(t *testing.T) {
	g := scripted(t, "", 1, 2, 3, 4)
	says(t, g.run("add Mira max=48; damage Mira 2d6+3 crit").String(), "twice", "4d6")
	same(t, "a plain number", strings.Contains(g.run("damage Mira 3 crit").String(), "twice"), false)
}

// Undead Fortitude would roll a save, for which there is no die, if the hit were not radiant.
func TestADamageTypeCountsHoweverItIsGiven(t *testing.T) {
	const zombie = "add Zombie max=3 undead-fortitude monster"
	for _, amount := range []string{"1d8[radiant]", "1d8 [Radiant]", "1d8 radiant", "radiant 1d8", "1d8 type=radiant", "1d8[fire]+0[radiant damage]", "1d8 cold, radiant"} {
		g := scripted(t, "", 4)
		g.run(zombie + "; damage Zombie " + amount)
		same(t, amount, g.card("Zombie").Status, dying.Dead)
	}
	g := scripted(t, "")
	g.run(zombie)
	g.refuses("damage Zombie 4 fire", "dice")
	g.do(gameMaster, table.Command{Verb: "damage", Name: "Zombie", Value: "4 radiant"})
	same(t, "in parts", g.card("Zombie").Status, dying.Dead)
}

func TestSeveralCreaturesShareOneRoll(t *testing.T) {
	g := scripted(t, "", 6, 2)
	g.run(`add Mira max=20; add Old Tom max=20; add "Pia, Jr" max=20; add Goblin max=20; add Goblin 2 max=20`)
	g.run("damage Mira,old tom and Pia, Jr 1d6; heal Mira, Old Tom 1d4; damage Goblin, Goblin 2 3")
	g.do(gameMaster, table.Command{Verb: "damage", Name: "Mira", With: []string{"Goblin"}, Value: "1"})
	for name, hp := range map[string]int{"Mira": 15, "Old Tom": 16, "Pia, Jr": 14, "Goblin": 16, "Goblin 2": 17} {
		same(t, name, g.card(name).Creature.HP, hp)
	}
	g.run("kill Goblin")
	g.refuses("heal Mira, Goblin 1", "dead")
}

func TestNothingIsCutFromProse(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9; add Oren max=9; will Mira to=Oren coin=1 gp heir=Oren; kill Mira")
	for _, words := range []string{"My conscience is clear", "clear", "We are # 1.", `She said "go`, `"Run" is clear, friends,`, "x = y."} {
		g.run("will Mira words=" + words + "; epitaph Mira " + words)
		c := g.card("Mira")
		same(t, "the will", c.Affairs.Will, funeral.Will{Gifts: []funeral.Gift{{To: "Oren", Coin: funeral.GP}}, Heir: "Oren", LastWords: words})
		same(t, "the epitaph", c.Epitaph, words)
		same(t, "the plot's", g.run("inscribe 1 words="+words).Changed, false)
	}
	g.run(`will Mira words=All is clear heir=Pia # a comment; epitaph Mira ""`)
	same(t, "up to an option", g.card("Mira").Prefill, map[string]map[string]string{"will": {"heir": "Pia", "words": "All is clear"}, "epitaph": {"words": ""}})
	g.run(`will Mira heir= words="Gone" # a comment`)
	same(t, "in quotes", g.card("Mira").Prefill["will"], map[string]string{"heir": "", "words": "Gone"})
}

func TestAFlagCutFromAnItemIsShown(t *testing.T) {
	g := scripted(t, "")
	says(t, g.run("add Mira max=9; give Mira item=Book of magic").String(), `the item "Book of" and the flag magic`)
	same(t, "in quotes", kinds(g.run(`give Mira item="Book of magic"`).GameMaster), "purse")
}

func TestItemsHeirsAndSourcesAreComparedAsNames(t *testing.T) {
	g := scripted(t, "")
	g.run("add Zoé max=9 coin=5gp; add Jean-Luc max=9; give Zoé item=Zoé’s ring; give Zoé item=Straßenkarte; give Zoé item=ﬂute; take Zoé item=FLUTE; " +
		"will Zoé to=jean luc item=zoe\u0301's ring; will Zoé to=JEAN‑LUC item=STRASSENKARTE; will Zoé to=Straße coin=1gp; will Zoé to=STRASSE coin=2gp; kill Zoé; read Zoé")
	same(t, "the heir's purse", g.purse("Jean-Luc"), "Zoé’s ring, Straßenkarte")
	same(t, "the trust", g.card("Zoé").Affairs.Trust, []funeral.Legacy{{Heir: "Straße", Purse: funeral.Purse{Coin: 3 * funeral.GP}}})

	g.run("modifier Jean-Luc diamond soul bonus=3; modifier Jean-Luc Diamond-Soul bonus=4")
	same(t, "modifiers", len(g.card("Jean-Luc").Creature.Modifiers.List()), 1)
	g.run("modifier Jean-Luc diamond‑soul off")
	same(t, "modifiers", len(g.card("Jean-Luc").Creature.Modifiers.List()), 0)
}

func TestPercentileDice(t *testing.T) {
	for faces, want := range map[string]int{"00 0": 100, "00 7": 7, "70 0": 70, "70, 3": 73, "3 70": 73, "00": 100, "73": 73} {
		g := scripted(t, "")
		r := g.run("add Mira max=9 dice=all; kill Mira; revive Mira reincarnate; answer " + faces)
		says(t, r.String(), fmt.Sprintf(": %d by hand on a d100", want))
	}
}

func TestRenaming(t *testing.T) {
	g := scripted(t, "")
	g.run("add Goblin max=9; add Goblin 2 max=9 coin=1gp; add Mira max=9 coin=1gp; will Mira heir=Goblin 2; will Goblin 2 heir=Gundren; kill \"Goblin 2\"; turn Goblin 2")
	g.refuses("rename Goblin 2 to Gundren", "invalid/conflict")
	before := g.state()
	g.run("rename Goblin 2 to Old Snik; rename old snik to=Snik; rename Snik SNIK")
	s := g.Snapshot(table.GameMaster)
	same(t, "the name", []string{s.Turn, s.Graveyard[0].Name, g.card("Mira").Affairs.Will.Heir}, []string{"SNIK", "SNIK", "SNIK"})
	g.comesBack()
	g.run("undo 3")
	same(t, "after undo", g.state(), before)
}

func TestACommandThatDoesNothingSaysSoAndIsNoStep(t *testing.T) {
	g := seeded(t, "", 1)
	g.run("add Mira max=9 level=2 init=3 owner=u1 secret; damage Mira 1; undo")
	before := g.saved()
	for line := range strings.SplitSeq("heal Mira 5; damage Mira 0; start Mira; level Mira 2; initiative Mira 3; owner Mira u1; dice Mira none; secret Mira; "+
		"reveal; peace; wait 0s; rules standard; feature Mira lucky off; modifier Mira bless off; will Mira clear; xp 0; playout; rename Mira Mira; give Mira 0 gp", "; ") {
		r := g.run(line)
		says(t, r.String(), "Nothing happens.")
		same(t, line, []any{r.Changed, g.saved()}, []any{false, before})
	}
}

func TestEveryPreviewSaysThatItIsOne(t *testing.T) {
	g := scripted(t, "", 5)
	g.run("add Mira max=9 hp=0 secret; add Oren max=9; start Mira")
	for _, c := range []table.Command{{Verb: "kill", Name: "Oren", Preview: true}, {Verb: "preview", Value: "kill Oren"}, {Verb: "peace", Preview: true},
		{Verb: "odds", Name: "Mira", Preview: true}, {Verb: "undo", Preview: true}, {Verb: "heal", Name: "Mira", Value: "1", Preview: true}} {
		r := g.do(gameMaster, c)
		same(t, c.String(), []any{r.Preview, r.GameMaster[0].Kind, r.Players[0].Kind}, []any{true, table.KindPreview, table.KindPreview})
	}
	says(t, kinds(g.run("preview heal Mira 1").GameMaster), "would-reveal")
}
