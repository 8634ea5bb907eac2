package dying_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

// The case files in variants/testdata hold the rules. These are the calls that they have no verb for.

func TestSync(t *testing.T) {
	r, c := named(t, "exhaustion"), creature{HP: 9, MaxHP: 20, TempHP: 3}
	says(t, play(t, r, &c, syncTo(9, 20)))
	says(t, play(t, r, &c, syncTo(8, 20)), "takes 1 damage", "loses 1 hit point (8)")
	says(t, play(t, r, &c, syncTo(6, 6)), "the base maximum goes from 20 to 6", "loses 2 hit points (6)")
	says(t, play(t, r, &c, syncTo(-5, 6)), "takes 11 damage", "loses 6 hit points (0)", "is dying")
	says(t, play(t, r, &c, syncTo(-5, 6)))
	got := play(t, r, &c, syncTo(1, 6))
	says(t, got, "regains 1 hit point (1)", "is back above 0 hit points", "gains a level of exhaustion (1)")
	same(t, "causes", []string{got[0].Cause, got[2].Cause}, []string{"healing", "exhaustion-recovery"})
	says(t, play(t, r, &c, syncTo(-6, 6)), "takes 7 damage", "loses 1 hit point (0)", "loses 3 temporary hit points (0)", "dies (massive damage)")
	says(t, play(t, r, &c, syncTo(0, 6)))
	refused(t, r, c, syncTo(1, 6), dying.ErrDead)
}

func TestReplaceTempHP(t *testing.T) {
	c := creature{HP: 9, MaxHP: 20, TempHP: 8}
	says(t, play(t, named(t, ""), &c, act(action{Verb: dying.VerbTempHP, Option: "replace", Amount: 3})), "loses 5 temporary hit points (3)")
}

func TestGivingTheTimeIsSafeToRepeat(t *testing.T) {
	r := named(t, "exhaustion")
	c := creature{MaxHP: 20, Exhaustion: 7, Stable: true, WakeIn: dying.Hour, Clock: 100, Body: hurt(t, "concussion")}
	got := play(t, r, &c, waitUntil(3*dying.Day))
	says(t, got, "regains 1 hit point (1)", "is back above 0 hit points", "gains a level of exhaustion (8)", "loses 1 hit point (0)",
		"dies (exhaustion)", "is over its concussion")
	same(t, "moments", []dying.Seconds{got[4].At, got[5].At, c.Death.Ago}, []dying.Seconds{3700, 2*dying.Day + 100, 3*dying.Day - 3700})
	after := c
	says(t, play(t, r, &c, waitUntil(3*dying.Day)))
	says(t, play(t, r, &c, waitUntil(0)))
	same(t, "creature", c, after)
}

func TestTimeStopsForACreatureThatStartsDying(t *testing.T) {
	r := amended(t, dying.Amendment{Name: "relapse", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventRecovered {
			x.Set(dying.HP, 0)
		}
	}})
	c := creature{MaxHP: 20, Stable: true, WakeIn: 10}
	refused(t, r, c, wait(17), dying.ErrTurnDue)
	play(t, r, &c, wait(16))
	same(t, "status", c.Status(), dying.Dying)
}

func TestPlayOut(t *testing.T) {
	c := creature{MaxHP: 20}
	play(t, named(t, ""), &c, playOut, 10, 9, 10, 9, 10, 3)
	same(t, "standard", c, creature{MaxHP: 20, Stable: true, WakeIn: 3 * dying.Hour})
	says(t, play(t, named(t, ""), &c, playOut))

	c = creature{MaxHP: 20}
	play(t, named(t, "wounds"), &c, playOut, 1, 15, 1, 2)
	same(t, "wounds", c.Death.Cause, "wounds")

	c = creature{HP: 4, MaxHP: 20, Exhaustion: 5, Doomed: true}
	says(t, play(t, named(t, "exhaustion-doom"), &c, playOut), "loses 4 hit points (0)", "dies (doom)")
}

