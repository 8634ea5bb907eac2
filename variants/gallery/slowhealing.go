package gallery

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// SlowHealing makes a long rest restore no hit points. It does everything else.
func SlowHealing() dying.Amendment {
	return dying.Amendment{
		Name:        "slow-healing",
		TotalsOnly:  true,
		Description: "A long rest restores no hit points.",
		Forbid: func(_ *dying.Creature, a *dying.Action) error {
			if a.Verb == dying.StepRegainHP && a.Name == dying.CauseRest {
				return errors.New("rest does not heal")
			}
			return nil
		},
	}
}
