package table

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// A request is a command that has been read.
type request struct {
	role     Role
	line     string
	typed    bool // it came as a line, not in parts
	preview  bool
	verb     *Verb
	who      *member
	name     string // of a creature that is to be added
	value    string
	flags    []string
	options  []option
	with     []string
	newRules *variants.Rules
}

type option struct{ key, text string }

func (x *call) readLine(line string) {
	if len(line) > MaxLine {
		x.fault(tooLarge("line", MaxLine, "bytes"))
		return
	}
	line = strings.TrimRight(line[skip(line, 0, true):], " \t\r\n")
	if line == "" || line[0] == '#' {
		return
	}
	if x.faults = checkText("line", line, MaxLine); x.failed() {
		return
	}
	if x.line = x.split(line); x.failed() {
		if len(x.words) > 0 { // who may use the verb still comes first
			x.verb = x.verbs[fold(x.words[0].text)]
		}
		return
	}
	words := x.words
	if len(words) == 0 {
		return
	}
	for x.verb == nil || x.verb.do == nil && len(words) > 0 {
		x.preview = x.verb != nil
		if x.verb = x.findVerb(x.text(words[:1], true)); x.verb == nil {
			return
		}
		words = words[1:]
	}
	switch x.verb.Creature {
	case NoName:
		x.readArguments(words)
	case NewName:
		x.readArguments(words[x.readNewName(words):])
	default:
		x.readNamed(words)
	}
}

func (x *call) findVerb(name string) *Verb {
	v := x.verbs[name]
	if v == nil {
		v = x.verbs[fold(name)]
	}
	if v == nil {
		x.unknown("verb", name, slices.Values(slices.Sorted(maps.Keys(x.verbs))))
	}
	return v
}

// unknown refuses a word, with the nearest of those that are known.
func (x *call) unknown(what, word string, known iter.Seq[string]) {
	hint := nearest.Word(fold(word), known)
	if m := x.members[hint]; m != nil && what == "creature" {
		hint = m.Name
	}
	text := fmt.Sprintf("there is no %s %.60q", what, word)
	switch {
	case hint != "":
		text += fmt.Sprintf("; did you mean %q?", hint)
	case what == "verb":
		text += x.hint(`; "help" lists the commands`)
	case what == "creature" && len(x.members) > 0:
	case what == "creature":
		text += "; the table is empty" + x.hint(`, so start with "add NAME max=20"`)
	default:
		text += x.hint("; usage: %s", x.verb.Usage)
	}
	x.fault(dying.Fault{Reason: ErrUnknown, Key: what, Name: hint, Text: text})
}

// find returns the creature with a name, or refuses.
func (x *call) find(name string) *member {
	m := x.members[fold(name)]
	if m == nil {
		x.unknown("creature", name, func(yield func(string) bool) {
			for _, m := range x.everyone() {
				if !yield(m.key) {
					return
				}
			}
		})
	}
	return m
}

func (x *call) missing(what string) {
	x.fault(invalid("missing", what, x.verb.Name+" needs the "+what+x.hint(", as in: %s", x.verb.Example)))
}

// readNewName reads the name of a creature that is yet to be added: all that
// comes before the first option. It returns the number of words.
func (x *call) readNewName(words []word) int {
	n := 0
	for n < len(words) && words[n].key == "" && (n == 0 || !words[0].quoted) {
		n++
	}
	if x.name = x.text(words[:n], false); n == 0 {
		x.missing("name")
	} else if flag := x.asFlag(&words[n-1]); n > 1 && flag != "" {
		x.refuse(ErrAmbiguous, "name-or-flag", flag,
			"%q could be a flag or part of the name: put the name in quotes, or the flag after max=", flag)
	}
	return n
}

// A reading takes the first n words of a line as a creature's name.
type reading struct {
	n   int
	who *member
}

// readings appends every way in which the words could start with a name.
func (x *call) readings(all []reading, words []word) []reading {
	var buf [64]byte
	key := buf[:0]
	for i := range min(len(words), MaxName) {
		w := &words[i]
		if i == 0 {
			key = appendFolded(key, x.text(words[:1], true))
		} else {
			key = appendFolded(key, x.line[w.from:w.to])
		}
		if m := x.members[string(key)]; m != nil {
			all = append(all, reading{i + 1, m})
		}
		if words[0].quoted {
			break
		}
	}
	return all
}

// readNamed reads a creature's name and what follows. Where names such as
// "Goblin" and "Goblin 2" both fit, only one may leave a proper command.
func (x *call) readNamed(words []word) {
	var buf [4]reading
	all := x.readings(buf[:0], words)
	if len(all) == 0 { // as in "rest long Mira"
		if i := slices.IndexFunc(words, func(w word) bool { return x.asFlag(&w) == "" }); i > 0 {
			words = slices.Concat(words[i:], words[:i])
			all = x.readings(all, words)
		}
	}
	if x.verb.Creature == OptionalName && (len(words) == 0 || !words[0].quoted || len(all) == 0) {
		if len(all) > 0 || !x.startsWithName(words) {
			all = slices.Insert(all, 0, reading{})
		}
	}
	if len(all) == 0 {
		x.noSuchName(words)
		return
	}
	chosen := all[len(all)-1]
	if len(all) > 1 {
		fitting := slices.DeleteFunc(all, func(r reading) bool { return !x.fits(words[r.n:]) })
		if len(fitting) > 1 {
			x.ambiguous(fitting[0].who, fitting[1].who)
			return
		} else if len(fitting) == 1 {
			chosen = fitting[0]
		}
	}
	x.who = chosen.who
	x.readArguments(words[chosen.n:])
}

