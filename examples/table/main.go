// Table runs a game master's table at the terminal.
//
//	go run ./examples/table -rules wounds+exhaustion -file campaign.json
//
// Type "help" for the commands. From a pipe it runs a script, one command to a
// line, and its exit status is 1 if a line was refused.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/term"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// The exit statuses besides 0.
const (
	lineRefused = 1
	cannotRun   = 2
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, in io.Reader, out, errs io.Writer) int {
	s, err := configure(args, errs)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case errors.Is(err, errUsage):
		return cannotRun
	case err == nil:
		if keys, ok := in.(*os.File); ok && term.IsTerminal(int(keys.Fd())) {
			err = s.converse(keys, out)
		} else {
			err = s.script(in, out, errs)
		}
	}
	switch {
	case errors.Is(err, errRefused):
		return lineRefused
	case err != nil:
		fmt.Fprintln(errs, "table:", err)
		return cannotRun
	}
	return 0
}

// A session is a table, and where it is kept.
type session struct {
	table    *table.Table
	file     *saveFile // nil if it is not kept
	audience table.Audience
}

var errUsage = errors.New("the flag package has explained")

func configure(args []string, errs io.Writer) (*session, error) {
	var options table.Options
	flags := flag.NewFlagSet("table", flag.ContinueOnError)
	flags.SetOutput(errs)
	names := flags.String("rules", "", "rule `names` joined by +, such as wounds+exhaustion, or a .json file of house rules (default standard)")
	path := flags.String("file", "", "keep the table in this `file`, saved after each command")
	players := flags.Bool("players", false, "print only what players may see")
	flags.Func("seed", "roll the same dice for the same `number`", func(text string) error {
		seed, err := strconv.ParseUint(text, 10, 64)
		if options.Dice = dice.Seeded(seed); err != nil {
			return errors.New("it must be a whole number from 0")
		}
		return nil
	})
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return nil, err
	} else if err != nil {
		return nil, errUsage
	}
	if flags.NArg() > 0 {
		return nil, fmt.Errorf("%q is not a flag; to run a script, write: table < FILE", flags.Arg(0))
	}
	rules, err := readRules(*names)
	if err != nil {
		return nil, err
	}
	s := &session{audience: table.GameMaster}
	if *players {
		s.audience = table.Players
	}
	if *path != "" {
		if s.file, s.table, err = openFile(*path, options); err != nil {
			return nil, err
		}
	}
	if s.table == nil {
		if s.table, err = table.New(rules, options); err != nil {
			return nil, err
		}
		return s, s.save()
	}
	if kept := s.table.Rules(); *names != "" && (kept.String() != rules.String() || string(kept.Document()) != string(rules.Document())) {
		return nil, fmt.Errorf("%s is played under other rules (%v): leave out -rules, and type \"rules %s\" to change them", *path, kept, *names)
	}
	if options.Dice != nil {
		fmt.Fprintf(errs, "table: if %s has seeded dice they go on from where they were, whatever -seed says\n", *path)
	}
	return s, nil
}

func isHouseFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".json") }

func readRules(name string) (*variants.Rules, error) {
	if !isHouseFile(name) {
		return variants.Parse(name)
	}
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	house, err := houserules.Read(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	rules, err := house.Rules(variants.Catalog{})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return rules, nil
}

var errQuit = errors.New("quit")

// carryOut adds what only a program can do to the table's commands: quitting, and
// reading house rules from a file.
func (s *session) carryOut(ctx context.Context, line string) (table.Reply, error) {
	verb, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	switch verb, rest = strings.ToLower(verb), strings.Trim(rest, ` "`); {
	case rest == "" && (verb == "quit" || verb == "exit"):
		return table.Reply{}, errQuit
	case verb == "rules" && isHouseFile(rest):
		rules, err := readRules(rest)
		if err != nil {
			return table.Reply{}, err
		}
		return s.table.SetRules(rules)
	}
	return s.table.Run(ctx, line)
}

// acknowledge saves before it prints, so that whatever was printed is kept.
func (s *session) acknowledge(reply table.Reply, out io.Writer) error {
	var err error
	if reply.Changed {
		err = s.save()
	}
	for _, line := range reply.Lines(s.audience) {
		fmt.Fprintln(out, line)
	}
	return err
}

func (s *session) save() error {
	if s.file == nil {
		return nil
	}
	if err := s.file.write(s.table); err != nil {
		return fmt.Errorf("the table is NOT saved: %w", err)
	}
	return nil
}
