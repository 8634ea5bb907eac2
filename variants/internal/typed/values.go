package typed

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/duration"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// Has reports whether a flag is given.
func (c *Command) Has(flag string) bool { return slices.Contains(c.flags, flag) }

// Flags returns the flags that are given, which the caller must not keep.
func (c *Command) Flags() []string { return c.flags }

// Bare reports whether nothing follows the verb and its name.
func (c *Command) Bare() bool { return len(c.flags)+len(c.args) == 0 }

func (c *Command) arg(p *Param) *arg {
	for i := range c.args {
		if c.args[i].param == p {
			return &c.args[i]
		}
	}
	return nil
}

// find returns what is given for an option or the [Value], or nil.
func (c *Command) find(key string) *arg {
	for i := range c.args {
		a := &c.args[i]
		if isValue := a.param == c.Syntax.Value; isValue && key == Value || !isValue && a.param.Name == key {
			return a
		}
	}
	return nil
}

// Given reports whether an option or the [Value] is there, even if it is blank.
func (c *Command) Given(key string) bool { return c.find(key) != nil }

// Raw returns the text of an option or the [Value], as it stands.
func (c *Command) Raw(key string) string {
	if a := c.find(key); a != nil {
		return a.text
	}
	return ""
}

// FlagAfter returns the flag that came straight after an option's text, and so
// could have been its last word.
func (c *Command) FlagAfter(key string) string {
	if a := c.find(key); a != nil {
		return a.cut
	}
	return ""
}

// Text returns free text of at most so many characters, on one line.
func (c *Command) Text(key string, longest int) string {
	a := c.find(key)
	if a == nil {
		return ""
	}
	text := Tidy(a.text)
	c.Faults = append(c.Faults, CheckText(a.param.Name, text, longest)...)
	return text
}

// checkValue reads the value only for its faults.
func (c *Command) checkValue() {
	if c.Raw(Value) == "" {
		return
	}
	switch c.Syntax.Value.Form {
	case Number:
		c.Number(Value, 0)
	case Decimal:
		if _, ok := c.Decimal(Value); !ok {
			c.Amount(Value)
		}
	case Dice:
		c.Amount(Value)
	case Duration:
		c.Duration(Value, 0)
	case Money:
		c.Money(Value)
	case Choice:
		if _, ok := c.YesOrNo(); !ok || !slices.Contains(c.Syntax.Value.Choices, "yes") {
			c.Choice(Value, "")
		}
	case Faces:
		if _, ok := c.YesOrNo(); !ok {
			c.Faces(nil)
		}
	case Setting:
		c.Setting()
	}
}

// bad refuses what is given for a key. If a number or dice end in a word, that
// was likely meant as a flag.
func (c *Command) bad(key, faultKey string, err error) {
	a := c.find(key)
	last := a.text[strings.LastIndexByte(a.text, ' ')+1:]
	if (a.param.is(Number) || a.param.is(Dice)) && len(c.Syntax.Flags) > 0 && last != a.text && len(last) > 1 && isLetter(last[0]) && isLetter(last[1]) {
		c.unknown("flag", last, slices.Values(c.Syntax.Flags))
		return
	}
	f := refusal.Invalid(a.param.Name, faultKey, fmt.Sprintf("%s %.60q: %v", a.param.Name, a.text, err))
	f.Err = err
	c.Faults.Add(f)
}

var (
	errNumber = errors.New("that is not a whole number")
	errHuge   = errors.New("that is too far from 0")
)

// ungroup takes the commas out of a number such as 1,250, and no other.
func ungroup(text string) string {
	groups := strings.Split(text, ",")
	for _, g := range groups[1:] {
		if lead := strings.TrimLeft(groups[0], "+-"); len(g) != 3 || len(lead) > 3 || lead == "" || lead[0] == '0' {
			return text
		}
	}
	return strings.Join(groups, "")
}

