package effect_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func fields(err error) (out []string) {
	if r, ok := errors.AsType[*refusal.Refusal](err); ok {
		for _, f := range r.Faults {
			out = append(out, f.Field)
		}
	}
	return out
}

func TestWhichTestsAScopeCovers(t *testing.T) {
	type S = effect.Scope
	type T = effect.Test
	const check = effect.Check
	for _, k := range []struct {
		on      S
		in, out T
	}{
		{S{Tests: check | effect.Save}, T{Kind: effect.Save}, T{Kind: effect.DeathSave}},
		{S{Tests: check}, T{Kind: check, Feet: -1}, T{Kind: check, Against: true}},
		{S{Tests: check, Against: true}, T{Kind: check, Against: true}, T{Kind: check}},
		{S{Tests: check, Abilities: effect.Mental}, T{Kind: check, Ability: effect.Charisma}, T{Kind: check, Ability: effect.Constitution}},
		{S{Tests: effect.AnyTest, Abilities: effect.Physical}, T{Kind: effect.DeathSave}, T{Kind: check}},
		{S{Tests: check, Sense: effect.Sight}, T{Kind: check, Sense: effect.Sight}, T{Kind: check, Sense: effect.Smell}},
		{S{Tests: check, Skill: effect.Persuasion}, T{Kind: check, Skill: "Persuasion"}, T{Kind: check}},
		{S{Tests: check, Side: effect.Left}, T{Kind: check, Side: effect.Left}, T{Kind: check, Side: effect.Right}},
		{S{Tests: check, Footing: true}, T{Kind: check, Footing: true}, T{Kind: check}},
		{S{Tests: check, MinFeet: 1}, T{Kind: check, Feet: 1}, T{Kind: check}},
		{S{Tests: check, MaxFeet: 30}, T{Kind: check, Feet: 30}, T{Kind: check, Feet: 31}},
	} {
		fx := effect.Effects{{Kind: effect.AutoFail, On: k.on}}
		same(t, fx[0].String(), fx.On(k.in), effect.Adjustment{AutoFail: true, Effects: fx})
		same(t, fx[0].String(), fx.On(k.out).Effects, nil)
	}
}

func TestAdjustments(t *testing.T) {
	on := effect.Scope{Tests: effect.Attack}
	fx := effect.Effects{{Kind: "advantage", On: on}, {Kind: "disadvantage", On: on}, {Kind: "critical", On: on},
		{Kind: "penalty", Amount: 2, On: on}, {Kind: "penalty", Amount: 3, On: on}, {Kind: "bane-die", Amount: 6, On: on}}
	want := effect.Adjustment{Advantage: true, Disadvantage: true, Critical: true, Penalty: 5, BaneDice: []int{6}, Effects: fx}
	same(t, "both", fx.On(effect.Test{Kind: effect.Attack}), want)

	fx = append(fx, effect.Effect{Kind: "no-advantage", On: on})
	want.Advantage, want.NoAdvantage, want.Effects = false, true, fx
	same(t, "no advantage", fx.On(effect.Test{Kind: effect.Attack}), want)

	fx = append(fx, effect.Effect{Kind: "no-disadvantage", On: on})
	want.Disadvantage, want.NoDisadvantage, want.Effects = false, true, fx
	same(t, "neither", fx.On(effect.Test{Kind: effect.Attack}), want)
}

func TestEffectValidate(t *testing.T) {
	type E = effect.Effect
	type S = effect.Scope
	saves := S{Tests: effect.Save}
	for field, all := range map[string][]E{
		"": {{Kind: "condition", Condition: "cursed"}, {Kind: "bane-die", Amount: 1, On: saves}, {Kind: "bane-die", Amount: 1000, On: saves},
			{Kind: "penalty", Amount: 1, On: S{Tests: effect.AnyTest, Abilities: effect.Physical | effect.Mental, Side: effect.Right, MinFeet: 5, MaxFeet: 5, Sense: effect.Smell}},
			{Kind: "words"}, {Kind: "speed-capped", Walking: true}, {Kind: "speed-halved", Walking: true}, {Kind: "speed-reduced", Amount: 1, Walking: true},
			{Kind: "range-halved", On: S{Sense: effect.Tremorsense}}},
		"kind":      {{}},
		"condition": {{Kind: "condition"}, {Kind: "no-actions", Condition: "prone"}},
		"amount": {{Kind: "bane-die", On: saves}, {Kind: "bane-die", Amount: 1001, On: saves}, {Kind: "penalty", On: saves},
			{Kind: "words", Amount: -1}, {Kind: "speed-halved", Amount: 1}},
		"walking":      {{Kind: "no-actions", Walking: true}},
		"source":       {{Kind: "no-actions", Source: "\n"}},
		"on":           {{Kind: "no-actions", On: saves}, {Kind: "range-halved", On: S{Sense: effect.Sight, Against: true}}},
		"on.tests":     {{Kind: "advantage"}, {Kind: "advantage", On: S{Tests: effect.AnyTest + 1}}},
		"on.abilities": {{Kind: "advantage", On: S{Tests: effect.Save, Abilities: 64}}},
		"on.side":      {{Kind: "advantage", On: S{Tests: effect.Save, Side: 3}}},
		"on.skill":     {{Kind: "advantage", On: S{Tests: effect.Save, Skill: "\n"}}},
		"on.sense":     {{Kind: "advantage", On: S{Tests: effect.Save, Sense: "taste"}}, {Kind: "range-halved"}},
		"on.minFeet":   {{Kind: "advantage", On: S{Tests: effect.Save, MinFeet: -1}}},
		"on.maxFeet":   {{Kind: "advantage", On: S{Tests: effect.Save, MinFeet: 6, MaxFeet: 5}}, {Kind: "advantage", On: S{Tests: effect.Save, MaxFeet: -1}}},
	} {
		for _, e := range all {
			same(t, fmt.Sprintf("%#v", e), strings.Join(fields(e.Validate()), ","), field)
		}
	}
}

