package gallery

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// shock names the tally that holds the creature's present result, as an index into shocks.
const shock = "shock"

const (
	stunned = iota + 1
	reeling
	slowed
)

var shocks = [...][]effect.Effect{
	stunned: {effect.Of(effect.Stunned)},
	reeling: {effect.Of("no-reactions"), {Kind: effect.NoReactions}, {Kind: effect.Disadvantage, On: effect.Scope{Tests: dying.Attack | dying.Check}}},
	slowed:  {effect.Of("no-reactions"), {Kind: effect.NoReactions}},
}

// SystemShock is based on an optional rule of 2014. A creature that takes half its
// maximum in one hit and stays above 0 makes a Constitution save. If that fails, it
// drops to 0, is stunned or loses its reactions.
func SystemShock() dying.Amendment {
	return dying.Amendment{
		Name:        "system-shock",
		TotalsOnly:  true,
		Description: "A hit for half the maximum calls for a Constitution save, against dropping or being stunned.",
		Configure:   func(s *dying.Settings) { s.Tallies = append(s.Tallies, dying.Tally{Name: shock, Max: slowed}) },
		Effects:     func(c *dying.Creature) []effect.Effect { return shocks[min(max(c.Count(shock), 0), slowed)] },
		React: func(x *dying.Call, e *dying.Event) {
			stayedUp := e.Kind == dying.EventDamaged && e.From == dying.Up && !e.Fell && x.Creature.HP > 0
			if stayedUp && e.Value >= max(x.MaxHP()/2, 1) && !x.Save(dying.Constitution, 15).Success {
				rollShock(x)
			}
		},
	}
}

func rollShock(x *dying.Call) {
	switch face := x.Roll("system-shock", 1, 10); {
	case face == 1:
		x.Set(dying.HP, 0)
	case face <= 3:
		x.Set(dying.HP, 0)
		x.Stabilize()
	case face <= 5:
		suffer(x, stunned, "is stunned")
	case face <= 7:
		suffer(x, reeling, "has no reactions, and disadvantage on attacks and checks,")
	default:
		suffer(x, slowed, "has no reactions")
	}
}

func suffer(x *dying.Call, which int, text string) {
	x.Set(shock, which)
	x.SetTimer(shock, dying.Span{Time: dying.Minute, Until: dying.NextTurnEnd})
	x.Emit(dying.Event{Kind: "shocked", Value: which, Text: text + " until its next turn ends"})
}