func TestDue(t *testing.T) {
	for want, k := range map[string]struct {
		rules string
		c     creature
	}{
		"as its turn starts, becomes stable":                                               {"", creature{MaxHP: 20, Features: dying.Having(dying.Periapt)}},
		"nothing is due":                                                                   {"", creature{HP: 30, MaxHP: 20}},
		"as its turn starts, death save: 1d20 + 1d4 against DC 10":                         {"", creature{MaxHP: 20}},
		"as its turn ends, death save: 1d20 + 1d4 - 1d4 - 1 against DC 10":                 {"wounds", creature{MaxHP: 20, Con: -1, Body: hurt(t, "contusion")}},
		"as its turn starts, death save: 2d20 keep highest + 1d4 against DC 12":            {"exhaustion", creature{MaxHP: 20, Exhaustion: 2, Features: dying.Having(dying.DefyDeath)}},
		"as its turn starts, dies (doom)":                                                  {"exhaustion", creature{MaxHP: 20, Exhaustion: 7, Doomed: true}},
		"in 1 hour 1 minute 1 second, regains 1 hit point (1), is back above 0 hit points": {"", creature{MaxHP: 20, Stable: true, WakeIn: 3661, Body: hurt(t, "contusion")}},
		"in 2 days, is over its contusion":                                                 {"", creature{HP: 1, MaxHP: 20, Body: hurt(t, "contusion")}},
		"in 5 seconds, finishes a short rest, comes round":                                 {"srd-2024", creature{HP: 1, MaxHP: 20, KnockedOut: true, WakeIn: 5}},
		"in 1 year, is no longer under gentle repose":                                      {"", creature{Dead: true, Death: dying.Death{Repose: dying.Year}}},
	} {
		due, err := named(t, k.rules).Due(k.c, bless)
		if err != nil {
			t.Fatal(err)
		}
		same(t, "due", due.String(), want)
	}
	if _, err := named(t, "").Due(creature{}); err == nil {
		t.Error("an impossible creature has something due")
	}
	still, _ := dying.New(dying.SRD2014, idle{})
	due, err := still.Due(creature{MaxHP: 20, Body: hurt(t, "contusion")})
	if err != nil || due.When != 0 {
		t.Errorf("got %v, %v", due, err)
	}
}

func TestPreviewStopsAtARoll(t *testing.T) {
	p, err := named(t, "wounds").Preview(creature{HP: 20, MaxHP: 20}, action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 30}})
	if err != nil {
		t.Fatal(err)
	}
	says(t, p.Events, "takes 30 damage", "loses 20 hit points (0)", "is dying")
	same(t, "roll", p.Prompt.String(), "drop save: 1d20 against DC 15")
	same(t, "creature", p.Creature, creature{MaxHP: 20})

	p, _ = named(t, "exhaustion").Preview(creature{MaxHP: 20, Exhaustion: 7}, action{Verb: dying.VerbStabilize})
	same(t, "the hours are not waited for", p.Prompt == nil && p.Creature.Dead && p.Events[0].Roll.Total == 1, true)
}

func TestRelentlessRage(t *testing.T) {
	barbarian := creature{HP: 5, MaxHP: 40, Con: 2, ConSaveBonus: 4, Features: dying.Having(dying.RelentlessRage, dying.Raging)}
	r, c := named(t, "srd-2014"), barbarian
	for _, dc := range []int{10, 15} {
		same(t, "DC", firstRoll(t, play(t, r, &c, damage(9), dc-6)).DC, dc)
		same(t, "hit points", c.HP, 1)
	}
	play(t, r, &c, drop, 13) // 19 against DC 20
	same(t, "status", c.Status(), dying.Dying)
	play(t, r, &c, heal(1))
	play(t, r, &c, gain(dying.Raging, dying.Span{}))
	same(t, "a failure is a use too", firstRoll(t, play(t, r, &c, damage(1), 19)).DC, 25)
	for _, rest := range []step{shortRest, longRest} {
		play(t, r, &c, rest)
		play(t, r, &c, gain(dying.Raging, dying.Span{}))
		same(t, "DC after a rest", firstRoll(t, play(t, r, &c, damage(c.HP), 4)).DC, 10)
	}

	for level, hp := range map[int]int{0: 22, 1: 2, 13: 26, 30: 40} {
		c = barbarian
		c.Counters = c.Counters.With("barbarian-level", level)
		play(t, named(t, "srd-2024"), &c, damage(9), 4)
		same(t, "2024 hit points", c.HP, hp)
	}

	c = barbarian
	play(t, r, &c, damage(45))
	same(t, "instant death comes first", c.Death.Cause, "massive-damage")
	c = barbarian
	c.Features = c.Features.With(dying.RelentlessEndurance)
	says(t, play(t, r, &c, damage(9)), "takes 9 damage", "is saved by relentless endurance", "loses 4 hit points (1)")
	c = barbarian
	c.Features = c.Features.Without(dying.Raging)
	play(t, r, &c, damage(9))
	same(t, "not raging", c.Status(), dying.Dying)
}

func TestSetFeature(t *testing.T) {
	r, c := named(t, ""), creature{HP: 5, MaxHP: 20}
	says(t, play(t, r, &c, gain(dying.DeathWard, dying.Span{})), "now has death ward")
	says(t, play(t, r, &c, gain(dying.DeathWard, dying.Span{})))
	says(t, play(t, r, &c, kill(dying.CauseSpell)), "no longer has death ward", "is saved by death ward")
	says(t, play(t, r, &c, on(dying.VerbLose, dying.DeathWard)))

	got := play(t, r, &c, do(func(x *dying.Call) { x.SetFeature(dying.Lucky, true); x.Save(dying.Wisdom, 5) }), 1, 7)
	same(t, "a feature works at once", firstRoll(t, got).Natural, 7)
}

