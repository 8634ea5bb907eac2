package varianttest

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// A Case is one example from a case file, for [Runner.Check].
type Case struct {
	File string
	Line int
	Name string
	// Rules is what its first rules line names, or "" if it has none.
	Rules string

	steps []step
}

// A step is one line of a case.
type step struct {
	line    int
	text    string
	verb    string
	do      task
	dice    []die
	choices []bool
	expectations
}

// A LineError is a line of a case file that is malformed, or that did not hold.
type LineError struct {
	File string
	Line int
	Text string // the line itself
	Err  error
}

func (e *LineError) Error() string {
	return fmt.Sprintf("%s:%d: %.200q: %v", e.File, e.Line, e.Text, e.Err)
}

// Unwrap returns e.Err.
func (e *LineError) Unwrap() error { return e.Err }

// Load parses every *.cases file in fsys and its folders. The error names each
// malformed line, or says that there are no cases; those of the sound files are
// returned even so.
func Load(fsys fs.FS) ([]Case, error) {
	if fsys == nil {
		return nil, errors.New("there is no folder to read cases from")
	}
	var all []Case
	var faults []error
	err := fs.WalkDir(fsys, ".", func(file string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || !strings.EqualFold(path.Ext(file), ".cases") {
			return err
		}
		data, err := fs.ReadFile(fsys, file)
		if err != nil {
			return err
		}
		cases, err := Parse(file, data)
		all, faults = append(all, cases...), append(faults, err)
		return nil
	})
	if err = errors.Join(append(faults, err)...); err == nil && all == nil {
		err = errors.New("found no cases: they go in files named *.cases")
	}
	return all, err
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Parse reads one case file, in UTF-8 or, after a byte order mark, UTF-16. If it
// is malformed there are no cases, and the error has a [*LineError] for each
// line at fault.
func Parse(file string, data []byte) ([]Case, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	p := parser{file: file}
	for text := range strings.SplitSeq(lineEnds.Replace(string(data)), "\n") {
		p.line++
		text = strings.Join(strings.Fields(text), " ")
		if err := p.read(text); err != nil {
			p.faults = append(p.faults, &LineError{file, p.line, text, err})
		}
	}
	for _, c := range p.cases {
		if c.steps == nil {
			p.faults = append(p.faults, &LineError{file, c.Line, "case " + c.Name, errors.New("the case has no steps")})
		}
	}
	if p.faults != nil {
		return nil, errors.Join(p.faults...)
	}
	return p.cases, nil
}

type parser struct {
	file   string
	line   int
	cases  []Case
	faults []error
}

// read takes in one line, whose words are parted by single spaces.
func (p *parser) read(text string) error {
	if word, name, _ := strings.Cut(text, " "); strings.EqualFold(word, "case") {
		p.cases = append(p.cases, Case{File: p.file, Line: p.line, Name: name})
		if name == "" {
			return errors.New("the case has no name")
		}
		return nil
	}
	text, _, _ = strings.Cut(text, "#")
	if text == "" {
		return nil
	}
	if p.cases == nil {
		return errors.New(`a line such as "case a name" must come before any step`)
	}
	c := &p.cases[len(p.cases)-1]
	s := step{line: p.line, text: strings.TrimSpace(text)}
	arguments, err := s.parse()
	if s.verb == "rules" && c.Rules == "" {
		c.Rules = arguments
	}
	c.steps = append(c.steps, s)
	return err
}

// parse reads "verb arguments [dice] -> expectations", and returns the arguments as written.
func (s *step) parse() (string, error) {
	call, expected, arrow := strings.Cut(s.text, "->")
	call, faces, bracket := strings.Cut(call, "[")
	call = strings.TrimSpace(call)
	verb, written, _ := strings.Cut(call, " ")
	var err error
	switch s.verb = typed.Key(verb); s.verb {
	case "":
		err = errors.New("the step has no verb")
	case "rules":
		s.do = func(p *play) error { return p.use(written) }
	case "creature":
		s.do = func(p *play) error { return p.create(call) }
	default:
		s.do, err = verbs.read(call)
	}
	faults := []error{err}
	if bracket {
		faults = append(faults, s.parseDice(faces))
	}
	if arrow {
		faults = append(faults, s.expectations.parse(s.verb, words(expected)))
	}
	return written, errors.Join(faults...)
}

var looseJoin = regexp.MustCompile(` ?([=,]) ?`)

// words splits text in lower case, keeping "max = 20" and "prone, dazed" whole.
func words(text string) []string {
	return strings.Fields(looseJoin.ReplaceAllString(strings.ToLower(text), "$1"))
}
