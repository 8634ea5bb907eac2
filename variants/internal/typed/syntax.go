// Package typed reads commands as people type them:
//
//	verb NAME VALUE option=text flag   # a comment
//
// A [Vocabulary] says which verbs and names there are. [Command.ReadLine] sorts a
// line's words by the verb's [Syntax], and methods such as [Command.Number] then
// give the values. Nothing returns an error: faults gather in [Command.Faults].
package typed

import (
	"iter"
	"slices"
)

// A Vocabulary is the verbs and the creatures that a command can name.
type Vocabulary interface {
	// Syntax returns the syntax of a verb, given by its [Key], or nil.
	Syntax(verb string) *Syntax
	Verbs() iter.Seq[string]
	// HasCreature reports whether name, as it was typed, is a creature's.
	HasCreature(name string) bool
	// LongestName returns an upper bound on the number of words in a creature's name: see [MostWords].
	LongestName() int
	Creatures() iter.Seq[string]
}

// A Syntax is what can follow a verb.
type Syntax struct {
	Verb           string
	Usage, Example string // for hints
	Advice         string // what else may have been meant, for a line with a word too many
	// Prefix marks a verb such as "preview", whose value is another command.
	Prefix bool

	Naming  string // such as [RequiredName]
	Several bool   // more creatures may follow the first, with commas
	Value   *Param
	Options []Param
	Flags   []string

	OneOf     []string   // flags of which one is required; it may come before the verb
	Exclusive [][]string // groups of flags, of each of which at most one can be given
}

// Whether a verb takes a creature's name. Package table gives these a type.
const (
	NoName       = ""
	RequiredName = "required"
	OptionalName = "optional"
	NewName      = "new" // of a creature that is to be added
)

// A Param is a verb's value, or one of its options.
type Param struct {
	Name     string
	Form     Form
	Choices  []string // for a Choice, or the counters of a Setting
	Unlisted []string // further choices, which hints leave out

	Required      bool
	OrElse        string   // an option that will do in place of this required one
	RequiredByWho bool     // it is required if a creature is named
	Leads         []string // words that may come before the value, such as "to"
}

// A Form is what a [Param] takes.
type Form string

// The forms. Any other is read as Text.
const (
	Number   Form = "number"
	Dice     Form = "dice"    // a number or dice notation
	Decimal  Form = "decimal" // the same, or a number with a fraction
	Duration Form = "duration"
	Money    Form = "money"
	Choice   Form = "choice"
	Faces    Form = "faces"
	Setting  Form = "setting" // a counter and a number
	Counts   Form = "counts"  // several counters and numbers
	Names    Form = "names"   // they go to [Command.With]
	Text     Form = "text"    // free text; words that are flags are taken as such only at its end
	Prose    Form = "prose"   // free text up to the next option, with no flag or comment cut from it
)

// isText reports whether the words of a value could be anything.
func (p *Param) isText() bool {
	if p == nil {
		return false
	}
	switch p.Form {
	case Number, Dice, Decimal, Duration, Money, Choice, Faces:
		return false
	}
	return true
}

// takesSigns reports whether a word with an equals sign, such as "x=1", can be part of
// the value. Otherwise it is a mistyped option.
func (p *Param) takesSigns() bool { return p.is(Prose) || p.is(Setting) || p.is(Counts) }

func (p *Param) is(f Form) bool { return p != nil && p.Form == f }

func (s *Syntax) option(key string) *Param {
	if key == "" {
		return nil
	}
	key = Key(key)
	if i := slices.IndexFunc(s.Options, func(p Param) bool { return Key(p.Name) == key }); i >= 0 {
		return &s.Options[i]
	}
	return nil
}

func (s *Syntax) optionNames() (names []string) {
	for _, p := range s.Options {
		names = append(names, p.Name)
	}
	return names
}

// flag returns the flag that text stands for, if any.
func (s *Syntax) flag(text string) string {
	if len(s.Flags) == 0 || text == "" || isDigit(text[0]) {
		return ""
	}
	key := Key(text)
	switch key {
	case "critical":
		key = "crit"
	case "advantage":
		key = "adv"
	case "disadvantage":
		key = "dis"
	case "knock-out":
		key = "knockout"
	}
	if slices.Contains(s.Flags, key) {
		return key
	}
	// The name of a host's own feature may not be spelled as a Key.
	if i := slices.IndexFunc(s.Flags, func(f string) bool { return len(f) == len(text) && Key(f) == key }); i >= 0 {
		return s.Flags[i]
	}
	return ""
}