// startsWithName reports whether words that name no creature were meant to.
func (x *call) startsWithName(words []word) bool {
	return len(words) > 0 && words[0].key == "" && x.asFlag(&words[0]) == "" &&
		(words[0].quoted || !isDigit(words[0].text[0])) && !x.fits(words)
}

func (x *call) ambiguous(shorter, longer *member) {
	other := "no creature"
	if shorter != nil {
		other = Quote(shorter.Name)
	}
	x.refuse(ErrAmbiguous, "name", longer.Name, "that could be about %s or %s: put the name in quotes", other, Quote(longer.Name))
}

func (x *call) noSuchName(words []word) {
	if len(words) == 0 || words[0].key != "" {
		x.missing("name")
		return
	}
	n := 1
	for n < min(len(words), MaxName) && !words[0].quoted && words[n].bare() && x.asFlag(&words[n]) == "" && !x.fitsValue(words[n:]) {
		n++
	}
	x.find(x.text(words[:n], false))
}

func (x *call) fitsValue(words []word) bool { return x.verb.Value != nil && x.fits(words) }

// fits reports whether the words would do as the verb's arguments.
func (x *call) fits(words []word) bool {
	if x.readArguments(words); x.value != "" && !x.failed() {
		x.checkValue(x.verb.Value)
	}
	fits := !x.failed()
	x.faults = nil
	return fits
}

// readArguments sorts words into the value, flags and options. The value comes
// before any option, and each runs on until a flag or an option.
func (x *call) readArguments(words []word) {
	x.value, x.flags, x.options, x.with = "", x.flags[:0], x.options[:0], nil
	for len(words) > 0 && !x.failed() {
		w := &words[0]
		if flag := x.asFlag(w); flag != "" {
			x.flags, words = append(x.flags, flag), words[1:]
			continue
		}
		p := x.verb.option(w.key)
		isOption := p != nil
		if !isOption {
			p = x.verb.Value
		}
		n := x.runOf(p, words)
		switch forgotten := x.keyWithoutSign(p, words[:n]); {
		case forgotten != nil:
			x.fault(invalid("missing-equals", forgotten.Name, fmt.Sprintf("%[1]s is an option, so write %[1]s= before its value", forgotten.Name)))
		case isOption && p.Kind == Names && x.with == nil:
			if x.with = x.list(words[:n]); x.with == nil {
				x.missing("names after with=")
			}
		case isOption:
			x.setOption(p, x.text(words[:n], false))
		case w.key != "" && !p.isText():
			x.unknown("option", w.key, x.verb.optionNames())
		case p == nil || x.value != "":
			x.unknown("flag", x.text(words[:1], true), slices.Values(x.knownFlags()))
		default:
			x.value = x.text(words[:n], true)
		}
		words = words[n:]
	}
	x.checkRequired()
}

// keyWithoutSign returns an option that is named without its = among the words
// for p, as in "46 gp with Oren". In free text such a word is only a word.
func (x *call) keyWithoutSign(p *Param, words []word) *Param {
	for i := 0; i < len(words) && !p.isText(); i++ {
		if o := x.verb.option(words[i].text); o != nil && words[i].bare() {
			return o
		}
	}
	return nil
}

// runOf returns how many words belong to a value or an option. Free text may
// hold a flag's word, except at its end.
func (x *call) runOf(p *Param, words []word) int {
	n := 1
	for i := 1; i < len(words); i++ {
		w := &words[i]
		if w.key != "" && (!p.isText() || x.verb.option(w.key) != nil) {
			break
		}
		if x.asFlag(w) == "" {
			n = i + 1
		} else if !p.isText() {
			break
		}
	}
	return n
}

func (x *call) setOption(p *Param, text string) {
	if _, twice := x.option(p.Name); twice || p.Kind == Names {
		x.refuse(ErrAmbiguous, "repeated", p.Name, "%s= is given twice", p.Name)
	}
	x.options = append(x.options, option{p.Name, text})
}

func (x *call) checkRequired() {
	if x.failed() {
		return
	}
	if p := x.verb.Value; p != nil && p.Required && x.value == "" {
		x.missing(p.Name)
	}
	if x.verb.OneOf != nil && !slices.ContainsFunc(x.verb.OneOf, x.has) {
		x.missing("word " + strings.Join(x.verb.OneOf, " or "))
	}
	for i := range x.verb.Options {
		if p := &x.verb.Options[i]; p.Required && x.given(p) == "" && (p.orElse == "" || x.given(x.param(p.orElse)) == "") {
			x.missing("option " + p.Name)
		}
	}
}

func (x *call) knownFlags() []string {
	if x.verb.Creature == NewName {
		return slices.Concat(x.verb.Flags, x.rules.Features())
	}
	return x.verb.Flags
}

var longFlags = []option{{"critical", "crit"}, {"advantage", "adv"}, {"disadvantage", "dis"}, {"knock-out", "knockout"}}

// asFlag returns the verb's flag that a word stands for, if any.
func (x *call) asFlag(w *word) string {
	if !w.bare() || w.text == "" || isDigit(w.text[0]) {
		return ""
	}
	text := w.text
	for _, long := range longFlags {
		if len(text) == len(long.key) && strings.EqualFold(text, long.key) {
			text = long.text
		}
	}
	for _, flag := range x.knownFlags() {
		if len(text) == len(flag) && strings.EqualFold(text, flag) {
			return flag
		}
	}
	return ""
}
