package dying_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// timed has the three kinds of thing that can have a span, each as a step that gives it for one.
var timed = map[string]func(dying.Span) step{
	dying.Lucky: func(s dying.Span) step { return gain(dying.Lucky, s) },
	"bless": func(s dying.Span) step {
		return act(action{Verb: dying.VerbModify, Name: "bless", Modifiers: []mod{bless}, Span: s})
	},
	"haste": func(s dying.Span) step {
		return do(func(x *dying.Call) { x.Set("haste", 1); x.SetTimer("haste", s) })
	},
}

func hasAny(c creature) bool {
	return c.Features != dying.Features{} || c.Modifiers != dying.Modifiers{} || c.Counters != dying.Counters{}
}

func TestASpanEndsAtItsLastStep(t *testing.T) {
	r := amended(t, tallying(dying.Tally{Name: "haste"}))
	for _, k := range []struct {
		span  dying.Span
		steps []step
	}{
		{dying.Span{Time: 60}, []step{start(), end(), wait(59), shortRest, wait(1)}},
		{dying.Span{Until: dying.TurnStart}, []step{end(), wait(6), start()}},
		{dying.Span{Until: dying.TurnEnd}, []step{end()}},
		{dying.Span{Until: dying.TurnEnd}, []step{start(), end()}},
		{dying.Span{Until: dying.NextTurnEnd}, []step{end(), start(), end()}},
		{dying.Span{Time: 60, Until: dying.NextTurnEnd}, []step{wait(30), start(), wait(29), wait(1)}},
		{dying.Span{Time: 60, Until: dying.TurnStart}, []step{wait(59), start()}},
		{dying.Span{Time: dying.MaxTime}, []step{damage(5), kill("a fall")}},
		{dying.Span{Until: dying.NextTurnEnd}, []step{playOut}},
	} {
		for name, give := range timed {
			c := creature{HP: 5, MaxHP: 20}
			play(t, r, &c, give(k.span))
			for i, step := range k.steps {
				if _, running := c.Timers.Get(name); !running || !hasAny(c) {
					t.Fatalf("%s %v: over before step %d", name, k.span, i)
				}
				c = throughJSON(t, c)
				play(t, r, &c, step)
			}
			if hasAny(c) || c.Timers != (dying.Timers{}) {
				t.Errorf("%s %v: it is not over: %+v", name, k.span, c)
			}
		}
	}
}

func TestGivingAThingAgainReplacesItsSpan(t *testing.T) {
	r := amended(t, tallying(dying.Tally{Name: "haste"}))
	for name, give := range timed {
		c := creature{HP: 5, MaxHP: 20}
		play(t, r, &c, give(dying.Span{Time: 60}))
		play(t, r, &c, give(dying.Span{Time: 5}))
		same(t, name, c.Timers, dying.Timers{}.With(name, dying.Span{Time: 5}))
		play(t, r, &c, give(dying.Span{}))
		play(t, r, &c, kill("a fall"))
		same(t, name+" with no span outlasts death", hasAny(c), true)
	}
}

func TestTakingAThingAwayEndsItsTimer(t *testing.T) {
	for name, take := range map[string]step{dying.Lucky: on(dying.VerbLose, dying.Lucky), "bless": modify("Bless")} {
		c := creature{HP: 5, MaxHP: 20}
		play(t, named(t, ""), &c, timed[name](dying.Span{Time: 60}))
		play(t, named(t, ""), &c, take)
		same(t, name, c, creature{HP: 5, MaxHP: 20})
	}
}

func TestOnlyATimerThatNeedsATurnMakesOneDue(t *testing.T) {
	r := named(t, "")
	for span, due := range map[dying.Span]bool{{Until: dying.TurnEnd}: true, {Time: 1, Until: dying.TurnEnd}: false, {Time: 1}: false} {
		c := creature{HP: 5, MaxHP: 20}
		play(t, r, &c, gain(dying.Lucky, span))
		if same(t, span.String(), r.TurnDue(c), due); due {
			refused(t, r, c, wait(7), dying.ErrTurnDue)
			refused(t, r, c, shortRest, dying.ErrTurnDue)
		}
	}
}

func TestTimersRunOutAtTheirOwnMoments(t *testing.T) {
	r, c := named(t, ""), creature{MaxHP: 20, Stable: true, WakeIn: 20}
	play(t, r, &c, gain(dying.NoHealing, dying.Span{Time: 30}))
	play(t, r, &c, gain(dying.Lucky, dying.Span{Time: 10}))
	var got []string
	for _, e := range play(t, r, &c, wait(60)) {
		if !e.Quiet {
			got = append(got, fmt.Sprintf("%d: %v", e.At, e))
		}
	}
	same(t, "events", got, []string{"10: no longer has lucky", "20: cannot regain hit points (no healing)",
		"30: no longer has no healing", "30: regains 1 hit point (1)", "30: is back above 0 hit points"})
}

