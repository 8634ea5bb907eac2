package effect

import (
	"fmt"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// words turns a stable key into English.
func words(key string) string { return strings.ReplaceAll(key, "-", " ") }

// String returns the effect in English, with its source, such as "speed halved
// (exhaustion 2)".
func (e Effect) String() string {
	var text string
	switch e.Kind {
	case HasCondition:
		text = string(e.Condition)
	case Advantage, Disadvantage, NoAdvantage, NoDisadvantage:
		text = words(string(e.Kind)) + " on " + e.On.phrase()
	case Penalty:
		text = fmt.Sprintf("%+d on %s", -e.Amount, e.On.phrase())
	case BaneDie:
		text = fmt.Sprintf("-1d%d on %s", e.Amount, e.On.phrase())
	case AutoFail:
		text = "fails " + e.On.phrase()
	case Critical:
		text = "critical hits from " + e.On.phrase()
	case SpeedReduced:
		text = fmt.Sprintf("speed reduced by %d feet", e.Amount)
	case SpeedCapped:
		text = orIfZero(e.Amount, "speed at most %d feet", "speed 0")
	case MaxHalved:
		text = "hit point maximum halved"
	case OneAction:
		text = "one action a round"
	case NoConcentration:
		text = "cannot concentrate"
	case DropsHeld:
		text = "drops what it holds"
	case Awareness:
		text = orIfZero(e.Amount, "aware only within %d feet", "unaware")
	case Words:
		text = orIfZero(e.Amount, "words a round: %d", "cannot speak")
	case Hands:
		text = orIfZero(e.Amount, "arms that can hold things: %d", "cannot hold things")
	case NoTwoHanded:
		text = "cannot use what needs two hands"
	case RangeHalved:
		text = "range of " + string(e.On.Sense) + " halved"
	default:
		text = words(string(e.Kind))
	}
	if e.Walking {
		text = "walking " + text
	}
	switch {
	case e.Level > 0:
		text = fmt.Sprintf("%s (%s %d)", text, words(e.Source), e.Level)
	case e.Source != "":
		text += " (" + words(e.Source) + ")"
	}
	return refusal.Clean(text)
}

func orIfZero(n int, format, zero string) string {
	if n == 0 {
		return zero
	}
	return fmt.Sprintf(format, n)
}

func (s Scope) phrase() string {
	text := "d20 tests"
	if s.Tests != AnyTest {
		text = andList(strings.ReplaceAll(words(s.Tests.String()), ",", "s,") + "s")
	}
	if s.Skill != "" {
		text = s.Skill + " " + text
	}
	switch s.Abilities {
	case 0:
	case Physical:
		text = "physical " + text
	case Mental:
		text = "mental " + text
	default:
		text = andList(s.Abilities.String()) + " " + text
	}
	if s.Against {
		text += " against it"
	}
	if s.Footing {
		text += " to keep its footing"
	}
	if s.Sense != "" {
		text += " that rely on " + string(s.Sense)
	}
	if s.Side != 0 {
		text += " from the " + s.Side.String()
	}
	if s.MinFeet > 0 {
		text += fmt.Sprintf(" at %d feet or more", s.MinFeet)
	}
	if s.MaxFeet > 0 {
		text += fmt.Sprintf(" within %d feet", s.MaxFeet)
	}
	return text
}

// andList turns "a,b,c" into "a, b and c".
func andList(list string) string {
	if i := strings.LastIndex(list, ","); i >= 0 {
		return strings.ReplaceAll(list[:i], ",", ", ") + " and " + list[i+1:]
	}
	return list
}
