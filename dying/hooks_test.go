package dying_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

type (
	amendment = dying.Amendment
	verbs     = map[dying.Verb]func(*dying.Call, *action) error
)

// blocking forbids one verb or step.
func blocking(name string, verb dying.Verb, err error) amendment {
	return amendment{Name: name, Forbid: func(_ *creature, a *action) error {
		if a.Verb == verb {
			return err
		}
		return nil
	}}
}

// changing has a Before hook for one verb or step.
func changing(name string, verb dying.Verb, change func(*dying.Call, *action) bool) amendment {
	return amendment{Name: name, Before: func(x *dying.Call, a *action) bool { return a.Verb == verb && change(x, a) }}
}

var errCursed = errors.New("it is cursed")

func TestForbidRefusesAnActionWithEveryReason(t *testing.T) {
	r := amended(t, blocking("curse", dying.VerbHeal, errCursed),
		blocking("oath", dying.VerbHeal, fmt.Errorf("it swore not to: %w", dying.ErrNotEligible)),
		blocking("ward", dying.VerbHeal, dying.Refuse(dying.Fault{Reason: dying.ErrNotUp, Name: "floor"})))
	got := refused(t, r, creature{Dead: true}, heal(1), dying.ErrDead, dying.ErrForbidden, dying.ErrNotEligible, dying.ErrNotUp)
	same(t, "names", []string{got.Faults[1].Name, got.Faults[2].Name, got.Faults[3].Name}, []string{"curse", "oath", "floor"})
	same(t, "the hook's own error", errors.Is(got, errCursed), true)
	same(t, "as a question", errors.Is(r.Forbidden(creature{MaxHP: 9}, action{Verb: dying.VerbHeal}), errCursed), true)
	same(t, "another verb", r.Forbidden(creature{MaxHP: 9}, action{Verb: dying.VerbDrop}), nil)
}

func TestForbidBlocksAStepByEveryRoute(t *testing.T) {
	up, down, dead := creature{HP: 5, MaxHP: 20}, creature{MaxHP: 20}, creature{MaxHP: 20, Dead: true}
	for _, k := range []struct {
		blocked dying.Verb
		before  creature
		step    step
		faces   []int
		after   creature
	}{
		{dying.StepLoseHP, up, damage(99), nil, up},
		{dying.StepLoseHP, down, damage(1), nil, down},
		{dying.StepRegainHP, down, heal(3), nil, down},
		{dying.StepRegainHP, up, syncTo(9, 0), nil, up},
		{dying.StepRegainHP, up, longRest, nil, up},
		{dying.StepRegainHP, down, start(mod{DC: 50}), []int{20}, creature{MaxHP: 20, Successes: 1}},
		{dying.StepRegainHP, creature{MaxHP: 20, Stable: true, WakeIn: 1}, wait(1), nil, creature{MaxHP: 20, Stable: true, WakeDue: true, Clock: 1}},
		{dying.StepStabilize, down, kit, nil, down},
		{dying.StepStabilize, down, aid(0), []int{15}, down},
		{dying.StepStabilize, creature{MaxHP: 20, Successes: 2}, start(), []int{15}, creature{MaxHP: 20, Successes: 2}},
		{dying.StepDie, up, kill("a fall"), nil, up},
		{dying.StepDie, up, damage(99), nil, down},
		{dying.StepDie, up, hit(dying.Hit{Amount: 5, Disintegrate: true}), nil, down},
		{dying.StepDie, down, hit(dying.Hit{Amount: 99, Critical: true}), nil, creature{MaxHP: 20, Failures: 2}},
		{dying.StepDie, creature{MaxHP: 20, Failures: 2}, start(), []int{1}, creature{MaxHP: 20, Failures: 2}},
		{dying.StepDie, up, by(dying.VerbExhaust, 9), nil, creature{HP: 5, MaxHP: 20, Exhaustion: 5}},
		{dying.StepRevive, dead, do(func(x *dying.Call) { x.Revive(dying.Revival{}) }), nil, dead},
	} {
		c := k.before
		got := play(t, amended(t, blocking("curse", k.blocked, errCursed)), &c, k.step, k.faces...)
		same(t, fmt.Sprint(got), c, k.after)
		if e := first(got, dying.EventBlocked); e.Name != string(k.blocked) || e.Cause != "curse" {
			t.Errorf("%v does not report that %s was blocked", got, k.blocked)
		}
	}
}

