package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// catalog has the names that the table knows besides the built-in ones.
var catalog = gallery.Catalog()

// A session is a table, and where it is kept.
type session struct {
	table    *table.Table
	file     *saveFile // nil if it is not kept
	audience table.Audience
}

// start makes the table, or loads it from the file. Notes go to errs.
func (s *session) start(c config, errs io.Writer) error {
	rules, err := readRules(c.rules)
	if err != nil {
		return err
	}
	options := table.Options{Dice: c.dice, Catalog: catalog}
	if s.file != nil {
		options.Commit = func(_ context.Context, _ table.Reply, save func(io.Writer) error) error { return s.file.write(save) }
		if s.table, err = s.file.load(options); err != nil {
			return err
		}
	}
	if s.table == nil {
		if s.table, err = table.New(rules, options); err != nil || s.file == nil {
			return err
		}
		if err := s.file.write(s.table.Save); err != nil {
			return fmt.Errorf("the table could not be saved: %w", err)
		}
		return nil
	}
	if kept := s.table.Rules(); c.rules != "" && (kept.String() != rules.String() || string(kept.Document()) != string(rules.Document())) {
		return fmt.Errorf("%s is played under other rules (%v): leave out -rules, and type \"rules %s\" to change them", c.path, kept, c.rules)
	}
	if c.dice != nil {
		fmt.Fprintf(errs, "table: if %s has seeded dice they go on from where they were, whatever -seed says\n", c.path)
	}
	if s.file.unwritable != nil {
		fmt.Fprintf(errs, "table: %v, so you can look but not change anything\n", s.file.unwritable)
	}
	return nil
}

func isHouseFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".json") }

func readRules(name string) (*variants.Rules, error) {
	if isHouseFile(name) {
		return houserules.Load(name, catalog)
	}
	return catalog.Parse(name)
}

var errQuit = errors.New("quit")

// carryOut runs a line and prints its reply. By then any change has been saved.
func (s *session) carryOut(line string, out io.Writer) error {
	reply, err := s.reply(line)
	if r, ok := errors.AsType[*refusal.Refusal](err); ok && errors.Is(err, table.ErrNotSaved) {
		return fmt.Errorf("%w: %v", err, r.Faults[0].Err)
	} else if err != nil {
		return err
	}
	for _, text := range reply.Lines(s.audience) {
		fmt.Fprintln(out, text)
	}
	return nil
}

// reply adds what only a program can do to the table's commands: quitting, and
// reading house rules from a file.
func (s *session) reply(line string) (table.Reply, error) {
	verb, rest := splitVerb(line)
	switch {
	case rest == "" && (verb == "quit" || verb == "exit"):
		return table.Reply{}, errQuit
	case verb == "rules" && isHouseFile(rest):
		rules, err := readRules(rest)
		if err != nil {
			return table.Reply{}, err
		}
		return s.table.SetRules(rules)
	}
	return s.table.Run(context.Background(), line)
}

// splitVerb returns a line's first word in lower case, and the rest without its
// quotes. It drops a comment and a full stop, as the table does.
func splitVerb(line string) (verb, rest string) {
	blank := func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }
	line = strings.TrimFunc(line, blank)
	if at := comment.FindStringIndex(line); at != nil {
		line = line[:at[0]]
	}
	verb = strings.TrimSuffix(line, ".")
	if at := strings.IndexFunc(verb, blank); at >= 0 {
		verb, rest = verb[:at], strings.Trim(strings.TrimFunc(verb[at:], blank), `"'“”‘’`)
	}
	return strings.ToLower(verb), rest
}

// A # within quotes is part of a file's name.
var comment = regexp.MustCompile(`\s+#[^"”]*$`)
