package table

import (
	"context"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// A call is the command in progress, which each verb's function is handed. Once it has
// a fault, nothing more is played or rolled, and in the end all that it changed is put
// back.
type call struct {
	typed.Command // what was asked, and its faults
	teller        // the reply so far

	state   *tablestate.State
	history *tablestate.History
	book    *rulebook
	dice    *roller

	role     Role
	verb     *Verb
	who      *member
	preview  bool
	newRules *variants.Rules // for ReplaceRules
	seat     live.Seat       // the copy that is being played on
	progress
}

// progress is what a verb's function records for the code that finishes the command.
type progress struct {
	previewFor   Audience
	sawSecret    bool               // a hidden creature took part, so the reply must not say whether anything changed
	partyChanged bool               // a character has come, gone or changed level
	taken        []*tablestate.Step // the steps that undo or redo has applied
	forgotten    *tablestate.Step   // the oldest undo step, if it was dropped to make room
	// later is the slow part, which is run without the lock.
	later func(context.Context, *teller) error
}

// begin readies the table's call for a command. The caller holds the lock.
func (t *Table) begin(role Role) *call {
	t.state.Begin()
	t.dice.rolled, t.dice.fork = false, nil
	x := &t.call
	x.state, x.history, x.book, x.dice = &t.state, &t.history, t.rulebook(), &t.dice
	x.role, x.verb, x.who, x.preview, x.newRules = role, nil, nil, false, nil
	x.teller, x.progress = teller{}, progress{}
	return x
}

// carryOut runs a command under the lock, and its slow part outside it.
func (t *Table) carryOut(ctx context.Context, role Role, read func(*call)) (Reply, error) {
	told, later, err := t.transact(ctx, role, read)
	if later == nil {
		return told.reply, err
	}
	slow := told
	if err := later(ctx, &slow); err != nil {
		return Reply{}, err
	}
	slow.finish()
	return slow.reply, nil
}

// transact reads a command and carries it out, whole or not at all.
func (t *Table) transact(ctx context.Context, role Role, read func(*call)) (_ teller, later func(context.Context, *teller) error, _ error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	x := t.begin(role)
	history := t.history
	if t.commit != nil {
		history = history.Clone()
	}
	kept := false
	defer func() { // also if an outside variant panics
		if !kept {
			t.state.Rollback()
			for _, step := range slices.Backward(x.taken) {
				t.state.Swap(step)
			}
			t.history = history
		}
		t.state.End()
	}()

	if read(x); x.resolve() {
		x.perform()
	}
	switch {
	case x.verb == nil || x.Failed():
		return teller{}, nil, x.Faults.Err()
	case x.later != nil:
		return x.teller, x.later, nil
	}
	if x.finish(); x.reply.Changed && t.commit != nil {
		if err := t.commit(ctx, x.reply, t.saveLocked); err != nil {
			return teller{}, nil, refusal.Refuse(dying.Fault{Reason: ErrNotSaved, Err: err,
				Text: "the table could not be saved, so the command was taken back"})
		}
	}
	kept = x.reply.Changed
	t.state.Recycle(x.forgotten) // not before, since a failed save brings it back
	return x.teller, nil, nil
}

// resolve finds the verb and the creature that were read, and reports whether there is a verb.
func (x *call) resolve() bool {
	if x.Syntax == nil {
		return false
	}
	x.verb, x.preview = x.book.verbs[x.Syntax.Verb], x.preview || x.Prefixed
	if x.Name != "" && x.verb.Creature != NewName {
		x.who = x.state.Find(x.Name)
	}
	return true
}

// perform does the verb, if the role may.
func (x *call) perform() {
	if x.permit(); x.Failed() {
		return
	}
	x.reply = Reply{Verb: x.verb.Name, Preview: x.preview, Private: x.private(), Typed: x.Typed}
	x.asker, x.askerOnly = x.role.Audience(), !x.role.GameMaster && (x.preview || x.verb.Query || x.onlyShows())
	if x.preview {
		x.rehearse()
		return
	}
	if x.verb.do(x); x.partyChanged && !x.Failed() {
		catchUp(x)
	}
	if !x.Failed() && !x.verb.Query && x.taken == nil {
		x.record()
	}
}

// onlyShows reports whether the command only displays something, as "will Mira" does
// with no arguments.
func (x *call) onlyShows() bool { return x.verb.shows && x.Bare() }

// record makes an undo step of the command, unless it did nothing.
func (x *call) record() {
	step := x.state.Changes()
	if step.Empty() && !x.dice.rolled && !x.sawSecret {
		if !x.onlyShows() {
			x.tell(Entry{Kind: KindUnchanged})
		}
		return
	}
	if x.checkLimits(step); x.Failed() {
		return
	}
	step.Label = tablestate.Label{Verb: x.verb.Name, Line: x.Line, Secret: x.reply.Private}
	if x.who != nil {
		step.Who = x.who.Name
	}
	if x.role.GameMaster {
		x.history.Redo = nil
	} else if step.By = x.who.Owner; len(x.history.Redo) > 0 {
		if dropped := x.history.KeepRedo(x.state, step); dropped > 0 {
			x.tell(Entry{Kind: KindRedoLost, Value: int64(dropped)})
		}
	}
	x.forgotten = x.history.Record(step)
	x.reply.Changed = true
}

// checkLimits refuses a command that would leave more than a save file can hold.
func (x *call) checkLimits(step *tablestate.Step) {
	for i := range step.Creatures {
		if c := &step.Creatures[i]; c.Absent || c.AffairsChange != (tablestate.AffairsChange{}) {
			x.Faults = append(x.Faults, tablestate.CheckLists(&x.state.Member(c.Arrival).Affairs)...)
		}
	}
	if len(x.state.Graves)+len(x.state.SecretGraves) > tablestate.MaxList && (step.Graves != nil || step.SecretGraves != nil) {
		x.Faults.Add(typed.TooLarge("graveyard", tablestate.MaxList, "graves"))
	}
}

// private reports whether the command's arguments must be kept from the other players.
func (x *call) private() bool {
	secret := func(m *member) bool { return m != nil && m.Seat.Secret }
	switch {
	case x.verb.Private || x.Given("coin"):
		return true
	case x.verb.Query:
		return false
	case x.who == nil && x.verb.Group == groupOwnDice:
		return slices.ContainsFunc(x.state.Members(), func(m *member) bool { return secret(m) && m.Waiting() })
	}
	return secret(x.who) || x.Has("secret") || slices.ContainsFunc(x.With, func(name string) bool { return secret(x.state.Find(name)) })
}

// find returns the creature with a name, or refuses.
func (x *call) find(name string) *member {
	m := x.state.Find(name)
	if m == nil {
		x.NoCreature(name)
	}
	return m
}

// named returns the creature that the command names, if any, and those of "with".
func (x *call) named() []*member {
	if x.who == nil {
		return x.others()
	}
	return append([]*member{x.who}, x.others()...)
}

// others returns the creatures of "with".
func (x *call) others() (all []*member) {
	for _, name := range x.With {
		m := x.find(name)
		if m == nil {
			return nil
		}
		all = append(all, m)
	}
	return all
}

// targets returns the creature that is named. With no name it returns, in turn order,
// every creature whose players' view satisfies fit.
func (x *call) targets(fit func(live.View) bool) (all []*member) {
	if x.who != nil {
		return []*member{x.who}
	}
	for _, m := range x.state.Members() {
		if fit(view(m, Players)) {
			all = append(all, m)
		}
	}
	return all
}