func TestNothingSurvivesWithoutAHeadOrAMaximum(t *testing.T) {
	r := amended(t, blocking("undying", dying.StepDie, errCursed))
	for cause, step := range map[string]step{"beheaded": on(dying.VerbInjure, "head"), "drained": by(dying.VerbDrain, 20)} {
		c := creature{HP: 5, MaxHP: 20}
		play(t, r, &c, step)
		same(t, "cause", c.Death.Cause, cause)
	}
}

func TestEveryForbidRunsBeforeAnyBefore(t *testing.T) {
	divert := changing("a-form", dying.StepRegainHP, func(x *dying.Call, a *action) bool { x.Add(dying.TempHP, a.Amount); return true })
	c := creature{HP: 5, MaxHP: 20}
	says(t, play(t, amended(t, divert, blocking("z-curse", dying.StepRegainHP, errCursed)), &c, heal(3)), "cannot regain hit points (z curse)")
	says(t, play(t, amended(t, divert), &c, heal(3)), "gains 3 temporary hit points (3)")
}

func TestBeforeChangesAnActionOrAStep(t *testing.T) {
	up := creature{HP: 10, MaxHP: 20, TempHP: 2}
	halve := changing("resist", dying.VerbDamage, func(_ *dying.Call, a *action) bool { a.Hit.Amount /= 2; return false })
	armor := changing("armor", dying.StepLoseHP, func(_ *dying.Call, a *action) bool { a.Amount -= 3; return false })
	for hp, r := range map[int]*dying.Rules{8: amended(t, halve), 7: amended(t, armor), 10: amended(t, halve, armor)} {
		c := up
		got := play(t, r, &c, damage(8))
		same(t, "hit points, and what got through", []int{c.HP, got[0].Value}, []int{hp, 10 - hp})
	}

	c := creature{MaxHP: 20}
	brutal := changing("brutal", dying.StepLoseHP, func(_ *dying.Call, a *action) bool { a.Hit.Critical = true; return false })
	says(t, play(t, amended(t, brutal), &c, damage(1)), "takes 1 damage from a critical hit", "gains 2 failures (2)")
	double := changing("double", dying.StepRegainHP, func(_ *dying.Call, a *action) bool { a.Amount *= 2; return false })
	play(t, amended(t, double), &c, start(), 20)
	same(t, "a natural 20 is healing too", c.HP, 2)
}

func TestBeforeChangesAnActionsModifiersButNotTheHosts(t *testing.T) {
	for total, change := range map[int]func(*action){
		5: func(a *action) { a.Modifiers = nil },
		6: func(a *action) { a.Modifiers[0].Bonus = 1 },
		9: func(a *action) { a.Modifiers = append(a.Modifiers, mod{Bonus: 1}) },
	} {
		r := amended(t, changing("a", dying.VerbStartTurn, func(_ *dying.Call, a *action) bool { change(a); return false }))
		hosts := []mod{{Bonus: 3}, {Source: "spare"}}
		same(t, "total", firstRoll(t, play(t, r, &creature{MaxHP: 20}, start(hosts[:1]...), 5)).Total, total)
		same(t, "the host's modifiers", hosts, []mod{{Bonus: 3}, {Source: "spare"}})
	}
}

func TestBeforeCanTakeAStepOver(t *testing.T) {
	phoenix := changing("phoenix", dying.StepDie, func(x *dying.Call, _ *action) bool { return x.Regain(7) })
	never := changing("too-late", dying.StepDie, func(*dying.Call, *action) bool { t.Error("a later hook ran"); return false })
	for _, k := range []struct {
		c    creature
		step step
		hp   int
	}{{creature{MaxHP: 20, Failures: 2}, damage(1), 7}, {creature{MaxHP: 20}, damage(20), 7}, {creature{HP: 1, MaxHP: 20}, damage(99), 8}} {
		play(t, amended(t, phoenix, never), &k.c, k.step)
		same(t, "creature", k.c, creature{HP: k.hp, MaxHP: 20})
	}
}

