package gallery_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

func parse(t *testing.T, names string) *variants.Rules {
	t.Helper()
	rules, err := gallery.Catalog().Parse(names)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// play does an action to c, with the faces in the order rolled.
func play(t *testing.T, rules *variants.Rules, c *dying.Creature, a dying.Action, faces ...int) []dying.Event {
	t.Helper()
	done := dying.Preview{Creature: *c}
	err := rules.Try(&done, a, func(_ *dying.Creature, p *dying.Prompt) error {
		if len(faces) < len(p.Dice) {
			return errors.New("too few faces")
		}
		for i := range p.Dice {
			p.Dice[i].Face, faces = faces[0], faces[1:]
		}
		return nil
	})
	if err != nil || len(faces) > 0 {
		t.Fatalf("%s gave %v, and left the faces %v", a.Verb, err, faces)
	}
	*c = done.Creature
	return done.Events
}

func hit(amount int) dying.Action {
	return dying.Action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: amount}}
}

func has(fx effect.Effects, kind effect.Kind) bool {
	return slices.ContainsFunc(fx, func(e effect.Effect) bool { return e.Kind == kind })
}

func TestWhatBeingStunnedMeans(t *testing.T) {
	for edition, is2024 := range map[string]bool{"srd-2014": false, "srd-2024": true} {
		rules, c := parse(t, edition+"+system-shock"), dying.Creature{HP: 20, MaxHP: 20}
		play(t, rules, &c, hit(10), 1, 4)
		fx := rules.Effects(c)
		fails := func(a dying.Ability) bool { return fx.On(effect.Test{Kind: dying.Save, Ability: a}).AutoFail }
		attacked := fx.On(effect.Test{Kind: dying.Attack, Against: true})
		for what, holds := range map[string]bool{
			"no actions or reactions":              !fx.CanAct() && has(fx, effect.NoReactions),
			"no concentration":                     has(fx, effect.NoConcentration),
			"speed 0":                              fx.Speed(30) == 0,
			"only Strength and Dexterity fail":     fails(dying.Strength) && fails(dying.Dexterity) && !fails(dying.Constitution),
			"attacked with advantage, and no more": attacked.Advantage && !attacked.Critical,
			"speechless only in 2024":              has(fx, effect.Words) == is2024,
			"slow to act only in 2024":             fx.On(effect.Test{Kind: dying.Check, Skill: effect.Initiative}).Disadvantage == is2024,
		} {
			if !holds {
				t.Errorf("%s: want %s, got %v", edition, what, fx)
			}
		}
	}
}

func TestLesserShocksTakeOnlyReactions(t *testing.T) {
	for face := 6; face <= 10; face++ {
		rules, c := parse(t, "system-shock"), dying.Creature{HP: 20, MaxHP: 20}
		play(t, rules, &c, hit(10), 1, face)
		if fx := rules.Effects(c); !fx.CanAct() || !has(fx, effect.NoReactions) {
			t.Errorf("a %d gave %v", face, fx)
		}
	}
}

func TestFightingOnLeavesOneAction(t *testing.T) {
	if fx := parse(t, "fight-on").Effects(dying.Creature{MaxHP: 20}); !fx.CanAct() || !has(fx, effect.OneAction) {
		t.Errorf("got %v", fx)
	}
}

func TestDeathTimerFirstAidIsIntelligence(t *testing.T) {
	c := dying.Creature{MaxHP: 20}
	events := play(t, parse(t, "death-timer"), &c, dying.Action{Verb: dying.VerbFirstAid}, 14)
	if r := events[len(events)-1].Roll; r == nil || r.Test != dying.Check || r.Ability != dying.Intelligence || r.Skill != "" {
		t.Errorf("got %v", events)
	}
}

func TestGrittyRestLengths(t *testing.T) {
	s := parse(t, "gritty-rests").Settings()
	if s.ShortRest != 8*dying.Hour || s.LongRest != 7*dying.Day || s.BetweenLongRests != 0 {
		t.Errorf("got %v, %v and %v between", s.ShortRest, s.LongRest, s.BetweenLongRests)
	}
}

