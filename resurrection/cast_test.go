package resurrection_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

var editions = []dying.Edition{dying.SRD2014, dying.SRD2024}

func TestLimitsAreInclusive(t *testing.T) {
	const day = 86_400
	limits := []dying.Seconds{60, 10 * day, 10 * day, 36_500 * day, 73_000 * day, 36_500 * day}
	for _, edition := range editions {
		for i, name := range spellNames {
			for _, paused := range []dying.Seconds{0, 10 * day} {
				t.Run(fmt.Sprint(edition, name, paused), func(t *testing.T) {
					s := newScene(edition)
					if paused > 0 {
						must(s.Repose(s.g, &s.c))
					}
					equal(t, "left at first", s.option(name).Left, limits[i]+paused)
					s.wait(limits[i] + paused)
					equal(t, "left at the limit", s.option(name).Left, 0)

					late := *s
					_, err := s.spell(name)
					equal(t, "at the limit", reasons(err), "")

					late.wait(1)
					_, err = late.spell(name)
					equal(t, "a second later", reasons(err), "too-late")
					equal(t, "value", faultsOf(err)[0].Value, int64(limits[i]+1))
					equal(t, "max", faultsOf(err)[0].Max, int64(limits[i]))
				})
			}
		}
	}
}

func TestWhatComesBack(t *testing.T) {
	want := []struct {
		level, hp, penalty, eyesLost int
		concussed                    bool
	}{{3, 1, 2, 1, true}, {5, 1, 4, 1, true}, {5, 20, 2, 0, false}, {7, 20, 4, 0, true}, {9, 20, 2, 0, false}, {9, 20, 4, 0, true}}
	for i, name := range spellNames {
		t.Run(name, func(t *testing.T) {
			s := newScene(dying.SRD2014)
			// At level 4 the maximum would be halved, so the level must go first.
			s.c.RevivalPenalty, s.c.Exhaustion, s.c.Failures = 2, 4, 3
			s.lose(injury.Eye)
			must(s.c.Body.Suffer(injury.Row{Name: "concussion", Bane: injury.Concussion, Dice: 2, Sides: 10}, dice.Seeded(1)))
			must(s.Repose(s.g, &s.c))
			equal(t, "level", s.option(name).Level, want[i].level)

			events := must(s.spell(name))
			sides, _ := s.c.Body.Bane(injury.Concussion)
			equal(t, "hp", s.c.HP, want[i].hp)
			equal(t, "penalty", s.c.RevivalPenalty, want[i].penalty)
			equal(t, "eyes lost", s.c.Body.Lost(injury.Eye), want[i].eyesLost)
			equal(t, "concussed", sides > 0, want[i].concussed)
			equal(t, "exhaustion", s.c.Exhaustion, 3)
			equal(t, "failures", s.c.Failures, 0)
			equal(t, "death", s.c.Death, dying.Death{})
			equal(t, "cause", event(events, dying.EventRevived).Cause, name)
			equal(t, "new ancestry", has(events, resurrection.EventAncestry), name == "reincarnate")
			equal(t, "old age", has(events, resurrection.EventOldAge), false)
			equal(t, "undeath", has(events, resurrection.EventUndeathEnded), false)
		})
	}
}

func TestObstacles(t *testing.T) {
	const piece, none, head, kind = "body/only-a-piece", "body/no-remains", "body/no-head", "body/not-humanoid"
	all := func(s string) [6]string { return [6]string{s, s, s, s, s, s} }
	oldAge := [6]string{"old-age", "", "", "old-age", "old-age", "old-age"}
	for name, tc := range map[string]struct {
		prepare func(*scene)
		want    [6]string
	}{
		"a piece":        {func(s *scene) { s.c.Death.Remains = dying.Piece }, [6]string{piece, piece, "", piece}},
		"no body":        {func(s *scene) { s.c.Death.Remains = dying.NoRemains }, [6]string{none, none, none, none}},
		"no head":        {func(s *scene) { s.lose(injury.Head) }, [6]string{head, head}},
		"needs no head":  {func(s *scene) { s.lose(injury.Head); s.c.Headless = true }, all("")},
		"a beast":        {func(s *scene) { s.c.Type = dying.OtherType }, [6]string{2: kind}},
		"a construct":    {func(s *scene) { s.c.Type = dying.Construct }, [6]string{2: kind}},
		"undead":         {func(s *scene) { s.c.Type = dying.Undead }, [6]string{"", "undead", kind, "undead", "", "undead"}},
		"old age":        {func(s *scene) { s.c.Death.Cause = dying.CauseOldAge }, oldAge},
		"old age, typed": {func(s *scene) { s.c.Death.Cause = "Old Age" }, oldAge},
		"drained":        {func(s *scene) { s.c.Drain = 20 }, all("drained")},
		"nearly drained": {func(s *scene) { s.c.Drain = 19 }, all("")},
		"forbidden":      {func(s *scene) { s.NoResurrection = true }, all("forbidden/no-resurrection")},
		"alive":          {func(s *scene) { s.c = dying.Creature{HP: 1, MaxHP: 1} }, all("not-dead")},
		"dying":          {func(s *scene) { s.c = dying.Creature{MaxHP: 1} }, all("not-dead")},
	} {
		t.Run(name, func(t *testing.T) {
			for i, spell := range spellNames {
				s := newScene(dying.SRD2024)
				tc.prepare(s)
				_, err := s.spell(spell)
				equal(t, spell, reasons(err), tc.want[i])
			}
		})
	}
}

