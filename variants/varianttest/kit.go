package varianttest

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

// A Promise is one thing that the engine needs of a variant. Test for a broken
// one with errors.Is. Its text is a stable key.
type Promise string

// The promises.
const (
	Builds       Promise = "builds"         // [dying.New] accepts its name and settings
	NoPanic      Promise = "no-panic"       // no hook panics
	Repeatable   Promise = "repeatable"     // the same creature, call and faces give the same result
	ReadOnly     Promise = "read-only"      // hooks do not write to the settings, a roll or an event
	Accounted    Promise = "accounted"      // the events account for every change, so hooks do not write to the creature
	ValidState   Promise = "valid-state"    // no call leaves an impossible creature, or is refused as invalid
	Declared     Promise = "declared"       // its counters are in [dying.Settings.Counters]
	DeadStayDead Promise = "dead-stay-dead" // only a revival brings back one who was dead before the call
	AllOrNothing Promise = "all-or-nothing" // dice that fail at any throw refuse the call, and nothing changes
	Ends         Promise = "ends"           // every call ends, and so does dying with no help coming
	ValidEffects Promise = "valid-effects"  // each effect passes [dying.Effect.Validate]
	Worded       Promise = "worded"         // an event of its own kind has a line in Text
	Storable     Promise = "storable"       // creatures and events come back from JSON unchanged
	OrderFree    Promise = "order-free"     // an amendment gives the same result before or after the exhaustion rules
)

func (p Promise) Error() string { return string(p) }

// A Violation is a broken promise, with all that it takes to see it again.
type Violation struct {
	Promise Promise
	Detail  string
	Rules   string // their names
	// Call was made on Creature, and the dice showed Faces. All are zero if the
	// rules broke the promise before any call.
	Creature dying.Creature
	Call     string
	Faces    []int
}

func (v *Violation) Error() string {
	text := fmt.Sprintf("%s: %s\n\trules: %s", v.Promise, v.Detail, v.Rules)
	if v.Call != "" {
		text += fmt.Sprintf("\n\tcreature: %s\n\tcall: %s\n\tfaces: %v", show(v.Creature), v.Call, v.Faces)
	}
	return text
}

// Unwrap returns v.Promise.
func (v *Violation) Unwrap() error { return v.Promise }

func broke(p Promise, format string, values ...any) *Violation {
	return &Violation{Promise: p, Detail: fmt.Sprintf(format, values...)}
}

var editions = []dying.Edition{dying.SRD2014, dying.SRD2024}

// thorough and brief are how many creatures are played under one set of rules.
const thorough, brief = 150, 24

// CheckRuleset plays a way of dying in both editions, alone and with the
// exhaustion rules, and returns the first [*Violation] that it meets, or nil.
// The play is the same on every run.
func CheckRuleset(way dying.Ruleset) error {
	for _, edition := range editions {
		for _, amendments := range [][]dying.Amendment{nil, exhaustion.Harsh()} {
			if err := check(edition, way, amendments, nil); err != nil {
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
				if err := check(edition, way, others, &a); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// CheckRules is a shorter check of one finished combination, such as a house-rules
// file, with its own rules of revival. It cannot look inside amendments, so it
// sees less of [ReadOnly] and nothing of [OrderFree].
func CheckRules(rules *variants.Rules) error {
	if rules == nil || rules.Rules == nil {
		return errors.New("there are no rules to check")
	}
	t := trial{name: rules.String(), rules: rules.Rules, revival: rules.Revival()}
	return t.finish(func() *Violation { return t.play(brief) })
}

// check plays the way of dying with others, and with the amendment on trial if there is one.
func check(edition dying.Edition, way dying.Ruleset, others []dying.Amendment, own *dying.Amendment) error {
	t := &trial{name: string(edition), revival: resurrection.Standard(edition)}
	return t.finish(func() *Violation {
		if way != nil {
			t.name += "+" + way.Name()
		}
		if others != nil {
			t.name += "+exhaustion"
		}
		var mine []dying.Amendment
		if own != nil {
			t.name += "+" + own.Name
			mine = append(mine, t.watch(*own))
			if own.Feature {
				t.feature = own.Name
			}
		}
		// A table replaces whatever came before it, so that one always goes first.
		var tables, rest []dying.Amendment
		for _, a := range others {
			if a.Name == exhaustion.Table().Name {
				tables = append(tables, a)
			} else {
				rest = append(rest, a)
			}
		}
		rules, err := inOrder(edition, way, tables, rest, mine)
		again, errAgain := inOrder(edition, way, tables, mine, rest)
		if err := cmp.Or(err, errAgain); err != nil {
			return broke(Builds, "%v", err)
		}
		t.rules = rules
		if mine != nil && rest != nil {
			t.reordered = again.With(&t.dice)
		} else if !reflect.DeepEqual(rules.Settings(), again.Settings()) {
			return broke(Repeatable, "Configure gave other settings the second time")
		}
		return t.play(thorough)
	})
}

// inOrder builds rules whose groups of amendments run one after another.
func inOrder(edition dying.Edition, way dying.Ruleset, groups ...[]dying.Amendment) (*dying.Rules, error) {
	rules, err := dying.New(edition, way)
	for i := 0; err == nil && i < len(groups); i++ {
		rules, err = rules.Amend(groups[i]...)
	}
	return rules, err
}

// watch makes an amendment's hooks report a write to what they were only shown.
func (t *trial) watch(a dying.Amendment) dying.Amendment {
	if adjust := a.Adjust; adjust != nil {
		a.Adjust = func(c *dying.Creature, r *dying.Roll) (dying.Modifier, bool) {
			defer t.unchanged("Adjust wrote to its roll, where it should return a Modifier", dying.Event{Roll: r})(&dying.Event{Roll: r})
			return adjust(c, r)
		}
	}
	if react := a.React; react != nil {
		a.React = func(x *dying.Call, e *dying.Event) {
			defer t.unchanged("React wrote to its event", *e)(e)
			react(x, e)
		}
	}
	return a
}

// unchanged copies an event, and returns the check that it is still the same.
func (t *trial) unchanged(complaint string, was dying.Event) func(*dying.Event) {
	if was.Roll != nil {
		was.Roll = new(*was.Roll)
		was.Roll.Dice, was.Roll.Modifiers = slices.Clone(was.Roll.Dice), slices.Clone(was.Roll.Modifiers)
	}
	if was.Injury != nil {
		was.Injury = new(*was.Injury)
	}
	return func(now *dying.Event) {
		if !sameEvent(was, *now) {
			t.written = complaint
		}
	}
}
