package dying

import "slices"

// A Preview is what an action does to a copy of a creature.
type Preview struct {
	Creature Creature `json:"creature"` // as it is after Events
	Events   []Event  `json:"events"`
	// Prompt is the roll or choice that decides the rest, or nil if the action finished.
	Prompt *Prompt `json:"prompt,omitzero"`
}

// Try does an action to a copy of c, and puts every roll and choice to answer
// with the creature as it then is. The function sets the Face of each of the
// prompt's Dice, or its Yes, and keeps neither pointer. To stop there and keep
// what has happened so far, it returns [ErrRollPending].
//
// Package live builds players' own dice and secret saves on this.
func (r *Rules) Try(c Creature, a Action, answer func(*Creature, *Prompt) error) (p Preview, err error) {
	if !r.built() {
		return Preview{}, unready(&c)
	}
	x := r.borrow(&c)
	x.answer, x.mayWait = answer, true
	if err = x.run(&a, nil); x.waited.Prompt != nil {
		p, err = x.waited, nil
		x.waited.Prompt, x.waited.Events = nil, nil
	} else if err == nil {
		p.Creature, p.Events = x.c, x.copyEvents()
	}
	x.release()
	return p, err
}

// Preview returns what an action would do to c as far as is certain, or its
// refusal. It stops at the first roll or choice. Dice that decide no one's fate,
// such as the hours until waking, are taken to show 1.
func (r *Rules) Preview(c Creature, a Action) (Preview, error) { return r.Try(c, a, foresee) }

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
	// Events are what will happen before that, as in [Preview], but for quiet ones.
	Events []Event `json:"events,omitzero"`
}

// Due returns what comes next for c: which roll, when and at what DC, or the
// end of a timer, such as waking.
func (r *Rules) Due(c Creature, mods ...Modifier) (Due, error) {
	var in Seconds
	for i := range maxTimers { // a turn's start, its end, then each timer in its order
		when, a := AfterTime, Action{Verb: VerbWait, Modifiers: mods}
		switch {
		case i == 0:
			when, a.Verb = TurnStart, VerbStartTurn
		case i == 1:
			when, a.Verb = TurnEnd, VerbEndTurn
		case c.nextTimer() == 0 || r.TurnDue(c):
			return Due{}, nil
		default:
			a.Span.Time = c.nextTimer()
			in += a.Span.Time
		}
		p, err := r.Preview(c, a)
		if err != nil {
			return Due{}, err
		}
		// Any call would lower hit points to the maximum.
		p.Events = slices.DeleteFunc(p.Events, func(e Event) bool { return e.Quiet || e.Cause == causeMaximum && c.HP > r.MaxHP(c) })
		if len(p.Events) > 0 {
			return Due{when, in, p.Prompt, p.Events}, nil
		} else if p.Prompt != nil {
			return Due{when, in, p.Prompt, nil}, nil
		}
		c = p.Creature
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
