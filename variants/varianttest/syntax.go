package varianttest

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// A verb is one kind of step in a case file: its syntax, and the function that reads
// it. The lines are parsed as a table's commands are, but name no creature.
type verb struct {
	typed.Syntax
	read func(c *typed.Command) task
}

// A vocabulary is verbs by their words.
type vocabulary map[string]*verb

func (v vocabulary) Syntax(word string) *typed.Syntax {
	if known := v[word]; known != nil {
		return &known.Syntax
	}
	return nil
}

func (v vocabulary) Verbs() iter.Seq[string]   { return slices.Values(slices.Sorted(maps.Keys(v))) }
func (vocabulary) HasCreature(string) bool     { return false }
func (vocabulary) LongestName() int            { return 0 }
func (vocabulary) Creatures() iter.Seq[string] { return func(func(string) bool) {} }

// define returns the verbs, each under the first word of its Usage.
func define(all ...verb) vocabulary {
	known := vocabulary{}
	for _, v := range all {
		v.Verb, _, _ = strings.Cut(v.Usage, " ")
		v.Example = v.Usage
		known[v.Verb] = &v
	}
	return known
}

func required(name string, form typed.Form) *typed.Param {
	return &typed.Param{Name: name, Form: form, Required: true}
}

func numbers(names ...string) (options []typed.Param) {
	for _, name := range names {
		options = append(options, typed.Param{Name: name, Form: typed.Number})
	}
	return options
}

// read returns what a line does, or why it is malformed. A line of the right shape with
// a bad value, such as a number of twenty digits, is refused when the step is played,
// as the library would refuse it, and a case may expect that.
func (v vocabulary) read(line string) (task, error) {
	var c typed.Command
	if c.ReadLine(v, sumBonuses(line)); c.Failed() {
		return nil, c.Faults.Err()
	}
	do := v[c.Syntax.Verb].read(&c)
	switch err := c.Faults.Err(); {
	case errors.Is(err, typed.ErrUnknown), errors.Is(err, typed.ErrAmbiguous):
		return nil, err
	case err != nil:
		return func(*play) error { return err }, nil
	}
	return do, nil
}

var bonusOption = regexp.MustCompile(`(?i) bonus ?= ?(\S+)`)

// sumBonuses makes one option of several bonus=, as a table would be given them.
func sumBonuses(line string) string {
	all := bonusOption.FindAllStringSubmatch(line, -1)
	if len(all) < 2 {
		return line
	}
	sum := all[0][1]
	for _, m := range all[1:] {
		if !strings.ContainsAny(typed.Figures(m[1])[:1], "+-") {
			sum += "+"
		}
		sum += m[1]
	}
	return bonusOption.ReplaceAllString(line, "") + " bonus=" + sum
}

// find returns the known name that a word stands for, as the rules spell it. One
// that the rules lack is invalid, as it would be for the engine.
func find(what, word string, known []string) (string, error) {
	i := slices.IndexFunc(known, func(name string) bool { return typed.Key(name) == typed.Key(word) })
	if i < 0 {
		return "", invalid(fmt.Errorf("%.60q is not a known %s%s", word, what, nearest.Advice(word, known)))
	}
	return known[i], nil
}

func invalid(err error) error {
	return dying.Refuse(dying.Fault{Reason: dying.ErrInvalid, Text: err.Error()})
}

func namesOf(all []dying.Info) []string {
	names := make([]string, len(all))
	for i := range all {
		names[i] = all[i].Name
	}
	return names
}