func TestARefusalGivesEveryReason(t *testing.T) {
	s := newScene(dying.SRD2014)
	s.NoResurrection = true
	s.lose(injury.Head)
	s.c.Type, s.c.Drain = dying.Undead, 25
	s.c.Death = dying.Death{Cause: dying.CauseOldAge, Remains: dying.Piece, Ago: 101 * dying.Year}
	k := resurrection.Casting{Spell: "resurrection", Unwilling: true, Payment: &resurrection.Payment{}}
	_, err := s.cast(k)
	equal(t, "the dead", reasons(err),
		"forbidden/no-resurrection drained too-late body/only-a-piece old-age undead component/needs-money unwilling")
	for _, reason := range []error{resurrection.ErrDrained, resurrection.ErrTooLate, resurrection.ErrBody, resurrection.ErrOldAge,
		resurrection.ErrUndead, resurrection.ErrComponent, resurrection.ErrUnwilling, dying.ErrForbidden} {
		equal(t, reason.Error(), errors.Is(err, reason), true)
	}

	s.c = dying.Creature{HP: 5, MaxHP: 5, Type: dying.Undead}
	_, err = s.cast(k)
	equal(t, "the living", reasons(err), "not-dead forbidden/no-resurrection undead component/needs-money unwilling")
	equal(t, "left for the living", s.option("wish").Left, 0)
}

func TestBadCalls(t *testing.T) {
	s := newScene(dying.SRD2014)
	_, err := s.spell("Animate Dead")
	equal(t, "unknown", reasons(err), "invalid/unknown@spell")
	equal(t, "name", faultsOf(err)[0].Name, "Animate Dead")
	equal(t, "list", strings.HasSuffix(err.Error(), strings.Join(spellNames, ", ")), true)

	k := resurrection.Casting{Spell: "wish"}
	_, err = s.Cast(nil, &s.c, k)
	equal(t, "no game", reasons(err), "invalid/missing@rules")
	_, err = s.Cast(s.g, nil, k)
	equal(t, "no creature", reasons(err), "invalid/missing@creature")

	s.Spells = nil
	_, err = s.cast(k)
	equal(t, "no spells", err.Error(), `spell is "wish", but these rules have no spells`)

	s.Rules = resurrection.Standard("srd-1974")
	_, err = s.cast(k)
	equal(t, "no rules", reasons(err), "invalid/missing@rules")
	_, err = s.Repose(s.g, &s.c)
	equal(t, "no rules for repose", reasons(err), "invalid/missing@rules")
}

func TestSpellNames(t *testing.T) {
	r := resurrection.Standard(dying.SRD2014)
	for _, name := range []string{"raise-dead", "Raise Dead", " RAISE  dead\r\n", "raise_dead", "\ufeffraise – dead", "raise--dead-"} {
		equal(t, name, must(r.Spell(name)).Name, resurrection.RaiseDead)
	}
	_, err := r.Spell("")
	equal(t, "no name", reasons(err), "invalid/unknown@spell")
}

