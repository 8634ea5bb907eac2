package live_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

var secret = live.Seat{Secret: true}

// twoWorlds returns a creature that a secret save has killed, and one that it has made stable.
func twoWorlds(t *testing.T, rules string) (dead, stable *player) {
	c := creature{MaxHP: 20, Successes: 2, Failures: 2}
	dead, stable = seated(t, rules, secret, c), seated(t, rules, secret, c)
	says(t, dead.play(start, 4).Public, "death save: rolled in secret")
	says(t, stable.play(start, 14, 2).Public, "death save: rolled in secret")
	same(t, "fates", []dying.Status{dead.C.Status(), stable.C.Status()}, []dying.Status{dying.Dead, dying.Stable})
	return dead, stable
}

func TestSecretOutcomesLookAlike(t *testing.T) {
	dead, stable := twoWorlds(t, "exhaustion")
	both := func(a action, want ...string) {
		t.Helper()
		x, y := dead.play(a, 15, 15, 15, 3), stable.play(a, 15, 15, 15, 3)
		says(t, x.Public, want...)
		same(t, "public", y.Public, x.Public)
		same(t, "view", stable.view(), dead.view())
	}
	same(t, "view", dead.view(), live.View{Creature: creature{MaxHP: 20, Successes: 2, Failures: 2}, Hidden: true})
	both(start, "death save: rolled in secret")
	both(action{Verb: dying.VerbTempHP, Amount: 2}, "gains 2 temporary hit points (2)")
	both(action{Verb: dying.VerbGain, Name: dying.Lucky, Span: dying.Span{Time: dying.Minute}}, "now has lucky", "lucky lasts for 1 minute")
	both(action{Verb: dying.VerbSet, Name: dying.Failures, Amount: 0})
	both(damage(3), "takes 3 damage", "loses 2 temporary hit points (0)")
	both(action{Verb: dying.VerbRecord, Option: "failure"}, "death save: rolled in secret")
	both(wait(dying.Round))
	for _, p := range []*player{dead, stable} {
		p.refusesAction(dying.ErrTurnDue, wait(dying.Hour))
		p.refusesAction(dying.ErrInvalid, heal(-1))
		p.refusesAction(dying.ErrNotDead, action{Verb: resurrection.VerbRepose})
		p.refusesAction(dying.ErrDice, start) // the dice are thrown for the dead too
	}
	both(playOut, "death save: rolled in secret")
	both(wait(dying.Hour), "no longer has lucky")
	same(t, "played out, it still looks dying", dead.view().Creature.Stable, false)
	both(start)
	both(damage(1), "takes 1 damage")
	for p, cause := range map[*player]string{dead: dying.Failures, stable: "a fall"} {
		p.play(action{Verb: dying.VerbKill, Name: "a fall"})
		same(t, "a death that all saw leaves no secret", p.view(), live.View{Creature: p.C, Status: dying.Dead})
		same(t, "cause", p.C.Death.Cause, cause)
	}
}

func TestTheSecretStartsAtTheDrop(t *testing.T) {
	fell := []string{"takes 1 damage", "loses 1 hit point (0)", "is dying"}
	for rules, roll := range map[string][]string{
		"standard": nil, "pf2e": nil, "fight-on": nil,
		"wounds": {"drop save: rolled in secret"}, "injuries": {"trauma: rolled in secret"}, "death-timer": {"death timer: rolled in secret"},
	} {
		p := seated(t, rules, secret, creature{HP: 1, MaxHP: 20})
		out := p.play(damage(1), 3)
		says(t, out.Public, slices.Concat(fell, roll)...)
		same(t, rules, p.view(), live.View{Creature: creature{MaxHP: 20}, Hidden: true})
		told := slices.DeleteFunc(out.Events[len(fell):], func(e dying.Event) bool { return e.Kind == live.EventVisible })
		same(t, rules+": a reveal has just the rest", p.Seat.Reveal()[1:], told)
	}
}

