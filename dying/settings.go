package dying

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// Settings are the numbers and tables of the rules. An [Edition] starts them,
// then the [Ruleset] and each [Amendment] may change them.
type Settings struct {
	Numbers
	// Exhaustion has the effects of each level. The level after the last one kills.
	Exhaustion effect.Track `json:"exhaustion"`
	Injuries   injury.Table `json:"injuries"`
	// Tallies and Counters declare the names that may be in [Creature.Counters]. A name in
	// Counters is shorthand for a tally that is shown, may be negative and has no limit or
	// effects.
	Tallies  []Tally  `json:"tallies,omitzero"`
	Counters []string `json:"counters,omitzero"`
	// How long the rests take, and the least time from the end of one long rest
	// to the next. They are for whoever keeps the clock: the engine reads none.
	ShortRest        Seconds `json:"shortRest"`
	LongRest         Seconds `json:"longRest"`
	BetweenLongRests Seconds `json:"betweenLongRests"`
	// Ignored names the fields of [Numbers] that the way of dying does not read.
	// An amendment that changes one is refused.
	Ignored []string `json:"ignored,omitzero"`
}

// Numbers are the settings that hooks can read. Each comment gives the standard value,
// unless that is zero.
type Numbers struct {
	SaveDC       int `json:"saveDC"`       // the DC of a death save (standard: 10)
	AidDC        int `json:"aidDC"`        // the DC of first aid (standard: 10)
	OneUpTo      int `json:"oneUpTo"`      // on a death save, a natural roll up to this counts as a 1 (standard: 1)
	TwentyFrom   int `json:"twentyFrom"`   // on a death save, a natural roll of this or more counts as a 20 (standard: 20)
	Successes    int `json:"successes"`    // how many successes stabilise; 0 does not count them (standard: 3)
	Failures     int `json:"failures"`     // how many failures kill; 0 does not count them (standard: 3)
	HitCost      int `json:"hitCost"`      // the failures, or the like, for a hit at 0 (standard: 1)
	CriticalCost int `json:"criticalCost"` // the same for a critical hit (standard: 2)
	// InstantDeath is the percentage of the maximum that damage left over after 0 must
	// reach to kill, or 0 for never (standard: 100).
	InstantDeath int `json:"instantDeath"`

	FailuresClear Clearing `json:"failuresClear"`        // when failures go away (standard: OnRecovery)
	SaveAbility   Ability  `json:"saveAbility,omitzero"` // whose modifier death saves add

	InstantDeathAtZero bool `json:"instantDeathAtZero"` // instant death also applies to a hit at 0 (standard: true)
	InstantDeathWhole  bool `json:"instantDeathWhole"`  // instant death counts all the damage that got through, not only what is left over
	SoakedHitsIgnored  bool `json:"soakedHitsIgnored"`  // a hit at 0 that temporary hit points take whole costs nothing
	NoStabilizing      bool `json:"noStabilizing"`      // first aid, kits and spells are refused
	NoWaking           bool `json:"noWaking"`           // no hours are rolled for a stable creature to wake
	NoTurnsDue         bool `json:"noTurnsDue"`         // dying needs no turns, so time passes freely
	MonstersSpared     bool `json:"monstersSpared"`     // a monster does not die at 0

	KnockOutLeavesHP  bool `json:"knockOutLeavesHP"`  // a knock-out leaves 1 hit point (true in 2024)
	ShortRestNeedsHP  bool `json:"shortRestNeedsHP"`  // 2024
	LongRestNeedsFood bool `json:"longRestNeedsFood"` // a long rest lowers exhaustion only if fed (true in 2014)
	LongRestEndsDrain bool `json:"longRestEndsDrain"` // 2024
}

// A Clearing says when failed death saves go away.
type Clearing string

// The times at which failures clear. Except under OnRecovery, a revived creature keeps
// its failures, up to one fewer than would kill it.
const (
	OnRecovery     Clearing = "recovery" // on becoming stable or regaining hit points
	OnAnyRest      Clearing = "any-rest"
	OnLongRest     Clearing = "long-rest"
	OnePerLongRest Clearing = "one-per-long-rest"
	Never          Clearing = "never"
)

