package dying_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

func onlyFault(t *testing.T, err error) dying.Fault {
	t.Helper()
	r, ok := errors.AsType[*dying.Refusal](err)
	if !ok || len(r.Faults) != 1 {
		t.Fatalf("got %v, want one fault", err)
	}
	return r.Faults[0]
}

// A host that translates a refusal has only its fields to go by.
func TestAFaultGivesTheRange(t *testing.T) {
	r, up := named(t, ""), creature{HP: 5, MaxHP: 20}
	refusal := func(step step) error { return refused(t, r, up, step, dying.ErrInvalid) }
	for _, k := range []struct {
		err           error
		value, lo, hi int64
	}{
		{refusal(by(dying.VerbDrain, dying.MaxAmount+1)), dying.MaxAmount + 1, -dying.MaxAmount, dying.MaxAmount},
		{refusal(start(make([]mod, 65)...)), 65, 0, 64},
		{refusal(wait(-1)), -1, 0, int64(dying.MaxTime)},
		{r.Validate(creature{MaxHP: 20, Stable: true, WakeIn: -1}), -1, 0, int64(dying.MaxTime)},
		{r.Validate(creature{Dead: true, Death: dying.Death{Paused: 1}}), 1, 0, 0},
		{new(dying.Format).UnmarshalJSON([]byte("10")), 10, 0, 1},
	} {
		f := onlyFault(t, k.err)
		same(t, f.Text, []int64{f.Value, f.Min, f.Max}, []int64{k.value, k.lo, k.hi})
	}
}

func TestAFaultSaysWhereToLook(t *testing.T) {
	r, up := named(t, ""), creature{HP: 5, MaxHP: 20}
	_, badLevel := r.Amend(dying.Amendment{Name: "a", Configure: func(s *dying.Settings) { s.Exhaustion[1][0].Amount = 3 }})
	for want, err := range map[string]error{
		"Exhaustion level 2: ":           badLevel,
		"not one of hp, max-hp, temp-hp": refused(t, r, up, set("max", 1), dying.ErrInvalid),
		"not one of head, tongue":        refused(t, r, up, on(dying.VerbCure, "none"), dying.ErrInvalid),
	} {
		if text := onlyFault(t, err).Text; !strings.Contains(text, want) {
			t.Errorf("%q does not say %q", text, want)
		}
	}
}

func TestTheLargestAmountHidesNoOtherFault(t *testing.T) {
	for _, n := range []int{dying.MaxAmount, -dying.MaxAmount} {
		a := action{Verb: dying.VerbExhaust, Amount: n, Name: "unread"}
		refused(t, named(t, ""), creature{Dead: true}, act(a), dying.ErrInvalid, dying.ErrDead)
	}
}
