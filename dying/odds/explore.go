package odds

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A call is one of the engine's, of those that a question is played with.
type call uint8

const (
	hit call = iota
	aid
	startTurn
	endTurn
	wake
	calls // how many there are
)

// A state is a creature that has more to go through.
type state struct {
	situation
	steps [calls]int32 // 0 for one not yet met
}

type situation struct {
	creature dying.Creature
	// ended says that dying has ended once, so that only survival is still open.
	ended bool
}

// An explorer builds a chain, by making each call with every face.
type explorer struct {
	chain
	ctx  context.Context
	q    Question
	game *dying.Game
	dice walker

	states     map[situation]*state
	latest     *state // most branches lead where the one before did
	injurySets map[string]int32
	now        situation
}

func explore(ctx context.Context, rules *dying.Rules, c dying.Creature, q Question) (*chain, error) {
	x := &explorer{ctx: ctx, q: q, states: make(map[situation]*state, 16), latest: &state{situation: situation{creature: c}}}
	x.game = rules.With(&x.dice).ReuseEvents()
	x.q.Modifiers = labelled(q.Modifiers)
	if err := x.planRound(); err != nil {
		return nil, err
	}
	x.injuries = [][]string{nil}
	x.edges = make([]edge, 0, 64)
	// A hit for 0 does nothing but check the creature and the modifiers.
	x.steps = append(make([]step, first, 32), step{state: x.latest, call: hit})
	x.latest = nil
	for i := int32(first); int(i) < len(x.steps); i++ {
		if err := x.expand(i); err != nil {
			return nil, err
		}
	}
	return &x.chain, nil
}

// labelled gives a source to any d20 that is added without one, which would
// otherwise pass for a second die of the test itself.
func labelled(mods []dying.Modifier) []dying.Modifier {
	mods = slices.Clone(mods)
	for i := range mods {
		if m := &mods[i]; m.Source == "" && m.Sides == 20 {
			m.Source = "bonus"
		}
	}
	return mods
}

func (x *explorer) planRound() error {
	x.round = []call{startTurn, endTurn}
	if x.q.Helper == nil {
		return nil
	}
	h := *x.q.Helper
	h.Modifiers = labelled(h.Modifiers)
	x.q.Helper = &h

	// First aid for the unhurt is refused with every reason, so this shows what
	// else would stand in the helper's way.
	_, err := x.game.FirstAid(&dying.Creature{HP: 1, MaxHP: 1}, h.Bonus, h.Modifiers...)
	switch refusal, _ := errors.AsType[*dying.Refusal](err); {
	case errors.Is(err, dying.ErrInvalid):
		return dying.Refuse(slices.DeleteFunc(refusal.Faults, func(f dying.Fault) bool { return f.Reason != dying.ErrInvalid })...)
	case errors.Is(err, dying.ErrForbidden):
	case h.After:
		x.round = []call{startTurn, endTurn, aid}
	default:
		x.round = []call{aid, startTurn, endTurn}
	}
	return nil
}

// expand finds the edges of a step, and adds the steps that they lead to.
func (x *explorer) expand(i int32) error {
	s := x.steps[i]
	s.from = int32(len(x.edges))
	then := x.round[(slices.Index(x.round, s.call)+1)%len(x.round)]
	for n, more := 0, true; more; n, more = n+1, x.dice.next() {
		if n%64 == 0 && x.ctx.Err() != nil {
			return x.ctx.Err()
		}
		x.now = s.state.situation
		events, err := x.make(s.call, &x.now.creature)
		switch {
		case x.dice.err != nil:
			return x.dice.err
		case err != nil:
			return err
		case x.dice.made != len(x.dice.throws):
			return errUnrepeatable()
		}
		e := edge{chance: x.dice.chance()}
		if !x.now.ended {
			saves, injuries := x.read(events)
			s.saves, e.injuries = s.saves+e.chance*float64(saves), injuries
		}
		if err := x.follow(&e, then); err != nil {
			return err
		}
		x.add(e, s.from)
	}
	done := &x.steps[i]
	done.from, done.to, done.saves = s.from, int32(len(x.edges)), s.saves
	return nil
}

func (x *explorer) make(what call, c *dying.Creature) ([]dying.Event, error) {
	switch what {
	case hit:
		return x.game.Damage(c, x.q.Hit, x.q.Modifiers...)
	case startTurn:
		return x.game.StartTurn(c, x.q.Modifiers...)
	case endTurn:
		return x.game.EndTurn(c, x.q.Modifiers...)
	case wake:
		return x.game.Elapse(c, c.WakeIn)
	}
	if c.Status() != dying.Dying { // only a doom is left
		return nil, nil
	}
	return x.game.FirstAid(c, x.q.Helper.Bonus, x.q.Helper.Modifiers...)
}

// read counts a call's death saves, and finds its set of injuries.
func (x *explorer) read(events []dying.Event) (saves int, injuries int32) {
	var names []string
	for i := range events {
		switch e := &events[i]; {
		case e.Roll != nil && e.Kind == dying.EventRoll:
			if p := e.Roll.Purpose; p == dying.PurposeDeathSave || p == dying.PurposeDropSave {
				saves++
			}
		case e.Injury != nil && e.Kind == dying.EventInjured:
			names = append(names, e.Injury.Name)
		}
	}
	if names == nil {
		return saves, 0
	}
	slices.Sort(names)
	key := fmt.Sprintf("%q", names)
	if x.injurySets == nil {
		x.injurySets = map[string]int32{}
	}
	if x.injurySets[key] == 0 {
		x.injurySets[key] = int32(len(x.injuries))
		x.injuries = append(x.injuries, names)
	}
	return saves, x.injurySets[key]
}

// follow points an edge at what comes next for the creature as it now is.
func (x *explorer) follow(e *edge, then call) error {
	c := &x.now.creature
	if status := c.Status(); status != dying.Dying && !c.Doomed {
		if !x.now.ended {
			e.ends, x.now.ended = status, true
		}
		switch {
		case c.Dead:
			e.to = died
			return nil
		case c.WakeIn == 0:
			e.to = lived
			return nil
		}
		then = wake
	}
	if x.latest == nil || x.latest.situation != x.now {
		if x.latest = x.states[x.now]; x.latest == nil {
			if len(x.states) == maxStates {
				return tooLarge("states", maxStates, "the creature can be in more than %d states, so a counter may have no bound")
			}
			x.latest = &state{situation: x.now}
			x.states[x.now] = x.latest
		}
	}
	if x.latest.steps[then] == 0 {
		x.latest.steps[then] = int32(len(x.steps))
		x.steps = append(x.steps, step{state: x.latest, call: then})
	}
	e.to = x.latest.steps[then]
	return nil
}

// add gives an edge to the step whose edges start at from, as part of a like one if it can.
func (x *explorer) add(e edge, from int32) {
	last := &x.steps[e.to].lastIn
	if *last > from {
		if like := &x.edges[*last-1]; like.ends == e.ends && like.injuries == e.injuries {
			like.chance += e.chance
			return
		}
	}
	x.edges = append(x.edges, e)
	*last = int32(len(x.edges))
}
