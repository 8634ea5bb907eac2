package odds_test

import (
	"errors"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

// An entry is some rules, and a creature and a hit that bring them into play.
type entry struct {
	name     string
	rules    *dying.Rules
	creature dying.Creature
	hit      dying.Hit
	large    bool // it has injuries, or two tests in a call
}

// entries has one for each way of dying, add-on and feature of the module.
func entries(t *testing.T) (all []entry) {
	c := dying.Creature{HP: 4, MaxHP: 20, Con: 1, Exhaustion: 1}
	hit := dying.Hit{Amount: 9}
	names := []string{"standard", "darker", "exhaustion+recovery-once", "pf2e+exhaustion", "negative-hp+exhaustion"}
	for _, way := range gallery.Catalog().Ways {
		names = append(names, way.Name())
	}
	for _, name := range names {
		all = append(all, entry{name, named(t, name), c, hit, false})
	}
	for _, name := range []string{"wounds+injury-also-wounds", "injuries+scars"} {
		all = append(all, entry{name, named(t, name), c, hit, true})
	}
	for _, a := range gallery.Catalog().Amendments {
		all = append(all, entry{a.Name, named(t, a.Name), c, hit, false})
	}
	hero := c
	hero.Counters = hero.Counters.With("hero-points", 1).With("wounded-value", 1)
	all = append(all,
		entry{"hero points", named(t, "pf2e"), hero, hit, false},
		entry{"a shock", named(t, "system-shock"), dying.Creature{HP: 20, MaxHP: 20}, dying.Hit{Amount: 12}, false})

	// Several tests in one call, with plain dice and amended rolls between them.
	inspired, raging := dying.Creature{HP: 20, MaxHP: 20}, c
	inspired.Features = dying.Having(dying.BardicInspiration, dying.HeroicInspiration)
	inspired.Counters = inspired.Counters.With("bardic-die", 2)
	raging.Features = dying.Having(dying.Raging, dying.RelentlessRage, dying.UndeadFortitude)
	all = append(all,
		entry{"inspired against a shock", named(t, "system-shock+death-timer"), inspired, dying.Hit{Amount: 12}, true},
		entry{"two rescues", named(t, "death-timer"), raging, hit, true})

	for _, edition := range []string{"srd-2014", "srd-2024"} {
		rules := named(t, edition)
		for _, f := range rules.Features() {
			e := entry{edition + " " + f.Name, rules, c, hit, false}
			e.creature.Features = dying.Having(f.Name)
			switch f.Name {
			case dying.RelentlessRage:
				e.creature.Features = dying.Having(f.Name, dying.Raging)
			case dying.Shapechanged:
				e.creature.Counters = c.Counters.With("form-hp", 3).With("form-max", 3)
			}
			all = append(all, e)
		}
	}
	return all
}

func TestEveryEntryAgreesWithPlay(t *testing.T) {
	for _, e := range entries(t) {
		t.Run(e.name, func(t *testing.T) {
			agreesWithPlay(t, e.rules, e.creature, 1, 4000, odds.Question{Hit: e.hit, Ends: true})
			agreesWithPlay(t, e.rules, e.creature, 2, 1500, odds.Question{Hit: e.hit, Modifiers: []dying.Modifier{bless}, Helper: &odds.Helper{Bonus: -2}})
		})
	}
}

func TestGalleryFractions(t *testing.T) {
	near(t, "pf2e", of(t, named(t, "pf2e"), standing, drop).Dead, 1586./5143)
	// No 20 in one, two, three or four rolls.
	near(t, "death-timer", of(t, named(t, "death-timer"), standing, drop).Dead, (.95+.95*.95+.95*.95*.95+.95*.95*.95*.95)/4)
	inspired := standing
	inspired.Features = dying.Having(dying.BardicInspiration)
	near(t, "bardic inspiration", of(t, named(t, ""), inspired, drop).Dead, 21799./80000)
}

func TestFightOnStaysDying(t *testing.T) {
	for _, q := range []odds.Question{{Hit: drop.Hit, Ends: true}, {Hit: drop.Hit, Ends: true, Helper: &odds.Helper{Bonus: 20}}} {
		o := of(t, named(t, "fight-on"), standing, q)
		if o.Dying != 1 || o.Survival != 1 || len(o.Ends) != 1 || o.Ends[0].Creature.Exhaustion != 1 {
			t.Errorf("got %+v", o)
		}
		if got, want := o.String(), "dead 0%, stable 0%, up 0%, still dying 100%"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	// The drop costs a level and each hit two, so the third hit kills.
	wantRounds(t, of(t, named(t, "fight-on"), standing, odds.Question{Hit: drop.Hit, Script: []odds.Move{hitEachRound}}), 0, 0, 0, 1)
}

func TestWakingFromBelowZero(t *testing.T) {
	c := dying.Creature{MaxHP: 20, Exhaustion: 6}
	c.Counters = c.Counters.With("depth", 3)
	q := odds.Question{First: []dying.Action{{Verb: dying.VerbStabilize}}}
	// Becoming stable costs the seventh level, and waking four days later the last.
	wantFate(t, of(t, named(t, "negative-hp+exhaustion"), c, q), fate{0, 1, 0, 0})
	c.Features = dying.Having(dying.NoHealing)
	wantFate(t, of(t, named(t, "negative-hp+exhaustion"), c, q), fate{0, 1, 0, 1})
}

func TestAnEndlessMixIsRefused(t *testing.T) {
	c := standing
	c.Features = dying.Having(dying.Periapt, dying.NoHealing)
	if _, err := odds.Of(t.Context(), named(t, "srd-2024+wounds"), c, drop); !errors.Is(err, dying.ErrEndless) {
		t.Errorf("got %v", err)
	}
}
