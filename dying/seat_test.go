package dying_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

// A player is a creature in its seat, stored and loaded again after every step.
type player struct {
	t     *testing.T
	rules *dying.Rules
	Seat  dying.Seat
	C     creature
}

func seated(t *testing.T, rules string, s dying.Seat, c creature) *player {
	return &player{t, named(t, rules), s, c}
}

func (p *player) restart(out dying.Outcome, err error) dying.Outcome {
	p.t.Helper()
	b, marshalErr := json.Marshal(p)
	p.Seat, p.C = dying.Seat{}, creature{}
	if err := errors.Join(err, marshalErr, json.Unmarshal(b, p)); err != nil {
		p.t.Fatal(err)
	}
	return out
}

func (p *player) play(step dying.Step, faces ...int) dying.Outcome {
	p.t.Helper()
	return p.restart(p.rules.With(dice.Script(faces...)).Play(&p.Seat, &p.C, step))
}

func (p *player) answer(step dying.Step, own []int, faces ...int) dying.Outcome {
	p.t.Helper()
	return p.restart(p.rules.With(dice.Script(faces...)).Answer(&p.Seat, &p.C, step, p.Seat.Pending().ID, own...))
}

// refuses checks that a call fails for a reason, and changes nothing.
func (p *player) refuses(reason dying.Reason, call func(*dying.Game) (dying.Outcome, error)) {
	p.t.Helper()
	before, _ := json.Marshal(p)
	if _, err := call(p.rules.With(dice.Script())); !errors.Is(err, reason) {
		p.t.Errorf("got %v, want %v", err, reason)
	}
	after, _ := json.Marshal(p)
	same(p.t, "state", string(after), string(before))
}

func (p *player) refusesStep(reason dying.Reason, step dying.Step) {
	p.t.Helper()
	p.refuses(reason, func(g *dying.Game) (dying.Outcome, error) { return g.Play(&p.Seat, &p.C, step) })
}

func (p *player) refusesAnswer(reason dying.Reason, step dying.Step, id int64, faces ...int) {
	p.t.Helper()
	p.refuses(reason, func(g *dying.Game) (dying.Outcome, error) { return g.Answer(&p.Seat, &p.C, step, id, faces...) })
}

func TestAPromptNamesTheWholeRoll(t *testing.T) {
	before := creature{HP: 5, MaxHP: 40, Con: 2, Features: dying.Having(dying.Lucky)}
	p := seated(t, "wounds", dying.Seat{Name: "Mira", OwnDice: dying.OwnSaves}, before)
	adv := mod{Advantage: true}
	step := damage(30, adv, bless)

	same(t, "prompt", p.play(step).Prompt, &dying.Prompt{ID: 1, Who: "Mira", Purpose: "drop-save", Cause: "damage", Ability: dying.Constitution,
		DC: 15, Notation: "2d20 keep highest + 1d4 + 2", Dice: []dice.Die{{Sides: 20}, {Sides: 20}, {Sides: 4, Label: "bless"}},
		Modifiers: []mod{{Source: "constitution", Bonus: 2}, adv, bless, {Source: "lucky", Only: dying.Save | dying.DeathSave, RerollOne: true}}})
	same(t, "creature", p.C, before)

	p.refusesStep(dying.ErrRollPending, heal(1))
	for _, faces := range [][]int{{}, {5, 5}, {5, 5, 1, 1}, {5, 5, 5}, {0, 5, 1}, {5, 21, 1}} {
		p.refusesAnswer(dying.ErrInvalid, step, 1, faces...)
	}
	p.refusesAnswer(dying.ErrStale, step, 2, 5, 5, 1)
	p.refusesAnswer(dying.ErrStale, damage(30), 1, 5, 5, 1)
	p.refusesAnswer(dying.ErrStale, heal(1), 1, 5, 5, 1)

	same(t, "reroll", p.answer(step, []int{1, 1, 4}).Prompt.String(), "drop save: 1d20 in place of the 1 against DC 15")
	p.refusesAnswer(dying.ErrStale, step, 1, 1, 1, 4)
	out := p.answer(step, []int{20})
	same(t, "roll", firstRoll(t, out.Events).Dice, []dice.Die{{Sides: 20, Face: 1, Dropped: true, ByHand: true}, {Sides: 20, Face: 1, Dropped: true, ByHand: true},
		{Sides: 4, Face: 4, Label: "bless", ByHand: true}, {Sides: 20, Face: 20, Label: "lucky", ByHand: true}})
	same(t, "public", out.Public, out.Events)
	same(t, "done", p.Seat.Pending() == nil && p.C.HP == 1, true)
	p.refusesAnswer(dying.ErrStale, step, 2, 20)
}

