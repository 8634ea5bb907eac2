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
	of       *table.Card
	rules    *dying.Rules
	creature dying.Creature
	survival *float64 // nil if it is secret, unsettled or too hard to work out
	json     json.RawMessage
}

// redraw brings d, which may be the zero value, up to date.
func (d drawing) redraw(rules *dying.Rules, c *table.Card, a table.Audience) drawing {
	if d.of == c {
		return d
	}
	card := *c
	card.Creature.Clock = 0 // it changes every round, and affects neither the odds nor the drawing
	if c.Hidden && a != table.GameMaster || halfDone(rules, c) {
		d.survival, rules = nil, nil // with no rules kept, the next card's odds are worked out afresh
	} else if d.rules != rules || d.creature != card.Creature {
		d.survival = survival(rules, c.Creature)
	}
	return drawing{c, rules, card.Creature, d.survival, encode(map[string]any{"card": card, "survival": d.survival})}
}

// halfDone reports whether a card waits for anything but the save that is due,
// such as a choice. Odds would leave out the rest of the action that asked for it.
func halfDone(rules *dying.Rules, c *table.Card) bool {
	if c.Prompt == nil {
		return false
	}
	due, err := rules.Due(c.Creature)
	return err != nil || due.Roll == nil || due.Roll.Purpose != c.Prompt.Purpose || c.Prompt.Reroll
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
