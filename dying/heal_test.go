package dying_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

func TestHealingReportsOnlyWhatIsRegained(t *testing.T) {
	r, c := named(t, ""), creature{HP: 5, MaxHP: 20}
	says(t, play(t, r, &c, syncTo(8, 20)), "regains 3 hit points (8)")
	says(t, play(t, r, &c, set(dying.HP, 10)), "regains 2 hit points (10)")
	says(t, play(t, r, &c, heal(15)), "regains 10 hit points (20)")

	c = creature{MaxHP: 1, Dead: true}
	says(t, play(t, r, &c, do(func(x *dying.Call) { x.Revive(dying.Revival{FullHP: true}) })), "returns to life", "regains 1 hit point (1)")
}
