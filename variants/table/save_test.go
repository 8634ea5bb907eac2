package table_test

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func sample(t tester) string { return readFile(t, "testdata/format1.json") }

func readFile(t tester, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestFileSavedAgainOnWindows(t *testing.T) {
	crlf := strings.ReplaceAll(sample(t), "\n", "  \r\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	same(t, "encoding", err, nil)
	for _, file := range []string{"\ufeff" + crlf, wide} {
		same(t, "the file", load(t, file, table.Options{}).saved(), load(t, sample(t), table.Options{}).saved())
	}
}

func TestLoadNamesEachFaultsPlace(t *testing.T) {
	for _, c := range [][4]string{
		{`"format": 1`, `"format": 3, "novelty": 1`, "newer-format", "format"},
		{`"format": 1,`, ``, "missing", "format"},
		{`"asked"`, `"askd"`, "unknown-key", "askd"},
		{`"asked": 2`, `"asked": -1`, "out-of-range", "asked"},
		{`"asked": 2`, `"asked": 1`, "out-of-range", "prompts[0].id"},
		{`"names": "standard"`, `"names": "standrad"`, "unknown", "rules.rules"},
		{`"names": "standard"`, ``, "missing", "rules"},
		{`"clock": 172800`, `"clock": -1`, "out-of-range", "scene.clock"},
		{`"round": 1`, `"round": 0`, "out-of-range", "scene.turn.arrival"},
		{`"arrivals": 2`, `"arrivals": 1`, "out-of-range", "creatures[1].arrival"},
		{`"arrival": 2`, `"arrival": 1`, "taken", "creatures[1].arrival"},
		{`"creatures": [`, `"creatures": [null,`, "missing", "creatures[0]"},
		{`"name": "Öld Tom"`, `"name": "MIRA"`, "taken", "creatures[1].name"},
		{`"name": "Öld Tom"`, `"name": "Tom\u001b"`, "bad-text", "creatures[1].name"},
		{`"name": "Öld Tom"`, `"name": "Tom"`, "conflict", "creatures[1].affairs.rites.plot"},
		{`"failures": 1`, `"failures": 3`, "out-of-range", "creatures[0].creature.failures"},
		{`"plot": 1`, `"plot": 2`, "conflict", "creatures[1].affairs.rites.plot"},
		{`"undoDepth": 100`, `"undoDepth": 10001`, "out-of-range", "undoDepth"},
		{`"hp":20`, `"hp":-1`, "out-of-range", "undo[3].creatures[0].state.creature.hp"},
		{`"graves":[{"plot":1`, `"graves":[{"plot":2`, "out-of-range", "undo[5].graves[0].plot"},
		{`"creatures":[{"name":"Mira"`, `"creatures":[{"name":"Pia"`, "conflict", "undo[0].scene.arrivals"},
		{`"creatures":[{"name":"Mira","state":{"name":"Mira"`, `"creatures":[{"name":"Pia","state":{"name":"Mira"`, "conflict", "undo[3].creatures[0].name"},
		{`"line":"add`, `"line":"\u001b`, "bad-text", "undo[0].line"},
		{`"line":"wait 2 days"`, `"line":"x","rules":{"names":"x"}`, "unknown", "undo[9].rules.rules"},
	} {
		says(t, sample(t), c[0])
		_, err := table.Load(strings.NewReader(strings.Replace(sample(t), c[0], c[1], 1)), table.Options{})
		says(t, asJSON(t, err), fmt.Sprintf(`"key":%q,"field":%q`, c[2], c[3]))
	}
}

func TestOutsideAndHouseRulesComeBack(t *testing.T) {
	catalog := variants.Catalog{Amendments: []dying.Amendment{{Name: "grim", Configure: func(s *dying.Settings) { s.Failures = 2 }}}}
	house, err := houserules.Read(strings.NewReader(`{"name": "ours", "base": "grim"}`))
	same(t, "reading", err, nil)
	ours, err := house.Rules(catalog)
	same(t, "building", err, nil)
	_, err = scripted(t, "").SetRules(ours)
	wantFault(t, err, "invalid")

	plain, _ := catalog.Parse("")
	g := open(t, plain, table.Options{})
	g.run("add Mira max=9; rules grim")
	_, err = g.SetRules(ours)
	same(t, "changing", err, nil)
	_, err = table.Load(strings.NewReader(g.saved()), table.Options{})
	wantFault(t, err, "invalid")

	g = load(t, g.saved(), table.Options{Catalog: catalog})
	for _, want := range []string{"ours 0/2", "grim 0/2", "standard 0/3"} {
		same(t, "the rules", fmt.Sprint(g.Rules(), " ", g.card("Mira").Tallies[1].String()[len("failures "):]), want)
		g.run("undo")
	}
}

func TestUndoDepth(t *testing.T) {
	steps := func(g game) [2]int {
		h := g.Snapshot(table.Players).History
		return [2]int{len(h.Undo), len(h.Redo)}
	}
	for depth, want := range map[int]int{0: 100, -1: 0, 3: 3, table.MaxUndo: 105} {
		g := open(t, rulesNamed(t, ""), table.Options{Undo: depth})
		g.run(strings.Repeat("wait 1s; ", 105) + "show")
		same(t, "steps", steps(load(t, g.saved(), table.Options{})), [2]int{want, 0})
	}
	g := open(t, rulesNamed(t, ""), table.Options{Undo: 3})
	g.run("wait 1s; wait 2s; wait 4s; wait 8s; undo 2")
	same(t, "history", g.run("history").String(), "redo 2: wait 8s\nredo 1: wait 4s\nundo 1: wait 2s")
	shallow := load(t, g.saved(), table.Options{Undo: 2})
	shallow.run("redo")
	same(t, "a shallower table", []any{steps(shallow), shallow.moment()}, []any{[2]int{2, 1}, "0  7"})
	g.run("wait 16s")
	same(t, "after a new command", []any{steps(g), g.moment()}, []any{[2]int{2, 0}, "0  19"})

	_, err := table.New(g.Rules(), table.Options{Undo: table.MaxUndo + 1})
	wantFault(t, err, "invalid/out-of-range")
	_, err = table.New(nil, table.Options{})
	wantFault(t, err, "invalid/missing")
}

func TestSeededDiceAreCopiedAndOthersAreNotSaved(t *testing.T) {
	zero := seeded(t, "", 0)
	same(t, "a roll from seed 0", load(t, zero.saved(), table.Options{}).run("add A max=9d1000").String(), zero.run("add A max=9d1000").String())

	mine := dice.Seeded(7)
	g := open(t, rulesNamed(t, ""), table.Options{Dice: mine})
	first := g.run("add Mira max=1d1000").String()
	same(t, "the roll after undo", g.run("undo; add Mira max=1d1000").String(), first)
	same(t, "the host's dice", *mine == *dice.Seeded(7), true)

	g = open(t, g.Rules(), table.Options{})
	g.run("add Oren max=1d6")
	same(t, "dice in the file", strings.Contains(g.saved(), `"dice"`), false)
	same(t, "a seed given on loading", load(t, g.saved(), table.Options{Dice: mine}).run("undo; add Mira max=1d1000").String(), first)
}

func TestLimitsOfTheTable(t *testing.T) {
	g := crowded(t, table.MaxCreatures, 0)
	_, err := g.Run(ctx, "add Pia max=1")
	same(t, "the limit", wantFault(t, err, "invalid/too-large").Max, 10_000)

	g = open(t, g.Rules(), table.Options{Undo: -1})
	g.run("add Mira max=1; " + strings.Repeat("give Mira item=pin; ", 1000) + "show")
	g.refuses("give Mira item=pin", "invalid/too-large")
}

func TestAPanickingVariantLeavesTheTableWhole(t *testing.T) {
	rules, _ := variants.Catalog{Amendments: []dying.Amendment{{Name: "faulty", React: func(x *dying.Call, _ *dying.Event) {
		if x.Creature.MaxHP == 2 {
			panic("faulty")
		}
	}}}}.Parse("faulty")
	g := open(t, rules, table.Options{})
	g.run("add Mira max=9 hp=1; add Oren max=2")
	before := g.saved()
	defer func() {
		same(t, "the panic", recover(), any("faulty"))
		same(t, "the table", g.saved(), before)
		g.run("heal Mira 1")
	}()
	g.run("rest long")
}

func TestConcurrentCommandsAreAllKept(t *testing.T) {
	g := open(t, rulesNamed(t, ""), table.Options{Undo: 4})
	g.run("add Mira max=1000; add Oren max=9 hp=0")
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			for range 10 {
				for _, line := range []string{"damage Mira 1", "show", "odds Oren", "preview heal Mira 5", "give Oren 1 gp"} {
					if r, err := g.Run(ctx, line); err != nil || r.String() == "" {
						t.Error(line, err)
					}
				}
				var file strings.Builder
				if err := g.Save(&file); err != nil || len(g.Snapshot(table.Players).Cards) != 2 {
					t.Error(err)
				}
			}
		})
	}
	wg.Wait()
	same(t, "the table", []any{g.card("Mira").Creature.HP, g.purse("Oren")}, []any{920, "80 gp"})
}

