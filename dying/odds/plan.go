package odds

import (
	"errors"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A plan is the calls of the engine that a question is played with. It begins
// with three for after dying has ended, when only survival is still open. Then
// come the question's opening, its scripted rounds, and a round that repeats.
type plan []call

// The places in every plan.
const (
	waiting = iota // for the creature to wake
	lateStart
	lateEnd
	opening
)

// A call is one action in a plan.
type call struct {
	action dying.Action
	next   int32 // its place in the plan

	optional   bool // it is skipped if it is refused
	opensWith  bool // more of the opening follows
	endsRound  bool // or ends the opening
	movesAhead bool // some move comes in a later call
}

func newPlan(q *Question) plan {
	moves := q.Script
	if q.Helper != nil {
		moves = append(slices.Clip(moves), q.Helper.move())
	}
	lastScripted := 0
	for _, m := range moves {
		lastScripted = max(lastScripted, m.Round)
	}

	p := make(plan, 0, opening+len(q.First)+3+len(moves))
	add := func(a dying.Action, optional bool) *call {
		if a.Verb != dying.VerbFirstAid && a.Verb != dying.VerbModify { // theirs are not for the call's saves
			a.Modifiers = joined(q.Modifiers, a.Modifiers)
		}
		p = append(p, call{action: a, next: int32(len(p) + 1), optional: optional})
		return &p[len(p)-1]
	}
	addTurn := func() {
		add(dying.Action{Verb: dying.VerbStartTurn}, false)
		add(dying.Action{Verb: dying.VerbEndTurn}, false)
	}
	addMoves := func(round int, after bool) {
		for _, m := range moves {
			if m.After == after && (m.Round == 0 || m.Round == round) {
				add(m.Action, true)
			}
		}
	}

	add(dying.Action{Verb: dying.VerbWait}, false)
	addTurn()
	p[lateEnd].next = lateStart
	for _, a := range q.First {
		add(a, true).opensWith = true
	}
	// A hit for 0 does nothing but check the creature and the modifiers.
	add(dying.Action{Verb: dying.VerbDamage, Hit: q.Hit}, false).endsRound = true
	rounds, repeating := len(p), 0
	for round := 1; round <= lastScripted+1; round++ {
		repeating = len(p)
		addMoves(round, false)
		addTurn()
		addMoves(round, true)
		p[len(p)-1].endsRound = true
	}
	p[len(p)-1].next = int32(repeating)

	ahead := slices.ContainsFunc(p[repeating:], func(c call) bool { return c.optional })
	for i := len(p) - 1; i >= rounds-1; i-- {
		p[i].movesAhead, ahead = ahead, ahead || p[i].optional
	}
	return p
}

func joined(a, b []dying.Modifier) []dying.Modifier {
	if len(b) == 0 {
		return a
	}
	return slices.Concat(a, b)
}

// skippable reports whether a refusal is only that the action does not apply.
func skippable(err error) bool {
	return !errors.Is(err, dying.ErrInvalid) && !errors.Is(err, dying.ErrEndless) && !errors.Is(err, dying.ErrDice)
}
