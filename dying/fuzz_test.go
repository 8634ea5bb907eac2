package dying_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

// The input is a run of JSON actions, as a host might take them from requests.
func FuzzActions(f *testing.F) {
	var all []*dying.Rules
	for _, names := range []string{
		"pf2e+system-shock+revival-ritual", "srd-2024+negative-hp+slow-healing+exhaustion", "death-timer+injuries+scars",
		"srd-2024+fight-on+system-shock+gritty-rests", "wounds+exhaustion+revival-ritual", "srd-2024+darker+system-shock",
	} {
		all = append(all, named(f, names))
	}
	for i := range all {
		for _, story := range []string{
			`{"verb":"set","name":"hero-points","amount":1} {"verb":"damage","hit":{"amount":12,"critical":true},"at":0} {"verb":"exert"}
			 {"verb":"start-turn","modifiers":[{"source":"bless","dice":1,"sides":4}]} {"verb":"end-turn","at":6} {"verb":"first-aid","amount":9}
			 {"verb":"record","option":"failure"} {"verb":"play-out"} {"verb":"wait","span":{"time":90000}} {"verb":"treat-wounds"} {"verb":"long-rest"}`,
			`{"verb":"gain","name":"regeneration","span":{"until":"next-turn-end"}} {"verb":"gain","name":"no-healing","span":{"time":6}}
			 {"verb":"damage","hit":{"amount":11,"types":"fire","knockOut":true}} {"verb":"lose","name":"regeneration"} {"verb":"sync","amount":3,"max":9}
			 {"verb":"set","name":"form-max","amount":9} {"verb":"set","name":"form-hp","option":"change","amount":4} {"verb":"gain","name":"shapechanged"} {"verb":"drop"}`,
			`{"verb":"modify","name":"bless","modifiers":[{"bonus":2}],"span":{"time":60}} {"verb":"injure","name":"eye"} {"verb":"train","name":"eye","amount":30,"option":"far"}
			 {"verb":"exhaust","amount":5} {"verb":"drain","amount":3} {"verb":"kill","name":"spell"} {"verb":"repose"} {"verb":"remains","name":"piece"}
			 {"verb":"revive","name":"reincarnate","amount":9,"args":{"payment":{"money":"1000 gp"}}} {"verb":"cure","name":"eye"} {"verb":"adopt"}`,
		} {
			f.Add(uint8(i), uint64(i), story)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, seed uint64, story string) {
		r := all[int(which)%len(all)]
		g, c := r.With(dice.Seeded(seed)), creature{HP: 10, MaxHP: 20, Level: 3, Con: 1}
		for d := json.NewDecoder(strings.NewReader(story)); ; {
			var a action
			if d.Decode(&a) != nil {
				return
			}
			before := c
			got, err := g.Act(&c, a)
			if err != nil {
				if _, ok := errors.AsType[*dying.Refusal](err); !ok || got != nil || c != before {
					t.Fatalf("%+v was refused with %v, and left %+v and %v", a, err, c, got)
				}
				printsSafely(t, err.Error())
				continue
			}
			if err := r.Validate(c); err != nil || c.HP > r.MaxHP(c) || throughJSON(t, c) != c {
				t.Fatalf("%+v left %+v: %v", a, c, err)
			}
			printsSafely(t, lines(got)...)
		}
	})
}
