package table_test

import (
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestAmountIsRolledOnceAndKeptWithThePrompt(t *testing.T) {
	g := scripted(t, "wounds", 6, 6)
	r := g.run("add Mira max=20 hp=5 dice=saves; damage Mira 2d6")
	same(t, "entries", kinds(r.Players), "rolled damaged changed dropped prompt")
	same(t, "hit points so far", g.card("Mira").Creature.HP, 0)
	for _, line := range []string{"heal Mira 1d8", "wait 1s", "rules standard", "secret Mira", "dice Mira none", "rest long"} {
		says(t, g.refuses(line, "roll-pending").Text, "answer Mira", "cancel Mira")
	}
	g.refuses("answer 21", "invalid/no-such-face")
	g.refuses("answer 3, 4", "invalid/face-count")

	says(t, load(t, g.saved(), table.Options{}).run("answer Mira 20").String(), "20 by hand against DC 10, success")
	says(t, g.run("cancel").String(), "what called for it (damage)", "takes 12 damage", "is dying")
	same(t, "hit points after cancelling", g.card("Mira").Creature.HP, 5)
}

func TestRollUsesTheTablesDice(t *testing.T) {
	g := scripted(t, "", 12)
	r := g.run("add Mira max=9 hp=0; dice Mira saves; start Mira; roll")
	die := r.Players[0].Event.Roll.Dice[0]
	same(t, "the die", []any{die.Face, die.ByHand}, []any{12, false})
	g.run("start Mira")
	g.refuses("roll", "dice")
}

func TestNextGoesOnAfterEachAnswer(t *testing.T) {
	g := scripted(t, "wounds")
	g.run("add Mira max=9 hp=0 dice=saves; add Oren max=9; next")
	same(t, "prompts", len(g.run("next bonus=5").Prompts), 1)
	for _, line := range []string{"next", "turn Oren", "peace"} {
		g.refuses(line, "roll-pending")
	}
	g = load(t, g.saved(), table.Options{})
	same(t, "entries", kinds(g.run("answer 5").Players), "roll turn")
	same(t, "the moment", g.moment(), "1 Oren 0")

	g.run("rules standard; next")
	same(t, "the moment", g.moment(), "2 Mira 6")
	same(t, "entries", kinds(g.run("cancel").Players), "cancelled")
	g.run("next")
	same(t, "the moment", g.moment(), "2 Oren 6")
}

func TestAnOldAnswerStaysStale(t *testing.T) {
	g := scripted(t, "")
	const arrive = "add Mira max=9 hp=0 dice=saves; start Mira"
	g.run(arrive + "; answer 10 id=1")
	g.refuses("answer 10 id=1", "stale")
	r := g.run("undo")
	same(t, "the prompt that stands again", r.Prompts[0].ID, 2)
	g.refuses("answer 10 id=1", "stale")
	same(t, "after undo", g.run("undo; start Mira").Prompts[0].ID, 3)
	same(t, "after leaving", g.run("remove Mira; " + arrive).Prompts[0].ID, 4)
	g.run("cancel Mira")
	g = load(t, g.saved(), table.Options{})
	same(t, "after loading", g.run("start Mira").Prompts[0].ID, 5)
	g.refuses("answer Mira 10 id=4", "stale")

	g.run("add Oren max=9 hp=0 dice=saves; start Oren")
	g.refuses("answer 10", "ambiguous/prompt")
	same(t, "whose answer", g.run("answer 10 id=6").Players[0].Who, "Oren")
}

// forPlayers is all that a reply and the table show to players.
func (g game) forPlayers(r table.Reply, err error) string {
	return asJSON(g.t, r.Verb, r.Changed, r.Preview, r.Players, r.Prompts, r.Lines(table.Players), err, g.Snapshot(table.Players))
}

func TestSecretDeathAndSecretRecoveryLookAlike(t *testing.T) {
	var worlds [2]game
	var seen [2][]string
	for i, face := range []string{"4", "14"} {
		g := seeded(t, "", 1)
		g.run("add Oren max=90; add Mira max=9 hp=0 dice=saves xp=50; set Mira successes 2; set Mira failures 2; secret Mira; next; next")
		for _, line := range strings.Split("answer "+face+"; damage Oren 4d10; next; next; roll; show Mira; show; odds Mira; spells Mira; graveyard; "+
			"history; funeral Mira 1 gp; read Mira; xp 5; epitaph Mira Gone; new Pia after=Mira level=accelerated wealth=inheritance max=1; "+
			"preview heal Mira 1; preview revive Mira wish; wait 1m; rest short; undo; redo; temp Mira 3; give Mira 1 gp; rules srd-2024; playout; wait 1m", "; ") {
			seen[i] = append(seen[i], line[:4]+g.forPlayers(g.Run(ctx, line)))
		}
		o, err := g.Odds(ctx, "Mira", table.Players, odds.Question{})
		seen[i], worlds[i] = append(seen[i], asJSON(t, o, err)), g
	}
	same(t, "what players see", seen[0], seen[1])

	dead, stable := worlds[0], worlds[1]
	says(t, facts(dead.card("Mira")), "status=dead")
	says(t, facts(stable.card("Mira")), "status=stable")
	dead.refuses("funeral Mira 1 gp", "secret")
	says(t, dead.run("history").String(), "answer 4")
	says(t, dead.run("preview heal Mira 1").String(), "Refused", "dead")
	says(t, dead.run("temp Mira 3").String(), "no effect")

	says(t, kinds(dead.run("reveal").Players), "revealed roll", "died")
	grave := dead.Snapshot(table.Players).Graveyard[0]
	same(t, "the grave", []any{grave.Cause, grave.DiedAt}, []any{"failures", int64(0)})
	dead.run("funeral Mira 1 gp")
	says(t, kinds(stable.run("secret Mira off").Players), "revealed roll", "stabilized")
	same(t, "a second reveal", stable.run("reveal Mira").Changed, false)
}

func TestAnAnswerCountsWhileAnotherRollWaits(t *testing.T) {
	for _, c := range [][3]string{
		{"add Oren max=9 dice=saves init=1", "answer Oren 15", "1 Oren 0"}, // whose turn is next
		{"add Oren max=9 dice=saves init=1", "cancel Oren", "1 Oren 0"},
		{"add Oren max=9 dice=saves init=9; next", "answer Oren 15", "2 Oren 6"}, // for whom time is to pass
		{"add Oren max=9 dice=saves init=9; next", "remove Oren", "2 Mira 6"},
	} {
		g := scripted(t, "wounds")
		g.run("add Mira max=9 hp=0 dice=saves init=5; " + c[0] + "; next; next; damage Oren 9")
		says(t, kinds(g.run("answer Mira 20").Players), "recovered", "turn-waits")
		same(t, "the moment", g.moment(), "1 Mira 0")
		g.refuses("next", "roll-pending")
		g = load(t, g.saved(), table.Options{})
		g.run(c[1])
		same(t, c[1], g.moment(), c[2])
	}
}

func TestASecretDeathKeepsItsGraveAndItsSecretWhenRemoved(t *testing.T) {
	var seen [2]string
	var dead game
	for i, face := range []int{15, 2} {
		dead = scripted(t, "", face, face, face, 1)
		dead.run("add Mira max=9 hp=0 level=4 secret; start Mira; start Mira; start Mira")
		says(t, dead.refuses("rest long", "turn-due").Text, "secret", "reveal Mira")
		seen[i] = dead.forPlayers(dead.Run(ctx, "remove Mira")) + dead.forPlayers(dead.Run(ctx, "graveyard"))
	}
	same(t, "what players see", seen[0], seen[1])
	dead = load(t, dead.saved(), table.Options{})
	says(t, dead.run("graveyard").String(), "In secret", "Mira, level 4, died of failed death saves")
	dead.run("reveal graves")
	same(t, "the plot", dead.Snapshot(table.Players).Graveyard[0].Plot, 1)
	dead.run("undo 2")
	same(t, "after undo", len(dead.Snapshot(table.GameMaster).Graveyard), 0)
}
