package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func TestEverythingComesBack(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20 dice=saves", "damage Mira 25", "next")
	before := h.watch(gameMaster).next()
	contains(t, before, `"prompt":{"id":1`, "takes 25 damage", `"survival":0.595`)
	h.stop()
	again := serveFile(t, h.path, stuckOn(7))
	if after := again.watch(gameMaster).next(); after != before || again.masterKey != h.masterKey || again.playersKey != h.playersKey {
		t.Errorf("before: %q %s\nafter: %q %s", h.masterKey, before, again.masterKey, after)
	}
	contains(t, again.run("answer Mira 20"), "regains 1 hit point")
	info, err := os.Stat(h.path)
	if must(t, err); info.Size() == 0 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file has %d bytes and mode %v", info.Size(), info.Mode())
	}
}

func TestAFailedCommitIsTakenBack(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20")
	tab := h.watch(allPlayers)
	before := tab.next()
	_, err := h.store.db.Exec(`CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT RAISE(FAIL, 'disk full'); END`)
	must(t, err)
	if status, body := h.post(gameMaster, order{Line: "damage Mira 5"}); status != http.StatusInternalServerError {
		t.Errorf("got %d %s", status, body)
	}
	contains(t, h.run("show Mira"), "20/20")
	if after := h.watch(allPlayers).next(); after != before {
		t.Errorf("players see %s", after)
	}
	_, err = h.store.db.Exec(`DROP TRIGGER full`)
	must(t, err)
	h.run("damage Mira 1")
	contains(t, tab.next(), `"hp":19`, `"log":[{"id":2,`)
}

func TestAnotherFileIsLeftAlone(t *testing.T) {
	path, notes := filepath.Join(t.TempDir(), "notes.txt"), strings.Repeat("campaign notes\n", 99)
	must(t, os.WriteFile(path, []byte(notes), 0o600))
	_, err := openRoom(path, stuckOn(7))
	contains(t, fmt.Sprint(err), "not a table's file")
	if data, _ := os.ReadFile(path); string(data) != notes {
		t.Error("the file was changed")
	}
}

func TestTheLogThatIsSentIsBounded(t *testing.T) {
	h := serve(t, stuckOn(7))
	for i := range maxPassages + 1 {
		h.run(fmt.Sprintf("add Goblin%d max=7", i))
	}
	h.run("rest long")
	check := func(h host) {
		log := h.watch(allPlayers).update().Log
		if last := log[len(log)-1]; len(log) != maxPassages || log[0].ID != 3 || len(last.Lines) != maxLines+1 || last.Lines[maxLines].Kind != "cut" {
			t.Errorf("%d passages from %d, and %d lines in the last", len(log), log[0].ID, len(last.Lines))
		}
		h.stop()
	}
	check(h)
	check(serveFile(t, h.path, stuckOn(7)))
}

func TestAnUpdateHasOnlyWhatChanged(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20", "add Oren max=20")
	tab := h.watch(allPlayers)
	tab.next()
	h.run("damage Mira 1")
	if u := tab.update(); len(u.Parts) != 1 || u.Parts["card:Mira"] == nil || len(u.Log) != 1 {
		t.Errorf("got %s", encode(u))
	}
}

func TestOddsAreKeptUntilTheCreatureOrTheRulesChange(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20", "add Oren max=20 init=9", "drop Mira", "next")
	chance := func(lines ...string) *float64 {
		h.run(lines...)
		h.view(gameMaster)
		return h.viewers[gameMaster].cards["Mira"].survival
	}
	first := chance()
	if chance("damage Oren 1", "turn Mira", "next") != first {
		t.Error("a new round worked out the same odds again")
	}
	if hurt := chance("damage Mira 1"); *hurt >= *first || *chance("rules darker") >= *hurt {
		t.Error("neither a failure nor harsher rules may leave the odds as they were")
	}
}

func TestNoOddsAreShownForHalfAnAction(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20 owner=alex heroic-inspiration", "drop Mira", "start Mira") // 7 fails, unless she rerolls
	contains(t, h.watch(gameMaster).next(), `"choice":true`, `"survival":null`)
	h.run("choose Mira no")
	contains(t, h.watch(gameMaster).next(), `"survival":0.`)
}

func TestKeptCardsAreNeverStale(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Oren max=9 level=1")
	for _, line := range []string{"add Mira max=20 level=2", "owner Mira alex", "level Mira 3", "initiative Mira 4", "dice Mira saves",
		"secret Mira on", "secret Mira off", "drop Mira", "start Mira", "cancel Mira", "rules darker", "kill Mira", "wait 6 seconds",
		"funeral Mira 1 gp", "undo", "remove Mira", "add Mira max=20"} {
		h.run(line)
		all, err := h.store.read()
		must(t, err)
		loaded, err := openTable(all.save, stuckOn(7))
		must(t, err)
		kept, fresh := h.view(allPlayers), new(viewer).draw(loaded.Snapshot(allPlayers.Audience()), allPlayers.Audience())
		if got, want := encode(kept.parts), encode(fresh); string(got) != string(want) {
			t.Errorf("after %s:\ngot  %s\nwant %s", line, got, want)
		}
	}
}

func TestATabThatNeverReadsHoldsUpNoOne(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=100")
	h.stall(allPlayers)
	tab := h.watch(allPlayers)
	var all sync.WaitGroup
	for range 40 {
		all.Go(func() { h.post(gameMaster, order{Line: "damage Mira 1"}) })
	}
	all.Wait()
	for !strings.Contains(tab.next(), `"hp":60`) {
	}
}

func TestTheDefaultFile(t *testing.T) {
	here, err := os.Getwd()
	must(t, err)
	for program, want := range map[string]string{
		"/opt/go-build/vtt":                              "/opt/go-build",
		"/tmp/go-build1234/b001/exe/vtt":                 here,
		"/cache/ab/" + strings.Repeat("ab", 32) + "-d/v": here,
	} {
		if got := besideProgram(filepath.FromSlash(program)); got != filepath.Join(want, "vtt.db") {
			t.Errorf("%s: got %s", program, got)
		}
	}
}