func TestOddsDoNotHoldTheLock(t *testing.T) {
	var g game
	var once sync.Once
	rules, _ := variants.Catalog{Amendments: []dying.Amendment{{Name: "slow", OnTurnStart: func(*dying.Call) {
		once.Do(func() { g.run("add Oren max=9") })
	}}}}.Parse("slow")
	g = open(t, rules, table.Options{})
	g.run("add Mira max=9 hp=0; odds Mira")
	same(t, "names", g.Names(), []string{"Mira", "Oren"})
}

func TestStaleRulesAreNotReplaced(t *testing.T) {
	g := scripted(t, "")
	house := func(settings string) *variants.Rules {
		rules, err := houserules.Restore([]byte(`{"name": "<ours>", "base": "`+settings+`"}`), variants.Catalog{})
		same(t, "reading", err, nil)
		return rules
	}
	first := g.Snapshot(table.Players).RulesID
	_, err := g.ReplaceRules(ctx, first, house("wounds"))
	same(t, "changing", err, nil)
	second := g.Snapshot(table.Players).RulesID
	g = load(t, g.saved(), table.Options{})
	g.refuses("rules darker was="+first, "stale/rules")
	_, err = g.ReplaceRules(ctx, second, house("darker"))
	same(t, "changing after a load", err, nil)
	g.refuses("rules darker was="+second, "stale/rules")
	says(t, g.run("rules darker").String(), "The house rules <ours> no longer apply")
}

