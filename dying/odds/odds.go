package odds

import (
	"context"
	"fmt"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A Question says what befalls the creature. The zero value asks about it as it
// is, left alone.
type Question struct {
	// Hit lands first, unless its Amount is 0.
	Hit dying.Hit `json:"hit,omitzero"`
	// Modifiers apply to every save that the creature makes.
	Modifiers []dying.Modifier `json:"modifiers,omitzero"`
	Helper    *Helper          `json:"helper,omitzero"`
}

// A Helper tries first aid once a round, for as long as the creature is dying.
// Under rules that forbid stabilising, a helper makes no difference.
type Helper struct {
	// Bonus and Modifiers are for the helper's check.
	Bonus     int              `json:"bonus,omitzero"`
	Modifiers []dying.Modifier `json:"modifiers,omitzero"`
	// After puts the helper's turn after the creature's in each round, not before.
	After bool `json:"after,omitzero"`
}

// Odds are what may come of a [Question]. Each chance is from 0 to 1.
type Odds struct {
	// Dead, Stable and Up add up to 1. They are how dying, and any doom, first
	// ends; for a creature that is neither dying nor doomed, its present status.
	Dead   float64 `json:"dead"`
	Stable float64 `json:"stable"`
	Up     float64 `json:"up"`
	// Survival is the chance of being alive after waking as well, which some
	// rules charge for. It is the figure to show to players.
	Survival float64 `json:"survival"`

	// Saves is the expected number of death saves, any on dropping included.
	Saves float64 `json:"saves"`
	// DeadByRound rises to Dead. Index 0 is the chance of being dead before any
	// turn, and index n that of being dead once round n is over. It stops when the
	// chance of a further round is below 1e-12, or at round 100: see [Odds.DeadBy].
	DeadByRound []float64 `json:"deadByRound"`

	// Injured is the chance of at least one new injury by the time that dying
	// ends, fatal or not. Injuries has the same for each row of the table that can
	// come up, by its name.
	Injured  float64            `json:"injured,omitzero"`
	Injuries map[string]float64 `json:"injuries,omitzero"`
}

// Of returns the odds for c. It is safe to call from many goroutines.
//
// An error is that of ctx, or a [*dying.Refusal]: the engine's own for a bad
// creature or question, or one for the limits in the package comment.
func Of(ctx context.Context, rules *dying.Rules, c dying.Creature, q Question) (Odds, error) {
	if ctx == nil {
		return Odds{}, dying.Refuse(dying.Fault{Reason: dying.ErrInvalid, Key: "missing", Field: "ctx", Text: "the context is nil"})
	}
	x := idle.Get().(*explorer)
	if err := x.explore(ctx, rules, c, q); err != nil {
		return Odds{}, err
	}
	defer x.release()
	return x.odds(ctx)
}

// DeadBy returns the chance of being dead once a round is over. For a round past
// the end of DeadByRound it returns the last entry.
func (o Odds) DeadBy(round int) float64 {
	if round < 0 || len(o.DeadByRound) == 0 {
		return 0
	}
	return o.DeadByRound[min(round, len(o.DeadByRound)-1)]
}

// String returns a line of English, such as "dead 40.5%, stable 41.4%, up 18.1%".
// It adds the chance of surviving if waking can kill, and any chance of injury.
func (o Odds) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "dead %s, stable %s, up %s", Percent(o.Dead), Percent(o.Stable), Percent(o.Up))
	if o.Stable+o.Up-o.Survival > negligible {
		fmt.Fprintf(&b, "; alive after waking %s", Percent(o.Survival))
	}
	if o.Injured > 0 {
		fmt.Fprintf(&b, "; injured %s", Percent(o.Injured))
	}
	return b.String()
}

// Percent writes a chance to one decimal place, such as "59.5%". It never rounds
// a slim chance to a certainty: those are "<0.1%" and ">99.9%".
func Percent(chance float64) string {
	switch text := fmt.Sprintf("%.1f%%", 100*chance); {
	case chance <= 0:
		return "0%"
	case chance >= 1:
		return "100%"
	case text == "0.0%":
		return "<0.1%"
	case text == "100.0%":
		return ">99.9%"
	default:
		return text
	}
}
