package table_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

var gameMaster = table.Role{GameMaster: true}

func TestRoles(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9 owner=u1; add Lich max=9")
	for role, want := range map[table.Role]string{{}: "", {Player: "u2"}: "", {Player: "u1"}: "Mira", {AnyOwner: true}: "Mira", gameMaster: "MiraLich"} {
		var got string
		for _, name := range g.Names() {
			if _, err := g.Do(ctx, role, table.Command{Verb: "dice", Name: name, Value: "all"}); err == nil {
				got += name
			} else {
				wantFault(t, err, "not-allowed/not-owner")
			}
		}
		same(t, asJSON(t, role), got, want)
		same(t, "the audience", role.Audience() == table.GameMaster, role == gameMaster)
	}
}

func TestNotAllowedComesFirst(t *testing.T) {
	g := scripted(t, "")
	refusal := func(_ table.Reply, err error) string { return err.Error() }
	const want = "only the game master may use damage"
	for _, line := range []string{"damage", "damage Nobody 5", `damage "Mira 5`} {
		same(t, line, refusal(g.RunAs(ctx, table.Role{}, line)), want)
	}
	same(t, "in parts", refusal(g.Do(ctx, table.Role{}, table.Command{Verb: "damage", Flags: []string{"x"}})), want)
	says(t, refusal(g.RunAs(ctx, table.Role{}, "preview damage Nobody 5")), "no creature")
}

func TestAPlayersQuestionNeverTouchesTheSecret(t *testing.T) {
	var looks int // at the creature that has failed a save
	spy := dying.Amendment{Name: "spy", Effects: func(c *dying.Creature) []effect.Effect {
		if c.Failures == 1 && c.Successes == 2 {
			looks++
		}
		return nil
	}}
	rules, err := variants.Catalog{Amendments: []dying.Amendment{spy}}.Parse("spy")
	same(t, "error", err, nil)
	g := open(t, rules, table.Options{Dice: dice.Script(15, 15, 4)})
	g.run("add Mira max=9 hp=0 secret; start Mira; start Mira; start Mira")
	for _, line := range []string{"show", "show Mira", "odds Mira", "spells Mira", "history", "preview damage Mira 1", "preview undo"} {
		looks = 0
		r, err := g.RunAs(ctx, table.Role{}, line)
		same(t, line, asJSON(t, r.GameMaster, err), asJSON(t, r.Players, nil))
		if !strings.Contains(line, "Mira") || line == "preview damage Mira 1" { // odds reach every tally by themselves
			same(t, "looks for "+line, looks, 0)
		}
	}
	if g.run("show"); looks == 0 {
		t.Error("the spy does not see even the game master look")
	}
}

func TestAFailedCommitTakesBackAnyCommand(t *testing.T) {
	full := errors.New("the disk is full")
	rapid.Check(t, func(t *rapid.T) {
		var fail bool
		var stored strings.Builder
		o := table.Options{Dice: dice.Seeded(rapid.Uint64().Draw(t, "seed")), Undo: 4}
		rules := rulesNamed(t, drawRules(t))
		plain := open(t, rules, o)
		o.Commit = func(_ context.Context, _ table.Reply, save func(io.Writer) error) error {
			if fail {
				return errors.Join(save(io.Discard), full)
			}
			stored.Reset()
			return save(&stored)
		}
		g := open(t, rules, o)
		plain.run(party)
		g.run(party)
		for range 20 {
			line := drawLine(t, slices.Concat(anything, slices.Repeat([]string{"undo 2", "redo", "redo 2"}, 8)))
			want, _ := plain.Run(ctx, line)
			fail = true
			_, err := g.Run(ctx, line)
			same(t, "refused", []bool{errors.Is(err, table.ErrNotSaved), errors.Is(err, full)}, []bool{want.Changed, want.Changed})
			same(t, "after a failure", g.saved(), stored.String())
			fail = false
			got, _ := g.Run(ctx, line)
			same(t, line, asJSON(t, got), asJSON(t, want))
		}
		same(t, "what was stored", stored.String(), plain.saved())
	})
}

