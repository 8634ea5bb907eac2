package odds

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Odds are what may come of a [Question]. Each chance is from 0 to 1.
type Odds struct {
	// Dead, Stable, Up and Dying add up to 1. They are the chances of each status when
	// dying first ends, and any doom has been settled. For a creature with no turn due, its
	// present status has a chance of 1.
	Dead   float64 `json:"dead"`
	Stable float64 `json:"stable"`
	Up     float64 `json:"up"`
	// Dying is the chance of staying so for good, under rules that make no saves.
	Dying float64 `json:"dying,omitzero"`
	// Survival is the chance of living through it all, and is the figure to show to
	// players. It can be less than 1 - Dead, since under some rules waking can kill. It
	// lets timers run until the creature is up or dead, and takes turns only while one is
	// due.
	Survival float64 `json:"survival"`

	// Saves is the expected number of death saves and flat rolls, any on dropping included.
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

	// Ends are the creature's states as dying first ends, likeliest first, if the
	// question asks for them.
	Ends []End `json:"ends,omitzero"`
}

// An End is one state that a creature may be left in.
type End struct {
	Creature dying.Creature `json:"creature"`
	Chance   float64        `json:"chance"`
}

// Of returns the odds for c. It is safe to call from many goroutines.
//
// An error is that of ctx, or a [*dying.Refusal]: the engine's own for a bad
// creature or question, or one for the limits in the package comment.
func Of(ctx context.Context, rules *dying.Rules, c dying.Creature, q Question) (Odds, error) {
	all, err := Chain(ctx, rules, []End{{c, 1}}, q)
	if err != nil {
		return Odds{}, err
	}
	return all[0], nil
}

// Chain asks each question about the creature as the one before left it, and returns
// the odds of each. The dead stay dead, so Dead and Survival are cumulative; saves and
// injuries are each question's own.
//
// The starts are one creature with a chance of 1, or some of the [Odds.Ends] of an
// earlier question. Their chances are scaled to add up to 1.
func Chain(ctx context.Context, rules *dying.Rules, starts []End, questions ...Question) ([]Odds, error) {
	if ctx == nil {
		return nil, dying.Refuse(refusal.Invalid("ctx", "missing", "the context is nil"))
	}
	starts, err := scaled(starts)
	if err != nil {
		return nil, err
	}
	all := make([]Odds, len(questions))
	for i := range questions {
		q := &questions[i]
		if all[i], err = answer(ctx, rules, starts, q, questions[i+1:]); err != nil {
			return nil, err
		}
		if starts = all[i].Ends; !q.Ends {
			all[i].Ends = nil
		}
	}
	return all, nil
}

// answer returns the odds of q, with its ends if it or a later question needs them.
func answer(ctx context.Context, rules *dying.Rules, starts []End, q *Question, later []Question) (Odds, error) {
	if err := q.check(rules); err != nil {
		return Odds{}, err
	}
	x := borrow(rules)
	defer x.release()
	x.ctx, x.plan, x.keepEnds = ctx, newPlan(q), q.Ends || len(later) > 0
	x.dice.seesIncidentals = q.seesIncidentals() || slices.ContainsFunc(later, func(q Question) bool { return q.seesIncidentals() })
	if err := x.explore(starts); err != nil {
		return Odds{}, withAdvice(err, x.dice.reads)
	}
	return x.odds(ctx, x.keepEnds)
}

// scaled returns a copy of the starts whose chances add up to 1.
func scaled(starts []End) ([]End, error) {
	sum := 0.0
	for _, s := range starts {
		if sum += s.Chance; !(s.Chance > 0 && sum <= math.MaxFloat64) {
			return nil, dying.Refuse(refusal.Invalid("chance", "out-of-range", "the chance of each start must be a number above 0"))
		}
	}
	if sum == 0 {
		return nil, dying.Refuse(refusal.Invalid("starts", "missing", "there is no creature to start with"))
	}
	starts = slices.Clone(starts)
	for i := range starts {
		starts[i].Chance /= sum
	}
	return starts, nil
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
	if o.Dying > 0 {
		fmt.Fprintf(&b, ", still dying %s", Percent(o.Dying))
	}
	if o.Stable+o.Up+o.Dying-o.Survival > negligible {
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