func signed(text string) bool {
	text = Figures(text)
	return text != "" && (text[0] == '+' || text[0] == '-')
}

func parseNumber(text string, bits int) (int64, error) {
	n, err := strconv.ParseInt(text, 10, bits)
	if err != nil {
		if text = Figures(text); signed(text) {
			text = text[:1] + strings.TrimSpace(text[1:])
		}
		n, err = strconv.ParseInt(ungroup(text), 10, bits)
	}
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, errHuge
	case err != nil:
		return 0, errNumber
	}
	return n, nil
}

// Signed reports whether a figure starts with + or -.
func (c *Command) Signed(key string) bool { return signed(c.Raw(key)) }

// Number returns a whole number of up to 32 bits.
func (c *Command) Number(key string, otherwise int) int {
	return int(c.integer(key, int64(otherwise), 32))
}

// ID returns a whole number of up to 64 bits, or 0.
func (c *Command) ID(key string) int64 { return c.integer(key, 0, 64) }

func (c *Command) integer(key string, otherwise int64, bits int) int64 {
	text := c.Raw(key)
	if text == "" {
		return otherwise
	}
	n, err := parseNumber(text, bits)
	if err != nil {
		c.bad(key, "bad-number", err)
	}
	return n
}

// Figure reads a quantity whose present value is now. A plain number replaces that, and
// one with a sign is added to it.
func (c *Command) Figure(key string, now int) int {
	if c.Signed(key) {
		return now + c.Number(key, 0)
	}
	return c.Number(key, now)
}

var decimalComma = regexp.MustCompile(`^-?\d+,\d\d?$`)

