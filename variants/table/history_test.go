package table_test

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

var alex = table.Role{Player: "alex"}

func TestAPlayersCommandLeavesTheRedo(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9 owner=alex; damage Mira 4; give Mira 5 gp; wait 1h; will Mira heir=Oren; undo 4")
	g.as(alex, "will Mira words=Farewell")
	g.as(alex, "dice Mira saves")
	g = load(t, g.saved(), table.Options{})
	g.run("redo 4")
	c := g.card("Mira")
	same(t, "Mira", fmt.Sprint(c.Creature.HP, c.Creature.Clock, c.OwnDice, c.Affairs.Purse, c.Prefill["will"]), "5 1 hour saves 5 gp map[heir:Oren words:Farewell]")
	says(t, g.run("undo 5").String(), "Undone: damage Mira 4", "Undone: dice Mira saves (a player's command)", "Mira is now up, 9/9 hit points")
}

func TestAnAnswerDropsOnlyTheRedoThatItOvertakes(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=9 hp=0 owner=alex dice=saves; add Oren max=9; start Mira; damage Oren 1; answer 3; damage Oren 2; undo 3")
	says(t, kinds(g.as(alex, "answer 15").GameMaster), "redo-lost")
	same(t, "the redo", g.Snapshot(table.GameMaster).History.Redo, []table.Step{{Verb: "damage", Who: "Oren", Line: "damage Oren 1"}})
}

func TestWhateverPlayersDoBetweenUndoAndRedoTheTableLoads(t *testing.T) {
	own := strings.Split("will @ to=@ coin=% gp; will @ heir=@; will @ clear; dice @ all; dice @ none; answer @ %; roll @; favor @; epitaph @ No. %", "; ")
	rapid.Check(t, func(t *rapid.T) {
		g := seeded(t, drawRules(t), rapid.Uint64().Draw(t, "seed"))
		g.run(party + "; owner Mira alex; owner Old Tom alex; dice Mira saves")
		for range 4 {
			for range 6 {
				g.try(drawLine(t, slices.Concat(anything, slices.Repeat([]string{"next", "drop @"}, 10))))
			}
			g.try("undo 3")
			for range 3 {
				g.RunAs(ctx, alex, drawLine(t, own))
			}
			g.comesBack() // which takes every step
			g.try("redo")
		}
	})
}

func heap() int64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

func TestIdleWaitsAndRestsCostAlmostNothing(t *testing.T) {
	empty := heap()
	g := crowded(t, 1_000, 0)
	for i := range 300 {
		g.run(fmt.Sprintf("kill Goblin %d", i))
	}
	g.run("rest long")
	before, size, memory := g.state(), len(g.saved()), heap()-empty
	g.run(strings.Repeat("wait 1h; wait 6s; rest short; rest long; ", 25) + "show Mira")
	if now := len(g.saved()); now > size*5/4 {
		t.Errorf("the file went from %d to %d bytes", size, now)
	}
	if now := heap() - empty; now > 2*memory {
		t.Errorf("the heap went from %d to %d bytes", memory, now)
	}
	g = load(t, g.saved(), table.Options{})
	g.run("undo 100")
	same(t, "after undo", g.state(), before)
}

func TestAWillsHistoryIsASmallMultipleOfTheWill(t *testing.T) {
	g := scripted(t, "")
	g.run("add Mira max=999; will Mira words=" + strings.Repeat("é", 1000))
	for i := range 200 {
		g.run(fmt.Sprintf("will Mira to=%[1]s item=%[1]s %[2]d; damage Mira 1", strings.Repeat("x", 190), i))
	}
	if will, file := len(asJSON(t, g.card("Mira").Affairs.Will)), len(g.saved()); file > 2*will {
		t.Errorf("a will of %d bytes makes a file of %d", will, file)
	}
}

func TestAFullHistoryStillUndoesEachStepAfterASaveHasFailed(t *testing.T) {
	var failure error
	g := open(t, rulesNamed(t, ""), table.Options{Undo: 3, Commit: func(context.Context, table.Reply, func(io.Writer) error) error { return failure }})
	g.run("add Mira max=99; add Oren max=99")
	var states []string
	for line := range strings.SplitSeq("damage Mira 1; give Oren 1 gp; damage Oren 2; damage Mira, Oren 3; heal Mira 1; wait 1h; damage Oren 4; give Mira 2 gp", "; ") {
		states = append(states, g.state())
		failure = io.ErrShortWrite
		g.refuses("damage Mira 50", "not-saved")
		g.refuses("damage Oren 50", "not-saved")
		failure = nil
		g.run(line + "; peace")
		again := load(t, g.saved(), table.Options{})
		for _, state := range slices.Backward(states[max(len(states)-3, 0):]) {
			again.run("undo")
			same(t, "undone, after "+line, again.state(), state)
		}
	}
}
