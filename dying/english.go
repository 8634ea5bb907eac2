package dying

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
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
	EventShortRest:   "finishes a short rest",
	EventLongRest:    "finishes a long rest",
	EventReposeEnded: "is no longer under gentle repose",
}

var blockedSteps = map[Verb]string{
	VerbHeal: "be healed", VerbFirstAid: "be given first aid", VerbStabilize: "be stabilised",
	StepLoseHP: "be hurt", StepRegainHP: "regain hit points", StepStabilize: "become stable",
}

// String returns a line of English with no subject, such as "gains a Wound (1)".
func (e Event) String() string { return refusal.Clean(e.line()) }

func (e *Event) line() string {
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
		line := strings.TrimSpace(fmt.Sprintf("takes %d %s", e.Amount, strings.ReplaceAll(e.Types.String(), ",", " and "))) + " damage"
		if e.Critical {
			line += " from a critical hit"
		}
		return line
	case EventDropped:
		if e.Cause == CauseKnockOut {
			return "drops to 0 hit points"
		}
		return "is dying"
	case EventStabilized:
		if e.Value == 0 {
			return "is stable"
		}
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
		return "is over its " + words(e.Name)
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
	case EventChose:
		if e.Value == 0 {
			return "chooses not to " + words(e.Name)
		}
		return "chooses to " + words(e.Name)
	case EventBlocked:
		return fmt.Sprintf("cannot %s (%s)", cmp.Or(blockedSteps[Verb(e.Name)], words(e.Name)), words(e.Cause))
	case EventTimerSet:
		return words(e.Name) + " lasts " + Span{Seconds(e.Value), e.Until}.String()
	case EventTimerEnded:
		return words(e.Name) + " runs out"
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

func goesFrom(what string, from, to int) string {
	return fmt.Sprintf("%s goes from %d to %d", what, from, to)
}

func (e *Event) changeLine() string {
	nouns, ok := counterNouns[e.Name]
	if !ok {
		return cmp.Or(e.Text, goesFrom(strings.Replace(words(e.Name), "max hp", "the base maximum", 1), e.Value-e.Amount, e.Value))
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
