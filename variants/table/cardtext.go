package table

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// MarshalJSON writes the fields, and their English as "text". That has "due" and
// "prompt", and lists beside "effects", "injuries" and "revival"; each of the last
// has its "cost", the time "left" and its whole "text".
func (c Card) MarshalJSON() ([]byte, error) {
	type spell struct {
		Cost string `json:"cost"`
		Left string `json:"left"`
		Text string `json:"text"`
	}
	type english struct {
		Effects  []string `json:"effects,omitzero"`
		Injuries []string `json:"injuries,omitzero"`
		Due      string   `json:"due,omitzero"`
		Prompt   string   `json:"prompt,omitzero"`
		Revival  []spell  `json:"revival,omitzero"`
	}
	text := english{Effects: texts(c.Effects), Injuries: texts(c.Injuries)}
	if c.Due.When != "" {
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
	o.Left = o.Left.Rough()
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
	l.when(c.Prompt != nil, "waiting for a roll")
	return strings.Join(l, ", ")
}

// String gives the card in English, one fact to a line.
func (c Card) String() string {
	var l lines
	cr := &c.Creature
	l.add("%s: %s", c.Name, c.summary())
	l.when(!cr.Dead, "  speed %d feet", c.Speed)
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
	for _, note := range c.Notes {
		l.add("%s", indent(note, "  "))
	}
	return l.String()
}

// notes returns the English for [Card.Notes].
func (c *Card) notes() []string {
	var l lines
	cr, a := &c.Creature, &c.Affairs
	l.when(cr.Dead, "died %v ago (%s); remains: %v", cr.Death.Ago.Rough(), CauseOfDeath(cr.Death.Cause), cr.Death.Remains)
	l.when(cr.Death.Repose > 0, "gentle repose for %v more", cr.Death.Repose.Rough())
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
