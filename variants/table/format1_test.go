package table_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// The files testdata/format1.json and testdata/format1/*.json were written by the first
// release, and are frozen. The history in each says how it came about.

func format1(t tester, name string) game {
	return load(t, readFile(t, "testdata/format1/"+name+".json"), table.Options{})
}

// A stored is a creature as a format 1 file has it.
type stored struct {
	Name, Owner string
	Initiative  float64
	Level       int
	Creature    dying.Creature
	Affairs     funeral.Affairs
	Waiting     *struct{}
}

// Each step of a format 1 file holds whole creatures, so it says what undo and redo must give.
func TestFormat1HistoriesOpenWhole(t *testing.T) {
	paths, _ := filepath.Glob("testdata/format1/*.json")
	same(t, "samples", len(paths), 5)
	for _, path := range append(paths, "testdata/format1.json") {
		type step struct {
			Scene     struct{ Clock, Round int64 }
			Creatures []struct {
				Name  string
				State *stored
			}
		}
		var file struct {
			Creatures  []*stored
			Undo, Redo []step
		}
		same(t, path, json.Unmarshal([]byte(readFile(t, path)), &file), nil)
		for verb, steps := range map[string][]step{"undo": file.Undo, "redo": file.Redo} {
			migrated := load(t, readFile(t, path), table.Options{})
			g := load(t, migrated.saved(), table.Options{})
			want := map[string]*stored{}
			for _, c := range file.Creatures {
				want[c.Name] = c
			}
			g.holds(path, want)
			for i, s := range slices.Backward(steps) {
				g.run(verb)
				for _, c := range s.Creatures {
					if want[c.Name] = c.State; c.State == nil {
						delete(want, c.Name)
					}
				}
				where, now := fmt.Sprint(path, " ", verb, i), g.Snapshot(table.GameMaster)
				same(t, where, []int64{int64(now.Clock), now.Round}, []int64{s.Scene.Clock, s.Scene.Round})
				g.holds(where, want)
			}
			g.comesBack()
		}
	}
}

func (g game) holds(where string, want map[string]*stored) {
	g.t.Helper()
	same(g.t, where, slices.Sorted(slices.Values(g.Names())), slices.Sorted(maps.Keys(want)))
	for name, w := range want {
		c := g.card(name)
		w.Creature.Level = w.Level
		got := stored{c.Name, c.Owner, c.Initiative, c.Level, c.Creature, c.Affairs, nil}
		if c.Prompt != nil {
			got.Waiting, got.Creature = &struct{}{}, w.Creature // the card has what the action has done so far
		}
		same(g.t, where+" "+name, asJSON(g.t, got), asJSON(g.t, w))
	}
}

func TestFormat1Story(t *testing.T) {
	g := load(t, sample(t), table.Options{})
	same(t, "the moment", g.moment(), "1 Mira 172800")
	says(t, facts(g.card("Mira")), "status=dying", "failures=1/3", "xp=460", "eye:_1_lost")
	same(t, "the prompt", g.card("Mira").Prompt.String(), "death save: 1d20 + 1d4")
	says(t, g.run("graveyard").String(), "Öld Tom", "Went first")
	says(t, g.run("redo").String(), "Redone: answer Mira 3 1")
	says(t, kinds(g.run("reveal").Players), "revealed roll changed roll changed")
	g.run(fmt.Sprint("undo ", len(g.Snapshot(table.GameMaster).History.Undo)))
	same(t, "the start", []any{len(g.Names()), g.Rules().String()}, []any{0, "wounds"})
}

func TestFormat1RollsGoOnFromWhereTheyWaited(t *testing.T) {
	g := format1(t, "waiting")
	g.refuses("answer Mira 60 id=4", "stale")
	// Mira's two 1s are kept, so her drop save has called for an injury.
	says(t, g.run("answer Mira 60 id=5").String(), "takes 22 damage", "drop save: 1 by hand")
	says(t, g.run("answer Mira 1 1").String(), "contusion (d4, 2 days)")
	says(t, g.run("answer Oren 20").String(), "takes 44 damage from a critical hit", "against DC 22, success")
	says(t, g.run("answer Pia 9").String(), "+ 1 (situation) = 10 against DC 10, success", "Mira takes a turn")
	g.run("damage Goblin-2 1; damage goblin 2 2")
	same(t, "goblins", []int{g.card("Goblin-2").Creature.HP, g.card("Goblin 2").Creature.HP}, []int{6, 5})

	g = load(t, format1(t, "calls").saved(), table.Options{})
	for line, want := range map[string]string{
		"answer Aid 5 2": "= 10 against DC 10, success", "answer Kit 3": "in 3 hours", "answer Called 3 15": "against DC 15, success",
		"answer Trauma 2": "no injury", "answer Inflict 2": "loses the right eye", "answer Drop 5": "is dying", "answer Playout 20": "regains 1 hit point",
		"answer Record 1": "is stable", "answer Set 1": "is stable", "answer Zombie 20": "is dying", "answer Revive 100": "tiefling",
		"answer Injure 50": "2d10",
	} {
		says(t, g.run(line).String(), want)
	}
}

func TestFormat1SecretsStaySecret(t *testing.T) {
	g := format1(t, "secrets")
	for _, c := range g.Snapshot(table.Players).Cards {
		same(t, c.Name, []any{c.Status, c.Creature.Successes}, []any{dying.Unknown, 0})
	}
	same(t, "graves", len(g.Snapshot(table.Players).Graveyard), 0)
	says(t, facts(g.card("Mira")), "status=dead")
	same(t, "the waiting save", kinds(g.run("answer Pia 12").Players), "secret-roll")
	says(t, facts(g.card("Pia")), "successes=2/3 failures=1/3")
	says(t, fmt.Sprint(g.run("reveal Mira").Lines(table.Players)), "1 by hand", "4 by hand", "dies")
	same(t, "the grave's level", g.Snapshot(table.Players).Graveyard[0].Level, 3)
}

func TestFormat1HouseRulesAndTrusts(t *testing.T) {
	g := format1(t, "house")
	same(t, "the rules", g.Rules().String(), "Gritty")
	g.run("redo")
	same(t, "the rules that were undone", g.Rules().String(), "Heroic")

	g = format1(t, "estate")
	g.run("release Zoé for=The Church; add Gundren max=5; claim Gundren from=Zoé for=my brother Gundren")
	same(t, "the legacy", g.purse("Gundren"), "rope")
	same(t, "what players see of a will's line", g.Snapshot(table.Players).History.Undo[5].Line, "will Zoé")
}
