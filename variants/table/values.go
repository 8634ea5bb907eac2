package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/duration"
)

func (x *call) has(flag string) bool { return slices.Contains(x.flags, flag) }

func (x *call) option(key string) (string, bool) {
	for _, o := range x.options {
		if o.key == key {
			return o.text, true
		}
	}
	return "", false
}

// given returns the text for the verb's value or for one of its options.
func (x *call) given(p *Param) string {
	if p == x.verb.Value {
		return x.value
	}
	text, _ := x.option(p.Name)
	return text
}

func (x *call) param(key string) *Param { return x.verb.option(key) }

// checkValue reads a value only for its faults.
func (x *call) checkValue(p *Param) {
	switch p.Kind {
	case Number:
		x.number(p, 0)
	case Dice:
		x.notation(p)
	case Duration:
		x.duration(p, 0)
	case Money:
		x.money(p)
	case Choice:
		x.choice(p, "")
	case Faces:
		x.faces()
	case Setting:
		x.setting()
	}
}

// badValue refuses text. If it ends in a word, that was likely meant as a flag.
func (x *call) badValue(p *Param, key string, err error) {
	text := x.given(p)
	if i := strings.LastIndexByte(text, ' '); i > 0 && len(x.verb.Flags) > 0 && (p.Kind == Number || p.Kind == Dice) &&
		len(text)-i > 2 && isLetter(text[i+1]) && isLetter(text[i+2]) {
		x.unknown("flag", text[i+1:], slices.Values(x.knownFlags()))
		return
	}
	f := invalid(key, p.Name, fmt.Sprintf("%s %.60q: %v", p.Name, text, err))
	f.Err = err
	x.fault(f)
}

var (
	errNumber = errors.New("that is not a whole number")
	errHuge   = errors.New("that is too far from 0")
	minuses   = strings.NewReplacer("−", "-", "–", "-", "—", "-")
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

func parseNumber(text string, bits int) (int64, error) {
	n, err := strconv.ParseInt(text, 10, bits)
	if err != nil {
		n, err = strconv.ParseInt(ungroup(minuses.Replace(text)), 10, bits)
	}
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, errHuge
	case err != nil:
		return 0, errNumber
	}
	return n, nil
}

func (x *call) number(p *Param, otherwise int) int {
	text := x.given(p)
	if text == "" {
		return otherwise
	}
	n, err := parseNumber(text, 32)
	if err != nil {
		x.badValue(p, "bad-number", err)
	}
	return int(n)
}

// notation reads a plain number, or else dice.
func (x *call) notation(p *Param) (n int, expr dice.Expr, plain bool) {
	text := x.given(p)
	if !strings.ContainsAny(text, "dD") {
		if n, err := parseNumber(text, 32); err == nil {
			return int(n), expr, true
		}
	}
	expr, err := dice.Parse(text)
	if err != nil {
		x.badValue(p, "notation", err)
	}
	return 0, expr, false
}

var highest = dice.SourceFunc(func(t dice.Throw) error {
	for i := range t.Dice {
		t.Dice[i].Face = t.Dice[i].Sides
	}
	return nil
})

// amount rolls dice notation, in the open. Dice that come to less than least give least.
func (x *call) amount(p *Param, who string, least int) int {
	n, expr, plain := x.notation(p)
	if plain || x.failed() {
		return n
	}
	kind, src := KindRolled, dice.Source(x)
	if x.preview {
		kind, src = KindAssumed, highest
	}
	result, err := expr.Roll(src, x.verb.Name)
	if err != nil {
		x.fault(dying.Fault{Reason: dying.ErrDice, Field: p.Name, Text: "rolling " + expr.String() + ": " + err.Error(), Err: err})
		return 0
	}
	if len(result.Dice) == 0 {
		return result.Total
	}
	x.tell(Entry{Kind: kind, Who: who, Name: p.Name, Data: result})
	return max(result.Total, least)
}

func (x *call) duration(p *Param, otherwise dying.Seconds) dying.Seconds {
	text := x.given(p)
	if text == "" {
		return otherwise
	}
	span, err := duration.Parse(fold(text))
	if err != nil {
		x.badValue(p, "bad-duration", err)
	}
	return span
}

