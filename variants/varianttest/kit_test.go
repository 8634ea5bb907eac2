package varianttest_test

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/varianttest"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

// turn is the standard way of dying with another start to its turn.
type turn struct {
	dying.Standard
	start func(x *dying.Call)
}

func (w turn) OnTurnStart(x *dying.Call) { w.start(x) }

// before is the standard way of dying with something done before its save.
func before(f func(x *dying.Call)) dying.Ruleset {
	return turn{start: func(x *dying.Call) {
		f(x)
		dying.Standard{}.OnTurnStart(x)
	}}
}

// remembering keeps the last drop in itself, where it should be in a counter.
type remembering struct {
	dying.Standard
	leftOver *int
}

func (w remembering) OnZeroHP(_ *dying.Call, d dying.Drop) { *w.leftOver = d.LeftOver }

func (w remembering) OnTurnEnd(x *dying.Call) { x.Add(dying.Failures, *w.leftOver%2) }

func on(kind dying.EventKind, f func(x *dying.Call, e *dying.Event)) dying.Amendment {
	return dying.Amendment{Name: "broken", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == kind {
			f(x, e)
		}
	}}
}

// braver assumes that the rules count Wounds.
var braver = on(dying.EventDropped, func(x *dying.Call, _ *dying.Event) { x.Add(dying.XP, 100/x.Limit(dying.Wounds)) })

// fuse burns down from 3, and so never reaches 0 for the copy that players see.
type fuse struct{ dying.Standard }

func (fuse) Configure(s *dying.Settings) {
	s.Tallies = append(s.Tallies, dying.Tally{Name: "fuse", Min: -dying.MaxAmount})
}

func (fuse) OnZeroHP(x *dying.Call, _ dying.Drop) { x.Set("fuse", 3) }

func (fuse) OnDamage(x *dying.Call, _ dying.Drop) { x.Set("fuse", 3) }

func (fuse) OnTurnStart(x *dying.Call) {
	if x.Add("fuse", -1); x.Creature.Count("fuse") == 0 {
		x.Die("burnt-out")
	}
}

func acting(do func(*dying.Call, *dying.Action) error) dying.Amendment {
	return dying.Amendment{Name: "broken", Actions: map[dying.Verb]func(*dying.Call, *dying.Action) error{"pray": do}}
}

func wantBroken(t *testing.T, err error, want varianttest.Promise) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("want a violation of %s, got: %v", want, err)
	}
}

func TestBrokenRulesets(t *testing.T) {
	for name, c := range map[string]struct {
		want varianttest.Promise
		way  dying.Ruleset
	}{
		"none at all":      {varianttest.Builds, nil},
		"divides by zero":  {varianttest.NoPanic, before(func(x *dying.Call) { x.Add(dying.XP, 1/x.Creature.HP) })},
		"own randomness":   {varianttest.Repeatable, before(func(x *dying.Call) { x.Add(dying.XP, rand.IntN(1000)) })},
		"own memory":       {varianttest.Repeatable, remembering{leftOver: new(int)}},
		"writes a setting": {varianttest.ReadOnly, before(func(x *dying.Call) { x.Settings.SaveDC = 12 })},
		"raises a total":   {varianttest.ReadOnly, before(func(x *dying.Call) { x.DeathSave(10).Total++ })},
		"lowers a total":   {varianttest.ReadOnly, before(func(x *dying.Call) { x.DeathSave(0).Total-- })},
		"writes a success": {varianttest.ReadOnly, before(func(x *dying.Call) { x.DeathSave(10).Success = true })},
		"writes a counter": {varianttest.Accounted, before(func(x *dying.Call) { x.Creature.XP++ })},
		"hides a write":    {varianttest.Accounted, before(func(x *dying.Call) { x.Creature.XP++; x.Add(dying.XP, 1) })},
		"writes a score":   {varianttest.Accounted, before(func(x *dying.Call) { x.Creature.Str-- })},
		"writes the clock": {varianttest.Accounted, before(func(x *dying.Call) { x.Creature.Clock++ })},
		"impossible state": {varianttest.ValidState, before(func(x *dying.Call) { x.Creature.XP = -1 })},
		"bad argument":     {varianttest.ValidState, before(func(x *dying.Call) { x.Roll("luck", 0, 6) })},
		"unknown counter":  {varianttest.Declared, before(func(x *dying.Call) { x.Add("blood", 1) })},
		"dying never ends": {varianttest.Ends, turn{start: func(*dying.Call) {}}},
		"silent event":     {varianttest.Worded, before(func(x *dying.Call) { x.Emit(dying.Event{Kind: "last-gasp"}) })},
		"unknown status":   {varianttest.Storable, before(func(x *dying.Call) { x.Emit(dying.Event{Kind: "groan", Text: "groans", From: 9}) })},
		"loops in vain": {varianttest.Ends, before(func(x *dying.Call) {
			for x.Creature.Wounds < 2 { // which these rules do not count
				x.Add(dying.Wounds, 1)
			}
		})},
		"endless in secret": {varianttest.Secret, fuse{}},
		"swallows a failure": {varianttest.AllOrNothing, before(func(x *dying.Call) {
			defer func() { _ = recover() }()
			x.Roll("luck", 1, 6)
		})},
	} {
		t.Run(name, func(t *testing.T) { wantBroken(t, varianttest.CheckRuleset(c.way), c.want) })
	}
}

