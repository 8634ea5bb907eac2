package dying_test

import (
	"errors"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
)

func TestAStepWithNothingToHideIsPlayedOpenly(t *testing.T) {
	p := seated(t, "", dying.Seat{Secret: true}, creature{MaxHP: 20, Stable: true, WakeIn: dying.Hour})
	says(t, p.play(playOut).Public)
	says(t, p.play(with((*dying.Game).GrantTempHP, 2)).Public, "gains 2 temporary hit points (2)")
	same(t, "view", p.Seat.View(p.C), dying.View{Creature: creature{MaxHP: 20, TempHP: 2, Stable: true, WakeIn: dying.Hour}, Status: dying.Stable})
}

func TestASecretRollOfTheKnownStable(t *testing.T) {
	c := creature{MaxHP: 20, Stable: true, WakeIn: dying.Hour}
	p := seated(t, "", dying.Seat{Secret: true}, c)
	p.play(func(g *dying.Game, c *creature) (events, error) { return g.Trauma(c) }, 7)
	same(t, "as last known", p.Seat.View(p.C).Creature, c)
	says(t, p.Seat.Reveal(), "is no longer a secret; this is what happened", "trauma: 7, no injury")
}

func TestOneHitPointCannotBeHidden(t *testing.T) {
	p := seated(t, "wounds", dying.Seat{Secret: true}, creature{MaxHP: 20})
	same(t, "with no Wounds, it looked unhurt before too", p.play(end(), 20).Public[0].Kind, dying.EventRevealed)

	p = seated(t, "", dying.Seat{Secret: true}, creature{MaxHP: 20})
	p.play(start(), 12)
	play(t, p.rules, &p.C, heal(1))
	same(t, "healed behind the seat's back", p.Seat.View(p.C), dying.View{Creature: creature{HP: 1, MaxHP: 20}, Status: dying.Up})
}

func TestABodyThatFailsToDisintegrateReveals(t *testing.T) {
	dead, _ := twoWorlds(t, "standard")
	dead.play(hit(dying.Hit{Amount: 1, Disintegrate: true}))
	same(t, "hidden", dead.Seat.View(dead.C).Hidden, false)
}

func TestSecretDiceThatFailAreNotRolledAgainInTheOpen(t *testing.T) {
	for _, fails := range []string{dying.PurposeDeathSave, dying.PurposeWake} {
		failed := false
		src := dice.SourceFunc(func(throw dice.Throw) error {
			if throw.Purpose == fails && !failed {
				failed = true
				return errors.New("the dice server is away")
			}
			return stuck(4).Roll(throw)
		})
		c := creature{MaxHP: 20, Successes: 2}
		out, err := named(t, "").With(src).Play(&dying.Seat{Secret: true}, &c, start(mod{Bonus: 6}))
		if !errors.Is(err, dying.ErrDice) || c.Stable {
			t.Errorf("%s: got %v, %v", fails, out.Public, err)
		}
	}
}

func TestTheGameRollsTheDieThatPlayersCannotKnowOf(t *testing.T) {
	p := seated(t, "", dying.Seat{Secret: true, OwnDice: dying.OwnSaves}, creature{MaxHP: 20, Successes: 2})
	p.rules = amended(t, dying.Amendment{Name: "fading", Adjust: func(c *creature, _ *dying.Roll) (mod, bool) {
		return mod{Disadvantage: true}, c.Failures > 0
	}})
	step := start(mod{Dice: 1, Sides: 4})
	p.play(step)
	p.answer(step, []int{4, 1})
	same(t, "asked for", p.play(step).Prompt.Notation, "1d20 + 1d4")
	same(t, "dice", firstRoll(t, p.answer(step, []int{15, 3}, 12, 2).Events).Dice,
		[]dice.Die{{Sides: 20, Face: 15, ByHand: true, Dropped: true}, {Sides: 20, Face: 12}, {Sides: 4, Face: 3, ByHand: true}})
	same(t, "wakes in", p.C.WakeIn, 2*dying.Hour)
}
