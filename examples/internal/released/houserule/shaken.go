package main

import "github.com/deathsdoor-go/deathsdoor/dying"

const closeCalls = "close-calls"

// Shaken makes death saves 2 harder for each time that the creature has got up
// from 0 hit points since its last long rest, up to five times.
var Shaken = dying.Amendment{
	Name:      "shaken",
	Configure: func(s *dying.Settings) { s.Counters = append(s.Counters, closeCalls) },
	Adjust: func(c *dying.Creature, r *dying.Roll) (dying.Modifier, bool) {
		calls := min(c.Count(closeCalls), 5)
		return dying.Modifier{Only: dying.DeathSave, DC: 2 * calls}, calls > 0
	},
	React: func(x *dying.Call, e *dying.Event) {
		switch e.Kind {
		case dying.EventRecovered:
			x.Add(closeCalls, 1)
		case dying.EventLongRest:
			x.Set(closeCalls, 0)
		}
	},
}
