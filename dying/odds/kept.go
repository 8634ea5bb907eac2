package odds

import (
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A d20Kind is what decides which d20 of a test is kept, as a set of flags.
type d20Kind uint8

const (
	withAdvantage d20Kind = 1 << iota
	withDisadvantage
	withReroll
	d20Kinds // how many sets there are
)

func (k *d20Kind) add(m *dying.Modifier) {
	if m.Advantage {
		*k |= withAdvantage
	}
	if m.Disadvantage {
		*k |= withDisadvantage
	}
	if m.RerollOne {
		*k |= withReroll
	}
}

// A keptTable says, for each face from 1 to 20, how likely a test is to keep it,
// and one way for that to happen: the d20s and then any reroll.
type keptTable struct {
	chances [20]float64
	faces   [20][3]int
}

// keptFaces holds the table of each kind, which is worked out when first needed.
var keptFaces = func() (tables [d20Kinds]func() *keptTable) {
	for kind := range d20Kinds {
		tables[kind] = sync.OnceValue(kind.learn)
	}
	return tables
}()

// learn has the engine roll a save with every face, so that the rule for which
// die is kept is written only there.
func (k d20Kind) learn() *keptTable {
	rules, err := dying.New(dying.SRD2014, dying.Standard{})
	if err != nil {
		panic(err) // the standard rules are valid
	}
	var r roller
	game := rules.Asking(func(_ *dying.Creature, p *dying.Prompt) error { return r.eachFace(p.Dice) }).ReuseEvents()
	save := dying.Action{Verb: dying.VerbCalledSave, Modifiers: []dying.Modifier{
		{Advantage: k&withAdvantage != 0, Disadvantage: k&withDisadvantage != 0, RerollOne: k&withReroll != 0},
	}}
	var t keptTable
	for more := true; more; more = r.next() {
		events, err := game.Act(&dying.Creature{HP: 1, MaxHP: 1}, save)
		if err != nil {
			panic(err) // and so is this save
		}
		roll := events[0].Roll
		var faces [3]int
		for i, d := range roll.Dice {
			faces[i] = d.Face
		}
		t.faces[roll.Natural-1] = faces
		t.chances[roll.Natural-1] += r.chance()
	}
	return &t
}
