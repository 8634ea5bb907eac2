package dying_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

func TestAnActionsStoredForm(t *testing.T) {
	const stored = `{"verb":"pray","name":"sun","option":"aloud","amount":1,"max":2,"span":{"time":3,"until":"next-turn-end"},` +
		`"hit":{"amount":4,"types":"acid,fire","critical":true,"fumble":true,"close":true,"knockOut":true,"disintegrate":true},` +
		`"modifiers":[{"source":"bless","dice":1,"sides":4}],"args":{"to":["sun"]},"at":0}`
	want := action{Verb: "pray", Name: "sun", Option: "aloud", Amount: 1, Max: 2, Span: dying.Span{Time: 3, Until: dying.NextTurnEnd},
		Hit:       dying.Hit{Amount: 4, Types: effect.Fire | effect.Acid, Critical: true, Fumble: true, Close: true, KnockOut: true, Disintegrate: true},
		Modifiers: []mod{bless}, Args: []byte(`{"to":["sun"]}`), At: new(dying.Seconds(0))}
	b, _ := json.Marshal(want)
	same(t, "written", string(b), stored)
	same(t, "read", throughJSON(t, want), want)
}

func TestNullFieldsAreAbsent(t *testing.T) {
	var a action
	err := json.Unmarshal([]byte(`{"verb":"heal","amount":1,"name":null,"option":null,"max":null,"span":null,"hit":null,"modifiers":null,"args":null,"at":null}`), &a)
	if err != nil {
		t.Fatal(err)
	}
	says(t, play(t, named(t, ""), &creature{HP: 5, MaxHP: 20}, act(a)), "regains 1 hit point (6)")
}

func TestAFieldThatTheVerbDoesNotReadIsRefused(t *testing.T) {
	given := map[string]action{
		"name": {Name: "a"}, "option": {Option: "a"}, "amount": {Amount: 1}, "max": {Max: 1},
		"span": {Span: dying.Span{Time: 1}}, "hit": {Hit: dying.Hit{Close: true}}, "args": {Args: []byte("1")},
	}
	for verb, reads := range map[dying.Verb]string{
		"damage": "hit", "heal": "amount", "temp-hp": "amount option", "drop": "", "kill": "name", "sync": "amount max",
		"start-turn": "", "end-turn": "", "play-out": "", "first-aid": "amount", "stabilize": "", "called-save": "amount",
		"wait": "span", "short-rest": "", "long-rest": "option", "exhaust": "amount", "drain": "amount",
		"trauma": "", "injure": "name", "cure": "name", "train": "name amount option", "prosthesis": "name", "regrow": "", "remains": "name",
		"gain": "name span", "lose": "name", "modify": "name", "set": "name amount option", "record": "option", "adopt": "",
	} {
		for field, a := range given {
			if a.Verb = verb; verb == dying.VerbModify && field == "span" { // it is read only beside modifiers
				continue
			}
			_, err := named(t, "").With(stuck(1)).Act(&creature{HP: 5, MaxHP: 20}, a)
			r, _ := errors.AsType[*dying.Refusal](err)
			unread := r != nil && r.Faults[0].Field == field && r.Faults[0].Key == "not-applicable"
			if unread == strings.Contains(reads, field) {
				t.Errorf("%s with %s: %v", verb, field, err)
			}
		}
	}
	for _, verb := range []dying.Verb{dying.VerbTempHP, dying.VerbLongRest} {
		same(t, "an unknown option", fields(refused(t, named(t, ""), creature{HP: 5, MaxHP: 20}, act(action{Verb: verb, Option: "a"}), dying.ErrInvalid)), []string{"option"})
	}
	refused(t, named(t, ""), creature{MaxHP: 20}, record(""), dying.ErrInvalid)
}

func TestTheLibrarysAddedVerbsRefuseWhatTheyDoNotRead(t *testing.T) {
	minute, dead := dying.Span{Time: 60}, creature{MaxHP: 20, Dead: true}
	refused(t, named(t, ""), dead, act(action{Verb: "repose", Span: minute}), dying.ErrInvalid)
	refused(t, named(t, ""), dead, act(action{Verb: "revive", Name: "wish", Max: 3}), dying.ErrInvalid)
	refused(t, named(t, "pf2e"), creature{HP: 1, MaxHP: 20}, by("treat-wounds", 3), dying.ErrInvalid)
	refused(t, named(t, "fight-on"), creature{MaxHP: 20}, on("exert", "hard"), dying.ErrInvalid)
	play(t, named(t, "fight-on"), &creature{MaxHP: 20}, at(6, action{Verb: "exert", Modifiers: []mod{bless}, Args: []byte("null")}), 9, 1)
}

func at(now dying.Seconds, a action) step {
	a.At = &now
	return act(a)
}

