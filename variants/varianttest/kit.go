package varianttest

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

var editions = []dying.Edition{dying.SRD2014, dying.SRD2024}

// thorough and brief are how many creatures are played under one set of rules.
const thorough, brief = 90, 24

// CheckRuleset plays a way of dying in both editions, alone and with the
// exhaustion rules, and returns the first [*Violation] that it meets, or nil.
// The play is the same on every run.
func CheckRuleset(way dying.Ruleset) error {
	for _, edition := range editions {
		for _, others := range [][]dying.Amendment{nil, exhaustion.Harsh()} {
			if err := check(mix{edition: edition, way: way, others: others}); err != nil {
				return err
			}
		}
	}
	return nil
}

// CheckAmendment is [CheckRuleset] for an amendment or a feature. It plays it
// with each of the ways of dying, or if none is given with the three built-in ones.
func CheckAmendment(a dying.Amendment, ways ...dying.Ruleset) error {
	if len(ways) == 0 {
		ways = []dying.Ruleset{dying.Standard{}, wounds.Rules{}, variants.Darker{}}
	}
	harsh := slices.DeleteFunc(exhaustion.Harsh(), func(h dying.Amendment) bool { return h.Name == a.Name })
	for _, edition := range editions {
		for _, way := range ways {
			for _, others := range [][]dying.Amendment{nil, harsh} {
				if err := check(mix{edition, way, []dying.Amendment{a}, others}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// CheckRules is a shorter check of one finished combination, such as a house-rules
// file, with its own rules of revival. It cannot look inside hooks, so it finds fewer
// breaches of [ReadOnly] and [ValidState], and does not check [OrderFree].
func CheckRules(rules *variants.Rules) error {
	if rules.Dying() == nil {
		return errors.New("there are no rules to check")
	}
	t := &trial{rules: rules.Dying(), spells: rules.Revival().Spells}
	return t.run(func() *Violation { return t.play(rules.String(), brief) })
}

// A mix is rules that the kit puts together.
type mix struct {
	edition dying.Edition
	way     dying.Ruleset
	own     []dying.Amendment // on trial
	others  []dying.Amendment // the exhaustion rules, if any
}

func (m mix) String() string {
	name := string(m.edition) + "+" + m.way.Name()
	if m.others != nil {
		name += "+exhaustion"
	}
	for _, a := range m.own {
		name += "+" + a.Name
	}
	return name
}

func check(m mix) error {
	if m.way == nil {
		return broke(Builds, "there is no way of dying")
	}
	t := new(trial)
	return t.run(func() *Violation {
		t.begin(scene{rules: m.String()})
		revival := resurrection.Standard(m.edition)
		own := append(t.watcher.amendments(m.own), revival.Amendment())
		var failed error
		build := func(others []dying.Amendment) *dying.Rules {
			rules, err := dying.New(m.edition, watchedWay{m.way, &t.watcher}, slices.Concat(own, others)...)
			failed = cmp.Or(failed, err)
			return rules
		}
		t.rules, t.spells = build(m.others), revival.Spells
		again := build(m.others)
		if m.others != nil {
			t.runsLast, t.runsFirst = build(renamed(m.others, "!")), build(renamed(m.others, "~"))
		}
		if failed != nil {
			return broke(Builds, "%v", failed)
		}
		if !reflect.DeepEqual(t.rules.Settings(), again.Settings()) {
			return broke(Repeatable, "Configure gave other settings the second time")
		}
		for _, a := range m.own {
			if a.Feature {
				t.feature = a.Name
			}
		}
		return t.play(m.String(), thorough)
	})
}

// renamed returns amendments under names that sort elsewhere, since names decide
// the order in which they run. The table of exhaustion replaces whatever came
// before it, so that one always goes first.
func renamed(amendments []dying.Amendment, prefix string) []dying.Amendment {
	amendments = slices.Clone(amendments)
	for i := range amendments {
		if a := &amendments[i]; a.Name == exhaustion.Table().Name {
			a.Name = "!" + a.Name
		} else {
			a.Name = prefix + a.Name
		}
	}
	return amendments
}
