package varianttest_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
)

// No built-in rule calls for these saves, so only an outside one meets this.
func TestTheUnconsciousFailAVariantsStrengthAndDexteritySaves(t *testing.T) {
	for ability, whenUnconscious := range map[dying.Ability]string{dying.Strength: "1", dying.Dexterity: "1", dying.Wisdom: "2"} {
		reward := dying.Amendment{Name: "reward", OnTurnStart: func(x *dying.Call) {
			if x.Save(ability, 10).Success {
				x.Add(dying.XP, 1)
			}
		}}
		r := varianttest.Runner{Rules: variants.Catalog{Amendments: []dying.Amendment{reward}}.Parse}
		steps := "rules reward;creature max=20;start [d20=15] -> xp=1;damage 20 knockout [d4=1];start [d20=15] -> xp=" + whenUnconscious
		if err := playText(t, r, oneCase(steps)); err != nil {
			t.Errorf("%v: %v", ability, err)
		}
	}
}