func TestTheGamesDiceAreNotRolledAfresh(t *testing.T) {
	p := seated(t, "wounds", dying.Seat{OwnDice: dying.OwnSaves}, creature{HP: 5, MaxHP: 20})
	step := func(g *dying.Game, c *creature) (events, error) {
		first, err := g.Damage(c, dying.Hit{Amount: 5})
		if err != nil {
			return nil, err
		}
		second, err := g.EndTurn(c)
		return append(first, second...), err
	}
	p.play(step)
	same(t, "the contusion's die", p.answer(step, []int{1}, 40, 3, 6).Prompt.Notation, "1d20 - 1d4")
	same(t, "nothing has changed yet", p.C.HP, 5)
	out := p.answer(step, []int{11, 2})
	same(t, "the game's die", out.Events[4].Roll.Dice, []dice.Die{{Sides: 100, Face: 40}})
	same(t, "wounds", p.C.Wounds, 1)
}

func TestWhichDiceAreOwn(t *testing.T) {
	p := seated(t, "", dying.Seat{OwnDice: dying.OwnSaves}, creature{MaxHP: 20})
	says(t, p.play(aid(0), 2).Events[1:], "first aid: 2 against DC 10, failure")
	p.Seat.OwnDice = dying.AllOwnDice
	same(t, "skill", p.play(aid(0)).Prompt.Skill, dying.Medicine)
	same(t, "hours", p.answer(aid(0), []int{12}).Prompt.String(), "hours until waking: 1d4")
	p.answer(aid(0), []int{4})
	same(t, "wakes in", p.C.WakeIn, 4*dying.Hour)

	p.Seat.OwnDice++
	if _, err := p.rules.With(nil).Play(&p.Seat, &p.C, heal(1)); !errors.Is(err, dying.ErrInvalid) {
		t.Errorf("got %v", err)
	}
}

func TestAPromptLapses(t *testing.T) {
	p := seated(t, "", dying.Seat{OwnDice: dying.OwnSaves}, creature{MaxHP: 20})
	p.play(start())
	p.Seat.Cancel()
	p.refusesAnswer(dying.ErrStale, start(), 1, 5)

	p.play(start())
	p.C.TempHP = 3 // the host changed it behind the seat's back
	p.refusesAnswer(dying.ErrStale, start(), 2, 5)
	p.play(heal(1))
	same(t, "pending", p.Seat.Pending(), nil)

	p.refusesStep(dying.ErrInvalid, nil)
	p.refuses(dying.ErrInvalid, func(g *dying.Game) (dying.Outcome, error) { return g.Play(nil, &p.C, start()) })
	p.refuses(dying.ErrInvalid, func(g *dying.Game) (dying.Outcome, error) { return g.Answer(&p.Seat, nil, start(), 1) })
	for _, text := range []string{`{"pending":{"prompt":{}}}`, `{"pending":{"prompt":{"dice":[{"sides":0}]}}}`, `{"secrte":true}`} {
		if json.Unmarshal([]byte(text), new(dying.Seat)) == nil {
			t.Errorf("read %s", text)
		}
	}
}

// twoWorlds returns a creature that a secret save has killed, and one that it has made stable.
func twoWorlds(t *testing.T, rules string) (dead, stable *player) {
	c := creature{MaxHP: 20, Successes: 2, Failures: 2}
	dead, stable = seated(t, rules, dying.Seat{Secret: true}, c), seated(t, rules, dying.Seat{Secret: true}, c)
	says(t, dead.play(start(), 4).Public, "death save: rolled in secret")
	says(t, stable.play(start(), 14, 2).Public, "death save: rolled in secret")
	same(t, "fates", []dying.Status{dead.C.Status(), stable.C.Status()}, []dying.Status{dying.Dead, dying.Stable})
	return dead, stable
}

