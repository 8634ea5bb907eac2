package typed

import (
	"slices"
	"strings"
	"unicode"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// nameLength returns how many of the first words a name could take.
func nameLength(words []word) int {
	if len(words) > 0 && words[0].quoted {
		return 1
	}
	return min(len(words), refusal.MaxName)
}

// MostWords returns the most words in which a name with that [Key] can be typed.
func MostWords(key string) int { return 1 + strings.Count(key, "-") + strings.Count(key, ",") }

// readNewName reads the name of a creature that is yet to be added, which is all
// that comes before the first option. It returns the rest.
func (c *Command) readNewName(words []word) []word {
	n := 0
	for n < len(words) && words[n].key == "" && !words[n].startsComment() && (n == 0 || !words[0].quoted) {
		c.checkWord(&Param{Form: Text}, &words[n])
		n++
	}
	if n == 0 {
		c.Missing("name")
		return nil
	}
	c.Name = whole(c.line, words[:n])
	if flag := c.asFlag(&words[n-1]); n > 1 && flag != "" {
		c.Refuse(ErrAmbiguous, "name-or-flag", flag, "%q could be a flag or part of the name: put the name in quotes, or the flag after max=", flag)
	}
	return words[n:]
}

// A reading is one way to take a line's first words as names.
type reading struct {
	name string
	with []string
	rest []word
}

// readNamed reads a creature's name and what follows. Where names such as "Goblin" and
// "Goblin 2" both fit, the line is refused unless just one of them leaves a valid
// command.
func (c *Command) readNamed(words []word) {
	var buf [4]reading
	all := c.readings(buf[:0], nil, words)
	if len(all) == 0 { // as in "rest long Mira"
		if i := slices.IndexFunc(words, func(w word) bool { return c.asFlag(&w) == "" }); i > 0 {
			if all = c.readings(all, nil, words[i:]); len(all) > 0 || c.startsWithName(words[i:]) {
				flags := words[:i]
				words = words[i:]
				for j := range all {
					all[j].rest = slices.Concat(flags, all[j].rest)
				}
			}
		}
	}
	listed, rest := c.leadingNames(words)
	if listed != nil && c.Syntax.Several {
		found := len(all)
		if all = c.readings(all, listed, rest); len(all) == found && !c.startsWithName(rest) {
			all = append(all, reading{listed[0], listed[1:], rest})
		} else if len(all) == found && (found == 0 || !c.fits(all[found-1])) {
			c.noSuchName(rest)
			return
		}
	} else if listed != nil && len(all) == 0 {
		c.Invalid("name", "several", "%s takes one creature at a time, with no comma after its name", c.Syntax.Verb)
		return
	}
	if c.Syntax.Naming == OptionalName && (len(all) == 0 && !c.startsWithName(words) || len(all) > 0 && !words[0].quoted) {
		all = slices.Insert(all, 0, reading{rest: words})
	}
	if len(all) == 0 {
		c.noSuchName(words)
	} else if r, ok := c.choose(all); ok {
		c.take(r)
	}
}

// readings appends one reading for each creature whose name the words start with. The
// names in listed, if any, came earlier in the line.
func (c *Command) readings(all []reading, listed []string, words []word) []reading {
	for n, most := 1, min(nameLength(words), c.known.LongestName()); n <= most; n++ {
		name := whole(c.line, words[:n])
		if words[n-1].comma && n < len(words) || !c.known.HasCreature(name) {
			continue
		}
		r := reading{name: name, rest: words[n:]}
		if listed != nil {
			r.name, r.with = listed[0], slices.Concat(listed[1:], []string{name})
		}
		all = append(all, r)
	}
	return all
}

// leadingNames reads the names that a comma or "and" follows, and returns the rest.
func (c *Command) leadingNames(words []word) (names []string, rest []word) {
	most := c.known.LongestName() + 1 // the comma may be a word of its own
	for n := 1; n <= min(nameLength(words), most) && n < len(words); n++ {
		and := words[n].is("and")
		if !words[n-1].comma && !and {
			continue
		}
		if name := whole(c.line, words[:n]); c.known.HasCreature(name) {
			if and {
				n++
			}
			names, words, n = append(names, name), words[n:], 0
		}
	}
	return names, words
}

// choose returns the one reading that fits or, if none does, the longest.
func (c *Command) choose(all []reading) (reading, bool) {
	longest := all[len(all)-1]
	if len(all) == 1 {
		return longest, true
	}
	if i := slices.IndexFunc(all, func(r reading) bool { return c.startsWithLead(r.rest) }); i >= 0 {
		return all[i], true
	}
	all = slices.DeleteFunc(all, func(r reading) bool { return !c.fits(r) })
	switch len(all) {
	case 0:
		return longest, true
	case 1:
		return all[0], true
	}
	c.Refuse(ErrAmbiguous, "name", all[1].name, "that could be about %s or %s: put the name in quotes", all[0].whom(), all[1].whom())
	return reading{}, false
}

func (r reading) whom() string {
	if r.name == "" {
		return "no creature"
	}
	text := Quote(r.name)
	for _, name := range r.with {
		text += " and " + Quote(name)
	}
	return text
}

func (c *Command) take(r reading) {
	c.Name, c.With = r.name, r.with
	c.readArguments(r.rest)
}

// fits reports whether a reading gives a valid command.
func (c *Command) fits(r reading) bool {
	if c.take(r); !c.Failed() {
		c.checkValue()
	}
	fits := !c.Failed()
	c.Name, c.With, c.Faults = "", nil, nil
	return fits
}

// startsWithName reports whether words that match no creature look like a mistyped
// name, and not like the verb's arguments.
func (c *Command) startsWithName(words []word) bool {
	if len(words) == 0 || words[0].key != "" || words[0].startsComment() || c.asFlag(&words[0]) != "" {
		return false
	}
	if first, _ := runeAt(words[0].text, 0); unicode.IsDigit(first) && !words[0].quoted {
		return false
	}
	return !c.fits(reading{rest: words}) && (c.Raw(Value) == "" || !c.valueFits())
}

// valueFits reports whether the value that was last read is of its form.
func (c *Command) valueFits() bool {
	c.checkValue()
	fits := !c.Failed()
	c.Faults = nil
	return fits
}

// noSuchName refuses the words that seem to have been meant as a name.
func (c *Command) noSuchName(words []word) {
	if len(words) == 0 || words[0].key != "" || words[0].startsComment() {
		c.Missing("name")
		return
	}
	// Each word that is added has the rest of the line read again, so a long line gets few.
	n, most := 1, min(nameLength(words), 4*MaxLine/len(c.line))
	for n < most && !words[n-1].comma && words[n].bare() && !words[n].startsComment() && c.asFlag(&words[n]) == "" &&
		(c.Syntax.Value == nil || !c.fits(reading{rest: words[n:]})) {
		n++
	}
	if c.checkWord(&Param{Form: Text}, &words[0]); !c.Failed() {
		c.NoCreature(whole(c.line, words[:n]))
	}
}
