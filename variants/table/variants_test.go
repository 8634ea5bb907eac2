package table_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestAVariantsCountersAndActions(t *testing.T) {
	g := scripted(t, "pf2e")
	g.run("add Mira max=9 wounded-value=1 doomed-value=1; add Oren max=9 counters=hero points 2, 1 wounded-value; drop Mira")
	says(t, g.run("show").String(), "dying value 2/3", "hero points 2")
	for line, want := range map[string]string{"add Pia max=9 hero-points=-1": "invalid", "add Pia max=9 counters=luck 1": "unknown/choice",
		"add Pia max=9 hero-points=1 counters=hero-points 2": "ambiguous/repeated", "treat-wounds Mira": "not-up", "exert Oren": "unknown/verb"} {
		g.refuses(line, want)
	}
	same(t, "the offer", g.card("Oren").Next[0].Command, table.Command{Verb: "treat-wounds", Name: "Oren"})
	g.run("treat wounds Oren")
	same(t, "treated", []int{g.card("Oren").Creature.Counters.Get("wounded-value"), len(g.card("Oren").Next)}, []int{0, 0})
	says(t, g.run("help").String(), "treat-wounds")
}

func TestBookkeepingIsHidden(t *testing.T) {
	g := scripted(t, "system-shock", 1, 4)
	text := g.run("add Mira max=10; damage Mira 5").String() + g.run("show Mira").String()
	says(t, text, "stunned")
	same(t, "tallies", fmt.Sprint(g.card("Mira").Tallies), "[successes 0/3 failures 0/3 exhaustion 0/6]")
}

func TestAnOutsideActionTakesEveryField(t *testing.T) {
	var got dying.Action
	note := func(_ *dying.Call, a *dying.Action) error { got = *a; return nil }
	rules, err := variants.Catalog{Amendments: []dying.Amendment{{Name: "ours", Actions: map[dying.Verb]func(*dying.Call, *dying.Action) error{"show": note}}}}.Parse("ours")
	same(t, "error", err, nil)
	open(t, rules, table.Options{Dice: dice.Script(3)}).run(`add Mira max=9; do-show Mira 1d4 what=the way option=left for=1m args={"a": 1}`)
	same(t, "the action", got, dying.Action{Verb: "show", Name: "the way", Option: "left", Amount: 3, Span: dying.Span{Time: 60}, Args: json.RawMessage(`{"a": 1}`)})
}

func TestChoicesGoToTheOwner(t *testing.T) {
	g := scripted(t, "pf2e", 1)
	r := g.run("add Mira max=9 hero-points=1 owner=alex; add Oren max=9 hero-points=1; drop Oren; drop Mira")
	says(t, r.String(), "Mira must choose", "The default is no", "choose Mira yes|no")
	same(t, "with no owner", g.card("Oren").Status, dying.Dying)
	for line, want := range map[string]string{"answer Mira 12": "invalid/not-a-roll", "choose Mira perhaps": "unknown/choice", "heal Mira 1": "roll-pending"} {
		g.refuses(line, want)
	}
	says(t, kinds(g.run("preview choose Mira yes").Players), "stabilized")
	g.as(alex, "choose YES id=1")
	same(t, "Mira", []any{g.card("Mira").Status, g.card("Mira").Creature.Counters.Get("hero-points")}, []any{dying.Stable, 0})
	g.refuses("choose yes id=1", "stale")
	for _, line := range []string{"roll Mira", "answer no"} {
		g.run("undo; " + line)
		same(t, line, g.card("Mira").Status, dying.Dying)
	}
}

func TestSpans(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9 death-ward; feature Mira raging; feature Mira lucky for=2h; feature Mira aura-of-life for=ever; feature Mira no-healing for=turn-start; " +
		"modifier Mira bless bonus=1d4 for=1 minute")
	says(t, g.run("show Mira").String(), "death-ward, for 8 hours", "on saves: bless, for 1 minute")
	for _, c := range [][2]string{
		{"start Mira; wait 59s", "[aura-of-life death-ward lucky raging] 1"}, {"wait 1s", "[aura-of-life death-ward lucky] 0"},
		{"wait 2h", "[aura-of-life death-ward] 0"}, {"wait 6h", "[aura-of-life] 0"},
	} {
		g.run(c[0])
		same(t, c[0], fmt.Sprint(g.card("Mira").Creature.Features.Names(), len(g.card("Mira").Modifiers)), c[1])
	}
	g.refuses("feature Mira lucky for=-1h", "invalid/bad-duration")
	g.refuses("feature Mira lucky for=0s", "invalid/bad-duration")
	help := g.run("help feature").String()
	for _, f := range g.Rules().Features() {
		says(t, help, f.Name, f.Description)
	}
}

