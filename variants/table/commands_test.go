package table_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// facts lists a card as "key=value" words.
func facts(c table.Card) string {
	cr := c.Creature
	text := fmt.Sprintf(" status=%v hp=%d max=%d temp=%d speed=%d xp=%d level=%d init=%v cause=%s type=%v penalty=%d con=%d features=%v repose=%d remains=%v ",
		c.Status, cr.HP, c.MaxHP, cr.TempHP, c.Speed, cr.XP, c.Level, c.Initiative, cr.Death.Cause, cr.Type, cr.RevivalPenalty, cr.Con,
		cr.Features, cr.Death.Repose, cr.Death.Remains)
	for _, t := range c.Tallies {
		text += fmt.Sprintf("%s=%d/%d ", t.Name, t.Count, t.Limit)
	}
	text += fmt.Sprintf("injuries=%d ", len(c.Injuries))
	for _, i := range c.Injuries {
		text += strings.ReplaceAll(i.String(), " ", "_") + " "
	}
	return text
}

func TestCreatureCommands(t *testing.T) {
	for _, c := range []struct {
		rules, lines string
		faces        []int
		want         string
	}{
		{"", "damage Mira 2d6+3", []int{4, 5}, "hp=8"},
		{"", "damage Mira 1d4-3", []int{1}, "hp=20"},
		{"", "damage Mira (1d8+3)/2", []int{8}, "hp=15"},
		{"", "damage Mira 40", nil, "status=dead cause=massive-damage"},
		{"", "drop Mira; damage Mira 1 crit", nil, "status=dying failures=2/3"},
		{"", "drop Mira; damage Mira Critical 1", nil, "failures=2/3"},
		{"", "drop Mira; damage Mira 1 close", nil, "failures=2/3"},
		{"wounds", "drop Mira; damage Mira 1 fumble", []int{15}, "wounds=2/4"},
		{"", "damage Mira 25 knockout", []int{2}, "status=stable"},
		{"", "damage Mira 20 disintegrate", nil, "status=dead remains=none"},
		{"", "feature Mira undead fortitude; damage Mira 20 radiant", nil, "status=dying"},
		{"", "feature Mira undead-fortitude; damage Mira 20 bonus=10", []int{15}, "hp=1"},
		{"", "feature Mira death ward; kill Mira", nil, "status=up features=[]"},
		{"", "feature Mira lucky; feature Mira periapt on; feature Mira lucky off", nil, "features=[periapt]"},
		{"", "kill Mira Old Age", nil, "cause=old-age"},
		{"", "feature Mira death ward; kill Mira drowning unwarded", nil, "cause=drowning"},
		{"", "damage Mira 15; heal Mira 1d8 + 2", []int{3}, "hp=10"},
		{"", "temp Mira 8; temp Mira 5", nil, "temp=8"},
		{"", "temp Mira 8; temp Mira 5 replace", nil, "temp=5"},
		{"", "drop Mira; start Mira", []int{10}, "successes=1/3 failures=0/3"},
		{"", "drop Mira; start Mira adv", []int{3, 10}, "successes=1/3"},
		{"", "drop Mira; start Mira dis", []int{3, 10}, "failures=1/3"},
		{"", "drop Mira; start Mira bonus = 1d4 + 1", []int{7, 2}, "successes=1/3"},
		{"", "modifier Mira Bless bonus=1d4; drop Mira; start Mira", []int{8, 2}, "successes=1/3"},
		{"", "modifier Mira Bless bonus=1d4; modifier Mira bless off; drop Mira; start Mira", []int{9}, "failures=1/3"},
		{"", "modifier Mira hope bonus=20 death-saves; feature Mira undead-fortitude; damage Mira 20; start Mira", []int{19, 2}, "successes=1/3"},
		{"wounds", "drop Mira; end Mira", []int{15, 9}, "wounds=1/4"},
		{"", "drop Mira; playout Mira", []int{2, 15, 1}, "status=dead"},
		{"", "drop Mira; playout", []int{20}, "hp=1"},
		{"", "drop Mira; aid Mira mod=3", []int{7, 1}, "status=stable"},
		{"", "drop Mira; aid Mira mod=2", []int{7}, "status=dying"},
		{"", "drop Mira; kit Mira; wait 1h 59m 59s", []int{2}, "status=stable"},
		{"", "drop Mira; kit Mira; wait 2h", []int{2}, "hp=1"},
		{"", "exhaust Mira; exhaust Mira 4; exhaust Mira −1", nil, "exhaustion=4/6 max=10 speed=15"},
		{"exhaustion", "exhaust Mira 7", nil, "exhaustion=7/8"},
		{"", "drain Mira 7; drain Mira -1d4", []int{2}, "max=15 hp=13"},
		{"", "maxhp Mira 1,200", nil, "max=1200 hp=20"},
		{"", "damage Mira 5; exhaust Mira 2; rest Mira long", nil, "hp=20 exhaustion=1/6"},
		{"", "damage Mira 5; exhaust Mira 2; rest long Mira unfed", nil, "hp=20 exhaustion=2/6"},
		{"", "damage Mira 5; rest short", nil, "hp=15"},
		{"", "trauma Mira", []int{2}, "injuries=0"},
		{"", "inflict Mira leg; train Mira leg days=12; train Mira leg", []int{1}, "leg:_1_lost,_trained_13/30_days"},
		{"", "inflict Mira leg; prosthesis Mira leg", []int{1}, "leg:_1_prosthetic speed=30"},
		{"", "inflict Mira eye; regrow Mira", []int{1}, "injuries=0"},
		{"", "inflict Mira eye; cure Mira eye", []int{1}, "injuries=0"},
		{"", "kill Mira; wait 1 minute; revive Mira revivify pay=300", nil, "hp=1 penalty=0"},
		{"", "kill Mira; repose Mira; wait 9 days", nil, "repose=86400"},
		{"", "kill Mira; revive Mira Raise Dead pay=500 gp", nil, "penalty=4"},
		{"", "kill Mira; remains Mira piece; revive Mira reincarnate ancestry=orc", nil, "hp=20"},
		{"", "drop Mira; record Mira success; record Mira failure; record Mira failure", nil, "successes=1/3 failures=2/3"},
		{"", "drop Mira; set Mira failures=3", nil, "status=dead"},
		{"", "set Mira temp hp 4; set Mira barbarian-level 12", nil, "temp=4 barbarian-level=12/0"},
		{"", "level Mira 1000; initiative Mira 1d20-3", []int{1}, "level=1000 init=-2"},
		{"", "remove Mira; add mira hp=7", nil, "hp=7 max=7 speed=30 type=humanoid"},
		{"", "remove Mira; add Mira max=20 exhaustion=4 con=-1 speed=40 xp=9 level=3 undead lucky", nil,
			"hp=10 con=-1 speed=20 xp=9 level=3 type=undead features=[lucky]"},
		{"", "remove Mira; add Mira max=1d4-4 construct", []int{1}, "max=1 type=construct"},
		{"", "remove Mira; add Mira max=5 monster non-humanoid; drop Mira", nil, "status=dead type=other"},
		{"", "remove Mira; add Mira max=5 body=4 legs; inflict Mira leg", []int{4}, "speed=30 injuries=1"},
		{"", "remove Mira; add Mira max=5 headless; inflict Mira head", nil, "status=up"},
	} {
		leavesMira(t, c.rules, "add Mira max=20; "+c.lines, c.faces, c.want)
	}
}

