package dying_test

import (
	"errors"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// showing answers every roll with one face.
func showing(face int) func(*creature, *dying.Prompt) error {
	return func(_ *creature, p *dying.Prompt) error {
		for i := range p.Dice {
			p.Dice[i].Face = face
		}
		return nil
	}
}

func TestTryNeedsAPreview(t *testing.T) {
	err := named(t, "").Try(nil, action{Verb: dying.VerbStartTurn}, showing(10))
	same(t, "invalid", errors.Is(err, dying.ErrInvalid), true)
}

func TestARefusedTryLeavesTheCreatureAsItWas(t *testing.T) {
	r, before := named(t, "wounds"), creature{HP: 5, MaxHP: 20, TempHP: 2}
	for reason, a := range map[dying.Reason]action{
		dying.ErrNotDying: {Verb: dying.VerbStabilize, At: new(dying.Hour)},    // after the clock has been set
		dying.ErrDice:     {Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 7}}, // after the hit points are gone
	} {
		p := dying.Preview{Creature: before, Events: events{{Kind: dying.EventRoll}}, Prompt: new(dying.Prompt)}
		if err := r.Try(&p, a, showing(21)); !errors.Is(err, reason) {
			t.Errorf("got %v, want %v", err, reason)
		}
		same(t, string(reason), p, dying.Preview{Creature: before})
	}
}