func (x *call) money(p *Param) funeral.Money {
	text := x.given(p)
	if text == "" {
		return 0
	}
	sum, err := funeral.ParseMoney(text)
	if !x.ok(err) && err != nil && p == x.verb.Value && x.param("item") != nil {
		x.faults[len(x.faults)-1].Text += x.hint("; for an item, write item=NAME")
	}
	return sum
}

// keyOf returns words as a stable key, such as "death-ward".
func keyOf(text string) string { return strings.ReplaceAll(fold(text), " ", "-") }

func (x *call) choice(p *Param, otherwise string) string {
	if x.given(p) == "" {
		return otherwise
	}
	return x.oneOf(x.given(p), x.choices(p))
}

func (x *call) oneOf(text string, known []string) string {
	key := keyOf(text)
	for _, k := range known {
		if key == keyOf(k) {
			return k
		}
	}
	x.unknown("choice", text, slices.Values(known))
	x.faults[len(x.faults)-1].Text += " (" + strings.Join(known, ", ") + ")"
	return ""
}

func (x *call) choices(p *Param) []string {
	if p.fromRules != nil {
		return p.fromRules(x.rules)
	}
	return p.Choices
}

// freeText returns text of at most so many characters, on one line.
func (x *call) freeText(p *Param, longest int) string {
	text := tidy(x.given(p))
	x.faults = append(x.faults, checkText(p.Name, text, longest)...)
	return text
}

func (x *call) faces() (faces []int) {
	for text := range strings.FieldsFuncSeq(x.value, func(r rune) bool { return r == ',' || isSpace(r) }) {
		n, err := parseNumber(text, 32)
		if err != nil {
			x.badValue(x.verb.Value, "bad-number", errors.New("give the face of each die, such as 14 3"))
			return nil
		}
		faces = append(faces, int(n))
	}
	return faces
}

// setting reads "failures 2" or "failures=2".
func (x *call) setting() (counter string, value int) {
	i := strings.LastIndexAny(x.value, " \t=")
	n, err := parseNumber(x.value[i+1:], 32)
	if i < 0 || err != nil {
		x.badValue(x.verb.Value, "bad-number", errors.New("give a counter and a whole number, such as failures 2"))
		return "", 0
	}
	return x.oneOf(strings.TrimRight(x.value[:i], " \t="), x.choices(x.verb.Value)), int(n)
}

// body reads "4 arms, 1 eye" or "arms=4 eyes=1".
func (x *call) body(p *Param) (b injury.Body) {
	text := x.given(p)
	for _, o := range x.options {
		if slices.ContainsFunc(partOptions, func(part Param) bool { return part.Name == o.key }) {
			text += " " + o.key + " " + o.text
		}
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '=' || isSpace(r) })
	shape := map[injury.Part]int{}
	for pair := range slices.Chunk(words, 2) {
		if isLetter(pair[0][0]) {
			slices.Reverse(pair)
		}
		var part injury.Part
		n, err := parseNumber(pair[0], 32)
		if err != nil || len(pair) < 2 {
			x.badValue(p, "bad-number", errors.New("give a number for each part, such as 4 arms, 1 eye"))
			return b
		} else if !x.ok(part.UnmarshalText([]byte(pair[1]))) {
			return b
		} else if _, twice := shape[part]; twice {
			x.refuse(ErrAmbiguous, "repeated", p.Name, "the number of %vs is given twice", part)
		}
		shape[part] = int(n)
	}
	if len(shape) > 0 {
		var err error
		b, err = injury.Shape(shape)
		x.ok(err)
	}
	return b
}

// modifiers reads adv, dis and bonus=.
func (x *call) modifiers(source string) (mods []dying.Modifier) {
	if text, ok := x.option("bonus"); ok {
		var err error
		if mods, err = dying.ParseBonus(source, text); err != nil {
			x.badValue(x.param("bonus"), "notation", err)
		}
	}
	if adv, dis := x.has("adv"), x.has("dis"); adv || dis {
		mods = append(mods, dying.Modifier{Source: source, Advantage: adv, Disadvantage: dis})
	}
	return mods
}

// either returns which of two flags is given, if any.
func (x *call) either(a, b string) string {
	switch {
	case x.has(a) && x.has(b):
		x.refuse(ErrAmbiguous, "both-flags", a, "%s cannot be both %s and %s", x.verb.Name, a, b)
	case x.has(a):
		return a
	case x.has(b):
		return b
	}
	return ""
}
