package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// A process is the whole program, connected to a stand-in.
type process struct {
	testing.TB
	cmd    *exec.Cmd
	output bytes.Buffer
	ended  chan struct{}
}

func launch(d *standIn, token, db string) *process {
	p := &process{TB: d.TB, cmd: exec.Command(os.Args[0], "-db", db), ended: make(chan struct{})}
	p.cmd.Env = append(os.Environ(), "STAND_IN="+d.Listener.Addr().String(), "DISCORD_TOKEN="+token)
	p.cmd.Stdout, p.cmd.Stderr = &p.output, &p.output
	if err := p.cmd.Start(); err != nil {
		d.Fatal(err)
	}
	go func() { p.cmd.Wait(); close(p.ended) }()
	d.Cleanup(func() {
		p.kill()
		if text := p.output.String(); strings.Contains(text, botToken) || strings.Contains(text, "DATA RACE") {
			d.Errorf("the bot wrote:\n%s", text)
		}
	})
	return p
}

// start returns once the bot has connected.
func start(d *standIn, db string) *process {
	d.Helper()
	var before int
	d.update(func() { before = d.sessions })
	p := launch(d, botToken+"\r\n", db)
	d.await("the bot", func() bool { return d.sessions > before })
	return p
}

func (p *process) kill() {
	p.cmd.Process.Kill()
	<-p.ended
}

func (p *process) interrupt() {
	if runtime.GOOS == "windows" {
		p.Skip("a process cannot be interrupted")
	}
	p.cmd.Process.Signal(os.Interrupt)
}

// exits waits for the program to end by itself.
func (p *process) exits(status int, wanted ...string) {
	p.Helper()
	select {
	case <-p.ended:
	case <-time.After(time.Minute):
		p.Fatal("the bot is still running")
	}
	if contains(p, p.output.String(), wanted...); p.cmd.ProcessState.ExitCode() != status {
		p.Errorf("want exit status %d, got %v after:\n%s", status, p.cmd.ProcessState, &p.output)
	}
}

// ask gives a command to a bot in another process, and waits for its first message.
func (d *standIn) ask(u user, name string, options ...string) heard {
	d.Helper()
	return d.hear(d.send(u, name, options...), 1)
}

func TestBadToken(t *testing.T) {
	t.Parallel()
	d := newStandIn(t)
	for token, want := range map[string]string{" ": "set DISCORD_TOKEN", "mistyped": "the token in DISCORD_TOKEN was refused"} {
		p := launch(d, token, filepath.Join(t.TempDir(), "tables.db"))
		if p.exits(1, want); strings.Contains(p.output.String(), "mistyped") {
			t.Errorf("the token is in the log: %s", &p.output)
		}
	}
}

func TestTokenResetWhileRunning(t *testing.T) {
	t.Parallel()
	d := newStandIn(t)
	p := start(d, filepath.Join(t.TempDir(), "tables.db"))
	d.drop(4004, greeting{close: 4004})
	p.exits(1, "the token in DISCORD_TOKEN was refused", "4004")
}

func TestInterruptWhileStalled(t *testing.T) {
	t.Parallel()
	d := newStandIn(t)
	d.greetings = []greeting{{first: 7}}
	p := launch(d, botToken, filepath.Join(t.TempDir(), "tables.db"))
	d.await("a connection", func() bool { return d.connections == 1 })
	p.interrupt()
	p.exits(0)
}

// The first bot has written nothing since it started, when the second tries the file.
func TestSecondBot(t *testing.T) {
	t.Parallel()
	d, db := newStandIn(t), filepath.Join(t.TempDir(), "tables.db")
	for n, stop := range []func(*process){(*process).kill, func(p *process) { p.interrupt(); p.exits(0) }, (*process).kill} {
		first := start(d, db)
		launch(d, botToken, db).exits(1, "another bot or program has it open")
		d.ask(moderator, "gm", "player=gm").public()
		d.ask(gm, "add", "name=Goblin "+string(rune('A'+n)), "max=7").public()
		d.ask(gm, "show").public("Goblin A")
		stop(first)
	}
}

// testdata/format1.sqlite was written by the first release.
func TestFormat1Database(t *testing.T) {
	t.Parallel()
	d, dir := newStandIn(t), t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	d.lastID += 1000 << 22 // later than those that the file has seen
	start(d, filepath.Join(dir, "format1.sqlite"))

	shown := d.ask(bystander, "show").public("26/30", "Pia: dead", "kept secret")
	if strings.Contains(shown.all, "failures 1") || shown.button().CustomID != "2" {
		t.Errorf("the players read %q, with the button %v", shown.all, shown.button())
	}
	d.ask(gm, "secrets").private("death save: 7")
	d.ask(bystander, "graveyard").public("Pia", "She went first")
	d.ask(player, "will", "name=Mira").private("5 gp to Old Tom", "Feed the cat")
	d.ask(player, "purse", "name=Mira").private("50 gp")
	d.ask(gm, "redo").public("Old Tom")
	d.ask(bystander, "show", "name=Old Tom").public("20/30", "ward")
	d.hear(d.click(bystander, shown.button()), 1).private("whoever plays Mira")
	d.ask(player, "answer", "faces=4").public("in secret")
	d.ask(gm, "reveal", "name=Mira").public("death save: 7", "death save: 4", "failure (2)")
	d.ask(gm, "undo", "steps=15").public("Undone")
	d.ask(gm, "show", "name=Mira").private("Mira")

	// Another channel has other rules and another game master, and a button from before.
	d.ask(gm.in(1), "undo").private("game master")
	d.ask(gm.in(1), "show").public("wounds+exhaustion", "Wounds 1/4", "exhaustion 2")
	d.hear(d.click(bystander.in(1), button{CustomID: "2"}), 1).public("death save", "DC 12")
}
