package main

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestStory(t *testing.T) {
	t.Parallel()
	d, db := newStandIn(t), filepath.Join(t.TempDir(), "tables.db")
	do := d.ask

	bot := start(d, db)
	do(moderator, "gm", "player=gm").public("gm is now the game master")
	do(gm, "add", "name=Mira", "max=20", "hp=5", "level=3", "owner=player").public("Mira")
	do(gm, "add", "name=Old Tom", "max=30", "level=3").public("Old Tom")
	scratch := do(gm, "damage", "name=old tom", "amount=4").public("(26)")
	do(gm, "damage", "name=Mira", "amount=8").public("Mira: is dying")
	do(player, "odds", "name=Mira").public("59.5%")

	// A physical roll.
	do(gm, "start", "name=Mira").public("death save").button()
	do(player, "answer", "faces=12").public("12", "success")

	// A secret save, and undo.
	do(gm, "secret", "name=Mira").public("on")
	do(gm, "start", "name=Mira").button()
	if h := do(player, "answer", "faces=7").public(); strings.Contains(h.all+h.mine, "fail") {
		t.Errorf("the players read %q and %q", h.all, h.mine)
	}
	contains(t, d.posted("dm-"+gm.id), "7", "failure")
	pending := do(gm, "undo").public("Undone").button()

	bot.kill()
	bot = start(d, db)
	d.redeliver(scratch.exchange)
	if shown := do(player, "show").public("26/30", "kept secret").button(); shown != pending {
		t.Errorf("the button was %v, and is now %v", pending, shown)
	}
	contains(t, d.hear(d.send(gm, "show"), 2).mine, "successes 1/3, failures 0/3")
	do(gm, "secrets").private("7", "failure")
	d.hear(d.click(bystander, pending), 1).private("whoever plays Mira")
	secrets := 2
	if h := d.hear(d.click(player, pending), 1).public(); strings.Contains(h.all, "death save: 20 ") {
		secrets = 1 // she wakes for all to see
	}
	if h := do(gm, "secrets"); len(regexp.MustCompile(`Mira: death save: \d+`).FindAllString(h.mine, -1)) != secrets {
		t.Errorf("want %d secret saves in:\n%s", secrets, h.mine)
	}

	// The button's roll was left to chance, so take it back. A 1 is two failures, and a hit the third.
	do(gm, "undo").button()
	do(player, "answer", "faces=1").public()
	do(gm, "secret", "name=Mira", "state=off").public("failure")
	do(gm, "damage", "name=Mira", "amount=1").public("dies")
	do(player, "spells", "name=Mira").public("revivify", "300 gp")
	do(gm, "revive", "name=Mira", "spell=revivify").public("Mira")
	do(player, "show").public("1/20")
	do(gm, "undo").public("revive")
	do(gm, "funeral", "name=Mira", "cost=46 gp", "with=Old Tom").public("Old Tom", "46 gp")
	do(player, "epitaph", "name=Mira", "words=She went first").public()

	bot.kill()
	start(d, db)
	do(bystander, "graveyard").public("Mira", "She went first")
	if info, err := os.Stat(db); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file must be its owner's alone: %v, %v", info, err)
	}
}

func TestDefaultPath(t *testing.T) {
	for program, want := range map[string]string{
		"/srv/bot/discordbot":                                  "/srv/bot/deathsdoor.db",
		"/srv/go-build/exe/discordbot":                         "/srv/go-build/exe/deathsdoor.db",
		"/tmp/go-build123/b001/exe/discordbot":                 "deathsdoor.db",
		"/cache/ab/" + strings.Repeat("ab", 32) + "-d/program": "deathsdoor.db",
	} {
		if got := filepath.ToSlash(defaultPath(program)); got != want {
			t.Errorf("%s: got %s, want %s", program, got, want)
		}
	}
}
