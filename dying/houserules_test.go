package dying_test

import (
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

func under(t *testing.T, names string, more dying.Amendment) *dying.Rules {
	t.Helper()
	r, err := gallery.Catalog().With(variants.Catalog{Amendments: []dying.Amendment{more}}).Parse(names)
	if err != nil {
		t.Fatal(err)
	}
	return r.Dying()
}

func TestAFeaturesWayCountsItsOwnSaves(t *testing.T) {
	turn := dying.Action{Verb: dying.VerbStartTurn}
	for _, names := range []string{"standard", "wounds", "darker", "pf2e", "fight-on"} {
		r := under(t, names, dying.Amendment{Name: "plain", Feature: true, Way: dying.Standard{}})
		for want, last := range map[dying.Status][]int{dying.Dead: {3}, dying.Stable: {13, 1}} {
			face := last[0]
			c := dying.Creature{MaxHP: 20, Features: dying.Having("plain")}
			play(t, r, &c, act(turn), face)
			midway := c
			play(t, r, &c, act(turn), face)
			play(t, r, &c, act(turn), last...)
			same(t, names, c.Status(), want)
			for _, c := range []dying.Creature{midway, c} {
				play(t, r, &c, act(dying.Action{Verb: dying.VerbLose, Name: "plain"}))
				same(t, names+": valid without the feature", r.Validate(c), nil)
			}
		}
	}
}

func TestAHookCannotReviveWhatCannotLive(t *testing.T) {
	r := under(t, "phoenix", dying.Amendment{Name: "phoenix", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventDied {
			x.Revive(dying.Revival{})
		}
	}})
	for _, k := range []struct {
		dying.Action
		dead bool
	}{
		{dying.Action{Verb: dying.VerbKill, Name: "a fall"}, false},
		{dying.Action{Verb: dying.VerbInjure, Name: "head"}, true},
		{dying.Action{Verb: dying.VerbDrain, Amount: 20}, true},
	} {
		c := dying.Creature{HP: 20, MaxHP: 20}
		play(t, r, &c, act(k.Action))
		same(t, string(k.Verb), c.Dead, k.dead)
	}
}

func TestWhatBeforeDidStandsWhenTheActionNoLongerApplies(t *testing.T) {
	r := under(t, "too-late", dying.Amendment{Name: "too-late", Before: func(x *dying.Call, a *dying.Action) bool {
		if a.Verb == dying.VerbHeal {
			x.Die("neglect")
		}
		return false
	}})
	c := dying.Creature{MaxHP: 20}
	says(t, play(t, r, &c, act(dying.Action{Verb: dying.VerbHeal, Amount: 5})), "dies (neglect)", "cannot be healed (dead)")
	same(t, "dead", c.Dead, true)
}

func TestEventsUseATallysLabel(t *testing.T) {
	r := under(t, "vitality", dying.Amendment{Name: "vitality", Configure: func(s *dying.Settings) {
		s.Tallies = append(s.Tallies, dying.Tally{Name: "vp", Label: "vitality"})
	}})
	says(t, play(t, r, &dying.Creature{HP: 1, MaxHP: 1}, act(dying.Action{Verb: dying.VerbSet, Name: "vp", Amount: 6})), "vitality goes from 0 to 6")
}

func TestSurvivalFollowsAFatalTimerOnTheDying(t *testing.T) {
	r := under(t, "fight-on+bleeding-out", dying.Amendment{
		Name:      "bleeding-out",
		Configure: func(s *dying.Settings) { s.Tallies = append(s.Tallies, dying.Tally{Name: "bleeding-out"}) },
		React: func(x *dying.Call, e *dying.Event) {
			if e.Kind == dying.EventDropped && x.Roll("artery", 1, 4) == 1 {
				x.SetTimer("bleeding-out", dying.Span{Time: dying.Hour})
			} else if e.Kind == dying.EventTimerEnded {
				x.Die("blood-loss")
			}
		},
	})
	o, err := odds.Of(t.Context(), r, dying.Creature{HP: 1, MaxHP: 20}, odds.Question{Hit: dying.Hit{Amount: 1}})
	same(t, "error", err, nil)
	same(t, "survival", o.Survival, 0.75)
}

func TestConfigureAlwaysFindsTheWaysTallies(t *testing.T) {
	r := under(t, "wounds+frail", dying.Amendment{Name: "frail", Configure: func(s *dying.Settings) {
		s.Tallies[slices.IndexFunc(s.Tallies, func(t dying.Tally) bool { return t.Name == dying.Wounds })].Limit = 2
	}})
	c := dying.Creature{MaxHP: 20}
	play(t, r, &c, act(dying.Action{Verb: dying.VerbEndTurn}), 1)
	same(t, "dead", c.Dead, true)
}

func TestAHookThatRaisesHitPointsHeals(t *testing.T) {
	c := dying.Creature{MaxHP: 20, Failures: 1}
	play(t, named(t, ""), &c, do(func(x *dying.Call) { x.Set(dying.HP, 7) }))
	same(t, "creature", c, dying.Creature{HP: 7, MaxHP: 20})
}

func TestOnlyAnEyeIsTrainedForNearOrFar(t *testing.T) {
	c := dying.Creature{HP: 20, MaxHP: 20, Body: hurt(t, "eye", "leg")}
	train := func(part, option string) bool {
		play(t, named(t, ""), &c, act(dying.Action{Verb: dying.VerbTrain, Name: part, Amount: 1, Option: option}))
		return c.Body.Far()
	}
	same(t, "chosen, kept, corrected", []bool{train("eye", "far"), train("eye", ""), train("eye", "near")}, []bool{true, true, false})
}

func TestALastingInjuryAddsToItsLastSecond(t *testing.T) {
	r := configured(t, func(s *dying.Settings) { s.Injuries = injury.Table{{From: 1, To: 1, Name: "winded", Lasts: 1}} })
	c := dying.Creature{HP: 20, MaxHP: 20}
	for range 3 {
		play(t, r, &c, act(dying.Action{Verb: dying.VerbInjure, Name: "winded"}))
	}
	left, _ := c.Injuries.Get("winded")
	same(t, "seconds", left.Time, 3)
}
