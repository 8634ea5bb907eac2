package live

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A seat shares nothing with its host, which may change whatever it has passed in or been given.

func clone(a *dying.Action) dying.Action {
	kept := *a
	kept.Modifiers, kept.Args = slices.Clone(a.Modifiers), slices.Clone(a.Args)
	if a.At != nil {
		kept.At = new(*a.At)
	}
	return kept
}

// unshare gives a copy of an event its own roll and injury.
func unshare(e *dying.Event) {
	if e.Roll != nil {
		kept := new(struct { // in one allocation
			dying.Roll
			die [1]dice.Die
		})
		if kept.Roll = *e.Roll; kept.Dice != nil {
			kept.Dice = append(kept.die[:0], kept.Dice...)
		}
		kept.Modifiers, e.Roll = slices.Clone(kept.Modifiers), &kept.Roll
	}
	if e.Injury != nil {
		e.Injury = new(*e.Injury)
	}
}

func cloneEvents(events []dying.Event) []dying.Event {
	events = slices.Clone(events)
	for i := range events {
		unshare(&events[i])
	}
	return events
}