func TestAfterRollAmendsARollBeforeItCounts(t *testing.T) {
	for want, k := range map[string]struct {
		m     mod
		faces []int
	}{
		"4 + 2 (d4 bless) + 4 (fate) = 10 against DC 10":                    {mod{Bonus: 4}, nil},
		"4 + 2 (d4 bless) = 6 against DC 6":                                 {mod{DC: -4}, nil},
		"4 + 2 (d4 bless) + 5 (d6 muse) = 11 against DC 10":                 {mod{Source: "muse", Dice: 1, Sides: 6}, []int{5}},
		"9 [4 dropped, rerolled by fate] + 2 (d4 bless) = 11 against DC 10": {mod{Reroll: true}, []int{9}},
		"4 counting as 8 + 2 (d4 bless) = 10 against DC 10":                 {mod{AtLeast: 8}, nil},
	} {
		r := amended(t, amendment{Name: "fate", AfterRoll: func(_ *dying.Call, r *dying.Roll) (mod, bool) { return k.m, !r.Success }})
		got := play(t, r, &creature{MaxHP: 20}, start(bless), append([]int{4, 2}, k.faces...)...)
		says(t, got, "death save: 4 + 2 (d4 bless) = 6 against DC 10, failure", "death save: "+want+", success", "gains a success (1)")
		same(t, "amended", []bool{got[0].Roll.Amended, got[1].Roll.Amended}, []bool{false, true})
	}
	for _, late := range []mod{{Advantage: true}, {Disadvantage: true}, {RerollOne: true}, {Dice: 1}} {
		r := amended(t, amendment{Name: "late", AfterRoll: func(*dying.Call, *dying.Roll) (mod, bool) { return late, true }})
		if _, err := r.With(stuck(4)).StartTurn(&creature{MaxHP: 20}); !errors.Is(err, dying.ErrInvalid) {
			t.Errorf("%+v: %v", late, err)
		}
	}
}

func TestTurnHooksComeAroundTheWayOfDying(t *testing.T) {
	say := func(kind dying.EventKind) func(*dying.Call) {
		return func(x *dying.Call) { x.Emit(dying.Event{Kind: kind}) }
	}
	r, err := dying.New(dying.SRD2014, twice{}, amendment{Name: "a", OnTurnStart: say("first"), OnTurnEnd: say("last")})
	if err != nil {
		t.Fatal(err)
	}
	c := creature{MaxHP: 20}
	says(t, play(t, r, &c, start(), 10), "first", "death save: 10 against DC 10, success", "gains a success (1)")
	says(t, play(t, r, &c, end(), 10), "death save: 10 against DC 10, success", "gains a success (2)", "last")
	says(t, play(t, r, &creature{HP: 1, MaxHP: 20}, end()), "last")
	says(t, play(t, r, &creature{Dead: true}, start()))
}

func TestAnAddedVerb(t *testing.T) {
	var got action
	pray := amendment{Name: "faith", Description: "Prayer.", Feature: true, Actions: verbs{"pray": func(x *dying.Call, a *action) error {
		got = *a
		x.Regain(a.Amount)
		if a.Option == "rudely" {
			return dying.ErrNotEligible
		}
		return nil
	}}}
	r, c := amended(t, pray), creature{HP: 5, MaxHP: 20, Features: dying.Having("faith")}
	same(t, "listed", r.Actions(), []dying.Info{{Name: "pray", Description: "Prayer."}})
	whole := action{Verb: "pray", Name: "sun", Option: "aloud", Amount: 2, Max: 3, Span: dying.Span{Time: 4}, Hit: dying.Hit{Amount: 5}, Args: []byte(`{}`)}
	same(t, "events", play(t, r, &c, act(whole)), events{{Kind: dying.EventChanged, Cause: "pray", Name: dying.HP, Amount: 2, Value: 7}})
	same(t, "its arguments", got, whole)

	refused(t, r, c, act(action{Verb: "pray", Amount: 1, Option: "rudely"}), dying.ErrNotEligible)
	refused(t, r, c, on("pray", "sun\u2028"), dying.ErrInvalid)
	same(t, "key", refused(t, r, creature{MaxHP: 20}, on("pray", ""), dying.ErrNotEligible).Faults[0].Key, "no-feature")

	silenced := amended(t, pray, blocking("silence", "pray", errCursed))
	refused(t, silenced, c, act(action{Verb: "pray", Option: "rudely"}), dying.ErrNotEligible, dying.ErrForbidden)
}