// leavesMira checks some of her facts after lines that roll exactly those faces.
func leavesMira(t *testing.T, rules, lines string, faces []int, want string) {
	t.Run(lines, func(t *testing.T) {
		g := scripted(t, rules, faces...)
		g.run(lines)
		for fact := range strings.FieldsSeq(want) {
			says(t, facts(g.card("Mira")), " "+fact+" ")
		}
		g.refuses("heal Mira 1d4", "dice") // so every face was used
	})
}

func TestAbilitiesGoToTheirOwnFields(t *testing.T) {
	g := scripted(t, "")
	g.run("wait 1m; add Mira max=9 hp=0 str=1 dex=2 con=3 int=4 wis=5 cha=6 con-save=7")
	same(t, "Mira", g.card("Mira").Creature, dying.Creature{MaxHP: 9, Str: 1, Dex: 2, Con: 3, Int: 4, Wis: 5, Cha: 6, ConSaveBonus: 7, Clock: 60})
}

func TestRefusals(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=20; add Oren max=9; kill Oren; wait 61s")
	for line, want := range map[string]string{
		"add MIRA max=3":                        "invalid/taken",
		"add Pia":                               "invalid/missing",
		"add max=3":                             "invalid/missing",
		"add Pia max=0":                         "invalid/out-of-range",
		"add Pia max=3 hp=4":                    "invalid/out-of-range",
		"add Pia max=3 speed=-31":               "invalid/out-of-range",
		"add Pia max=3 level=1001":              "invalid/out-of-range",
		"add Pia max=3 exhaustion=6":            "invalid/out-of-range",
		"add Pia max=3 body=65 legs":            "invalid",
		"add Pia max=3 max=4":                   "ambiguous/repeated",
		"add Pia max=3 undead construct":        "ambiguous/both-flags",
		"add Pia max=3 dice=some":               "unknown/choice",
		"damage Mira -1":                        "invalid/out-of-range",
		"damage Mira 99999999999999999999":      "invalid/notation",
		"damage Mira 1,25":                      "invalid/notation",
		"damage Mira":                           "invalid/missing",
		"damage":                                "invalid/missing",
		"damage Mira 3 bonus=2*3":               "invalid/notation",
		"damage Mira 1/0":                       "dice",
		"exhaust Mira 2.5":                      "invalid/bad-number",
		"exhaust Mira 3000000000":               "invalid/bad-number",
		"level Mira -1":                         "invalid/out-of-range",
		"initiative Mira 1000001":               "invalid/out-of-range",
		"heal Oren 1":                           "dead",
		"kit Mira":                              "not-dying",
		"revive Oren revivify":                  "too-late",
		"revive Oren raise dead unwilling":      "unwilling",
		"revive Oren raise dead pay=499":        "component",
		"revive Oren raise dead pay=1,25 gp":    "invalid",
		"revive Mira wish":                      "not-dead",
		"train Mira eye near far":               "ambiguous/both-flags",
		"train Mira eye":                        "not-eligible",
		"modifier Mira bless":                   "invalid/missing",
		"modifier Mira bless adv off":           "invalid/missing",
		"set Mira failures":                     "invalid/bad-number",
		"set Mira luck 2":                       "unknown/choice",
		"rest":                                  "invalid/missing",
		"rest long short":                       "ambiguous/both-flags",
		"rest Oren long":                        "dead",
		"rules wounds+darker":                   "invalid/conflict",
		"odds Mira crit":                        "invalid/missing",
		"odds Mira damage=-1":                   "invalid/out-of-range",
		"answer 3":                              "stale",
		"answer Mira three":                     "invalid/bad-number",
		"cancel id=x":                           "invalid/bad-number",
		"redo":                                  "not-eligible/nothing-to-redo",
		"undo 5":                                "invalid/out-of-range",
		"undo 0":                                "invalid/out-of-range",
		"preview":                               "invalid/missing",
		"preview heal Oren 1":                   "dead",
		"help me":                               "unknown/verb",
		"kill Mira " + strings.Repeat("x", 201): "invalid/too-large",
	} {
		g.refuses(line, want)
	}
	says(t, g.refuses("heal Oren 1", "dead").Text, "Oren")
}

