package dying

import (
	"slices"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

// calls is a pool of Calls, so that their scratch memory is reused.
var calls = sync.Pool{New: func() any { return new(Call) }}

// scratch is the memory that a call works in. It only grows during a call, so a
// pointer into it stays good until the call ends.
type scratch struct {
	events        []Event
	rolls         []Roll
	dice          []dice.Die
	mods          []Modifier
	steps         []Action
	groups        []group
	derived       effect.Effects
	amendmentRoom []*amendment
	prompt        Prompt
	prompted      *Roll // what the prompt is part of
}

func (s *scratch) empty() {
	s.events = s.events[:0]
	s.rolls = s.rolls[:0]
	s.dice = s.dice[:0]
	s.mods = s.mods[:0]
	s.steps = s.steps[:0]
}

// extend lengthens a list by one, and returns that place, which may hold an old
// value. Filling it in there is quicker than appending a value made elsewhere.
func extend[T any](list *[]T) *T {
	n := len(*list)
	if n < cap(*list) {
		*list = (*list)[:n+1]
		return &(*list)[n]
	}
	*list = append(*list, *new(T))
	return &(*list)[n]
}

// layDice adds dice that are about to be thrown.
func (s *scratch) layDice(count, sides int) {
	for range count {
		d := extend(&s.dice)
		*d = dice.Die{}
		d.Sides = sides
	}
}

func (s *scratch) keepModifiers(mods []Modifier) []Modifier {
	from := len(s.mods)
	s.mods = append(s.mods, mods[:min(len(mods), maxEntries+1)]...) // one too many is enough to be refused
	return slices.Clip(s.mods[from:])
}

// borrow returns a call that can answer questions about c. Release it afterwards.
func (r *Rules) borrow(c *Creature) *Call {
	x := calls.Get().(*Call)
	x.begin(r, c)
	return x
}

func (x *Call) release() {
	const mostEvents = 256 // the memory that a rare long call needed is not worth keeping
	if x.src, x.answer = nil, nil; cap(x.events) <= mostEvents {
		calls.Put(x)
	}
}

// A bundle holds a short call's events with its first roll, in one allocation.
type bundle[Events any] struct {
	events Events
	roll   Roll
	die    [1]dice.Die
}

// copyEvents returns the events with all that they point to, for the caller to keep.
func (s *scratch) copyEvents() []Event {
	var events []Event
	var roll *Roll
	var room []dice.Die
	switch n := len(s.events); {
	case n == 0:
		return nil
	case len(s.rolls) == 0 || n > 6:
		events = make([]Event, n)
	case n <= 2:
		b := new(bundle[[2]Event])
		events, roll, room = b.events[:n:n], &b.roll, b.die[:0]
	case n == 3:
		b := new(bundle[[3]Event])
		events, roll, room = b.events[:], &b.roll, b.die[:0]
	default:
		b := new(bundle[[6]Event])
		events, roll, room = b.events[:n:n], &b.roll, b.die[:0]
	}
	copy(events, s.events)
	for i := range events {
		from := events[i].Roll
		if from == nil {
			continue
		}
		if roll == nil {
			b := new(bundle[struct{}])
			roll, room = &b.roll, b.die[:0]
		}
		*roll = *from
		if from.Dice != nil {
			roll.Dice = append(room, from.Dice...)
		}
		roll.Modifiers = slices.Clone(from.Modifiers)
		events[i].Roll, roll = roll, nil
	}
	return events
}
