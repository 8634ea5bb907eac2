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

func cloneEvent(e dying.Event) dying.Event {
	if e.Roll != nil {
		kept := &struct { // in one allocation
			dying.Roll
			die [1]dice.Die
		}{Roll: *e.Roll}
		if kept.Dice != nil {
			kept.Dice = append(kept.die[:0], kept.Dice...)
		}
		kept.Modifiers, e.Roll = slices.Clone(kept.Modifiers), &kept.Roll
	}
	if e.Injury != nil {
		e.Injury = new(*e.Injury)
	}
	return e
}

func cloneEvents(events []dying.Event) []dying.Event {
	events = slices.Clone(events)
	for i, e := range events {
		events[i] = cloneEvent(e)
	}
	return events
}
