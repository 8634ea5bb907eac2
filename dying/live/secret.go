package live

import (
	"errors"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// The events that a seat adds to the engine's.
const (
	// EventSecretRoll is what players see in place of a roll for the purpose Name.
	EventSecretRoll dying.EventKind = "secret-roll"
	// EventRevealed comes before the Amount events that players had not been told.
	EventRevealed dying.EventKind = "revealed"
	// EventVisible tells the game master that an onlooker would see a change.
	EventVisible dying.EventKind = "visible-change"
)

// A secret is what the players have not been told of a creature that is down.
type secret struct {
	// Seen is the creature as it fell. All that players are told comes from
	// trying each action on it. Snapshots share it, so it is replaced and never changed.
	Seen *dying.Creature `json:"seen"`
	// Settled says that its turns were played out. It is stable or dead, and Seen
	// stands in for both as one that is stable for ever.
	Settled  bool              `json:"settled,omitzero"`
	Withheld *log[dying.Event] `json:"withheld,omitzero"`
	Still    bool              `json:"still,omitzero"` // it lies unconscious or dead
	possibilities
}

// Reveal lets the players know how things stand. It returns an [EventRevealed]
// and what they have not been told, or nil if nothing is hidden. Later saves are
// secret again.
func (s *Seat) Reveal() []dying.Event {
	events := s.secret.reveal()
	s.secret = nil
	return events
}

func (h *secret) reveal() []dying.Event {
	if h == nil {
		return nil
	}
	e := dying.Event{Kind: EventRevealed, At: h.Seen.Clock, Amount: h.Withheld.len(), Text: "is no longer a secret"}
	if e.Amount > 0 {
		e.Text += "; this is what happened"
	}
	return slices.Concat([]dying.Event{e}, cloneEvents(h.Withheld.all()))
}

// seeAs sets seen to Seen, with what a host may change on c without an action.
func (h *secret) seeAs(seen, c *dying.Creature) {
	*seen = *h.Seen
	describeAs(seen, c)
}

func describeAs(to, c *dying.Creature) {
	to.Level, to.Type, to.Monster, to.ConSaveBonus = c.Level, c.Type, c.Monster, c.ConSaveBonus
	to.Str, to.Dex, to.Con, to.Int, to.Wis, to.Cha = c.Str, c.Dex, c.Con, c.Int, c.Wis, c.Cha
}

func down(c *dying.Creature) bool { return c.HP == 0 && !c.Dead }

// examines reports whether whoever does an action would find out how the creature is.
func examines(a *dying.Action) bool {
	switch a.Verb {
	case dying.VerbHeal, dying.VerbFirstAid, dying.VerbStabilize, dying.VerbRevive:
		return true
	}
	return a.Verb == dying.VerbSync && a.Amount > 0
}

// inSecret runs an action for a secret seat. It first finds what the players can
// know of it, and only then does it to the creature itself.
func (got *attempt) inSecret(rules *dying.Rules, hidden *secret, c *dying.Creature, a *dying.Action, answers *script) error {
	if hidden != nil && c.HP > 0 { // the host healed it without going through the seat
		err := got.inSecret(rules, nil, c, a, answers)
		got.revealed = hidden.reveal()
		return err
	}
	var known knowledge
	if hidden != nil {
		hidden.seeAs(&known.before, c)
	} else {
		known.before = *c
	}
	if examines(a) && down(&known.before) {
		if _, err := rules.Preview(known.before, *a); errors.Is(err, dying.ErrInvalid) || errors.Is(err, dying.ErrForbidden) {
			return err
		}
		return got.openly(rules, hidden, c, a, answers)
	}
	if err := known.try(rules, a, answers); err != nil {
		return explain(err, hidden)
	}
	if hidden == nil && known.isAll() {
		answers.finish(nil)
		got.Preview, got.public = known.Preview, known.Events
		return nil
	}
	if standsForRolls(a) && down(&known.before) {
		known.forgetConsequences(rules, a.At)
	}

	// The first secret roll is asked for or made even if the creature is secretly stable or
	// dead. Otherwise the missing roll would give that away.
	if p := known.Prompt; p != nil && !answers.unused() {
		if answers.seat.asks(p) && a.Verb != dying.VerbPlayOut {
			got.ask(hidden, c, &known)
			return nil
		}
		if err := answers.rollAhead(p); err != nil {
			return err
		}
	}
	open := answers.thrown[:answers.throws]
	answers.rewind()
	got.Creature = *c
	if got.refused = rules.Try(&got.Preview, *a, answers.unseen); got.refused != nil && !down(&known.before) {
		return withoutDetail(got.refused) // it has not fallen after all, so nothing is hidden
	}
	got.hide(rules, hidden, c, a, &known, answered{open, answers.chosen})
	return nil
}

// ask stops an action for a secret roll of the player's.
func (got *attempt) ask(hidden *secret, c *dying.Creature, known *knowledge) {
	got.secret, got.Preview = hidden, dying.Preview{Creature: *c, Prompt: known.Prompt}
	if hidden != nil {
		got.Prompt.DC = 0 // it may depend on a tally
	} else if !known.guessed {
		got.Preview, got.public, got.seen = known.Preview, known.public(), new(dying.Creature)
		known.see(got.seen)
	}
}

// hide decides what the players are told of an action that has ended.
func (got *attempt) hide(rules *dying.Rules, hidden *secret, c *dying.Creature, a *dying.Action, known *knowledge, open answered) {
	next, looked := new(secret), c
	if hidden != nil {
		*next = *hidden
	}
	var seen dying.Creature
	known.see(&seen)
	got.public = known.public()
	if a.Verb == dying.VerbAdopt && down(&known.Creature) { // its old tallies may not fit the new rules
		seen = known.Creature
	}
	if hidden == nil || seen != *hidden.Seen {
		next.Seen = new(seen)
	}
	if hidden == nil {
		next.Possible, looked = []dying.Creature{*c}, next.Seen
		next.Still = still(rules, looked)
	} else if a.Verb == dying.VerbAdopt { // earlier actions cannot be followed under the new rules
		next.possibilities = possibilities{Possible: []dying.Creature{seen}}
	} else if len(next.Possible) == 0 { // the first release kept none
		next.Possible = []dying.Creature{*hidden.Seen}
	}
	untold := without(got.Events, got.public)
	for i := range untold {
		next.Withheld = next.Withheld.with(&untold[i])
		unshare(&next.Withheld.last)
	}

	regained := got.Creature.HP > 0 || slices.ContainsFunc(got.Events, func(e dying.Event) bool { return e.Kind == dying.EventRecovered })
	if regained || next.fatal(rules, c, &got.Creature, a, open) {
		if got.revealed = hidden.reveal(); got.refused == nil {
			got.public = got.Events
		}
		return
	}

	if purpose := known.secretRoll(); purpose != "" {
		got.public = append(got.public, dying.Event{Kind: EventSecretRoll, At: next.Seen.Clock, Name: purpose, Text: rolledInSecret(purpose)})
	}
	if a.Verb == dying.VerbPlayOut && rules.TurnDue(seen) {
		next.Seen, next.Settled = new(settled(rules, seen)), true
	}
	next.Settled = next.Settled && next.Seen.Stable
	if len(got.Events) > 0 && next.looksOther(rules, looked, &got.Creature) {
		got.Events = append(got.Events, dying.Event{Kind: EventVisible, At: got.Creature.Clock,
			Text: "has changed in a way that an onlooker would see: you may want to reveal"})
	}
	got.secret = next
}

func rolledInSecret(purpose string) string {
	const how = ": rolled in secret"
	if purpose == dying.PurposeDeathSave { // nearly all are
		return "death save" + how
	}
	return strings.ReplaceAll(purpose, "-", " ") + how
}

// settled returns a creature as one that is stable for ever, with no turn due.
func settled(rules *dying.Rules, c dying.Creature) dying.Creature {
	timers := c.Timers
	c.Stable, c.Doomed, c.Timers = true, false, dying.Timers{}
	for name, span := range timers.All() {
		if span.Time > 0 {
			c.Timers = c.Timers.With(name, span)
		}
	}
	if p, err := rules.Preview(c, dying.Action{Verb: dying.VerbAdopt}); err == nil { // adopting clears the tallies that a stable creature cannot have
		return p.Creature
	}
	return c
}

// still reports whether a creature is unconscious or dead, which look the same to an onlooker.
func still(rules *dying.Rules, c *dying.Creature) bool {
	return c.Dead || rules.Has(*c, effect.Unconscious)
}

// looksOther reports whether an onlooker would see a change from was to is. It also updates h.Still.
func (h *secret) looksOther(rules *dying.Rules, was, is *dying.Creature) bool {
	wasStill := h.Still
	h.Still = still(rules, is)
	if was.Body != is.Body {
		for p := injury.Head; p <= injury.Leg; p++ {
			if was.Body.Working(p) != is.Body.Working(p) {
				return true
			}
		}
	}
	return was.Death.Remains != is.Death.Remains || !(h.Still && wasStill) && !slices.Equal(rules.Effects(*is), rules.Effects(*was))
}

// explain rewords the refusals that may be due only to the creature's fate being secret.
func explain(err error, hidden *secret) error {
	if r, ok := errors.AsType[*dying.Refusal](err); ok && hidden != nil {
		for i := range r.Faults {
			switch f := &r.Faults[i]; f.Reason {
			case dying.ErrNotDead, dying.ErrNotDying:
				f.Key, f.Text = "secret", "the creature's fate is secret, so it must be revealed first"
			case dying.ErrTurnDue:
				f.Key, f.Text = "secret", "the creature's fate is secret, so it must be revealed, or its turns played out, first"
			}
		}
	}
	return err
}

// withoutDetail keeps a failure of the dice from saying which roll was reached.
func withoutDetail(err error) error {
	if r, ok := errors.AsType[*dying.Refusal](err); ok && r.Faults[0].Reason == dying.ErrDice {
		return dying.Refuse(dying.Fault{Reason: dying.ErrDice, Text: "the dice could not be rolled", Err: r.Faults[0].Err})
	}
	return err
}
