package houserules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// amendment returns the house's changes to the rules of dying.
func (h *House) amendment(f *faults, base *dying.Rules) dying.Amendment {
	was, now := base.Settings(), base.Settings()
	h.configure(&now)
	a := dying.Amendment{Name: Cause, Configure: func(s *dying.Settings) { *s = now }}
	_, err := base.Amend(a)
	f.settings(err)
	f.track("exhaustion", h.Exhaustion)
	f.track("wounds", h.Wounds)
	h.checkUse(f, &was, &now)

	t := triggers{h.ExhaustionOnDrop, h.ExhaustionOnStable, h.ExhaustionOnRecovery, h.TraumaOnShare, h.TraumaOnCritical}
	t.check(f)
	if t != (triggers{}) {
		a.React = t.react
	}
	return a
}

func (h *House) configure(s *dying.Settings) {
	set(&s.SaveDC, h.SaveDC)
	set(&s.AidDC, h.AidDC)
	set(&s.SaveAbility, h.SaveAbility)
	set(&s.OneUpTo, h.OneUpTo)
	set(&s.TwentyFrom, h.TwentyFrom)
	set(&s.Successes, h.Successes)
	set(&s.Failures, h.Failures)
	set(&s.HitCost, h.HitCost)
	set(&s.CriticalCost, h.CriticalCost)
	set(&s.InstantDeath, h.InstantDeath)
	set(&s.InstantDeathAtZero, h.InstantDeathAtZero)
	s.FailuresClear = cmp.Or(h.FailuresClear, s.FailuresClear)
	if h.Exhaustion != nil {
		s.Exhaustion = h.Exhaustion
	}
	if h.Wounds != nil {
		s.Wounds = h.Wounds
	}
	if h.Injuries != nil {
		s.Injuries = h.Injuries
	}
}

// checkUse reports the changes that nothing in play would read. Restating the
// base's own value is no change.
func (h *House) checkUse(f *faults, was, now *dying.Settings) {
	const noTally = "the base rules count neither successes nor failures"
	tallies := was.Successes > 0 || was.Failures > 0
	f.idle(!tallies && now.Successes != 0, "successes", noTally)
	f.idle(!tallies && now.Failures != 0, "failures", noTally)

	const noFailures = "failures are not counted"
	f.idle(now.FailuresClear != was.FailuresClear && now.Failures == 0, "failuresClear", noFailures)
	hitsAreFree := was.Failures > 0 && now.Failures == 0 && len(was.Wounds) == 0
	f.idle(hitsAreFree && now.HitCost != was.HitCost, "hitCost", noFailures)
	f.idle(hitsAreFree && now.CriticalCost != was.CriticalCost, "criticalCost", noFailures)
	if h.HitCost != nil && h.CriticalCost == nil && now.HitCost > now.CriticalCost {
		f.add("criticalCost", "missing", fmt.Sprintf("give this too, or a critical hit would cost %d, less than hitCost", now.CriticalCost))
	}

	f.idle(now.AidDC != was.AidDC && now.NoStabilizing, "aidDC", "the base rules forbid first aid")
	f.idle(now.InstantDeathAtZero && !was.InstantDeathAtZero && now.InstantDeath == 0, "instantDeathAtZero", "instantDeath is 0")
	f.idle(len(now.Wounds) > 0 && len(was.Wounds) == 0, "wounds", `the base rules count no Wounds: start from "wounds"`)
	if len(now.Wounds) == 0 && len(was.Wounds) > 0 {
		f.add("wounds", "missing", "needs at least one level, or no Wound would ever count")
	}
}

// settings adopts the engine's faults, whose fields are the keys with a capital.
func (f *faults) settings(err error) {
	for _, fault := range faultsOf(err) {
		if strings.Contains(fault.Field, "[") {
			continue // an effect's, which track reports with its whole path
		}
		if rows, ok := fault.Err.(interface{ Unwrap() []error }); ok {
			f.injuries(rows.Unwrap())
			continue
		}
		path := strings.ToLower(fault.Field[:1]) + fault.Field[1:]
		if path == "exhaustion" || path == "wounds" {
			fault.Text = fmt.Sprintf("has %d levels, and must have from %d to %d", fault.Value, max(fault.Min, 1), fault.Max)
		}
		f.adopt(path, fault)
	}
}

func (f *faults) injuries(errs []error) {
	for _, err := range errs {
		if row, ok := errors.AsType[*injury.RowError](err); ok {
			f.add(fmt.Sprintf("injuries[%d].%s", row.Row, row.Field), "bad-row", row.Problem).Err = err
		} else {
			f.add("injuries", "bad-table", err.Error()).Err = err
		}
	}
}

func (f *faults) track(name string, t dying.Track) {
	for i, level := range t {
		for j, e := range level {
			path := fmt.Sprintf("%s[%d][%d].", name, i, j)
			for _, fault := range faultsOf(e.Validate()) {
				f.adopt(path+fault.Field, fault)
			}
			f.idle(e.Source != "", path+"source", "the table is the source")
			f.idle(e.Level != 0, path+"level", "the place in the table is the level")
			f.condition(path+"condition", string(e.Condition))
		}
	}
}

// conditions are the names that need no prefix. The engine takes any name, so a
// mistyped one would otherwise be a new condition that does nothing.
var conditions = []string{
	"anosmic", "blinded", "charmed", "dazed", "deafened", "doomed", "frightened", "grappled", "incapacitated", "invisible",
	"mute", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
}

func (f *faults) condition(path, name string) {
	if name != "" && !slices.Contains(conditions, name) && !strings.HasPrefix(name, "custom-") {
		f.add(path, "unknown", fmt.Sprintf(`no condition is named %.60q (one of your own starts with "custom-")%s`,
			name, nearest.Advice(name, conditions))).Name = name
	}
}
