// Package varianttest tests a variant, in the manner of testing/fstest.
//
//	if err := varianttest.CheckRuleset(myWayOfDying{}); err != nil {
//		t.Fatal(err)
//	}
//
// [CheckRuleset], [CheckAmendment] and [CheckRules] play thousands of calls and check
// that the variant keeps each [Promise], on which undo, saving, players' dice, secret
// saves and exact odds depend. They use every action, the variant's own included, and
// play it directly, through a seat and in secret. They sample states, so a hook that
// misbehaves only in a rare state may pass.
//
// To check that the variant does what you meant, write case files, which state rules as examples:
//
//	case a natural 1 on two failures kills
//	creature max=20 hp=5
//	damage 7 -> status=dying has=unconscious
//	start [d20=4] -> failures=1 dc=10
//	start [d20=1] -> status=dead
//
// A [Runner] plays a folder of them. The format is in docs/cases.md.
//
//	varianttest.Runner{Rules: catalog.Parse}.Run(t, os.DirFS("testdata"))
package varianttest