func TestRollsBeforeTheDropAreOpen(t *testing.T) {
	p := seated(t, "wounds", live.Seat{Secret: true, OwnDice: live.OwnSaves}, creature{HP: 1, MaxHP: 20, Features: dying.Having(dying.UndeadFortitude)})
	says(t, p.play(damage(2)).Public, "takes 2 damage")
	says(t, p.answer([]int{6}).Public, "constitution save: 6 by hand against DC 7, failure", "loses 1 hit point (0)", "is dying")
	same(t, "waiting", p.view(), live.View{Creature: creature{MaxHP: 20, Features: p.C.Features}, Hidden: true})
	out := p.answer([]int{1}, 40, 1, 1)
	says(t, out.Public, "drop save: rolled in secret")
	same(t, "the injury's dice are the game's", p.C.Body.Hurt(), true)
}

func TestWhatAnOnlookerSeesIsLeftToTheGameMaster(t *testing.T) {
	hinted := func(p *player, a action, faces ...int) bool {
		t.Helper()
		out := p.play(a, faces...)
		same(t, "hidden", p.view().Hidden && !has(out.Public, live.EventVisible), true)
		return has(out.Events, live.EventVisible)
	}
	p := seated(t, "wounds", secret, creature{HP: 1, MaxHP: 20})
	same(t, "slowed, no change, unconscious, dead as it lay",
		[]bool{hinted(p, damage(1), 2), hinted(p, end, 15), hinted(p, end, 1), hinted(p, end, 2)}, []bool{true, false, true, false})
	same(t, "a reveal has no hints", has(p.Seat.Reveal(), live.EventVisible), false)

	p = seated(t, "darker", secret, creature{HP: 1, MaxHP: 20})
	same(t, "awake until it dies", []bool{hinted(p, damage(1)), hinted(p, start, 1), hinted(p, start, 2)}, []bool{false, false, true})

	p = seated(t, "", secret, creature{MaxHP: 20})
	same(t, "a lost arm", hinted(p, action{Verb: dying.VerbInjure, Name: "arm"}, 1), true)
	same(t, "a lost leg", hinted(p, action{Verb: dying.VerbInjure, Name: "leg"}, 1), true)
}

func TestWhatReveals(t *testing.T) {
	dead, stable := twoWorlds(t, "standard")
	out := dead.play(heal(3))
	says(t, out.Public, "is no longer a secret; this is what happened", "death save: 4 against DC 10, failure", "gains a failure (3)", "dies (failures)")
	same(t, "count", out.Public[0].Amount, 3)
	same(t, "the game master is told", errors.Is(out.Refused, dying.ErrDead), true)
	dead.refusesAction(dying.ErrDead, heal(3))

	stable.play(playOut, 9)
	says(t, stable.play(wait(2*dying.Hour-1)).Public)
	got := stable.play(wait(1)).Public
	same(t, "waking", []dying.EventKind{got[0].Kind, got[len(got)-1].Kind}, []dying.EventKind{live.EventRevealed, dying.EventRecovered})

	for _, a := range []action{
		{Verb: dying.VerbFirstAid}, {Verb: dying.VerbStabilize}, {Verb: dying.VerbSync, Amount: 3},
		resurrection.Casting{Spell: "revivify"}.Action(), damage(20),
		{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 1, Disintegrate: true}}, {Verb: dying.VerbDrain, Amount: 20},
	} {
		dead, stable = twoWorlds(t, "standard")
		dead.play(a)
		stable.play(a)
		same(t, string(a.Verb), dead.view().Hidden || stable.view().Hidden, false)
	}

	_, stable = twoWorlds(t, "no-stabilizing")
	stable.refusesAction(dying.ErrForbidden, action{Verb: dying.VerbFirstAid})
	same(t, "the game master's reveal", len(stable.Seat.Reveal()), 7)
	same(t, "twice", stable.Seat.Reveal(), nil)

	dead, _ = twoWorlds(t, "standard")
	dead.Seat.Secret = false
	same(t, "no longer secret", dead.view().Status, dying.Dead)
	same(t, "and told so", len(dead.play(start).Public), 4)

	p := seated(t, "exhaustion", secret, creature{MaxHP: 20, Exhaustion: 7})
	same(t, "it regained a hit point, which killed it", has(p.play(start, 20, 20).Public, dying.EventDied), true)

	p = seated(t, "", secret, creature{MaxHP: 20})
	p.play(start, 12)
	p.C.HP, p.C.Successes = 1, 0
	same(t, "healed behind the seat's back", p.view().Status, dying.Up)
	same(t, "and then told", has(p.play(start).Public, live.EventRevealed), true)
}

