package table

import (
	"slices"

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
	seen, c := m.seenBy(Players).Creature, &funeral.Character{Name: m.Name, Level: m.Level, Dead: true}
	c.Rites = *rites
	switch {
	case !seen.Dead && *rites != funeral.Rites{}:
		x.journalGrave(rites.Plot)
		x.ok(c.Revive(x.graves, int64(seen.Clock)))
	case seen.Dead && !seen.Monster && rites.Plot == 0:
		g, err := x.graves.Add(c, int64(seen.Clock-seen.Death.Ago), printable(seen.Death.Cause), "")
		if x.ok(err); err == nil {
			x.delta.Graves = append(x.delta.Graves, graveChange{Plot: g.Plot})
		}
	}
	*rites = c.Rites
}

// journalGrave notes what a plot holds, if anything, before it is changed.
func (x *call) journalGrave(plot int) {
	if plot > 0 {
		x.delta.Graves = append(x.delta.Graves, graveChange{plot, new(x.graves[plot-1])})
	}
}

// lastGrave returns the latest grave of one who is known by a folded name.
func (x *call) lastGrave(key string) (funeral.Grave, bool) {
	for _, g := range slices.Backward(x.graves) {
		if fold(g.Name) == key {
			return g, true
		}
	}
	return funeral.Grave{}, false
}

func (x *call) epitaph() {
	if !x.known(x.who) {
		return
	}
	if plot := x.who.Affairs.Rites.Plot; plot > 0 {
		x.carve(plot, x.verb.Value)
		return
	}
	x.refuse(dying.ErrNotEligible, "no-grave", x.who.Name, "%s is not in a grave%s", x.who.Name, x.hint(`; for an earlier one, see "help inscribe"`))
}

func (x *call) inscribe() {
	if plot := x.number(x.verb.Value, 0); plot >= 1 && plot <= len(x.graves) {
		x.carve(plot, x.param("words"))
	} else if !x.failed() {
		x.refuse(dying.ErrNotEligible, "no-grave", "", "the graveyard has no plot %d", plot)
	}
}

func (x *call) carve(plot int, words *Param) {
	x.journalGrave(plot)
	if g, err := x.graves.Inscribe(plot, x.freeText(words, maxText)); x.ok(err) {
		x.tell(Entry{Kind: KindGraves, Data: []funeral.Grave{g}})
	}
}

func (x *call) graveyard() {
	x.tell(Entry{Kind: KindGraves, Data: append([]funeral.Grave{}, x.graves...)})
}