func TestCalledSaveOnlyReports(t *testing.T) {
	g := scripted(t, "", 14, 10)
	roll := g.run("add Mira max=20; deathsave Mira dc=15").GameMaster[0].Event.Roll
	same(t, "the save", []any{roll.DC, roll.Success}, []any{15, false})
	roll = g.run("deathsave Mira").GameMaster[0].Event.Roll
	same(t, "the save", []any{roll.DC, roll.Success}, []any{10, true})
	says(t, facts(g.card("Mira")), "failures=0/3")
}

func TestInjureRollsOnTheTable(t *testing.T) {
	g := seeded(t, "", 1)
	says(t, kinds(g.run("add Mira max=20; injure Mira").GameMaster), "roll", "injured")
}

func TestOdds(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=20")
	dead := func(line string) string {
		entries := g.run(line).Players
		return odds.Percent(entries[len(entries)-1].Data.(odds.Odds).Dead)
	}
	standard := odds.Percent(3239.0 / 8000)
	same(t, "unhurt", dead("odds Mira"), odds.Percent(0))
	same(t, "after a hit", dead("odds Mira damage=20"), standard)
	same(t, "after a massive hit", dead("odds Mira damage=40"), odds.Percent(1))
	same(t, "in show", dead("drop Mira; show Mira"), standard)
	same(t, "with a helper who cannot fail", dead("odds Mira helper=9"), odds.Percent(0))
	o, err := g.Odds(ctx, "mira", table.Players, odds.Question{})
	same(t, "by the method", []any{odds.Percent(o.Dead), err}, []any{standard, nil})
	_, err = g.Odds(ctx, "Mora", table.Players, odds.Question{})
	wantFault(t, err, "unknown/creature")
}

