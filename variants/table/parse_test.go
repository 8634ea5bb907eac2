package table_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestNamesMatchHoweverTheyAreTyped(t *testing.T) {
	for added, typed := range map[string]string{
		"Old  Tom":        "oLD\tTOM",
		"Straße":          "STRASSE",
		"Éowyn":           "e\u0301OWYN",
		"Οδυσσεύς":        "ΟΔΥΣΣΕΎΣ",
		"Işık":            "IŞIK",
		"İpek":            "ipek",
		"李 小龍":            "李\u3000小龍",
		"ﾐﾗ":              "ミラ",
		"مريم\u200f":      "مريم",
		"D'Arcy":          "d’arcy",
		"'Tis Me":         "'tis me",
		"Goblin 2":        "“goblin 2”",
		"Goblin #2":       "'Goblin #2'",
		`Tom "Red" Smith`: `"tom ""red"" smith"`,
		`Al "Red"`:        `al “red”`,
		`"Big Crit"`:      "big crit",
		`"a=b"`:           "a=b",
		"7":               "7",
	} {
		g := scripted(t, "")
		g.run("add " + added + " max=9; \ufeff DAMAGE  " + typed + " 4 CRIT # a comment \r\n")
		same(t, added, g.Snapshot(table.Players).Cards[0].Creature.HP, 5)
	}
}

func TestNamesThatOverlap(t *testing.T) {
	g := scripted(t, "")
	g.run(`add Goblin max=9; add Goblin 2 max=9; add "Goblin adv" max=9; add Long max=9; add 3 max=9`)
	for line, who := range map[string]string{
		"damage Goblin 2 1": "Goblin 2", "damage Goblin 2": "Goblin", `damage "Goblin" 2 -1`: "Goblin",
		"show goblin 2": "Goblin 2", `exhaust "Goblin 2"`: "Goblin 2", "xp 3 4": "3",
	} {
		same(t, line, g.run(line).GameMaster[0].Who, who)
	}
	same(t, "those who rest", kinds(g.run(`rest "long" long`).GameMaster), "waited long-rest")
	same(t, "those who rest", strings.Count(kinds(g.run("rest long").GameMaster), "long-rest"), 5)
	for _, line := range []string{"damage Goblin 2 -1", "exhaust Goblin 2", "start Goblin adv", "kill Goblin 2", "answer 3 4"} {
		g.refuses(line, "ambiguous/name")
	}
	g.refuses("add Cave Monster max=3", "ambiguous/name-or-flag")
	g.run("add Monster max=3")
}

func TestMistypedWordsGetTheNearest(t *testing.T) {
	g := scripted(t, "")
	says(t, g.refuses("show Mira", "unknown/creature").Text, "add")
	g.run("add Mira max=9; add Old Tom max=9")
	for _, c := range [][3]string{
		{"damge Mira 3", "verb", "damage"},
		{"damage Mria 3", "creature", "Mira"},
		{"damage Odl Tom 3 crit", "creature", "Old Tom"},
		{"rest Mria long", "creature", "Mira"},
		{"xp Mria 30", "creature", "Mira"},
		{"damage Mira 3 crti", "flag", "crit"},
		{"damage Mira 3 crit fumbel", "flag", "fumble"},
		{"start Mira avd", "flag", "adv"},
		{"add Pia max=3 luky", "flag", "lucky"},
		{"kit Mira now", "flag", ""},
		{"add Pia mxa=3", "option", "max"},
		{"revive Mira revivfy", "choice", "revivify"},
		{"funeral Mira 1gp with=Old Tim", "creature", "Old Tom"},
	} {
		same(t, c[0], g.refuses(c[0], "unknown/"+c[1]).Name, c[2])
	}
}

func TestTextThatIsRefused(t *testing.T) {
	g := scripted(t, "")
	longest := strings.Repeat("é", table.MaxName)
	g.run("add " + longest + " max=1; show" + strings.Repeat(" ", table.MaxLine-4))
	for line, want := range map[string]string{
		"add " + longest + "e max=1":                  "too-large",
		"show" + strings.Repeat(" ", table.MaxLine-3): "too-large",
		"add A\x1b[2J max=1":                          "bad-text",
		"add A\u202eB max=1":                          "bad-text",
		"add A\u0085B max=1":                          "bad-text",
		"add A\x7f max=1":                             "bad-text",
		"add A max=1\nadd B max=1":                    "bad-text",
		"add A\xff max=1":                             "encoding",
		"add \u200b max=1":                            "missing",
		`add "A max=1`:                                "unclosed-quote",
	} {
		g.refuses(line, "invalid/"+want)
	}
	for _, line := range []string{"", " \r\n", "#add Pia max=1"} {
		same(t, "lines", len(g.run(line).Lines(table.GameMaster)), 0)
	}
}

