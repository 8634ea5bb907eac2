// Package dice rolls dice. Parse what a player typed, and roll it:
//
//	expr, err := dice.Parse("1d20+5 adv # to hit")
//	result, err := expr.Roll(dice.Crypto(), "attack")
//	fmt.Println(result) // 2d20kh1 (4 dropped, 17) + 5 = 22 # to hit
//
// # Sources
//
// Every face comes from a [Source], which is asked once for all the dice that
// are thrown together, is told what they are for, and may fail. Use [Crypto] in
// live play, [Seeded] for games that can be saved and replayed, [Script] in
// tests, a [Recorder] to keep a log, and a [SourceFunc] for a roller of your
// own. A face that its die does not have is an error, from any source.
//
// Only [Crypto] is safe to share between goroutines. [Seeded], [Script] and a
// [Recorder] change as they roll, so give each goroutine its own, or roll behind
// a lock. A [SourceFunc] is as safe as its function.
//
// # Notation
//
//	7  -3            a whole number
//	d20  2d6  d%     dice; d% is a d100
//	4d6kh3  4d6k3    keep the highest three
//	2d20kl1          keep the lowest one
//	4d6dl1  4d6dh1   drop the lowest one, or the highest one
//	2d20kh  4d6dl    without a number, keep or drop one
//	1d20ro1          reroll a 1, once, and use the new face
//	2d6ro<=2         reroll 1s and 2s, once; 2d6ro<3 is the same
//	1d20min10        a lower face counts as 10; 1d20mi10 is the same
//	1d20+5 adv       advantage: the d20 becomes 2d20kh1
//	1d20 dis + 5     disadvantage: the d20 becomes 2d20kl1
//	adv+5            at the start, adv and dis bring their own d20
//	+ -              add, subtract or negate; any hyphen or dash is a minus
//	* x ×  / ÷       multiply and divide, before adding, from left to right
//	(1d6+2)*2        brackets
//	2d6[fire]        a label, on dice, a number, or all in brackets that has none
//	1d20 # to hit    a comment, to the end
//
// Letter case does not matter, and digits may be of any script. Spaces may stand
// anywhere but inside a number, a word, 2d6 or kh3. Division rounds down, so 7/2
// is 3 and -7/2 is -4. Dice are rerolled, then raised, then kept, in whatever
// order that is written. Of equal faces, the later die is dropped first.
//
// [Expr.Critical] rolls the dice twice, and [Expr.Labels] gives the labels, which
// can name damage types.
//
// The word adv or dis, which may be spelled out, stands once, after the
// expression's only d20. So 2d6 adv, 2d20 adv and 1d20+1d20 adv are refused:
// kh and kl can say what is meant.
//
// Anything else is a [*SyntaxError] that points at the place, and never some
// other roll: 1d20 5, 1 d 6, 2d6!, 4d6d1, 4d6kh5, 0d6, d0, 1.5 and 2(1d6), as
// well as a second line or a control character in a label or comment. So are
// two forms that mean something else in other rollers: 3#1d4+1, which repeats a
// roll there, and ro<2, which in some of them rerolls a 2.
//
// # Limits
//
// An expression has at most 1,000 bytes, 1,000 dice of at most 1,000,000 sides,
// and brackets 32 deep. Every number, written or worked out along the way, lies
// within ±2,147,483,647 on every platform.
package dice
