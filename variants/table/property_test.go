package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// In a pattern, @ is a name and % a number from 1 to 20.
var (
	fighting = strings.Split("damage @ %; damage @ 2d6 crit; damage @ 9 knockout; drop @; drop @ adv; kill @; heal @ 1d4; temp @ %; start @; "+
		"start @ bonus=1d4; end @; next; next; next; playout @; aid @ mod=3; kit @; exhaust @; drain @ 2; rest long; rest @ short; wait %s; wait %h; "+
		"trauma @; injure @; inflict @ eye; regrow @; record @ failure; set @ failures 1; feature @ lucky; feature @ undead-fortitude; "+
		"modifier @ bless bonus=1d4; revive @ revivify; revive @ reincarnate; repose @; initiative @ 1d20; rules wounds; rules darker+exhaustion; rules injuries; "+
		"rules pf2e; feature @ heroic-inspiration; feature @ regeneration; feature @ death-ward; feature @ no-healing for=turn-start; exert @; set @ hero-points +1", "; ")
	mourning = strings.Split("kill @; kill @; funeral @ % gp by=@; will @ to=@ coin=% gp; will @ to=@ item=rope; will @ heir=@; read @; read @; claim @ from=@; "+
		"new @ after=@ level=same wealth=inheritance max=9; revive @ wish; wait % days; epitaph @ Gone", "; ")
	managing = strings.Split("add @ max=% init=%; remove @; dice @ all; dice @ saves; secret @; secret @ off; reveal; answer @ %; roll @; roll; cancel; "+
		"rename @ to @; initiative; damage @, @ %; level @ +1; will @ revoke=1; release @ for=@; turn @; peace; xp %; give @ item=rope; undo; redo; undo 3; preview next; preview damage @ %; graveyard; spells @; history", "; ")
	anything = slices.Concat(fighting, mourning, managing)
)

func drawLine(t *rapid.T, patterns []string) string {
	var b strings.Builder
	// Neither rapid's own leaning to early choices, nor its shrinking, helps here.
	for _, r := range patterns[rapid.Uint32().Draw(t, "pattern")*2654435761>>8%uint32(len(patterns))] {
		switch r {
		case '@':
			b.WriteString(rapid.SampledFrom([]string{"Mira", "Old Tom", "Pia"}).Draw(t, "name"))
		case '%':
			fmt.Fprint(&b, rapid.IntRange(1, 20).Draw(t, "number"))
		default:
			b.WriteRune(r)
		}
	}
	t.Log(&b)
	return b.String()
}

func drawRules(t *rapid.T) string {
	return rapid.SampledFrom([]string{"standard", "srd-2024+injuries", "wounds+exhaustion", "darker", "exhaustion+persistent",
		"pf2e", "negative-hp+system-shock", "death-timer+revival-ritual", "fight-on+gritty-rests"}).Draw(t, "rules")
}

const party = "add Mira max=12 level=3 xp=300 coin=30 gp; add Old Tom max=12 level=3 xp=70 coin=9 gp; give Mira item=rope"

func TestUndoRestoresAndRedoRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := seeded(t, drawRules(t), rapid.Uint64().Draw(t, "seed"))
		g.run(party)
		before := g.state()
		for range 25 {
			line := drawLine(t, anything)
			r, _ := g.Run(ctx, line)
			after := g.state()
			if !r.Changed {
				same(t, "after no change", after, before)
			} else if r.Verb != "undo" && r.Verb != "redo" {
				g.run("undo")
				same(t, "after undo", g.state(), before)
				g.run("redo")
				same(t, "after redo", g.state(), after)
			}
			before = after
		}
	})
}

func TestSavingChangesNothingThatFollows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := table.Options{Dice: dice.Seeded(rapid.Uint64().Draw(t, "seed")), Undo: 6}
		rules := rulesNamed(t, drawRules(t))
		kept, reloaded := open(t, rules, o), open(t, rules, o)
		kept.run(party)
		reloaded.run(party)
		for range 30 {
			if rapid.IntRange(0, 7).Draw(t, "reload") == 7 {
				reloaded = load(t, reloaded.saved(), table.Options{})
			}
			line := drawLine(t, anything)
			want, wantErr := kept.Run(ctx, line)
			got, err := reloaded.Run(ctx, line)
			same(t, line, asJSON(t, got, err), asJSON(t, want, wantErr))
		}
		same(t, "the file", load(t, reloaded.saved(), table.Options{}).saved(), kept.saved())
	})
}

