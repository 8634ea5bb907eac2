package typed

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// The reasons that reading adds to those of package refusal.
const (
	ErrUnknown   refusal.Reason = "unknown"
	ErrAmbiguous refusal.Reason = "ambiguous"
)

// Value is the key for the verb's value, in the methods that otherwise take an option's name.
const Value = ""

// A Command is a parsed command. Reading another into it reuses its memory.
type Command struct {
	Syntax   *Syntax // nil for a blank line, or if the verb is not known
	Line     string  // without any comment
	Typed    bool    // it came as a line, so advice on what to type is of use
	Prefixed bool    // a prefix, such as "preview", came first
	Name     string  // as it was typed
	With     []string
	Faults   refusal.Faults

	known Vocabulary
	line  string // with any comment
	words []word
	flags []string
	args  []arg
}

// An arg is the text for the value or for an option.
type arg struct {
	param *Param
	text  string
	cut   string // a flag that could have been the text's last word
}

// Parts are a command's pieces, each of which is taken as it stands.
type Parts struct {
	Verb, Name, Value string
	Flags             []string
	Options           map[string]string
	With              []string
}

// String returns the parts as a line.
func (p Parts) String() string {
	plain := func(text string) string {
		if text == "" || strings.HasSuffix(text, ".") || strings.ContainsFunc(text, func(r rune) bool { return isSpace(r) || strings.ContainsRune(`"'“„‘#=,[`, r) }) {
			return Quote(text)
		}
		return text
	}
	words := []string{plain(p.Verb)}
	if p.Name != "" {
		words = append(words, Spell(p.Name))
	}
	if p.Value != "" {
		words = append(words, plain(p.Value))
	}
	words = append(words, p.Flags...) // before the options, or a prose option would swallow them
	if len(p.With) > 0 {
		names := make([]string, len(p.With))
		for i, name := range p.With {
			names[i] = Quote(name)
		}
		words = append(words, "with="+strings.Join(names, ", "))
	}
	for _, key := range slices.Sorted(maps.Keys(p.Options)) {
		words = append(words, key+"="+plain(p.Options[key]))
	}
	return strings.Join(words, " ")
}

func (c *Command) reset(known Vocabulary) {
	*c = Command{known: known, words: c.words[:0], flags: c.flags[:0], args: c.args[:0]}
}

func (c *Command) checkLine(line string) bool {
	if len(line) > MaxLine {
		c.Faults.Add(TooLarge("line", MaxLine, "bytes"))
	} else {
		c.Faults = CheckText("line", line, MaxLine)
	}
	return !c.Failed()
}

