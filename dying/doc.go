// Package dying takes a creature from a hit to death or recovery.
//
// Pick rules (package variants has them by name), give them dice, and report each hit,
// turn and healing:
//
//	rules, err := dying.New(dying.SRD2014, dying.Standard{})
//	game := rules.With(dice.Crypto())
//
//	mira := dying.Creature{HP: 5, MaxHP: 20}
//	events, err := game.Damage(&mira, dying.Hit{Amount: 9}) // she is dying
//	events, err = game.StartTurn(&mira)                     // a death save
//	events, err = game.EndTurn(&mira)                       // some rules save here
//	events, err = game.Elapse(&mira, dying.Round)
//	events, err = game.Heal(&mira, 4)                       // she is up
//
// A [Creature] is a plain value that your program, the host, keeps. Each call on a
// [Game] changes it and returns [Event] values, or returns a [*Refusal] and changes
// nothing. Death is an event, not an error. That is all that death saves need.
//
// Those methods are shorthand for [Game.Act], which takes any [Action] as data.
// [Rules] answer questions: [Rules.Effects], [Rules.Tallies], [Rules.Due] and
// [Rules.Preview]. Package live adds players' own dice, choices and secret saves.
//
// To write a variant, implement a [Ruleset], which replaces the way of dying, or
// fill in an [Amendment], which changes a detail or adds a feature. Their hooks
// act through a [Call].
package dying
