package table

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
)

// A Command is a line in parts. Each part is taken as it stands, with no quoting.
type Command struct {
	Verb string `json:"verb"`
	Name string `json:"name,omitzero"` // of the creature
	// Value is the verb's amount, duration or text, such as "2d6+3".
	Value   string            `json:"value,omitzero"`
	Flags   []string          `json:"flags,omitzero"`
	Options map[string]string `json:"options,omitzero"`
	// With is the names for the option "with", such as a funeral's mourners.
	With []string `json:"with,omitzero"`
	// Preview asks what the command would do, without doing it.
	Preview bool `json:"preview,omitzero"`
}

// Do carries out a command that is given in parts, if the role may give it.
func (t *Table) Do(ctx context.Context, role Role, c Command) (Reply, error) {
	return t.carryOut(ctx, role, func(x *call) { x.readParts(&c) })
}

// readParts reads a [Command], and writes the line that the history shows.
func (x *call) readParts(c *Command) {
	line := c.String()
	if len(line) > MaxLine {
		x.fault(tooLarge("line", MaxLine, "bytes"))
	} else {
		x.faults = checkText("line", line, MaxLine)
	}
	if x.failed() {
		return
	}
	if x.verb = x.findVerb(c.Verb); x.verb == nil {
		return
	}
	if x.verb.do == nil { // the value of preview is itself a line
		x.verb = nil
		x.readLine("preview " + c.Value)
		return
	}
	x.line, x.preview, x.value = line, c.Preview, strings.TrimSpace(c.Value)
	switch need := x.verb.Creature; {
	case c.Name == "" && (need == RequiredName || need == NewName):
		x.missing("name")
	case c.Name == "":
	case need == NoName:
		x.fault(invalid("unexpected", "name", x.verb.Name+" takes no name"))
	case need == NewName:
		x.name = c.Name
	default:
		x.who = x.find(c.Name)
	}
	if x.value != "" && x.verb.Value == nil {
		x.fault(invalid("unexpected", "value", x.verb.Name+" takes no value"))
	}
	for _, text := range c.Flags {
		flag := x.asFlag(&word{text: text})
		if x.flags = append(x.flags, flag); flag == "" {
			x.unknown("flag", text, slices.Values(x.knownFlags()))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(c.Options)) {
		if p := x.verb.option(key); p == nil {
			x.unknown("option", key, x.verb.optionNames())
		} else if p.Kind == Names {
			x.fault(invalid("unexpected", key, "a command in parts has its list of names in With"))
		} else {
			x.setOption(p, strings.TrimSpace(c.Options[key]))
		}
	}
	if len(c.With) > 0 {
		if x.with = c.With; x.verb.option("with") == nil {
			x.unknown("option", "with", x.verb.optionNames())
		}
	}
	x.checkRequired()
}

// String returns the command as a line.
func (c Command) String() string {
	plain := func(text string) string {
		if text == "" || strings.ContainsFunc(text, func(r rune) bool { return isSpace(r) || strings.ContainsRune(`"'“„‘#=`, r) }) {
			return Quote(text)
		}
		return text
	}
	var words []string
	if c.Preview {
		words = append(words, "preview")
	}
	words = append(words, cmp.Or(c.Verb, `""`))
	if c.Name != "" {
		words = append(words, typed(c.Name))
	}
	if c.Value != "" {
		words = append(words, plain(c.Value))
	}
	for _, key := range slices.Sorted(maps.Keys(c.Options)) {
		words = append(words, key+"="+plain(c.Options[key]))
	}
	if len(c.With) > 0 {
		names := make([]string, len(c.With))
		for i, name := range c.With {
			names[i] = Quote(name)
		}
		words = append(words, "with="+strings.Join(names, ", "))
	}
	return strings.Join(append(words, c.Flags...), " ")
}
