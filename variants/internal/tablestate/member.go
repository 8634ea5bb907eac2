package tablestate

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// A Member is a creature at the table. Call [State.Edit] before changing one. The
// lists in its Affairs are replaced, and never changed in place.
type Member struct {
	Profile
	Creature dying.Creature  `json:"creature"`
	Seat     live.Seat       `json:"seat,omitzero"`
	Affairs  funeral.Affairs `json:"affairs,omitzero"`

	// PromptID is the table's ID for the seat's prompt, if it has one. Undo leaves it alone.
	PromptID int64 `json:"-"`
	Cache    Cache `json:"-"`

	edited int64 // the journal's serial when the member was last edited
}

// Waiting reports whether the creature has a roll or a choice waiting.
func (m *Member) Waiting() bool {
	return m.Seat.Pending() != nil
}

// Known returns the creature as the players know it, without what a waiting action has done so far.
func (m *Member) Known() live.View {
	idle := m.Seat
	idle.Cancel()
	return idle.View(m.Creature)
}

// A Cache keeps what has been worked out from a member, until the member changes.
type Cache struct {
	JSON  []byte
	Cards any
}

// A Profile is what the table, and not the engine, knows of a creature. Change
// its name and place only through [State.SetProfile].
type Profile struct {
	Name  string `json:"name"`
	Owner string `json:"owner,omitzero"`
	Place
	Speed int `json:"speed"`
	// RestedAt is when its last long rest ended, or [NeverRested]. 0 stands for
	// [Moment.RestedAt], so that a rest of the whole table need not change every creature.
	RestedAt dying.Seconds `json:"restedAt,omitzero"`
	Moved    Moved         `json:"moved,omitzero"`
}

// NeverRested is the [Profile.RestedAt] of one who has finished no long rest.
const NeverRested dying.Seconds = -1

// Moved marks a creature whose initiative has taken it across the present turn,
// so that its place no longer shows whether it has acted in this round.
type Moved string

// Acted means that the creature has had its turn in this round. Owed means that it has
// not, though the round has passed its place.
const (
	Acted Moved = "acted"
	Owed  Moved = "owed"
)

// Check returns what is wrong with a member in itself, its affairs aside.
func (m *Member) Check(rules *variants.Rules) (f refusal.Faults) {
	f = slices.Concat(typed.CheckName("name", m.Name), typed.CheckText("owner", m.Owner, refusal.MaxName))
	f.Within("level", m.Creature.Level, 0, MaxLevel)
	f.Within("speed", m.Speed, 0, dying.MaxModifier)
	f = append(f, CheckInitiative(m.Initiative)...)
	if m.RestedAt < NeverRested || m.RestedAt > dying.MaxTime {
		f.Add(refusal.OutOfRange("restedAt", int64(m.RestedAt), int64(NeverRested), int64(dying.MaxTime)))
	}
	if m.Moved != "" {
		f.OneOf("moved", string(m.Moved), []string{string(Acted), string(Owed)})
	}
	own := len(f)
	f.Join(rules.Validate(m.Creature))
	for i := own; i < len(f); i++ {
		f[i].Field = Path("creature", f[i].Field)
	}
	return f
}

// CheckLists returns the faults of lists that are longer than a save file can hold.
func CheckLists(a *funeral.Affairs) (f refusal.Faults) {
	items := len(a.Purse.Items)
	for _, legacy := range a.Trust {
		items = max(items, len(legacy.Purse.Items))
	}
	if items > MaxList {
		f.Add(typed.TooLarge("purse", MaxList, "items"))
	}
	if len(a.Will.Gifts) > MaxGifts {
		f.Add(typed.TooLarge("will", MaxGifts, "gifts"))
	}
	if max(len(a.Trust), len(a.Favors)) > MaxList {
		f.Add(typed.TooLarge("list of trusts or favors", MaxList, "entries"))
	}
	return f
}

// CheckInitiative returns the fault of an initiative that is too far from 0.
func CheckInitiative(n float64) refusal.Faults {
	if n < -dying.MaxModifier || n > dying.MaxModifier {
		const far = 1 << 53
		return refusal.Faults{refusal.OutOfRange("initiative", int64(min(max(n, -far), far)), -dying.MaxModifier, dying.MaxModifier)}
	}
	return nil
}

// Path joins a place in a file and a field within it, either of which may be blank.
func Path(place, field string) string {
	if place == "" || field == "" {
		return place + field
	}
	return place + "." + field
}