func TestWhatIsKeptIsNeverStale(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, seed := drawRules(t), rapid.Uint64().Draw(t, "seed")
		watched, unwatched := seeded(t, rules, seed), seeded(t, rules, seed)
		watched.run(party)
		unwatched.run(party)
		for range 20 {
			line := drawLine(t, anything)
			watched.Run(ctx, line)
			unwatched.Run(ctx, line)
			watched.saved()
			for _, a := range []table.Audience{table.GameMaster, table.Players} {
				for _, kept := range watched.Snapshot(a).Cards {
					fresh, err := unwatched.Card(kept.Name, a)
					same(t, line, asJSON(t, kept, nil), asJSON(t, fresh, err))
				}
			}
		}
		same(t, "the file", watched.saved(), unwatched.saved())
	})
}

func TestAnUnchangedCardIsTheSamePointer(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9; add Oren max=9")
	var before [4]table.Snapshot
	var all sync.WaitGroup
	for i := range before {
		all.Go(func() { before[i] = g.Snapshot(table.Players) })
	}
	all.Wait()
	g.run("damage Oren 1")
	after := g.Snapshot(table.Players)
	for _, s := range before {
		same(t, "unchanged", []bool{s.Cards[0] == after.Cards[0], s.Cards[1] == after.Cards[1], s.RuleSet == g.Rules()}, []bool{true, false, true})
	}
}

func TestOnlyTypedLinesAreToldWhatToType(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9 hp=0 dice=saves")
	r, _ := g.Do(ctx, gameMaster, table.Command{Verb: "start", Name: "Mira"})
	const prompt = "Mira must roll (death save: 1d20 against DC 10)"
	same(t, "in parts", r.String(), prompt)
	for want, c := range map[string]table.Command{
		"Mira has a roll waiting (death save: 1d20 against DC 10)": {Verb: "kit", Name: "Mira"},
		"add needs the option max":                                 {Verb: "add", Name: "Oren"},
	} {
		_, err := g.Do(ctx, gameMaster, c)
		same(t, c.Verb, err.Error(), want)
	}
	r = g.run("cancel; start Mira")
	same(t, "typed", []string{r.String(), r.Players[0].String()}, []string{prompt + ": answer Mira <d20>", prompt})
	same(t, "shown", []int64{g.run("show").Prompts[0].ID, g.run("show Mira").Prompts[0].ID}, []int64{2, 2})
	for _, v := range table.Verbs(nil) {
		same(t, v.Summary, strings.Contains(v.Summary, "="), false)
	}
}

func TestAnOptionWithoutItsSign(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9; add Oren max=9; kill Mira; give Oren item=item with a coin")
	for line, option := range map[string]string{"funeral Mira 46 gp with Oren, Pia": "with", "aid Mira mod 3": "mod", "add Pia max=3 con 2": "con"} {
		says(t, g.refuses(line, "invalid/missing-equals").Text, option+"=")
	}
	says(t, g.run("graveyard").String(), "died of a spell")
}

func TestParamsServeAForm(t *testing.T) {
	marked := map[string]bool{}
	for _, v := range table.Verbs(nil) {
		params := v.Options
		if v.Value != nil {
			params = append(params, *v.Value)
		}
		for _, p := range params {
			if p.Description == "" || len(p.Description) > 100 || len(params) > 23 { // Discord's 25, less a name and flags
				t.Errorf("%s has %d params, and %+v", v.Name, len(params), p)
			}
			marked[p.Name+" as in "+p.Example] = true
			marked[p.Name+" required"], marked[p.Name+" advanced"], marked[p.Name+" host"] = p.Required, p.Advanced, p.HostOnly
		}
	}
	for mark, want := range map[string]bool{"max as in 20 or 3d8+3": true, "max required": true, "max advanced": false, "body advanced": true, "id host": true, "hp host": false} {
		same(t, mark, marked[mark], want)
	}
}

