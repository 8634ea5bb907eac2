package variants

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

// Revive casts a spell on a dead character, and keeps all the host's records of
// them in step: the creature, the character and the grave. It happens whole or
// not at all. The action is a [resurrection.Casting.Action], with any game time in
// At. The graveyard may be nil if the death was not recorded.
//
// XP that a funeral handed out does not come back, and XP lost under "lost-knowledge"
// leaves both the creature and the character. Where the rules let a casting fail, the
// character stays dead.
func (r *Rules) Revive(src dice.Source, c *dying.Creature, who *funeral.Character, yard funeral.Graveyard, casting dying.Action) ([]dying.Event, error) {
	if c == nil || who == nil || casting.Verb != dying.VerbRevive {
		return nil, dying.Refuse(refusal.Invalid("revival", "missing", "a revival needs a creature, a character and a casting"))
	}
	body, game := *c, r.Dying().With(src)
	var events []dying.Event
	var err error
	if who.Rites.FuneralHeld && who.XP < body.XP {
		if events, err = game.Set(&body, dying.XP, who.XP); err != nil {
			return nil, err
		}
	}
	cast, err := game.Act(&body, casting)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(cast, func(e dying.Event) bool { return e.Kind == dying.EventRevived }); i >= 0 {
		at := cast[i].At
		if who.Dead {
			if err := who.Revive(yard, int64(at)); err != nil {
				return nil, err
			}
		}
		if r.revival.LostKnowledge && c.Death.Ago+clockRan(c, at) > r.revival.KnowledgeLasts {
			who.XP = 0
		}
	}
	*c = body
	return append(events, cast...), nil
}

// clockRan returns how far a creature's clock ran to reach a time. A clock that had
// never started begins at that time, and so ran for 0.
func clockRan(c *dying.Creature, to dying.Seconds) dying.Seconds {
	if c.Clock == 0 && !c.ClockStarted {
		return 0
	}
	return to - c.Clock
}
