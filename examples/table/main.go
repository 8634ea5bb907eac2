// Table runs a game master's table at the terminal.
//
//	go run ./examples/table -rules wounds+exhaustion -file campaign.json
//
// Type "help" for the commands. From a pipe it runs a script, one command to a
// line, and its exit status is 1 if a line was refused.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"

	"golang.org/x/term"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// The exit statuses besides 0.
const (
	lineRefused = 1
	cannotRun   = 2
	stopped     = 143 // as a shell reports SIGTERM
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, in io.Reader, out, errs io.Writer) int {
	c, err := configure(args, errs)
	if err == nil {
		err = c.play(in, out, errs)
	}
	switch {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return 0
	case errors.Is(err, errRefused):
		return lineRefused
	case errors.Is(err, errStopped):
		return stopped
	case !errors.Is(err, errUsage):
		fmt.Fprintln(errs, "table:", refusal.Clean(err.Error()))
	}
	return cannotRun
}

// A config is what the flags ask for.
type config struct {
	rules, path string
	dice        dice.Source
	players     bool
}

var errUsage = errors.New("the flag package has explained")

func configure(args []string, errs io.Writer) (c config, err error) {
	flags := flag.NewFlagSet("table", flag.ContinueOnError)
	flags.SetOutput(errs)
	flags.StringVar(&c.rules, "rules", "", "rule `names` joined by +, such as wounds+exhaustion, or a .json file of house rules (default standard)")
	flags.StringVar(&c.path, "file", "", "keep the table in this `file`, saved after each command")
	flags.BoolVar(&c.players, "players", false, "print only what players may see")
	flags.Func("seed", "roll the same dice for the same `number`", func(text string) error {
		seed, err := strconv.ParseUint(text, 10, 64)
		if c.dice = dice.Seeded(seed); err != nil {
			return errors.New("it must be a whole number from 0")
		}
		return nil
	})
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return c, err
	case err != nil:
		return c, errUsage
	case flags.NArg() > 0:
		return c, fmt.Errorf("%q is not a flag; to run a script, write: table < FILE", flags.Arg(0))
	}
	return c, nil
}

func (c config) play(in io.Reader, out, errs io.Writer) (err error) {
	s := &session{audience: table.GameMaster}
	if c.players {
		s.audience = table.Players
	}
	if c.path != "" {
		if s.file, err = openFile(c.path); err != nil {
			return err
		}
		defer s.file.close()
	}
	if err := s.start(c, errs); err != nil {
		return err
	}
	if keys, ok := in.(*os.File); ok && term.IsTerminal(int(keys.Fd())) {
		return s.converse(keys, out)
	}
	return untilSignal(func() error { return s.script(in, out, errs) })
}
