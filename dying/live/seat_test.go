package live_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

func TestAnActionWaitsInTheSeat(t *testing.T) {
	before := creature{HP: 5, MaxHP: 40, Con: 2, Features: dying.Having(dying.Lucky)}
	p := seated(t, "wounds", live.Seat{Name: "Mira", OwnDice: live.OwnSaves}, before)
	out := p.play(damage(30, dying.Modifier{Advantage: true}, bless))
	same(t, "prompt", out.Prompt.String(), "drop save: 2d20 keep highest + 1d4 + 2 against DC 15")
	same(t, "who", out.Prompt.Who, "Mira")
	says(t, out.Public, "takes 30 damage", "loses 5 hit points (0)", "is dying")
	same(t, "the creature itself", p.C, before)
	same(t, "as players see it", p.view().Status, dying.Dying)
	same(t, "as the game master does", p.Seat.Now(p.C).HP, 0)

	p.refusesAction(dying.ErrRollPending, heal(1))
	for _, faces := range [][]int{{}, {5, 5}, {5, 5, 1, 1}, {5, 5, 5}, {0, 5, 1}, {5, 21, 1}} {
		p.refusesAnswer(dying.ErrInvalid, 1, faces...)
	}
	p.refusesAnswer(dying.ErrStale, 2, 5, 5, 1)
	p.refuses(dying.ErrInvalid, func(g *dying.Game) (live.Outcome, error) { return p.Seat.Choose(g, &p.C, 1, true) })

	out = p.answer([]int{1, 1, 1})
	same(t, "reroll", out.Prompt.String(), "drop save: 1d20 as a reroll against DC 15")
	says(t, out.Events)
	p.refusesAnswer(dying.ErrStale, 1, 1, 1, 4)
	out = p.answer([]int{11})
	same(t, "11 + 1 + 2 is short of 15", []int{out.Events[0].Roll.Total, len(out.Events), p.C.Wounds}, []int{14, 2, 1})
	same(t, "public", out.Public, out.Events)
	p.refusesAnswer(dying.ErrStale, 2, 20)
}

func TestTheHostMayReuseItsModifiers(t *testing.T) {
	s, c, mods := live.Seat{OwnDice: live.OwnSaves}, creature{MaxHP: 20}, []dying.Modifier{{Bonus: 5}}
	g := named(t, "").With(nil)
	s.Play(g, &c, action{Verb: dying.VerbStartTurn, Modifiers: mods})
	mods[0].Bonus = -5
	s.Answer(g, &c, 1, 5)
	same(t, "successes", c.Successes, 1)
}

func TestAnAnswerUnderOtherRulesIsStale(t *testing.T) {
	for _, other := range []string{"exhaustion", "wounds", "pf2e"} {
		p := seated(t, "", live.Seat{OwnDice: live.OwnSaves}, creature{MaxHP: 20, Exhaustion: 2})
		p.play(start)
		p.rules = named(t, other)
		p.refusesAnswer(dying.ErrStale, 1, 11)
	}
}

func TestEachSaveOfAPlayOutIsReportedOnce(t *testing.T) {
	p := seated(t, "", live.Seat{OwnDice: live.OwnSaves}, creature{MaxHP: 20})
	says(t, p.play(playOut).Events)
	says(t, p.answer([]int{4}).Public, "death save: 4 by hand against DC 10, failure", "gains a failure (1)")
	same(t, "so far", p.view().Creature.Failures, 1)
	says(t, p.answer([]int{5}).Public, "death save: 5 by hand against DC 10, failure", "gains a failure (2)")

	discarded := p.Seat.Cancel()
	same(t, "action", *discarded.Action, playOut)
	same(t, "events", len(discarded.Events), 4)
	same(t, "afterwards", p.view().Creature, creature{MaxHP: 20})
	same(t, "twice", p.Seat.Cancel(), nil)
	p.refusesAnswer(dying.ErrStale, 3, 5)
}

func TestTheGamesDiceAreNotRolledAfresh(t *testing.T) {
	p := seated(t, "system-shock+wounds", live.Seat{OwnDice: live.OwnSaves}, creature{HP: 20, MaxHP: 20})
	p.play(damage(10))
	same(t, "a 1 on the d10 drops it", p.answer([]int{2}, 1).Prompt.Purpose, dying.PurposeDropSave)
	p.answer([]int{9})
	same(t, "wounds", p.C.Wounds, 1)
}

