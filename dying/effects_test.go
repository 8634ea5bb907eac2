package dying_test

import (
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

var (
	incapacitated = []string{"no actions (incapacitated)", "no reactions (incapacitated)", "cannot concentrate (incapacitated)"}
	prone         = []string{"disadvantage on attacks (prone)", "advantage on attacks against it within 5 feet (prone)",
		"disadvantage on attacks against it at 6 feet or more (prone)"}
	unconscious = slices.Concat([]string{"incapacitated (unconscious)", "prone (unconscious)", "speed 0 (unconscious)",
		"cannot speak (unconscious)", "unaware (unconscious)", "drops what it holds (unconscious)",
		"fails strength and dexterity saves (unconscious)", "advantage on attacks against it (unconscious)",
		"critical hits from attacks against it within 5 feet (unconscious)"}, incapacitated, prone)
)

func imposes(t *testing.T, rules string, c creature, want ...string) {
	t.Helper()
	got := named(t, rules).Effects(c)
	same(t, rules, slices.Sorted(slices.Values(lines(got))), slices.Sorted(slices.Values(want)))
	for _, e := range got {
		if err := e.Validate(); err != nil {
			t.Errorf("%v: %v", e, err)
		}
	}
}

func TestEffectsOfBeingDown(t *testing.T) {
	imposes(t, "standard", creature{HP: 1, MaxHP: 9})
	imposes(t, "standard", creature{MaxHP: 9}, append(unconscious, "unconscious (standard)")...)
	imposes(t, "standard", creature{MaxHP: 9, KnockedOut: true}, append(unconscious, "unconscious (standard)", "unconscious (knock out)")...)
	imposes(t, "exhaustion-doom", creature{HP: 1, MaxHP: 9, Doomed: true}, "doomed (doom)")
	imposes(t, "wounds", creature{Dead: true, Wounds: 4},
		append(incapacitated, "incapacitated (dead)", "speed 0 (dead)", "cannot speak (dead)", "unaware (dead)")...)
	imposes(t, "standard", creature{HP: 1, MaxHP: 9, RevivalPenalty: 1}, "-1 on d20 tests (revival penalty)")

	for _, c := range []creature{{MaxHP: 9}, {MaxHP: 9, Stable: true, WakeIn: 1}} {
		imposes(t, "darker", c, append(prone, "drops what it holds (darker)", "prone (darker)", "speed 0 (darker)", "no actions (darker)",
			"no reactions (darker)", "aware only within 15 feet (darker)", "words a round: 2 (darker)",
			"advantage on attacks against it (darker)", "fails strength and dexterity saves (darker)")...)
	}

	one := []string{"speed halved (wounds 1)", "disadvantage on attacks, checks and saves (wounds 1)",
		"advantage on attacks, checks and saves against it (wounds 1)"}
	two := slices.Concat(one, []string{"prone (wounds 2)", "dazed (wounds 2)"})
	imposes(t, "wounds", creature{MaxHP: 9})
	imposes(t, "wounds", creature{MaxHP: 9, Wounds: 1}, one...)
	imposes(t, "wounds", creature{MaxHP: 9, Wounds: 2}, slices.Concat(two, prone)...)
	imposes(t, "wounds", creature{MaxHP: 9, Wounds: 3}, slices.Concat(two, unconscious, []string{"unconscious (wounds 3)"})...)
}

func TestEffectsOfExhaustion(t *testing.T) {
	for rules, levels := range map[string][]string{
		"srd-2014": {"disadvantage on checks (exhaustion 1)", "speed halved (exhaustion 2)",
			"disadvantage on attacks, saves and death saves (exhaustion 3)", "hit point maximum halved (exhaustion 4)", "speed 0 (exhaustion 5)"},
		"srd-2024+exhaustion-table": {"disadvantage on mental checks (exhaustion 1)", "disadvantage on physical checks (exhaustion 2)",
			"speed halved (exhaustion 3)", "disadvantage on attacks (exhaustion 4)", "disadvantage on saves and death saves (exhaustion 5)",
			"hit point maximum halved (exhaustion 6)", "speed 0 (exhaustion 7)"},
	} {
		for n := range len(levels) + 1 {
			imposes(t, rules, creature{HP: 1, MaxHP: 9, Exhaustion: n}, levels[:n]...)
		}
	}
	imposes(t, "srd-2024", creature{HP: 1, MaxHP: 9, Exhaustion: 1}, "-2 on d20 tests (exhaustion 1)", "speed reduced by 5 feet (exhaustion 1)")
	for n := range 6 {
		fx := named(t, "srd-2024").Effects(creature{HP: 1, MaxHP: 9, Exhaustion: n})
		same(t, "penalty", fx.On(effect.Test{Kind: dying.Attack}).Penalty, 2*n)
		same(t, "speed", fx.OtherSpeed(20), max(20-5*n, 0))
	}
}

func TestEffectsOfInjuries(t *testing.T) {
	const tests = "disadvantage on attacks, checks and saves "
	injured := func(rows ...string) creature { return creature{HP: 1, MaxHP: 9, Body: hurt(t, rows...)} }
	adapted := func(row string, p injury.Part, far bool) creature {
		c := injured(row)
		if err := c.Body.Train(p, 30); err != nil {
			t.Fatal(err)
		}
		c.Body.ChooseSight(far)
		return c
	}
	imposes(t, "", injured("tongue"), "mute (lost tongue)", "cannot speak (mute)")
	imposes(t, "", injured("nose"), "anosmic (lost nose)")
	imposes(t, "", injured("eye"), tests+"that rely on sight (lost eye)")
	imposes(t, "", injured("two-eyes"), "blinded (lost eye)", "fails checks that rely on sight (blinded)",
		"disadvantage on attacks (blinded)", "advantage on attacks against it (blinded)")
	imposes(t, "", injured("ear"), tests+"that rely on hearing (lost ear)")
	imposes(t, "", injured("two-ears"), "deafened (lost ear)", "fails checks that rely on hearing (deafened)")
	imposes(t, "", injured("leg"), "walking speed halved (lost leg)", tests+"to keep its footing (lost leg)")
	imposes(t, "", injured("two-legs"), "walking speed 0 (lost leg)")
	imposes(t, "", injured("leg", "leg"), append(prone, "walking speed at most 5 feet (lost leg)", "prone (lost leg)")...)
	imposes(t, "", injured("arm"), "arms that can hold things: 1 (lost arm)", "cannot use what needs two hands (lost arm)")
	imposes(t, "", injured("two-arms"), "cannot hold things (lost arm)", "cannot use what needs two hands (lost arm)")
	imposes(t, "", injured("contusion", "contusion"), "-1d6 on physical attacks, checks and saves (contusion)")
	imposes(t, "wounds", injured("contusion", "concussion"), "-1d4 on physical d20 tests (contusion)", "-1d4 on mental attacks, checks and saves (concussion)")

	imposes(t, "", adapted("arm", injury.Arm, false), "arms that can hold things: 1 (adapted arm)")
	imposes(t, "", adapted("leg", injury.Leg, false), "walking speed reduced by 5 feet (adapted leg)",
		tests+"to keep its footing (adapted leg)", "range of tremorsense halved (adapted leg)")
	imposes(t, "", adapted("ear", injury.Ear, false), tests+"that rely on hearing from the left (adapted ear)", "range of echolocation halved (adapted ear)")
	imposes(t, "", adapted("eye", injury.Eye, false), tests+"that rely on sight within 30 feet (adapted eye)")
	imposes(t, "", adapted("eye", injury.Eye, true), tests+"that rely on sight at 30 feet or more (adapted eye)")
	imposes(t, "", adapted("nose", injury.Nose, false), tests+"that rely on smell at 6 feet or more (adapted nose)", "range of aromasight halved (adapted nose)")

	imposes(t, "scars", injured("concussion"), "-1d4 on mental attacks, checks and saves (concussion)")
	imposes(t, "scars", injured("nose"), "anosmic (lost nose)", "no advantage on persuasion checks (scars)", "no disadvantage on intimidation checks (scars)")
}

func TestSpeedsAndRanges(t *testing.T) {
	c := creature{MaxHP: 9, Wounds: 1, Exhaustion: 1, Body: hurt(t, "leg")}
	fx := named(t, "srd-2024+wounds").Effects(c)
	same(t, "walking: (35 - 5) / 2 / 2", fx.Speed(35), 7)
	same(t, "flying: (35 - 5) / 2", fx.OtherSpeed(35), 15)
	same(t, "never below 0", []int{fx.Speed(3), fx.Speed(-9), effect.Effects{}.Speed(0), effect.Effects{}.Speed(1)}, []int{0, 0, 0, 1})

	c.Body = hurt(t, "leg", "leg")
	fx = named(t, "wounds").Effects(c)
	same(t, "the cap comes last", []int{fx.Speed(30), fx.Speed(8), fx.OtherSpeed(30)}, []int{5, 4, 15})

	c.Body = hurt(t, "leg")
	c.Body.Train(injury.Leg, 30)
	fx = named(t, "wounds").Effects(c)
	same(t, "ranges", []int{fx.Range(effect.Tremorsense, 15), fx.Range(effect.Echolocation, 15)}, []int{7, 15})
}

func TestMaxHPInForce(t *testing.T) {
	r := named(t, "srd-2014")
	for want, c := range map[int]creature{17: {MaxHP: 20, Drain: 3, Exhaustion: 3}, 8: {MaxHP: 20, Drain: 3, Exhaustion: 4},
		1: {MaxHP: 1, Exhaustion: 4}, 0: {MaxHP: 5, Drain: 5, Exhaustion: 4, Dead: true}} {
		same(t, "maximum", r.MaxHP(c), want)
	}
	c := creature{HP: 20, MaxHP: 20, Exhaustion: 4}
	says(t, play(t, r, &c, damage(3)), "loses 10 hit points (10)", "takes 3 damage", "loses 3 hit points (7)")
	c = creature{HP: 2, MaxHP: 1}
	same(t, "cause", play(t, r, &c, start()), events{{Kind: "changed", Cause: "maximum", Name: "hp", Amount: -1, Value: 1}})
}

func TestAnEffectOnDeathSavesOfAnotherAbilityIsLeftOut(t *testing.T) {
	r := amended(t, dying.Amendment{Name: "curse", Effects: func(*creature) []effect.Effect {
		return []effect.Effect{{Kind: effect.NoReactions}, {Kind: effect.Disadvantage, On: effect.Scope{Tests: dying.DeathSave, Abilities: dying.Mental}}}
	}})
	same(t, "effects", lines(r.Effects(creature{HP: 1, MaxHP: 9})), []string{"no reactions (curse)"})
}

func TestTheEasyQuestionMissesNothing(t *testing.T) {
	eye := named(t, "").Effects(creature{HP: 1, MaxHP: 9, Body: hurt(t, "eye")})
	same(t, "an attack with one eye", eye.On(effect.Test{Kind: dying.Attack}).Disadvantage, true)
	for level, want := range []bool{false, false, true} {
		got := named(t, "exhaustion").Effects(creature{HP: 1, MaxHP: 9, Exhaustion: level}).On(effect.Test{Kind: dying.Check})
		same(t, "any check, and only some", []any{got.Disadvantage, len(got.Maybe)}, []any{want, level % 2})
	}
	for rules, want := range map[string]bool{"standard": false, "darker": false, "wounds": true, "fight-on": true} {
		same(t, rules+" can act at 0", named(t, rules).Effects(creature{MaxHP: 9}).CanAct(), want)
	}
}