func TestARescueThatKills(t *testing.T) {
	r := amended(t, dying.Amendment{Name: "pact", Rescue: func(x *dying.Call, _ dying.Drop) int { x.Die("pact"); return 5 }})
	c := creature{HP: 5, MaxHP: 20}
	says(t, play(t, r, &c, damage(5)), "takes 5 damage", "loses 5 hit points (0)", "dies (pact)")
}

func TestRemains(t *testing.T) {
	remains := func(r dying.Remains) step { return on(dying.VerbRemains, r.String()) }
	r, c := named(t, ""), creature{HP: 5, MaxHP: 20}
	refused(t, r, c, remains(dying.Piece), dying.ErrNotDead)
	says(t, play(t, r, &c, do(func(x *dying.Call) { x.Repose(5); x.Revive(dying.Revival{}) })))
	play(t, r, &c, kill("a fall"))
	says(t, play(t, r, &c, do(func(x *dying.Call) { x.Repose(1); x.Repose(0) })), "is under gentle repose for 1 second", "is under gentle repose for 1 second")
	says(t, play(t, r, &c, remains(dying.Corpse)))
	says(t, play(t, r, &c, remains(dying.Piece)), "remains: piece")
	says(t, play(t, r, &c, remains(dying.NoRemains)), "remains: none", "is no longer under gentle repose")
	says(t, play(t, r, &c, remains(dying.NoRemains)))
	same(t, "death", c.Death, dying.Death{Cause: "a fall", Remains: dying.NoRemains})
}

func TestWhatCannotApplyDoesNothing(t *testing.T) {
	everything := do(func(x *dying.Call) {
		for _, counter := range []string{dying.Successes, dying.Failures, dying.Wounds} {
			x.Add(counter, 1)
		}
		x.Stabilize()
		x.Regain(0)
	})
	for _, rules := range []string{"standard", "wounds"} {
		says(t, play(t, named(t, rules), &creature{HP: 5, MaxHP: 20}, everything))
		dead := creature{MaxHP: 20, Dead: true}
		says(t, play(t, named(t, rules), &dead, everything))
		says(t, play(t, named(t, rules), &dead, do(func(x *dying.Call) {
			x.Regain(1)
			x.Add(dying.Exhaustion, 1)
			x.Add(dying.TempHP, 1)
			x.Trauma()
			x.Injure()
			x.Die("again")
		})))
	}
}

func TestWhenFailuresClear(t *testing.T) {
	for when, want := range map[dying.Clearing][3]int{ // after healing, a short rest and a long one
		dying.OnRecovery: {0, 0, 0}, dying.OnAnyRest: {2, 0, 0}, dying.OnLongRest: {2, 2, 0}, dying.OnePerLongRest: {2, 2, 1}, dying.Never: {2, 2, 2},
	} {
		r, healed := configured(t, func(s *dying.Settings) { s.FailuresClear = when }), creature{MaxHP: 20, Failures: 2}
		play(t, r, &healed, heal(1))
		short, long := healed, healed
		play(t, r, &short, shortRest)
		play(t, r, &long, longRest)
		same(t, string(when), [3]int{healed.Failures, short.Failures, long.Failures}, want)
	}
}

func TestInstantDeathIsASetting(t *testing.T) {
	for _, k := range []struct {
		percent, most, damage int
		dead                  bool
	}{{50, 21, 10, false}, {50, 21, 11, true}, {0, 21, 999, false}, {1, 21, 1, false}, {1, 21, 2, true}} {
		c := creature{HP: 1, MaxHP: k.most}
		play(t, configured(t, func(s *dying.Settings) { s.InstantDeath = k.percent }), &c, damage(k.damage))
		same(t, "dead", c.Dead, k.dead)
	}
}

