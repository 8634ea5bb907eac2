package dying

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// words turns a stable key into English.
func words(key string) string { return strings.ReplaceAll(key, "-", " ") }

func count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.FormatInt(int64(n), 10) + " " + noun
}

var plainLines = map[EventKind]string{
	EventDyingAgain:  "is dying again",
	EventRecovered:   "is back above 0 hit points",
	EventRevived:     "returns to life",
	EventCameRound:   "comes round",
	EventDoomed:      "is doomed to die as its next turn starts",
	EventDoomEnded:   "is no longer doomed",
	EventShortRest:   "finishes a short rest",
	EventLongRest:    "finishes a long rest",
	EventReposeEnded: "is no longer under gentle repose",
}

// String returns a line of English with no subject, such as "gains a Wound (1)".
func (e Event) String() string {
	switch e.Kind {
	case EventRoll:
		if e.Roll != nil {
			return e.Roll.String()
		}
	case EventInjured:
		if e.Injury != nil {
			return e.Injury.String()
		}
	case EventChanged:
		return e.changeLine()
	case EventDamaged:
		if e.Critical {
			return fmt.Sprintf("takes %d damage from a critical hit", e.Amount)
		}
		return fmt.Sprintf("takes %d damage", e.Amount)
	case EventDropped:
		if e.Cause == CauseKnockOut {
			return "drops to 0 hit points"
		}
		return "is dying"
	case EventStabilized:
		return fmt.Sprintf("is stable, and regains 1 hit point in %v", Seconds(e.Value))
	case EventDied:
		if e.Name == NoRemains.String() {
			return "dies (" + words(e.Cause) + "), and leaves no body"
		}
		return "dies (" + words(e.Cause) + ")"
	case EventKnockedOut:
		if e.Value > 0 {
			return fmt.Sprintf("is knocked out for up to %v", Seconds(e.Value))
		}
		return "is knocked out"
	case EventFirstAid:
		return fmt.Sprintf("is given first aid (%s, an action within %d feet)", e.Name, e.Amount)
	case EventRescued:
		return "is saved by " + words(e.Cause)
	case EventFeatureGained:
		return "now has " + words(e.Name)
	case EventFeatureLost:
		return "no longer has " + words(e.Name)
	case EventModifiersSet:
		if e.Value == 0 {
			return "no longer has " + e.Name + " on its saves"
		}
		return "now has " + e.Name + " on its saves"
	case EventInjuryEnded:
		if e.Amount > 0 {
			return "has " + count(e.Amount, e.Name) + " restored"
		}
		return "is over its " + e.Name
	case EventTrained:
		return fmt.Sprintf("trains for %s to do without the %s (%d so far)", count(e.Amount, "day"), e.Name, e.Value)
	case EventAdapted:
		return "has adapted to the lost " + e.Name
	case EventProsthesis:
		return "is fitted with a prosthetic " + e.Name
	case EventRemains:
		return "remains: " + e.Name
	case EventRepose:
		return fmt.Sprintf("is under gentle repose for %v", Seconds(e.Value))
	case EventSecretRoll:
		return words(e.Name) + ": rolled in secret"
	case EventRevealed:
		if e.Amount == 0 {
			return "is no longer a secret"
		}
		return "is no longer a secret; this is what happened"
	}
	return cmp.Or(e.Text, plainLines[e.Kind], words(string(e.Kind)))
}

// counterNouns are what one and several of a counter are called.
var counterNouns = map[string][2]string{
	HP:         {"1 hit point", "hit points"},
	TempHP:     {"1 temporary hit point", "temporary hit points"},
	Successes:  {"a success", "successes"},
	Failures:   {"a failure", "failures"},
	Wounds:     {"a Wound", "Wounds"},
	Exhaustion: {"a level of exhaustion", "levels of exhaustion"},
	XP:         {"1 XP", "XP"},
}

func (e Event) changeLine() string {
	nouns, ok := counterNouns[e.Name]
	if !ok {
		return fmt.Sprintf("%s goes from %d to %d", strings.Replace(words(e.Name), "max hp", "the base maximum", 1), e.Value-e.Amount, e.Value)
	}
	verb, n := "gains", e.Amount
	if n < 0 {
		verb, n = "loses", -n
	} else if e.Name == HP {
		verb = "regains"
	}
	if n == 1 {
		return fmt.Sprintf("%s %s (%d)", verb, nouns[0], e.Value)
	}
	return fmt.Sprintf("%s %d %s (%d)", verb, n, nouns[1], e.Value)
}

// String returns the effect in English, with its source, such as "speed halved
// (exhaustion 2)".
func (e Effect) String() string {
	var text string
	switch e.Kind {
	case EffectCondition:
		text = string(e.Condition)
	case EffectAdvantage, EffectDisadvantage, EffectNoAdvantage, EffectNoDisadvantage:
		text = words(string(e.Kind)) + " on " + e.On.phrase()
	case EffectPenalty:
		text = fmt.Sprintf("%+d on %s", -e.Amount, e.On.phrase())
	case EffectBaneDie:
		text = fmt.Sprintf("-1d%d on %s", e.Amount, e.On.phrase())
	case EffectAutoFail:
		text = "fails " + e.On.phrase()
	case EffectCritical:
		text = "critical hits from " + e.On.phrase()
	case EffectSpeedReduced:
		text = fmt.Sprintf("speed reduced by %d feet", e.Amount)
	case EffectSpeedCapped:
		text = orIfZero(e.Amount, "speed at most %d feet", "speed 0")
	case EffectMaxHalved:
		text = "hit point maximum halved"
	case EffectDropsHeld:
		text = "drops what it holds"
	case EffectAwareness:
		text = orIfZero(e.Amount, "aware only within %d feet", "unaware")
	case EffectWords:
		text = orIfZero(e.Amount, "words a round: %d", "cannot speak")
	case EffectHands:
		text = orIfZero(e.Amount, "arms that can hold things: %d", "cannot hold things")
	case EffectNoTwoHanded:
		text = "cannot use what needs two hands"
	case EffectRangeHalved:
		text = "range of " + string(e.On.Sense) + " halved"
	default:
		text = words(string(e.Kind))
	}
	if e.Walking {
		text = "walking " + text
	}
	switch {
	case e.Level > 0:
		return fmt.Sprintf("%s (%s %d)", text, words(e.Source), e.Level)
	case e.Source != "":
		return text + " (" + words(e.Source) + ")"
	}
	return text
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