func TestAnsweringPromptsEqualsRolling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, rules := rapid.Uint64().Draw(t, "seed"), rulesNamed(t, drawRules(t))
		hand := dice.Seeded(seed)
		rolled := open(t, rules, table.Options{Dice: dice.Seeded(seed)})
		asked := open(t, rules, table.Options{Dice: dice.SourceFunc(hand.Roll)})
		rolled.run(party)
		asked.run(party + "; dice Mira all; dice Old Tom saves")
		for range 25 {
			line := drawLine(t, fighting)
			if _, err := rolled.Run(ctx, line); err != nil {
				continue // only seeded dice get back what a refused command rolled
			}
			for r := asked.run(line); r.Prompts != nil; {
				p := r.Prompts[0]
				if p.Choice {
					r = asked.run(fmt.Sprint("roll id=", p.ID))
					continue
				}
				same(t, "rolling by hand", hand.Roll(dice.Throw{Dice: p.Dice}), nil)
				answer := fmt.Sprint("answer id=", p.ID)
				var faces string
				for _, d := range p.Dice {
					faces += fmt.Sprint(" ", d.Face)
				}
				r = asked.run(strings.Replace(answer, " ", faces+" ", 1))
			}
		}
		for _, name := range rolled.Names() {
			same(t, name, asJSON(t, asked.card(name).Creature), asJSON(t, rolled.card(name).Creature))
		}
		same(t, "the moment", asked.moment(), rolled.moment())
	})
}

func TestPlayersCannotTellSecretOutcomesApart(t *testing.T) {
	patterns := slices.Concat(anything, slices.Repeat([]string{"next", "start Mira", "answer Mira ?", "answer Mira ?", "record Mira !"}, 20))
	rapid.Check(t, func(t *rapid.T) {
		seed, rules := rapid.Uint64().Draw(t, "seed"), drawRules(t)
		worlds := [2]game{seeded(t, rules, seed), seeded(t, rules, seed)}
		for _, g := range worlds {
			g.run(party + "; remove Mira; add Mira max=12 hp=0 secret dice=saves")
		}
		for range 25 {
			line := drawLine(t, patterns)
			c, err := worlds[0].Card("Mira", table.Players)
			inSecret := err == nil && c.Secret && c.Creature.HP == 0 && !c.Creature.Dead
			var seen [2]string
			for i, g := range worlds {
				face, result := 7, "failure"
				if inSecret {
					face = rapid.IntRange(1, 19).Draw(t, "face")
					result = rapid.SampledFrom([]string{"success", "failure"}).Draw(t, "result")
				}
				r, err := g.Run(ctx, strings.NewReplacer("?", fmt.Sprint(face), "!", result).Replace(line))
				open := inSecret && r.Verb == "answer" && !strings.Contains(kinds(r.Players), "secret-roll")
				if up, err := g.Card("Mira", table.GameMaster); inSecret && err == nil && up.Creature.HP > 0 {
					return // regaining hit points shows
				}
				if open || strings.Contains(kinds(r.Players), "revealed") && !r.Preview {
					return
				}
				if seen[i] = g.forPlayers(r, err); err != nil && strings.Contains(line, "?") {
					seen[i] = g.forPlayers(r, nil) // the refusal may quote the face that was sent
				}
			}
			same(t, line, seen[0], seen[1])
		}
	})
}

func TestNothingAppearsOrVanishesUnreported(t *testing.T) {
	type wealth struct {
		XP, Items int
		Coin      funeral.Money
	}
	rapid.Check(t, func(t *rapid.T) {
		g := scripted(t, rapid.SampledFrom([]string{"standard", "lost-knowledge", "milestones"}).Draw(t, "rules"))
		g.run(party)
		want := wealth{370, 1, 39 * funeral.GP}
		for range 40 {
			r, _ := g.Run(ctx, drawLine(t, mourning))
			for _, e := range r.GameMaster {
				if service, ok := e.Data.(funeral.Service); ok {
					want.Coin -= service.Spent
				} else if e.Event != nil && e.Event.Kind == resurrection.EventKnowledgeLost {
					want.XP -= e.Event.Amount
				}
			}
		}
		var got wealth
		for _, c := range g.Snapshot(table.GameMaster).Cards {
			got.XP += c.Creature.XP
			for _, l := range append(c.Affairs.Trust, funeral.Legacy{Purse: c.Affairs.Purse}) {
				got.Coin, got.Items = got.Coin+l.Purse.Coin, got.Items+len(l.Purse.Items)
			}
		}
		same(t, "the table's wealth", got, want)
	})
}