func TestBody(t *testing.T) {
	for _, body := range []string{"4 arms, 1 eye", "Arms=4 eyes = 1", "eye 1,arms 4"} {
		g := scripted(t, "")
		g.run("add Argus hp=9 body=" + body + " lucky con=2")
		c := g.card("Argus").Creature
		same(t, body, []int{c.Body.Count(injury.Arm), c.Body.Count(injury.Eye), c.Body.Count(injury.Leg), c.Con, c.MaxHP}, []int{4, 1, 2, 2, 9})
	}
	for body, want := range map[string]string{"4": "invalid/bad-number", "many arms": "invalid/bad-number", "2 wings": "invalid", "1 eye 2 eyes": "ambiguous/repeated"} {
		text := scripted(t, "").refuses("add Argus max=9 body="+body, want).Text
		same(t, text, strings.Contains(text, "Part"), false)
	}
}

func TestWithheldEntriesAreMarked(t *testing.T) {
	g := scripted(t, "", 4)
	g.run("add Mira max=9 hp=0 secret")
	for _, c := range [][2]string{{"start Mira", "roll changed"}, {"damage Mira 1", "changed"}, {"show Mira", "card odds"}, {"reveal", ""}, {"show", ""}} {
		r := g.run(c[0])
		open := func(e table.Entry) bool { return !e.Secret }
		same(t, c[0], kinds(slices.DeleteFunc(slices.Clone(r.GameMaster), open)), c[1])
		same(t, "the players' "+c[0], kinds(slices.DeleteFunc(r.Players, open)), "")
	}
}

func TestRepliesAreTheCallersToKeep(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=999")
	var replies []table.Reply
	for range 100 {
		replies = append(replies, g.run("damage Mira 1"))
	}
	want := asJSON(t, replies)
	for _, r := range replies {
		_, _ = append(r.GameMaster, table.Entry{}), append(r.Players, table.Entry{})
	}
	g.run("heal Mira 5")
	same(t, "the replies", asJSON(t, replies), want)
	same(t, "with no fight", kinds(g.run("peace").GameMaster), "unchanged")
}

func TestMatch(t *testing.T) {
	names := []string{"Old Tom", "Pia", "Tomas", "D’Arcy", "Straße"}
	for typed, want := range map[string][]string{" TOM": {"Tomas", "Old Tom"}, "d'a": {"D’Arcy"}, "STRASS": {"Straße"}, "": names, "x": nil} {
		same(t, typed, table.Match(typed, names), want)
	}
}

func TestACardCarriesItsEnglish(t *testing.T) {
	g := scripted(t, "", 1)
	g.run("add Oren max=9; kill Oren; wait 6s; add Mira max=9; inflict Mira leg; dice Mira saves; drop Mira; start Mira")
	const save = "death save: 1d20 against DC 10"
	says(t, asJSON(t, g.card("Mira")), `"text":{"effects":["`, `"injuries":["leg: 1 lost"]`, `"prompt":"`+save)
	g.run("cancel")
	says(t, asJSON(t, g.card("Mira")), `"due":"as its turn starts, `+save)
	says(t, asJSON(t, g.card("Oren")), `"left":"54 seconds"`, `"left":"99 years 364 days"`)
	says(t, g.card("Oren").String(), "99 years 364 days left")
}

func TestNoSaveIsDueAfterASecretPlayOut(t *testing.T) {
	for _, face := range []int{4, 14} {
		g := scripted(t, "", face, face, face, 4)
		g.run("add Mira max=9 hp=0 secret; playout")
		c, _ := g.Card("Mira", table.Players)
		same(t, "due", c.Due.When, 0)
		same(t, "the preview", kinds(g.run("preview wait 1h").Players), "preview "+kinds(g.run("wait 1h").Players))
	}
}