func TestAClockStartsAtTheFirstTimeGiven(t *testing.T) {
	r := named(t, "")
	for _, first := range []dying.Seconds{0, 1_700_000_000} {
		c := creature{MaxHP: 20, Stable: true, WakeIn: 60}
		says(t, play(t, r, &c, waitUntil(first)))
		c = throughJSON(t, c)
		says(t, play(t, r, &c, waitUntil(first+59)))
		says(t, play(t, r, &c, waitUntil(first)))
		got := play(t, r, &c, at(first+100, action{Verb: dying.VerbHeal, Amount: 2}))
		says(t, got, "regains 1 hit point (1)", "is back above 0 hit points", "regains 2 hit points (3)")
		same(t, "moments", []dying.Seconds{got[0].At, got[2].At, c.Clock}, []dying.Seconds{first + 60, first + 100, first + 100})
	}
}

func TestAClockWaitsForATurnAndThenCatchesUp(t *testing.T) {
	r, c := named(t, ""), creature{MaxHP: 20, Clock: 100, Failures: 1}
	turn := action{Verb: dying.VerbStartTurn}
	play(t, r, &c, at(106, turn), 10)
	same(t, "a round passes", c.Clock, 106)
	play(t, r, &c, at(113, turn), 9)
	same(t, "more than a round waits", c.Clock, 106)
	play(t, r, &c, at(200, turn), 9)
	same(t, "it died at the time that it had reached", []dying.Seconds{c.Clock, c.Death.Ago}, []dying.Seconds{200, 94})
	refused(t, r, c, at(300, action{Verb: dying.VerbHeal, Amount: 1}), dying.ErrDead)
}

func TestAHostBringsInACreatureThatIsStableOrKnockedOut(t *testing.T) {
	for _, rules := range []string{"standard", "srd-2024", "wounds+exhaustion", "darker", "pf2e", "negative-hp", "death-timer", "fight-on"} {
		for _, c := range []creature{{MaxHP: 10, Stable: true}, {MaxHP: 10, Stable: true, KnockedOut: true}, {HP: 1, MaxHP: 10, KnockedOut: true}} {
			r, want := named(t, rules), c
			for _, step := range []step{start(), end(), playOut, wait(dying.Year), adopt} {
				says(t, play(t, r, &c, step))
			}
			want.Clock = dying.Year
			same(t, rules+": it does not wake by itself", c, want)
			play(t, r, &c, heal(1))
			same(t, rules+": healed", r.Effects(c).CanAct(), true)
		}
	}
}

func TestModifiersFromOneSourceNeverAddUp(t *testing.T) {
	aura := func(bonus int) mod { return mod{Source: "aura-of-protection", Bonus: bonus} }
	paladin := amendment{Name: "aura-of-protection", Feature: true, Adjust: func(*creature, *dying.Roll) (mod, bool) { return mod{Bonus: 4}, true }}
	r, has := amended(t, paladin), dying.Having(paladin.Name)
	for _, k := range []struct {
		c     creature
		given []mod
		total int
	}{
		{creature{Modifiers: standing(aura(2))}, []mod{aura(2)}, 7},
		{creature{Modifiers: standing(aura(2), aura(3))}, []mod{aura(1)}, 6},
		{creature{Modifiers: standing(aura(2))}, []mod{{Source: "Aura of Protection", Bonus: 1}}, 6},
		{creature{Modifiers: standing(aura(2))}, []mod{{Source: "ring", Bonus: 1}, {Bonus: 1}}, 9},
		{creature{Modifiers: standing(aura(2))}, []mod{{Source: paladin.Name, Only: dying.Save, Bonus: 1}}, 7},
		{creature{Features: has}, nil, 9},
		{creature{Features: has}, []mod{aura(1)}, 6},
		{creature{Features: has, Modifiers: standing(aura(2))}, nil, 7},
	} {
		k.c.MaxHP = 20
		roll := firstRoll(t, play(t, r, &k.c, start(k.given...), 5))
		same(t, roll.String(), roll.Total, k.total)
	}
}

func TestNoMethodOfAGameSoundsLikeATurnsSave(t *testing.T) {
	for m := range reflect.TypeFor[*dying.Game]().Methods() {
		if strings.Contains(m.Name, "Save") {
			t.Errorf("a host would take %s for the save of a turn", m.Name)
		}
	}
}

func TestRecordingASaveRunsNothingElseOfTheTurn(t *testing.T) {
	tick := func(x *dying.Call) { x.Add(dying.XP, 1) }
	for rules, want := range map[string]string{"standard": "failures 1/3", "wounds": "Wounds 1/4", "darker": "failures 1/3", "pf2e": "dying value 1/4"} {
		r, err := named(t, rules).Amend(amendment{Name: "bleed", OnTurnStart: tick, OnTurnEnd: tick})
		if err != nil {
			t.Fatal(err)
		}
		c := creature{MaxHP: 20, Features: dying.Having(dying.AuraOfLife, dying.HeroicInspiration),
			Timers: dying.Timers{}.With(dying.AuraOfLife, dying.Span{Until: dying.TurnStart})}
		before := c
		play(t, r, &c, record("failure"))
		same(t, rules, shown(r, c), []string{want})
		c.Failures, c.Wounds, c.Counters = 0, 0, dying.Counters{}
		same(t, rules, c, before)
	}
}

