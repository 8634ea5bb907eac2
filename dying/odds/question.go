package odds

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A Question says what befalls the creature. The zero value asks about it as it
// is, left alone.
//
// First and the Hit come before any round. Rounds follow until dying ends, which
// may be at once, and the rest of the script is not played. An action that the
// creature's state or the rules refuse, such as healing the dead, is skipped; one
// that is invalid refuses the question.
type Question struct {
	// First is done in order, such as a rest since the last fight.
	First []dying.Action `json:"first,omitzero"`
	// Hit lands next, unless its Amount is 0.
	Hit dying.Hit `json:"hit,omitzero"`
	// Modifiers apply to every save that the creature makes.
	Modifiers []dying.Modifier `json:"modifiers,omitzero"`
	// Script is what happens in the rounds, besides the creature's turn. Moves on
	// the same side of one turn are made in the order given.
	Script []Move  `json:"script,omitzero"`
	Helper *Helper `json:"helper,omitzero"`
	// Ends asks for [Odds.Ends].
	Ends bool `json:"ends,omitzero"`
}

// A Move is an action in one round, or in every round.
type Move struct {
	// Round counts from 1, the round of the creature's first turn. 0 is every round.
	Round int `json:"round,omitzero"`
	// After puts the move after the creature's turn, not before.
	After  bool         `json:"after,omitzero"`
	Action dying.Action `json:"action"`
}

// A Helper is shorthand for a last [Move] that tries first aid in every round.
// Under rules that forbid stabilising, a helper makes no difference.
type Helper struct {
	// Bonus and Modifiers are for the helper's check.
	Bonus     int              `json:"bonus,omitzero"`
	Modifiers []dying.Modifier `json:"modifiers,omitzero"`
	// After puts the helper's turn after the creature's in each round, not before.
	After bool `json:"after,omitzero"`
}

func (h *Helper) move() Move {
	return Move{After: h.After, Action: dying.Action{Verb: dying.VerbFirstAid, Amount: h.Bonus, Modifiers: h.Modifiers}}
}

func (q *Question) check(rules *dying.Rules) error {
	if len(q.First) > maxMoves || len(q.Script) > maxMoves {
		return tooLarge("script", maxMoves, "the script has more than %d actions")
	}
	var f refusal.Faults
	for _, m := range q.Script {
		if m.Round > maxRounds {
			return tooLarge("script", maxRounds, "the script goes on for more than %d rounds")
		}
		f.Within("round", m.Round, 0, maxRounds)
	}
	if q.Helper != nil { // who may never be needed
		if _, err := rules.Preview(dying.Creature{HP: 1, MaxHP: 1}, q.Helper.move().Action); !skippable(err) {
			f.Join(err)
			f = slices.DeleteFunc(f, func(f dying.Fault) bool { return f.Reason != dying.ErrInvalid })
		}
	}
	return f.Err()
}

// seesIncidentals reports whether the answer could depend on incidental dice even
// under rules that read only totals: on how long something lasts, or on which
// part was lost.
func (q *Question) seesIncidentals() bool {
	sees := func(a dying.Action) bool {
		switch a.Verb {
		case dying.VerbDamage, dying.VerbDrop, dying.VerbHeal, dying.VerbTempHP, dying.VerbFirstAid, dying.VerbStabilize,
			dying.VerbExhaust, dying.VerbShortRest, dying.VerbLongRest:
			return a.At != nil
		}
		return true
	}
	return q.Ends || slices.ContainsFunc(q.First, sees) || slices.ContainsFunc(q.Script, func(m Move) bool { return sees(m.Action) })
}
