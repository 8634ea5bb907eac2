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

func TestCatchingUp(t *testing.T) {
	for name, c := range map[string]struct {
		others       []int
		extra, total int
		caughtUp     bool
	}{
		"far behind":       {[]int{900, 301}, 100, 300, false},
		"just closes":      {[]int{300, 900}, 100, 300, true},
		"closes part way":  {[]int{900, 230, 500}, 30, 230, true},
		"needs no extra":   {[]int{200}, 0, 200, true},
		"already ahead":    {[]int{900, 50}, 0, 200, true},
		"nobody else left": {nil, 0, 200, false},
	} {
		t.Run(name, func(t *testing.T) {
			dara := &character{Name: "Dara", XP: 100, Affairs: funeral.Affairs{CatchingUp: true}}
			all := party{dara, corpse(0, 0)}
			for i, xp := range c.others {
				all = append(all, &character{Name: "ABC"[i : i+1], XP: xp})
			}
			got, err := funeral.AwardXP(100, party{dara}, all)
			ok(t, err)
			equal(t, got, []funeral.Award{{Name: "Dara", XP: 100, Extra: c.extra, Total: c.total, CaughtUp: c.caughtUp}})
			equal(t, dara.XP, c.total)
			got, err = funeral.AwardXP(10, party{dara}, party{{Name: "Veteran", XP: 9000}})
			ok(t, err)
			equal(t, got[0].Extra == 0, c.caughtUp)
		})
	}
}

func TestAwardRefusals(t *testing.T) {
	refused(t, errOf(funeral.AwardXP(-1, nil, nil)), "negative@xp missing@to")
	ann, full := living("Ann", 0), &character{Name: "Bo", XP: math.MaxInt}
	refused(t, errOf(funeral.AwardXP(1, party{ann, ann, corpse(0, 0), full}, party{full})),
		"duplicate@to[1] dead@to[2] overflow@to[3].xp overflow@party[0].xp")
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
