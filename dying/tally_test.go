package dying_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

func tallying(tallies ...dying.Tally) amendment {
	return amendment{Name: "tallies", Configure: func(s *dying.Settings) { s.Tallies = append(s.Tallies, tallies...) }}
}

func add(tally string, n int) step { return do(func(x *dying.Call) { x.Add(tally, n) }) }

func shown(r *dying.Rules, c creature) []string {
	return lines(slices.DeleteFunc(r.Tallies(c), func(n dying.Count) bool { return n.Label == "" || n.Value == 0 }))
}

func TestATallyBringsEffectsAndKillsAtItsLimit(t *testing.T) {
	r := amended(t, tallying(dying.Tally{Name: "rot", Label: "grave rot", Limit: 3,
		Levels: effect.Track{{{Kind: effect.SpeedHalved}}, {{Kind: effect.MaxHalved}}}}))
	c := creature{HP: 20, MaxHP: 20, Exhaustion: 1}
	says(t, play(t, r, &c, add("rot", 2)), "grave rot goes from 0 to 2", "loses 10 hit points (10)")
	same(t, "effects", lines(r.Effects(c)), []string{"speed halved (rot 1)", "hit point maximum halved (rot 2)", "disadvantage on checks (exhaustion 1)"})
	same(t, "shown", shown(r, c), []string{"grave rot 2/3", "exhaustion 1/6"})
	refused(t, r, c, set("rot", 4), dying.ErrInvalid)
	says(t, play(t, r, &c, add("rot", 9)), "grave rot goes from 2 to 3", "loses 10 hit points (0)", "dies (rot)")
	says(t, play(t, r, &c, add("rot", -1)))
	refused(t, r, c, set("rot", 0), dying.ErrDead)
	play(t, r, &c, do(func(x *dying.Call) { x.Revive(dying.Revival{FullHP: true}) }))
	same(t, "revived one short", c, creature{HP: 10, MaxHP: 20, Counters: counting("rot", 2)})
}

func TestATallyStaysWithinItsBounds(t *testing.T) {
	r, c := amended(t, tallying(dying.Tally{Name: "mood", Min: -2, Max: 5})), creature{HP: 1, MaxHP: 20}
	for _, k := range []struct{ by, want int }{{9, 5}, {-1, 4}, {-9, -2}} {
		got := play(t, r, &c, add("mood", k.by))
		same(t, "mood", c.Count("mood"), k.want)
		same(t, "one with no label is quiet", got[0].Quiet, true)
	}
	play(t, r, &c, act(action{Verb: dying.VerbSet, Name: "mood", Option: "change", Amount: 7}))
	same(t, "changed", c.Count("mood"), 5)
	refused(t, r, c, act(action{Verb: dying.VerbSet, Name: "mood", Option: "change", Amount: 1}), dying.ErrInvalid)
	refused(t, r, c, set("mood", -3), dying.ErrInvalid)
	for _, n := range []int{-3, 6} {
		same(t, "fields", fields(r.Validate(creature{MaxHP: 1, Counters: counting("mood", n)})), []string{"mood"})
	}
	same(t, "shown", shown(r, c), nil)

	c.Counters = counting("barbarian-level", dying.MaxAmount)
	says(t, play(t, r, &c, add("barbarian-level", dying.MaxAmount)))
}

func TestWhenATallyEnds(t *testing.T) {
	r := amended(t, tallying(dying.Tally{Name: "fading", Ends: dying.Stable}, dying.Tally{Name: "depth", Ends: dying.Up}, dying.Tally{Name: "scars"}))
	all := counting("fading", 1).With("depth", 1).With("scars", 1)
	revive := do(func(x *dying.Call) { x.Die("a fall"); x.Revive(dying.Revival{}) })
	for _, k := range []struct {
		step  step
		faces []int
		left  dying.Counters
	}{{kit, []int{1}, all.With("fading", 0)}, {heal(1), nil, counting("scars", 1)}, {kill("a fall"), nil, all}, {revive, nil, counting("scars", 1)}} {
		c := creature{MaxHP: 20, Counters: all}
		play(t, r, &c, k.step, k.faces...)
		same(t, "counters", c.Counters, k.left)
	}
	says(t, play(t, r, &creature{HP: 1, MaxHP: 20}, add("depth", 1)))
	same(t, "impossible for one that is up", fields(r.Validate(creature{HP: 1, MaxHP: 20, Counters: all})), []string{"depth", "fading"})
}

func TestALimitThatMoves(t *testing.T) {
	r := amended(t, amendment{Name: "tough", Feature: true, Limit: func(_ *creature, tally string, limit int) int {
		if tally == dying.Failures {
			limit += 2
		}
		return limit
	}})
	tough := creature{MaxHP: 20, Failures: 2, Features: dying.Having("tough")}
	play(t, r, &tough, start(), 1)
	same(t, "shown", shown(r, tough), []string{"failures 4/5"})

	c := tough
	play(t, r, &c, start(), 1)
	same(t, "it stops at the limit in force", []any{c.Failures, c.Dead, r.Validate(c)}, []any{5, true, nil})
	c = tough
	says(t, play(t, r, &c, on(dying.VerbLose, "tough")), "no longer has tough", "loses a failure (3)", "dies (failures)")
	c = tough
	play(t, r, &c, do(func(x *dying.Call) {
		x.SetFeature("tough", false)
		same(t, "limits", []int{x.Limit(dying.Failures), x.Limit("no-such-tally")}, []int{3, 0})
		x.SetFeature("tough", true)
	}))
	same(t, "it is checked only at the end", c, tough)
}

