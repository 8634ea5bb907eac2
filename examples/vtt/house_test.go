package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestUploadingHouseRules(t *testing.T) {
	h := serve(t, stuckOn(7))
	standard := h.table.Snapshot(master).RulesID
	for _, c := range []struct { // in order
		role       table.Role
		body, says string
		status     int
	}{
		{allPlayers, hardKnocks, "only the game master", http.StatusForbidden},
		{gameMaster, "", "empty", http.StatusUnprocessableEntity},
		{gameMaster, `{"name": "X", "saveDK": 12}`, "saveDC", http.StatusUnprocessableEntity},
		{gameMaster, hardKnocks + strings.Repeat(" ", houserules.MaxSize), "larger", http.StatusUnprocessableEntity},
		{gameMaster, "\uFEFF" + hardKnocks + "\r\n", "Hard knocks", http.StatusOK},
		{gameMaster, `{"name": "From another tab"}`, "changed", http.StatusUnprocessableEntity},
	} {
		before := h.steps()
		res, body := h.request("POST", "/api/house?was="+standard, c.body, "Authorization", "Bearer "+h.keyFor(c.role))
		if contains(t, body, c.says); res.StatusCode != c.status || (h.steps() > before) != (c.status == http.StatusOK) {
			t.Errorf("%.40q: got %s and %d steps, want %d", c.body, res.Status, h.steps()-before, c.status)
		}
	}
	h.stop()
	contains(t, serveFile(t, h.path, stuckOn(7)).run("add Mira max=9", "drop Mira", "start Mira"), "against DC 12")
}

func TestChangingTheRulesInMidCampaign(t *testing.T) {
	browser := startBrowser(t)
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20 level=3 xp=460 owner=alex", "add Oren max=20 level=3", "damage Mira 20", "next")
	gm, player, mira := openTab(t, browser, h.link(gameMaster)), openTab(t, browser, h.link(allPlayers)), cardOf("Mira")
	pick := func(document string) {
		t.Helper()
		path := filepath.Join(t.TempDir(), "house.json")
		must(t, os.WriteFile(path, []byte(document), 0o600))
		must(t, chromedp.Do(gm.ctx, chromedp.SetUploadFiles("dialog [type=file]", []string{path})))
	}
	unchangedBy := func(do func()) {
		t.Helper()
		before := h.steps()
		do()
		if gm.lacks(".waiting"); h.steps() != before {
			t.Fatal("the rules were replaced without a word")
		}
	}

	t.Log("A bad file is explained, and a good one takes over with Mira still dying.")
	gm.press("#about", "Rules")
	pick(`{"name": "Hard knocks", "saveDK": 12}`)
	gm.press("dialog", "Confirm")
	gm.sees("dialog .error", "saveDK")
	pick(hardKnocks)
	gm.confirm()
	player.sees("#about", "House rules: Hard knocks")
	player.sees(mira+" [data-key=failures]", "1/3")
	player.sees(mira+" .due", "against DC 12")

	t.Log("Replacing a house's rules takes a tick.")
	gm.press("#about", "Hard knocks")
	gm.sees("dialog .warnings", "The house rules “Hard knocks” are in play")
	unchangedBy(func() { gm.press("dialog", "Confirm") })
	gm.fill("dialog [name=replace]", " ")

	t.Log("Another tab's change takes another.")
	h.run("rules wounds")
	gm.sees("dialog .warnings", "have been changed to “wounds”")
	unchangedBy(func() { gm.press("dialog", "Confirm") })
	gm.fill("dialog [name=replace]", " ")

	t.Log("A way of dying shows what it includes.")
	gm.fill("dialog [value=darker]", " ")
	gm.sees("dialog label:has([value=lost-knowledge]:checked:disabled)", "included in darker")
	gm.fill("dialog [value=standard]", " ")
	gm.lacks("dialog [value=lost-knowledge]:is(:checked, :disabled)")
	gm.fill("dialog [value=darker]", " ")
	gm.confirm()
	player.sees("#about", "Rules: srd-2024 + darker")

	t.Log("A revival says what it needs, and what it takes away.")
	h.run("kill Mira", "wait 2 days")
	gm.sees(mira+" [data-key=raise-dead]", "royal diamond")
	gm.press(mira, "Raise dead")
	gm.sees("dialog .warnings", "Mira loses all 460 unspent XP")
}
