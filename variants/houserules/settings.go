package houserules

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/nearest"
)

// amendment returns the house's changes to the rules of dying.
func (h *House) amendment(f *faults, base *dying.Rules) dying.Amendment {
	was, now := base.Settings(), base.Settings()
	own := h.withOwnNumbers() // the engine may configure again, after the caller has changed h
	h.configure(&now)
	a := dying.Amendment{Name: Cause, TotalsOnly: true, Configure: own.configure}
	_, err := base.Amend(a)
	f.settings(err)
	f.track("exhaustion", h.Exhaustion)
	f.track("wounds", h.Wounds)
	for i, row := range h.Injuries {
		f.effects(fmt.Sprintf("injuries[%d].effects", i), row.Effects)
	}
	h.checkUse(f, &was, &now)

	t := triggers{h.ExhaustionOnDrop, h.ExhaustionOnStable, h.ExhaustionOnRecovery, h.TraumaOnShare, h.TraumaOnCritical}
	t.check(f)
	if t != (triggers{}) {
		a.React = t.react
	}
	return a
}

// withOwnNumbers returns a copy of h that shares none of the settings that configure reads.
func (h House) withOwnNumbers() *House {
	v := reflect.ValueOf(&h).Elem()
	for _, field := range v.Fields() {
		if field.Kind() == reflect.Pointer && !field.IsNil() {
			own := reflect.New(field.Type().Elem())
			own.Elem().Set(field.Elem())
			field.Set(own)
		}
	}
	return &h
}

// configure sets only what the house gives, since it also runs on the settings of
// a feature's own way of dying, such as a troll's.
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
	set(&s.ShortRest, (*dying.Seconds)(h.ShortRest))
	set(&s.LongRest, (*dying.Seconds)(h.LongRest))
	set(&s.BetweenLongRests, (*dying.Seconds)(h.BetweenLongRests))
	s.FailuresClear = cmp.Or(h.FailuresClear, s.FailuresClear)
	if h.Exhaustion != nil {
		s.Exhaustion = h.Exhaustion
	}
	if wounds := woundsIn(s); wounds != nil && h.Wounds != nil {
		wounds.Levels, wounds.Limit = h.Wounds, len(h.Wounds)+1
	}
	if h.Injuries != nil {
		s.Injuries = h.Injuries
	}
}

// woundsIn returns the tally of Wounds that is in force, or nil.
func woundsIn(s *dying.Settings) *dying.Tally {
	for i, t := range slices.Backward(s.Tallies) {
		if t.Name == dying.Wounds {
			return &s.Tallies[i]
		}
	}
	return nil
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
	hitsAreFree := was.Failures > 0 && now.Failures == 0 && woundsIn(was) == nil
	f.idle(hitsAreFree && now.HitCost != was.HitCost, "hitCost", noFailures)
	f.idle(hitsAreFree && now.CriticalCost != was.CriticalCost, "criticalCost", noFailures)
	if h.HitCost != nil && h.CriticalCost == nil && now.HitCost > now.CriticalCost && !slices.Contains(was.Ignored, "CriticalCost") {
		f.add("criticalCost", "missing", fmt.Sprintf("give this too, or a critical hit would cost %d, less than hitCost", now.CriticalCost))
	}

	f.idle(now.AidDC != was.AidDC && now.NoStabilizing, "aidDC", "the base rules forbid first aid")
	f.idle(now.InstantDeathAtZero && !was.InstantDeathAtZero && now.InstantDeath == 0, "instantDeathAtZero", "instantDeath is 0")
	f.idle(len(h.Wounds) > 0 && woundsIn(was) == nil, "wounds", `the base rules count no Wounds: start from "wounds"`)
	if h.Wounds != nil && len(h.Wounds) == 0 && woundsIn(was) != nil {
		f.add("wounds", "missing", "needs at least one level, or no Wound would ever count")
	}
}

// rowPrefix matches how package injury starts a fault. It counts rows from 1, and a path from 0.
var rowPrefix = regexp.MustCompile(`^row \d+: [^ ]+: `)

// settings adopts the engine's faults, whose fields are the keys with a capital.
func (f *faults) settings(err error) {
	for _, fault := range faultsOf(err) {
		path := cmp.Or(fault.Field, "base")
		path = strings.ToLower(path[:1]) + path[1:]
		switch table, _, inTable := strings.Cut(path, "["); {
		case inTable && (table != "injuries" || strings.Contains(path, ".effects[")):
			continue // an effect's, which effects reports with its whole path
		case inTable:
			fault.Text = rowPrefix.ReplaceAllString(fault.Text, "")
		case path == "injuries":
			fault.Key = "bad-table"
		case path == "exhaustion" || path == "wounds":
			fault.Text = fmt.Sprintf("has %d levels, and must have from 1 to %d", fault.Value, fault.Max)
		case fault.Key == "ignored":
			fault.Key = idle
		}
		f.adopt(path, fault)
	}
}

func (f *faults) track(name string, t effect.Track) {
	for i, level := range t {
		f.effects(fmt.Sprintf("%s[%d]", name, i), level)
	}
}

func (f *faults) effects(list string, effects []effect.Effect) {
	for i, e := range effects {
		if len(*f) > mostFaults {
			return
		}
		path := fmt.Sprintf("%s[%d].", list, i)
		for _, fault := range faultsOf(e.Validate()) {
			f.adopt(path+fault.Field, fault)
		}
		f.idle(e.Source != "", path+"source", "the table is the source")
		f.idle(e.Level != 0, path+"level", "the place in the table is the level")
		f.condition(path+"condition", string(e.Condition))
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
