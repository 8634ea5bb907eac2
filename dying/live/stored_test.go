package live_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
)

func TestAStoredSecretNeedsTheCreatureAsItWasSeen(t *testing.T) {
	for _, veil := range []string{`{}`, `{"seen":null}`, `{"settled":true,"possible":[{"maxHP":5}]}`} {
		s := live.Seat{Name: "Mira"}
		f := fault(t, json.Unmarshal([]byte(`{"name":"Bo","secret":true,"veil":`+veil+`}`), &s))
		same(t, veil, []string{string(f.Reason), f.Key, f.Field}, []string{"invalid", "missing", "veil.seen"})
		same(t, "text", f.Text, "the secret lacks the creature as the players know it")
		same(t, "the seat is as it was", s == live.Seat{Name: "Mira"}, true)
	}
}

func TestAStoredChoiceHasNoDice(t *testing.T) {
	s, c := live.Seat{Chooses: true}, creature{MaxHP: 20, Features: dying.Having(dying.HeroicInspiration)}
	p := seated(t, "", s, c)
	_, err := s.Play(p.game(6), &c, start)
	var got struct {
		Pending struct{ Prompt map[string]any }
	}
	if err := errors.Join(err, json.Unmarshal([]byte(asJSON(t, s)), &got)); err != nil {
		t.Fatal(err)
	}
	same(t, "choice", got.Pending.Prompt["choice"], true)
	for _, key := range []string{"dice", "modifiers", "notation"} {
		if value, ok := got.Pending.Prompt[key]; ok {
			t.Errorf("the prompt has %q: %v", key, value)
		}
	}
}

func TestAPromptForADieWithOneSideCanBeStored(t *testing.T) {
	p := amendedSeat(t, live.Seat{OwnDice: live.OwnSaves}, creature{HP: 1, MaxHP: 20},
		dying.Amendment{Name: "omen", OnTurnEnd: func(x *dying.Call) { x.PlayerRoll("omen", 1, 1) }})
	p.play(end)
	says(t, p.answer([]int{1}).Public, "omen: 1 by hand on a d1")
}

func TestAnActionCanBeSuppliedAfterOwnDiceAreTurnedOff(t *testing.T) {
	p := seated(t, "", live.Seat{}, creature{MaxHP: 20})
	err := json.Unmarshal([]byte(`{"name":"Mira","asked":7,"pending":{"before":{"maxHP":20},
		"prompt":{"id":7,"who":"Mira","purpose":"death-save","dc":10,"notation":"1d20","dice":[{"sides":20}]}}}`), &p.Seat)
	same(t, "error", errors.Join(err, p.Seat.Supply(p.game(), &p.C, start)), nil)
	same(t, "ID", p.Seat.Pending().ID, 7)
	says(t, p.answer([]int{10}).Public, "death save: 10 by hand against DC 10, success", "gains a success (1)")
}
