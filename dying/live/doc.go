// Package live plays a creature with its player: their own dice, their choices
// and secret saves, under any rules.
//
// Keep a [Seat] beside each creature, and do every action through it:
//
//	seat := live.Seat{OwnDice: live.OwnSaves}
//	out, err := seat.Play(game, &mira, dying.Action{Verb: dying.VerbStartTurn})
//	if out.Prompt != nil { // store the seat and the creature, and ask the player
//		out, err = seat.Answer(game, &mira, out.Prompt.ID, 14)
//	}
//
// Show [Outcome.Public] and [Seat.View] to the players, and [Outcome.Events] to
// the game master.
//
// # Secret saves
//
// From the drop on, players learn nothing of a secret creature's rolls, tallies,
// effects or fate until:
//
//   - the game master reveals;
//   - it regains hit points;
//   - someone heals it, aids it or tries to revive it; or
//   - it dies of something that would have killed it whatever its rolls.
//
// Until then they see it as it fell. All that they are told, prompts and errors
// included, is worked out from that copy, so none of it depends on a secret roll.
// When something changes that an onlooker would see, the game master gets an
// [EventVisible]. A secret creature that is down takes the default of each choice.
package live