// The file indents a house's document and escapes each <, which makes it far longer
// than a house-rules file may be.
func TestLargeHouseRulesLoadAgain(t *testing.T) {
	var rows []string
	for i := 1; i <= 1000; i++ {
		rows = append(rows, fmt.Sprintf(`{"from":%d,"to":%[1]d,"name":"%s%[1]d"}`, i, strings.Repeat("<", 165)))
	}
	house, err := houserules.Read(strings.NewReader(`{"name":"ours","injuries":[` + strings.Join(rows, ",") + `]}`))
	same(t, "reading", err, nil)
	rules, err := house.Rules(variants.Catalog{})
	same(t, "building", err, nil)
	g := open(t, rules, table.Options{})
	same(t, "past 1 MB", len(g.saved()) > 1<<20, true)
	same(t, "rows", len(load(t, g.saved(), table.Options{}).Rules().Settings().Injuries), 1000)
}

// The sample is frozen: every later release must read it. Its history says how it came about.
func TestFormat2(t *testing.T) {
	g := load(t, readFile(t, "testdata/format2.json"), table.Options{})
	same(t, "the moment", g.moment(), "2 Mira 28806")
	says(t, g.run("show").String(), "12.5 Mira: dying, 0/20 hit points, dying value 1/4, hero points 1, waiting for a roll", "Oren: dying, 0/20 hit points, dying value 2/4, kept secret")
	says(t, g.run("graveyard").String(), "Went first", "In secret")
	says(t, g.run("redo").String(), "Mira is now stable")
	says(t, fmt.Sprint(g.run("reveal Oren").Lines(table.Players)), "10 against DC 11")
	g.run("undo 16")
	same(t, "Tom's will", g.card("Tom").Affairs.Will.String(), "flute to the church\nthe rest to Mira\nlast words: \"Mind the cat\"")
}
