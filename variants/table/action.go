package table

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// An action is one engine call, as data, so that it can wait for a player's
// dice in a save file. Its amount has already been rolled.
type action struct {
	Call      string                `json:"call"`
	Hit       dying.Hit             `json:"hit,omitzero"`
	Amount    int                   `json:"amount,omitzero"`
	Span      dying.Seconds         `json:"span,omitzero"`
	Name      string                `json:"name,omitzero"`
	Part      injury.Part           `json:"part,omitzero"`
	Remains   dying.Remains         `json:"remains,omitzero"`
	Yes       bool                  `json:"yes,omitzero"` // the call's one switch, such as fed
	Modifiers []dying.Modifier      `json:"modifiers,omitzero"`
	Casting   *resurrection.Casting `json:"casting,omitzero"`
	// Next says that the turn then passes on, with Modifiers.
	Next bool `json:"next,omitzero"`

	rules *variants.Rules
}

var errNoCall = errors.New("there is no such call")

// run is the action as a [dying.Step].
func (a *action) run(g *dying.Game, c *dying.Creature) ([]dying.Event, error) {
	switch a.Call {
	case "damage":
		return g.Damage(c, a.Hit, a.Modifiers...)
	case "drop":
		return g.Drop(c, a.Modifiers...)
	case "kill":
		return g.Kill(c, a.Name)
	case "heal":
		return g.Heal(c, a.Amount)
	case "temp":
		if a.Yes {
			return g.ReplaceTempHP(c, a.Amount)
		}
		return g.GrantTempHP(c, a.Amount)
	case "start":
		return g.StartTurn(c, a.Modifiers...)
	case "end":
		return g.EndTurn(c, a.Modifiers...)
	case "playout":
		return g.PlayOut(c, a.Modifiers...)
	case "deathsave":
		return g.DeathSave(c, a.Amount, a.Modifiers...)
	case "aid":
		return g.FirstAid(c, a.Amount, a.Modifiers...)
	case "kit":
		return g.Stabilize(c)
	case "exhaust":
		return g.Exhaust(c, a.Amount)
	case "drain":
		return g.Drain(c, a.Amount)
	case "maxhp":
		return g.SetMaxHP(c, a.Amount)
	case "wait":
		return g.Elapse(c, a.Span)
	case "short":
		return g.ShortRest(c)
	case "long":
		return g.LongRest(c, a.Yes)
	case "trauma":
		return g.Trauma(c, a.Modifiers...)
	case "injure":
		return g.Injure(c)
	case "inflict":
		return g.GiveInjury(c, a.Name)
	case "cure":
		return g.RemoveInjury(c, a.Name)
	case "train":
		return g.Train(c, a.Part, a.Amount, a.Yes)
	case "prosthesis":
		return g.FitProsthesis(c, a.Part)
	case "regrow":
		return g.Regrow(c)
	case "revive":
		if a.Casting != nil {
			return a.rules.Revival().Cast(g, c, *a.Casting)
		}
	case "repose":
		return a.rules.Revival().Repose(g, c)
	case "remains":
		return g.SetRemains(c, a.Remains)
	case "feature":
		return g.SetFeature(c, a.Name, a.Yes)
	case "modifier":
		return g.SetModifiers(c, a.Name, a.Modifiers...)
	case "record":
		return g.RecordSave(c, a.Yes)
	case "set":
		return g.Set(c, a.Name, a.Amount)
	case "rules":
		return g.Adopt(c)
	}
	return nil, errNoCall
}