func TestLinesOfRecovery(t *testing.T) {
	r, c := named(t, "srd-2024"), creature{HP: 5, MaxHP: 20, Body: hurt(t, "leg", "two-eyes")}
	says(t, play(t, r, &c, train("leg", 1)), "trains for 1 day to do without the leg (1 so far)")
	says(t, play(t, r, &c, train("leg", 40)), "trains for 29 days to do without the leg (30 so far)", "has adapted to the lost leg")
	says(t, play(t, r, &c, train("leg", 1)))
	refused(t, r, c, train("leg", -1), dying.ErrInvalid)
	says(t, play(t, r, &c, on(dying.VerbProsthesis, "eye")), "is fitted with a prosthetic eye")
	says(t, play(t, r, &c, regrow), "has 2 eyes restored", "has 1 leg restored")
	says(t, play(t, r, &c, hit(dying.Hit{Amount: 5, KnockOut: true, Critical: true})),
		"takes 5 damage from a critical hit", "loses 4 hit points (1)", "is knocked out for up to 1 hour")
	says(t, play(t, r, &c, shortRest), "finishes a short rest", "comes round")
	says(t, play(t, named(t, ""), &c, hit(dying.Hit{Amount: 5, KnockOut: true}), 1), "takes 5 damage", "loses 1 hit point (0)",
		"drops to 0 hit points", "is knocked out", "hours until waking: 1 on a d4", "is stable, and regains 1 hit point in 1 hour")
	says(t, play(t, r, &c, damage(1)), "takes 1 damage", "is dying again", "gains a failure (1)")
	says(t, play(t, r, &c, hit(dying.Hit{Amount: 1, Disintegrate: true})), "takes 1 damage", "dies (disintegrated), and leaves no body")
}

func TestOnlyTheFedRecoverUnder2014(t *testing.T) {
	for rules, want := range map[string]int{"srd-2014": 2, "srd-2024": 1} {
		c := creature{HP: 1, MaxHP: 20, Exhaustion: 2}
		play(t, named(t, rules), &c, func(g *dying.Game, c *creature) (events, error) { return g.LongRest(c, false) })
		same(t, rules, c.Exhaustion, want)
	}
}

func TestOnlyAKnockOutAbove0CanBeRoused(t *testing.T) {
	for _, c := range []creature{{HP: 1, MaxHP: 20}, {MaxHP: 20, KnockedOut: true}} {
		refused(t, named(t, "srd-2024"), c, by("rouse", 0), dying.ErrNotEligible)
	}
}

// Hosts translate and count by causes, so they are stable keys.
func TestTheCausesOfEvents(t *testing.T) {
	up, down := creature{HP: 5, MaxHP: 20}, creature{MaxHP: 20}
	having := func(c creature, feature string) creature { c.Features = dying.Having(feature); return c }
	for _, k := range []struct {
		c     creature
		step  step
		faces []int
		want  string // each run of events with one cause gives it once
	}{
		{up, damage(99), nil, "damage massive-damage"},
		{up, syncTo(1, 0), nil, "damage"},
		{up, syncTo(9, 3), nil, "host maximum"},
		{up, hit(dying.Hit{Amount: 5, KnockOut: true}), []int{1}, "damage knock-out"},
		{having(up, dying.UndeadFortitude), damage(5), []int{1}, "damage undead-fortitude damage"},
		{having(up, dying.DeathWard), damage(5), nil, "damage death-ward"},
		{having(down, dying.Lucky), start(), []int{20}, "turn death-save"},
		{having(down, dying.HeroicInspiration), start(), []int{2, 20}, "turn heroic-inspiration death-save"},
		{having(down, dying.AuraOfLife), start(), nil, "aura-of-life"},
		{having(creature{MaxHP: 20, Failures: 2}, dying.Raging), start(), []int{2}, "turn death-save failures raging"},
		{down, aid(0), []int{10, 1}, "first-aid"},
		{down, kit, []int{1}, "kit"},
		{down, heal(1), nil, "healing"},
		{up, longRest, nil, "rest"},
		{up, set(dying.HP, 1), nil, "overrule"},
		{up, by(dying.VerbDrain, 20), nil, "host drained"},
		{creature{MaxHP: 20, Wounds: 1}, adopt, nil, "rules-changed"},
		{creature{MaxHP: 20, Stable: true, WakeIn: 1, Clock: 1}, at(2, action{Verb: dying.VerbHeal, Amount: 1}), nil, "time healing"},
		{having(creature{MaxHP: 20, Stable: true, WakeDue: true}, dying.NoHealing), on(dying.VerbLose, dying.NoHealing), nil, "host time"},
	} {
		var causes []string
		for _, e := range play(t, named(t, ""), &k.c, k.step, k.faces...) {
			causes = append(causes, e.Cause)
		}
		same(t, "causes", strings.Join(slices.Compact(causes), " "), k.want)
	}
}

func TestAFormWithNoHitPointsStandsInTheWayOfNothingElse(t *testing.T) {
	r, c := named(t, ""), creature{HP: 5, MaxHP: 20, Features: dying.Having(dying.Shapechanged)}
	says(t, play(t, r, &c, gain(dying.Lucky, dying.Span{})), "now has lucky")
	says(t, play(t, r, &c, on(dying.VerbLose, dying.Shapechanged)), "no longer has shapechanged")
}
