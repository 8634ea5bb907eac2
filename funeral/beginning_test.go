package funeral_test

import (
	"math"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/funeral"
)

func begin(level funeral.StartingLevel, wealth funeral.StartingWealth) funeral.Beginning {
	return funeral.Beginning{Name: "Dara ", Level: level, Wealth: wealth}
}

func TestStartingLevels(t *testing.T) {
	for _, c := range []struct {
		rule      funeral.StartingLevel
		old, want int
	}{{funeral.SameLevel, 5, 5}, {funeral.OneBehind, 5, 4}, {funeral.OneBehind, 1, 1}, {funeral.Accelerated, 5, 1}, {funeral.Accelerated, 0, 1}} {
		old := corpse(460, gp)
		old.Level = c.old
		s, err := printed.Begin(old, begin(c.rule, funeral.Inheritance))
		ok(t, err)
		equal(t, s.Character, character{Name: "Dara", Level: c.want, Affairs: funeral.Affairs{CatchingUp: c.rule == funeral.Accelerated}})
		survivesJSON(t, s)
	}
}

func TestFreshStartMatchesThePoorest(t *testing.T) {
	old := corpse(0, 0)
	s, err := milestones.Begin(old, begin(funeral.SameLevel, funeral.FreshStart), old,
		living("Rich", 2*gp), living("Magical", gp, ring, potion), living("First", gp, ring, rope, rope),
		living("Second", gp, ring), living("Richer", 3*gp), &character{Name: "Dara", Dead: true})
	ok(t, err)
	equal(t, s.String(), "Dara follows Borin, at level 5\nDara starts with 1 gp, as First has\nmagic items for the game master to choose: 1")
}

func TestBeginningRefusals(t *testing.T) {
	old := corpse(0, 0)
	refused(t, errOf(milestones.Begin(old, begin(funeral.Accelerated, funeral.FreshStart), old)), "milestones@level no-party@wealth")
	refused(t, errOf(funeral.Rules{XPPerGP: -1}.Begin(living("Ann", 0), funeral.Beginning{})),
		"negative@rules.xpPerGP not-dead missing@name unknown@level unknown@wealth")
	old.Name, old.Level, old.Will.Heir = "dara", 0, "Ann"
	refused(t, errOf(printed.Begin(old, begin(funeral.OneBehind, funeral.Inheritance), living("DARA", 0))),
		"self@name duplicate@party[0] missing@character.level will-unread")
}

func newcomer(name string, level int) *character {
	return &character{Name: name, Level: level, XP: 100, Affairs: funeral.Affairs{CatchingUp: true}}
}

func TestCatchingUpGoesByLevel(t *testing.T) {
	for name, c := range map[string]struct {
		level    int
		others   party
		caughtUp bool
	}{
		"others have no XP entered":     {1, party{{Name: "A", Level: 9}, {Name: "B", Level: 9}}, false},
		"one level short":               {4, party{{Name: "A", Level: 9}, {Name: "B", Level: 5}}, false},
		"level with the lowest":         {5, party{{Name: "A", Level: 5, XP: 9000}, {Name: "B", Level: 9}}, true},
		"past the lowest":               {6, party{{Name: "A", Level: 9}, {Name: "B", Level: 5}}, true},
		"another newcomer sets no goal": {2, party{newcomer("A", 1), {Name: "B", Level: 5}}, false},
		"the dead set no goal":          {2, party{{Name: "A", Level: 2, Dead: true}, {Name: "B", Level: 5}}, false},
		"an unknown level sets no goal": {2, party{{Name: "A", Level: 2}, {Name: "B"}}, true},
		"nobody else":                   {2, nil, false},
	} {
		t.Run(name, func(t *testing.T) {
			dara := newcomer("Dara", c.level)
			want := funeral.Award{Name: "Dara", XP: 100, Extra: 100, Total: 300}
			if c.caughtUp {
				want = funeral.Award{Name: "Dara", XP: 100, Total: 200, CaughtUp: true}
			}
			got, err := funeral.AwardXP(100, party{dara}, append(c.others, dara))
			ok(t, err)
			equal(t, got, []funeral.Award{want})
			equal(t, dara.XP, want.Total)
			got, err = funeral.AwardXP(10, party{dara}, party{{Name: "Veteran", Level: 20}})
			ok(t, err)
			equal(t, got[0].Extra == 0, c.caughtUp)

			dara = newcomer("Dara", c.level)
			equal(t, len(funeral.CatchUp(append(c.others, nil, dara)...)) == 1, c.caughtUp)
			equal(t, dara.CatchingUp, !c.caughtUp)
		})
	}
}

func TestThereIsNoCatchingUpWithALevel1Party(t *testing.T) {
	s, err := printed.Begin(corpse(0, 0), begin(funeral.Accelerated, funeral.Inheritance), &character{Name: "Ann", Level: 1})
	ok(t, err)
	equal(t, s.Character, character{Name: "Dara", Level: 1})
}

func TestDoubledXPMustFit(t *testing.T) {
	dara := newcomer("Dara", 1)
	refused(t, errOf(funeral.AwardXP(math.MaxInt, party{dara}, nil)), "too-large@to[0].xp")
	dara.XP = math.MaxInt - 4
	refused(t, errOf(funeral.AwardXP(3, party{dara}, nil)), "too-large@to[0].xp")
	ok(t, errOf(funeral.AwardXP(2, party{dara}, nil)))
	equal(t, dara.XP, math.MaxInt)
}

func TestAwardRefusals(t *testing.T) {
	refused(t, errOf(funeral.AwardXP(-1, nil, nil)), "negative@xp missing@to")
	ann, full := living("Ann", 0), &character{Name: "Bo", XP: math.MaxInt}
	refused(t, errOf(funeral.AwardXP(1, party{ann, ann, corpse(0, 0), full}, party{full})),
		"duplicate@to[1] dead@to[2] too-large@to[3].xp")
	equal(t, ann.XP, 0)
	ok(t, errOf(funeral.AwardXP(0, party{full}, nil)))
	ok(t, errOf(funeral.AwardXP(1, party{ann}, party{full})))
}

func TestOneReasonIsEnoughToRefuseABeginningOrAnAward(t *testing.T) {
	refused(t, errOf(milestones.Begin(corpse(0, 0), begin(funeral.Accelerated, funeral.Inheritance))), "milestones@level")
	refused(t, errOf(funeral.AwardXP(-1, party{living("Ann", 0)}, nil)), "negative@xp")
}

func TestAwardStringTellsOfASingleExtraPoint(t *testing.T) {
	equal(t, funeral.Award{Name: "Dara", XP: 5, Extra: 1, Total: 6}.String(), "Dara gains 5 XP and 1 more for catching up (6)")
}