func TestOnlyADeathThatNeededNoBadLuckReveals(t *testing.T) {
	hiddenAfter := func(rules string, story []action, faces ...int) bool {
		p, script := seated(t, rules, secret, creature{HP: 1, MaxHP: 20}), dice.Script(faces...)
		for _, a := range story {
			p.restart(p.Seat.Play(p.rules.With(script), &p.C, a))
		}
		same(t, "dead", p.C.Dead, true)
		return p.view().Hidden
	}
	hit := damage(1)
	same(t, "a failure and two hits", hiddenAfter("", []action{hit, start, hit, hit}, 2), true)
	same(t, "and a third", hiddenAfter("", []action{hit, start, hit, hit, hit}, 2), false)
	// Failing the third save and making the fourth would have cleared the first hit's failure.
	same(t, "making every save is not the best luck", hiddenAfter("", []action{hit, start, start, start, hit, start, hit, hit}, 12, 12, 12, 1, 12), true)
	same(t, "a 20 could have saved it", hiddenAfter("death-timer", []action{hit, start, start, start, start}, 4, 2, 2, 2, 2), true)
	same(t, "a short timer", hiddenAfter("death-timer", []action{hit, hit}, 1), true)
	same(t, "the longest timer", hiddenAfter("death-timer", []action{hit, hit, hit, hit, hit}, 1, 1, 1, 1, 1), false)
	same(t, "too deep at once", hiddenAfter("negative-hp", []action{damage(11)}), false)
	failed := action{Verb: dying.VerbRecord, Option: "failure"}
	same(t, "recorded saves", hiddenAfter("", []action{hit, failed, failed, failed}), true)
	long := slices.Concat([]action{hit, start, start}, slices.Repeat([]action{end}, 100), []action{hit, hit})
	same(t, "after a long wait", hiddenAfter("", long, 2, 2), true)
	same(t, "and a third hit", hiddenAfter("", append(long, hit), 2, 2), false)
}

func TestDiceThatFailLaterTellOnlyTheGameMaster(t *testing.T) {
	c := creature{MaxHP: 20, Successes: 2}
	failed, stable := seated(t, "", secret, c), seated(t, "", secret, c)
	x, y := failed.play(start, 4), stable.play(start, 14) // there is no d4 for the hours
	same(t, "public", y.Public, x.Public)
	same(t, "view", stable.view(), failed.view())
	same(t, "refused", x.Refused == nil && errors.Is(y.Refused, dying.ErrDice), true)
	same(t, "nothing happened", stable.C, c)

	p := seated(t, "wounds", secret, creature{HP: 1, MaxHP: 20})
	_, err := p.Seat.Play(p.game(1), &p.C, damage(1))
	same(t, "a drop that is taken back", err.Error(), "the dice could not be rolled")
}

func TestTheKnownStableStayKnown(t *testing.T) {
	p := seated(t, "", secret, creature{MaxHP: 20, Stable: true, WakeIn: dying.Hour})
	says(t, p.play(playOut).Public)
	says(t, p.play(action{Verb: dying.VerbTempHP, Amount: 2}).Public, "gains 2 temporary hit points (2)")
	same(t, "view", p.view().Status, dying.Stable)
	says(t, p.play(damage(1)).Public, "takes 1 damage", "loses 1 temporary hit point (1)")
	says(t, p.play(start, 3).Public, "death save: rolled in secret")
}

func TestOwnDiceInSecret(t *testing.T) {
	own := live.Seat{Secret: true, OwnDice: live.OwnSaves}
	for _, face := range []int{4, 14} {
		p := seated(t, "", own, creature{MaxHP: 20, Successes: 2, Failures: 2})
		for range 2 { // the second save is asked for, though it is stable or dead
			same(t, "prompt", p.play(start).Prompt.Notation, "1d20")
			out := p.answer([]int{face}, 2)
			says(t, out.Public, "death save: rolled in secret")
			same(t, "dead", p.C.Dead, face == 4)
		}
	}

	// Being stable unseen cost a level that brings disadvantage, which players cannot know of.
	p := seated(t, "exhaustion", own, creature{MaxHP: 20, Successes: 2, Exhaustion: 4})
	p.play(action{Verb: dying.VerbRecord, Option: "success"}, 1)
	p.play(damage(1))
	same(t, "prompt", p.play(action{Verb: dying.VerbStartTurn, Modifiers: []dying.Modifier{bless}}).Prompt.String(), "death save: 1d20 + 1d4")
	same(t, "dice", p.answer([]int{16, 2}, 18).Events[0].Roll.Dice, []dice.Die{{Sides: 20, Face: 16, ByHand: true},
		{Sides: 20, Face: 18, Dropped: true}, {Sides: 4, Face: 2, Label: "bless", ByHand: true}})
}