func cloneTrack(t effect.Track) effect.Track {
	t = slices.Clone(t)
	for i := range t {
		t[i] = slices.Clone(t[i])
	}
	return t
}

func (s Settings) clone() Settings {
	s.Exhaustion, s.Injuries, s.Tallies = cloneTrack(s.Exhaustion), slices.Clone(s.Injuries), slices.Clone(s.Tallies)
	s.Counters, s.Ignored = slices.Clone(s.Counters), slices.Clone(s.Ignored)
	for i := range s.Injuries {
		s.Injuries[i].Effects = slices.Clone(s.Injuries[i].Effects)
	}
	for i := range s.Tallies {
		s.Tallies[i].Levels = cloneTrack(s.Tallies[i].Levels)
	}
	return s
}

// declare adds the tallies and counters that only other has.
func (s *Settings) declare(other Settings) {
	for _, t := range other.Tallies {
		if !slices.ContainsFunc(s.Tallies, func(have Tally) bool { return have.Name == t.Name }) {
			s.Tallies = append(s.Tallies, t)
		}
	}
	for _, name := range other.Counters {
		if !slices.Contains(s.Counters, name) {
			s.Counters = append(s.Counters, name)
		}
	}
}

const mostLevels = 100 // the most levels in a track; also the most for Successes, Failures and the cost of a hit

func (s *Settings) check(f *refusal.Faults) {
	f.Within("SaveDC", s.SaveDC, 0, MaxModifier)
	f.Within("AidDC", s.AidDC, 0, MaxModifier)
	f.Within("OneUpTo", s.OneUpTo, 1, 19)
	f.Within("TwentyFrom", s.TwentyFrom, min(s.OneUpTo, 19)+1, 20)
	f.Within("Successes", s.Successes, 0, mostLevels)
	f.Within("Failures", s.Failures, 0, mostLevels)
	f.Within("HitCost", s.HitCost, 0, mostLevels)
	f.Within("CriticalCost", s.CriticalCost, 0, mostLevels)
	f.Within("InstantDeath", s.InstantDeath, 0, MaxModifier)
	checkAbility(f, "SaveAbility", s.SaveAbility)
	f.OneOf("FailuresClear", string(s.FailuresClear),
		[]string{string(OnRecovery), string(OnAnyRest), string(OnLongRest), string(OnePerLongRest), string(Never)})
	checkSpan(f, "ShortRest", s.ShortRest, Year)
	checkSpan(f, "LongRest", s.LongRest, Year)
	checkSpan(f, "BetweenLongRests", s.BetweenLongRests, Year)
	checkTrack(f, "Exhaustion", s.Exhaustion, 1)
	from := len(*f)
	for f.Join(s.Injuries.Validate()); from < len(*f); from++ {
		(*f)[from].Field = "Injuries" + (*f)[from].Field
	}
	for _, name := range s.Counters {
		checkCounterName(f, "Counters", name)
	}
	for i := range s.Tallies {
		s.Tallies[i].check(f)
	}
}

func checkTrack(f *refusal.Faults, field string, t effect.Track, fewest int) {
	f.Within(field, len(t), fewest, mostLevels)
	for i, level := range t {
		for _, e := range level {
			from := len(*f)
			for f.Join(e.Validate()); from < len(*f); from++ {
				fault := &(*f)[from]
				fault.Field = fmt.Sprintf("%s[%d].%s", field, i, fault.Field)
				fault.Text = fmt.Sprintf("%s level %d: %s", field, i+1, fault.Text)
			}
		}
	}
}

// checkIgnored reports the ignored settings that differ from what the way of dying stated.
func (s *Settings) checkIgnored(f *refusal.Faults, stated Numbers, way string) {
	for _, field := range s.Ignored {
		was, now := reflect.ValueOf(stated).FieldByName(field), reflect.ValueOf(s.Numbers).FieldByName(field)
		if !was.IsValid() {
			f.Add(refusal.Invalid("Ignored", "unknown", fmt.Sprintf("Ignored: %.60q is not a field of Numbers", field)))
		} else if !was.Equal(now) {
			f.Add(refusal.Invalid(field, "ignored", fmt.Sprintf("%s does nothing under %s, which does not read it", field, way)))
		}
	}
}
