package live_test

import (
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

func TestARefusalSaysWhenSecrecyIsItsCause(t *testing.T) {
	repose, record := action{Verb: resurrection.VerbRepose}, action{Verb: dying.VerbRecord, Option: "success"}
	p := seated(t, "", secret, creature{HP: 1, MaxHP: 20})
	blamesSecrecy := func(a action) bool {
		t.Helper()
		_, err := p.Seat.Play(p.game(), &p.C, a)
		f := fault(t, err)
		same(t, f.Text, strings.Contains(f.Text, "must be revealed"), f.Key == "secret")
		return f.Key == "secret"
	}
	same(t, "up", []bool{blamesSecrecy(repose), blamesSecrecy(record)}, []bool{false, false})
	p.play(damage(1))
	same(t, "down", []bool{blamesSecrecy(repose), blamesSecrecy(wait(dying.Hour)), blamesSecrecy(damage(-1))}, []bool{true, true, false})
	p.play(playOut, 2, 2, 2)
	same(t, "played out", blamesSecrecy(record), true)
}

func TestAHooksMistakeAfterASecretRollIsNotBlamedOnTheDice(t *testing.T) {
	p := amendedSeat(t, secret, creature{HP: 1, MaxHP: 20}, dying.Amendment{Name: "typo", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventDropped {
			x.Add("falures", x.Roll("typo", 1, 6))
		}
	}})
	_, err := p.Seat.Play(p.game(1), &p.C, damage(1))
	same(t, "reason", fault(t, err).Reason, dying.ErrInvalid)
}

func TestAnAnswerThatTheActionNoLongerAsksForIsOnlyStale(t *testing.T) {
	choose := func(x *dying.Call) { x.Choose("pray", true) }
	roll := func(x *dying.Call) { x.PlayerRoll("omen", 1, 6) }
	rollOther := func(x *dying.Call) { x.PlayerRoll("omen", 1, 8) }
	nothing := func(*dying.Call) {}
	for _, hooks := range [][2]func(*dying.Call){{choose, roll}, {roll, choose}, {roll, rollOther}, {roll, nothing}, {choose, nothing}} {
		for _, s := range []live.Seat{{OwnDice: live.OwnSaves}, {OwnDice: live.OwnSaves, Secret: true}} {
			p := amendedSeat(t, s, creature{HP: 1, MaxHP: 20}, dying.Amendment{Name: "omens", OnTurnEnd: hooks[0]})
			id := p.play(end).Prompt.ID
			p = amendedSeat(t, p.Seat, p.C, dying.Amendment{Name: "omens", OnTurnEnd: hooks[1]})
			_, err := p.Seat.RollFor(p.game(1), &p.C, id)
			same(t, "reason", fault(t, err).Reason, dying.ErrStale)
		}
	}
}

func TestALapsedPromptIsForgottenOnceOwnDiceAreOff(t *testing.T) {
	p := seated(t, "", live.Seat{OwnDice: live.OwnSaves}, creature{MaxHP: 20})
	p.play(start)
	p.Seat.OwnDice, p.C.TempHP = live.NoOwnDice, 3
	p.play(heal(1))
	same(t, "pending", p.Seat.Pending(), nil)
}

func TestAFaceIsFrom1ToTheDiesSides(t *testing.T) {
	p := seated(t, "", live.Seat{OwnDice: live.OwnSaves}, creature{MaxHP: 20})
	id := p.play(action{Verb: dying.VerbStartTurn, Modifiers: []dying.Modifier{bless}}).Prompt.ID
	_, err := p.Seat.Answer(p.game(), &p.C, id, 20, 5)
	f := fault(t, err)
	same(t, "key and field", []string{f.Key, f.Field}, []string{"no-such-face", "faces"})
	same(t, "value and range", []int64{f.Value, f.Min, f.Max}, []int64{5, 1, 4})
	p.answer([]int{20, 4})
	same(t, "hit points", p.C.HP, 1)
}