// lingering is a way of dying in which hits cost double, nothing is rolled, and one may moan.
type lingering struct{ idle }

func (lingering) Name() string { return "lingering" }

func (lingering) Configure(s *dying.Settings) {
	s.HitCost, s.NoTurnsDue = 2, true
	s.Counters, s.Tallies = append(s.Counters, "moans"), append(s.Tallies, dying.Tally{Name: "breath", Min: -9})
	s.Ignored = []string{"SaveDC", "AidDC"}
}

func (lingering) Effects(*creature) []effect.Effect { return []effect.Effect{effect.Of(effect.Prone)} }

func (lingering) Amendments() []amendment {
	return []amendment{{Name: "moaning", Actions: verbs{"moan": func(x *dying.Call, _ *action) error {
		x.Add("moans", 1)
		x.Add("breath", -1)
		return nil
	}}}}
}

func TestAFeatureStandsInForTheWayOfDying(t *testing.T) {
	r := amended(t, amendment{Name: "ghoul", Feature: true, Way: lingering{}})
	plain, ghoul := creature{MaxHP: 20}, creature{MaxHP: 20, Features: dying.Having("ghoul")}
	same(t, "turn due", []bool{r.TurnDue(plain), r.TurnDue(ghoul)}, []bool{true, false})
	same(t, "conditions", r.Effects(ghoul).Conditions(), []effect.Condition{effect.Prone})
	same(t, "the rules' own settings", r.Settings().HitCost, 1)
	refused(t, r, plain, on("moan", ""), dying.ErrNotEligible)
	says(t, play(t, r, &plain, damage(1)), "takes 1 damage", "gains a failure (1)")

	says(t, play(t, r, &ghoul, start()))
	says(t, play(t, r, &ghoul, wait(dying.Day)))
	says(t, play(t, r, &ghoul, on("moan", "")), "moans goes from 0 to 1")
	says(t, play(t, r, &ghoul, damage(1)), "takes 1 damage", "gains 2 failures (2)")
	play(t, r, &ghoul, on(dying.VerbLose, "ghoul"))
	says(t, play(t, r, &ghoul, start(), 9), "death save: 9 against DC 10, failure", "gains a failure (3)", "dies (failures)")
}

func TestChangingAnIgnoredSettingIsRefused(t *testing.T) {
	r, err := dying.New(dying.SRD2014, lingering{}, amendment{Name: "a", Configure: func(s *dying.Settings) { s.SaveDC, s.HitCost = 10, 1 }})
	if err != nil {
		t.Fatal(err)
	}
	_, err = r.Amend(amendment{Name: "b", Configure: func(s *dying.Settings) { s.SaveDC, s.AidDC = 11, 9 }})
	same(t, "fields", fields(err), []string{"SaveDC", "AidDC"})
	_, err = r.Amend(amendment{Name: "b", Configure: func(s *dying.Settings) { s.Ignored = []string{"saveDC"} }})
	same(t, "a name that is no setting", fields(err), []string{"Ignored"})
}

func TestAHostReplacesAnEditionsFeature(t *testing.T) {
	feat := amendment{Name: dying.Lucky, Description: "The feat.", Feature: true, Span: dying.Span{Time: dying.Day},
		Adjust: func(*creature, *dying.Roll) (mod, bool) { return mod{Bonus: 1}, true }}
	later, err := named(t, "").Amend(feat)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range []*dying.Rules{amended(t, feat), later} {
		c := creature{MaxHP: 20, Features: dying.Having(dying.Lucky)}
		same(t, "save", firstRoll(t, play(t, r, &c, start(), 1)).String(), "death save: 1 + 1 (lucky) = 2 against DC 10, failure")
		same(t, "listed", slices.DeleteFunc(r.Features(), func(f dying.Info) bool { return f.Name != dying.Lucky }),
			[]dying.Info{{Name: dying.Lucky, Description: "The feat.", Span: feat.Span}})
	}
}

func TestTwoWaysMayBringTheSameAmendment(t *testing.T) {
	r := amended(t, amendment{Name: "ghoul", Feature: true, Way: lingering{}}, amendment{Name: "wight", Feature: true, Way: lingering{}})
	for _, features := range []dying.Features{dying.Having("ghoul"), dying.Having("wight"), dying.Having("ghoul", "wight")} {
		says(t, play(t, r, &creature{MaxHP: 20, Features: features}, on("moan", "")), "moans goes from 0 to 1")
	}
	same(t, "actions", r.Actions(), []dying.Info{{Name: "moan"}})
}

func TestACreatureHoldsUpTo64CountersAndFeatures(t *testing.T) {
	var all []amendment
	for i := range 65 {
		a := tallying(dying.Tally{Name: fmt.Sprint("tally-", i)})
		a.Name, a.Feature = fmt.Sprint("feature-", i), true
		all = append(all, a)
	}
	r, c := amended(t, all...), creature{HP: 1, MaxHP: 20}
	for i := range 64 {
		play(t, r, &c, set(fmt.Sprint("tally-", i), 1))
		play(t, r, &c, gain(fmt.Sprint("feature-", i), dying.Span{}))
	}
	same(t, "stored", throughJSON(t, c), c)
	refused(t, r, c, set("tally-64", 1), dying.ErrInvalid)
	refused(t, r, c, gain("feature-64", dying.Span{}), dying.ErrInvalid)
	c.Counters, c.Features = c.Counters.With("tally-64", 1), c.Features.With("feature-64")
	same(t, "fields", fields(r.Validate(c)), []string{"counters", "features"})
}
