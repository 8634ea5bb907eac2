package main

import "github.com/deathsdoor-go/deathsdoor/dying"

// Charm crumbles to leave its wearer 1d6 hit points in place of 0, unless the
// hit kills outright.
var Charm = dying.Amendment{
	Name: "bone-charm", Feature: true, Stage: dying.AfterInstantDeath,
	Description: "Crumbles to leave 1d6 hit points in place of 0.",
	Rescue: func(x *dying.Call, _ dying.Drop) int {
		x.SetFeature("bone-charm", false)
		return x.Roll("bone-charm", 1, 6)
	},
}