func TestPreviewChangesNothing(t *testing.T) {
	g := seeded(t, "exhaustion", 1)
	g.run("add Mira max=20 dice=saves; add Oren max=20; drop Mira; exhaust Mira 7")
	before := g.saved()
	for line, want := range map[string]string{
		"heal Mira 5":      "died",
		"heal Oren 2d4":    "assumed",
		"start Mira":       "would-roll",
		"next":             "round turn would-roll",
		"add Pia max=3":    "added",
		"remove Mira":      "removed",
		"rules wounds":     "carries-on",
		"undo 2":           "undone undone",
		"kill Oren":        "died",
		"give Oren 3 gp":   "purse",
		"preview kit Mira": "stabilized",
	} {
		r := g.run("preview " + line)
		says(t, kinds(r.GameMaster), want)
		same(t, line, []any{r.Preview, r.Changed, g.saved()}, []any{true, false, before})
	}
	g.run("exhaust Mira -7; start Mira")
	says(t, kinds(g.run("preview answer 20").Players), "recovered")
	says(t, kinds(g.run("preview roll").Players), "would-roll")
	g.refuses("preview answer 21", "invalid/no-such-face")
}

func TestChangingRulesSaysHowTheDownGoOn(t *testing.T) {
	g := scripted(t, "")
	r := g.run("add Mira max=9; add Oren max=9; add Pia max=9; kill Pia; drop Mira; record Mira failure; rules Wounds")
	same(t, "entries", kinds(r.Players), "rules changed carries-on")
	says(t, r.String(), "Mira stays down", "as its turn ends")
	same(t, "rules", g.Rules().String(), "wounds")
	g.run("undo")
	same(t, "rules", g.Rules().String(), "standard")
	says(t, facts(g.card("Mira")), "failures=1/3")
	r = g.run("rules")
	says(t, r.String(), "The rules are standard", "darker")
	same(t, "changed", r.Changed, false)
	_, err := g.SetRules(nil)
	wantFault(t, err, "invalid/missing")
}

