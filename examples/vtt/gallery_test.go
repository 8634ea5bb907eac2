package main

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestTheGalleryChoicesAndFeatures(t *testing.T) {
	browser := startBrowser(t)
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20 level=3 owner=alex")
	gm, player, mira := openTab(t, browser, h.link(gameMaster)), openTab(t, browser, h.link(allPlayers), phone), cardOf("Mira")

	t.Log("A feature is described, and shows the time that it has left.")
	gm.press(mira, "Feature")
	gm.choose("dialog [name=value]", "death-ward")
	gm.sees("dialog [name=value] + .facts", "8 hours")
	gm.confirm()
	h.run("wait 1 hour")
	player.sees(mira+" .boon", "7 hours")
	player.sees(mira+" [data-key=Features] li", "Death ward: ")
	h.run("wait 7 hours")
	player.lacks(mira + " .boon")

	t.Log("Another game's way of dying, with its own tallies and actions.")
	gm.press("#about", "Rules")
	gm.fill("dialog [value=pf2e]", " ")
	gm.sees("dialog label:has([value=persistent]:disabled)", "not with pf2e")
	gm.confirm()
	gm.sees("#about", "pf2e")
	gm.fill(mira+" input", "20"+kb.Enter)
	player.sees(mira+" .tallies", "Dying value 1/4")
	player.lacks(mira + " [data-key=failures]")

	t.Log("The player makes the choice, though the table rolls their dice.")
	h.run("set Mira hero-points 1", "start Mira") // 7 against DC 11
	player.shows(mira+" .prompt", "ero point")
	player.fits()
	player.tap(".prompt", "No")
	player.sees(mira+" .tallies", "Dying value 2/4")
	h.run("start Mira")
	player.tap(".prompt", "Yes")
	gm.sees(mira+" .status", "Stable")

	h.run("heal Mira 5", "set Mira wounded-value 1")
	gm.sees(mira+" [data-key=wounded-value]", "1")
	gm.press(mira, "Treat wounds")
	gm.confirm()
	gm.lacks(mira + " [data-key=wounded-value]")

	t.Log("The gallery's names are known after a restart.")
	h.stop()
	contains(t, serveFile(t, h.path, stuckOn(7)).run("show"), "pf2e")
}
