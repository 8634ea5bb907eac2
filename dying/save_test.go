package dying_test

import (
	"errors"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

func TestHowSavesRead(t *testing.T) {
	adv, dis := mod{Source: "beacon", Advantage: true}, mod{Disadvantage: true}
	down := creature{MaxHP: 20}
	having := func(names ...string) creature { return creature{MaxHP: 20, Features: dying.Having(names...)} }
	for _, k := range []struct {
		rules string
		c     creature
		step  step
		faces []int
		want  string
	}{
		{"", down, start(adv), []int{4, 12}, "12 [4 dropped, advantage from beacon] against DC 10, success"},
		{"", down, start(dis), []int{4, 12}, "4 [12 dropped, disadvantage] against DC 10, failure"},
		{"", down, start(adv, adv, dis), []int{9}, "9 [advantage from beacon, advantage from beacon, disadvantage] against DC 10, failure"},
		{"", down, start(mod{Bonus: 30}), []int{1}, "1 + 30 = 31 against DC 10, failure"},
		{"", down, start(mod{Bonus: -30}), []int{20}, "20 - 30 = -10 against DC 10, success"},
		{"", down, start(mod{Dice: -2, Sides: 4}, bless), []int{11, 1, 2, 4}, "11 - 1 (d4) - 2 (d4) + 4 (d4 bless) = 12 against DC 10, success"},
		{"", down, start(mod{Only: dying.Save, Bonus: 5}), []int{9}, "9 against DC 10, failure"},
		{"", having(dying.Lucky), start(bless), []int{1, 2, 8}, "8 [1 dropped, rerolled by lucky] + 2 (d4 bless) = 10 against DC 10, success"},
		{"", having(dying.Lucky), start(adv), []int{9, 1, 3}, "9 [1 dropped, 3 dropped, rerolled by lucky, advantage from beacon] against DC 10, failure"},
		{"", having(dying.Lucky), start(dis), []int{1, 9, 12}, "9 [1 dropped, 12 dropped, rerolled by lucky, disadvantage] against DC 10, failure"},
		{"", having(dying.DefyDeath), start(dis), []int{18}, "18 counting as 20 [disadvantage, advantage from defy death] against DC 10, success"},
		{"srd-2024", having(dying.Periapt), start(), []int{1}, "1 counting as 10 against DC 10, success"},
		{"srd-2024", creature{MaxHP: 20, Exhaustion: 1, RevivalPenalty: 4}, start(), []int{15}, "15 - 2 (exhaustion) - 4 (revival penalty) = 9 against DC 10, failure"},
		{"wounds", creature{MaxHP: 20, Con: -1, ConSaveBonus: 9, Body: hurt(t, "contusion", "concussion")}, end(), []int{13, 2},
			"13 - 2 (d4 contusion) - 1 (constitution) = 10 against DC 10, success"},
	} {
		same(t, "save", firstRoll(t, play(t, named(t, k.rules), &k.c, k.step, k.faces...)).String(), "death save: "+k.want)
	}
}

// One hit can cause a Constitution save and a death save, each with its own modifiers.
func TestModifiersByKindOfSave(t *testing.T) {
	c := creature{HP: 1, MaxHP: 20, Con: 2, ConSaveBonus: 3, Features: dying.Having(dying.UndeadFortitude)}
	says(t, play(t, named(t, "wounds"), &c, damage(9, mod{Only: dying.Save, Bonus: 1}, mod{Only: dying.DeathSave, Bonus: 4}), 7, 4),
		"takes 9 damage", "constitution save: 7 + 2 (constitution) + 3 (save bonus) + 1 = 13 against DC 14, failure",
		"loses 1 hit point (0)", "is dying", "drop save: 4 + 2 (constitution) + 4 = 10 against DC 10, success")
}

func TestTheAbilityOfDeathSaves(t *testing.T) {
	for i, a := range []dying.Ability{dying.Strength, dying.Dexterity, dying.Constitution, dying.Intelligence, dying.Wisdom, dying.Charisma} {
		c := creature{MaxHP: 20, Str: 1, Dex: 2, Con: 3, Int: 4, Wis: 5, Cha: 6}
		r := configured(t, func(s *dying.Settings) { s.SaveAbility = a })
		same(t, a.String(), firstRoll(t, play(t, r, &c, start(), 10)).Total, 11+i)
	}
}

func TestNaturalFacesAreSettings(t *testing.T) {
	r := configured(t, func(s *dying.Settings) { s.OneUpTo, s.TwentyFrom = 3, 17 })
	for face, want := range map[int]int{3: 1, 4: 4, 16: 16, 17: 20} {
		c := creature{MaxHP: 20}
		same(t, "death save", firstRoll(t, play(t, r, &c, start(), face)).Natural, want)
		c = creature{MaxHP: 20}
		same(t, "first aid", firstRoll(t, play(t, r, &c, aid(-20), face)).Natural, face)
	}
}

func TestACalledSaveOnlyReports(t *testing.T) {
	r := named(t, "wounds+exhaustion")
	for _, before := range []creature{{HP: 3, MaxHP: 20, Con: 2, Exhaustion: 2}, {MaxHP: 20, Con: 2, Exhaustion: 2}} {
		c := before
		says(t, play(t, r, &c, by(dying.VerbCalledSave, 21), 20), "death save: 20 + 2 (constitution) = 22 against DC 23, failure")
		says(t, play(t, r, &c, by(dying.VerbCalledSave, 1), 1), "death save: 1 + 2 (constitution) = 3 against DC 3, success")
		says(t, play(t, r, &c, by(dying.VerbCalledSave, 0), 9), "death save: 9 + 2 (constitution) = 11 against DC 12, failure")
		same(t, "creature", c, before)
	}
	refused(t, r, creature{Dead: true}, by(dying.VerbCalledSave, 0), dying.ErrDead)
}

func TestTraumaRollsOnlyTheD20(t *testing.T) {
	trauma := act(action{Verb: dying.VerbTrauma, Modifiers: []mod{bless, {Bonus: 3, DC: 2, Advantage: true}}})
	r, c := named(t, "srd-2024+wounds"), creature{HP: 3, MaxHP: 20, Con: 2, Exhaustion: 1, Body: hurt(t, "contusion")}
	got := play(t, r, &c, trauma, 1, 2)
	says(t, got, "trauma: 2 [1 dropped, advantage], no injury")
	same(t, "DC and modifiers", []int{got[0].Roll.DC, len(got[0].Roll.Modifiers)}, []int{0, 1})
	same(t, "what is left of the modifier", got[0].Roll.Modifiers[0], mod{Advantage: true})
	says(t, play(t, r, &c, trauma, 1, 1, 6, 2), "trauma: 1 [1 dropped, advantage], an injury", "injury: 6 on a d100", "injury part: 2 on a d2", "loses the right eye")
}

func TestFirstAidIsTheHelpersCheck(t *testing.T) {
	patient := creature{MaxHP: 20, Wis: 5, RevivalPenalty: 4, Exhaustion: 3, Features: dying.Having(dying.Lucky), Modifiers: standing(bless)}
	c := patient
	got := play(t, named(t, "wounds"), &c, aid(6, mod{Source: "guidance", Dice: 1, Sides: 4}), 1, 3, 2)
	says(t, got, "is given first aid (medicine, an action within 5 feet)", "first aid: 1 + 3 (d4 guidance) + 6 (helper) = 10 against DC 10, success",
		"hours until waking: 2 on a d4", "is stable, and regains 1 hit point in 2 hours")
	same(t, "ability", got[1].Roll.Ability, dying.Wisdom)

	c = patient
	c.Type = dying.Construct
	r := firstRoll(t, play(t, named(t, "wounds"), &c, aid(0), 2))
	same(t, "a construct", r.Skill+" "+r.Ability.String(), "technology intelligence")
	same(t, "only under wounds", firstRoll(t, play(t, named(t, ""), &c, aid(0), 2)).Skill, effect.Medicine)
}

func TestEffectsReachTheEnginesSaves(t *testing.T) {
	on := effect.Scope{Tests: dying.DeathSave}
	for _, k := range []struct {
		effect  effect.Effect
		given   mod
		faces   []int
		success bool
	}{
		{effect.Effect{Kind: effect.Advantage, On: on}, mod{}, []int{2, 15}, true},
		{effect.Effect{Kind: effect.AutoFail, On: on}, mod{}, []int{15}, false},
		{effect.Effect{Kind: effect.AutoFail, On: effect.Scope{Tests: dying.DeathSave, Against: true}}, mod{}, []int{15}, true},
		{effect.Effect{Kind: effect.NoAdvantage, On: on}, mod{Advantage: true}, []int{2}, false},
		{effect.Effect{Kind: effect.NoAdvantage, On: on}, mod{Disadvantage: true}, []int{15, 2}, false},
		{effect.Effect{Kind: effect.NoDisadvantage, On: on}, mod{Disadvantage: true}, []int{15}, true},
		{effect.Effect{Kind: effect.NoDisadvantage, On: on}, mod{Advantage: true}, []int{2, 15}, true},
	} {
		r := amended(t, dying.Amendment{Name: "curse", Effects: func(*creature) []effect.Effect { return []effect.Effect{k.effect} }})
		same(t, k.effect.String(), firstRoll(t, play(t, r, &creature{MaxHP: 20}, start(k.given), k.faces...)).Success, k.success)
	}
	wild := amended(t, dying.Amendment{Name: "wild", Adjust: func(*creature, *dying.Roll) (mod, bool) { return mod{Dice: 1}, true }})
	refused(t, wild, creature{MaxHP: 20}, start(), dying.ErrInvalid)
}

func TestParseBonus(t *testing.T) {
	got, err := dying.ParseBonus("host", "1d4[bless] - 2d6 + 3")
	if err != nil {
		t.Fatal(err)
	}
	same(t, "modifiers", got, []mod{bless, {Source: "host", Dice: -2, Sides: 6}, {Source: "host", Bonus: 3}})
	for _, bad := range []string{"1d", "2*1d4", "101d4"} {
		if got, err := dying.ParseBonus("host", bad); got != nil || !errors.Is(err, dying.ErrInvalid) {
			t.Errorf("%s: got %v, %v", bad, got, err)
		}
	}
}

func TestStandingModifiers(t *testing.T) {
	r, c := named(t, ""), creature{MaxHP: 20}
	says(t, play(t, r, &c, modify("bless", bless)), "now has bless on its saves")
	says(t, play(t, r, &c, modify("bless", bless)))
	play(t, r, &c, modify("aura", mod{Bonus: 2}, mod{Bonus: 1}))
	same(t, "list", c.Modifiers.List(), []mod{{Source: "aura", Bonus: 2}, {Source: "aura", Bonus: 1}, bless})
	same(t, "total", firstRoll(t, play(t, r, &c, start(), 5, 4)).Total, 12)
	refused(t, r, c, modify("crowd", make([]mod, 62)...), dying.ErrInvalid)
	says(t, play(t, r, &c, modify("aura")), "no longer has aura on its saves")
	same(t, "left", c.Modifiers, standing(bless))
}

func TestTheUnconsciousFailStrengthAndDexteritySaves(t *testing.T) {
	for a, whileDown := range map[dying.Ability]bool{dying.Strength: false, dying.Dexterity: false, dying.Constitution: true, dying.Wisdom: true} {
		save := do(func(x *dying.Call) { x.Save(a, 10) })
		for hp, want := range []bool{whileDown, true} {
			same(t, a.String(), firstRoll(t, play(t, named(t, ""), &creature{HP: hp, MaxHP: 20}, save, 20)).Success, want)
		}
	}
}

func TestTheSmallestModifiersCount(t *testing.T) {
	r, c := named(t, ""), creature{MaxHP: 20, ConSaveBonus: 1}
	same(t, "save bonus", firstRoll(t, play(t, r, &c, do(func(x *dying.Call) { x.Save(dying.Constitution, 10) }), 9)).Total, 10)
	same(t, "every face is a 20", firstRoll(t, play(t, r, &c, start(mod{TwentyFrom: 1}), 1)).Natural, 20)
}

func TestOneSaveCanSettleIt(t *testing.T) {
	r := configured(t, func(s *dying.Settings) { s.Successes, s.Failures = 1, 1 })
	for want, faces := range map[dying.Status][]int{dying.Stable: {10, 2}, dying.Dead: {9}} {
		c := creature{MaxHP: 20}
		play(t, r, &c, start(), faces...)
		same(t, "status", c.Status(), want)
	}
}

func TestASaveAfterTheDropIsNoDropSave(t *testing.T) {
	r := amended(t, dying.Amendment{Name: "shock", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventDropped {
			x.DeathSave(10)
		}
	}})
	same(t, "purpose", firstRoll(t, play(t, r, &creature{HP: 1, MaxHP: 20}, drop, 12)).Purpose, dying.PurposeDeathSave)
}