func TestSecretOutcomesLookAlike(t *testing.T) {
	dead, stable := twoWorlds(t, "exhaustion")
	both := func(step dying.Step, want ...string) {
		t.Helper()
		a, b := dead.play(step, 15, 15, 15, 3), stable.play(step, 15, 15, 15, 3)
		says(t, a.Public, want...)
		same(t, "public", b.Public, a.Public)
		same(t, "view", stable.Seat.View(stable.C), dead.Seat.View(dead.C))
	}
	same(t, "view", dead.Seat.View(dead.C), dying.View{Creature: creature{MaxHP: 20, Successes: 2, Failures: 2}, Status: dying.Unknown, Hidden: true})
	both(start(), "death save: rolled in secret")
	both(with((*dying.Game).GrantTempHP, 2), "gains 2 temporary hit points (2)")
	both(damage(3), "takes 3 damage", "loses 2 temporary hit points (0)")
	both(record(false), "death save: rolled in secret")
	both(set(dying.Failures, 1))
	both(set(dying.BarbarianLevel, 3))
	both(wait(dying.Round))
	for _, p := range []*player{dead, stable} {
		p.refusesStep(dying.ErrTurnDue, wait(dying.Hour))
		p.refusesStep(dying.ErrInvalid, heal(-1))
	}
	both(playOut, "death save: rolled in secret")
	both(wait(dying.Hour))
	same(t, "played out, it still looks dying", dead.Seat.View(dead.C).Creature.Stable, false)
	same(t, "and has no time to wake", dead.Seat.View(dead.C).Creature.WakeIn, 0)
	both(start())
	both(damage(1), "takes 1 damage")
	for p, cause := range map[*player]string{dead: dying.CauseFailures, stable: "a fall"} {
		p.play(with((*dying.Game).Kill, "a fall"))
		same(t, "a death that all saw leaves no secret", p.Seat.View(p.C), dying.View{Creature: p.C, Status: dying.Dead})
		same(t, "cause", p.C.Death.Cause, cause)
	}
}

func TestSecretSavesAreThrownForTheDeadToo(t *testing.T) {
	dead, stable := twoWorlds(t, "standard")
	dead.refusesStep(dying.ErrDice, start())
	stable.refusesStep(dying.ErrDice, start())
}

func TestTheDropSavesDiceAreSecret(t *testing.T) {
	out := seated(t, "wounds", dying.Seat{Secret: true}, creature{HP: 1, MaxHP: 20}).play(damage(1), 8)
	says(t, out.Public, "takes 1 damage", "loses 1 hit point (0)", "is dying", "drop save: rolled in secret", "gains a Wound (1)")
	same(t, "the game master's", firstRoll(t, out.Events).Natural, 8)
}

// Being stable unseen cost a level that brings disadvantage, which players cannot know of.
func TestAnOwnFaceCountsWhenTheSecretSaveNeedsMoreDice(t *testing.T) {
	p := seated(t, "exhaustion", dying.Seat{Secret: true, OwnDice: dying.OwnSaves}, creature{MaxHP: 20, Successes: 2, Exhaustion: 4})
	p.play(record(true), 1)
	p.play(damage(1))
	same(t, "prompt", p.play(start(bless)).Prompt.Notation, "1d20 + 1d4")
	same(t, "dice", firstRoll(t, p.answer(start(bless), []int{16, 2}, 18).Events).Dice, []dice.Die{{Sides: 20, Face: 16, ByHand: true},
		{Sides: 20, Face: 18, Dropped: true}, {Sides: 4, Face: 2, Label: "bless", ByHand: true}})
}

func TestASecretInjuryCanBeTakenBack(t *testing.T) {
	_, p := twoWorlds(t, "standard")
	p.play(with((*dying.Game).GiveInjury, "contusion"), 1, 1)
	p.play(with((*dying.Game).RemoveInjury, "contusion"))
	same(t, "hurt", p.C.Body.Hurt(), false)
}

