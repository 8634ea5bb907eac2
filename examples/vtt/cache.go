package main

import (
	"context"
	"encoding/json"
	"time"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

const oddsDeadline = 2 * time.Second

// A drawing is a card as it was last sent, kept to spare the work next time.
type drawing struct {
	rules    *dying.Rules
	of       *table.Card
	survival *float64 // nil if it was too hard to work out
	json     json.RawMessage
}

// redraw brings d, which may be the zero value, up to date.
func (d drawing) redraw(rules *dying.Rules, c *table.Card) drawing {
	old := d.of
	if d.rules != rules || timeless(old.Creature) != timeless(c.Creature) {
		d.survival, d.json = survival(rules, c.Creature), nil
	}
	if d.json == nil || !alike(old, c) {
		d.json = encode(newCard(c, d.survival))
	}
	d.rules, d.of = rules, c
	return d
}

// timeless leaves out the clock, which moves every round and decides no odds.
func timeless(c dying.Creature) dying.Creature {
	c.Clock = 0
	return c
}

// alike compares all that [newCard] reads and that does not follow from the rest.
func alike(a, b *table.Card) bool {
	return a.View == b.View && a.Owner == b.Owner && a.Level == b.Level && a.Initiative == b.Initiative &&
		a.OwnDice == b.OwnDice && a.Secret == b.Secret && a.Speed == b.Speed &&
		a.Affairs.Rites == b.Affairs.Rites && a.Prompt == nil && b.Prompt == nil
}

func survival(rules *dying.Rules, c dying.Creature) *float64 {
	ctx, cancel := context.WithTimeout(context.Background(), oddsDeadline)
	defer cancel()
	o, err := odds.Of(ctx, rules, c, odds.Question{})
	if err != nil {
		return nil
	}
	return &o.Survival
}
