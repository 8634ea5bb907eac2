package table

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// phrases are the formats of the simple entries. Their arguments are Who, Name, Value and Data.
var phrases = map[Kind]string{
	KindRolled:      "%[1]s: %[2]s %[4]v",
	KindAssumed:     "%[1]s: %[2]s at its highest, %[4]v",
	KindPreview:     "Preview only; nothing has changed.",
	KindUnchanged:   "Nothing happens.",
	KindCritical:    "A critical hit rolls its dice twice.",
	KindWouldReveal: "%[1]s: this would tell the players what has been kept secret",
	KindReadAs:      "Read as the item \"%[2]s\" and the flag %[4]v; to make that word part of its name, put the name in quotes",
	KindPrivate:     "%[1]s: the %[2]s is private",
	KindRenamed:     "%[2]s is now called %[1]s",
	KindTurnWaits:   "The turn passes on once the roll of %[1]s is settled",
	KindRedoLost:    "After that, the game master can no longer redo all that was undone (steps lost: %[3]d)",
	KindHouseGone:   "The house rules %[2]s no longer apply",
	KindCaughtUp:    "%[1]s has caught up, and gains XP like the rest",
	KindSecretGrave: "The grave of %[1]s is kept from the players until you reveal graves",
	KindWouldHide:   "%[1]s: what would come of that is a secret",
	KindAdded:       "%[1]s joins the table (hit points: %[3]d)",
	KindRemoved:     "%[1]s leaves the table",
	KindOwner:       "%[1]s is played by %[2]s",
	KindLevel:       "%[1]s is level %[3]d",
	KindInitiative:  "%[1]s has initiative %[4]v",
	KindOwnDice:     "%[1]s: dice that the player rolls: %[2]s",
	KindSecret:      "%[1]s: secret saves are %[2]s",
	KindRevealed:    "%[1]s is no longer a secret",
	KindRound:       "Round %[3]d",
	KindTurn:        "%[1]s takes a turn",
	KindPeace:       "The fight ends in round %[3]d",
	KindRules:       "The rules are now %[2]s",
	KindPurse:       "%[1]s has %[4]v",
	KindForfeited:   "What belonged to %[1]s leaves the game: %[4]v",
}

type lines []string

