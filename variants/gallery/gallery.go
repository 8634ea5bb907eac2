// Package gallery has more ways of dying, and add-ons, based on other games and
// well-known house rules. All are unofficial.
//
//	rules, err := gallery.Catalog().Parse("pf2e+system-shock")
//
// Each is one file that uses only the public API, so it is also an example to copy.
package gallery

import (
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// Catalog returns every entry of the gallery. To have entries of your own beside
// them, use [variants.Catalog.With].
func Catalog() variants.Catalog {
	c := variants.Catalog{
		Ways:       []dying.Ruleset{PF2e{}, NegativeHP{}, DeathTimer{}, FightOn{}},
		Amendments: []dying.Amendment{SystemShock(), SlowHealing(), GrittyRests(), RevivalRitual()},
		Descriptions: map[string]string{
			PF2e{}.Name():       "After Pathfinder Second Edition: a dying value, wounds that make the next drop worse, and hero points.",
			NegativeHP{}.Name(): "After the d20 system: damage goes on below 0, and kills at 10 + twice the Constitution modifier.",
			DeathTimer{}.Name(): "After Shadowdark: 1d4 + Constitution rounds to live, and only a 20 or help will do.",
			FightOn{}.Name():    "After Nimble: awake at 0 with no saves, paying for hits and effort in exhaustion.",
		},
		Excludes: map[string][]string{},
	}
	for _, way := range c.Ways {
		c.Excludes[way.Name()] = []string{"persistent"}
	}
	return c
}

// noDeathSaves sets up a way of dying that neither makes nor counts death saves.
func noDeathSaves(s *dying.Settings, alsoIgnored ...string) {
	s.Successes, s.Failures = 0, 0
	s.Ignored = append([]string{"Successes", "Failures", "FailuresClear", "SaveAbility", "TwentyFrom"}, alsoIgnored...)
}

// check returns a fault if the action has any argument, or the creature lacks the
// status that the action needs.
func check(x *dying.Call, a *dying.Action, need dying.Status) (f refusal.Faults) {
	if a.Name != "" || a.Option != "" || a.Amount != 0 || a.Max != 0 || a.Span != (dying.Span{}) || a.Hit != (dying.Hit{}) || a.Args != nil {
		f.Add(refusal.Invalid("action", "not-applicable", string(a.Verb)+" takes no arguments"))
	}
	f.Join(x.Creature.Need(need))
	return f
}