func TestWhoseDiceTheyAre(t *testing.T) {
	start := dying.Action{Verb: dying.VerbStartTurn}
	for _, c := range []struct {
		rules    string
		creature dying.Creature
		action   dying.Action
		want     dying.Roller
	}{
		{"pf2e", dying.Creature{MaxHP: 9}, start, dying.ByPlayer},
		{"negative-hp", dying.Creature{MaxHP: 9}, start, dying.ByPlayer},
		{"death-timer", dying.Creature{MaxHP: 9}, start, dying.ByPlayer},
		{"death-timer", dying.Creature{HP: 9, MaxHP: 9}, hit(9), dying.ByPlayer},
		{"revival-ritual", dying.Creature{MaxHP: 9, Dead: true}, resurrection.Casting{Spell: resurrection.Revivify}.Action(), dying.ByOthers},
	} {
		if p, err := parse(t, c.rules).Preview(c.creature, c.action); err != nil || p.Prompt == nil || p.Prompt.By != c.want {
			t.Errorf("%s, %s: got %+v and %v", c.rules, c.action.Verb, p.Prompt, err)
		}
	}
}

func TestTheDeathTimerIsSecretWhenSavesAre(t *testing.T) {
	game := parse(t, "death-timer").With(nil)
	seat, c := live.Seat{Secret: true, OwnDice: live.OwnSaves}, dying.Creature{HP: 9, MaxHP: 9}
	out, err := seat.Play(game, &c, hit(9))
	if err != nil || out.Prompt == nil {
		t.Fatalf("got %+v and %v", out, err)
	}
	out, err = seat.Answer(game, &c, out.Prompt.ID, 3)
	told := slices.ContainsFunc(out.Public, func(e dying.Event) bool { return e.Roll != nil || e.Name == "rounds-left" })
	if seen := seat.View(c).Creature; err != nil || told || c.Count("rounds-left") != 3 || seen.Count("rounds-left") != 0 {
		t.Errorf("players are told %v and see %v of %v, with the error %v", out.Public, seen.Counters, c.Counters, err)
	}
}

func TestAFailedRitualSpendsItsComponent(t *testing.T) {
	rules, c := parse(t, "revival-ritual"), dying.Creature{MaxHP: 9, Dead: true}
	events := play(t, rules, &c, resurrection.Casting{Spell: resurrection.RaiseDead}.Action(), 9)
	const copper = 500 * 100
	if e := events[0]; !c.Dead || e.Kind != resurrection.EventMoneySpent || e.Amount != copper {
		t.Errorf("got %v", events)
	}
}

func TestUsableSpellsShowTheRitualsRefusals(t *testing.T) {
	for counter, want := range map[string][]string{
		"returns":      nil,
		"quick-barred": {"revivify"},
		"soul-lost":    {"raise-dead", "reincarnate", "resurrection", "revivify"},
	} {
		options := parse(t, "revival-ritual").Revival().Options(dying.Creature{MaxHP: 9, Dead: true, Counters: dying.Counters{}.With(counter, 1)})
		var barred []string
		for _, o := range options {
			if errors.Is(dying.Refuse(o.Faults...), dying.ErrForbidden) {
				barred = append(barred, o.Spell)
			}
		}
		if slices.Sort(barred); !slices.Equal(barred, want) {
			t.Errorf("with %s, %v are barred", counter, barred)
		}
	}
}

func TestTheUsualSpans(t *testing.T) {
	for edition, want := range map[string]map[string]dying.Seconds{
		"srd-2014": {"aura-of-life": 600, "bardic-inspiration": 600, "death-ward": 8 * 3600, "raging": 60},
		"srd-2024": {"aura-of-life": 600, "bardic-inspiration": 3600, "death-ward": 8 * 3600, "raging": 600},
	} {
		for _, f := range parse(t, edition).Features() {
			if f.Span != (dying.Span{Time: want[f.Name]}) || f.Description == "" {
				t.Errorf("%s: got %+v", edition, f)
			}
		}
	}
}
