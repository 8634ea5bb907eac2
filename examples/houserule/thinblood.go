package main

import "github.com/deathsdoor-go/deathsdoor/dying"

// ThinBlood makes one creature bleed, however the others die.
var ThinBlood = dying.Amendment{
	Name: "thin-blood", Feature: true, Way: Bleeding{},
	Description: "Bleeds below 0, in place of the usual way of dying.",
	Span:        dying.Span{Time: dying.Day},
}
