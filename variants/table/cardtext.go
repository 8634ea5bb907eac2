package table

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// MarshalJSON writes the card's fields, and adds their English in an object under
// "text". In it, "due" and "prompt" are strings. "effects", "injuries", "features" and
// "modifiers" are lists of strings, in the order of the fields of those names.
// "revival" has an object for each spell, with its "cost", the time "left" and its
// whole "text".
func (c Card) MarshalJSON() ([]byte, error) {
	type spell struct {
		Cost string `json:"cost"`
		Left string `json:"left"`
		Text string `json:"text"`
	}
	type english struct {
		Effects   []string `json:"effects,omitzero"`
		Injuries  []string `json:"injuries,omitzero"`
		Features  []string `json:"features,omitzero"`
		Modifiers []string `json:"modifiers,omitzero"`
		Due       string   `json:"due,omitzero"`
		Prompt    string   `json:"prompt,omitzero"`
		Revival   []spell  `json:"revival,omitzero"`
	}
	text := english{Effects: texts(c.Effects), Injuries: texts(c.Injuries), Features: texts(c.Features), Modifiers: texts(c.Modifiers)}
	if c.Due.When != 0 {
		text.Due = c.Due.String()
	}
	if c.Prompt != nil {
		text.Prompt = c.Prompt.String()
	}
	for _, o := range c.Revival {
		o = roughly(o)
		text.Revival = append(text.Revival, spell{costText(o), o.Left.String(), o.String()})
	}
	type fields Card
	return json.Marshal(struct {
		fields
		Text english `json:"text"`
	}{fields(c), text})
}

func texts[T fmt.Stringer](all []T) (english []string) {
	for _, one := range all {
		english = append(english, one.String())
	}
	return english
}

// costText names a rare component in full, as in "3 × pristine diamond".
func costText(o resurrection.Option) string {
	if o.Title == "" {
		return o.Cost.String()
	}
	return strings.Replace(o.Cost.String(), o.Cost.Component, o.Title, 1)
}

func roughly(o resurrection.Option) resurrection.Option {
	o.Left = rough(o.Left)
	return o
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
	l.when(c.Prompt != nil && !c.Prompt.Choice, "waiting for a roll")
	l.when(c.Prompt != nil && c.Prompt.Choice, "waiting for a choice")
	return strings.Join(l, ", ")
}

// String gives the card in English, one fact to a line.
func (c Card) String() string {
	var l lines
	cr := &c.Creature
	l.add("%s: %s", c.Name, c.summary())
	l.when(!cr.Dead, "  speed %d feet", c.Speed)
	l.when(cr.Body != injury.Body{}, "  body: %v", cr.Body)
	for _, i := range c.Injuries {
		l.when(i.Name != "", "  injury: %v", i)
	}
	for _, f := range c.Features {
		l.add("  feature: %v", f)
	}
	for _, m := range c.Modifiers {
		l.add("  on saves: %v", m)
	}
	for _, e := range c.Effects {
		l.when(!cr.Dead, "  %v", e)
	}
	l.when(c.Due.When != 0, "  next: %v", c.Due)
	l.when(c.Prompt != nil, "  waiting for: %v", c.Prompt)
	for _, o := range c.Revival {
		l.add("  %v", roughly(o))
	}
	for _, note := range c.Notes {
		l.add("%s", indent(note, "  "))
	}
	return l.String()
}

// notes returns the English for [Card.Notes].
func (c *Card) notes() []string {
	var l lines
	cr, a := &c.Creature, &c.Affairs
	l.when(cr.Dead, "died %v ago (%s); remains: %v", rough(cr.Death.Ago), CauseOfDeath(cr.Death.Cause), cr.Death.Remains)
	l.when(cr.Death.Repose > 0, "gentle repose for %v more", rough(cr.Death.Repose))
	l.when(c.Epitaph != "", "epitaph: %s", c.Epitaph)
	l.when(c.FuneralPrice > 0 && !a.Rites.FuneralHeld, "a full funeral costs %v", c.FuneralPrice)
	l.when(c.Level > 0, "level %d", c.Level)
	l.when(cr.XP > 0, "%d XP", cr.XP)
	l.when(a.CatchingUp, "catching up, with doubled XP")
	l.when(cr.Drain > 0, "maximum drained by %d", cr.Drain)
	l.when(cr.RevivalPenalty > 0, "revival penalty -%d", cr.RevivalPenalty)
	l.when(a.Purse.Coin > 0 || len(a.Purse.Items) > 0, "purse: %v", a.Purse)
	l.when(hasWill(a.Will), "will:\n%s", indent(willText(a.Will), "  "))
	for _, legacy := range a.Trust {
		l.add("in trust for %s: %v", legacy.Heir, legacy.Purse)
	}
	for _, f := range a.Favors {
		l.add("a favor from %s", f.From)
	}
	return l
}

// String returns the tally in English, such as "failures 1/3".
func (t Tally) String() string {
	return dying.Count{Name: t.Name, Label: t.Label, Value: t.Count, Limit: t.Limit}.String()
}

// String returns the name, the time left and any description, such as "bless, for 1 minute".
func (s Standing) String() string {
	text := s.Name
	if s.Left != (dying.Span{}) {
		text += ", " + dying.Span{Time: rough(s.Left.Time), Until: s.Left.Until}.String()
	}
	if s.Description != "" {
		text += ": " + s.Description
	}
	return text
}

// rough rounds a span down to its two largest units.
func rough(s dying.Seconds) dying.Seconds {
	switch {
	case s >= dying.Year:
		return s - s%dying.Day
	case s >= dying.Day:
		return s - s%dying.Hour
	case s >= dying.Hour:
		return s - s%dying.Minute
	}
	return s
}

// String returns the injury in English, such as "eye: 1 lost, trained 12/30 days".
func (i Injury) String() string {
	if i.Name != "" && i.Left == 0 {
		return words(i.Name) + ", until it is cured"
	} else if i.Name != "" {
		return fmt.Sprintf("%s, %v left", words(i.Name), rough(i.Left))
	} else if i.Bane != 0 {
		return fmt.Sprintf("%v: d%d, %v left", i.Bane, i.Sides, rough(i.Left))
	}
	var l lines
	l.when(i.Lost > 0, "%d lost", i.Lost)
	l.when(i.Prostheses > 0, "%d prosthetic", i.Prostheses)
	l.when(i.Trained > 0, "trained %d/%d days", i.Trained, injury.DaysToAdapt)
	return i.Part.String() + ": " + strings.Join(l, ", ")
}