func TestDueLooksPastQuietTimers(t *testing.T) {
	r := amended(t, tallying(dying.Tally{Name: "haste"}))
	c := creature{MaxHP: 20, Stable: true, WakeIn: 90}
	play(t, r, &c, timed["haste"](dying.Span{Time: 60}))
	due, err := r.Due(c)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "due", due.String(), "in 1 minute 30 seconds, regains 1 hit point (1), is back above 0 hit points")
}

func TestBadSpans(t *testing.T) {
	r, c := amended(t, tallying(dying.Tally{Name: "haste"})), creature{HP: 5, MaxHP: 20}
	for _, span := range []dying.Span{{Time: -1}, {Time: dying.MaxTime + 1}, {Until: dying.AfterTime}} {
		for name, give := range timed {
			refused(t, r, c, give(span), dying.ErrInvalid)
			stored := c
			play(t, r, &stored, give(dying.Span{}))
			stored.Timers = stored.Timers.With(name, span)
			refused(t, r, stored, start(), dying.ErrInvalid)
		}
	}
	minute := dying.Span{Time: 60}
	for _, step := range []step{
		do(func(x *dying.Call) { x.SetTimer("nothing", minute) }),
		act(action{Verb: dying.VerbModify, Name: "bless", Span: minute}),
		act(action{Verb: dying.VerbModify, Name: dying.Lucky, Modifiers: []mod{bless}, Span: minute}),
		act(action{Verb: dying.VerbWait, Span: dying.Span{Until: dying.TurnEnd}}),
	} {
		refused(t, r, c, step, dying.ErrInvalid)
	}
	for _, timers := range []dying.Timers{dying.Timers{}.With("nothing", minute), dying.Timers{}.With("haste", dying.Span{})} {
		c.Timers = timers
		same(t, "fields", fields(r.Validate(c)), []string{"timers"})
	}
}

func TestAnInjuryThatStays(t *testing.T) {
	r := configured(t, func(s *dying.Settings) {
		s.Injuries = injury.Table{
			{From: 1, To: 1, Name: "Limp"},
			{From: 2, To: 2, Name: "cracked-ribs", Dice: 1, Sides: 4, Effects: []effect.Effect{{Kind: effect.SpeedHalved}}},
		}
	})
	c := creature{HP: 5, MaxHP: 20}
	play(t, r, &c, on(dying.VerbInjure, ""), 1)
	play(t, r, &c, on(dying.VerbInjure, "Cracked Ribs"), 2)
	play(t, r, &c, on(dying.VerbInjure, ""), 2, 1)
	same(t, "injuries", c.Injuries, dying.Timers{}.With("Limp", dying.Span{}).With("cracked-ribs", dying.Span{Time: 3 * dying.Day}))
	same(t, "effects", lines(r.Effects(c)), []string{"speed halved (cracked ribs)"})
	same(t, "stored", throughJSON(t, c), c)

	forGood := creature{HP: 5, MaxHP: 20, Injuries: dying.Timers{}.With("cracked-ribs", dying.Span{})}
	play(t, r, &forGood, on(dying.VerbInjure, "cracked-ribs"), 1)
	says(t, play(t, r, &forGood, wait(dying.Year)))
	if err := refused(t, r, c, on(dying.VerbCure, "lipm"), dying.ErrInvalid); !strings.Contains(err.Error(), "Limp, cracked-ribs") {
		t.Errorf("%q does not offer the creature's own injuries", err)
	}

	reborn := c
	play(t, r, &reborn, kill("a fall"))
	same(t, "death ends none", reborn.Injuries, c.Injuries)
	play(t, r, &reborn, do(func(x *dying.Call) { x.Revive(dying.Revival{NewBody: true}) }))
	same(t, "a new body", reborn, creature{HP: 1, MaxHP: 20})

	says(t, play(t, r, &c, wait(3*dying.Day-1)))
	says(t, play(t, r, &c, wait(1)), "is over its cracked ribs")
	says(t, play(t, r, &c, wait(dying.Year)))
	says(t, play(t, r, &c, on(dying.VerbCure, "limp")), "is over its Limp")
	refused(t, r, c, on(dying.VerbCure, "limp"), dying.ErrNotEligible)
}
