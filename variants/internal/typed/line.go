package typed

import (
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// ReadLine reads a typed line. A blank one, or a comment, leaves Syntax nil and
// is no fault.
func (c *Command) ReadLine(known Vocabulary, line string) {
	c.reset(known)
	c.Typed = true
	if len(line) <= MaxLine {
		line = strings.TrimFunc(line, isSpace)
		if line == "" || line[0] == '#' {
			return
		}
	}
	if !c.checkLine(line) {
		return
	}
	c.line, c.Line, c.words = line, line, split(c.words, line)
	words := c.words
	for c.Syntax == nil || c.Syntax.Prefix && len(words) > 0 && !words[0].startsComment() {
		c.Prefixed = c.Syntax != nil
		if words = c.readVerb(words); c.Syntax == nil {
			return
		}
	}
	switch c.Syntax.Naming {
	case NoName:
		c.readArguments(words)
	case NewName:
		c.readArguments(c.readNewName(words))
	default:
		c.readNamed(words)
	}
}

// readVerb returns the words that are left for the verb's arguments.
func (c *Command) readVerb(words []word) []word {
	first := whole(c.line, words[:1])
	if c.Syntax = c.known.Syntax(Key(first)); c.Syntax != nil {
		return words[1:]
	}
	if len(words) > 1 { // as in "treat wounds" and "long rest"
		if c.Syntax = c.known.Syntax(Key(whole(c.line, words[:2]))); c.Syntax != nil {
			return words[2:]
		}
		if s := c.known.Syntax(Key(words[1].text)); s != nil && slices.Contains(s.OneOf, s.flag(first)) {
			c.Syntax = s
			return slices.Concat(words[:1], words[2:])
		}
	}
	c.FindVerb(first)
	return nil
}

func (c *Command) asFlag(w *word) string {
	if !w.bare() {
		return ""
	}
	return c.Syntax.flag(w.text)
}

// readArguments sorts words into the value, flags and options. The value comes
// before any option, and each runs on until a flag or an option.
func (c *Command) readArguments(words []word) {
	c.flags, c.args, c.Line = c.flags[:0], c.args[:0], c.line
	s := c.Syntax
	for len(words) > 0 && !c.Failed() {
		w := &words[0]
		p := s.option(w.key)
		proseIsNext := s.Value.is(Prose) && c.arg(s.Value) == nil
		switch flag := c.asFlag(w); {
		case p != nil:
			words = words[c.readOption(p, words):]
		case flag != "" && !proseIsNext:
			c.flags, words = append(c.flags, flag), words[1:]
		case w.is("hit") && c.Has("crit"): // as in "critical hit"
			words = words[1:]
		case w.startsComment() && !proseIsNext:
			c.Line, words = strings.TrimRightFunc(c.line[:w.from], isSpace), nil
		default:
			words = words[c.readValue(words):]
		}
	}
	c.checkComplete()
}

// readOption reads an option, and returns how many words it took.
func (c *Command) readOption(p *Param, words []word) int {
	run, cut := c.runFor(p, words)
	if value := c.Syntax.Value; p.Form == Number && value != nil && value.Required && c.arg(value) == nil {
		if _, err := parseNumber(run[0].text, 64); err == nil {
			run = run[:1] // the value may follow, as in "answer id=7 14"
		}
	}
	switch {
	case p.Form == Names:
		names := list(c.line, run)
		if c.set(p, ""); names == nil {
			c.Missing("names after " + p.Name + "=")
		}
		c.With = slices.Concat(c.With, names)
	case p.Form == Prose:
		c.set(p, c.prose(run, run[0].textFrom))
	default:
		c.set(p, afterKey(c.line, run))
		c.args[len(c.args)-1].cut = cut
	}
	return len(run)
}

// readValue reads the verb's value, and returns how many words it took.
func (c *Command) readValue(words []word) int {
	p, w := c.Syntax.Value, &words[0]
	if c.startsWithLead(words) && w.key == "" {
		if len(words) == 1 {
			return 1
		}
		run, _ := c.runFor(p, words[1:])
		c.set(p, whole(c.line, run))
		return 1 + len(run)
	}
	run, _ := c.runFor(p, words)
	switch earlier := c.arg(p); {
	case c.Failed():
	case c.startsWithLead(words):
		c.set(p, afterKey(c.line, run))
	case w.key != "" && (!p.takesSigns() || earlier != nil):
		c.unknownOption(w.key)
	case earlier != nil && p.Form == Dice && (w.is("plus") || strings.HasPrefix(w.text, "+")):
		earlier.text += " " + whole(c.line, run) // as in "2d6 slashing + 1d6 fire"
	case earlier != nil && p.Form == Dice && w.is("and") && len(run) > 1:
		earlier.text += " + " + whole(c.line, run[1:])
	case p == nil || earlier != nil:
		c.unknown("flag", whole(c.line, words[:1]), slices.Values(c.Syntax.Flags))
	case p.Form == Prose && w.key != "":
		c.set(p, c.line[w.from:run[len(run)-1].to])
	case p.Form == Prose:
		c.set(p, c.prose(run, w.from))
	default:
		c.set(p, whole(c.line, run))
	}
	return len(run)
}

// unknownOption refuses an unknown key. If the key ends a known option, as when "con
// save=" is typed for "con-save=", it suggests that option.
func (c *Command) unknownOption(key string) {
	names := c.Syntax.optionNames()
	if i := slices.IndexFunc(names, func(name string) bool { return strings.HasSuffix(name, "-"+Key(key)) }); i >= 0 {
		c.Refuse(ErrUnknown, "option", names[i], "there is no option %.60q%s", key, nearest.Hint(names[i]))
		return
	}
	c.unknown("option", key, slices.Values(names))
}

// startsWithLead reports whether the value is introduced by its word, as in "to
// Pia" or "to=Pia".
func (c *Command) startsWithLead(words []word) bool {
	p := c.Syntax.Value
	return p != nil && len(words) > 0 &&
		slices.ContainsFunc(p.Leads, func(lead string) bool { return strings.EqualFold(words[0].key, lead) || words[0].is(lead) })
}

// prose returns a run of words with its punctuation, unless it is all in quotes.
func (c *Command) prose(run []word, from int) string {
	if len(run) == 1 && run[0].quoted {
		return run[0].text
	}
	return c.line[from:run[len(run)-1].to]
}

// runFor returns the leading words that belong to a value or an option. If a flag comes
// straight after them, and so could have been meant as their last word, it returns that
// too.
func (c *Command) runFor(p *Param, words []word) (run []word, cut string) {
	// Prose takes in flags and comments, unless quotes mark its end.
	takesAll := p.is(Prose) && !words[0].quoted
	n := 1
	for i := 1; i < len(words); i++ {
		w := &words[i]
		if w.key != "" && (!p.takesSigns() || c.Syntax.option(w.key) != nil) || w.startsComment() && !takesAll {
			break
		}
		if takesAll || c.asFlag(w) == "" {
			n, takesAll = i+1, p.is(Prose)
		} else if !p.isText() {
			break
		}
	}
	for i := 0; i < n && !p.is(Prose) && !c.Failed(); i++ {
		c.checkWord(p, &words[i])
	}
	if n < len(words) && !words[n-1].quoted {
		cut = c.asFlag(&words[n])
	}
	return words[:n], cut
}

// checkWord refuses an unclosed quotation, and an option that is named without its
// equals sign, as in "46 gp with Oren". In free text such a word is only a word.
func (c *Command) checkWord(p *Param, w *word) {
	if w.unclosed {
		c.Invalid("line", "unclosed-quote", "a quotation mark is not closed, or no space follows it")
	} else if !p.isText() && w.bare() && w.text != "" && isLetter(w.text[0]) {
		if o := c.Syntax.option(w.text); o != nil {
			c.Invalid(o.Name, "missing-equals", "%[1]s is an option, so write %[1]s= before its value", o.Name)
		}
	}
}