// ReadParts reads a command that is given in parts.
func (c *Command) ReadParts(known Vocabulary, p Parts) {
	c.reset(known)
	if c.Line = p.String(); !c.checkLine(c.Line) {
		return
	}
	s := c.FindVerb(p.Verb)
	if s == nil {
		return
	}
	if s.Prefix {
		c.ReadLine(known, s.Verb+" "+p.Value)
		return
	}
	c.Syntax, c.Name, c.With = s, p.Name, p.With
	switch {
	case p.Name == "" && (s.Naming == RequiredName || s.Naming == NewName):
		c.Missing("name")
	case p.Name != "" && s.Naming == NoName:
		c.Invalid("name", "unexpected", "%s takes no name", s.Verb)
	case p.Name != "" && s.Naming != NewName && !known.HasCreature(p.Name):
		c.NoCreature(p.Name)
	}
	if value := strings.TrimSpace(p.Value); value != "" && s.Value == nil {
		c.Invalid("value", "unexpected", "%s takes no value", s.Verb)
	} else if value != "" {
		c.set(s.Value, c.takeDamageTypes(value))
	}
	for _, text := range p.Flags {
		if flag := s.flag(text); flag != "" {
			c.flags = append(c.flags, flag)
		} else {
			c.unknown("flag", text, slices.Values(s.Flags))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(p.Options)) {
		if o := s.option(key); o == nil {
			c.unknown("option", key, slices.Values(s.optionNames()))
		} else if o.Form == Names {
			c.Invalid(key, "unexpected", "a command in parts has its list of names in With")
		} else {
			c.set(o, strings.TrimSpace(p.Options[key]))
		}
	}
	if len(p.With) > 0 && s.option("with") == nil {
		c.unknown("option", "with", slices.Values(s.optionNames()))
	}
	c.checkComplete()
}

// set stores the text given for the value or for an option.
func (c *Command) set(p *Param, text string) {
	if c.arg(p) != nil {
		c.Repeated(p.Name)
	}
	if !p.isText() {
		text = withoutStop(text)
	}
	c.args = append(c.args, arg{param: p, text: text})
}

// checkComplete refuses a command that lacks something, or whose flags conflict.
func (c *Command) checkComplete() {
	s := c.Syntax
	if c.Failed() {
		return
	}
	if p := s.Value; p != nil && (p.Required || p.RequiredByWho && c.Name != "") && c.Raw(Value) == "" {
		c.Missing(p.Name)
	}
	if s.OneOf != nil && !slices.ContainsFunc(s.OneOf, c.Has) {
		c.Missing("word " + strings.Join(s.OneOf, " or "))
	}
	for i := range s.Options {
		if p := &s.Options[i]; p.Required && c.Raw(p.Name) == "" && (p.OrElse == "" || c.Raw(p.OrElse) == "") {
			c.Missing("option " + p.Name)
		}
	}
	for _, group := range s.Exclusive {
		if i := slices.IndexFunc(group, c.Has); i >= 0 {
			if j := slices.IndexFunc(group[i+1:], c.Has); j >= 0 {
				c.Refuse(ErrAmbiguous, "both-flags", group[i], "%s cannot be both %s and %s", s.Verb, group[i], group[i+1+j])
			}
		}
	}
}

// FindVerb returns a verb's syntax, or refuses it.
func (c *Command) FindVerb(name string) *Syntax {
	s := c.known.Syntax(Key(name))
	if s == nil {
		c.unknown("verb", name, c.known.Verbs())
	}
	return s
}

// Failed reports whether the command has any fault.
func (c *Command) Failed() bool { return len(c.Faults) > 0 }

// OK adds the faults of err, and reports whether the command has no fault.
func (c *Command) OK(err error) bool {
	if err != nil {
		c.Faults.Join(err)
	}
	return !c.Failed()
}

// Refuse adds a fault that is about name.
func (c *Command) Refuse(reason refusal.Reason, key, name, format string, args ...any) {
	c.Faults.Add(refusal.Fault{Reason: reason, Key: key, Name: name, Text: fmt.Sprintf(format, args...)})
}

// Invalid adds a fault in a field.
func (c *Command) Invalid(field, key, format string, args ...any) {
	c.Faults.Add(refusal.Invalid(field, key, fmt.Sprintf(format, args...)))
}

// Missing refuses the command for what it lacks.
func (c *Command) Missing(what string) {
	c.Invalid(what, "missing", "%s needs the %s%s", c.Syntax.Verb, what, c.Hint(", as in: %s", c.Syntax.Example))
}

// Repeated refuses something that is given twice.
func (c *Command) Repeated(what string) {
	c.Refuse(ErrAmbiguous, "repeated", what, "%s is given twice", what)
}

// Hint returns advice on what to type, or nothing for a command in parts: it is
// of no use to a form or a button.
func (c *Command) Hint(format string, args ...any) string {
	if !c.Typed {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// NoCreature refuses a name that is not in the vocabulary.
func (c *Command) NoCreature(name string) {
	f := Unknown("creature", name, c.known.Creatures())
	empty := true
	for range c.known.Creatures() {
		empty = false
		break
	}
	if empty {
		f.Text += "; the table is empty" + c.Hint(`, so start with "add NAME max=20"`)
	}
	c.Faults.Add(f)
}

func (c *Command) unknown(what, word string, known iter.Seq[string]) {
	f := Unknown(what, word, known)
	switch {
	case f.Name != "":
	case what == "verb":
		f.Text += c.Hint(`; "help" lists them`)
	case c.Syntax.Advice != "":
		f.Text += c.Hint("; %s", c.Syntax.Advice)
	default:
		f.Text += c.Hint("; usage: %s", c.Syntax.Usage)
	}
	c.Faults.Add(f)
}

// Unknown returns the fault of a word that is not among those known. Its Name is
// any near miss.
func Unknown(what, word string, known iter.Seq[string]) refusal.Fault {
	near := nearest.Word(Fold(word), known)
	return refusal.Fault{Reason: ErrUnknown, Key: what, Name: near, Text: fmt.Sprintf("there is no %s %.60q%s", what, word, nearest.Hint(near))}
}
