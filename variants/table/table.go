package table

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/savefile"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// Limits. Going past one is refused.
const (
	MaxCreatures = tablestate.MaxCreatures // 10,000
	MaxName      = refusal.MaxName         // 200 characters in a name, an owner or an item
	MaxLine      = typed.MaxLine           // 8,000 bytes in a command
	MaxUndo      = tablestate.MaxUndo      // 10,000 steps that can be kept
	MaxFile      = savefile.MaxSize        // 256 MB in a save file

	maxProse     = 1_000 // characters in an epitaph or last words
	maxGiven     = 1_000 // items in a purse that is given one more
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
	// Catalog has any variants, such as the gallery's, that a save file names besides the
	// built-in ones. Only [Load] reads it; [New] takes the catalog of its rules.
	Catalog variants.Catalog
	// Commit stores each change before anyone can see it. It gets the command's context and
	// reply, and a function save that works like [Table.Save] until Commit returns. If
	// Commit fails, the command is taken back and refused with [ErrNotSaved]. The table is
	// locked meanwhile, so Commit must not call it.
	Commit func(ctx context.Context, reply Reply, save func(io.Writer) error) error
}

// A Table is a group's game. It is safe for concurrent use, and each command
// happens whole or not at all. Make one with [New] or [Load].
type Table struct {
	mu      sync.Mutex
	state   tablestate.State
	history tablestate.History
	dice    roller
	catalog variants.Catalog
	commit  func(context.Context, Reply, func(io.Writer) error) error

	book *rulebook // of the rules that were last in play
	call call      // reused by each command
}

type member = tablestate.Member

// New returns an empty table.
func New(rules *variants.Rules, o Options) (*Table, error) {
	if rules.Dying() == nil {
		return nil, refusal.Refuse(refusal.Invalid("rules", "missing", "a table needs rules, such as those of variants.Parse"))
	}
	o.Catalog = rules.Catalog()
	t, err := empty(o)
	if err != nil {
		return nil, err
	}
	t.state.Rules = rules
	return t, nil
}

func empty(o Options) (*Table, error) {
	if o.Undo > MaxUndo {
		return nil, refusal.Refuse(refusal.OutOfRange("undo", int64(o.Undo), 0, MaxUndo))
	}
	t := &Table{catalog: o.Catalog, commit: o.Commit}
	t.history.Depth = max(cmp.Or(o.Undo, defaultDepth), 0)
	t.dice = roller{seeded: &t.state.Dice, source: o.Dice}
	switch pcg, ok := o.Dice.(*dice.PCG); {
	case ok && pcg != nil:
		t.state.Dice = tablestate.Seeded{PCG: *pcg, InUse: true}
	case ok || o.Dice == nil:
		t.dice.source = dice.Crypto()
	}
	return t, nil
}

// Load reads what [Table.Save] wrote, in this release or an earlier one, even if an
// editor has since saved it with a byte order mark or in UTF-16. A
// [*dying.Refusal] names each fault with its place, such as
// "undo[3].creatures[0].creature.hp".
func Load(r io.Reader, o Options) (*Table, error) {
	t, err := empty(o)
	if err != nil {
		return nil, err
	}
	h := &t.history
	if err := savefile.Read(r, t.catalog, &t.state, h); err != nil {
		return nil, err
	}
	h.SetDepth(max(cmp.Or(o.Undo, h.Depth), 0))
	return t, nil
}

// Save writes the whole table as JSON, for [Load]. It holds every secret, so
// players must not see it. If it would be larger than [MaxFile] the oldest undo
// steps are left out, and if that is not enough nothing is written.
func (t *Table) Save(w io.Writer) error {
	t.mu.Lock()
	data, err := savefile.Encode(&t.state, &t.history, MaxFile)
	t.mu.Unlock()
	return write(w, data, err)
}

// saveLocked is [Table.Save] for one who holds the lock.
func (t *Table) saveLocked(w io.Writer) error {
	data, err := savefile.Encode(&t.state, &t.history, MaxFile)
	return write(w, data, err)
}

func write(w io.Writer, data []byte, err error) error {
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// Run carries out a typed line as the game master. A blank line, or one that
// starts with #, does nothing. The context bounds the working out of odds.
func (t *Table) Run(ctx context.Context, line string) (Reply, error) {
	return t.RunAs(ctx, Role{GameMaster: true}, line)
}

// RunAs is like [Table.Run], but refuses a command whose [Access] the role lacks.
func (t *Table) RunAs(ctx context.Context, role Role, line string) (Reply, error) {
	return t.carryOut(ctx, role, func(x *call) { x.ReadLine(x.book, line) })
}

// A Command is a command as separate fields, as a form or a slash command gives it.
// Each field is taken as it stands, with no quoting.
type Command struct {
	Verb string `json:"verb"`
	Name string `json:"name,omitzero"` // of the creature
	// Value is the verb's amount, duration or text, such as "2d6+3".
	Value   string            `json:"value,omitzero"`
	Flags   []string          `json:"flags,omitzero"`
	Options map[string]string `json:"options,omitzero"`
	// With is the names for the option "with", such as a funeral's mourners.
	With []string `json:"with,omitzero"`
	// Preview asks what the command would do, without doing it.
	Preview bool `json:"preview,omitzero"`
}

func (c *Command) parts() typed.Parts {
	return typed.Parts{Verb: c.Verb, Name: c.Name, Value: c.Value, Flags: c.Flags, Options: c.Options, With: c.With}
}

// String returns the command as a line.
func (c Command) String() string {
	if c.Preview {
		return "preview " + c.parts().String()
	}
	return c.parts().String()
}

// Do carries out a [Command], if the role may give it.
func (t *Table) Do(ctx context.Context, role Role, c Command) (Reply, error) {
	return t.carryOut(ctx, role, func(x *call) {
		x.ReadParts(x.book, c.parts())
		x.preview = c.Preview
	})
}

// IsPrivate reports, before a command is run, what [Reply.Private] will be: whether its
// arguments must be kept from the other players. The answer depends only on what they
// already know.
func (t *Table) IsPrivate(c Command) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	x := t.begin(Role{})
	x.ReadParts(x.book, c.parts())
	return x.resolve() && x.private()
}

// Rules returns the rules in play.
func (t *Table) Rules() *variants.Rules {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.state.Rules
}

// SetRules changes the rules, as the command "rules" does, but also takes rules that
// have no names, such as house rules. It refuses rules that [Load] could not rebuild
// with the table's catalog.
func (t *Table) SetRules(rules *variants.Rules) (Reply, error) {
	return t.ReplaceRules(context.Background(), "", rules)
}

// ReplaceRules is like [Table.SetRules], but is refused with [dying.ErrStale] if was is
// not the [Snapshot.RulesID] of the rules in play. An empty was skips that check.
func (t *Table) ReplaceRules(ctx context.Context, was string, rules *variants.Rules) (Reply, error) {
	if rules.Dying() == nil {
		return Reply{}, refusal.Refuse(refusal.Invalid("rules", "missing", "there are no rules to change to"))
	}
	if err := savefile.CheckRules(rules, t.catalog); err != nil {
		return Reply{}, err
	}
	return t.carryOut(ctx, Role{GameMaster: true}, func(x *call) {
		x.ReadParts(x.book, typed.Parts{Verb: "rules", Options: map[string]string{"was": was}})
		x.newRules, x.Line = rules, fmt.Sprintf("rules %.*s", MaxName, refusal.Clean(rules.String()))
	})
}
