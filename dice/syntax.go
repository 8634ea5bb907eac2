package dice

import (
	"fmt"
	"math"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

const (
	maxBytes  = 1000
	maxDice   = 1000
	maxDepth  = 32
	maxSides  = 1_000_000
	maxNumber = math.MaxInt32
)

// A SyntaxError reports notation that is not understood, or is past a limit.
type SyntaxError struct {
	// Key is a stable name for what is wrong:
	//
	//	empty             there is nothing to roll
	//	want-value        a number, dice or an opening bracket must come here
	//	want-operator     an operator or the end must come here
	//	want-sides        the number of sides must follow the d
	//	no-dice           0d6
	//	no-sides          d0
	//	bad-keep          keeps or drops none, drops all, or names too many dice
	//	bad-reroll        ro names no face that the die has
	//	ambiguous-reroll  ro<2, which rollers read in two ways
	//	bad-minimum       min names no face that the die has
	//	repeated-roll     3#1d4, which other rollers take as three rolls
	//	bad-advantage     adv or dis is repeated, or follows no single d20
	//	unclosed-bracket  a ( without its )
	//	unopened-bracket  a ) without its (
	//	bad-label         a label is empty, unclosed or holds a [
	//	bad-character     a label or comment holds what cannot be shown as text
	//	too-long, too-many-dice, too-many-sides, too-deep, too-large
	Key string `json:"key"`
	// Offset is the place in the text given to [Parse], in bytes from 0.
	Offset int `json:"offset"`
	// Column is the same place in characters, from 1.
	Column int `json:"column"`
	// Found is the first few characters from that place; at the end it is empty.
	Found string `json:"found,omitempty"`
	// Limit is the most that is allowed, for the keys that begin with "too-".
	Limit int `json:"limit,omitempty"`
}

func (e *SyntaxError) Error() string {
	why := problems[e.Key].english
	if e.Limit != 0 {
		why = fmt.Sprintf(why, e.Limit)
	}
	switch {
	case e.Key == "empty":
		return "dice notation: " + why
	case e.Found == "":
		return "dice notation, at the end: " + why
	}
	return fmt.Sprintf("dice notation, at character %d (%q): %s", e.Column, e.Found, why)
}

// Unwrap returns the error as the library's other packages give theirs: a
// [*refusal.Refusal] whose reason is [refusal.ErrInvalid].
func (e *SyntaxError) Unwrap() error { return refusal.Refuse(refusal.Invalid("", e.Key, e.Error())) }

var problems = map[string]struct {
	english string
	limit   int
}{
	"empty":            {english: "nothing to roll; try 1d20+5"},
	"want-value":       {english: "expected a number or dice, such as 2d6"},
	"want-operator":    {english: "expected + - * / or the end; words go in a [label] or after a #"},
	"want-sides":       {english: "expected the number of sides right after the d, as in d20"},
	"no-dice":          {english: "roll at least one die"},
	"no-sides":         {english: "a die needs at least one side"},
	"bad-keep":         {english: "keep from one die to all of them, or drop from one to all but one"},
	"bad-reroll":       {english: "ro needs faces that the die has, as in ro1 or ro<=2"},
	"ambiguous-reroll": {english: "rollers differ on ro<2: write ro<=2 to reroll 1s and 2s, or ro1 for 1s alone"},
	"bad-minimum":      {english: "min needs a face that the die has, as in 1d20min10"},
	"repeated-roll":    {english: "# starts a comment and does not repeat a roll: write the dice out, as in 3d4+3, or roll each by itself"},
	"bad-advantage":    {english: "adv or dis stands once, after a roll's only d20; otherwise use kh or kl, as in 2d6kh1"},
	"unclosed-bracket": {english: "this bracket is never closed"},
	"unopened-bracket": {english: "this bracket was never opened"},
	"bad-label":        {english: "a label is some text between one [ and one ]"},
	"bad-character":    {english: "a label or comment must be one line of plain text"},
	"too-long":         {"longer than %d bytes", maxBytes},
	"too-many-dice":    {"more than %d dice", maxDice},
	"too-many-sides":   {"more than %d sides", maxSides},
	"too-deep":         {"brackets more than %d deep", maxDepth},
	"too-large":        {"a number above %d", maxNumber},
}

func syntaxError(key, text string, offset int) error {
	return &SyntaxError{
		Key:    key,
		Offset: offset,
		Column: len([]rune(text[:offset])) + 1,
		Found:  fmt.Sprintf("%.12s", text[offset:]),
		Limit:  problems[key].limit,
	}
}
