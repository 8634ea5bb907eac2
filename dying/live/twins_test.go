package live_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// anyAction draws what can befall a creature without anyone examining it.
var anyAction = rapid.SampledFrom([]action{
	start, start, start, end, end, playOut, damage(1), damage(3), damage(40), wait(dying.Round), wait(dying.Hour), wait(dying.Day),
	{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 2, Close: true, Types: effect.Fire}},
	{Verb: dying.VerbTempHP, Amount: 2}, {Verb: dying.VerbExhaust, Amount: 1}, {Verb: dying.VerbTrauma},
	{Verb: dying.VerbInjure, Name: "eye"}, {Verb: dying.VerbCure, Name: "eye"}, {Verb: dying.VerbShortRest}, {Verb: "exert"},
	{Verb: dying.VerbRecord, Option: "failure"}, {Verb: dying.VerbCalledSave, Amount: 10}, {Verb: dying.VerbAdopt},
	{Verb: dying.VerbGain, Name: dying.NoHealing, Span: dying.Span{Time: dying.Hour}}, {Verb: dying.VerbLose, Name: dying.Suffocating},
	{Verb: dying.VerbModify, Name: "bless", Modifiers: []dying.Modifier{bless}, Span: dying.Span{Until: dying.NextTurnEnd}},
	{Verb: dying.VerbStartTurn, At: new(3 * dying.Hour)}, {Verb: resurrection.VerbRepose},
	{Verb: dying.VerbSet, Name: dying.XP, Amount: 5, At: new(5 * dying.Hour)}, {Verb: dying.VerbRecord, Option: "success", At: new(2 * dying.Hour)},
})

func anyPlayer(t *rapid.T, s live.Seat) *player {
	names := rapid.SampledFrom([]string{"standard", "wounds", "darker", "pf2e", "negative-hp", "death-timer", "fight-on"}).Draw(t, "way") +
		rapid.SampledFrom([]string{"", "+exhaustion", "+srd-2024", "+injuries+exhaustion+srd-2024"}).Draw(t, "more")
	features := rapid.SliceOfN(rapid.SampledFrom([]string{dying.Lucky, dying.HeroicInspiration, dying.BardicInspiration, dying.Raging,
		dying.Suffocating, dying.Regeneration, dying.Periapt}), 0, 2).Draw(t, "features")
	c := creature{HP: 1, MaxHP: 20, Con: 1, Exhaustion: rapid.IntRange(0, 5).Draw(t, "exhaustion"), Features: dying.Having(features...)}
	return seated(t, names, s, c)
}

// heard is all that the players get from one action.
type heard struct {
	Err     string
	Prompts []string
	Public  []dying.Event
	View    live.View
}

// hear plays an action to its end, and also returns what the game master is told.
func (p *player) hear(src dice.Source, a action) (h heard, events []dying.Event) {
	g := p.rules.With(src)
	out, err := p.Seat.Play(g, &p.C, a)
	for ; err == nil; out, err = p.Seat.RollFor(g, &p.C, out.Prompt.ID) {
		h.Public, events = append(h.Public, p.restart(out, nil).Public...), append(events, out.Events...)
		if out.Prompt == nil {
			break
		}
		h.Prompts = append(h.Prompts, out.Prompt.String())
	}
	if err != nil {
		h.Err = err.Error()
		p.Seat.Cancel()
	}
	h.View = p.view()
	return h, events
}

func TestTwinsWithOtherDiceLookAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := anyPlayer(t, live.Seat{Secret: true, OwnDice: live.OwnDice(rapid.IntRange(0, 2).Draw(t, "own"))})
		b := new(*a)
		diceA, diceB := dice.Seeded(rapid.Uint64().Draw(t, "a")), dice.Seeded(rapid.Uint64().Draw(t, "b"))
		first := action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 2, KnockOut: rapid.IntRange(0, 5).Draw(t, "knock-out") == 0}}
		for _, next := range append([]action{first}, rapid.SliceOfN(anyAction, 4, 16).Draw(t, "story")...) {
			x, eventsA := a.hear(diceA, next)
			y, eventsB := b.hear(diceB, next)
			if has(eventsA, dying.EventRecovered) || has(eventsB, dying.EventRecovered) || a.C.HP > 0 || a.C.Dead && b.C.Dead && !x.View.Hidden && !y.View.Hidden {
				return
			}
			same(t, string(next.Verb), y, x)
			if err := a.rules.Validate(x.View.Creature); err != nil {
				t.Fatal("the players' view is impossible: ", err)
			}
		}
	})
}

func TestAnsweringPromptsIsRolling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPlayer(t, live.Seat{OwnDice: live.OwnDice(rapid.IntRange(0, 2).Draw(t, "own"))})
		seed, c := rapid.Uint64().Draw(t, "seed"), p.C
		src, g := dice.Seeded(seed), p.rules.With(dice.Seeded(seed))
		for _, next := range rapid.SliceOfN(anyAction, 1, 12).Draw(t, "story") {
			want, err := g.Act(&c, next)
			if errors.Is(err, dying.ErrEndless) {
				return
			}
			h, got := p.hear(src, next)
			same(t, "events", got, want)
			same(t, "public", h.Public, want)
			same(t, "refused", h.Err != "", err != nil)
			same(t, "creature", p.C, c)
		}
	})
}

// loaded is a source whose dice all show one face, or their highest.
type loaded int

func (face loaded) Roll(t dice.Throw) error {
	for i := range t.Dice {
		t.Dice[i].Face = min(int(face), t.Dice[i].Sides)
	}
	return nil
}

func TestSecrecyDoesNotChangeWhatHappens(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPlayer(t, live.Seat{Secret: true})
		for _, next := range append([]action{damage(2)}, rapid.SliceOfN(anyAction, 1, 12).Draw(t, "story")...) {
			src, c := loaded(rapid.IntRange(1, 20).Draw(t, "face")), p.C
			want, _ := p.rules.With(src).Act(&c, next)
			h, got := p.hear(src, next)
			if h.Err != "" { // as it may be, because of the secret
				continue
			}
			same(t, "events", slices.DeleteFunc(got, func(e dying.Event) bool { return e.Kind == live.EventVisible }), want)
			same(t, "creature", p.C, c)
		}
	})
}
