package table

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A Step is a command that can be undone or redone.
type Step struct {
	Verb string `json:"verb"`
	Who  string `json:"who,omitzero"`
	// Line is the command as it was given. Where saves are secret, players get
	// only its verb and name.
	Line string `json:"line"`
}

// History lists what can be undone and redone. The last of each list comes next.
type History struct {
	Undo []Step `json:"undo"`
	Redo []Step `json:"redo"`
}

// A delta is the other side of what one command changed: the past if it is to
// be undone, and the future if it is to be redone.
type delta struct {
	Step
	Secret    bool          `json:"secret,omitzero"`
	Scene     scene         `json:"scene"`
	Creatures []change      `json:"creatures,omitzero"`
	Graves    []graveChange `json:"graves,omitzero"`

	rules *variants.Rules        // nil unless they changed
	saved func() ([]byte, error) // its line in a save file, once one has been wanted
}

type change struct {
	Name   string  `json:"name"`
	Member *member `json:"state"` // nil if it is not at the table
	key    string
}

type graveChange struct {
	Plot  int            `json:"plot"`
	Grave *funeral.Grave `json:"state"`
}

// swap exchanges the state with the other side of d, so a second swap undoes it.
func (s *state) swap(d *delta) {
	s.scene, d.Scene, d.saved = d.Scene, s.scene, nil
	if d.rules != nil {
		s.rules, d.rules = d.rules, s.rules
	}
	slices.Reverse(d.Creatures)
	for i := range d.Creatures {
		c := &d.Creatures[i]
		c.Member = s.put(c.key, c.Member)
	}
	slices.Reverse(d.Graves)
	for i := range d.Graves {
		c := &d.Graves[i]
		c.Grave = s.bury(c.Plot, c.Grave)
	}
}

func (d *delta) seenBy(a Audience) Step {
	s := d.Step
	if a != GameMaster && d.Secret {
		if s.Line = s.Verb; s.Who != "" {
			s.Line += " " + s.Who
		}
	}
	return s
}

// history is a ring of deltas: those to undo, oldest first, then those to redo.
type history struct {
	depth        int
	ring         []delta // grows to depth
	oldest       int
	undos, redos int
}

func (h *history) at(i int) *delta { return &h.ring[(h.oldest+i)%len(h.ring)] }

func (h *history) record(d *delta) {
	for ; h.redos > 0; h.redos-- {
		*h.at(h.undos + h.redos - 1) = delta{}
	}
	switch {
	case h.depth == 0:
		return
	case h.undos == h.depth:
		h.oldest = (h.oldest + 1) % h.depth
		h.undos--
	case h.undos == len(h.ring):
		h.ring = append(h.ring, delta{})
	}
	*h.at(h.undos) = *d
	h.undos++
}

// stacks returns the deltas in the order of a [History].
func (h *history) stacks() (undo, redo []*delta) {
	for i := range h.undos {
		undo = append(undo, h.at(i))
	}
	for i := h.redos - 1; i >= 0; i-- {
		redo = append(redo, h.at(h.undos+i))
	}
	return undo, redo
}

func (h *history) seenBy(a Audience) History {
	list := func(deltas []*delta) []Step {
		steps := make([]Step, len(deltas))
		for i, d := range deltas {
			steps[i] = d.seenBy(a)
		}
		return steps
	}
	undo, redo := h.stacks()
	return History{list(undo), list(redo)}
}

func (x *call) undo() { x.travel(KindUndone, x.history.undos, -1) }

func (x *call) redo() { x.travel(KindRedone, x.history.redos, 1) }

// travel moves through the history, which has only so many steps that way.
func (x *call) travel(kind Kind, available, direction int) {
	h := &x.history
	n := x.number(x.verb.Value, 1)
	switch {
	case x.failed():
	case available == 0:
		x.refuse(dying.ErrNotEligible, "nothing-to-"+x.verb.Name, "", "there is nothing to %s", x.verb.Name)
	default:
		x.within("steps", n, 1, available)
	}
	if x.failed() {
		return
	}
	var moved []*delta
	for i := range n {
		d := h.at(h.undos + direction*i + min(direction, 0))
		x.tellEach(d.Secret, func(a Audience) Entry { return Entry{Kind: kind, Data: d.seenBy(a)} })
		moved = append(moved, d)
	}
	if x.preview {
		return
	}
	x.move(moved, direction)
	if x.reply.Changed = true; x.store != nil {
		back := slices.Clone(moved)
		slices.Reverse(back)
		x.unwind = func() { x.move(back, -direction) }
	}
	asked := map[string]bool{}
	for _, d := range moved {
		for _, c := range d.Creatures {
			if m := x.members[c.key]; m != nil && m.Waiting != nil && !asked[c.key] {
				asked[c.key] = true
				x.ask(m.Seat.Pending())
			}
		}
	}
}

func (x *call) move(steps []*delta, direction int) {
	for _, d := range steps {
		x.swap(d)
		x.history.undos += direction
		x.history.redos -= direction
	}
	x.delta.Scene = x.scene
}

func (x *call) listHistory() {
	x.tellEach(true, func(a Audience) Entry { return Entry{Kind: KindHistory, Data: x.history.seenBy(a)} })
}
