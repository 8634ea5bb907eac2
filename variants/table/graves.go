package table

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// graveOf returns the record of a death, as yet without a plot.
func graveOf(m *member, dead *dying.Creature) funeral.Grave {
	return funeral.Grave{Name: m.Name, Level: m.Creature.Level, Cause: refusal.Clean(dead.Death.Cause), DiedAt: int64(dead.Clock - dead.Death.Ago)}
}

// bury gives a grave the next plot, and returns it.
func bury(s *tablestate.State, g funeral.Grave) int {
	g.Plot = len(s.Graves) + 1
	s.SetGrave(g.Plot, &g)
	return g.Plot
}

// keepGrave makes the graveyard agree with what players know of a creature, so
// that neither a grave nor its plot number tells a secret. Monsters get none.
func keepGrave(x *call, m *member) {
	rites := &m.Affairs.Rites
	if (m.Creature.HP > 0 || !m.Creature.Dead && !m.Seat.Secret) && *rites == (funeral.Rites{}) {
		return
	}
	switch seen := m.Known().Creature; {
	case !seen.Dead && *rites != funeral.Rites{}:
		if rites.Plot > 0 {
			g := x.state.Graves[rites.Plot-1]
			g.Revived, g.RevivedAt = true, max(int64(seen.Clock), g.DiedAt)
			x.state.SetGrave(g.Plot, &g)
		}
		*rites = funeral.Rites{}
	case seen.Dead && !seen.Monster && rites.Plot == 0:
		rites.Plot = bury(x.state, graveOf(m, &seen))
		x.partyChanged = x.partyChanged || m.Creature.Level > 0
	}
}

// keepSecretGrave records the secret death of a creature that is leaving the table.
func keepSecretGrave(x *call, m *member) {
	if c := &m.Creature; m.Known().Hidden && !x.askerOnly && c.Dead && !c.Monster {
		x.state.SecretGraves = append(slices.Clip(x.state.SecretGraves), graveOf(m, c))
		x.tellOnly(GameMaster, Entry{Kind: KindSecretGrave, Who: m.Name})
	}
}

func revealGraves(x *call) {
	var graves []funeral.Grave
	for _, g := range x.state.SecretGraves {
		g.Plot = bury(x.state, g)
		graves = append(graves, g)
	}
	if x.state.SecretGraves = nil; graves != nil {
		x.tell(Entry{Kind: KindGraves, Data: graves})
	}
}

func gravesFor(s *tablestate.State, a Audience) []funeral.Grave {
	graves := append([]funeral.Grave{}, s.Graves...)
	if a == GameMaster {
		return append(graves, s.SecretGraves...)
	}
	return graves
}

func listGraves(x *call) {
	x.tellEach(true, func(a Audience) Entry { return Entry{Kind: KindGraves, Data: gravesFor(x.state, a)} })
}

func epitaph(x *call) {
	key := typed.Value
	switch byOption := x.Given("words"); { // blank words clear the epitaph, and a Command can give those only as the option
	case byOption && x.Given(typed.Value):
		x.Repeated("words")
	case byOption:
		key = "words"
	case !x.Given(typed.Value):
		x.Missing("words")
	}
	if !known(x, x.who) {
		return
	}
	if plot := x.who.Affairs.Rites.Plot; plot > 0 {
		carve(x, plot, key)
		return
	}
	x.Refuse(dying.ErrNotEligible, "no-grave", x.who.Name, "%s is not in a grave%s", x.who.Name, x.Hint(`; for an earlier one, see "help inscribe"`))
}

func inscribe(x *call) {
	if plot := x.Number(typed.Value, 0); plot >= 1 && plot <= len(x.state.Graves) {
		carve(x, plot, "words")
	} else if !x.Failed() {
		x.Refuse(dying.ErrNotEligible, "no-grave", "", "the graveyard has no plot %d", plot)
	}
}

func carve(x *call, plot int, key string) {
	g := x.state.Graves[plot-1]
	g.Epitaph = x.Text(key, maxProse)
	x.state.SetGrave(plot, &g)
	x.tell(Entry{Kind: KindGraves, Data: []funeral.Grave{g}})
}