func TestRepose(t *testing.T) {
	s := newScene(dying.SRD2014)
	s.wait(45)
	e := event(must(s.Repose(s.g, &s.c)), dying.EventRepose)
	equal(t, "event", e, dying.Event{Kind: dying.EventRepose, Cause: "gentle-repose", At: 45, Value: 864_000})
	s.wait(9 * dying.Day)
	equal(t, "left", s.option("revivify").Left, dying.Day+15)
	must(s.Repose(s.g, &s.c))
	equal(t, "castings do not add up", s.option("revivify").Left, 10*dying.Day+15)

	s.wait(10*dying.Day + 15)
	late := *s
	must(s.Repose(s.g, &s.c))
	equal(t, "cast at the last second", s.option("revivify").Left, 10*dying.Day)

	late.wait(1)
	must(late.Repose(late.g, &late.c))
	equal(t, "it never rewinds", late.option("revivify").Left, 0)
	equal(t, "line", late.option("revivify").String(), "revivify: no, it is 1 second past the limit of 1 minute")

	for remains, want := range map[dying.Remains]string{dying.Piece: "", dying.NoRemains: "body/no-remains"} {
		s := newScene(dying.SRD2014)
		s.NoResurrection, s.c.Death.Remains = true, remains
		_, err := s.Repose(s.g, &s.c)
		equal(t, remains.String(), reasons(err), want)
	}
	_, err := s.Repose(s.g, &dying.Creature{HP: 1, MaxHP: 1})
	equal(t, "the living", reasons(err), "not-dead")
}

func TestLostKnowledge(t *testing.T) {
	for _, tc := range []struct {
		on       bool
		dead     dying.Seconds
		xp, lost int
	}{{true, 86_400, 460, 0}, {true, 86_401, 460, 460}, {true, 86_401, 1, 1}, {true, 86_401, 0, 0}, {false, 86_401, 460, 0}} {
		s := newScene(dying.SRD2014)
		s.LostKnowledge, s.c.XP = tc.on, tc.xp
		must(s.Repose(s.g, &s.c))
		s.wait(tc.dead)
		equal(t, "foretold", s.option("revivify").XPLost, tc.lost)
		events := must(s.spell("revivify"))
		equal(t, "xp", s.c.XP, tc.xp-tc.lost)
		equal(t, "reported", has(events, resurrection.EventKnowledgeLost), tc.lost > 0)
		equal(t, "amount", event(events, resurrection.EventKnowledgeLost).Amount, tc.lost)
	}
}

func TestToll(t *testing.T) {
	for name, taxing := range map[string]bool{"resurrection": true, "wish": true, "true-resurrection": false} {
		for _, dead := range []dying.Seconds{365*dying.Day - 1, 365 * dying.Day} {
			s := newScene(dying.SRD2024)
			must(s.Repose(s.g, &s.c))
			s.wait(dead)
			want := taxing && dead == 365*dying.Day
			equal(t, name+" foretold", s.option(name).Toll, want)
			equal(t, name, has(must(s.spell(name)), resurrection.EventToll), want)
		}
	}
}

func TestWhatIsLeftToTheHost(t *testing.T) {
	for _, name := range []string{"raise-dead", "reincarnate"} {
		s := newScene(dying.SRD2014)
		s.c.Death.Cause = dying.CauseOldAge
		equal(t, name, has(must(s.spell(name)), resurrection.EventOldAge), true)
	}
	for name, want := range map[string]bool{"revivify": false, "true-resurrection": true} {
		s := newScene(dying.SRD2014)
		s.c.Type = dying.Undead
		equal(t, name, has(must(s.spell(name)), resurrection.EventUndeathEnded), want)
	}
}

func TestEveryAncestry(t *testing.T) {
	type share struct {
		name  string
		faces int
	}
	for edition, tc := range map[dying.Edition]struct {
		first, sides int
		shares       []share
	}{
		dying.SRD2014: {1, 100, []share{{"dragonborn", 4}, {"hill-dwarf", 9}, {"mountain-dwarf", 8}, {"dark-elf", 4},
			{"high-elf", 9}, {"wood-elf", 8}, {"forest-gnome", 4}, {"rock-gnome", 6}, {"half-elf", 4}, {"half-orc", 4},
			{"lightfoot-halfling", 8}, {"stout-halfling", 8}, {"human", 20}, {"tiefling", 4}}},
		dying.SRD2024: {2, 10, []share{{"dragonborn", 1}, {"dwarf", 1}, {"elf", 1}, {"gnome", 1}, {"goliath", 1},
			{"halfling", 1}, {"human", 1}, {"orc", 1}, {"tiefling", 1}}},
	} {
		face := tc.first
		for _, row := range tc.shares {
			for range row.faces {
				events := must(newScene(edition, face).spell("reincarnate"))
				roll := event(events, dying.EventRoll).Roll
				equal(t, fmt.Sprint(edition, face), event(events, resurrection.EventAncestry).Name, row.name)
				equal(t, "sides", roll.Dice[0].Sides, tc.sides)
				equal(t, "purpose", roll.Purpose, "ancestry")
				face++
			}
		}
		equal(t, "last face", face-1, tc.sides)
	}
}