func TestEveryVerbIsExplainedAndItsExampleReads(t *testing.T) {
	g := seeded(t, "", 1)
	overview := g.run("help").String()
	for _, v := range table.Verbs(g.Rules()) {
		says(t, overview, " "+v.Name)
		says(t, g.run("help "+v.Name).String(), v.Usage, v.Summary, v.Example)
		fresh := seeded(t, "", 1)
		if fresh.run("add Oren max=9; add Old Tom max=9"); v.Name != "add" {
			fresh.run("add Mira max=20 level=3")
		}
		r, err := fresh.Run(ctx, v.Example)
		if text := asJSON(t, err); strings.Contains(text, `"unknown"`) || strings.Contains(text, `"invalid"`) || strings.Contains(text, `"ambiguous"`) {
			t.Errorf("%s: %v", v.Example, err)
		}
		if v.Query && r.Changed || v.Overrule && v.Access != table.ForGameMaster || strings.Contains(r.String(), "%!") {
			t.Errorf("%s: %+v gave %v", v.Name, v, r)
		}
	}
	says(t, g.run("help revive").String(), "revive NAME SPELL [pay=TEXT] [ancestry=TEXT] [bonus=N] [unwilling]", "raise-dead")
}

func TestPlayersAreHeldToAccess(t *testing.T) {
	g := seeded(t, "", 1)
	g.run("add Mira max=9 owner=u1 dice=saves; add Oren max=9; drop Mira; start Mira")
	for _, c := range []struct{ player, line, want string }{
		{"u1", "undo", "not-allowed/game-master-only"},
		{"u1", "record Mira success", "not-allowed/game-master-only"},
		{"u1", "cancel", "not-allowed/game-master-only"},
		{"u1", "will Oren heir=Mira", "not-allowed/not-owner"},
		{"u2", "answer 20", "not-allowed/not-owner"},
		{"u2", "roll Mira", "not-allowed/not-owner"},
		{"u2", "show Mira", ""},
		{"u2", "preview kill Oren", ""},
		{"u1", "answer 20", ""},
		{"gm", "owner Mira u2", ""},
		{"u2", "dice Mira none", ""},
		{"gm", "owner Mira", ""},
		{"u2", "dice Mira all", "not-allowed/not-owner"},
	} {
		if _, err := g.RunAs(ctx, table.Role{GameMaster: c.player == "gm", Player: c.player}, c.line); c.want != "" {
			wantFault(t, err, c.want)
		} else if err != nil {
			t.Errorf("%s: %v", c.line, err)
		}
	}
}

func TestPartsAsCaseFilesCountThem(t *testing.T) {
	g := scripted(t, "standard")
	g.run("add Cy max=5 Eyes=1 legs=4; add Di max=5 body=1 eye, 4 legs")
	same(t, "body", g.card("Cy").Creature.Body, g.card("Di").Creature.Body)
	says(t, g.card("Cy").Creature.Body.String(), "1 eye", "4 legs")
	g.refuses("add Ed max=5 eyes=1 body=2 eyes", "ambiguous/repeated")
}

func TestAWardedCreatureNeedsAClearCause(t *testing.T) {
	g := scripted(t, "standard")
	g.run("add Mira max=5 death-ward")
	g.refuses("kill Mira power word kill", "ambiguous/warded")
	g.run("kill Mira a long fall unwarded")
	same(t, "cause", g.card("Mira").Creature.Death.Cause, "a long fall")
}

func TestRefusalsShowNoCodeNames(t *testing.T) {
	g := seeded(t, "pf2e", 1)
	g.run("add Mira max=9; add Oren max=9 level=2; kill Oren")
	codeName := regexp.MustCompile(`[a-z][A-Z]|[a-z\]]\.[a-zA-Z]|\[\d+\]`)
	for _, v := range table.Verbs(g.Rules()) {
		for _, extreme := range []string{"-2000000000", "2000000000", "200d4", "1d5000"} {
			lines := []string{v.Name + " Mira " + extreme, v.Name + " Oren " + extreme}
			for _, p := range v.Options {
				lines = append(lines, v.Example+" "+p.Name+"="+extreme, v.Name+" Pia max=9 "+p.Name+"="+extreme)
			}
			for _, line := range lines {
				// Unknown rules tell a host's author how to supply them.
				if _, err := g.Run(ctx, "preview "+line); err != nil && v.Name != "rules" && codeName.MatchString(err.Error()) {
					t.Errorf("%s: %v", line, err)
				}
			}
		}
	}
}
