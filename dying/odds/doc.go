// Package odds gives a creature's exact chances of dying, under any rules.
//
//	mira := dying.Creature{HP: 5, MaxHP: 20}
//	o, err := odds.Of(ctx, rules, mira, odds.Question{Hit: dying.Hit{Amount: 9}})
//	fmt.Println(o) // dead 40.5%, stable 41.4%, up 18.1%
//
// No figure is sampled and no rule is restated. The engine itself is run over
// every way for the dice to fall, so a new [dying.Ruleset] or amendment has odds as
// soon as it plays. Where a creature can come back to a state that it has been in,
// as with Wounds, the endless series is solved and not cut short.
//
// # Calls with many dice
//
// Where a call rolls a d20 test and any other die, results are merged before the
// next roll is tried. Two results of a roll are taken as one if they have the same
// natural roll and total, or if the call ends alike after both when later rolls
// are tried at each end of their own merged results.
//
// That is then checked against the engine: on every branch, up to about 200,000 in
// a question, and past that on a fixed scatter of 4,000 for each call. Creatures
// that differ only in their injuries share a check. If one fails, as for a rule
// about doubles, nothing is merged and every face of every die is tried.
//
// # What the rules must promise
//
//   - The same creature and faces give the same result.
//   - A throw that is marked incidental, such as the hours until waking, changes no
//     one's fate. Its dice all show 1.
//   - It does not matter which of two like dice in a throw shows which face.
//   - A hook may read single faces, dropped ones included, and may compare one roll
//     with another. But it must not do so only when the creature has certain
//     injuries, nor, in a question too large to check in full, in a way that
//     matters so seldom that the scatter misses it.
//
// # Limits
//
// Rules under which dying may go on for ever are refused with [dying.ErrEndless].
// A question past one of these limits is refused with [ErrTooLarge], and the
// fault's Key says which:
//
//	states    20,000 different states of the creature, as when a counter has no bound
//	cycle     2,000 steps that all lead back to each other; a state takes two, or three with a helper
//	outcomes  1,000,000 ways for one throw to fall; if merged, its natural rolls times its sums
//	throws    100 throws within one call of the engine, as when dice explode
//	work      10,000,000 throws in all, counting each step of adding up merged dice as one
package odds
