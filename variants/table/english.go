package table

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// phrases word the simple entries, from Who, Name, Value and Data.
var phrases = map[Kind]string{
	KindRolled:     "%[1]s: %[2]s %[4]v",
	KindAssumed:    "%[1]s: %[2]s at its highest, %[4]v",
	KindWouldRoll:  "%[1]s: the rest depends on a roll, %[4]v",
	KindPrompt:     "%[1]s must roll (%[4]v)",
	KindCancelled:  "%[1]s: the roll is cancelled, and so is what called for it",
	KindAdded:      "%[1]s joins the table (hit points: %[3]d)",
	KindRemoved:    "%[1]s leaves the table",
	KindOwner:      "%[1]s is played by %[2]s",
	KindLevel:      "%[1]s is level %[3]d",
	KindInitiative: "%[1]s has initiative %[3]d",
	KindOwnDice:    "%[1]s: dice that the player rolls: %[2]s",
	KindSecret:     "%[1]s: secret saves are %[2]s",
	KindRevealed:   "%[1]s is no longer a secret",
	KindRound:      "Round %[3]d",
	KindTurn:       "%[1]s takes a turn",
	KindPeace:      "The fight ends in round %[3]d",
	KindRules:      "The rules are now %[2]s",
	KindPurse:      "%[1]s has %[4]v",
	KindForfeited:  "What belonged to %[1]s leaves the game: %[4]v",
	KindClaimed:    "%[1]s claims from the will of %[2]s: %[4]v",
}

type lines []string

func (l *lines) add(format string, args ...any) { *l = append(*l, fmt.Sprintf(format, args...)) }

func (l *lines) when(ok bool, format string, args ...any) {
	if ok {
		l.add(format, args...)
	}
}

// String escapes control characters, which a save file or a variant could bring.
func (l lines) String() string {
	var b strings.Builder
	for line := range strings.SplitSeq(strings.Join(l, "\n"), "\n") {
		b.WriteString("\n" + printable(line))
	}
	return b.String()[1:]
}

// String returns the entry in English.
func (e Entry) String() string {
	var l lines
	switch d := e.Data.(type) {
	case *dying.Refusal:
		l.add("%s", refusalLine(e, d))
	case Step:
		l.add("%s: %s", map[Kind]string{KindUndone: "Undone", KindRedone: "Redone"}[e.Kind], d.Line)
	case dying.Seconds:
		l.add("Time passes: %v (the clock is at %v)", dying.Seconds(e.Value), d)
	case odds.Odds:
		l.add("%s: chance of survival %s (%v)", e.Who, odds.Percent(d.Survival), d)
	case Card:
		if e.Kind != KindCarriesOn {
			return d.String()
		}
		l.add("%s stays down: %s; %v", e.Who, d.summary(), d.Due)
	case []resurrection.Option:
		l.add("Spells for %s:", e.Who)
		for _, o := range d {
			l.add("  %v", o)
		}
	case []funeral.Grave:
		l.graves(d)
	case funeral.Will:
		l.add("The will of %s:\n%s", e.Who, indent(cmp.Or(d.String(), "none"), "  "))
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
	case phrases[e.Kind] != "":
		return fmt.Sprintf(phrases[e.Kind], e.Who, e.Name, e.Value, e.Data)
	case e.Data != nil:
		return fmt.Sprint(e.Data)
	}
	return string(e.Kind)
}

func faceList(p *dying.Prompt) string {
	faces := make([]string, len(p.Dice))
	for i, d := range p.Dice {
		faces[i] = fmt.Sprintf("<d%d>", d.Sides)
	}
	return strings.Join(faces, " ")
}

func refusalLine(e Entry, r *dying.Refusal) string {
	switch {
	case e.Who == "":
		return "Refused: " + r.Error()
	case e.Name == "odds":
		return e.Who + ": no odds, as " + r.Error()
	case e.Name != "":
		return e.Who + ": no " + e.Name + " rest, as " + r.Error()
	}
	return e.Who + ": no effect, as " + r.Error()
}

func indent(text, by string) string { return by + strings.ReplaceAll(text, "\n", "\n"+by) }

func words(key string) string { return strings.ReplaceAll(key, "-", " ") }

// causes are the causes of death whose keys cannot follow "died of".
var causes = map[string]string{
	dying.CauseSpell:         "a spell",
	dying.CauseFailures:      "failed death saves",
	dying.CauseDisintegrated: "disintegration",
	dying.CauseDrained:       "a drained hit point maximum",
	dying.CauseBeheaded:      "beheading",
}

func causeOfDeath(key string) string { return cmp.Or(causes[key], words(key)) }

