package live_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
)

// overwrite changes an outcome's prompt and events in place.
func overwrite(out live.Outcome) {
	if p := out.Prompt; p != nil {
		clear(p.Dice)
		clear(p.Modifiers)
		*p = dying.Prompt{}
	}
	clear(out.Events)
	clear(out.Public)
}

func TestChangingWhatASeatReturnedLeavesTheSeatAlone(t *testing.T) {
	for name, s := range map[string]live.Seat{
		"own dice": {OwnDice: live.OwnSaves}, "own dice in secret": {OwnDice: live.OwnSaves, Secret: true}, "secret": secret,
	} {
		for _, mods := range [][]dying.Modifier{nil, {bless}} { // one die, and two
			p := seated(t, "wounds", s, creature{HP: 1, MaxHP: 20, Con: 1, Features: dying.Having(dying.UndeadFortitude)})
			g := p.game(2, 2, 2, 2)
			out, err := p.Seat.Play(g, &p.C, damage(4, mods...))
			for ; err == nil; out, err = p.Seat.RollFor(g, &p.C, p.Seat.Asked) {
				before := asJSON(t, p)
				overwrite(out)
				overwrite(live.Outcome{Prompt: p.Seat.Pending()})
				w := p.Seat.Waiting()
				if w != nil {
					overwrite(w.Outcome)
					clear(w.Action.Modifiers)
					*w.Action = action{}
				}
				if same(t, name, asJSON(t, p), before); w == nil {
					break
				}
			}
			same(t, "error", err, nil)
			same(t, "it failed both saves", p.C.Wounds, 1)
		}
	}
}

func TestTheHostMayReuseItsTimeAndArguments(t *testing.T) {
	p := amendedSeat(t, live.Seat{OwnDice: live.OwnSaves}, creature{MaxHP: 20}, dying.Amendment{Name: "prayer",
		Actions: map[dying.Verb]func(*dying.Call, *action) error{"pray": func(x *dying.Call, _ *action) error {
			x.PlayerRoll("prayer", 1, 6)
			return nil
		}}})
	pray := func() action { return action{Verb: "pray", At: new(dying.Hour), Args: []byte("1")} }
	a := pray()
	p.Seat.Play(p.game(), &p.C, a)
	*a.At, a.Args[0] = dying.Day, '2'
	same(t, "action", *p.Seat.Waiting().Action, pray())
}
