package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

var errRefused = errors.New("a line was refused")

// script runs every line, and goes on past those that are refused.
func (s *session) script(in io.Reader, out, errs io.Writer) (refused error) {
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	n := 1
	for lines.Scan() {
		// A lone CR ends a line too, or a comment would swallow all that follows it.
		for line := range strings.SplitSeq(lines.Text(), "\r") {
			reply, err := s.carryOut(context.Background(), line)
			if errors.Is(err, errQuit) {
				return refused
			} else if err != nil {
				fmt.Fprintf(errs, "line %d: %v\n", n, err)
				refused = errRefused
			} else if err := s.acknowledge(reply, out); err != nil {
				return fmt.Errorf("line %d: %w", n, err)
			}
			n++
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is far past the limit of %d bytes, so this is no script", n, table.MaxLine)
	} else if lines.Err() != nil {
		return lines.Err()
	}
	return refused
}

const welcome = `A table for what happens at 0 hit points. The rules are %v. Try:

  add Mira max=20 hp=5
  damage Mira 2d6+3
  next
  show Mira

"help" lists the commands, "undo" takes one back, and "quit" or Ctrl-D leaves.
`

// converse reads commands from a terminal, with line editing and history.
func (s *session) converse(keys *os.File, out io.Writer) error {
	fd := int(keys.Fd())
	before, err := term.MakeRaw(fd)
	if err != nil {
		return err
	}
	defer term.Restore(fd, before)
	screen := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, out}, "> ")

	fmt.Fprintf(screen, welcome, s.table.Rules())
	if s.file == nil {
		fmt.Fprintln(screen, "Nothing is kept when you leave; start with -file NAME for that.")
	} else if len(s.table.Names()) > 0 {
		fmt.Fprintf(screen, "\n%v\n", s.table.Snapshot(s.audience))
	}
	var unsaved error
	for {
		if width, height, err := term.GetSize(fd); err == nil && width > 0 {
			screen.SetSize(width, height)
		}
		line, err := screen.ReadLine()
		if errors.Is(err, io.EOF) {
			fmt.Fprint(out, "\r\n")
			break
		} else if err != nil {
			return err
		}
		reply, err := s.carryOut(context.Background(), line)
		if errors.Is(err, errQuit) {
			break
		} else if err == nil {
			reply.Changed = reply.Changed || unsaved != nil // a failed save is tried again
			unsaved = s.acknowledge(reply, screen)
			err = unsaved
		}
		if err != nil {
			fmt.Fprintln(screen, "!", err)
		}
	}
	if unsaved != nil {
		return s.save()
	}
	return nil
}