func TestRestsTakeWhatTheRulesSay(t *testing.T) {
	g := scripted(t, "gritty-rests")
	g.run("add Mira max=9; rest short; rest long; rest long")
	same(t, "the clock", g.Snapshot(table.Players).Clock, 8*dying.Hour+14*dying.Day)
	g.refuses("rest long 8h", "not-eligible/too-short")
}

func TestOneLevel(t *testing.T) {
	g := scripted(t, "negative-hp")
	g.run("add Mira max=30 level=2; level Mira +3; damage Mira 37; kit Mira; wait 1 day")
	same(t, "healed by her level", g.card("Mira").Creature.Counters.Get("depth"), 2)
	same(t, "in a loaded save", format1(t, "estate").card("Oren").Creature.Level, 8)
}

func TestAnInjuryThatLasts(t *testing.T) {
	rules, err := houserules.Restore([]byte(`{"name": "ours", "injuries": [{"from": 1, "to": 1, "name": "limp"}, {"from": 2, "to": 100, "name": "bad-back", "lasts": "3 days"}]}`), variants.Catalog{})
	same(t, "error", err, nil)
	g := open(t, rules, table.Options{})
	says(t, g.run("add Mira max=9; inflict Mira limp; inflict Mira bad back; wait 1 day; show Mira").String(), "limp, until it is cured", "bad back, 2 days left")
	g.run("wait 2 days; cure Mira limp")
	same(t, "injuries", len(g.card("Mira").Injuries), 0)
}

func TestAnEyesChoiceIsRememberedAndCanBeCorrected(t *testing.T) {
	g := scripted(t, "", 1)
	far := func(lines string) bool {
		g.run(lines)
		return new(g.card("Mira").Creature.Body).Far()
	}
	same(t, "remembered", far("add Mira max=9; inflict Mira eye; train Mira eye days=29 far; train Mira eye"), true)
	same(t, "corrected", far("train Mira eye near"), false)
}

// A hit of 27 calls for a drop save at DC 13, so the odds with that save waiting
// are those of the same hit before it lands.
func TestOddsWhileARollWaits(t *testing.T) {
	g := scripted(t, "wounds")
	g.run("add Mira max=20 dice=saves lucky")
	want, err := g.Odds(ctx, "Mira", table.Players, odds.Question{Hit: dying.Hit{Amount: 27}})
	same(t, "error", err, nil)
	says(t, g.run("damage Mira 27; show Mira").String(), "Mira: dying, 0/20", "survival "+odds.Percent(want.Survival))
	g.run("answer 1")
	g.refuses("odds Mira", "roll-pending")
}

func TestASecretDeathWaitsForTheGameMaster(t *testing.T) {
	g := scripted(t, "darker", 1, 2)
	r := g.run("add Mira max=9 secret; drop Mira; start Mira; start Mira")
	says(t, r.String(), "dies", "you may want to reveal")
	same(t, "for the players", kinds(r.Players), "secret-roll")
	c, _ := g.Card("Mira", table.Players)
	same(t, "their card", []any{c.Status, len(c.Tallies)}, []any{dying.Unknown, 0})
	_, err := g.Odds(ctx, "Mira", table.Players, odds.Question{})
	wantFault(t, err, "secret")
}

func TestSecretsSurviveAChangeOfRules(t *testing.T) {
	g := scripted(t, "", 12, 12)
	g.run("add Mira max=9 hp=0; set Mira successes 1; secret Mira; start Mira; rules wounds")
	same(t, "a save", kinds(g.run("end Mira").Players), "secret-roll")
}

func TestADecodedReplyPrintsAsTheOriginalDid(t *testing.T) {
	queries := strings.Split("show; show @; odds @; spells @; help; help feature; rules; will @; purse @; history; graveyard; cancel", "; ")
	rapid.Check(t, func(t *rapid.T) {
		g := seeded(t, drawRules(t), rapid.Uint64().Draw(t, "seed"))
		g.run(party + "; owner Mira alex")
		for range 15 {
			r, _ := g.Run(ctx, drawLine(t, slices.Concat(anything, queries)))
			var decoded []table.Reply
			same(t, "decoding", json.Unmarshal([]byte(asJSON(t, r)), &decoded), nil)
			for _, a := range []table.Audience{table.GameMaster, table.Players, alex.Audience()} {
				same(t, "the lines", decoded[0].Lines(a), r.Lines(a))
			}
		}
	})
}
