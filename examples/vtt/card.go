package main

import (
	"fmt"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// A card is what the page shows of a [table.Card], with the library's English.
type card struct {
	Name       string        `json:"name"`
	Owner      string        `json:"owner,omitzero"`
	Level      int           `json:"level,omitzero"`
	Initiative int           `json:"initiative"`
	OwnDice    dying.OwnDice `json:"ownDice"`
	Secret     bool          `json:"secret,omitzero"`
	Hidden     bool          `json:"hidden,omitzero"`
	Monster    bool          `json:"monster,omitzero"`
	Status     dying.Status  `json:"status"`
	HP         int           `json:"hp"`
	MaxHP      int           `json:"maxHP"`
	TempHP     int           `json:"tempHP,omitzero"`
	Speed      int           `json:"speed"`
	Survival   *float64      `json:"survival,omitzero"`
	Tallies    []table.Tally `json:"tallies"`
	Conditions []string      `json:"conditions,omitzero"`
	Boons      []string      `json:"boons,omitzero"` // features and standing modifiers
	Injuries   []string      `json:"injuries,omitzero"`
	Effects    []string      `json:"effects,omitzero"`
	Due        string        `json:"due,omitzero"`
	Prompt     *dying.Prompt `json:"prompt,omitzero"`

	Spells       []spell       `json:"spells,omitzero"`
	FuneralPrice funeral.Money `json:"funeralPrice,omitzero"`
	Rites        funeral.Rites `json:"rites"`
}

// A spell is one line of the resurrection countdown.
type spell struct {
	Name string   `json:"name"`
	Cost string   `json:"cost"`
	Left string   `json:"left"`
	Why  []string `json:"why,omitzero"` // it would fail
}

func newCard(c *table.Card, survival *float64) card {
	out := card{Name: c.Name, Owner: c.Owner, Level: c.Level, Initiative: c.Initiative, OwnDice: c.OwnDice,
		Secret: c.Secret, Hidden: c.Hidden, Monster: c.Creature.Monster, Status: c.Status,
		HP: c.Creature.HP, MaxHP: c.MaxHP, TempHP: c.Creature.TempHP, Speed: c.Speed, Survival: survival,
		Tallies: c.Tallies, Injuries: texts(c.Injuries), Effects: texts(c.Effects), Prompt: c.Prompt,
		Boons: c.Creature.Features.Names(), FuneralPrice: c.FuneralPrice, Rites: c.Affairs.Rites}
	for _, e := range c.Effects {
		if e.Condition != "" {
			out.Conditions = append(out.Conditions, string(e.Condition))
		}
	}
	for _, m := range c.Creature.Modifiers.List() {
		out.Boons = append(out.Boons, m.Source)
	}
	if c.Due.When != "" {
		out.Due = c.Due.String()
	}
	for _, o := range c.Revival {
		s := spell{Name: o.Spell, Cost: o.Cost.String(), Left: roughly(o.Left)}
		for _, fault := range o.Faults {
			s.Why = append(s.Why, fault.Text)
		}
		out.Spells = append(out.Spells, s)
	}
	return out
}

// roughly keeps a duration's two largest units, so it never promises more time than there is.
func roughly(s dying.Seconds) string {
	words := strings.Fields(s.String())
	return strings.Join(words[:min(len(words), 4)], " ")
}

func texts[T fmt.Stringer](all []T) (english []string) {
	for _, one := range all {
		english = append(english, one.String())
	}
	return english
}