func TestChoose(t *testing.T) {
	r := amended(t, amendment{Name: "pact", OnTurnEnd: func(x *dying.Call) {
		if x.Choose("sell-your-soul", x.Creature.Failures == 2) {
			x.Regain(1)
		}
	}})
	turn, down := action{Verb: dying.VerbEndTurn}, creature{MaxHP: 20}
	says(t, play(t, r, &creature{MaxHP: 20}, end()), "chooses not to sell your soul")
	same(t, "the other default", play(t, r, &creature{MaxHP: 20, Failures: 2}, end())[0].String(), "chooses to sell your soul")

	p, err := r.Preview(down, turn)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "a preview waits", p.Prompt, &dying.Prompt{Purpose: "sell-your-soul", Cause: "pact", Choice: true, By: dying.ByPlayer})
	same(t, "line", p.Prompt.String(), "sell your soul?")

	p = dying.Preview{Creature: down}
	err = r.Try(&p, turn, func(_ *creature, p *dying.Prompt) error { p.Yes = true; return nil })
	if err != nil || p.Prompt != nil || p.Creature.HP != 1 {
		t.Errorf("answering yes: %+v, %v", p, err)
	}
	if err = r.Try(&dying.Preview{Creature: down}, turn, func(*creature, *dying.Prompt) error { return errCursed }); !errors.Is(err, errCursed) {
		t.Errorf("an answer that fails: %v", err)
	}
}

func TestAnyD20Test(t *testing.T) {
	c := creature{HP: 5, MaxHP: 20, Dex: 3, Exhaustion: 1, Features: dying.Having(dying.Lucky),
		Modifiers: standing(mod{Source: "aura", Bonus: 5}, mod{Source: "charm", Only: dying.Flat, Bonus: 7})}
	for kind, want := range map[dying.TestKind]string{
		dying.Save:   "1 [1 dropped, rerolled by lucky] + 3 (dexterity) + 1 + 5 (aura) - 2 (exhaustion) = 8 against DC 8, success",
		dying.Attack: "1 + 3 (dexterity) + 1 - 2 (exhaustion) = 3 against DC 8, failure",
		dying.Flat:   "1 + 3 (dexterity) + 1 + 7 (charm) = 12 against DC 8, success",
	} {
		got, err := do(func(x *dying.Call) { x.Test("dodge", kind, dying.Dexterity, 8, mod{Bonus: 1}) })(named(t, "srd-2024").With(stuck(1)), &c)
		if err != nil {
			t.Fatal(err)
		}
		says(t, got, "dodge: "+want)
	}
	for _, kind := range []dying.TestKind{0, dying.Save | dying.Check, dying.Flat << 1} {
		refused(t, named(t, ""), c, do(func(x *dying.Call) { x.Test("dodge", kind, 0, 8) }), dying.ErrInvalid)
	}
}

func TestWhoseDiceARollIs(t *testing.T) {
	up, dead := creature{HP: 5, MaxHP: 20}, creature{Dead: true}
	flat := func(x *dying.Call) { x.Test("omen", dying.Flat, 0, 10) }
	for _, k := range []struct {
		c    creature
		roll func(*dying.Call)
		want dying.Roller
	}{
		{up, flat, dying.ByPlayer}, {dead, flat, dying.ByOthers},
		{up, func(x *dying.Call) { x.PlayerRoll("omen", 1, 4) }, dying.ByPlayer},
		{up, func(x *dying.Call) { x.Roll("omen", 1, 4) }, dying.ByAnyone},
		{up, func(x *dying.Call) { x.Aid(10, "medicine") }, dying.ByAnyone},
	} {
		r := amended(t, amendment{Name: "a", Actions: verbs{"roll": func(x *dying.Call, _ *action) error { k.roll(x); return nil }}})
		if p, err := r.Preview(k.c, action{Verb: "roll"}); err != nil || p.Prompt.By != k.want {
			t.Errorf("got %+v, %v; want %v", p.Prompt, err, k.want)
		}
	}
}

