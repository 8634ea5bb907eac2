package dying_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

func TestAVariantCanMakeCloseHitsCritical(t *testing.T) {
	for e, want := range map[effect.Effect]bool{
		{Kind: effect.Critical, On: effect.Scope{Tests: dying.Attack, Against: true, MinFeet: 5, MaxFeet: 5}}: true,
		{Kind: effect.Critical, On: effect.Scope{Tests: dying.Attack}}:                                        false,
		{Kind: effect.Advantage, On: effect.Scope{Tests: dying.Attack, Against: true}}:                        false,
	} {
		r := amended(t, dying.Amendment{Name: "held", Effects: func(*creature) []effect.Effect { return []effect.Effect{e} }})
		same(t, e.String(), play(t, r, &creature{HP: 9, MaxHP: 9}, hit(dying.Hit{Amount: 1, Close: true}))[0].Critical, want)
	}
}

func TestARescueThatKillsComesBeforeAKnockOut(t *testing.T) {
	r := amended(t, dying.Amendment{Name: "pact", Rescue: func(x *dying.Call, _ dying.Drop) int { x.Die("pact"); return 0 }})
	c := creature{HP: 5, MaxHP: 20}
	play(t, r, &c, hit(dying.Hit{Amount: 5, KnockOut: true}))
	same(t, "creature", c, creature{MaxHP: 20, Dead: true, Death: dying.Death{Cause: "pact"}})
}
