package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

// saved returns the file of a table with Mira at it.
func saved(t *testing.T) string {
	file := filepath.Join(t.TempDir(), "game.json")
	play(t, 0, "add Mira max=9\n", "-file", file)
	return file
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func needsLocks(t *testing.T) {
	if runtime.GOARCH == "wasm" {
		t.Skip("WebAssembly has no file locks")
	}
}

func TestFileThatIsNotOursIsNeverOverwritten(t *testing.T) {
	file := filepath.Join(t.TempDir(), "game.json")
	for _, text := range []string{"", "my notes", "{}", `{"format": 99}`} {
		write(t, file, text)
		says(t, play(t, 2, "add Mira max=9\n", "-file", file), "left as it is")
		if got := read(t, file); got != text {
			t.Errorf("%q is now %q", text, got)
		}
	}
}

// meanwhile is a script's line that does something when it is read.
type meanwhile func()

func (do meanwhile) Read([]byte) (int, error) { do(); return 0, io.EOF }

func TestFailedSavePrintsNoSuccess(t *testing.T) {
	for cause, spoil := range map[string]func(file string){
		"another program has changed": func(file string) { write(t, file, "my notes") },
		"read-only":                   func(file string) { os.Chmod(file, 0o400) },
	} {
		file := saved(t)
		var before string
		script := io.MultiReader(strings.NewReader("damage Mira 1\n"),
			meanwhile(func() { spoil(file); before = read(t, file) }), strings.NewReader("damage Mira 2\nshow\n"))
		var out, errs strings.Builder
		status := run([]string{"-file", file}, script, &out, &errs)
		says(t, errs.String(), "line 2", "taken back", cause)
		if says(t, out.String(), "1 damage"); status != 2 || strings.Contains(out.String(), "2 damage") || read(t, file) != before {
			t.Errorf("%s: status %d after\n%s", cause, status, &out)
		}
	}
}

func TestReadOnlyFileCanBeLookedAt(t *testing.T) {
	file := saved(t)
	before := read(t, file)
	if err := os.Chmod(file, 0o400); err != nil {
		t.Fatal(err)
	}
	says(t, play(t, 0, "show\n", "-file", file), "read-only", "9/9")
	says(t, play(t, 2, "damage Mira 1\n", "-file", file), "taken back")
	if read(t, file) != before {
		t.Error("the file has changed")
	}
}

func TestKilledRunsTemporaryFileIsCleared(t *testing.T) {
	file := saved(t)
	left := filepath.Join(filepath.Dir(file), ".game.json.tmp")
	write(t, left, `{"form`)
	says(t, play(t, 0, "show\n", "-file", file), "9/9")
	if _, err := os.Stat(left); err == nil {
		t.Error("it is still there")
	}
}

func TestFileInUseIsRefused(t *testing.T) {
	needsLocks(t)
	defer func(was time.Duration) { lockWait = was }(lockWait)
	lockWait = 50 * time.Millisecond
	file := saved(t)
	first, err := openFile(file)
	if err != nil {
		t.Fatal(err)
	}
	says(t, play(t, 2, "damage Mira 1\n", "-file", file), "in use")
	if link := file + ".link"; os.Symlink(file, link) == nil {
		says(t, play(t, 2, "damage Mira 1\n", "-file", link), "in use")
	}
	first.close()
	says(t, play(t, 0, "show\n", "-file", file), "9/9")
}

func TestTablesOnOneFileLoseNothing(t *testing.T) {
	needsLocks(t)
	defer func(was time.Duration) { lockWait = was }(lockWait)
	lockWait = time.Minute
	file := filepath.Join(t.TempDir(), "game.json")
	var names []string
	var all sync.WaitGroup
	for i := range 8 {
		name := fmt.Sprintf("Goblin%d", i)
		names = append(names, name)
		all.Go(func() { run([]string{"-file", file}, strings.NewReader("add "+name+" max=7"), io.Discard, io.Discard) })
	}
	all.Wait()
	says(t, play(t, 0, "show\n", "-file", file), names...)
}
