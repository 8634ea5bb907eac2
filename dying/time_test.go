package dying_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

func TestATimersLastSecond(t *testing.T) {
	for kind, c := range map[dying.EventKind]creature{
		dying.EventRecovered:   {MaxHP: 20, Stable: true, WakeIn: 1},
		dying.EventReposeEnded: {Dead: true, Death: dying.Death{Repose: 1}},
	} {
		got := play(t, named(t, ""), &c, wait(dying.Minute))
		if len(got) == 0 || got[len(got)-1].Kind != kind || got[len(got)-1].At != 1 {
			t.Errorf("got %#v, want %s after 1 second", got, kind)
		}
	}
}
