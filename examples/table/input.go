package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

var (
	errRefused = errors.New("a line was refused")
	errStopped = errors.New("stopped by a signal")
)

// untilSignal returns early if the program is told to stop, so that its caller can
// tidy up. A read from the keyboard cannot be interrupted, so play is left waiting.
func untilSignal(play func() error) error {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	defer signal.Stop(signals)
	done := make(chan error, 1)
	go func() { done <- play() }()
	select {
	case err := <-done:
		return err
	case <-signals:
		return errStopped
	}
}

// script runs every line, and goes on past those that are refused. It stops if the
// table cannot be saved.
func (s *session) script(in io.Reader, out, errs io.Writer) (refused error) {
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	lines.Split(scanLines)
	n := 1
	for ; lines.Scan(); n++ {
		switch err := s.carryOut(lines.Text(), out); {
		case errors.Is(err, errQuit):
			return refused
		case errors.Is(err, table.ErrNotSaved):
			return fmt.Errorf("line %d: %w", n, err)
		case err != nil:
			fmt.Fprintf(errs, "line %d: %s\n", n, refusal.Clean(err.Error()))
			refused = errRefused
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is far past the limit of %d bytes, so this is no script", n, table.MaxLine)
	}
	return cmp.Or(lines.Err(), refused)
}

// scanLines lets a lone CR end a line too, or a comment would swallow all that follows it.
func scanLines(data []byte, atEOF bool) (int, []byte, error) {
	if at := bytes.IndexAny(data, "\r\n"); at >= 0 && at+1 < len(data) && data[at] == '\r' && data[at+1] != '\n' {
		return at + 1, data[:at], nil
	}
	return bufio.ScanLines(data, atEOF)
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
	return untilSignal(func() error { return s.readKeys(keys, out) })
}

func (s *session) readKeys(keys *os.File, out io.Writer) error {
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
	for {
		if width, height, err := term.GetSize(int(keys.Fd())); err == nil && width > 0 {
			screen.SetSize(width, height)
		}
		line, err := screen.ReadLine()
		if errors.Is(err, io.EOF) {
			fmt.Fprint(out, "\r\n")
			return nil
		} else if err != nil {
			return err
		}
		if err := s.carryOut(line, screen); errors.Is(err, errQuit) {
			return nil
		} else if err != nil {
			fmt.Fprintln(screen, "!", refusal.Clean(err.Error()))
		}
	}
}
