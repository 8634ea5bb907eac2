package dying

import (
	"errors"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// A veil stands between a creature and the players. Each step is also rehearsed
// on Seen, a copy to which nothing secret has happened, and all that players are
// told comes from that rehearsal. So it cannot depend on a secret roll. The veil
// lifts when the two would look different. It is never changed, only replaced.
type veil struct {
	Seen Creature `json:"seen"`
	// Settled says that its turns were played out: it is stable or dead, and Seen
	// stands in for both as one that is stable for ever.
	Settled  bool    `json:"settled,omitzero"`
	Withheld []Event `json:"withheld,omitzero"`
}

// A View is a creature as the players know it.
type View struct {
	// Creature has, while Hidden, the tallies that players last knew. Show its
	// effects, and work out the players' odds from it.
	Creature Creature `json:"creature"`
	// Status is [Unknown] if it could be dying, stable or dead.
	Status Status `json:"status"`
	// Hidden says that something is being kept from them.
	Hidden bool `json:"hidden,omitzero"`
	// Settled says that its turns were played out in secret. It is stable or dead,
	// so no save is due and time can pass, whatever Creature suggests.
	Settled bool `json:"settled,omitzero"`
}

// View returns c as the players know it.
func (s *Seat) View(c Creature) View {
	if s.veil == nil || !s.Secret || c.HP > 0 {
		return View{Creature: c, Status: c.Status()}
	}
	v := View{Creature: s.veil.Seen, Status: Unknown, Hidden: true, Settled: s.veil.Settled}
	if s.veil.Settled {
		v.Creature.Stable, v.Creature.WakeIn = false, 0
	}
	return v
}

// Reveal lets the players know how things stand, and returns an [EventRevealed]
// with the true account of all that happened in secret; nil if nothing did. Later
// saves are secret again. [Game.Play] reveals by itself what anyone would see: the
// creature wakes, its visible effects change, something kills it that would have
// done so whatever its saves, or someone heals, aids or tries to revive it.
func (s *Seat) Reveal() []Event {
	v := s.veil
	if v == nil {
		return nil
	}
	s.veil = nil
	return slices.Concat([]Event{{Kind: EventRevealed, At: v.Seen.Clock, Amount: len(v.Withheld)}}, v.Withheld)
}

// playVeiled plays a step on a creature whose saves are secret, unless the step
// is of the kind that reveals, and must be played openly.
func (g *Game) playVeiled(s *Seat, c *Creature, step Step, thrown []dice.Throw) (out Outcome, done bool, err error) {
	r := g.x.rules
	next := veil{Seen: *c}
	if s.veil != nil {
		next = *s.veil
	}
	trial := &rehearsal{veiled: true}
	out.Public, err = trial.run(r, &next.Seen, step)
	switch {
	case errors.Is(err, ErrNotDead) && !errors.Is(err, ErrInvalid) && !errors.Is(err, ErrForbidden), trial.tended, next.Seen.Dead:
		return Outcome{}, false, nil
	case err != nil:
		return Outcome{}, true, err
	case trial.wanted == nil && !trial.touched && s.veil == nil:
		return Outcome{}, false, nil // there is nothing to hide yet
	}
	if next.Settled { // it may be dead instead
		out.Public = slices.DeleteFunc(out.Public, func(e Event) bool { return e.Kind == EventDyingAgain })
	}
	if p := trial.wanted; p != nil {
		// The dice are thrown even for one who no longer needs them, or their silence would tell.
		if thrown == nil && p.Dice != nil {
			if s.OwnDice.cover(p.Purpose) {
				return Outcome{Prompt: s.ask(&pending{Prompt: *p, Before: *c})}, true, nil
			}
			t, err := g.rollFor(p)
			if err != nil {
				return Outcome{}, true, err
			}
			thrown = []dice.Throw{t}
		}
		out.Public = append(out.Public, Event{Kind: EventSecretRoll, Cause: p.Cause, At: next.Seen.Clock, Name: p.Purpose})
	}

	out.Events, _, err = g.replay(c, step, thrown, NoOwnDice, false)
	if errors.Is(err, ErrDice) || errors.Is(err, ErrEndless) {
		return Outcome{}, true, err
	}
	out.Refused = err
	next.Settled = next.Seen.Stable && (next.Settled || trial.settled)
	next.Withheld = withhold(next.Withheld, out.Events)
	s.pending, s.veil = nil, &next
	if !r.lookAlike(c, &next.Seen) {
		out.Public = s.Reveal()
	}
	return out, true, nil
}

// hideDropSave returns the events of a drop as players see them. Its outcome
// shows, but not its dice.
func hideDropSave(events []Event) []Event {
	i := slices.IndexFunc(events, func(e Event) bool { return e.Roll != nil && e.Roll.Purpose == PurposeDropSave })
	if i < 0 {
		return events
	}
	e := events[i]
	return slices.Concat(events[:i], []Event{{Kind: EventSecretRoll, Cause: e.Cause, At: e.At, Name: PurposeDropSave}}, hideDropSave(events[i+1:]))
}

// withhold appends copies of events, since the game may reuse the originals.
func withhold(kept, events []Event) []Event {
	if len(events) == 0 {
		return kept
	}
	kept = slices.Concat(kept, events)
	for i := len(kept) - len(events); i < len(kept); i++ {
		e := &kept[i]
		if e.Roll != nil {
			e.Roll = new(*e.Roll)
			e.Roll.Dice, e.Roll.Modifiers = slices.Clone(e.Roll.Dice), slices.Clone(e.Roll.Modifiers)
		}
		if e.Injury != nil {
			e.Injury = new(*e.Injury)
		}
	}
	return kept
}

// lookAlike reports whether an onlooker could take the real creature for the one
// that is seen. The unconscious and the dead lie equally still.
func (r *Rules) lookAlike(real, seen *Creature) bool {
	if real.HP > 0 || seen.HP > 0 || real.Death.Remains != Corpse {
		return false
	}
	for p := injury.Head; p <= injury.Leg; p++ {
		if real.Body.Working(p) != seen.Body.Working(p) {
			return false
		}
	}
	is, seems := r.Effects(*real), r.Effects(*seen)
	if seems.Has(Unconscious) {
		return real.Dead || is.Has(Unconscious)
	}
	return slices.Equal(is, seems)
}

// veiled reports whether the call is a rehearsal for the players, and so must
// skip what is about to happen to a creature that is down.
func (x *Call) veiled() bool {
	if x.trial == nil || !x.trial.veiled {
		return false
	}
	x.trial.touched = true
	return true
}

// tend notes that someone is treating the creature, and would find out how it is.
func (x *Call) tend() {
	if x.trial != nil && x.faults == nil {
		x.trial.tended = true
	}
}

// settleUnseen plays out the turns as far as the players can know.
func (x *Call) settleUnseen() {
	x.c.Stable, x.c.WakeIn = true, MaxTime
	most := x.limits()
	x.c.Successes, x.c.Failures = 0, min(x.c.Failures, most.failures)
	x.trial.settled = true
	x.trial.wanted = &Prompt{Purpose: PurposeDeathSave, Cause: x.cause}
}
