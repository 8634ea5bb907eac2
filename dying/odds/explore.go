package odds

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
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

// An explorer builds a chain, by making each call with every face.
type explorer struct {
	chain
	ctx   context.Context
	q     Question
	rules *dying.Rules
	game  *dying.Game
	dice  walker

	states     states
	injurySets map[string]int32

	falls   map[string]*falls // by the kind of roll
	checked map[twin]bool
	walked  float64 // how many branches the checks have walked in full
	faces   []int   // reused
	// byFace says that the rules have failed a check, so that nothing is merged.
	byFace bool

	at     step      // the one being expanded
	then   call      // what follows it in a round
	now    situation // what its call is made on
	played int
}

// idle holds explorers for the next question, since a small one would otherwise
// spend much of its time on the garbage collector.
var idle = sync.Pool{New: func() any { return new(explorer) }}

// release empties the explorer but for its buffers, and gives it up unless those are large.
func (x *explorer) release() {
	const large = 4096 // edges
	if cap(x.edges) <= large {
		clear(x.steps)
		*x = explorer{rules: x.rules, game: x.game, chain: chain{steps: x.steps[:0], edges: x.edges[:0]},
			dice: walker{thrown: x.dice.thrown}}
		idle.Put(x)
	}
}

func (x *explorer) explore(ctx context.Context, rules *dying.Rules, c dying.Creature, q Question) error {
	x.ctx, x.q = ctx, q
	if x.game == nil || x.rules != rules {
		x.rules, x.game = rules, rules.With(&x.dice).ReuseEvents()
	}
	x.q.Modifiers = labelled(q.Modifiers)
	if err := x.planRound(); err != nil {
		return err
	}
	x.injuries = [][]string{nil}
	x.now.creature = c
	start, err := x.states.find(&x.now)
	// A hit for 0 does nothing but check the creature and the modifiers.
	x.steps = append(x.steps, []step{first: {state: start, call: hit}}...)
	for i := int32(first); err == nil && int(i) < len(x.steps); i++ {
		if err = x.expand(i); err == errMisjudged {
			// The steps so far rest on the same mistake, so all are walked again.
			x.byFace, x.edges, x.dice = true, x.edges[:0], walker{}
			i, err = first-1, nil
		}
	}
	return err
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
	x.at = x.steps[i]
	x.at.from, x.at.saves = int32(len(x.edges)), 0
	x.then = x.round[(slices.Index(x.round, x.at.call)+1)%len(x.round)]
	if err := x.walk(); err != nil {
		return err
	}
	s := &x.steps[i]
	s.from, s.to, s.saves = x.at.from, int32(len(x.edges)), x.at.saves
	return nil
}

// walk makes the present step's call with every face, unless its first branch
// shows that it is better merged.
func (x *explorer) walk() error {
	events, err := x.play()
	if !x.byFace && (err != nil && errors.Is(err, ErrTooLarge) || len(x.dice.dice) > 1 && slices.ContainsFunc(events, isTest)) {
		x.dice.restart()
		return x.merge()
	}
	for ; err == nil; events, err = x.play() {
		r, err := x.result(events)
		if err != nil {
			return err
		}
		if x.add(r, x.dice.chance()); !x.dice.next() {
			return nil
		}
	}
	return err
}

func isTest(e dying.Event) bool { return e.Roll != nil && e.Roll.Test != 0 }

// play makes the present step's call, with the walker's present faces.
func (x *explorer) play() ([]dying.Event, error) {
	const patience = 64 // calls between looks at the context
	if x.played++; x.played%patience == 0 && x.ctx.Err() != nil {
		return nil, x.ctx.Err()
	}
	x.now, x.dice.thrown = x.at.state.situation, x.dice.thrown[:0]
	events, err := x.make(x.at.call, &x.now.creature)
	switch {
	case x.dice.err != nil:
		return nil, x.dice.err
	case err == nil && len(x.dice.thrown) < len(x.dice.throws):
		return nil, errUnrepeatable()
	}
	return events, err
}

// A result is all that the odds take from one call.
type result struct {
	outcome
	saves int
}

// result returns what came of the call just played.
func (x *explorer) result(events []dying.Event) (r result, err error) {
	if !x.now.ended {
		r.saves, r.injuries = x.read(events)
	}
	r.to, r.ends, err = x.follow()
	return r, err
}

// add gives the present step a chance of a result.
func (x *explorer) add(r result, chance float64) {
	x.at.saves += chance * float64(r.saves)
	last := &x.steps[r.to].lastIn
	if *last > x.at.from && int(*last) <= len(x.edges) && x.edges[*last-1].outcome == r.outcome {
		x.edges[*last-1].chance += chance
	} else {
		x.edges = append(x.edges, edge{r.outcome, chance})
		*last = int32(len(x.edges))
	}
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
			x.forgetDays(e.Injury.Bane)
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

// forgetDays gives a bane the least time that its die can come with. Days are
// incidental, and as they add up for ever they would make the states endless.
func (x *explorer) forgetDays(bane injury.Bane) {
	body := &x.now.creature.Body
	sides, _ := body.Bane(bane)
	row := injury.Row{Bane: bane, Dice: 1, Sides: 1}
	var r injury.Result
	for err := body.Cure(bane); err == nil && r.Sides < sides; {
		r, err = body.Suffer(row, &x.dice)
	}
}

// follow returns the step that comes next for the creature as it now is.
func (x *explorer) follow() (to int32, ends dying.Status, err error) {
	c, then := &x.now.creature, x.then
	if status := c.Status(); status != dying.Dying && !c.Doomed {
		if !x.now.ended {
			ends, x.now.ended = status, true
		}
		switch {
		case c.Dead:
			return died, ends, nil
		case c.WakeIn == 0:
			return lived, ends, nil
		}
		then = wake
	}
	s, err := x.states.find(&x.now)
	if err != nil {
		return 0, 0, err
	}
	if s.steps[then] == 0 {
		s.steps[then] = int32(len(x.steps))
		x.steps = append(x.steps, step{state: s, call: then})
	}
	return s.steps[then], ends, nil
}