// Decimal returns a number with a fraction, such as 14.5, if that is what is given.
func (c *Command) Decimal(key string) (float64, bool) {
	text := Figures(c.Raw(key))
	if decimalComma.MatchString(text) {
		c.bad(key, "bad-number", errors.New("write a fraction with a point, as in 12.5"))
		return 0, true
	}
	if !strings.Contains(text, ".") || strings.Trim(text, "+-.0123456789") != "" {
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil
}

// Duration returns a span of game time.
func (c *Command) Duration(key string, otherwise dying.Seconds) dying.Seconds {
	text := c.Raw(key)
	if text == "" {
		return otherwise
	}
	span, err := duration.Parse(Figures(Fold(text)))
	if err != nil {
		c.bad(key, "bad-duration", err)
	}
	return span
}

// Span returns how long something is to last: a duration, "ever", or a moment in
// the creature's turns, such as "turn-start".
func (c *Command) Span(key string, otherwise dying.Span) dying.Span {
	switch word := strings.TrimPrefix(Key(c.Raw(key)), "until-"); word {
	case "":
		return otherwise
	case "ever", "forever":
		return dying.Span{}
	default:
		for _, m := range []dying.Moment{dying.TurnStart, dying.TurnEnd, dying.NextTurnEnd} {
			if word == m.String() {
				return dying.Span{Until: m}
			}
		}
	}
	time := c.Duration(key, 0)
	if time == 0 && !c.Failed() {
		c.bad(key, "bad-duration", errors.New(`give some time, or "ever" for no end`))
	}
	return dying.Span{Time: time}
}

// Money returns a sum of coin, or 0.
func (c *Command) Money(key string) funeral.Money {
	text := c.Raw(key)
	if text == "" {
		return 0
	}
	sum, err := funeral.ParseMoney(Figures(text))
	if c.OK(err); err != nil && key == Value && !signed(text) && c.Syntax.option("item") != nil {
		c.Faults[len(c.Faults)-1].Text += c.Hint("; for an item, write item=NAME")
	}
	return sum
}

// Choice returns one of a parameter's choices.
func (c *Command) Choice(key, otherwise string) string {
	a := c.find(key)
	if a == nil || a.text == "" {
		return otherwise
	}
	return c.OneOf(a.text, a.param.Choices)
}

// OneOf returns the one of some words that text stands for, or refuses.
func (c *Command) OneOf(text string, known []string) string {
	key := Key(text)
	if i := slices.IndexFunc(known, func(k string) bool { return Key(k) == key }); i >= 0 {
		return known[i]
	}
	c.Refuse(ErrUnknown, "choice", nearest.Word(key, slices.Values(known)), "there is no choice %.60q%s", text, nearest.Advice(key, known))
	return ""
}

func fields(text string) []string {
	return strings.FieldsFunc(Figures(text), func(r rune) bool { return r == ',' || r == '=' || isSpace(r) })
}

var endsInDice = regexp.MustCompile(`[ =+-]\d*d\d+$`)

// Setting reads the value as "failures 2", "failures=2" or, for a change, "failures +1".
func (c *Command) Setting() (counter string, n int, change bool) {
	text := Figures(c.Raw(Value))
	name := strings.TrimRight(text, "0123456789, ")
	if strings.HasSuffix(name, "+") || strings.HasSuffix(name, "-") {
		name = name[:len(name)-1]
	}
	figure := strings.TrimSpace(withoutStop(text[len(name):]))
	value, err := parseNumber(figure, 32)
	if name = strings.TrimRight(name, " \t="); !signed(figure) { // "to -2" could be a figure or a change
		name = strings.TrimSuffix(name, " to")
	}
	if name == "" || err != nil || endsInDice.MatchString(text) {
		c.bad(Value, "bad-number", errors.New("give a counter and a whole number, such as failures 2"))
		return "", 0, false
	}
	if p := c.Syntax.Value; slices.Contains(p.Unlisted, Key(name)) {
		return Key(name), int(value), signed(figure)
	}
	return c.OneOf(name, c.Syntax.Value.Choices), int(value), signed(figure)
}

// A Count is a number of something.
type Count struct {
	Name string
	N    int
}

// Counts reads a list such as "4 arms, 1 eye" or "hero points=2 depth=1".
func (c *Command) Counts(key string) (counts []Count) {
	for clause := range strings.SplitSeq(c.Raw(key), ",") {
		counts = append(counts, c.countsIn(key, clause)...)
	}
	return counts
}

// countsIn pairs the names and the numbers of a clause, whichever come first.
func (c *Command) countsIn(key, clause string) (counts []Count) {
	var names []string
	var numbers []int
	afterNumber := true
	for _, field := range fields(clause) {
		n, err := parseNumber(field, 32)
		if err == nil {
			numbers = append(numbers, int(n))
		} else if afterNumber {
			names = append(names, field)
		} else {
			names[len(names)-1] += " " + field
		}
		afterNumber = err == nil
	}
	if len(names) != len(numbers) {
		c.bad(key, "bad-number", errors.New("give one whole number with each name"))
		return nil
	}
	for i, name := range names {
		counts = append(counts, Count{name, numbers[i]})
	}
	return counts
}

// PartOptions are options that each give the number of one kind of body part.
var PartOptions = []string{"heads", "tongues", "noses", "eyes", "ears", "arms", "legs"}

// Body reads the option "body", such as "4 arms, 1 eye", and the [PartOptions].
func (c *Command) Body() (b injury.Body) {
	counts := c.Counts("body")
	for _, option := range PartOptions {
		if c.Given(option) {
			counts = append(counts, Count{option, c.Number(option, 0)})
		}
	}
	shape := map[injury.Part]int{}
	for _, count := range counts {
		var part injury.Part
		if !c.OK(part.UnmarshalText([]byte(count.Name))) {
			return b
		} else if _, twice := shape[part]; twice {
			c.Repeated(fmt.Sprintf("the number of %vs", part))
		}
		shape[part] = count.N
	}
	if len(shape) > 0 {
		var err error
		b, err = injury.Shape(shape)
		c.OK(err)
	}
	return b
}
