package table

import (
	"context"
	"io"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A call is the command in progress. Its first fault sticks: from then on
// nothing is played or rolled, and in the end all that it changed is put back.
type call struct {
	*Table
	request
	progress

	serial  int64
	words   []word
	slab    []Entry // empty, with room for the next replies
	action  action
	step    dying.Step // runs action
	scratch struct {
		seat     dying.Seat
		creature dying.Creature
	}

	game      *dying.Game
	gameRules *variants.Rules
	fork      *dice.PCG
}

// progress is what a command has done so far.
type progress struct {
	delta  delta
	reply  Reply
	apart  bool // the audiences' entries have come to differ
	played bool // so it is a step to undo, even if nothing came of it
	faults []dying.Fault
	later  func(context.Context, *Reply) error // the slow part, run without the lock
	unwind func()                              // puts the history back, if the command is not kept after all

	previewFor Audience
	sawSecret  bool
}

// transact reads a command and carries it out, whole or not at all.
func (x *call) transact(ctx context.Context, role Role, read func(*call)) (Reply, func(context.Context, *Reply) error, error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.request = request{role: role, flags: x.flags[:0], options: x.options[:0]}
	x.begin()
	kept, asked := false, x.asked
	defer func() { // also if an outside variant panics
		if !kept {
			if x.unwind != nil {
				x.unwind()
			}
			x.swap(&x.delta)
			x.asked, x.fork = asked, nil
		}
	}()

	if read(x); x.verb != nil {
		x.preview = x.preview && !x.verb.Query
		x.permit()
	}
	switch {
	case x.verb == nil || x.failed():
	case x.preview:
		x.rehearse()
	default:
		x.perform()
	}
	if x.verb == nil || x.failed() {
		return Reply{}, nil, dying.Refuse(x.faults...)
	}
	x.reply.Verb, x.reply.Preview, x.reply.typed = x.verb.Name, x.preview, x.typed
	if x.apart {
		x.reply.markSecrets()
	} else {
		x.reply.Players = slices.Clip(x.reply.GameMaster)
	}
	if !x.preview {
		x.commit()
	}
	if x.reply.Changed && x.store != nil {
		if err := x.store(ctx, x.reply, func(w io.Writer) error { return x.file().write(w) }); err != nil {
			return Reply{}, nil, dying.Refuse(dying.Fault{Reason: ErrNotSaved, Err: err,
				Text: "the table could not be saved, so the command was taken back"})
		}
	}
	kept = !x.preview
	return x.reply, x.later, nil
}

func (x *call) begin() {
	x.serial++
	x.progress = progress{}
	x.delta.Scene = x.scene
}

// perform does the verb. Its entries are cut from a slab, and are the caller's to keep.
func (x *call) perform() {
	const slab, usual = 64, 8
	if cap(x.slab) < usual {
		x.slab = make([]Entry, 0, slab)
	}
	x.reply.GameMaster = x.slab
	x.verb.do(x)
	used := min(len(x.reply.GameMaster), cap(x.slab))
	x.slab, x.reply.GameMaster = x.slab[used:used], slices.Clip(x.reply.GameMaster)
	if used == 0 {
		x.reply.GameMaster = nil
	}
}

func (x *call) commit() {
	d := &x.delta
	if !x.played && len(d.Creatures) == 0 && d.Graves == nil && d.rules == nil && d.Scene == x.scene {
		return
	}
	if d.Verb, d.Line = x.verb.Name, x.line; x.who != nil {
		d.Who = x.who.Name
	}
	if len(d.Creatures) == 0 {
		d.Creatures = nil
	}
	if x.store != nil {
		before := x.history
		before.ring = slices.Clone(before.ring)
		x.unwind = func() { x.history = before }
	}
	x.history.record(d)
	x.reply.Changed = true
}

// rehearse previews the command on the creatures as the players know them and,
// if that differs, again as they are. A refusal could then tell a secret, so it
// becomes an entry.
func (x *call) rehearse() {
	who := x.who
	x.previewFor = Players
	if x.verb.do(x); !x.sawSecret || x.playersOnly() {
		return
	}
	entries := func(a Audience) []Entry {
		if x.failed() {
			return []Entry{{Kind: KindRefused, Data: &dying.Refusal{Faults: x.faults}}}
		} else if !x.apart {
			return x.reply.GameMaster
		}
		return x.reply.For(a)
	}
	players := entries(Players)
	x.swap(&x.delta)
	x.begin()
	x.who, x.previewFor = who, GameMaster
	x.verb.do(x)
	x.reply = Reply{GameMaster: entries(GameMaster), Players: players}
	x.apart, x.faults = true, nil
}

// latest returns a member as this command has left it so far.
func (x *call) latest(m *member) *member {
	if m.copied == x.serial {
		return m
	}
	return x.members[m.key]
}

// edit returns this command's own copy of a member.
func (x *call) edit(m *member) *member {
	if m = x.latest(m); m.copied == x.serial {
		return m
	}
	c := m.clone()
	c.copied = x.serial
	x.members[m.key] = c
	x.journal(c, m)
	return c
}

// journal notes what held the place of m before this command.
func (x *call) journal(m, old *member) {
	x.delta.Creatures = append(x.delta.Creatures, change{m.Name, old, m.key})
	x.delta.Secret = x.delta.Secret || m.Seat.Secret
}

// engine returns the game of the rules in play.
func (x *call) engine() *dying.Game {
	if x.gameRules != x.rules {
		x.game, x.gameRules = x.rules.With(x), x.rules
	}
	return x.game
}

// Roll makes the call the source of all the table's dice.
func (x *call) Roll(t dice.Throw) error {
	switch {
	case x.source != nil:
		return x.source.Roll(t)
	case x.fork != nil:
		return x.fork.Roll(t)
	}
	return x.Dice.Roll(t)
}

// forkDice returns seeded dice of its own for a secret step. How many it uses
// depends on the secret, and must not show in the rolls that follow.
func (x *call) forkDice() *dice.PCG {
	const bits = 30
	seed := []dice.Die{{Sides: 1 << bits}, {Sides: 1 << bits}}
	_ = x.Dice.Roll(dice.Throw{Dice: seed}) // only a die without sides can fail
	return dice.Seeded(uint64(seed[0].Face)<<bits + uint64(seed[1].Face))
}

// tell adds an entry for both audiences.
func (x *call) tell(e Entry) {
	x.reply.GameMaster = append(x.reply.GameMaster, e)
	if x.apart {
		x.reply.Players = append(x.reply.Players, e)
	}
}

// tellOnly adds an entry for one audience.
func (x *call) tellOnly(a Audience, e Entry) {
	if !x.apart {
		x.apart, x.reply.Players = true, append([]Entry(nil), x.reply.GameMaster...)
	}
	x.reply.add(a, e)
}

// tellEach adds an entry that is made for each audience, if something is hidden.
func (x *call) tellEach(hidden bool, entry func(Audience) Entry) {
	if !hidden || x.playersOnly() {
		x.tell(entry(Players))
		return
	}
	for _, a := range audiences {
		x.tellOnly(a, entry(a))
	}
}

// tellLater is tellEach for entries that are slow to make, which is done without
// the lock.
func (x *call) tellLater(hidden bool, entries func(context.Context, Audience) ([]Entry, error)) {
	apart := hidden && !x.playersOnly()
	x.later = func(ctx context.Context, r *Reply) (err error) {
		r.Players, err = entries(ctx, Players)
		if r.GameMaster = r.Players; apart && err == nil {
			r.GameMaster, err = entries(ctx, GameMaster)
		}
		return err
	}
}

func (x *call) ask(p *dying.Prompt) {
	x.reply.Prompts = append(x.reply.Prompts, p)
	x.tell(Entry{Kind: KindPrompt, Who: p.Who, Data: p})
}
