package dying_test

import (
	"fmt"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

func TestEnglishForTheSmallestNumbers(t *testing.T) {
	for want, value := range map[string]fmt.Stringer{
		"0 seconds":                         dying.Seconds(0),
		"is knocked out for up to 1 second": dying.Event{Kind: dying.EventKnockedOut, Value: 1},
	} {
		same(t, "line", value.String(), want)
	}
}

// A host may have stored the roll with less than the engine gave it.
func TestARollThatLacksItsBonusDiceStillReads(t *testing.T) {
	r := dying.Roll{Purpose: dying.PurposeDeathSave, Test: dying.DeathSave, DC: 10, Natural: 4, Total: 4,
		Dice: []dice.Die{{Sides: 20, Face: 4}}, Modifiers: []mod{bless}}
	same(t, "line", r.String(), "death save: 4 against DC 10, failure")
}

func TestEnglishForSpansChoicesAndSets(t *testing.T) {
	for want, value := range map[string]fmt.Stringer{
		"until something ends it":                   dying.Span{},
		"until its next turn starts":                dying.Span{Until: dying.TurnStart},
		"until its turn ends":                       dying.Span{Until: dying.TurnEnd},
		"until its next turn ends, or for 1 minute": dying.Span{Time: 60, Until: dying.NextTurnEnd},
		"death ward runs out":                       dying.Event{Kind: dying.EventTimerEnded, Name: dying.DeathWard},
		"is stable":                                 dying.Event{Kind: dying.EventStabilized},
		"takes 3 acid and fire damage":              dying.Event{Kind: dying.EventDamaged, Amount: 3, Types: effect.Fire | effect.Acid},
		"cannot return to life (curse)":             dying.Event{Kind: dying.EventBlocked, Name: string(dying.StepRevive), Cause: "curse"},
		"cannot become stable (curse)":              dying.Event{Kind: dying.EventBlocked, Name: string(dying.StepStabilize), Cause: "curse"},
		"hidden count 2":                            dying.Count{Name: "hidden-count", Value: 2},
		"lives 0/1":                                 dying.Count{Label: "lives", Limit: 1},
		"death save: 1d20 as a reroll against DC 1": &dying.Prompt{Purpose: dying.PurposeDeathSave, Notation: "1d20", Reroll: true, DC: 1},
		"one action a round":                        effect.Effect{Kind: effect.OneAction},
		"[lucky raging]":                            dying.Having(dying.Raging, dying.Lucky),
		"map[depth:2]":                              counting("depth", 2),
	} {
		same(t, "line", value.String(), want)
	}
	says(t, play(t, named(t, ""), &creature{MaxHP: 20}, do(func(x *dying.Call) { x.Save(dying.Strength, 10) }), 15),
		"strength save: 15 against DC 10, an automatic failure")
}
