package main

import "github.com/deathsdoor-go/deathsdoor/dying"

// Bargain offers a reroll of a failed death save, for a level of exhaustion.
var Bargain = dying.Amendment{
	Name: "bargain",
	AfterRoll: func(x *dying.Call, r *dying.Roll) (dying.Modifier, bool) {
		desperate := x.Creature.Failures == x.Settings.Failures-1
		if r.Purpose != dying.PurposeDeathSave || r.Success || !x.Choose("bargain-with-death", desperate) {
			return dying.Modifier{}, false
		}
		x.Add(dying.Exhaustion, 1)
		return dying.Modifier{Reroll: true}, true
	},
}
