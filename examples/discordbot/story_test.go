package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// child returns the program as a process of its own.
func child(d *standIn, token, db string) *exec.Cmd {
	cmd := exec.CommandContext(d.Context(), os.Args[0], "-db", db)
	cmd.Env = append(os.Environ(), "STAND_IN="+d.Listener.Addr().String(), "DISCORD_TOKEN="+token)
	return cmd
}

func TestStory(t *testing.T) {
	t.Parallel()
	d, db := newStandIn(t), filepath.Join(t.TempDir(), "tables.db")
	var output bytes.Buffer
	start := func(session int) (kill func()) {
		cmd := child(d, botToken+"\r\n", db)
		cmd.Stdout, cmd.Stderr = &output, &output
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		kill = func() { cmd.Process.Kill(); cmd.Wait() }
		t.Cleanup(kill)
		d.await("the bot", func() bool { return d.sessions == session })
		return kill
	}
	do := func(u user, name string, options ...string) heard {
		t.Helper()
		return d.hear(d.send(u, name, options...), 1)
	}

	kill := start(1)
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

	if out, err := child(d, botToken, db).CombinedOutput(); err == nil || !bytes.Contains(out, []byte("locked")) {
		t.Errorf("a second bot on the same file: %v, %s", err, out)
	}

	kill()
	kill = start(2)
	d.redeliver(scratch.exchange)
	if shown := do(player, "show").public("26/30", "successes 1/3, failures 0/3").button(); shown != pending {
		t.Errorf("the button was %v, and is now %v", pending, shown)
	}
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

	kill()
	kill = start(3)
	do(bystander, "graveyard").public("Mira", "She went first")
	kill()
	if text := output.String(); strings.Contains(text, botToken) || strings.Contains(text, "DATA RACE") {
		t.Errorf("the bot wrote:\n%s", text)
	}
	if info, err := os.Stat(db); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file must be its owner's alone: %v, %v", info, err)
	}
}

func TestBadToken(t *testing.T) {
	t.Parallel()
	d := newStandIn(t)
	for token, want := range map[string]string{" ": "set DISCORD_TOKEN", "mistyped": "401"} {
		out, err := child(d, token, filepath.Join(t.TempDir(), "tables.db")).CombinedOutput()
		if contains(t, string(out), want); err == nil || bytes.Contains(out, []byte("mistyped")) {
			t.Errorf("token %q: %v, %s", token, err, out)
		}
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
