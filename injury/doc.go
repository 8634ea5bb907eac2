// Package injury keeps track of lasting harm: lost parts, contusions and
// concussions. Start with the standard table and a [Body], whose zero value is
// an unhurt humanoid:
//
//	var body injury.Body
//	result, err := injury.Standard().Roll(&body, dice.Seeded(7))
//	fmt.Println(result)              // such as "loses the left eye"
//	effects := body.AppendEffects(nil) // what that costs in play
//
// [Shape] makes any other body, and a [Table] may hold a host's own rows. Contusions
// and concussions, the two kinds of [Bane], wear off with [Body.Elapse]. A lost part
// stays lost until [Body.Fit] or [Body.Regrow], though a creature can learn to live
// without it by [Body.Train].
//
// A change that fails leaves the body as it was. Its error is a refusal, as
// package [github.com/deathsdoor-go/deathsdoor/dying/refusal] describes.
//
// The package knows nothing of hit points. When an injury happens, whether a
// creature survives being [Body.Beheaded], and whether it is well enough to
// train are for the caller to decide.
package injury
