package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// play runs a script, wants an exit status, and returns all that was printed.
func play(t *testing.T, status int, script string, args ...string) string {
	t.Helper()
	var out strings.Builder
	if got := run(args, strings.NewReader(script), &out, &out); got != status {
		t.Fatalf("%v: exit status %d, want %d\n%s", args, got, status, &out)
	}
	return out.String()
}

func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is not in:\n%s", part, text)
		}
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestScriptReadsTheSameFromAnyEditor(t *testing.T) {
	const script = "add Mirä max=20 hp=5\ndamage Mirä 9\nshow Mirä\n"
	args := []string{"-rules", "wounds+exhaustion", "-seed", "1"}
	want := play(t, 0, script, args...)
	says(t, want, "takes 9 damage", "against DC", "chance of survival")

	windows := "# the first fight\r\n\r\n" + strings.ReplaceAll(script, "\n", "  \r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	for _, variant := range []string{"\ufeff" + windows, wide, strings.ReplaceAll(windows, "\n", ""), strings.TrimSpace(script),
		script + "QUIT\nnonsense", script + "\tquit. # done\nnonsense", strings.Repeat("#\r", 50_000) + script} {
		if got := play(t, 0, variant, args...); got != want {
			t.Errorf("%q gives:\n%s", variant, got)
		}
	}
}

func TestRefusedLinesAndBadFlags(t *testing.T) {
	says(t, play(t, 1, "add Mira max=9\n\nheal Mria 1\nshow\n"), "line 3:", `"Mira"`, "9/9")
	says(t, play(t, 2, "", "-rules", "wuonds"), `"wounds"`)
	says(t, play(t, 2, "", "-rules", "nowhere.json"), "nowhere.json")
	says(t, play(t, 2, "", "-seed", "x"), "whole number")
	says(t, play(t, 2, "", "script.txt"), "< FILE")
	says(t, play(t, 2, strings.Repeat("x", 100_000)), "line 1")
	says(t, play(t, 0, "", "-h"), "-rules")
}

func TestPlayersFlagHidesSecrets(t *testing.T) {
	out := play(t, 0, "add Mira max=9 hp=0 secret dice=saves\nstart Mira\nanswer 4\n", "-players")
	if says(t, out, "in secret"); strings.Contains(out, "failure") {
		t.Error(out)
	}
}

func TestAGalleryChoiceWaitsInTheFile(t *testing.T) {
	dir := t.TempDir()
	file, house := filepath.Join(dir, "game.json"), filepath.Join(dir, "house.json")
	write(t, house, `{"name": "ours", "base": "pf2e", "aidDC": 12}`)
	says(t, play(t, 0, "add Mira max=9 hero-points=1 dice=saves\ndamage Mira 9\n", "-rules", house, "-file", file), "choose Mira yes|no")
	says(t, play(t, 0, "choose Mira no\nshow Mira\nrules fight-on\n", "-file", file), "dying value 1/4", "now fight-on")
}

func TestFileKeepsTheGame(t *testing.T) {
	dir := t.TempDir()
	file, house := filepath.Join(dir, "game.json"), filepath.Join(dir, "House.JSON")
	write(t, house, `{"name": "ours", "base": "wounds"}`)
	const first, second = "add Mira max=9d100\n", "damage Mira 1d8\nundo 2\nrules\n"
	args := []string{"-rules", house, "-seed", "3"}
	whole := play(t, 0, first+second, args...)
	args = append(args, "-file", file)
	before, after := play(t, 0, first, args...), play(t, 0, second, args...)
	if _, after, _ = strings.Cut(after, "-seed says\n"); before+after != whole {
		t.Errorf("in two sittings:\n%s%s\nin one:\n%s", before, after, whole)
	}
	says(t, play(t, 2, "", "-file", file, "-rules", "darker"), "other rules (ours)")
	says(t, play(t, 0, "rules darker\nrules\t“"+house+"” # ours\n", "-file", file), "now darker", "now ours")
	if left, _ := os.ReadDir(dir); len(left) > 3 { // with the lock
		t.Errorf("files left behind: %v", left)
	}
	says(t, play(t, 2, "", "-file", filepath.Join(dir, "no", "game.json")), "could not be saved")
}
