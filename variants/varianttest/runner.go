package varianttest

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A Runner plays cases. The zero Runner knows the built-in rules.
type Runner struct {
	// Rules turns what a rules line names, as written, into rules. It gets "" for
	// a case with no such line. Nil is [variants.Parse]; for a variant of your
	// own, use its [variants.Catalog.Parse].
	Rules func(names string) (*variants.Rules, error)
	// Conditions are those of your own that has= and lacks= may name. Your
	// features and counters need no listing, since the rules declare them.
	Conditions []dying.Condition
}

// Run plays every *.cases file in fsys and its folders, one subtest to a case.
// It fails the test if a file is malformed, or if there are no cases.
func (r Runner) Run(t *testing.T, fsys fs.FS) {
	t.Helper()
	cases, err := Load(fsys)
	if err != nil {
		t.Error(err)
	}
	for _, c := range cases {
		t.Run(c.File+"/"+c.Name, func(t *testing.T) {
			if err := r.Check(c); err != nil {
				t.Error(err)
			}
		})
	}
}

// Check plays one case, and returns a [*LineError] for the first step that does
// not hold.
func (r Runner) Check(c Case) error {
	if c.steps == nil {
		return errors.New("the case has no steps: get it from Load or Parse")
	}
	if r.Rules == nil {
		r.Rules = variants.Parse
	}
	p := &play{Runner: r}
	for i := range c.steps {
		s := &c.steps[i]
		if err := p.take(s); err != nil {
			return &LineError{c.File, s.line, s.text, err}
		}
	}
	return nil
}

// A play is a case in progress.
type play struct {
	Runner
	rules    *variants.Rules
	game     *dying.Game
	script   script
	creature *dying.Creature
	speed    int
	ancestry string // from its last revival

	// What the last step gave.
	events  []dying.Event
	chances map[string]float64
}

func (p *play) take(s *step) error {
	if s.verb != "rules" && p.rules == nil {
		if _, err := p.use(""); err != nil {
			return err
		}
	}
	var before dying.Creature
	if p.creature != nil {
		before = *p.creature
	} else if s.verb != "rules" && s.verb != "creature" {
		return errNoCreature
	}

	p.script.load(s.dice)
	p.events, p.chances = nil, nil
	err := s.refused
	if err == nil {
		p.events, err = s.act(p)
	}
	if err := p.script.exact(s.dice); err != nil {
		return err
	}
	if err := s.checkRefusal(err); err != nil {
		return err
	}
	if p.creature == nil && s.checks != nil {
		return errNoCreature
	}
	if err != nil && p.creature != nil && *p.creature != before {
		return errors.New("the step was refused, yet changed the creature")
	}
	var faults []error
	for _, check := range s.checks {
		faults = append(faults, check(p))
	}
	if err := errors.Join(faults...); err != nil {
		return fmt.Errorf("%w%s", err, story(p.events))
	}
	return nil
}

var errNoCreature = errors.New("there is no creature yet")

func (s *step) checkRefusal(err error) error {
	switch {
	case s.reasons == nil && err != nil:
		return fmt.Errorf("the step failed: %w", err)
	case s.reasons != nil && err == nil:
		return fmt.Errorf("the step succeeded, want error=%s", strings.Join(s.reasons, ","))
	}
	for _, reason := range s.reasons {
		if !errors.Is(err, dying.Reason(reason)) {
			return fmt.Errorf("want error=%s, and the step failed otherwise: %w", reason, err)
		}
	}
	return nil
}

func story(events []dying.Event) string {
	var b strings.Builder
	for _, e := range events {
		fmt.Fprintf(&b, "\n\t%v", e)
	}
	return b.String()
}

// use changes the rules, and brings any creature under them.
func (p *play) use(names string) (events []dying.Event, err error) {
	rules, err := p.Rules(names)
	if err != nil {
		return nil, err
	}
	if rules == nil {
		return nil, errors.New("Runner.Rules returned neither rules nor an error")
	}
	game := rules.With(&p.script)
	if p.creature != nil {
		if events, err = game.Adopt(p.creature); err != nil {
			return nil, err
		}
	}
	p.rules, p.game = rules, game
	return events, nil
}

// find returns the known name that a word stands for. A word that stands for
// none is the file's mistake, so the error is no refusal that a case could expect.
func find(what, word string, known []string) (string, error) {
	i := slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, word) })
	if i < 0 {
		return "", unknown(what, word, known)
	}
	return known[i], nil
}
