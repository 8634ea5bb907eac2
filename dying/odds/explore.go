package odds

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// An explorer builds a chain, by making each call with every face.
type explorer struct {
	chain
	ctx      context.Context
	game     *dying.Game
	dice     roller
	keepEnds bool

	states     states
	stepIndex  map[stepKey]int32
	injurySets map[string]int32

	now    dying.Creature // what the present call is made on
	played int
}

// idle holds explorers for the next question, since a small one would otherwise
// spend much of its time on the garbage collector.
var idle = sync.Pool{New: func() any { return &explorer{stepIndex: map[stepKey]int32{}} }}

func borrow(rules *dying.Rules) *explorer {
	x := idle.Get().(*explorer)
	if x.game == nil || x.game.Rules() != rules {
		x.game = rules.Asking(x.dice.answer).ReuseEvents()
	}
	x.states.rules, x.dice.reads = rules, rules.Reads()
	return x
}

// release empties the explorer but for its buffers, and gives it up unless those are large.
func (x *explorer) release() {
	const large = 256 // steps
	if len(x.steps) <= large && cap(x.edges) <= 16*large {
		clear(x.steps)
		clear(x.stepIndex)
		*x = explorer{game: x.game, stepIndex: x.stepIndex, chain: chain{steps: x.steps[:0], edges: x.edges[:0]}}
		idle.Put(x)
	}
}

// explore finds every step that can follow from the starts.
func (x *explorer) explore(starts []End) error {
	x.injuries, x.steps = [][]string{nil}, append(x.steps, make([]step, first+1)...)
	for i := range starts {
		s, err := x.states.find(&starts[i].Creature)
		if err != nil {
			return err
		}
		x.link(0, outcome{to: x.stepFor(s, opening)}, starts[i].Chance)
	}
	x.steps[first].to = int32(len(x.edges))
	for i := int32(first + 1); int(i) < len(x.steps); i++ {
		if len(x.steps) > maxSteps {
			return tooLarge("steps", maxSteps, "the question can take more than %d different steps")
		}
		if err := x.expand(i); err != nil {
			return err
		}
	}
	return nil
}

// expand finds the edges of a step, and adds the steps that they lead to.
func (x *explorer) expand(i int32) error {
	from, state, place := int32(len(x.edges)), x.steps[i].state, x.steps[i].place
	saves := 0.0
	x.dice.alike = nil
	for more := true; more; more = x.dice.next() {
		events, err := x.play(state, place)
		if err != nil {
			return err
		}
		if x.dice.junction.reached {
			x.dice.putAside(events)
			continue
		}
		o, err := x.follow(place)
		if err != nil {
			return err
		}
		chance := x.dice.chance()
		if place >= opening {
			saves += chance * float64(countSaves(events))
			o.injuries = x.injurySet(events)
		}
		x.link(from, o, chance)
	}
	s := &x.steps[i]
	s.from, s.to, s.saves = from, int32(len(x.edges)), saves
	return nil
}

// play makes a call on a copy of the creature, with the present branch's faces.
func (x *explorer) play(s *state, place int32) ([]dying.Event, error) {
	const patience = 64 // calls between looks at the context
	if x.played++; x.played%patience == 0 && x.ctx.Err() != nil {
		return nil, x.ctx.Err()
	}
	if err := x.dice.spend(1); err != nil {
		return nil, err
	}
	call := &x.plan[place]
	if place == waiting {
		call.action.Span.Time = untilWaking(&s.creature)
	}
	x.now = s.creature
	x.dice.begin()
	events, err := x.game.Act(&x.now, call.action)
	switch {
	case x.dice.err != nil:
		return nil, x.dice.err
	case err != nil && !(call.optional && skippable(err)):
		return nil, err
	case x.dice.depth < len(x.dice.branch):
		return nil, errUnrepeatable()
	case place == waiting && s.creature.WakeIn == 0:
		// A timer may renew itself for ever, and the states must repeat to show it.
		x.now.Clock = s.creature.Clock
	}
	return events, nil
}

// untilWaking returns the time until the next thing that might wake or kill a creature at 0,
// or 0 if it needs no waking or nothing will.
func untilWaking(c *dying.Creature) dying.Seconds {
	next := c.WakeIn
	if next == 0 && (c.HP > 0 || c.Dead) {
		return 0
	}
	for _, s := range c.Timers.All() {
		if s.Time > 0 && (next == 0 || s.Time < next) {
			next = s.Time
		}
	}
	return next
}

// follow returns what comes after the call just played.
func (x *explorer) follow(place int32) (o outcome, err error) {
	call, status, late := &x.plan[place], x.now.Status(), place < opening
	if status == dying.Dead && !call.opensWith && (late || !x.keepEnds) {
		if !late {
			o.ends = status
		}
		o.to = died
		return o, nil
	}
	s, err := x.states.find(&x.now)
	if err != nil {
		return o, err
	}
	if s.turnDue || call.opensWith || status == dying.Dying && call.movesAhead {
		o.to = x.stepFor(s, call.next)
		return o, nil
	}
	if !late {
		if o.ends = status; x.keepEnds {
			o.endsIn = s
		}
	}
	switch {
	case status == dying.Dead:
		o.to = died
	case untilWaking(&s.creature) == 0:
		o.to = lived
	default:
		o.to = x.stepFor(s, waiting)
	}
	return o, nil
}

// stepFor returns the step that makes a call on a state, adding it if it is new.
func (x *explorer) stepFor(s *state, place int32) int32 {
	if s.lastStep != 0 && x.steps[s.lastStep].place == place {
		return s.lastStep
	}
	key := stepKey{s, place}
	if s.lastStep = x.stepIndex[key]; s.lastStep == 0 {
		s.lastStep = int32(len(x.steps))
		x.steps, x.stepIndex[key] = append(x.steps, step{stepKey: key}), s.lastStep
	}
	return s.lastStep
}

// link adds a chance of an outcome to the step whose edges start at from.
func (x *explorer) link(from int32, o outcome, chance float64) {
	// Looking a short way back merges most like edges. One that is missed only takes room.
	const farthest = 8
	last := &x.steps[o.to].lastIn
	for i, n := *last, 0; i > from && n < farthest; i, n = x.edges[i-1].earlier, n+1 {
		if e := &x.edges[i-1]; e.outcome == o {
			e.chance += chance
			return
		}
	}
	x.edges = append(x.edges, edge{o, chance, *last})
	*last = int32(len(x.edges))
}

func countSaves(events []dying.Event) (saves int) {
	for i := range events {
		r := events[i].Roll
		if r != nil && !r.Amended && events[i].Kind == dying.EventRoll &&
			(r.Test == dying.Flat || r.Purpose == dying.PurposeDeathSave || r.Purpose == dying.PurposeDropSave) {
			saves++
		}
	}
	return saves
}

// injurySet returns the index in the chain of the injuries among the events.
func (x *explorer) injurySet(events []dying.Event) int32 {
	var names []string
	for i := range events {
		if e := &events[i]; e.Injury != nil && e.Kind == dying.EventInjured {
			names = append(names, e.Injury.Name)
		}
	}
	if names == nil {
		return 0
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
	return x.injurySets[key]
}
