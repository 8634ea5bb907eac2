package main

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

const defiant = "defiant"

// Defiance lets a dying creature roll a flat d20 against 15. If it succeeds, it
// cannot die until its next turn ends.
var Defiance = dying.Amendment{
	Name:        "defiance",
	Description: "A flat d20 against 15, to be unable to die until its next turn ends.",
	Configure: func(s *dying.Settings) {
		s.Tallies = append(s.Tallies, dying.Tally{Name: defiant, Label: "defiant", Max: 1})
	},
	Actions: map[dying.Verb]func(*dying.Call, *dying.Action) error{
		"defy": func(x *dying.Call, _ *dying.Action) error {
			if err := x.Creature.Need(dying.Dying); err != nil {
				return err
			}
			if x.Test("defiance", dying.Flat, 0, 15).Success {
				x.Set(defiant, 1)
				x.SetTimer(defiant, dying.Span{Until: dying.NextTurnEnd})
			}
			return nil
		},
	},
	Forbid: func(c *dying.Creature, a *dying.Action) error {
		if a.Verb == dying.StepDie && c.Count(defiant) > 0 {
			return errors.New("it defies death")
		}
		return nil
	},
}