func TestWhichDiceAreThePlayers(t *testing.T) {
	aid, revive := action{Verb: dying.VerbFirstAid}, resurrection.Casting{Spell: "revivify"}.Action()
	for _, k := range []struct {
		rules string
		c     creature
		a     action
		least live.OwnDice // that is asked; none for never
	}{
		{"", creature{MaxHP: 20}, start, live.OwnSaves},
		{"pf2e", creature{MaxHP: 20}, start, live.OwnSaves},
		{"death-timer", creature{HP: 1, MaxHP: 20}, damage(1), live.OwnSaves},
		{"fight-on", creature{MaxHP: 20}, action{Verb: "exert"}, live.OwnSaves},
		{"", creature{MaxHP: 20}, aid, live.AllOwnDice},
		{"", creature{MaxHP: 20}, action{Verb: dying.VerbStabilize}, live.AllOwnDice},
		{"revival-ritual", creature{MaxHP: 20, Dead: true}, revive, live.NoOwnDice},
	} {
		for own := range live.AllOwnDice + 1 {
			asked := seated(t, k.rules, live.Seat{OwnDice: own}, k.c).play(k.a, 3).Prompt != nil
			same(t, fmt.Sprint(k.rules, " ", k.a.Verb, " ", own), asked, k.least != live.NoOwnDice && own >= k.least)
		}
	}
	seated(t, "", live.Seat{OwnDice: live.AllOwnDice + 1}, creature{MaxHP: 20}).refusesAction(dying.ErrInvalid, heal(1))
}

func TestChoices(t *testing.T) {
	inspired := creature{MaxHP: 20, Features: dying.Having(dying.BardicInspiration, dying.HeroicInspiration)}
	p := seated(t, "", live.Seat{Chooses: true}, inspired)
	out := p.play(start, 6)
	same(t, "prompt", out.Prompt.String(), "spend bardic inspiration?")
	says(t, out.Public, "death save: 6 against DC 10, failure")
	p.refusesAnswer(dying.ErrInvalid, 1, 4)
	same(t, "next", p.choose(false).Prompt.Purpose, "spend-heroic-inspiration")
	p.refuses(dying.ErrStale, func(g *dying.Game) (live.Outcome, error) { return p.Seat.Choose(g, &p.C, 1, true) })
	p.restart(p.Seat.RollFor(p.game(12), &p.C, 2)) // the default is yes
	same(t, "creature", p.C, creature{MaxHP: 20, Successes: 1, Features: dying.Having(dying.BardicInspiration)})

	p = seated(t, "", live.Seat{OwnDice: live.OwnSaves}, inspired)
	p.play(start)
	p.answer([]int{6})
	same(t, "the bard's die", p.choose(true).Prompt.String(), "death save: 1d6 from bardic inspiration against DC 10")
	p.answer([]int{4})
	same(t, "successes", p.C.Successes, 1)

	for _, s := range []live.Seat{{}, {Secret: true, Chooses: true}} {
		p = seated(t, "", s, inspired)
		same(t, "no one is asked", p.play(start, 6, 4).Prompt, nil)
		same(t, "the default", p.C.Features, dying.Having(dying.HeroicInspiration))
	}
}

func TestAPromptLapses(t *testing.T) {
	p := seated(t, "", live.Seat{OwnDice: live.OwnSaves}, creature{MaxHP: 20})
	p.play(start)
	snapshot := p.Seat
	p.Seat.Renumber()
	same(t, "the snapshot's ID", snapshot.Pending().ID, 1)
	p.refusesAnswer(dying.ErrStale, 1, 5)

	p.C.TempHP = 3 // the host changed it behind the seat's back
	p.refusesAnswer(dying.ErrStale, 2, 5)
	p.play(heal(1))
	same(t, "pending", p.Seat.Pending(), nil)

	p.refuses(dying.ErrInvalid, func(g *dying.Game) (live.Outcome, error) { return (*live.Seat)(nil).Play(g, &p.C, start) })
	p.refuses(dying.ErrInvalid, func(g *dying.Game) (live.Outcome, error) { return p.Seat.Answer(g, nil, 1) })
	for _, text := range []string{`{"pending":{"prompt":{}}}`, `{"pending":{"prompt":{"dice":[{"sides":0}]}}}`, `{"secrte":true}`} {
		if json.Unmarshal([]byte(text), new(live.Seat)) == nil {
			t.Errorf("read %s", text)
		}
	}
}

