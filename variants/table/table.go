package table

import (
	"cmp"
	"context"
	"io"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// Limits. Going past one is refused.
const (
	MaxCreatures = 10_000
	MaxName      = 200       // characters in a name, an owner or an item
	MaxLine      = 8_000     // bytes in a command
	MaxUndo      = 10_000    // steps that can be kept
	MaxFile      = 256 << 20 // bytes in a save file

	maxText      = 1_000 // characters of free text
	maxListed    = 1_000 // items given to one purse, and gifts in one will
	maxCount     = 1 << 53
	defaultDepth = 100
)

// Options are a table's settings. The zero value is right for live play.
type Options struct {
	// Dice default to [dice.Crypto]. The table takes a copy of [dice.Seeded] dice,
	// whose state is then saved and undone with all else. A save file that has such
	// a state overrides Dice. A source must not call the table.
	Dice dice.Source
	// Undo is how many commands can be undone, or negative for none. Zero means
	// 100, or what the save file says.
	Undo int
	// Catalog has the outside variants that a save file names. [New] takes the
	// catalog of its rules instead.
	Catalog variants.Catalog
	// Commit stores each change before anyone can see it. It gets the command's
	// context and reply, and save, which is [Table.Save] until Commit returns. If it
	// fails, the command is taken back and refused with [ErrNotSaved]. The table is
	// locked meanwhile, so Commit must not call it.
	Commit func(ctx context.Context, reply Reply, save func(io.Writer) error) error
}

// A Table is a group's game. It is safe for concurrent use, and each command
// happens whole or not at all. Make one with [New] or [Load].
type Table struct {
	mu sync.Mutex
	state
	history history
	asked   int64 // the last prompt's ID, which undo leaves alone

	catalog  variants.Catalog
	store    func(context.Context, Reply, func(io.Writer) error) error
	source   dice.Source // nil if the dice are the scene's
	verbs    map[string]*Verb
	verbList []*Verb
	call     call // reused by each command
}

// state is what undo restores.
type state struct {
	scene
	rules   *variants.Rules
	members map[string]*member // by folded name
	order   *node
	graves  funeral.Graveyard
}

// A scene is the state that is small enough for each undo step to keep whole.
type scene struct {
	Clock    dying.Seconds `json:"clock"`
	Round    int64         `json:"round,omitzero"`
	Turn     turn          `json:"turn,omitzero"`
	Arrivals int64         `json:"arrivals"` // creatures ever added
	Dice     seeded        `json:"dice,omitzero"`
}

// seeded are dice with a state. Every state is a valid one, so in use tells them from none.
type seeded struct {
	dice.PCG
	inUse bool
}

func (s *seeded) UnmarshalText(text []byte) error {
	s.inUse = true
	return s.PCG.UnmarshalText(text)
}

// A member is a creature at the table. A command changes only its own copy of
// one, so undo steps and snapshots can share the rest without a lock.
type member struct {
	Name  string `json:"name"`
	Owner string `json:"owner,omitzero"`
	place
	Level    int             `json:"level,omitzero"`
	Speed    int             `json:"speed"`
	Creature dying.Creature  `json:"creature"`
	Seat     dying.Seat      `json:"seat"`
	Waiting  *action         `json:"waiting,omitzero"` // for the seat's prompt
	Affairs  funeral.Affairs `json:"affairs,omitzero"`

	key    string
	copied int64 // the serial of the command that made this copy
	memo   *memo
}

// clone returns a copy that can be changed.
func (m *member) clone() *member {
	c := *m
	c.memo = nil
	return &c
}

// New returns an empty table.
func New(rules *variants.Rules, o Options) (*Table, error) {
	if rules == nil || rules.Rules == nil {
		return nil, dying.Refuse(invalid("missing", "rules", "a table needs rules, such as those of variants.Parse"))
	}
	o.Catalog = rules.Catalog()
	t, err := empty(o)
	if err != nil {
		return nil, err
	}
	t.rules = rules
	return t, nil
}

func empty(o Options) (*Table, error) {
	if o.Undo > MaxUndo {
		return nil, dying.Refuse(outOfRange("undo", int64(o.Undo), 0, MaxUndo))
	}
	t := &Table{catalog: o.Catalog, store: o.Commit, source: o.Dice, verbs: verbsByName, verbList: allVerbs}
	t.members = map[string]*member{}
	t.history.depth = max(cmp.Or(o.Undo, defaultDepth), 0)
	switch pcg, ok := o.Dice.(*dice.PCG); {
	case ok && pcg != nil:
		t.source, t.Dice = nil, seeded{*pcg, true}
	case ok || o.Dice == nil:
		t.source = dice.Crypto()
	}
	t.call.Table = t
	t.call.step = t.call.action.run
	return t, nil
}

// Run carries out a typed line as the game master. A blank line, or one that
// starts with #, does nothing. The context bounds the working out of odds.
func (t *Table) Run(ctx context.Context, line string) (Reply, error) {
	return t.RunAs(ctx, Role{GameMaster: true}, line)
}

// RunAs is [Table.Run] for a role, which is held to each verb's [Access].
func (t *Table) RunAs(ctx context.Context, role Role, line string) (Reply, error) {
	return t.carryOut(ctx, role, func(x *call) {
		x.typed = true
		x.readLine(line)
	})
}

// Rules returns the rules in play.
func (t *Table) Rules() *variants.Rules {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.rules
}

// SetRules is the command "rules" for rules that names cannot give, such as
// house rules. It refuses rules that the table's catalog could not load again.
func (t *Table) SetRules(rules *variants.Rules) (Reply, error) {
	if rules == nil || rules.Rules == nil {
		return Reply{}, dying.Refuse(invalid("missing", "rules", "there are no rules to change to"))
	}
	if _, err := describeRules(rules).build(t.catalog); err != nil {
		return Reply{}, err
	}
	return t.carryOut(context.Background(), Role{GameMaster: true}, func(x *call) {
		x.verb, x.newRules, x.line = x.verbs["rules"], rules, "rules "+printable(rules.String())
	})
}

// carryOut runs a command under the lock, and its slow part outside it.
func (t *Table) carryOut(ctx context.Context, role Role, read func(*call)) (Reply, error) {
	reply, later, err := t.call.transact(ctx, role, read)
	if later != nil {
		if err := later(ctx, &reply); err != nil {
			return Reply{}, err
		}
		reply.markSecrets()
	}
	return reply, err
}

// put seats m under a key, or nobody if it is nil, and returns who was there.
func (s *state) put(key string, m *member) *member {
	old := s.members[key]
	if old != nil && (m == nil || m.place != old.place) {
		s.order = s.order.without(old.place)
	}
	if m == nil {
		delete(s.members, key)
		return old
	}
	if old == nil || m.place != old.place {
		s.order = s.order.with(m.place, key)
	}
	s.members[key] = m
	return old
}

// bury puts g in a plot, which may be the first empty one, or clears the last
// plot if g is nil. It returns the grave that was there.
func (s *state) bury(plot int, g *funeral.Grave) (old *funeral.Grave) {
	if plot <= len(s.graves) {
		old = new(s.graves[plot-1])
	}
	switch {
	case g == nil:
		s.graves = s.graves[:plot-1]
	case old == nil:
		s.graves = append(s.graves, *g)
	default:
		s.graves[plot-1] = *g
	}
	return old
}

// everyone returns the members in turn order.
func (s *state) everyone() []*member {
	all := make([]*member, 0, len(s.members))
	s.order.walk(func(key string) { all = append(all, s.members[key]) })
	return all
}

// seenBy returns the creature as an audience knows it.
func (m *member) seenBy(a Audience) dying.View {
	v := m.Seat.View(m.Creature)
	if a == GameMaster {
		v.Creature, v.Status, v.Settled = m.Creature, m.Creature.Status(), false
	}
	return v
}
