package exhaustion

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// The events of [Doom].
const (
	EventDoomed    dying.EventKind = "doomed"
	EventDoomEnded dying.EventKind = "doom-ended"
)

// doom is the name of the timer and the cause of death. The engine stores this timer as
// [dying.Creature.Doomed].
const doom = "doom"

var doomed = []effect.Effect{{Kind: effect.HasCondition, Condition: effect.Doomed, Source: doom}}

// Doom marks a creature that drops to 0 hit points while one more level of exhaustion
// would kill it. It dies as its next turn starts, healed or not, unless its exhaustion
// is lowered first.
func Doom() dying.Amendment {
	return dying.Amendment{
		Name:       "exhaustion-doom",
		TotalsOnly: true,
		Configure:  func(s *dying.Settings) { s.Tallies = append(s.Tallies, dying.Tally{Name: doom, Max: 1}) },
		React: func(x *dying.Call, e *dying.Event) {
			switch {
			case e.Kind == dying.EventDropped && e.Value == lastLevel(x) && !x.Creature.Dead && !x.Creature.Doomed:
				x.SetTimer(doom, dying.Span{Until: dying.TurnStart})
				x.Emit(dying.Event{Kind: EventDoomed, Text: "is doomed to die as its next turn starts"})
			case e.Kind == dying.EventTimerEnded && e.Name == doom:
				x.Die(doom)
			case e.Amount < 0 && e.Kind == dying.EventChanged && e.Name == dying.Exhaustion:
				endDoom(x)
			}
		},
		Effects: func(c *dying.Creature) []effect.Effect {
			if c.Doomed {
				return doomed
			}
			return nil
		},
	}
}

// lastLevel returns the most exhaustion that the living can have.
func lastLevel(x *dying.Call) int { return x.Limit(dying.Exhaustion) - 1 }

func endDoom(x *dying.Call) {
	if x.Creature.Doomed {
		x.SetTimer(doom, dying.Span{})
		x.Emit(dying.Event{Kind: EventDoomEnded, Text: "is no longer doomed"})
	}
}
