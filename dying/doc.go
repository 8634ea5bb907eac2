// Package dying takes a creature from a hit to death or recovery.
//
// Pick rules (package variants has them by name), give them dice, and report
// what happens at the table:
//
//	rules, err := dying.New(dying.SRD2014, dying.Standard{})
//	game := rules.With(dice.Crypto())
//
//	mira := dying.Creature{HP: 5, MaxHP: 20}
//	events, err := game.Damage(&mira, dying.Hit{Amount: 9}) // she is dying
//	events, err = game.StartTurn(&mira)                     // a death save
//	events, err = game.Heal(&mira, 4)                       // she is up
//
// A [Creature] is a plain value that the host keeps. Each call on a [Game]
// changes it and returns [Event] values, or returns a [*Refusal] and changes
// nothing. Death is an event, not an error. That is all that death saves need.
//
// # Running a game
//
//   - Hit points: [Game.Damage], [Game.Heal], [Game.GrantTempHP], [Game.Drop],
//     [Game.Kill]; or [Game.Sync], if the host keeps them.
//   - Turns: [Game.StartTurn], [Game.EndTurn], [Game.PlayOut].
//   - Help: [Game.FirstAid], [Game.Stabilize].
//   - Time: [Game.Elapse], [Game.AdvanceTo], [Game.ShortRest], [Game.LongRest].
//   - Lasting harm: [Game.Exhaust], [Game.Drain], [Game.Trauma], [Game.Injure],
//     [Game.Train], [Game.FitProsthesis], [Game.Regrow].
//   - Questions: [Rules.Effects], [Rules.MaxHP], [Rules.Due], [Rules.Preview].
//
// # Live play
//
//   - Players' own dice and secret saves: [Seat] and [Game.Play].
//   - Death Ward, Lucky, Bless and the like: [Features] and [Modifiers].
//   - The game master's word: [Game.RecordSave], [Game.Set], [Game.GiveInjury],
//     [Game.RemoveInjury], [Game.Adopt].
//
// # Writing a variant
//
// A [Ruleset] replaces the way of dying, and an [Amendment] changes a detail or
// adds a feature. Their hooks act through a [Call].
package dying