func TestBrokenAmendments(t *testing.T) {
	dc := 0
	feature := on(dying.EventStabilized, func(x *dying.Call, _ *dying.Event) { x.Add("blood", 1) })
	feature.Feature = true
	for name, c := range map[string]struct {
		want      varianttest.Promise
		amendment dying.Amendment
	}{
		"no name":          {varianttest.Builds, dying.Amendment{}},
		"bad setting":      {varianttest.Builds, dying.Amendment{Name: "broken", Configure: func(s *dying.Settings) { s.Failures = -1 }}},
		"assumes Wounds":   {varianttest.NoPanic, braver},
		"drifting setting": {varianttest.Repeatable, dying.Amendment{Name: "broken", Configure: func(s *dying.Settings) { dc++; s.SaveDC = dc }}},
		"writes an event":  {varianttest.ReadOnly, on(dying.EventDied, func(_ *dying.Call, e *dying.Event) { e.Cause = "fate" })},
		"writes a die":     {varianttest.ReadOnly, on(dying.EventRoll, func(_ *dying.Call, e *dying.Event) { e.Roll.Dice[0].Face = 1 })},
		"writes an injury": {varianttest.ReadOnly, on(dying.EventInjured, func(_ *dying.Call, e *dying.Event) { e.Injury.Days++ })},
		"writes a DC": {varianttest.ReadOnly, dying.Amendment{Name: "broken", Adjust: func(_ *dying.Creature, r *dying.Roll) (dying.Modifier, bool) {
			r.DC--
			return dying.Modifier{}, false
		}}},
		"forges an event": {varianttest.Accounted, on(dying.EventShortRest, func(x *dying.Call, _ *dying.Event) { x.Emit(dying.Event{Kind: dying.EventKnockedOut}) })},
		"raises the dead": {varianttest.DeadStayDead, on(dying.EventRepose, func(x *dying.Call, _ *dying.Event) {
			x.Creature.Dead, x.Creature.Death, x.Creature.HP, x.Creature.Failures = false, dying.Death{}, 1, 0
		})},
		"feeds itself": {varianttest.Ends, on(dying.EventChanged, func(x *dying.Call, _ *dying.Event) { x.Add(dying.XP, 1) })},
		"writes a roll after it": {varianttest.ReadOnly, dying.Amendment{Name: "broken", AfterRoll: func(_ *dying.Call, r *dying.Roll) (dying.Modifier, bool) {
			r.DC = min(r.DC, r.Total)
			return dying.Modifier{}, false
		}}},
		"in its own action":    {varianttest.ValidState, acting(func(x *dying.Call, _ *dying.Action) error { x.Roll("luck", 0, 6); return nil })},
		"writes in its action": {varianttest.Accounted, acting(func(x *dying.Call, _ *dying.Action) error { x.Creature.XP++; return nil })},
		"writes a timer": {varianttest.Accounted, on(dying.EventShortRest, func(x *dying.Call, _ *dying.Event) {
			x.Creature.Timers = x.Creature.Timers.With(dying.Lucky, dying.Span{Time: dying.Hour})
		})},
		"as a span ends": {varianttest.Declared, on(dying.EventTimerEnded, func(x *dying.Call, _ *dying.Event) { x.Add("blood", 1) })},
		"after a choice": {varianttest.Declared, on(dying.EventDropped, func(x *dying.Call, _ *dying.Event) {
			if x.Choose("bleed", false) {
				x.Add("blood", 1)
			}
		})},
		"takes a turn for an action": {varianttest.PlaysOut, dying.Amendment{Name: "broken", Before: func(x *dying.Call, a *dying.Action) bool {
			if a.Verb == dying.VerbStartTurn {
				x.Add(dying.XP, 1)
			}
			return false
		}}},
		"only a feature": {varianttest.Declared, feature},
		"effect on nothing": {varianttest.ValidEffects, dying.Amendment{Name: "broken", Effects: func(*dying.Creature) []effect.Effect {
			return []effect.Effect{{Kind: effect.Disadvantage}}
		}}},
		"judges by the creature": {varianttest.OrderFree, on(dying.EventRecovered, func(x *dying.Call, _ *dying.Event) {
			x.Set(dying.TempHP, x.Creature.Exhaustion)
		})},
	} {
		t.Run(name, func(t *testing.T) { wantBroken(t, varianttest.CheckAmendment(c.amendment), c.want) })
	}
}

