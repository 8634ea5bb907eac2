package dying_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
)

func TestRecordSave(t *testing.T) {
	c := creature{MaxHP: 20, Successes: 2, Features: dying.Having(dying.Periapt)}
	got := play(t, named(t, ""), &c, record("failure"))
	says(t, got, "death save: failure, on the game master's word", "gains a failure (1)")
	same(t, "cause", got[1].Cause, "overrule")
	same(t, "roll", got[0].Roll, &dying.Roll{Purpose: dying.PurposeDeathSave, Test: dying.DeathSave, Overruled: true, DC: 10, Total: 9})
	play(t, named(t, ""), &c, record("success"), 2)
	same(t, "status", c.Status(), dying.Stable)
	refused(t, named(t, ""), c, record("success"), dying.ErrNotDying)

	c = creature{MaxHP: 20, Wounds: 2}
	says(t, play(t, named(t, "wounds"), &c, record("success")), "death save: success, on the game master's word", "loses a Wound (1)")
	still, _ := dying.New(dying.SRD2014, idle{})
	refused(t, still, creature{MaxHP: 20}, record("success"), dying.ErrNotEligible)
}

// twice is a way of dying with a save at each end of the turn.
type twice struct{ dying.Standard }

func (w twice) OnTurnEnd(x *dying.Call) { w.OnTurnStart(x) }

func TestRecordSaveIsOneSave(t *testing.T) {
	r, _ := dying.New(dying.SRD2014, twice{})
	says(t, play(t, r, &creature{MaxHP: 20}, record("failure")), "death save: failure, on the game master's word", "gains a failure (1)")
}

func TestSet(t *testing.T) {
	up, down, stable := creature{HP: 5, MaxHP: 20}, creature{MaxHP: 20}, creature{MaxHP: 20, Stable: true, WakeIn: 9}
	dead := creature{MaxHP: 20, Dead: true}
	for _, k := range []struct {
		rules   string
		c       creature
		counter string
		lo, hi  int
		atMost  dying.Status
	}{
		{"", up, dying.HP, 0, 20, dying.Up}, {"", down, dying.HP, 0, 20, dying.Up},
		{"", down, dying.Successes, 0, 3, dying.Stable}, {"", stable, dying.Successes, 0, 0, dying.Stable},
		{"", down, dying.Failures, 0, 3, dying.Dead}, {"", up, dying.Failures, 0, 0, dying.Up}, {"darker", up, dying.Failures, 0, 2, dying.Up},
		{"wounds", stable, dying.Wounds, 0, 4, dying.Dead}, {"wounds", up, dying.Wounds, 0, 0, dying.Up}, {"", down, dying.Wounds, 0, 0, dying.Dying},
		{"", up, dying.Exhaustion, 0, 6, dying.Dead}, {"", up, dying.Drain, 0, dying.MaxAmount, dying.Dead},
		{"", up, dying.TempHP, 0, dying.MaxAmount, dying.Up}, {"", dead, dying.MaxHP, 0, dying.MaxAmount, dying.Dead},
		{"", dead, dying.XP, 0, dying.MaxAmount, dying.Dead}, {"", up, dying.RevivalPenalty, 0, dying.MaxModifier, dying.Up},
		{"", up, "barbarian-level", -dying.MaxAmount, dying.MaxAmount, dying.Up},
	} {
		r := named(t, k.rules)
		refused(t, r, k.c, set(k.counter, k.lo-1), dying.ErrInvalid)
		refused(t, r, k.c, set(k.counter, k.hi+1), dying.ErrInvalid)
		for _, n := range []int{k.lo, min(k.lo+1, k.hi), k.hi} {
			c := k.c
			if _, err := r.With(stuck(2)).Set(&c, k.counter, n); err != nil {
				t.Fatal(err)
			}
			if n == k.hi {
				same(t, k.counter, c.Status(), k.atMost)
			}
			if k.counter != dying.Successes || n < 3 { // becoming stable clears them
				same(t, k.counter, c.Count(k.counter), n)
			}
		}
	}
	for _, counter := range []string{dying.HP, dying.TempHP, dying.Successes, dying.Failures, dying.Wounds, dying.Exhaustion} {
		refused(t, named(t, ""), dead, set(counter, 0), dying.ErrDead)
	}
	says(t, play(t, named(t, "exhaustion"), &up, set(dying.HP, 0)), "loses 5 hit points (0)", "is dying")
	says(t, play(t, named(t, "exhaustion"), &up, set(dying.HP, 2)), "regains 2 hit points (2)", "is back above 0 hit points", "gains a level of exhaustion (1)")
}