func (l *lines) graves(graves []funeral.Grave) {
	l.when(len(graves) == 0, "The graveyard is empty.")
	for _, g := range graves {
		g.Cause = causeOfDeath(g.Cause)
		l.add("Plot %d, at %v: %v", g.Plot, dying.Seconds(g.DiedAt), g)
	}
}

// String lists the commands, the latest first.
func (h History) String() string {
	var l lines
	l.when(len(h.Undo)+len(h.Redo) == 0, "There is nothing to undo or redo.")
	for i, s := range h.Redo {
		l.add("redo %d: %s", len(h.Redo)-i, s.Line)
	}
	for i := range h.Undo {
		l.add("undo %d: %s", i+1, h.Undo[len(h.Undo)-1-i].Line)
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
		l.add("%s %3d %s: %s", mark, c.Initiative, c.Name, c.summary())
	}
	return l.String()
}

func (c Card) summary() string {
	var l lines
	l.add("%v", c.Status)
	l.when(!c.Creature.Dead, "%d/%d hit points", c.Creature.HP, c.MaxHP)
	l.when(c.Creature.TempHP > 0, "%d temporary", c.Creature.TempHP)
	for _, t := range c.Tallies {
		l.when(t.Count != 0 || c.Status == dying.Dying && t.Name != dying.Exhaustion, "%v", t)
	}
	l.when(c.Creature.Doomed, "doomed")
	l.when(c.Hidden, "kept secret")
	l.when(c.Prompt != nil, "waiting for a roll")
	return strings.Join(l, ", ")
}

// String gives the card in English, one fact to a line.
func (c Card) String() string {
	var l lines
	cr := &c.Creature
	l.add("%s: %s", c.Name, c.summary())
	l.when(cr.Dead, "  died %v ago (%s); remains: %v", cr.Death.Ago.Rough(), causeOfDeath(cr.Death.Cause), cr.Death.Remains)
	l.when(cr.Death.Repose > 0, "  gentle repose for %v more", cr.Death.Repose.Rough())
	l.when(!cr.Dead, "  speed %d feet", c.Speed)
	l.when(c.Level > 0, "  level %d", c.Level)
	l.when(cr.XP > 0, "  %d XP", cr.XP)
	l.when(cr.Drain > 0, "  maximum drained by %d", cr.Drain)
	l.when(cr.Body != injury.Body{}, "  body: %v", cr.Body)
	l.when(cr.Features != dying.Features{}, "  features: %s", strings.Join(cr.Features.Names(), ", "))
	var source string
	for _, m := range cr.Modifiers.List() {
		l.when(m.Source != source, "  on saves: %s", m.Source)
		source = m.Source
	}
	for _, e := range c.Effects {
		l.when(!cr.Dead, "  %v", e)
	}
	l.when(c.Due.When != "", "  next: %v", c.Due)
	l.when(c.Prompt != nil, "  must roll: %v", c.Prompt)
	for _, o := range c.Revival {
		l.add("  %v", roughly(o))
	}
	l.affairs(c)
	return l.String()
}

func (l *lines) affairs(c Card) {
	a := c.Affairs
	l.when(c.FuneralPrice > 0 && !a.Rites.FuneralHeld, "  a full funeral costs %v", c.FuneralPrice)
	l.when(a.Purse.Coin > 0 || len(a.Purse.Items) > 0, "  purse: %v", a.Purse)
	l.when(len(a.Will.Gifts) > 0 || a.Will.Heir != "" || a.Will.LastWords != "", "  will:\n%s", indent(a.Will.String(), "    "))
	for _, legacy := range a.Trust {
		l.add("  in trust: %v", legacy)
	}
	for _, f := range a.Favors {
		l.add("  a favor from %s", f.From)
	}
	l.when(a.CatchingUp, "  catching up on XP")
}

// String returns such as "failures 1/3".
func (t Tally) String() string {
	if t.Limit == 0 {
		return fmt.Sprintf("%s %d", words(t.Name), t.Count)
	}
	return fmt.Sprintf("%s %d/%d", words(t.Name), t.Count, t.Limit)
}

// String returns such as "eye: 1 lost, trained 12/30 days".
func (i Injury) String() string {
	if i.Bane != 0 {
		return fmt.Sprintf("%v: d%d, %v left", i.Bane, i.Sides, i.Left.Rough())
	}
	var l lines
	l.when(i.Lost > 0, "%d lost", i.Lost)
	l.when(i.Prostheses > 0, "%d prosthetic", i.Prostheses)
	l.when(i.Trained > 0, "trained %d/%d days", i.Trained, injury.DaysToAdapt)
	return i.Part.String() + ": " + strings.Join(l, ", ")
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
		l.when(p.Choices != nil, "  %s: %s", p.Name, strings.Join(p.Choices, ", "))
	}
	l.add("  Example: %s", v.Example)
	return l.String()
}
