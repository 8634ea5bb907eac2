// Package deathsdoor introduces a library for what happens at 0 hit points in
// 5e-compatible tabletop games: death saves, wounds, injuries, exhaustion, resurrection
// and funerals. The code is in the packages listed below. Start with:
//
//	rules, err := variants.Parse("wounds+exhaustion") // or "standard"
//	game := rules.With(dice.Crypto())
//
//	mira := dying.Creature{HP: 5, MaxHP: 20, Con: 2}
//	events, err := game.Damage(&mira, dying.Hit{Amount: 13})
//
// The comments call your program the host. It keeps its own characters, dice, turn
// order and storage, and docs/embedding.md in the repository shows how to connect them.
// Death saves need only these packages:
//
//   - [github.com/deathsdoor-go/deathsdoor/dying]: the creature, actions, the engine and events.
//   - [github.com/deathsdoor-go/deathsdoor/variants]: rules by name.
//   - [github.com/deathsdoor-go/deathsdoor/dice]: where rolls come from, and dice notation.
//
// For live play:
//
//   - [github.com/deathsdoor-go/deathsdoor/dying/live]: players' own dice and choices, and secret saves.
//   - [github.com/deathsdoor-go/deathsdoor/dying/effect]: what the rules impose, for the host's own rolls.
//
// Other ways of dying, and what comes after:
//
//   - [github.com/deathsdoor-go/deathsdoor/wounds]: four Wounds in place of three failures.
//   - [github.com/deathsdoor-go/deathsdoor/exhaustion]: eight levels, tied to dying.
//   - [github.com/deathsdoor-go/deathsdoor/variants/gallery]: ways of dying after other games, and house rules.
//   - [github.com/deathsdoor-go/deathsdoor/injury]: lost parts, contusions and concussions.
//   - [github.com/deathsdoor-go/deathsdoor/resurrection]: the spells that bring back the dead.
//   - [github.com/deathsdoor-go/deathsdoor/funeral]: funerals, wills and the next character.
//
// For hosts and designers:
//
//   - [github.com/deathsdoor-go/deathsdoor/variants/table]: named creatures, typed commands, undo and save files.
//   - [github.com/deathsdoor-go/deathsdoor/dying/odds]: exact chances under any rules.
//   - [github.com/deathsdoor-go/deathsdoor/variants/houserules]: a variant as JSON.
//   - [github.com/deathsdoor-go/deathsdoor/variants/varianttest]: tests for a variant of your own.
//   - [github.com/deathsdoor-go/deathsdoor/dying/refusal]: the one kind of error.
package deathsdoor