func TestGiveAndRemoveInjuries(t *testing.T) {
	r, c := named(t, ""), creature{HP: 5, MaxHP: 20}
	play(t, r, &c, on(dying.VerbInjure, "eye"), 1)
	play(t, r, &c, on(dying.VerbInjure, "concussion"), 1, 1)
	same(t, "body", c.Body, hurt(t, "eye", "concussion"))
	refused(t, r, c, on(dying.VerbCure, "contusion"), dying.ErrNotEligible)
	refused(t, r, c, on(dying.VerbCure, "leg"), dying.ErrNotEligible)
	says(t, play(t, r, &c, on(dying.VerbCure, "Concussion")), "is over its concussion")
	play(t, r, &c, on(dying.VerbInjure, "head"))
	same(t, "cause", c.Death.Cause, "beheaded")
	refused(t, r, c, on(dying.VerbInjure, "eye"), dying.ErrDead)
	says(t, play(t, r, &c, on(dying.VerbCure, "head")), "has 1 head restored")
	same(t, "body", c.Body, hurt(t, "eye"))

	c = creature{HP: 5, MaxHP: 20, Body: hurt(t, "two-eyes")}
	play(t, r, &c, on(dying.VerbProsthesis, "eye"))
	says(t, play(t, r, &c, on(dying.VerbCure, "eye")), "has 1 eye restored")
}

func TestAdopt(t *testing.T) {
	level := dying.Counters{}.With("barbarian-level", 12)
	for _, k := range []struct {
		rules         string
		before, after creature
	}{
		{"darker", creature{MaxHP: 9, Successes: 2, Failures: 2}, creature{MaxHP: 9, Failures: 2}},
		{"wounds", creature{MaxHP: 9, Successes: 1, Failures: 2}, creature{MaxHP: 9}},
		{"standard", creature{MaxHP: 9, Wounds: 3, Stable: true, WakeIn: 5}, creature{MaxHP: 9, Stable: true, WakeIn: 5}},
		{"standard", creature{HP: 9, MaxHP: 9, Failures: 2, Exhaustion: 5}, creature{HP: 4, MaxHP: 9, Exhaustion: 5}},
		{"standard", creature{MaxHP: 9, Exhaustion: 7, Doomed: true}, creature{MaxHP: 9, Exhaustion: 5}},
		{"standard", creature{MaxHP: 9, Exhaustion: 5, Doomed: true}, creature{MaxHP: 9, Exhaustion: 5}},
		{"exhaustion", creature{MaxHP: 9, Exhaustion: 5, Doomed: true}, creature{MaxHP: 9, Exhaustion: 5, Doomed: true}},
		{"exhaustion-doom", creature{MaxHP: 9, Exhaustion: 7, Doomed: true}, creature{MaxHP: 9, Exhaustion: 5}},
		{"exhaustion", creature{MaxHP: 9, Exhaustion: 7, Doomed: true}, creature{MaxHP: 9, Exhaustion: 7, Doomed: true}},
		{"exhaustion", creature{MaxHP: 9, Exhaustion: 7}, creature{MaxHP: 9, Exhaustion: 7}},
		{"standard", creature{Dead: true, Exhaustion: 8, Wounds: 4}, creature{Dead: true, Exhaustion: 6}},
		{"standard", creature{MaxHP: 9, Counters: level.With("bleed", 3)}, creature{MaxHP: 9, Counters: level}},
	} {
		c := k.before
		got := play(t, named(t, k.rules), &c, adopt)
		same(t, k.rules, c, k.after)
		same(t, "it says what changed", got != nil, k.before != k.after)
	}
	says(t, play(t, named(t, ""), &creature{MaxHP: 9, Counters: level.With("bleed", 3)}, adopt), "bleed goes from 3 to 0")
	refused(t, named(t, ""), creature{MaxHP: 9, Failures: -1}, adopt, dying.ErrInvalid)

}