func TestTheHoursOfOneWhoIsStableAnewAreRolled(t *testing.T) {
	p := amendedSeat(t, secret, creature{MaxHP: 20, Stable: true}, dying.Amendment{Name: "clotting", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventDyingAgain {
			x.Stabilize()
		}
	}})
	says(t, p.play(damage(1), 3).Public, "takes 1 damage")
	same(t, "hours", p.C.WakeIn, 3*dying.Hour)
}

func TestARollThatFollowsAnOverruleIsMade(t *testing.T) {
	p := amendedSeat(t, secret, creature{MaxHP: 20, Stable: true}, dying.Amendment{Name: "rot",
		Configure: func(s *dying.Settings) { s.Counters = append(s.Counters, "rot") },
		React: func(x *dying.Call, e *dying.Event) {
			if e.Kind == dying.EventChanged && e.Name == "rot" {
				x.Add(dying.Drain, x.Roll("rot", 1, 6))
			}
		}})
	says(t, p.play(action{Verb: dying.VerbSet, Name: "rot", Amount: 1}, 4).Public)
	same(t, "drain", p.C.Drain, 4)
}

func TestChoicesMadeBeforeTheDropStand(t *testing.T) {
	p := seated(t, "", live.Seat{Secret: true, Chooses: true},
		creature{HP: 1, MaxHP: 20, Features: dying.Having(dying.UndeadFortitude, dying.BardicInspiration, dying.HeroicInspiration)})
	p.play(damage(2), 3)
	p.choose(false)
	p.choose(true, 4)
	same(t, "creature", p.C, creature{MaxHP: 20, Features: dying.Having(dying.UndeadFortitude, dying.BardicInspiration)})
}

func TestAPlayersD4NeverStandsInForASecretD20(t *testing.T) {
	p := seated(t, "", live.Seat{Secret: true, OwnDice: live.OwnSaves}, creature{MaxHP: 20})
	p.play(damage(1))
	p.C.Exhaustion = 3 // disadvantage, which players do not know of
	p.play(action{Verb: dying.VerbStartTurn, Modifiers: []dying.Modifier{{Dice: 1, Sides: 4}}})
	same(t, "the lower of 16 and 12, plus 2", p.answer([]int{16, 2}, 12).Events[0].Roll.Total, 14)
}

func TestASecretSeatTakesDefaultsWhileItsCreatureIsUp(t *testing.T) {
	p := seated(t, "", secret, creature{HP: 1, MaxHP: 20, Features: dying.Having(dying.UndeadFortitude, dying.HeroicInspiration)})
	p.play(damage(2), 3, 7)
	same(t, "creature", p.C, creature{HP: 1, MaxHP: 20, Features: dying.Having(dying.UndeadFortitude)})
}

func TestASecretPromptCanBeAnsweredOnceSecrecyIsOff(t *testing.T) {
	p := seated(t, "", live.Seat{Secret: true, OwnDice: live.OwnSaves}, creature{HP: 1, MaxHP: 20})
	p.play(damage(1))
	p.play(start)
	p.Seat.Secret = false
	says(t, p.answer([]int{10}).Public, "is no longer a secret", "death save: 10 by hand against DC 10, success", "gains a success (1)")
}

func TestARevivalByTheRulesReveals(t *testing.T) {
	p := amendedSeat(t, secret, creature{MaxHP: 20, Failures: 1}, dying.Amendment{Name: "phoenix", React: func(x *dying.Call, e *dying.Event) {
		if e.Kind == dying.EventDied {
			x.Revive(dying.Revival{})
		}
	}})
	p.play(start, 2)
	told := p.play(start, 2).Public
	same(t, "revealed, and revived", []bool{has(told, live.EventRevealed), has(told, dying.EventRevived)}, []bool{true, true})
}
