package typed

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// An Amount is a plain number, or dice.
type Amount struct {
	N       int
	Dice    dice.Expr
	HasDice bool // Dice is in use, and N is not
}

// statBlock matches an average and its dice, as in "7 (2d6)".
var statBlock = regexp.MustCompile(`(?i)(^|[+ ])(\d+) *\(\d*d\d+ *(?:[-+] *\d+)?\)`)

// unit matches the end of "5 hp" and of "5 points of", which a damage type follows.
var unit = regexp.MustCompile(`(?i) +(hp|(hit )?points?( of)?)$`)

// Amount reads a number or dice notation. Of a stat block's "7 (2d6)" it takes the number.
func (c *Command) Amount(key string) Amount {
	text := Figures(c.Raw(key))
	if strings.Contains(text, "(") {
		text = statBlock.ReplaceAllString(text, "$1$2")
	}
	if strings.Contains(text, " ") {
		text = strings.ReplaceAll(unit.ReplaceAllString(text, ""), " plus ", " + ")
	}
	if !strings.ContainsAny(text, "dD") {
		if n, err := parseNumber(text, 32); err == nil {
			return Amount{N: int(n)}
		}
	}
	expr, err := dice.Parse(text)
	if err != nil {
		c.bad(key, "notation", err)
	}
	return Amount{Dice: expr, HasDice: true}
}

// DamageTypes are the types that a hit can have. A verb that has them as flags
// also takes them as labels on its dice, and in the option "type".
var DamageTypes = strings.Split(effect.AnyDamage.String(), ",")

// HitFlags are the flags that [Command.Hit] reads, besides the [DamageTypes].
var HitFlags = []string{"crit", "fumble", "close", "knockout", "disintegrate"}

// takeDamageTypes moves bare damage types from the value of a command given as [Parts]
// to its flags, and returns the rest of the value.
func (c *Command) takeDamageTypes(value string) string {
	if !c.Syntax.Value.is(Dice) || !slices.Contains(c.Syntax.Flags, DamageTypes[0]) {
		return value
	}
	var kept []string
	for _, w := range split(nil, value) {
		if flag := c.asFlag(&w); flag == "damage" || slices.Contains(DamageTypes, flag) {
			c.flags = append(c.flags, flag)
		} else {
			kept = append(kept, value[w.from:w.to])
		}
	}
	return strings.Join(kept, " ")
}

// Hit reads a hit's flags, and its damage types wherever they are given. The
// labels are those of its dice. The amount is left to the caller.
func (c *Command) Hit(labels []string) dying.Hit {
	hit := dying.Hit{Critical: c.Has("crit"), Fumble: c.Has("fumble"), Close: c.Has("close"), KnockOut: c.Has("knockout"),
		Disintegrate: c.Has("disintegrate")}
	add := func(word string) {
		if i := slices.Index(DamageTypes, word); i >= 0 {
			hit.Types |= effect.Acid << i
		}
	}
	for _, flag := range c.flags {
		add(flag)
	}
	if types := c.Raw("type"); types != "" {
		for _, text := range fields(strings.ReplaceAll(types, "+", " ")) {
			add(c.OneOf(text, DamageTypes))
		}
	}
	for _, label := range labels {
		words := strings.FieldsFunc(Fold(label), func(r rune) bool { return !unicode.IsLetter(r) })
		for _, text := range words {
			// A label can be any note, so only a slip in a long or a lone word is taken for a type.
			near := nearest.Word(text, slices.Values(DamageTypes))
			if slip := max(len(near)-len(text), len(text)-len(near)) <= 1; near != "" && slip && (len(words) == 1 || len(text) >= len("radiant")) {
				text = c.OneOf(text, DamageTypes)
			}
			add(text)
		}
	}
	return hit
}

// Modifiers reads the flags "adv" and "dis", and the option "bonus".
func (c *Command) Modifiers(source string) (mods []dying.Modifier) {
	if c.Given("bonus") {
		var err error
		if mods, err = dying.ParseBonus(source, Figures(c.Raw("bonus"))); err != nil {
			if r, ok := errors.AsType[*refusal.Refusal](err); ok && r.Faults[0].Key == "out-of-range" {
				err = errors.New("a bonus can have up to 100 dice of up to 1,000 sides, and add up to 1,000,000")
			}
			c.bad("bonus", "notation", err)
		}
	}
	if adv, dis := c.Has("adv"), c.Has("dis"); adv || dis {
		mods = append(mods, dying.Modifier{Source: source, Advantage: adv, Disadvantage: dis})
	}
	return mods
}

// YesOrNo reads the value as the answer to a choice, if that is what it is.
func (c *Command) YesOrNo() (yes, ok bool) {
	key := Key(c.Raw(Value))
	return key == "yes" || key == "y", slices.Contains([]string{"yes", "y", "no", "n"}, key)
}

// Faces reads the value as what some dice show. A d10's "0" is 10, and a d100 may
// be a pair of percentile dice, such as "70 3", or "00 0" for 100.
func (c *Command) Faces(asked []dice.Die) (faces []int) {
	texts := fields(c.Raw(Value))
	for len(texts) > 0 {
		sides := 0
		if len(faces) < len(asked) {
			sides = asked[len(faces)].Sides
		}
		n, err := parseNumber(texts[0], 32)
		if err != nil {
			c.bad(Value, "bad-number", errors.New("give the face of each die, such as 14 3"))
			return nil
		}
		if sides == 100 && len(faces)+len(texts) > len(asked) {
			if pair, ok := percentile(texts[0], texts[1]); ok {
				n, texts = pair, texts[1:]
			}
		}
		if sides == 10 && texts[0] == "0" || sides == 100 && texts[0] == "00" && n == 0 {
			n = int64(sides)
		}
		faces, texts = append(faces, int(n)), texts[1:]
	}
	return faces
}

// percentile adds up a tens die and a units die, in either order.
func percentile(tens, units string) (int64, bool) {
	if len(tens) == 1 {
		tens, units = units, tens
	}
	if len(tens) != 2 || !isDigit(tens[0]) || tens[1] != '0' || len(units) != 1 || !isDigit(units[0]) {
		return 0, false
	}
	if n := int64(tens[0]-'0')*10 + int64(units[0]-'0'); n > 0 {
		return n, true
	}
	return 100, true
}
