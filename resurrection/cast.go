package resurrection

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A Casting is one attempt to bring a creature back.
type Casting struct {
	// Spell may be in any letter case, with spaces or hyphens.
	Spell string `json:"spell"`
	// Unwilling says that the soul will not, or is not free to, return.
	Unwilling bool `json:"unwilling,omitzero"`
	// Payment is what the caster has to offer. The spell takes only its cost.
	// With nil, the caster has whatever it takes.
	Payment *Payment `json:"payment,omitzero"`
	// Ancestry is the game master's pick for a reincarnation, in place of a roll.
	// It need not be on the table.
	Ancestry string `json:"ancestry,omitzero"`
}

// PurposeAncestry is the purpose of a roll on the reincarnation table.
const PurposeAncestry = "ancestry"

// The events that a casting adds to the engine's. Their cause is the spell.
const (
	// EventMoneySpent has in Amount the component's worth in copper pieces.
	EventMoneySpent dying.EventKind = "money-spent"
	// EventComponentSpent has the Amount of the rare component Name. Value is 1
	// if it can be bought or crafted.
	EventComponentSpent dying.EventKind = "component-spent"
	// EventAncestry has the new body's ancestry in Name, such as "wood-elf".
	EventAncestry dying.EventKind = "ancestry"
	// EventKnowledgeLost has the unspent XP that was lost in Amount.
	EventKnowledgeLost dying.EventKind = "knowledge-lost"
	// EventToll says that, until a long rest, the caster cannot cast spells and
	// has disadvantage on attack rolls, ability checks and saving throws.
	EventToll dying.EventKind = "caster-toll"
	// EventOldAge says that a spell whose text is silent on the matter has undone
	// a death of old age. What follows is for the game master.
	EventOldAge dying.EventKind = "old-age"
	// EventUndeathEnded says that an undead creature is back in the form that it
	// had in life. Only the host knows that form, so it sets the creature's Type.
	EventUndeathEnded dying.EventKind = "undeath-ended"
)

// causeUnknown stands in for a spell's name in a call that will be refused.
const causeUnknown = "revival"

// Cast brings c back. It is up, with one level of exhaustion fewer, and any
// gentle repose is over. A refusal gives every reason that applies, and nothing
// is spent or rolled.
func (r Rules) Cast(g *dying.Game, c *dying.Creature, k Casting) ([]dying.Event, error) {
	var f faults
	var s *Spell
	if f.rules(&r); f == nil {
		s = r.find(&f, k.Spell)
	}
	cause := causeUnknown
	if s != nil {
		cause = s.Name
	}
	k.Ancestry = keyOf(k.Ancestry)
	return g.Do(c, cause, func(x *dying.Call) error {
		r.barred(&f, x.Creature)
		if s != nil {
			s.obstacles(&f, x.Creature)
			f.payment(k.Payment, r.cost(s), s)
			f.pick(k.Ancestry, s)
		}
		f.when(k.Unwilling, ErrUnwilling, "", "the soul is unwilling")
		if f == nil {
			r.revive(x, s, k.Ancestry)
		}
		return f.err()
	})
}

func (f *faults) pick(ancestry string, s *Spell) {
	switch {
	case ancestry == "":
	case s.Reincarnates:
		f.key(place{}, "ancestry", ancestry)
	default:
		f.invalid(place{}, "ancestry", "not-applicable", "cannot be picked for "+spoken(s.Name))
	}
}

func (r *Rules) revive(x *dying.Call, s *Spell, ancestry string) {
	c := x.Creature
	// The revival wipes the record of the death.
	xp, toll, aged := r.xpLost(c), s.taxes(c), diedOld(c)

	consume(x, r.cost(s), s)
	if s.Reincarnates {
		for ancestry == "" { // the engine ends a call whose die is stuck
			ancestry = r.rollAncestry(x)
		}
		x.Emit(dying.Event{Kind: EventAncestry, Name: ancestry, Text: "has a new body: " + ancestry})
	}
	x.Revive(dying.Revival{FullHP: s.FullHP, Penalty: s.Penalty, Regrow: s.Regrow, NewBody: s.NewBody})
	if xp > 0 {
		x.Emit(dying.Event{Kind: EventKnowledgeLost, Amount: xp,
			Text: fmt.Sprintf("forgets %d unspent XP, after more than %v dead", xp, r.KnowledgeLasts)})
		x.Set(dying.XP, 0)
	}
	if s.EndsUndeath && c.Type == dying.Undead {
		x.Emit(dying.Event{Kind: EventUndeathEnded, Text: "returns as it was in life, no longer undead"})
	}
	if aged {
		x.Emit(dying.Event{Kind: EventOldAge, Text: "had died of old age, on which the spell is silent: the game master decides what follows"})
	}
	if toll {
		x.Emit(dying.Event{Kind: EventToll,
			Text: "the caster cannot cast spells, and has disadvantage on attacks, checks and saves, until a long rest"})
	}
}

// rollAncestry returns "" for a row that says to roll again.
func (r *Rules) rollAncestry(x *dying.Call) string {
	rows := r.Ancestries
	face := x.Roll(PurposeAncestry, 1, rows[len(rows)-1].To)
	for rows[0].To < face {
		rows = rows[1:]
	}
	return rows[0].Name
}

// Repose casts gentle repose on what is left of c, which may be a piece. For
// ReposeLasts from now the spells' limits are paused; time that has already run
// is not given back.
func (r Rules) Repose(g *dying.Game, c *dying.Creature) ([]dying.Event, error) {
	return g.Do(c, GentleRepose, func(x *dying.Call) error {
		var f faults
		f.rules(&r)
		f.needDead(x.Creature)
		f.needRemains(x.Creature, dying.Piece)
		if f == nil {
			x.Repose(r.ReposeLasts)
		}
		return f.err()
	})
}