func TestAmendmentForOneWay(t *testing.T) {
	if err := varianttest.CheckAmendment(braver, wounds.Rules{}); err != nil {
		t.Error(err)
	}
}

func TestSoundAmendmentsPass(t *testing.T) {
	t.Parallel()
	for name, a := range map[string]dying.Amendment{
		"rolls its own dice": on(dying.EventRecovered, func(x *dying.Call, _ *dying.Event) { x.Injure() }),
		"drops a creature":   on(dying.EventShortRest, func(x *dying.Call, _ *dying.Event) { x.Set(dying.HP, 0) }),
		"has an action that needs more": acting(func(*dying.Call, *dying.Action) error {
			return dying.Refuse(dying.Fault{Reason: dying.ErrInvalid, Text: "name a god"})
		}),
		"revives after an hour": {Name: "phoenix",
			Configure: func(s *dying.Settings) { s.Tallies = append(s.Tallies, dying.Tally{Name: "ashes"}) },
			React: func(x *dying.Call, e *dying.Event) {
				if e.Kind == dying.EventDied && e.Cause == dying.Failures {
					x.SetTimer("ashes", dying.Span{Time: dying.Hour})
				} else if e.Kind == dying.EventTimerEnded && e.Name == "ashes" && x.MaxHP() > 0 {
					x.Revive(dying.Revival{})
				}
			}},
		"revives at once": on(dying.EventDied, func(x *dying.Call, e *dying.Event) {
			if e.Cause == dying.Failures {
				x.Revive(dying.Revival{})
			}
		}),
		"hinders Constitution death saves only": {Name: "frail", Effects: func(*dying.Creature) []effect.Effect {
			return []effect.Effect{{Kind: effect.Disadvantage, On: effect.Scope{Tests: dying.DeathSave, Abilities: dying.Constitution}}}
		}},
	} {
		if err := varianttest.CheckAmendment(a, dying.Standard{}); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAHookThatHangsIsReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		defer close(release)
		err := varianttest.CheckRuleset(before(func(*dying.Call) {
			<-release
			runtime.Goexit()
		}))
		if wantBroken(t, err, varianttest.Ends); err == nil || !strings.Contains(err.Error(), "has not returned") {
			t.Errorf("got %v", err)
		}
	})
}

func TestAHookThatPanicsOnlyInSecret(t *testing.T) {
	err := varianttest.CheckRuleset(dividing{})
	if wantBroken(t, err, varianttest.NoPanic); err == nil || !strings.Contains(err.Error(), "under secret saves") {
		t.Errorf("got %v", err)
	}
}

type dividing struct{ fuse }

func (w dividing) OnTurnStart(x *dying.Call) {
	x.Add(dying.XP, 6/x.Creature.Count("fuse"))
	w.fuse.OnTurnStart(x)
}

func TestCheckRulesCanFail(t *testing.T) {
	catalog := variants.Catalog{Amendments: []dying.Amendment{on(dying.EventDropped, func(x *dying.Call, _ *dying.Event) { x.Creature.XP++ })}}
	rules, err := catalog.Parse("broken")
	if err != nil {
		t.Fatal(err)
	}
	wantBroken(t, varianttest.CheckRules(rules), varianttest.Accounted)
	if varianttest.CheckRules(nil) == nil {
		t.Error("nil rules passed")
	}
}

func TestViolationIsTheSameEachTime(t *testing.T) {
	way := turn{start: func(x *dying.Call) {
		if x.Roll("luck", 1, 6) == 6 {
			panic("a six")
		}
		x.Regain(1)
	}}
	err := varianttest.CheckRuleset(way)
	v, ok := errors.AsType[*varianttest.Violation](err)
	if !ok || v.Rules != "srd-2014+standard" || v.Creature.Status() != dying.Dying || v.Faces[len(v.Faces)-1] != 6 || v.Detail != "a six" {
		t.Fatalf("got %#v", err)
	}
	if !strings.Contains(err.Error(), "call: "+v.Call) || varianttest.CheckRuleset(way).Error() != err.Error() {
		t.Errorf("the report lacks the call, or varies: %v", err)
	}
}

func TestBuiltInParts(t *testing.T) {
	t.Parallel()
	for _, way := range []dying.Ruleset{dying.Standard{}, wounds.Rules{}, variants.Darker{}} {
		if err := varianttest.CheckRuleset(way); err != nil {
			t.Error(err)
		}
	}
	for _, a := range []dying.Amendment{exhaustion.Recovery(), exhaustion.Doom()} {
		if err := varianttest.CheckAmendment(a); err != nil {
			t.Error(err)
		}
	}
}
