// Package varianttest tests a variant.
//
//	varianttest.Runner{Rules: catalog.Parse}.Run(t, os.DirFS("testdata"))
//
// A [Runner] plays case files, which state rules as examples:
//
//	case a natural 1 on two failures kills
//	creature max=20 hp=5
//	damage 7 -> status=dying has=unconscious
//	start [d20=4] -> failures=1 dc=10
//	start [d20=1] -> status=dead
//
// The format is in docs/cases.md.
package varianttest