func TestDurations(t *testing.T) {
	for text, want := range map[string]dying.Seconds{
		"90s": 90, "10 rounds": 60, "5m": 300, "3H": 10_800, "2 days": 172_800, "1w": 604_800, "a tenday": 864_000, "1y": 31_536_000,
		"1h30m": 5400, "1 hour and 30 minutes": 5400, "1 hr, 30 mins": 5400, "1.5 hours": 5400, "0.125h": 450, "half an hour": 1800,
		"an hour": 3600, "three days": 259_200, "1,000 years": 31_536_000_000, "0s": 0, "1000000000000000s": dying.MaxTime,
	} {
		g := scripted(t, "")
		g.run("wait " + text)
		same(t, text, g.Snapshot(table.Players).Clock, want)
	}
	g := scripted(t, "")
	for text, hint := range map[string]string{
		"3": "unit", "3 huors": `"hour"`, "2 months": "days", "-1h": "backwards", "0.5s": "whole", "1,5 h": "unit", "1.000 years": "thousands",
		"1000000000000001s": "longer", "5ms": "no unit", "1e3s": "no unit", "h h": "unit",
	} {
		says(t, g.refuses("wait "+text, "invalid/bad-duration").Text, hint)
	}
	g.run("wait 1s")
	g.refuses("wait 1000000000000000s", "invalid/out-of-range")
}

func TestCommandsInPartsAreNotReadAsLines(t *testing.T) {
	g := scripted(t, "")
	do := func(c table.Command) error { _, err := g.Do(ctx, table.Role{GameMaster: true}, c); return err }
	const odd = `Bob, "the" crit max=1 # x`
	for _, c := range []table.Command{
		{Verb: "Add", Name: odd, Options: map[string]string{"MAX": "9"}, Flags: []string{"Lucky"}},
		{Verb: "add", Name: "Mira", Options: map[string]string{"max": "9", "xp": "10"}},
		{Verb: "kill", Name: "Mira", Preview: true},
		{Verb: "preview", Value: "kill Mira"},
		{Verb: "kill", Name: "mira", Value: "x=1 # y"},
		{Verb: "funeral", Name: "Mira", Value: "1 gp", With: []string{odd}},
	} {
		if err := do(c); err != nil {
			t.Fatal(c, err)
		}
	}
	says(t, facts(g.card(odd)), "max=9 ", "xp=10 ", "[lucky]")
	says(t, facts(g.card("Mira")), "cause=x=1 # y")

	replayed := scripted(t, "")
	for _, step := range g.Snapshot(table.GameMaster).History.Undo {
		replayed.run(step.Line)
	}
	same(t, "the history's lines", replayed.state(), g.state())

	for want, c := range map[string]table.Command{
		"unknown/flag":       {Verb: "damage", Name: odd, Value: "5 crit"},
		"unknown/verb":       {},
		"unknown/creature":   {Verb: "damage", Name: "Mira 5"},
		"unknown/option":     {Verb: "show", With: []string{"Mira"}},
		"unknown":            {Verb: "kit", Name: odd, Flags: []string{"x"}, Options: map[string]string{"y": "1"}},
		"invalid/missing":    {Verb: "damage", Value: "5"},
		"invalid/unexpected": {Verb: "next", Name: "Mira", Value: "1"},
		"invalid":            {Verb: "xp", Value: "1", Options: map[string]string{"with": "Mira"}},
		"invalid/bad-text":   {Verb: "epitaph", Name: "Mira", Value: "a\nb"},
		"invalid/too-large":  {Verb: "epitaph", Name: "Mira", Value: strings.Repeat("a", table.MaxLine)},
	} {
		wantFault(t, do(c), want)
	}
}

func TestQuoteReachesAnyName(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := scripted(t, "")
		name := rapid.StringOfN(rapid.SampledFrom([]rune(`aB2 "'“”=#,é`)), 1, 8, -1).Draw(t, "name")
		if strings.TrimSpace(name) == "" {
			return
		}
		g.run(fmt.Sprintf("add %s max=9; damage %[1]s 4; xp 3 with=%[1]s", table.Quote(name)))
		says(t, facts(g.card(name)), " hp=5 ", " xp=3 ")
	})
}
