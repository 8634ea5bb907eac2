package table

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// A Step is a command that can be undone or redone.
type Step struct {
	Verb string `json:"verb"`
	Who  string `json:"who,omitzero"`
	// Line is the command as it was given. For a private command, players get only the verb
	// and the name.
	Line string `json:"line"`
	By   string `json:"by,omitzero"` // the creature's owner, if a player gave the command
}

// History lists what can be undone and redone. The last of each list comes next.
type History struct {
	Undo []Step `json:"undo"`
	Redo []Step `json:"redo"`
}

func stepFor(l *tablestate.Label, a Audience) Step {
	s := Step{l.Verb, l.Who, l.Line, l.By}
	if a != GameMaster && l.Secret {
		if s.Line = s.Verb; s.Who != "" {
			s.Line += " " + s.Who
		}
	}
	return s
}

func historyFor(h *tablestate.History, a Audience) History {
	list := func(steps []*tablestate.Step) []Step {
		all := make([]Step, len(steps))
		for i, st := range steps {
			all[i] = stepFor(&st.Label, a)
		}
		return all
	}
	return History{list(h.Undo), list(h.Redo)}
}

func listHistory(x *call) {
	x.tellEach(true, func(a Audience) Entry { return Entry{Kind: KindHistory, Data: historyFor(x.history, a)} })
}

func undo(x *call) { travel(x, KindUndone, x.history.Undo, -1) }

func redo(x *call) { travel(x, KindRedone, x.history.Redo, 1) }

// travel undoes (direction -1) or redoes (direction 1) as many of the steps as the
// command asks for.
func travel(x *call, kind Kind, steps []*tablestate.Step, direction int) {
	n := x.Number(typed.Value, 1)
	if len(steps) == 0 && !x.Failed() {
		x.Refuse(dying.ErrNotEligible, "nothing-to-"+x.verb.Name, "", "there is nothing to %s", x.verb.Name)
	} else if !x.Failed() {
		x.Faults.Within("steps", n, 1, len(steps))
	}
	if x.Failed() {
		return
	}
	for i := range n {
		l := &steps[len(steps)-1-i].Label
		x.tellEach(l.Secret, func(a Audience) Entry { return Entry{Kind: kind, Data: stepFor(l, a)} })
	}
	if x.preview {
		return
	}
	for range n {
		x.taken = append(x.taken, x.history.Take(x.state, direction > 0))
	}
	x.state.Begin()
	x.book, x.reply.Changed = x.book.under(x.state.Rules), true
	reportTravel(x)
}

// reportTravel says how the creatures that changed now stand. A roll that is
// waiting again gets a new ID, so that a late answer to the old one is stale.
func reportTravel(x *call) {
	const most = 20 // creatures worth a line each
	var changed, seated []*member
	told, asked := map[*member]bool{}, map[*member]bool{}
	for _, st := range x.taken {
		for i := range st.Creatures {
			c := &st.Creatures[i]
			m := x.state.Member(c.Arrival)
			if m != nil && (c.Creature != nil || c.Absent) && !told[m] {
				changed, told[m] = append(changed, m), true
			}
			if m != nil && (c.Seat != nil || c.Absent) && m.Waiting() && !asked[m] {
				seated, asked[m] = append(seated, m), true
				renumber(x, m) // before its card is made
			}
		}
	}
	open := 0
	for i, m := range changed {
		switch { // whether a secret creature changed is itself a secret
		case m.Seat.Secret && i < most:
			x.tellOnly(GameMaster, Entry{Kind: KindRestored, Who: m.Name, Data: x.book.card(m, GameMaster)})
		case !m.Seat.Secret && open < most:
			x.tell(Entry{Kind: KindRestored, Who: m.Name, Data: x.book.card(m, Players)})
			open++
		}
	}
	for _, m := range seated {
		tellPrompt(x, m)
	}
}
