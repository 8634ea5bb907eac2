package live_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
)

func TestTheGameMastersWordOnTheMaximumOrExhaustionKillsOpenly(t *testing.T) {
	for name, value := range map[string]int{dying.Exhaustion: 6, dying.MaxHP: 0, dying.Drain: 20, dying.Failures: 3} {
		p := seated(t, "", secret, creature{MaxHP: 20})
		p.play(start, 12)
		p.play(action{Verb: dying.VerbSet, Name: name, Amount: value})
		same(t, name, []bool{p.C.Dead, p.view().Hidden}, []bool{true, name == dying.Failures})
	}
}

func TestLowDiceCanBeTheLuckyOnes(t *testing.T) {
	// Each turn drains 1d6 from the maximum, so only a low die leaves any.
	rules, err := dying.New(dying.SRD2014, dying.Standard{}, dying.Amendment{Name: "withering", OnTurnEnd: func(x *dying.Call) {
		x.Add(dying.Drain, x.Roll("withering", 1, 6))
	}})
	same(t, "error", err, nil)
	for maxHP, hidden := range map[int]bool{1: false, 2: true} {
		p := &player{t, rules, secret, creature{MaxHP: maxHP}}
		p.play(end, 6)
		same(t, "dead, and hidden", []bool{p.C.Dead, p.view().Hidden}, []bool{true, hidden})
	}
}

func TestAfterAChangeOfRulesTwinsAreRevealedTogether(t *testing.T) {
	var hits [2]int
	for i, face := range []int{2, 12} {
		p := seated(t, "", secret, creature{MaxHP: 20})
		for range 2 {
			p.play(damage(1))
		}
		p.play(start, face)
		p.rules = named(t, "wounds")
		for p.play(action{Verb: dying.VerbAdopt}); p.view().Hidden && hits[i] < 9; hits[i]++ {
			p.play(damage(1))
		}
	}
	same(t, "hits, for four Wounds", hits, [2]int{4, 4})
}

// The first release did not add exhaustion to a save that an effect calls for.
func TestASuppliedActionMayMeetAChangedRule(t *testing.T) {
	p := seated(t, "exhaustion", live.Seat{}, creature{HP: 9, MaxHP: 20, Exhaustion: 2})
	err := json.Unmarshal([]byte(`{"ownDice":"saves","asked":1,"pending":{"before":{"hp":9,"maxHP":20,"exhaustion":2},
		"prompt":{"id":1,"purpose":"called-save","dc":15,"notation":"1d20","dice":[{"sides":20}]}}}`), &p.Seat)
	same(t, "error", err, nil)
	supply := func(dc int) error {
		return p.Seat.Supply(p.game(), &p.C, action{Verb: dying.VerbCalledSave, Amount: dc})
	}
	same(t, "another DC is refused", errors.Is(supply(13), dying.ErrInvalid) && errors.Is(supply(11), dying.ErrInvalid), true)
	same(t, "its own", supply(15), nil)
	same(t, "prompt", p.Seat.Pending().String(), "death save: 1d20 against DC 17")
}

func TestADeathStaysSecretIfOneThrowWouldHaveSavedIt(t *testing.T) {
	for _, saving := range [][2]int{{20, 6}, {19, 6}, {17, 6}, {10, 6}, {2, 6}, {1, 6}, {19, 1}, {2, 1}} {
		p := amendedSeat(t, secret, creature{MaxHP: 20}, dying.Amendment{Name: "fate", OnTurnEnd: func(x *dying.Call) {
			if [2]int{x.Roll("fate", 1, 20), x.Roll("fate", 1, 6)} != saving {
				x.Die("fate")
			}
		}})
		p.play(end, 5, 3)
		same(t, fmt.Sprint("dead, and hidden, if it needed ", saving), []bool{p.C.Dead, p.view().Hidden}, []bool{true, true})
	}
}

func TestADeathThatNoThrowWouldHaveStoppedIsNoSecret(t *testing.T) {
	p := amendedSeat(t, secret, creature{MaxHP: 1}, dying.Amendment{Name: "withering", OnTurnEnd: func(x *dying.Call) {
		x.Add(dying.Drain, x.Roll("withering", 1, 20))
	}})
	p.play(end, 5)
	same(t, "status", p.view().Status, dying.Dead)
}

func TestOneWhoStayedDownOnAMiddlingDieCanStillDieOpenly(t *testing.T) {
	p := amendedSeat(t, secret, creature{HP: 1, MaxHP: 20}, dying.Amendment{Name: "gamble", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventDropped && x.Roll("gamble", 1, 6) != 3 {
			x.Regain(1)
		}
	}})
	p.play(damage(1), 3)
	for _, hidden := range []bool{true, true, false} { // three hits kill whatever its rolls
		p.play(damage(1))
		same(t, "hidden", p.view().Hidden, hidden)
	}
}

func TestOneWhoSurvivesAgainstTheOddsStaysSecret(t *testing.T) {
	p := amendedSeat(t, secret, creature{HP: 1, MaxHP: 20}, dying.Amendment{Name: "gamble", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventDropped && x.Roll("gamble", 1, 6) != 3 {
			x.Die("gamble")
		}
	}})
	p.play(damage(1), 3)
	same(t, "dead, and hidden", []bool{p.C.Dead, p.view().Hidden}, []bool{false, true})
}

func TestADieRolledOpenlyBeforeTheDropIsNotTakenForLuck(t *testing.T) {
	p := amendedSeat(t, secret, creature{HP: 1, MaxHP: 20}, dying.Amendment{Name: "withering",
		Rescue: func(x *dying.Call, _ dying.Drop) int {
			if x.Choose("wither", true) {
				x.Add(dying.Drain, x.Roll("withering", 1, 6))
			}
			return 0
		},
		React: func(x *dying.Call, e *dying.Event) {
			if e.Kind == dying.EventDropped {
				x.Trauma()
			}
		}})
	p.play(damage(1), 6, 10)
	p.play(damage(14)) // all saw its maximum fall to 14
	same(t, "status", p.view().Status, dying.Dead)
}

func TestASeatWithManyPossibleStatesCanStillBeStored(t *testing.T) {
	p := amendedSeat(t, secret, creature{MaxHP: 1000}, dying.Amendment{Name: "withering", OnTurnEnd: func(x *dying.Call) {
		x.Add(dying.Drain, x.Roll("withering", 1, 20))
	}})
	for range 40 {
		p.play(end, 1)
	}
	same(t, "drain", p.C.Drain, 40)
}
