package gallery

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

const (
	returns     = "returns"
	quickBarred = "quick-barred"
	soulLost    = "soul-lost"
)

// RevivalRitual is based on Matthew Mercer's house rule. A revival needs a flat d20,
// plus [resurrection.Casting.Bonus], against 10 + the times that the creature has
// returned. True resurrection and wish need none.
func RevivalRitual() dying.Amendment {
	return dying.Amendment{
		Name:        "revival-ritual",
		TotalsOnly:  true,
		Description: "A revival needs a roll, which gets harder with each return; a failure can lose the soul.",
		Configure: func(s *dying.Settings) {
			s.Tallies = append(s.Tallies,
				dying.Tally{Name: returns, Label: "returns", Max: dying.MaxModifier},
				dying.Tally{Name: quickBarred, Label: "revivify barred", Max: 1},
				dying.Tally{Name: soulLost, Label: "soul lost", Max: 1})
		},
		Forbid: barredByFailure,
		Before: holdRitual,
		React: func(x *dying.Call, e *dying.Event) {
			if e.Kind == dying.EventRevived {
				x.Add(returns, 1)
				x.Set(quickBarred, 0)
				x.Set(soulLost, 0)
			}
		},
	}
}

func needsRitual(a *dying.Action) bool {
	return a.Verb == dying.StepRevive && a.Name != resurrection.TrueResurrection && a.Name != resurrection.Wish
}

func barredByFailure(c *dying.Creature, a *dying.Action) error {
	switch {
	case !needsRitual(a):
	case c.Count(soulLost) > 0:
		return errors.New("a failed ritual lost the soul, and only true resurrection or wish can find it")
	case c.Count(quickBarred) > 0 && a.Name == resurrection.Revivify:
		return errors.New("revivify has already failed for this death")
	}
	return nil
}

func holdRitual(x *dying.Call, a *dying.Action) (failed bool) {
	if !needsRitual(a) {
		return false
	}
	var bonus []dying.Modifier
	if a.Amount != 0 {
		bonus = append(bonus, dying.Modifier{Source: "casting", Bonus: a.Amount})
	}
	if x.Test("revival-ritual", dying.Flat, 0, 10+x.Creature.Count(returns), bonus...).Success {
		return false
	}
	x.Emit(dying.Event{Kind: "ritual-failed", Name: a.Name, Text: "does not return: the ritual fails"})
	if a.Name == resurrection.Revivify {
		x.Add(returns, 1)
		x.Set(quickBarred, 1)
	} else {
		x.Set(soulLost, 1)
	}
	return true
}
