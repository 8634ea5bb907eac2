package dying

import "slices"

// A Preview is what an action does to a copy of a creature.
type Preview struct {
	Creature Creature `json:"creature"` // as it is after Events
	Events   []Event  `json:"events"`
	// Prompt is the roll or choice that decides the rest, or nil if the action finished.
	Prompt *Prompt `json:"prompt,omitzero"`
}

// Try does an action to p.Creature, and sets the rest of p. It puts every roll
// and choice to answer, with the creature as it then is. That function sets the
// Face of each of the prompt's Dice, or its Yes, and keeps neither pointer. To stop
// there and keep what has happened so far, it returns [ErrRollPending].
// A refusal leaves p.Creature as it was.
//
// Package live builds players' own dice and secret saves on this.
func (r *Rules) Try(p *Preview, a Action, answer func(*Creature, *Prompt) error) error {
	if p == nil {
		return unready(nil)
	} else if p.Events, p.Prompt = nil, nil; !r.built() {
		return unready(&p.Creature)
	}
	x := r.borrow(&p.Creature)
	x.answer, x.mayWait = answer, true
	err := x.run(&a, nil)
	if x.waited.Prompt != nil {
		*p = x.waited
		x.waited.Prompt, x.waited.Events, err = nil, nil, nil
	} else if err == nil {
		p.Creature = x.c
		p.Events = x.copyEvents()
	}
	x.release()
	return err
}

// Preview returns what an action would do to c as far as is certain, or its
// refusal. It stops at the first roll or choice. Dice that decide no one's fate,
// such as the hours until waking, are taken to show 1.
func (r *Rules) Preview(c Creature, a Action) (p Preview, err error) {
	p.Creature = c
	if err := r.Try(&p, a, foresee); err != nil {
		return Preview{}, err
	}
	return p, nil
}

func foresee(_ *Creature, p *Prompt) error {
	if !p.Incidental {
		return ErrRollPending
	}
	for i := range p.Dice {
		p.Dice[i].Face = 1
	}
	return nil
}

// Due is the next thing that will happen to a creature that is left alone.
type Due struct {
	When Moment  `json:"when,omitzero"` // 0 if nothing is due
	In   Seconds `json:"in,omitzero"`   // the time until it, for AfterTime
	// Roll is the roll or choice that it will face then, if any.
	Roll *Prompt `json:"roll,omitzero"`
	// Events are what will happen before that, as in [Preview], without the quiet ones.
	Events []Event `json:"events,omitzero"`
}

// Due returns what comes next for c: which roll, when and at what DC, or the
// end of a timer, such as waking.
func (r *Rules) Due(c Creature, mods ...Modifier) (Due, error) {
	var in Seconds
	p := Preview{Creature: c}
	for i := range maxTimers { // a turn's start, its end, then each timer in its order
		when, a := AfterTime, Action{Verb: VerbWait, Modifiers: mods}
		switch {
		case i == 0:
			when, a.Verb = TurnStart, VerbStartTurn
		case i == 1:
			when, a.Verb = TurnEnd, VerbEndTurn
		case p.Creature.nextTimer() == 0 || r.TurnDue(p.Creature):
			return Due{}, nil
		default:
			a.Span.Time = p.Creature.nextTimer()
			in += a.Span.Time
		}
		if err := r.Try(&p, a, foresee); err != nil {
			return Due{}, err
		}
		// The first call, whichever it is, lowers hit points to the maximum.
		p.Events = slices.DeleteFunc(p.Events, func(e Event) bool { return e.Quiet || i == 0 && e.Cause == causeMaximum && c.HP > r.MaxHP(c) })
		if len(p.Events) > 0 {
			return Due{when, in, p.Prompt, p.Events}, nil
		} else if p.Prompt != nil {
			return Due{when, in, p.Prompt, nil}, nil
		}
	}
	return Due{}, nil
}

// String returns it in English, such as "as its turn starts, death save: 1d20 against DC 10".
func (d Due) String() string {
	var text string
	switch d.When {
	case TurnStart:
		text = "as its turn starts"
	case TurnEnd:
		text = "as its turn ends"
	case AfterTime:
		text = "in " + d.In.String()
	default:
		return "nothing is due"
	}
	for _, e := range d.Events {
		switch e.Kind {
		case EventRoll:
		case EventStabilized: // the hours are not rolled yet
			text += ", becomes stable"
		default:
			text += ", " + e.String()
		}
	}
	if d.Roll != nil {
		text += ", " + d.Roll.String()
	}
	return text
}