func TestWhatReveals(t *testing.T) {
	dead, stable := twoWorlds(t, "standard")
	out := dead.play(heal(3))
	says(t, out.Public, "is no longer a secret; this is what happened", "death save: 4 against DC 10, failure", "gains a failure (3)", "dies (failures)")
	same(t, "count", out.Public[0].Amount, 3)
	same(t, "the game master is told", errors.Is(out.Refused, dying.ErrDead), true)
	same(t, "view", dead.Seat.View(dead.C), dying.View{Creature: dead.C, Status: dying.Dead})
	dead.refusesStep(dying.ErrDead, heal(3))

	stable.play(playOut)
	says(t, stable.play(wait(2*dying.Hour-1)).Public)
	got := stable.play(wait(1)).Public
	same(t, "waking", []dying.EventKind{got[0].Kind, got[len(got)-1].Kind}, []dying.EventKind{dying.EventRevealed, dying.EventRecovered})

	for name, step := range map[string]dying.Step{
		"first aid": aid(0), "a kit": (*dying.Game).Stabilize,
		"a spell for the dead": with((*dying.Game).SetRemains, dying.Piece), "a lost part": with((*dying.Game).GiveInjury, "arm"),
		"a lost leg":         with((*dying.Game).GiveInjury, "leg"),
		"the host's healing": func(g *dying.Game, c *creature) (events, error) { return g.Sync(c, 3, 20) },
	} {
		_, stable = twoWorlds(t, "standard")
		stable.play(step, 1)
		same(t, name, stable.Seat.View(stable.C).Hidden, false)
	}

	_, stable = twoWorlds(t, "no-stabilizing")
	stable.refusesStep(dying.ErrForbidden, aid(0))
	stable.refusesStep(dying.ErrDice, (*dying.Game).Injure)
	same(t, "the game master's reveal", len(stable.Seat.Reveal()), 7)
	same(t, "twice", stable.Seat.Reveal(), nil)

	dead, _ = twoWorlds(t, "standard")
	dead.Seat.Secret = false
	same(t, "no longer secret", dead.Seat.View(dead.C).Status, dying.Dead)
	same(t, "and told so", len(dead.play(start()).Public), 4)
}

func TestVisibleEffectsReveal(t *testing.T) {
	p := seated(t, "wounds", dying.Seat{Secret: true}, creature{HP: 1, MaxHP: 20})
	hidden := func(step dying.Step, faces ...int) bool { p.play(step, faces...); return p.Seat.View(p.C).Hidden }
	same(t, "wounds", []bool{hidden(damage(1), 2), hidden(start()), hidden(end(), 15), hidden(end(), 1), hidden(end(), 2)},
		[]bool{false, false, true, false, true})
	same(t, "unconscious, it died unseen", p.C.Dead, true)

	p = seated(t, "darker", dying.Seat{Secret: true}, creature{MaxHP: 20})
	same(t, "darker", []bool{hidden(damage(1)), hidden(start(), 2), hidden(start(), 2)}, []bool{true, true, false})
}

func TestOwnDiceInSecret(t *testing.T) {
	for _, face := range []int{4, 14} {
		p := seated(t, "", dying.Seat{Secret: true, OwnDice: dying.OwnSaves}, creature{MaxHP: 20, Successes: 2, Failures: 2})
		for id := range int64(2) { // the second save is asked for, though it is stable or dead
			same(t, "prompt", p.play(start()).Prompt, &dying.Prompt{ID: id + 1, Purpose: "death-save", Cause: "turn", DC: 10, Notation: "1d20", Dice: []dice.Die{{Sides: 20}}})
			out := p.answer(start(), []int{face}, 2)
			says(t, out.Public, "death save: rolled in secret")
			same(t, "refused", out.Refused, nil)
			same(t, "dead", p.C.Dead, face == 4)
		}
	}
}

func TestWithheldEventsOutliveAReusedBuffer(t *testing.T) {
	g := named(t, "").With(dice.Script(40, 1, 1, 11, 1, 12, 2)).ReuseEvents()
	s, c := dying.Seat{Secret: true}, creature{MaxHP: 20}
	var want []string
	for _, step := range []dying.Step{(*dying.Game).Injure, start(bless), start(mod{Dice: 1, Sides: 6, Bonus: 1})} {
		out, err := g.Play(&s, &c, step)
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, lines(out.Events)...)
	}
	says(t, s.Reveal()[1:], want...)
}
