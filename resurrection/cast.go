package resurrection

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A Casting is one attempt to bring a creature back.
type Casting struct {
	// Spell may be in any letter case, with spaces or hyphens.
	Spell string `json:"spell,omitzero"`
	// Unwilling says that the soul will not, or is not free to, return.
	Unwilling bool `json:"unwilling,omitzero"`
	// Payment is what the caster has to offer. The spell takes only its cost.
	// With nil, the caster has whatever it takes.
	Payment *Payment `json:"payment,omitzero"`
	// Ancestry is the game master's pick for a reincarnation, in place of a roll.
	// It need not be on the table.
	Ancestry string `json:"ancestry,omitzero"`
	// Bonus is added to any roll that the rules ask of a revival, as in a ritual.
	Bonus int `json:"bonus,omitzero"`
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

// VerbRepose is the verb of gentle repose, which takes no arguments. The spells that
// revive use [dying.VerbRevive]: see [Casting.Action].
const VerbRepose dying.Verb = "repose"

// Action returns the casting as an action that can be stored, for rules that
// have [Rules.Amendment]. Its Name is the spell, its Amount the bonus, and its
// Args any other fields of the casting.
func (k Casting) Action() dying.Action {
	a := dying.Action{Verb: dying.VerbRevive, Name: k.Spell, Amount: k.Bonus}
	if k.Spell, k.Bonus = "", 0; k != (Casting{}) {
		var err error
		if a.Args, err = json.Marshal(k); err != nil { // a negative sum, which the casting will refuse
			a.Args = fmt.Appendf(nil, `{"payment":{"money":"%d cp"}}`, k.Payment.Money)
		}
	}
	return a
}

func (f *faults) casting(a *dying.Action) Casting {
	f.unread(a, dying.Action{Name: a.Name, Amount: a.Amount, Args: a.Args}, "takes only a name, an amount and args")
	k := Casting{}
	if a.Args != nil {
		if err := replace(&k, a.Args); err != nil {
			f.invalid(place{}, "args", "unreadable", "are not a casting: "+err.Error())
		}
	}
	k.Spell, k.Bonus = cmp.Or(a.Name, k.Spell), cmp.Or(a.Amount, k.Bonus)
	f.within(place{}, "bonus", int64(k.Bonus), -dying.MaxModifier, dying.MaxModifier)
	return k
}

// unread adds a fault if the action has arguments other than those that were read.
func (f *faults) unread(a *dying.Action, read dying.Action, problem string) {
	if read.Verb, read.Modifiers, read.At = a.Verb, a.Modifiers, a.At; !reflect.DeepEqual(*a, read) {
		f.invalid(place{}, "action", "not-applicable", string(a.Verb)+" "+problem)
	}
}

// Amendment adds the verbs of revival and gentle repose to the rules of dying.
// Package variants does that for you.
func (r Rules) Amendment() dying.Amendment {
	r = r.Clone()
	return dying.Amendment{
		Name:        "revival",
		TotalsOnly:  true,
		Description: "Spells that bring back the dead, and gentle repose.",
		Actions:     map[dying.Verb]func(*dying.Call, *dying.Action) error{dying.VerbRevive: r.cast, VerbRepose: r.repose},
	}
}

// Cast brings c back, whichever rules of dying the game has. It is then above 0 hit
// points, with one level of exhaustion fewer, and any gentle repose is over. A refusal
// gives every reason that applies, and nothing is spent or rolled. Where the game's
// rules let a casting fail, that is an event, and c is still dead.
func (r Rules) Cast(g *dying.Game, c *dying.Creature, k Casting) ([]dying.Event, error) {
	return g.Do(c, k.Action(), r.cast)
}

func (r *Rules) cast(x *dying.Call, a *dying.Action) error {
	var f faults
	var s *Spell
	k := f.casting(a)
	if f.rules(r); f == nil {
		s = r.find(&f, k.Spell)
	}
	k.Ancestry = keyOf(k.Ancestry)
	r.barred(&f, x.Creature)
	if s != nil {
		s.obstacles(&f, x.Creature)
		f.join(x.Forbidden(s.step()))
		f.payment(k.Payment, r.cost(s), s)
		f.pick(k.Ancestry, s)
	}
	f.when(k.Unwilling, ErrUnwilling, "", "the soul is unwilling")
	if f == nil {
		x.Cause = s.Name
		r.revive(x, s, k)
	}
	return f.err()
}

// step returns the inner step that amendments can forbid before the spell is cast.
func (s *Spell) step() dying.Action { return dying.Action{Verb: dying.StepRevive, Name: s.Name} }

func (f *faults) pick(ancestry string, s *Spell) {
	switch {
	case ancestry == "":
	case s.Reincarnates:
		f.key(place{}, "ancestry", ancestry)
	default:
		f.invalid(place{}, "ancestry", "not-applicable", "cannot be picked for "+spoken(s.Name))
	}
}

func (r *Rules) revive(x *dying.Call, s *Spell, k Casting) {
	c := x.Creature
	// The revival wipes the record of the death.
	xp, toll, aged := r.xpLost(c), s.taxes(c), diedOld(c)

	consume(x, r.cost(s), s)
	if !x.Revive(dying.Revival{FullHP: s.FullHP, Penalty: s.Penalty, Regrow: s.Regrow, NewBody: s.NewBody, Bonus: k.Bonus}) {
		return
	}
	if ancestry := k.Ancestry; s.Reincarnates {
		for ancestry == "" { // the engine ends the call if the dice never give an ancestry
			ancestry = r.rollAncestry(x)
		}
		x.Emit(dying.Event{Kind: EventAncestry, Name: ancestry, Text: "has a new body: " + ancestry})
	}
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
	return g.Do(c, dying.Action{Verb: VerbRepose}, r.repose)
}

func (r *Rules) repose(x *dying.Call, a *dying.Action) error {
	var f faults
	f.unread(a, dying.Action{}, "takes no arguments")
	f.rules(r)
	f.join(x.Creature.Need(dying.Dead))
	f.needRemains(x.Creature, dying.Piece)
	if f == nil {
		x.Cause = GentleRepose
		x.Repose(r.ReposeLasts)
	}
	return f.err()
}
