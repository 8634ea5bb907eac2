package variants

import "github.com/deathsdoor-go/deathsdoor/dying"

func persist(s *dying.Settings) { s.FailuresClear = dying.OnePerLongRest }

// traumaOnDrop brings injuries to a way of dying that has none of its own.
func traumaOnDrop(x *dying.Call, e *dying.Event) {
	if e.Kind == dying.EventDropped && e.Cause != dying.CauseKnockOut {
		x.Trauma()
	}
}

func scars(c *dying.Creature) []dying.Effect {
	if c.Body.Scarred() {
		return scarred
	}
	return nil
}

var scarred = []dying.Effect{
	{Kind: dying.EffectNoAdvantage, On: dying.Scope{Tests: dying.Check, Skill: dying.Persuasion}},
	{Kind: dying.EffectNoDisadvantage, On: dying.Scope{Tests: dying.Check, Skill: dying.Intimidation}},
}
