package table

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

// keepGrave makes the graveyard agree with what players know of a creature, so
// that neither a grave nor its plot number tells a secret. Monsters get none.
func (x *call) keepGrave(m *member) {
	rites := &m.Affairs.Rites
	if m.Creature.HP > 0 && *rites == (funeral.Rites{}) {
		return
	}
	var was funeral.Grave
	if rites.Plot > 0 {
		was = x.graves[rites.Plot-1]
	}
	g := was
	switch c := m.seenBy(Players).Creature; {
	case !c.Dead:
		if *rites = (funeral.Rites{}); g.Plot > 0 {
			g.Revived, g.RevivedAt = true, max(int64(c.Clock), g.DiedAt)
		}
	case !c.Monster:
		if g.Plot == 0 {
			g = funeral.Grave{Plot: len(x.graves) + 1, Name: m.Name, Level: m.Level}
		}
		rites.Plot, g.Cause, g.DiedAt = g.Plot, c.Death.Cause, int64(c.Clock-c.Death.Ago)
	}
	if g != was {
		x.dig(g)
	}
}

func (x *call) dig(g funeral.Grave) {
	x.delta.Graves = append(x.delta.Graves, graveChange{g.Plot, x.bury(g.Plot, &g)})
}

func (x *call) epitaph() {
	if !x.known(x.who) {
		return
	}
	if plot := x.who.Affairs.Rites.Plot; plot > 0 {
		x.carve(plot, x.verb.Value)
		return
	}
	x.refuse(dying.ErrNotEligible, "no-grave", x.who.Name, `%s is not in a grave; for an earlier one, see "help inscribe"`, x.who.Name)
}

func (x *call) inscribe() {
	if plot := x.number(x.verb.Value, 0); plot >= 1 && plot <= len(x.graves) {
		x.carve(plot, x.param("words"))
	} else if !x.failed() {
		x.refuse(dying.ErrNotEligible, "no-grave", "", "the graveyard has no plot %d", plot)
	}
}

func (x *call) carve(plot int, words *Param) {
	g := x.graves[plot-1]
	g.Epitaph = x.freeText(words, maxText)
	x.dig(g)
	x.tell(Entry{Kind: KindGraves, Data: []funeral.Grave{g}})
}

func (x *call) graveyard() {
	x.tell(Entry{Kind: KindGraves, Data: append([]funeral.Grave{}, x.graves...)})
}
