package variants

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

func persist(s *dying.Settings) { s.FailuresClear = dying.OnePerLongRest }

// traumaOnDrop brings injuries to a way of dying that has none of its own.
func traumaOnDrop(x *dying.Call, e *dying.Event) {
	if e.Kind == dying.EventDropped && e.Cause != dying.CauseKnockOut {
		x.Trauma()
	}
}

func scars(c *dying.Creature) []effect.Effect {
	if c.Body.Scarred() {
		return scarred
	}
	return nil
}

var scarred = []effect.Effect{
	{Kind: effect.NoAdvantage, On: effect.Scope{Tests: dying.Check, Skill: effect.Persuasion}},
	{Kind: effect.NoDisadvantage, On: effect.Scope{Tests: dying.Check, Skill: effect.Intimidation}},
}
