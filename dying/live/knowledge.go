package live

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// knowledge is what the players can know of an action on a secret creature. It comes from
// trying the action, up to its first secret roll, on the creature as they last saw it.
type knowledge struct {
	before dying.Creature
	dying.Preview
	guessed bool // an incidental die, such as the hours until waking, was taken to show 1
}

func (k *knowledge) try(rules *dying.Rules, a *dying.Action, answers *script) (err error) {
	answers.fallen = down(&k.before)
	k.Creature = k.before
	err = rules.Try(&k.Preview, *a, answers.untilSecret)
	k.guessed = answers.guessed
	return err
}

// forgetConsequences removes what follows when the game master records a save or sets a
// tally in secret. A further prompt or a new timer would show the players what was set.
// What comes only of time passing until the action's At is kept.
func (k *knowledge) forgetConsequences(rules *dying.Rules, at *dying.Seconds) {
	aged := dying.Preview{Creature: k.before}
	if at != nil {
		if p, err := rules.Preview(k.before, dying.Action{Verb: dying.VerbWait, At: at}); err == nil {
			aged = p
		}
	}
	k.Prompt, k.guessed = nil, k.guessed || k.Prompt != nil
	c, was := &k.Creature, &aged.Creature
	c.Features, c.Modifiers, c.Timers, c.Clock, c.ClockStarted = was.Features, was.Modifiers, was.Timers, was.Clock, was.ClockStarted
	own := slices.DeleteFunc(without(k.Events, aged.Events), func(e dying.Event) bool { return e.Roll == nil && e.Kind != dying.EventChanged })
	k.Events = append(aged.Events, own...)
}

// fall returns the index of the event in which the creature drops to 0, or -1.
func (k *knowledge) fall() int {
	return slices.IndexFunc(k.Events, func(e dying.Event) bool { return e.Kind == dying.EventDropped })
}

// isAll reports whether the players may know all of an action on a creature with no secret
// yet. They may if it does not drop, or if it was stable and stays so with no dice rolled.
func (k *knowledge) isAll() bool {
	if !down(&k.before) {
		return k.fall() < 0
	}
	return k.before.Stable && k.Creature.Stable && k.Prompt == nil && !k.guessed
}

// public returns the events that players are told: all up to the drop, and after
// it those that say nothing of tallies, effects or fate.
func (k *knowledge) public() []dying.Event {
	open := 0
	if !down(&k.before) {
		open = k.fall() + 1
	}
	told := k.Events[:open:open]
	for _, e := range k.Events[open:] {
		switch e.Kind {
		case dying.EventDied, dying.EventRecovered: // the real creature may not have died or recovered
			return told
		case dying.EventDamaged:
			e.From = dying.Unknown
			told = append(told, e)
		case dying.EventChanged:
			if slices.Contains([]string{dying.TempHP, dying.MaxHP, dying.Drain, dying.XP, dying.RevivalPenalty}, e.Name) {
				told = append(told, e)
			}
		case dying.EventTimerSet, dying.EventTimerEnded:
			if !e.Quiet && k.Creature.Count(e.Name) == 0 {
				told = append(told, e)
			}
		case dying.EventFeatureGained, dying.EventFeatureLost, dying.EventModifiersSet, dying.EventKnockedOut, dying.EventShortRest:
			told = append(told, e)
		}
	}
	return told
}

// secretRoll returns the purpose of the roll that players know to have been made, if any.
func (k *knowledge) secretRoll() string {
	if k.Prompt != nil {
		return k.Prompt.Purpose
	}
	for _, e := range k.Events {
		if e.Roll != nil && e.Roll.Overruled {
			return e.Roll.Purpose
		}
	}
	return ""
}

// see sets seen to the creature as players know it afterwards: as it fell, but for
// what the public events have changed.
func (k *knowledge) see(seen *dying.Creature) {
	*seen = k.before
	after := &k.Creature
	if !down(seen) {
		seen.HP, seen.Dead, seen.Death = 0, false, dying.Death{}
		seen.KnockedOut = after.KnockedOut
		seen.Stable = after.KnockedOut && after.Stable
	}
	seen.Clock, seen.ClockStarted, seen.TempHP = after.Clock, after.ClockStarted, after.TempHP
	if down(after) {
		seen.MaxHP, seen.Drain, seen.XP, seen.RevivalPenalty = after.MaxHP, after.Drain, after.XP, after.RevivalPenalty
		seen.Features, seen.Modifiers, seen.Timers = after.Features, after.Modifiers, after.Timers
		seen.Stable = seen.Stable && after.Stable
	} else if slices.ContainsFunc(k.Events, func(e dying.Event) bool { return e.Kind == dying.EventDyingAgain }) {
		seen.Stable = false
	}
	seen.WakeIn, seen.WakeDue = 0, false
}
