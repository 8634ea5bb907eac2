package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestRefusalsPointToWhatWasMeant(t *testing.T) {
	g := scripted(t, "")
	g.run("add Bo max=20")
	for _, c := range [][3]string{
		{"injure Bo limp", "unknown/flag", "use inflict"},
		{"release Bo to=Oren", "unknown/option", "use claim"},
		{"feature Bo death ward 2 min", "unknown/choice", "feature Bo death-ward for=2 min"},
		{"feature Bo raging until turn-start", "unknown/choice", "for=until turn-start"},
		{"feature Bo rage", "unknown/choice", `"raging"`},
		{"xp Bo -20", "invalid", "set NAME xp -20"},
		{"set Bo hp 1d4", "invalid/bad-number", "a whole number"},
		{"will Bo heir=Father Clear", "ambiguous/name-or-flag", "in quotes"},
		{"will Bo coin=1 gp to=Father Clear", "ambiguous/name-or-flag", "in quotes"},
	} {
		says(t, g.refuses(c[0], c[1]).Text, c[2])
	}
	g.run("add Pia max=1; will Bo words=Gone; will Bo heir=Pia clear")
	same(t, "a will begun anew", g.card("Bo").Prefill["will"], map[string]string{"heir": "Pia", "words": ""})
}

func TestAmountsAsTheyAreSpoken(t *testing.T) {
	for line, hp := range map[string]int{
		"damage Bo 5 hp": 5, "heal Bo 5 Hit Points": 15, "damage Bo 3 points of fire damage": 7, "damage Bo 2 fire and 1 cold": 7,
		"damage Bo 4 critical hit": 6, "set Bo hp to 3": 3,
	} {
		g := scripted(t, "")
		g.run("add Bo max=20 hp=10; " + line)
		same(t, line, g.card("Bo").Creature.HP, hp)
	}
	g := scripted(t, "pf2e", 1)
	g.run("add Bo max=9 speed=+10 hero-points=1 owner=alex; rename Bo as Elm")
	same(t, "the speed", g.card("Elm").Speed, 40)
	g.run("drop Elm; choose y")
	same(t, "the status", g.card("Elm").Status.String(), "stable")
}

func TestAValueCanFollowAnOptionsNumber(t *testing.T) {
	g := scripted(t, "")
	g.run("add Bo max=9 hp=0 dice=saves; start Bo; answer id=1 14; start Bo; answer Bo id=2 3")
	same(t, "the saves", fmt.Sprint(g.card("Bo").Tallies[:2]), "[successes 1/3 failures 1/3]")
}

func TestTheCardThatUndoShowsHasThePromptsNewID(t *testing.T) {
	r := scripted(t, "").run("add Bo max=9 hp=0 dice=saves; start Bo; answer 14; undo")
	same(t, "the IDs", []int64{r.Players[1].Data.(table.Card).Prompt.ID, r.Prompts[0].ID}, []int64{2, 2})
}

func TestAnInjuryCanBeCuredOnceItsRulesAreGone(t *testing.T) {
	rules, err := houserules.Restore([]byte(`{"name": "Ours", "injuries": [{"from": 1, "to": 100, "name": "limp"}]}`), variants.Catalog{})
	if err != nil {
		t.Fatal(err)
	}
	g := open(t, rules, table.Options{})
	same(t, "the reply", g.run("add Bo max=9; inflict Bo limp; rules standard; cure Bo Limp").String(), "Bo: is over its limp")
	same(t, "the injuries", g.card("Bo").Injuries, nil)
}

func TestOnlyBlankWordsClearAnEpitaph(t *testing.T) {
	const words = "👨\u200d👩\u200d👧 said \"no\" \\o/"
	g := scripted(t, "")
	g.run("add Bo max=9 owner=alex")
	says(t, g.run("will Bo words="+words).String(), words)
	says(t, g.run("kill Bo; read Bo").String(), words)
	says(t, g.as(table.Role{Player: "sam"}, "will Bo").String(), "has been read")
	says(t, g.run("epitaph Bo words="+words).String(), words)
	_, err := g.Do(ctx, alex, table.Command{Verb: "epitaph", Name: "Bo"})
	wantFault(t, err, "invalid/missing")
	same(t, "the epitaph", g.card("Bo").Epitaph, words)
	g.do(alex, table.Command{Verb: "epitaph", Name: "Bo", Options: map[string]string{"words": ""}})
	same(t, "once cleared", g.card("Bo").Epitaph, "")
}

func TestAFractionInASaveFileMustBeANumber(t *testing.T) {
	g := scripted(t, "")
	g.run("add Bo max=9 init=12.5")
	for text, want := range map[string]string{`"12.5"`: "invalid/wrong-type", "true": "invalid/wrong-type", "1e999": "invalid/out-of-range"} {
		_, err := table.Load(strings.NewReader(strings.Replace(g.saved(), "12.5", text, 1)), table.Options{})
		says(t, wantFault(t, err, want).Text, "creatures[0].initiative: ")
	}
}

func TestTimeThatIsOnlyCountedDownAddsNothingToUndo(t *testing.T) {
	for _, setUp := range []string{"feature @ death-ward", "modifier @ bless bonus=1d4 for=1h", "drop @; kit @", "kill @; repose @", "inflict @ concussion"} {
		g := seeded(t, "", 1)
		for i := range 100 {
			g.run(strings.ReplaceAll("add @ max=9; "+setUp, "@", fmt.Sprint("Guard", i)))
		}
		before, size := g.state(), len(g.saved())
		g.run(strings.Repeat("wait 6s; ", 98) + "wait 6s")
		if now := len(g.saved()); now > size*5/4 {
			t.Errorf("%s: the file went from %d to %d bytes", setUp, size, now)
		}
		after := g.run("wait 100 days") // which ends each of them
		says(t, after.String(), "Guard99: ")
		ended := g.state()
		g = load(t, g.saved(), table.Options{})
		g.run("undo 100")
		same(t, setUp+", undone", g.state(), before)
		g.run("redo 100")
		same(t, setUp+", redone", g.state(), ended)
	}
}

func TestAChangeOfRulesDoesNotMakeARevealDependOnTheRolls(t *testing.T) {
	for _, blows := range []string{"damage Bo 1; damage Bo 2 crit", "set Bo failures 1; record Bo failure; damage Bo 2 crit"} {
		hidden := func(timer int) bool {
			g := scripted(t, "death-timer", timer, 5, 5, 5)
			g.run("add Bo max=60 secret; drop Bo; next; rules fight-on; damage Bo 1")
			if told := strings.Join(g.run("rules standard").Lines(table.Players), "\n"); strings.Contains(told, "due") {
				t.Errorf("the players are told what is due: %s", told)
			}
			g.run(blows)
			return g.card("Bo").Hidden
		}
		same(t, blows+": hidden, if dead before the change and if alive", hidden(1), hidden(4))
	}
}