func TestFormat1Seats(t *testing.T) {
	stored := func(name, rules string) *player {
		b, err := os.ReadFile("testdata/format1.json")
		var all map[string]*player
		if err := errors.Join(err, json.Unmarshal(b, &all)); err != nil {
			t.Fatal(err)
		}
		all[name].t, all[name].rules = t, named(t, rules)
		return all[name]
	}
	supply := func(p *player, a action) func(*dying.Game) (live.Outcome, error) {
		return func(g *dying.Game) (live.Outcome, error) { return live.Outcome{}, p.Seat.Supply(g, &p.C, a) }
	}

	p := stored("drop-save", "wounds")
	same(t, "prompt", p.Seat.Pending().String(), "drop save: 1d20 + 2 against DC 15")
	p.refusesAnswer(dying.ErrInvalid, 1, 12)
	for _, other := range []action{damage(10), damage(30, bless), damage(30, dying.Modifier{Bonus: 1}), heal(1), damage(99), {Verb: "dance"}} {
		p.refuses(dying.ErrInvalid, supply(p, other))
	}
	p.restart(supply(p, damage(30))(p.game()))
	p.refuses(dying.ErrNotEligible, supply(p, damage(31)))
	says(t, p.restart(p.Seat.Answer(p.game(), &p.C, 1, 12)).Public, "takes 30 damage", "loses 5 hit points (0)", "is dying",
		"drop save: 12 by hand + 2 (constitution) = 14 against DC 15, failure", "gains a Wound (1)")

	p = stored("played-out", "") // a 4 and a 5 have been thrown
	p.refuses(dying.ErrInvalid, supply(p, start))
	p.restart(supply(p, playOut)(p.game()))
	p.answer([]int{6})
	same(t, "dead", p.C.Dead, true)

	p = stored("secret", "") // after a natural 1
	p.restart(supply(p, start)(p.game()))
	says(t, p.answer([]int{2}).Public, "death save: rolled in secret")
	same(t, "view", p.view(), live.View{Creature: creature{MaxHP: 20}, Hidden: true})
	says(t, p.Seat.Reveal()[1:], "death save: 1 by hand against DC 10, failure", "gains 2 failures (2)",
		"death save: 2 by hand against DC 10, failure", "gains a failure (3)", "dies (failures)")

	p = stored("settled", "") // it wakes in 2 hours
	says(t, p.play(wait(dying.Hour)).Public)
	same(t, "view", p.view(), live.View{Creature: creature{MaxHP: 20, Clock: dying.Hour}, Hidden: true, Settled: true})
	p.play(wait(dying.Hour))
	same(t, "awake", p.view().Status, dying.Up)
}

// FuzzSeat checks that a stored seat, whatever it holds, can be played without a panic.
func FuzzSeat(f *testing.F) {
	f.Add(`{"secret":true,"veil":{"seen":{"maxHP":5},"possible":[],"since":[{"verb":"damage","hit":{"amount":1}}]}}`)
	f.Add(`{"ownDice":"all","pending":{"prompt":{"id":1,"purpose":"death-save","dice":[{"sides":20}]},"before":{"maxHP":5},"action":{"verb":"play-out"}}}`)
	g := named(f, "").With(dice.Seeded(1))
	f.Fuzz(func(t *testing.T, text string) {
		var s live.Seat
		if json.Unmarshal([]byte(text), &s) != nil {
			return
		}
		c := creature{MaxHP: 5}
		s.RollFor(g, &c, 1)
		s.Cancel()
		for _, a := range []action{start, damage(1), damage(9)} {
			s.Play(g, &c, a)
		}
		if err := g.Rules().Validate(c); err != nil {
			t.Error(err)
		}
	})
}
