// Package odds gives a creature's exact chances of dying, under any rules.
//
//	mira := dying.Creature{HP: 5, MaxHP: 20}
//	o, err := odds.Of(ctx, rules, mira, odds.Question{Hit: dying.Hit{Amount: 9}})
//	fmt.Println(o) // dead 40.5%, stable 41.4%, up 18.1%
//
// Nothing is sampled and no rule is restated. The engine itself is run over every
// face of every die, so a new [dying.Ruleset] or amendment has odds as soon as it
// plays. Where a creature can come back to a state that it has been in, as with
// Wounds, the endless series is solved and not cut short.
//
// # What the rules must promise
//
//   - The same creature and faces give the same result.
//   - A throw that is marked incidental, such as the hours until waking, changes no
//     one's fate. Its dice all show 1.
//   - It does not matter which of two like dice in a throw shows which face.
//   - A hook may read a d20 that was dropped, as for advantage, but not only when
//     the creature has certain injuries.
//
// # Limits
//
// Rules under which dying may go on for ever are refused with [dying.ErrEndless].
// A question past one of these limits is refused with [ErrTooLarge], and the
// fault's Key says which:
//
//	states    20,000 different states of the creature, as when a counter has no bound
//	cycle     2,000 steps that all lead back to each other; a state takes two, or three with a helper
//	outcomes  1,000,000 ways for one throw to fall
//	throws    100 throws within one call of the engine, as when dice explode
//	work      10,000,000 throws in all; the outcomes of two saves within one call multiply
package odds