// cursed is an outside rule's doom: the creature dies when the timer of its tally runs out.
func cursed(tally string) amendment {
	a := tallying(dying.Tally{Name: tally})
	a.React = func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventTimerEnded && e.Name == tally {
			x.Die("curse")
		}
	}
	return a
}

func TestAdoptingKeepsAnOutsideRulesDoom(t *testing.T) {
	for _, tally := range []string{"curse", "doom"} {
		for _, base := range []string{"standard", "exhaustion"} {
			r, err := named(t, base).Amend(cursed(tally))
			if err != nil {
				t.Fatal(err)
			}
			c := creature{HP: 5, MaxHP: 20}
			play(t, r, &c, do(func(x *dying.Call) { x.SetTimer(tally, dying.Span{Until: dying.TurnStart}) }))
			says(t, play(t, r, &c, adopt))
			play(t, r, &c, start())
			same(t, base+", "+tally, c.Dead, true)
		}
	}
}

func TestAdoptingDropsWhateverTheRulesLack(t *testing.T) {
	minute := dying.Span{Time: 60}
	want := creature{HP: 5, MaxHP: 20, Features: dying.Having(dying.Lucky), Modifiers: standing(bless),
		Timers: dying.Timers{}.With(dying.Lucky, minute).With("bless", minute)}
	c := want
	c.Features, c.Counters, c.Timers = c.Features.With("wings"), counting("rot", 2), c.Timers.With("wings", minute).With("rot", minute)
	says(t, play(t, named(t, ""), &c, adopt), "no longer has wings", "rot goes from 2 to 0", "rot lasts until something ends it")
	same(t, "creature", c, want)

	dead := creature{Dead: true, Successes: 2, Failures: 3}
	play(t, configured(t, func(s *dying.Settings) { s.Successes, s.Failures = 2, 2 }), &dead, adopt)
	same(t, "the dead", dead, creature{Dead: true, Successes: 1, Failures: 2})
}

func TestNewTextMustBeOneLineInOneDirection(t *testing.T) {
	r, c := named(t, ""), creature{HP: 5, MaxHP: 20}
	for _, bad := range "\n\x1b\u0085\u2028\u2029\u202a\u202e\u2066\u2069" {
		text := "a" + string(bad) + "b"
		for _, step := range []step{
			kill(text), modify(text, bless), start(mod{Source: text}),
			do(func(x *dying.Call) { x.Die(text) }),
			do(func(x *dying.Call) { x.Roll(text, 1, 6) }),
			do(func(x *dying.Call) { x.Test(text, dying.Flat, 0, 10) }),
			do(func(x *dying.Call) { x.Aid(10, text) }),
			do(func(x *dying.Call) { x.Choose(text, true) }),
			do(func(x *dying.Call) { x.Emit(dying.Event{Kind: dying.EventKind(text)}) }),
			on(dying.Verb(text), ""), on(dying.VerbGain, text), on(dying.VerbInjure, text), on(dying.VerbCure, text),
			on(dying.VerbProsthesis, text), set(text, 1),
		} {
			if line := refused(t, r, c, step, dying.ErrInvalid).Error(); strings.ContainsRune(line, bad) {
				t.Errorf("the refusal %q repeats it", line)
			}
		}
	}
	says(t, play(t, r, &c, kill("تنين 🐉")), "loses 5 hit points (0)", "dies (تنين 🐉)")
}

func TestTheHourOfA2024KnockOutIsAShortRest(t *testing.T) {
	r := named(t, "srd-2024")
	c := creature{HP: 5, MaxHP: 20, Features: dying.Having(dying.RelentlessRage), Counters: counting("relentless-rage-uses", 2)}
	play(t, r, &c, hit(dying.Hit{Amount: 9, KnockOut: true}))
	says(t, play(t, r, &c, wait(dying.Hour-1)))
	says(t, play(t, r, &c, wait(1)), "finishes a short rest", "comes round")
	same(t, "counters", c.Counters, dying.Counters{})
}

func TestWhatIncapacitatedMeans(t *testing.T) {
	c := creature{HP: 1, MaxHP: 9, KnockedOut: true}
	for rules, more := range map[string][]string{
		"srd-2014": nil, "srd-2024": {"cannot speak (incapacitated)", "disadvantage on initiative checks (incapacitated)"},
	} {
		imposes(t, rules, c, slices.Concat(unconscious, more, []string{"unconscious (knock out)"})...)
	}
}
