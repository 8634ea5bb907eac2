// Package odds gives a creature's exact chances of dying, under any rules.
//
//	mira := dying.Creature{HP: 5, MaxHP: 20}
//	o, err := odds.Of(ctx, rules, mira, odds.Question{Hit: dying.Hit{Amount: 9}})
//	fmt.Println(o) // dead 40.5%, stable 41.4%, up 18.1%
//
// A [Question] can script what others do in each round, and [Chain] plays one
// drop after another.
//
// An answer is exact, or the question is refused. No figure is sampled and no rule is
// restated: the engine itself is run over every way for the dice to fall, so a new
// [dying.Ruleset] or amendment has odds as soon as it plays. Where dying could take any
// number of rounds, as with Wounds, the infinite series is summed exactly.
//
// Every choice takes its default. No game time passes during the rounds, so no spell
// runs out unless the script has a wait. The rules must give the same result for the
// same creature and faces.
//
// # Questions with many dice
//
// A hook may read any face of any die, so by default every face is tried: 4,564
// branches for one save with advantage, a reroll and Bless. If all the rules in
// play declare [dying.Amendment.TotalsOnly], as those of this module do, the
// same save has 80 branches, and far larger questions fit within the limits. That
// is a promise of three things:
//
//   - No hook reads the Face of a die. A roll's Natural, Total and Success are enough.
//   - Once a later roll is made, a test matters only by its Success, by whether its
//     Natural is 1 or 20, and by what has already been done to the creature.
//   - No one's fate turns on incidental dice: the hours until waking, an injury's
//     days, or which part it takes.
//
// # Limits
//
// Rules under which dying may go on for ever are refused with [dying.ErrEndless].
// A question past one of these limits is refused with [ErrTooLarge], and the
// fault's Key says which:
//
//	script    100 rounds, and 1,000 actions in Question.First or Question.Script
//	states    50,000 different states of the creature, as when a counter has no bound
//	steps     500,000 pairs of a state and the next call to be made on it
//	cycle     2,000 steps that all lead back to each other
//	outcomes  1,000,000 ways for one throw to fall that the rules could tell apart
//	throws    100 throws within one call of the engine, as when dice explode
//	work      10,000,000 calls and throws in all, where a throw of many dice counts for more
package odds