func TestRollAgain(t *testing.T) {
	events := must(newScene(dying.SRD2024, 1, 1, 9).spell("reincarnate"))
	equal(t, "ancestry", event(events, resurrection.EventAncestry).Name, "orc")

	stuck := dice.SourceFunc(func(t dice.Throw) error { t.Dice[0].Face = 1; return nil })
	for want, src := range map[string]dice.Source{"endless": stuck, "dice": dice.Script(1)} {
		s := newScene(dying.SRD2024)
		before := s.c
		s.g = engine(dying.SRD2024).With(src)
		_, err := s.spell("reincarnate")
		equal(t, "refusal", reasons(err), want)
		equal(t, "creature", s.c, before)
	}
}

func TestPickedAncestry(t *testing.T) {
	for _, tc := range []struct{ spell, pick, want, refusal string }{
		{"reincarnate", "Wood Elf", "wood-elf", ""},
		{"reincarnate", "Löwin 2", "löwin-2", ""},
		{"reincarnate", "Zaz'ra", "zaz'ra", ""},
		{"reincarnate", strings.Repeat("a", 100), strings.Repeat("a", 100), ""},
		{"reincarnate", strings.Repeat("a", 101), "", "invalid/bad-name@ancestry"},
		{"reincarnate", "elf\x1b[2J", "", "invalid/bad-name@ancestry"},
		{"reincarnate", "@everyone", "", "invalid/bad-name@ancestry"},
		{"revivify", "elf", "", "invalid/not-applicable@ancestry"},
	} {
		events, err := newScene(dying.SRD2014).cast(resurrection.Casting{Spell: tc.spell, Ancestry: tc.pick})
		equal(t, "refusal", reasons(err), tc.refusal)
		equal(t, "ancestry", event(events, resurrection.EventAncestry).Name, tc.want)
		equal(t, "rolled", has(events, dying.EventRoll), false)
	}
}

func TestAPlayerRollsTheAncestry(t *testing.T) {
	s := newScene(dying.SRD2024)
	seat := live.Seat{Name: "Borin"}
	must(0, seat.OwnDice.UnmarshalText([]byte("all")))
	g := must(s.g.Rules().Amend(s.Amendment())).With(nil)
	out := must(seat.Play(g, &s.c, resurrection.Casting{Spell: "reincarnate"}.Action()))
	for _, face := range []int{1, 6} {
		equal(t, "dead while asked", s.c.Dead, true)
		out = must(seat.Answer(g, &s.c, out.Prompt.ID, face))
	}
	equal(t, "ancestry", event(out.Events, resurrection.EventAncestry).Name, "goliath")
	equal(t, "hp", s.c.HP, 20)
}

func TestACastingSurvivesAsAStoredAction(t *testing.T) {
	for want, k := range map[string]resurrection.Casting{
		"":                           {Spell: "Reincarnate", Ancestry: "kobold", Payment: &resurrection.Payment{Money: 1000 * funeral.GP}},
		"unwilling":                  {Spell: "revivify", Unwilling: true},
		"component/needs-money":      {Spell: "revivify", Payment: &resurrection.Payment{}},
		"invalid/unreadable@args":    {Spell: "revivify", Payment: &resurrection.Payment{Money: -1}},
		"invalid/out-of-range@bonus": {Spell: "revivify", Bonus: dying.MaxModifier + 1},
	} {
		var a dying.Action
		must(0, json.Unmarshal(must(json.Marshal(k.Action())), &a))
		s := newScene(dying.SRD2014)
		events, err := must(s.g.Rules().Amend(s.Amendment())).With(nil).Act(&s.c, a)
		equal(t, "reasons", reasons(err), want)
		equal(t, "dead", s.c.Dead, want != "")
		if err == nil {
			equal(t, "ancestry", event(events, resurrection.EventAncestry).Name, "kobold")
		}
	}
}
