package odds_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

func TestPublishedFractions(t *testing.T) {
	o := of(t, build(t, dying.Standard{}), dying.Creature{MaxHP: 20}, odds.Question{})
	near(t, "dead", o.Dead, 3239./8000)
	near(t, "stable", o.Stable, 331./800)
	near(t, "up", o.Up, 1451./8000)
	o = of(t, build(t, wounds.Rules{}), dying.Creature{MaxHP: 20}, odds.Question{})
	near(t, "up under Wounds", o.Up, 0.4388)
}
