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
