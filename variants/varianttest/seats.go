package varianttest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
)

// This file plays through seats: with a player's own dice and choices, and in secret.

// A sitting is a creature at its seat, with what came of its last action.
type sitting struct {
	seat     live.Seat
	creature dying.Creature

	events  []dying.Event // as the game master is told them
	public  []dying.Event
	prompts []dying.Prompt
	err     error
}

// sit does an action through the seat, and answers each prompt with the trial's dice.
func (t *trial) sit(s *sitting, a dying.Action) *Violation {
	*s = sitting{seat: s.seat, creature: s.creature}
	game := t.rules.With(&t.dice)
	out, err := s.seat.Play(game, &s.creature, a)
	for {
		s.events, s.public, s.err = append(s.events, out.Events...), append(s.public, out.Public...), err
		p := out.Prompt
		if p == nil {
			s.seat.Cancel() // an error leaves the last prompt standing
			return nil
		}
		s.prompts = append(s.prompts, *s.seat.Pending())
		if t.firstTime([2]any{p.Purpose, s.seat.Secret}) {
			if s.seat, err = throughJSON(s.seat); err != nil {
				return broke(Storable, "a seat that waits for %q cannot be stored: %v", p, err)
			}
		}
		_ = t.dice.answer(nil, p) // these dice are not made to fail
		if p.Choice {
			out, err = s.seat.Choose(game, &s.creature, p.ID, p.Yes)
			continue
		}
		var faces []int
		for _, d := range p.Dice {
			faces = append(faces, d.Face)
		}
		out, err = s.seat.Answer(game, &s.creature, p.ID, faces...)
	}
}

// ownDice repeats a call with a player who is asked for the rolls and choices.
func (t *trial) ownDice(k *call) *Violation {
	if k.err != nil || k.throws > mostThrows {
		return nil
	}
	t.prepare(k)
	s := sitting{seat: live.Seat{OwnDice: []live.OwnDice{live.OwnSaves, live.AllOwnDice}[k.seed%2]}, creature: k.before}
	if v := t.sit(&s, k.action); v != nil {
		return v
	}
	sameKind := func(a, b dying.Event) bool { return a.Kind == b.Kind && a.Name == b.Name }
	if s.err != nil || s.creature != k.after || !slices.EqualFunc(s.events, k.events, sameKind) {
		return broke(Repeatable, "the call gave %v, and with a player who rolled the same faces %v, with the error %v; "+
			"a seat runs the action again for each answer, so a hook must ask for the same dice each time", k.events, s.events, s.err)
	}
	return nil
}

const secretAdvice = ". A secret seat also tries each action on the creature as it fell, with its tallies as they were " +
	"before the drop, so hooks must work for a dying creature whose tallies were never set"

// playInSecret plays twin games whose dice differ once the creature is down. For as
// long as both are secret, the players must not be able to tell them apart.
func (t *trial) playInSecret(r *rand.Rand) *Violation {
	one := sitting{seat: live.Seat{Secret: true, OwnDice: pick(r, live.NoOwnDice, live.OwnSaves)}, creature: t.newCreature(r)}
	var twin sitting
	var story scene
	for range callsEach {
		view := one.seat.View(one.creature)
		if !view.Hidden {
			twin, story = one, scene{rules: t.name, creature: one.creature, inSecret: true}
		}
		k := call{action: t.newAction(r, &view.Creature), seed: r.Uint64(), before: one.creature}
		story.actions = append(slices.Clip(story.actions), k.action)
		t.begin(story)
		partAt := 1
		if !view.Hidden {
			partAt += t.openThrows(&k)
		}
		for _, s := range []*sitting{&twin, &one} {
			k.before = s.creature
			t.dice.start(k.seed)
			t.dice.partAt, partAt, t.watcher.accepted = partAt, 0, false
			if v := t.sit(s, k.action); v != nil {
				return v
			}
			if v := t.goesOn(s, k, story); v != nil {
				return v
			}
		}
		if !one.seat.View(one.creature).Hidden || !twin.seat.View(twin.creature).Hidden || revealed(&one) || revealed(&twin) {
			one.seat.Reveal()
		} else if !reflect.DeepEqual(one.known(), twin.known()) {
			return broke(Secret, "the players are told %s, and with other dice %s", show(one.known()), show(twin.known()))
		}
	}
	return nil
}

// openThrows counts the throws that a call makes before the creature is down.
func (t *trial) openThrows(k *call) int {
	t.dice.start(k.seed)
	_ = t.rules.Try(&dying.Preview{Creature: k.before}, k.action, func(c *dying.Creature, p *dying.Prompt) error { // a refusal is judged later
		if c.HP == 0 && !c.Dead {
			return dying.ErrRollPending
		} else if p.Choice {
			return nil
		}
		return t.dice.answer(c, p)
	})
	return t.dice.throws
}

// goesOn checks that secrecy has not stopped an action that open play allows.
func (t *trial) goesOn(s *sitting, k call, story scene) *Violation {
	if err := t.rules.Validate(s.creature); err != nil {
		return broke(ValidState, "the call left an impossible creature: %v", err)
	}
	if !errors.Is(s.err, dying.ErrEndless) && !errors.Is(s.err, dying.ErrInvalid) {
		return nil
	}
	defer t.begin(story)
	// The refusal is fine if open play would also refuse the creature as the players know it.
	k.err = s.err
	if k.before = s.seat.View(k.before).Creature; t.refusal(&k) == nil {
		return nil
	}
	return broke(Secret, "the action was refused: %v", s.err)
}

func revealed(s *sitting) bool {
	return slices.ContainsFunc(s.public, func(e dying.Event) bool { return e.Kind == live.EventRevealed })
}

// known returns all that the players have of the last action.
func (s *sitting) known() any {
	return struct {
		Events  []dying.Event
		Prompts []dying.Prompt
		Error   string
		View    live.View
	}{s.public, s.prompts, fmt.Sprint(s.err), s.seat.View(s.creature)}
}
