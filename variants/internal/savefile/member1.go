package savefile

import (
	"encoding/json"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
)

// A member1 is a creature in format 1, which kept its level and its waiting action beside it.
type member1 struct {
	tablestate.Member
	Level   int      `json:"level"`
	Waiting *action1 `json:"waiting"`
}

// An action1 is an engine call of the first release.
type action1 struct {
	Call string `json:"call"`
	Hit  struct {
		dying.Hit
		Radiant bool `json:"radiant"`
	} `json:"hit"`
	Amount    int                  `json:"amount"`
	Span      dying.Seconds        `json:"span"`
	Name      string               `json:"name"`
	Part      string               `json:"part"`
	Remains   dying.Remains        `json:"remains"`
	Yes       bool                 `json:"yes"` // the call's only boolean argument, such as "replace" for temp
	Modifiers []dying.Modifier     `json:"modifiers"`
	Casting   resurrection.Casting `json:"casting"`
	Next      bool                 `json:"next"` // the turn then passes on
}

// calls1 gives the action for each of the first release's calls: first with Yes false,
// then with Yes true.
var calls1 = map[string][2]dying.Action{
	"damage": {{Verb: dying.VerbDamage}}, "drop": {{Verb: dying.VerbDrop}}, "kill": {{Verb: dying.VerbKill}}, "heal": {{Verb: dying.VerbHeal}},
	"start": {{Verb: dying.VerbStartTurn}}, "end": {{Verb: dying.VerbEndTurn}}, "playout": {{Verb: dying.VerbPlayOut}},
	"deathsave": {{Verb: dying.VerbCalledSave}}, "aid": {{Verb: dying.VerbFirstAid}}, "kit": {{Verb: dying.VerbStabilize}},
	"exhaust": {{Verb: dying.VerbExhaust}}, "drain": {{Verb: dying.VerbDrain}}, "maxhp": {{Verb: dying.VerbSet, Name: dying.MaxHP}},
	"trauma": {{Verb: dying.VerbTrauma}}, "injure": {{Verb: dying.VerbInjure}}, "inflict": {{Verb: dying.VerbInjure}}, "cure": {{Verb: dying.VerbCure}},
	"prosthesis": {{Verb: dying.VerbProsthesis}}, "regrow": {{Verb: dying.VerbRegrow}}, "remains": {{Verb: dying.VerbRemains}},
	"revive": {{Verb: dying.VerbRevive}}, "repose": {{Verb: resurrection.VerbRepose}}, "modifier": {{Verb: dying.VerbModify}}, "set": {{Verb: dying.VerbSet}},

	"temp":    {{Verb: dying.VerbTempHP}, {Verb: dying.VerbTempHP, Option: "replace"}},
	"train":   {{Verb: dying.VerbTrain}, {Verb: dying.VerbTrain, Option: "far"}},
	"feature": {{Verb: dying.VerbLose}, {Verb: dying.VerbGain}},
	"record":  {{Verb: dying.VerbRecord, Option: "failure"}, {Verb: dying.VerbRecord, Option: "success"}},
}

// upgrade returns the action, which has no verb if there is no such call.
func (old *action1) upgrade() dying.Action {
	a := calls1[old.Call][0]
	if old.Yes {
		a = calls1[old.Call][1]
	}
	a.Name, a.Amount, a.Hit, a.Modifiers = a.Name+old.Name+old.Part, old.Amount, old.Hit.Hit, old.Modifiers
	switch {
	case old.Hit.Radiant:
		a.Hit.Types = effect.Radiant
	case a.Verb == dying.VerbRemains:
		a.Name = old.Remains.String()
	case a.Verb == dying.VerbRevive:
		return old.Casting.Action()
	}
	return a
}

// upgrade returns a member as it is now kept, under the rules that are in play.
func (l *loader) upgrade(path string, old *member1) *tablestate.Member {
	if old == nil {
		return nil
	}
	m := &old.Member
	m.Creature.Level, m.Seat.Name = old.Level, ""
	if m.Waiting() != (old.Waiting != nil) {
		l.conflict(true, path, "waiting", "a pending roll and what is waiting for it must come together")
	} else if old.Waiting != nil {
		a := old.Waiting.upgrade()
		l.conflict(a.Verb == "", path, "waiting.call", "there is no such call")
		l.join(path+".seat", giveLevel(&m.Seat, old.Level))
		l.supply(m, a)
	}
	return m
}

// giveLevel sets the level in the copy of the creature that a waiting seat keeps.
// Without that, the seat would take the creature to have changed.
func giveLevel(s *live.Seat, level int) error {
	var seat, pending map[string]json.RawMessage
	var before dying.Creature
	data, _ := json.Marshal(s) // it has just been read, so it can be written
	for _, err := range []error{json.Unmarshal(data, &seat), json.Unmarshal(seat["pending"], &pending), json.Unmarshal(pending["before"], &before)} {
		if err != nil {
			return err
		}
	}
	before.Level = level
	pending["before"], _ = json.Marshal(before)
	seat["pending"], _ = json.Marshal(pending)
	data, _ = json.Marshal(seat)
	return json.Unmarshal(data, s)
}

// supply hands a seat the action that its prompt belongs to. If the action asks for a
// different roll under today's rules, it is started again and waits for that one.
func (l *loader) supply(m *tablestate.Member, a dying.Action) {
	game := l.Rules.With(dice.Script())
	if m.Seat.Supply(game, &m.Creature, a) == nil {
		return
	}
	m.Seat.Cancel()
	seat, c := m.Seat, m.Creature
	seat.OwnDice = live.AllOwnDice
	if out, err := seat.Play(game, &c, a); err == nil && out.Prompt != nil {
		seat.OwnDice, seat.Asked = m.Seat.OwnDice, 0
		m.Seat = seat
	}
}
