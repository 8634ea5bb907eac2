package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// testdata/format1.db was written by the program as of commit 0b2143b.
func TestAFormat1DatabaseOpensWhole(t *testing.T) {
	frozen, err := os.ReadFile("testdata/format1.db")
	must(t, err)
	path := filepath.Join(t.TempDir(), "vtt.db")
	must(t, os.WriteFile(path, frozen, 0o600))
	h := serveFile(t, path, stuckOn(7))
	if h.keyFor(gameMaster) != "CFVUB3ZKXOLXJQAWPELBMCRCEZ" || h.keyFor(allPlayers) != "G6TDFDVUOYH6RQHKMDOKU6HUIF" {
		t.Errorf("the links have changed: %s and %s", h.masterKey, h.playersKey)
	}
	const secret = "4 by hand against DC 10"
	contains(t, h.watch(gameMaster).next(), `"rules":"exhaustion"`, `"round":1`, `"turn":"Mira"`, `"redo":"damage Oren 3"`,
		"Mira joins the table", secret, "He held the door", "death-ward")
	told := h.watch(allPlayers).next()
	if contains(t, told, "Mira joins the table", `"status":"unknown"`); strings.Contains(told, secret) {
		t.Error("the players are told the secret")
	}
	contains(t, h.run("redo", "show Oren"), "22/30")
	_, body := h.post(allPlayers, order{Line: "answer Mira 14"})
	contains(t, body, "14 by hand against DC 10, success")
	contains(t, h.run("will Mira"), "Oren", "Keep the flute")
	contains(t, h.run("purse Mira"), "46 gp")

	t.Log("It is saved again, and the secret and the history are still there.")
	h.stop()
	h = serveFile(t, path, stuckOn(7))
	h.run("reveal Pia")
	contains(t, h.watch(allPlayers).next(), secret)
	contains(t, h.run("undo 11", "show Tom"), "12/12") // three commands since, and eight back to the blow that killed
}
