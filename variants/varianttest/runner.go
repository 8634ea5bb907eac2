package varianttest

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

// A Runner plays cases. The zero Runner knows the built-in rules and the gallery.
type Runner struct {
	// Rules turns what a rules line names, as written, into rules. It gets "" for
	// a case with no such line. For a variant of your own, use its
	// [variants.Catalog.Parse].
	Rules func(names string) (*variants.Rules, error)
	// Conditions are those of your own that has= and lacks= may name. Your
	// features and counters need no listing, since the rules declare them.
	Conditions []effect.Condition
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
		r.Rules = gallery.Catalog().Parse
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
		if err := p.use(""); err != nil {
			return err
		}
	}
	if p.creature == nil && s.verb != "rules" && s.verb != "creature" {
		return errNoCreature
	}

	p.script, p.events, p.chances = s.script(), nil, nil
	err := s.do(p)
	if err := p.script.exact(s.dice); err != nil {
		return fmt.Errorf("%w%s", err, story(p.events))
	}
	if err := s.checkRefusal(err); err != nil {
		return err
	}
	if p.creature == nil && s.checks != nil {
		return errNoCreature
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

// act does an action to the creature, with the step's dice and answers.
func (p *play) act(a dying.Action) error { return p.actUnder(p.rules, a) }

func (p *play) actUnder(rules *variants.Rules, a dying.Action) error {
	done := dying.Preview{Creature: *p.creature}
	if err := rules.Try(&done, a, p.script.answer); err != nil {
		return err
	}
	*p.creature, p.events = done.Creature, done.Events
	for _, e := range p.events {
		switch e.Kind {
		case dying.EventRevived:
			p.ancestry = ""
		case resurrection.EventAncestry:
			p.ancestry = e.Name
		}
	}
	return nil
}

// use changes the rules, and brings any creature under them.
func (p *play) use(names string) error {
	rules, err := p.Rules(names)
	switch {
	case err != nil:
	case rules == nil:
		err = errors.New("Runner.Rules returned neither rules nor an error")
	case p.creature != nil:
		err = p.actUnder(rules, dying.Action{Verb: dying.VerbAdopt})
	}
	if err == nil {
		p.rules = rules
	}
	return err
}
