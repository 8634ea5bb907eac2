// Package live lets a player roll their own dice and make choices for a creature, and
// keeps death saves secret. It works under any rules.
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
// Once a creature with [Seat.Secret] drops to 0 hit points, players learn nothing of
// its rolls, tallies, effects or fate until:
//
//   - the game master reveals;
//   - it regains hit points;
//   - someone heals it, aids it or tries to revive it; or
//   - it dies of something that would have killed it whatever its rolls.
//
// Until then they see a copy of it from the moment when it fell. All that they are
// told, prompts and errors included, is worked out from that copy, so none of it
// depends on a secret roll. When something changes that an onlooker would see, the game
// master gets an [EventVisible]. While a secret creature is at 0, its player is offered
// no choices: each takes its default.
package live