func TestAHookAsksForAnAction(t *testing.T) {
	r := amended(t, amendment{Name: "a", Actions: verbs{"gorge": func(x *dying.Call, _ *action) error {
		x.SetFeature(dying.Lucky, true)
		x.Regain(9)
		return x.Creature.Need(dying.Dead)
	}}})
	c := creature{HP: 5, MaxHP: 20}
	got := play(t, r, &c, do(func(x *dying.Call) {
		for _, k := range []struct {
			a    action
			want error
		}{
			{action{Verb: dying.VerbStabilize}, dying.ErrNotDying},
			{action{Verb: "gorge"}, dying.ErrNotDead},
			{action{Verb: dying.VerbInjure, Name: "nose"}, nil},
			{action{Verb: dying.VerbDrop}, nil},
			{action{Verb: dying.VerbCalledSave, Amount: 3, Modifiers: []mod{{Bonus: 2}}}, nil},
			{action{Verb: dying.VerbCalledSave, Amount: 3}, nil},
		} {
			if err := x.Act(k.a); !errors.Is(err, k.want) {
				t.Errorf("%s: got %v, want %v", k.a.Verb, err, k.want)
			}
		}
	}), 1, 1)
	says(t, got, "loses the nose", "loses 5 hit points (0)", "is dying",
		"death save: 1 + 2 = 3 against DC 3, success", "death save: 1 against DC 3, failure")
	same(t, "creature", c, creature{MaxHP: 20, Body: hurt(t, "nose")})

	for _, a := range []action{
		{Verb: dying.VerbStartTurn}, {Verb: dying.VerbEndTurn}, {Verb: dying.VerbPlayOut}, {Verb: dying.VerbWait}, {Verb: dying.VerbShortRest},
		{Verb: dying.VerbLongRest}, {Verb: dying.VerbSet, Name: dying.XP}, {Verb: dying.VerbRecord, Option: "success"}, {Verb: dying.VerbAdopt},
		{Verb: dying.VerbHeal, At: new(dying.Hour)}, {Verb: dying.VerbHeal, Amount: -1}, {Verb: "dance"},
	} {
		refused(t, r, c, do(func(x *dying.Call) { x.Act(a) }), dying.ErrInvalid)
	}
}

func TestAFeatureHearsOnlyFromItsGainToItsLoss(t *testing.T) {
	var heard []string
	ears := amendment{Name: "ears", Feature: true, React: func(_ *dying.Call, e *dying.Event) { heard = append(heard, e.String()) }}
	for _, others := range []dying.Features{{}, dying.Having(dying.Lucky), dying.Having(dying.RelentlessEndurance)} {
		heard = nil
		play(t, amended(t, ears), &creature{HP: 5, MaxHP: 20, Features: others}, do(func(x *dying.Call) {
			x.Regain(1)
			x.SetFeature("ears", true)
			x.Regain(2)
			x.SetFeature("ears", false)
			x.Regain(3)
		}))
		same(t, "heard", heard, []string{"now has ears", "regains 2 hit points (8)", "no longer has ears"})
	}
}

func TestReactHearsEveryEvent(t *testing.T) {
	frail := amendment{Name: "frail", Feature: true, Effects: func(*creature) []effect.Effect { return []effect.Effect{{Kind: effect.MaxHalved}} }}
	var heard events
	r := amended(t, frail, amendment{Name: "ears", React: func(_ *dying.Call, e *dying.Event) { heard = append(heard, *e) }})
	for _, k := range []struct {
		c    creature
		step step
	}{{creature{HP: 20, MaxHP: 20}, gain("frail", dying.Span{})}, {creature{HP: 20, MaxHP: 10}, start()}} {
		heard = nil
		got := play(t, r, &k.c, k.step)
		same(t, "the last cause", got[len(got)-1].Cause, "maximum")
		same(t, "heard", heard, got)
	}
}

func TestHowMuchOfTheDiceRulesMayRead(t *testing.T) {
	hook, react := func(*dying.Call) {}, func(*dying.Call, *dying.Event) {}
	for want, all := range map[dying.Reading][]amendment{
		dying.ReadsTotals: {{Configure: func(*dying.Settings) {}}, {React: react, TotalsOnly: true}},
		dying.ReadsTestFaces: {{OnTurnStart: hook}, {OnTurnEnd: hook}, {Actions: verbs{}}, {Feature: true, Way: idle{}, TotalsOnly: true},
			blocking("", dying.StepDie, nil), changing("", dying.StepDie, nil),
			{Adjust: func(*creature, *dying.Roll) (mod, bool) { return mod{}, false }},
			{AfterRoll: func(*dying.Call, *dying.Roll) (mod, bool) { return mod{}, false }},
			{Effects: func(*creature) []effect.Effect { return nil }},
			{Limit: func(_ *creature, _ string, limit int) int { return limit }},
			{Rescue: func(*dying.Call, dying.Drop) int { return 0 }}},
		dying.ReadsAllFaces: {{React: react}},
	} {
		for i, a := range all {
			a.Name = "a"
			same(t, fmt.Sprint("amendment ", i), amended(t, a).Reads(), want)
		}
	}
}
