package varianttest_test

import (
	"errors"
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
)

func ExampleCheckAmendment() {
	sound := dying.Amendment{Name: "winded", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventRecovered {
			x.Add(dying.Exhaustion, 1)
		}
	}}
	fmt.Println(varianttest.CheckAmendment(sound, dying.Standard{}))

	careless := dying.Amendment{Name: "wiser", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventRecovered {
			x.Creature.XP += 50 // no event would tell the host
		}
	}}
	fmt.Println(errors.Is(varianttest.CheckAmendment(careless), varianttest.Accounted))
	// Output:
	// <nil>
	// true
}

func ExampleRunner_Check() {
	cases, err := varianttest.Parse("saves.cases", []byte(`case a guess that is wrong
creature max=20 hp=0 -> lacks=prone`))
	if err != nil {
		panic(err)
	}
	fmt.Println(varianttest.Runner{}.Check(cases[0]))
	// Output: saves.cases:2: "creature max=20 hp=0 -> lacks=prone": the creature has prone
}
