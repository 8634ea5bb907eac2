package dying

import (
	"slices"
	"strconv"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A Prompt is a roll or a choice that a call needs.
type Prompt struct {
	// ID and Who are set when package live asks a player. The answer must give the ID.
	ID  int64  `json:"id,omitzero"`
	Who string `json:"who,omitzero"`

	Purpose string `json:"purpose"`
	Cause   string `json:"cause,omitzero"` // what brought it on, as in [Event]
	// Choice marks a question in place of a roll. Yes is its default.
	Choice bool `json:"choice,omitzero"`
	Yes    bool `json:"yes,omitzero"`

	Test       TestKind `json:"-"` // as in [Roll], for the first throw of a test
	By         Roller   `json:"-"`
	Incidental bool     `json:"-"`               // as in [dice.Throw]
	Reroll     bool     `json:"reroll,omitzero"` // a d20 that replaces another, as for Lucky
	Ability    Ability  `json:"ability,omitzero"`
	Skill      string   `json:"skill,omitzero"`
	DC         int      `json:"dc,omitzero"`
	// Notation is the whole roll, such as "2d20 keep highest + 1d4 + 2".
	Notation string `json:"notation,omitzero"`
	// Dice are the dice to throw, in the order in which to give their faces.
	Dice      []dice.Die `json:"dice,omitzero"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
}

// A Roller says whose dice a roll is.
type Roller uint8

// The rollers.
const (
	ByAnyone Roller = iota // the game's, unless the player rolls everything
	ByPlayer               // the creature's player's, as a save is
	ByOthers               // never that player's
)

// String returns the request in English, such as "death save: 1d20 + 2 against
// DC 10" or "spend hero points?".
func (p *Prompt) String() string {
	if p.Choice {
		return refusal.Clean(words(p.Purpose)) + "?"
	}
	text := (&Roll{Purpose: p.Purpose, Ability: p.Ability}).title() + ": " + p.Notation
	if p.Reroll {
		text += " as a reroll"
	} else if len(p.Modifiers) > 0 && len(p.Dice) > 0 { // dice that are added after the d20 have a source
		text += from(p.Dice[0].Label)
	}
	if p.DC != 0 {
		text += " against DC " + strconv.Itoa(p.DC)
	}
	return refusal.Clean(text)
}

// Choose asks the creature's player a question, and returns the answer. With no
// player to ask it is byDefault. The purpose is a stable key that reads as what
// would be done, such as "spend-hero-points".
func (x *Call) Choose(purpose string, byDefault bool) bool {
	x.faults.Name("purpose", purpose)
	x.proceed()
	yes := byDefault
	if x.answer != nil {
		x.prompt = Prompt{Purpose: purpose, Cause: x.Cause, Choice: true, Yes: byDefault, By: ByPlayer}
		if err := x.ask(); err != nil {
			x.faults.Join(err)
			x.proceed()
		}
		yes = x.prompt.Yes
	}
	e := x.event(EventChose)
	if e.Name = purpose; yes {
		e.Value = 1
	}
	return yes
}

// An asker is a source that puts the call's prompt to whoever answers for it.
type asker Call

func (x *Call) asker(r *Roll, dd []dice.Die, how throwing) dice.Source {
	x.prompted = r
	p := &x.prompt
	*p = Prompt{}
	p.Purpose, p.Ability, p.Skill, p.DC, p.Modifiers = r.Purpose, r.Ability, r.Skill, r.DC, r.Modifiers
	p.Cause, p.Dice, p.By, p.Incidental, p.Reroll = x.Cause, dd, how.by, how.incidental, how.reroll
	if !how.reroll && !r.Amended {
		p.Test = r.Test
	}
	return (*asker)(x)
}

func (a *asker) Roll(t dice.Throw) error {
	x := (*Call)(a)
	if err := x.ask(); err != nil || !x.probing {
		return err
	}
	for i := range t.Dice {
		t.Dice[i].Face = (t.Dice[i].Sides + 1) / 2
	}
	return nil
}

// ask has the prompt answered, unless nothing that follows will be kept.
func (x *Call) ask() error {
	if x.probing {
		return nil
	}
	err := x.answer(&x.c, &x.prompt)
	if err != ErrRollPending || !x.mayWait {
		return err
	}
	x.waited.Creature = x.c
	x.waited.Events, x.waited.Prompt = x.copyEvents(), x.copyPrompt()
	// The result is now saved in x.waited. Stopping by a panic is slow, so the call runs on
	// with stand-in dice, and is stopped only if it spends more than this small budget.
	const nearlyOver = 16
	x.probing, x.spent = true, callBudget-nearlyOver
	return nil
}

// copyPrompt returns the prompt for the caller to keep, in one allocation with its first die.
func (x *Call) copyPrompt() *Prompt {
	kept := new(struct {
		Prompt
		die [1]dice.Die
	})
	p := &kept.Prompt
	if *p = x.prompt; !p.Choice {
		p.Notation, p.Dice, p.Modifiers = x.prompted.notation(p.Dice), append(kept.die[:0], p.Dice...), slices.Clone(p.Modifiers)
	}
	return p
}
