// Mutate makes small changes to packages, one at a time, and reports those that
// no test notices. It changes no file: each mutant is a `go test -overlay`.
//
//	go run -C .ci/mutate . -n 40 -seed 1 -also variants dying variants/gallery
//
// Packages are folders, from the repository's root. A mutant meets its own
// package's tests, then those of -also. One that does not compile is not counted,
// and one that makes the tests hang counts as caught.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"go/build"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

func main() {
	log.SetFlags(0)
	t := trial{out: os.Stdout}
	flag.StringVar(&t.root, "root", "../..", "the module's `folder`")
	flag.IntVar(&t.sample, "n", 0, "how many mutants of each package to try, or 0 for all")
	flag.Uint64Var(&t.seed, "seed", 1, "the seed of the sample")
	also := flag.String("also", "", "further `packages` whose tests may catch a mutant, with commas between them")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("name the packages to mutate, such as dying")
	}
	t.also = strings.FieldsFunc(*also, func(r rune) bool { return r == ',' })
	if err := t.run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

// A trial is one run of the command.
type trial struct {
	root   string
	sample int
	seed   uint64
	also   []string
	out    io.Writer

	scratch  string                   // a folder for the overlay
	patience map[string]time.Duration // how long each package's tests may take
}

var (
	errCaught   = errors.New("the tests fail")
	errNotBuilt = errors.New("the tests do not compile")
)

func (t *trial) run(packages []string) (err error) {
	if t.root, err = filepath.Abs(t.root); err != nil {
		return err
	}
	if t.scratch, err = os.MkdirTemp("", "mutate"); err != nil {
		return err
	}
	defer os.RemoveAll(t.scratch)

	t.patience = map[string]time.Duration{}
	for _, pkg := range slices.Concat(packages, t.also) {
		if t.patience[pkg] != 0 {
			continue
		}
		began := time.Now()
		if err := t.test(pkg); err != nil {
			return fmt.Errorf("%s, with nothing changed: %w", pkg, err)
		}
		t.patience[pkg] = 3*time.Since(began) + 10*time.Second
	}
	for _, pkg := range packages {
		if err := t.mutate(pkg); err != nil {
			return err
		}
	}
	return nil
}

// mutate tries a sample of a package's mutants, and prints the survivors and the score.
func (t *trial) mutate(pkg string) error {
	all, err := t.shuffled(pkg)
	if err != nil {
		return err
	}
	tried, caught := 0, 0
	for _, m := range all {
		switch err := t.try(pkg, m); {
		case errors.Is(err, errNotBuilt):
			continue
		case errors.Is(err, errCaught):
			caught++
		case err != nil:
			return err
		default:
			fmt.Fprintln(t.out, "survived:", m)
		}
		if tried++; tried == t.sample {
			break
		}
	}
	fmt.Fprintf(t.out, "%s: caught %d of %d, drawn from %d\n", pkg, caught, tried, len(all))
	return nil
}

func (t *trial) shuffled(pkg string) (all []mutant, err error) {
	found, err := build.ImportDir(filepath.Join(t.root, pkg), 0)
	if err != nil {
		return nil, err
	}
	for _, name := range found.GoFiles {
		source, err := os.ReadFile(filepath.Join(found.Dir, name))
		if err != nil {
			return nil, err
		}
		more, err := mutants(filepath.Join(pkg, name), source)
		if err != nil {
			return nil, err
		}
		all = append(all, more...)
	}
	rand.New(rand.NewPCG(t.seed, 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all, nil
}

// try returns nil if the mutant survives every package's tests.
func (t *trial) try(pkg string, m mutant) error {
	changed, overlay := filepath.Join(t.scratch, "mutant.go"), filepath.Join(t.scratch, "overlay.json")
	index, err := json.Marshal(map[string]any{"Replace": map[string]string{filepath.Join(t.root, m.at.Filename): changed}})
	if err := errors.Join(err, os.WriteFile(changed, m.text(), 0o600), os.WriteFile(overlay, index, 0o600)); err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(t.also), func(other string) bool { return other == pkg })
	for _, tested := range slices.Insert(others, 0, pkg) {
		if err := t.test(tested, "-overlay", overlay, "-timeout", t.patience[tested].String()); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) test(pkg string, flags ...string) error {
	cmd := exec.Command("go", slices.Concat([]string{"test", "-count=1", "-vet=off", "-failfast"}, flags, []string{"./" + pkg})...)
	cmd.Dir = t.root
	// Property tests draw the same cases on every run, and neither shrink nor record a failure.
	cmd.Env = append(os.Environ(), "RAPID_SEED=1", "RAPID_NOFAILFILE=1", "RAPID_SHRINKTIME=0s")
	out, err := cmd.CombinedOutput()
	if _, failed := errors.AsType[*exec.ExitError](err); !failed {
		return err
	}
	if bytes.Contains(out, []byte("[build failed]")) || bytes.Contains(out, []byte("[setup failed]")) {
		return fmt.Errorf("%w:\n%s", errNotBuilt, out)
	}
	return fmt.Errorf("%w:\n%s", errCaught, out)
}