func (l *lines) add(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

func (l *lines) when(ok bool, format string, args ...any) {
	if ok {
		l.add(format, args...)
	}
}

// String joins the lines, and replaces any control characters that came from a save
// file or a variant.
func (l lines) String() string {
	var b strings.Builder
	for line := range strings.SplitSeq(strings.Join(l, "\n"), "\n") {
		b.WriteString("\n" + refusal.Clean(strings.ReplaceAll(line, "\t", " ")))
	}
	return b.String()[1:]
}

// String returns the entry in English.
func (e Entry) String() string {
	var l lines
	switch d := e.Data.(type) {
	case *dying.Refusal:
		l.add("%s", refusalLine(e, d))
	case *dying.Prompt:
		l.add("%s", promptLine(e, d))
	case Step:
		l.add("%s: %s", map[Kind]string{KindUndone: "Undone", KindRedone: "Redone"}[e.Kind], d)
	case dying.Seconds:
		l.add("Time passes: %v (the clock is at %v)", dying.Seconds(e.Value), d)
	case odds.Odds:
		l.add("%s: chance of survival %s (%v)", e.Who, odds.Percent(d.Survival), d)
	case Card:
		switch {
		case e.Kind == KindCarriesOn && d.Due.When == 0:
			l.add("%s stays down: %s", e.Who, d.summary())
		case e.Kind == KindCarriesOn:
			l.add("%s stays down: %s; %v", e.Who, d.summary(), d.Due)
		case e.Kind == KindRestored:
			l.add("%s is now %s", e.Who, d.summary())
		default:
			return d.String()
		}
	case []resurrection.Option:
		l.add("Spells for %s:", e.Who)
		for _, o := range d {
			l.add("  %v", o)
		}
	case []funeral.Grave:
		l.graves(d)
	case funeral.Will:
		l.when(e.Name == "", "The will of %s:\n%s", e.Who, indent(willText(d), "  "))
		l.when(e.Name != "", "The will of %s has been read and carried out; anything still in trust is on the card", e.Who)
	case []variants.Name:
		l.add("The rules are %s. To change them, join any of these with +:", e.Name)
		for _, n := range d {
			l.add("  %-20s %s", n.Name, n.Description)
		}
	case []Verb:
		l.overview(d)
	default:
		l.add("%s", e.plainLine())
	}
	return l.String()
}

func (e Entry) plainLine() string {
	switch {
	case e.Event != nil:
		return e.Who + ": " + e.Event.String()
	case e.Kind == KindOwner && e.Name == "":
		return e.Who + " is played by the game master"
	case e.Kind == KindCancelled:
		return cancelledText(e)
	case e.Kind == KindRestGap:
		return fmt.Sprintf("%s must wait %v after the last long rest before another begins", e.Who, dying.Seconds(e.Value))
	case phrases[e.Kind] != "" && !strings.Contains(phrases[e.Kind], "%"):
		return phrases[e.Kind]
	case phrases[e.Kind] != "":
		return fmt.Sprintf(phrases[e.Kind], e.Who, e.Name, e.Value, e.Data)
	case e.Data != nil:
		return fmt.Sprint(e.Data)
	}
	return string(e.Kind)
}

func promptLine(e Entry, p *dying.Prompt) string {
	switch byDefault := map[bool]string{true: "yes", false: "no"}[p.Yes]; {
	case e.Kind == KindWouldRoll && p.Choice:
		return fmt.Sprintf("%s: the rest depends on a choice, %v", e.Who, p)
	case e.Kind == KindWouldRoll:
		return fmt.Sprintf("%s: the rest depends on a roll, %v", e.Who, p)
	case p.Choice:
		return fmt.Sprintf("%s must choose (%v The default is %s)", e.Who, p, byDefault)
	}
	return fmt.Sprintf("%s must roll (%v)", e.Who, p)
}

func cancelledText(e Entry) string {
	text := fmt.Sprintf("%s: the prompt is cancelled, and so is what called for it (%s)", e.Who, words(e.Name))
	if events, _ := e.Data.([]dying.Event); len(events) > 0 {
		text += "; this is taken back:\n" + indent(strings.Join(texts(events), "\n"), "  ")
	}
	return text
}

// howToAnswer returns the command that answers a prompt.
func howToAnswer(who string, p *dying.Prompt) string {
	if p.Choice {
		return "choose " + typed.Spell(who) + " yes|no"
	}
	faces := make([]string, len(p.Dice))
	for i, d := range p.Dice {
		faces[i] = fmt.Sprintf("<d%d>", d.Sides)
	}
	return "answer " + typed.Spell(who) + " " + strings.Join(faces, " ")
}

func refusalLine(e Entry, r *dying.Refusal) string {
	switch {
	case e.Who == "":
		return "Refused: " + r.Error()
	case e.Name == "odds" || e.Name == "spells":
		return e.Who + ": no " + e.Name + ", as " + r.Error()
	case e.Name != "":
		return e.Who + ": no " + e.Name + " rest, as " + r.Error()
	}
	return e.Who + ": no effect, as " + r.Error()
}

func indent(text, by string) string { return by + strings.ReplaceAll(text, "\n", "\n"+by) }

func words(key string) string { return strings.ReplaceAll(key, "-", " ") }

func capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// causes are the causes of death whose keys cannot follow "died of".
var causes = map[string]string{
	dying.CauseSpell:  "a spell",
	dying.Failures:    "failed death saves",
	"disintegrated":   "disintegration",
	"drained":         "a drained hit point maximum",
	"no-regeneration": "failing to regenerate",
	"doom":            "a doom",
	"beheaded":        "beheading",
}

// CauseOfDeath returns a cause, such as a grave's, in words that can follow "died of".
func CauseOfDeath(key string) string {
	if strings.Contains(key, " ") { // it is the game master's own words
		return key
	}
	return cmp.Or(causes[key], words(key))
}

func (l *lines) graves(graves []funeral.Grave) {
	l.when(len(graves) == 0, "The graveyard is empty.")
	for _, g := range graves {
		g.Cause = CauseOfDeath(g.Cause)
		l.when(g.Plot > 0, "Plot %d, at %v: %v", g.Plot, dying.Seconds(g.DiedAt), g)
		l.when(g.Plot == 0, "In secret, at %v: %v", dying.Seconds(g.DiedAt), g)
	}
}

// willText returns a will with its gifts numbered, as "revoke" takes them.
func willText(w funeral.Will) string {
	clauses := strings.Split(w.String(), "\n")
	for i := range min(len(w.Gifts), len(clauses)) {
		clauses[i] = fmt.Sprintf("%d. %s", i+1, clauses[i])
	}
	return strings.Join(clauses, "\n")
}

// String returns the line, and whose it was if not the game master's.
func (s Step) String() string {
	if s.By != "" {
		return s.Line + " (a player's command)"
	}
	return s.Line
}

// String lists the commands, the latest first.
func (h History) String() string {
	var l lines
	l.when(len(h.Undo)+len(h.Redo) == 0, "There is nothing to undo or redo.")
	for i, s := range h.Redo {
		l.add("redo %d: %s", len(h.Redo)-i, s)
	}
	for i := range h.Undo {
		l.add("undo %d: %s", i+1, h.Undo[len(h.Undo)-1-i])
	}
	return l.String()
}

// String gives the table in English, with a line for each creature.
func (s Snapshot) String() string {
	var l lines
	l.add("Rules: %s. Clock: %v.", s.Rules, s.Clock)
	l.when(s.Round > 0, "Round %d", s.Round)
	l.when(len(s.Cards) == 0, "Nobody is at the table.")
	for _, c := range s.Cards {
		mark := " "
		if c.Name == s.Turn {
			mark = ">"
		}
		l.add("%s %3v %s: %s", mark, c.Initiative, c.Name, c.summary())
	}
	return l.String()
}

func (l *lines) overview(verbs []Verb) {
	var group string
	for _, v := range verbs {
		if v.Group != group {
			group = v.Group
			l.add("%-12s", words(group))
		}
		(*l)[len(*l)-1] += " " + v.Name
	}
	l.add("\nFor more, type such as \"help damage\". A short game:")
	l.add("  add Mira max=20\n  damage Mira 4d10+5\n  next\n  show Mira\n  undo")
}

// String returns the verb's help.
func (v Verb) String() string {
	var l lines
	l.add("%s\n  %s", v.Usage, v.Summary)
	params := v.Options
	if v.Value != nil {
		params = append([]Param{*v.Value}, params...)
	}
	for _, p := range params {
		l.when(p.Choices != nil && p.Descriptions == nil, "  %s: %s", p.Name, strings.Join(p.Choices, ", "))
		for _, choice := range p.Choices {
			l.when(p.Descriptions != nil, "  %-21s %s", choice, p.Descriptions[choice])
		}
		l.when(p.Choices == nil && p.Example != "" && v.explains(&p), "  %s: %s", p.Name, p.Description)
	}
	l.add("  Example: %s", v.Example)
	return l.String()
}