func TestEnglishKeepsTheSmallestDistance(t *testing.T) {
	for want, on := range map[string]effect.Scope{
		"advantage on attacks at 1 feet or more": {Tests: effect.Attack, MinFeet: 1},
		"advantage on attacks within 1 feet":     {Tests: effect.Attack, MaxFeet: 1},
	} {
		same(t, "line", effect.Effect{Kind: effect.Advantage, On: on}.String(), want)
	}
}

func TestWhatATestLeavesOut(t *testing.T) {
	type S = effect.Scope
	type T = effect.Test
	const check, save = effect.Check, effect.Save
	for _, k := range []struct {
		on             []S
		test           T
		applies, maybe int
	}{
		{[]S{{Tests: effect.AnyTest, Sense: effect.Sight}}, T{Kind: effect.Attack}, 1, 0},
		{[]S{{Tests: effect.AnyTest, Sense: effect.Sight}}, T{Kind: effect.Attack, Sense: effect.Tremorsense}, 0, 0},
		{[]S{{Tests: effect.AnyTest, Sense: effect.Sight}}, T{Kind: check}, 0, 1},
		{[]S{{Tests: check, Abilities: effect.Mental}, {Tests: check, Abilities: effect.Physical}}, T{Kind: check}, 1, 0},
		{[]S{{Tests: check, Abilities: effect.Mental}, {Tests: save, Abilities: effect.Physical}}, T{Kind: check}, 0, 1},
		{[]S{{Tests: check, Abilities: effect.Mental}, {Tests: check, Abilities: effect.Physical}, {Tests: check, Abilities: effect.Mental}}, T{Kind: check}, 1, 1},
		{[]S{{Tests: check, Abilities: effect.Mental | effect.Physical}, {Tests: check, Abilities: effect.Mental | effect.Physical}}, T{Kind: check}, 2, 0},
		{[]S{{Tests: check, Abilities: effect.Mental}}, T{Skill: "Animal Handling"}, 1, 0},
		{[]S{{Tests: check, Abilities: effect.Mental}}, T{Skill: "stealth"}, 0, 0},
		{[]S{{Tests: check, Abilities: effect.Mental}}, T{Skill: "stealth", Ability: effect.Wisdom}, 1, 0},
		{[]S{{Tests: check, Abilities: effect.Mental}}, T{Skill: "cooking"}, 0, 1},
		{[]S{{Tests: check, Skill: effect.Persuasion}, {Tests: check, Side: effect.Left}}, T{Kind: check}, 0, 2},
		{[]S{{Tests: check}, {Tests: check, Against: true}}, T{}, 0, 1},
	} {
		var fx effect.Effects
		for _, on := range k.on {
			fx = append(fx, effect.Effect{Kind: effect.Penalty, Amount: 1, On: on})
		}
		got := fx.On(k.test)
		same(t, fmt.Sprintf("%v on %+v", fx, k.test), []int{got.Penalty, len(got.Maybe)}, []int{k.applies, k.maybe})
	}

	dice := effect.Effects{
		{Kind: effect.BaneDie, Amount: 4, On: S{Tests: save, Abilities: effect.Mental}},
		{Kind: effect.BaneDie, Amount: 6, On: S{Tests: save, Abilities: effect.Physical}},
	}
	same(t, "effects that differ do not complete each other", dice.On(T{Kind: save}), effect.Adjustment{Maybe: dice})
}

func TestConditionsAndActing(t *testing.T) {
	fx := effect.Effects{effect.Of(effect.Prone), {Kind: effect.OneAction}, effect.Of(effect.Dazed), effect.Of(effect.Prone)}
	same(t, "conditions", fx.Conditions(), []effect.Condition{effect.Prone, effect.Dazed})
	same(t, "has", []bool{fx.Has(effect.Dazed), fx.Has(effect.Stunned), fx.Has("")}, []bool{true, false, false})
	same(t, "can act", []bool{fx.CanAct(), append(fx, effect.Effect{Kind: effect.NoActions}).CanAct()}, []bool{true, false})
}

func TestTheAbilityOfEachSkill(t *testing.T) {
	for want, skills := range map[effect.Ability]string{
		effect.Strength:     "Strength,Athletics",
		effect.Dexterity:    "Dexterity,Acrobatics,Sleight of Hand,Stealth,Initiative",
		effect.Constitution: "Constitution",
		effect.Intelligence: "Intelligence,Arcana,History,Investigation,Nature,Religion,Technology",
		effect.Wisdom:       "Wisdom,Animal Handling,Insight,Medicine,Perception,Survival",
		effect.Charisma:     "Charisma,Deception,Intimidation,Performance,Persuasion",
		0:                   "Cooking,",
	} {
		for skill := range strings.SplitSeq(skills, ",") {
			same(t, skill, effect.AbilityOf(skill), want)
		}
	}
}
