package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// TestMain lets a test start this binary as the real program, with every d20 on 7.
func TestMain(m *testing.M) {
	if os.Getenv("VTT_TEST_CHILD") == "" {
		os.Exit(m.Run())
	}
	go func() { // never outlive the test
		io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	fmt.Println(run(stuckOn(7)))
	os.Exit(1)
}

// A program is the server in a process of its own.
type program struct {
	links [2]string // the game master's first; empty if it did not start
	said  string    // all else that it printed as it started, or failed to
	kill  func()    // without warning
}

// launch starts the program in a folder, on a free port unless the flags give one.
func launch(t *testing.T, dir string, flags ...string) (p program) {
	self, err := os.Executable()
	must(t, err)
	cmd := exec.Command(self, append([]string{"-addr", "127.0.0.1:0", "-db", "vtt.db"}, flags...)...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "VTT_TEST_CHILD=1", "GORACE=halt_on_error=1"), os.Stderr
	_, err = cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	p.kill = sync.OnceFunc(func() {
		cmd.Process.Kill()
		cmd.Wait()
	})
	t.Cleanup(p.kill)
	for printed := bufio.NewScanner(out); !strings.Contains(p.said, "Ctrl+C") && printed.Scan(); {
		switch name, link, _ := strings.Cut(printed.Text(), ":"); name {
		case "Game master":
			p.links[0] = strings.TrimSpace(link)
		case "Players":
			p.links[1] = strings.TrimSpace(link)
		default:
			p.said += printed.Text() + "\n"
		}
	}
	return p
}

func TestOneServerToAFile(t *testing.T) {
	dir := t.TempDir()
	for range 2 { // a new file, then one that is opened again
		first := launch(t, dir)
		contains(t, first.said, "saved in vtt.db")
		contains(t, launch(t, dir).said, "open in another vtt")
		first.kill()
	}
}

func TestATableInMemorySaysSo(t *testing.T) {
	dir := t.TempDir()
	contains(t, launch(t, dir, "-db", ":memory:").said, "NOT saved")
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Errorf("it made %v", files)
	}
}

func TestTheRulesFlag(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"house.JSON": hardKnocks, "edited.json": strings.Replace(hardKnocks, "12", "13", 1), "bad.json": `{"name":"X","saveDK":1}`} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	for _, c := range []struct{ rules, want string }{ // in order, on one file
		{"wonds", "wounds"}, {"bad.json", "saveDK"}, {"none.json", "none.json"},
		{"house.JSON", "saved in"}, {"", "saved in"}, {"house.JSON", "saved in"},
		{"edited.json", "other rules (Hard knocks)"}, {"standard", "other rules (Hard knocks)"},
	} {
		p := launch(t, dir, "-rules", c.rules)
		contains(t, p.said, c.want)
		p.kill()
	}
	contains(t, serveFile(t, filepath.Join(dir, "vtt.db"), stuckOn(7)).run("add Mira max=9", "drop Mira", "start Mira"), "against DC 12")
}
