package table

import (
	"errors"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
)

type action = tablestate.Action

var errNoCall = errors.New("there is no such call")

// stepOf returns an action as a [dying.Step].
func stepOf(a *action, rules *variants.Rules) dying.Step {
	return func(g *dying.Game, c *dying.Creature) ([]dying.Event, error) { return act(a, rules, g, c) }
}

func counterOf(c *dying.Creature, name string) int {
	if n, ok := map[string]int{dying.HP: c.HP, dying.MaxHP: c.MaxHP, dying.TempHP: c.TempHP, dying.Drain: c.Drain, dying.Successes: c.Successes,
		dying.Failures: c.Failures, dying.Wounds: c.Wounds, dying.Exhaustion: c.Exhaustion, dying.RevivalPenalty: c.RevivalPenalty, dying.XP: c.XP}[name]; ok {
		return n
	}
	return c.Counters.Get(name)
}

func act(a *action, rules *variants.Rules, g *dying.Game, c *dying.Creature) ([]dying.Event, error) {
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
			return rules.Revival().Cast(g, c, *a.Casting)
		}
	case "repose":
		return rules.Revival().Repose(g, c)
	case "remains":
		return g.SetRemains(c, a.Remains)
	case "feature":
		return g.SetFeature(c, a.Name, a.Yes)
	case "modifier":
		return g.SetModifiers(c, a.Name, a.Modifiers...)
	case "record":
		return g.RecordSave(c, a.Yes)
	case "change":
		return g.Set(c, a.Name, counterOf(c, a.Name)+a.Amount)
	case "set":
		return g.Set(c, a.Name, a.Amount)
	case "rules":
		return g.Adopt(c)
	}
	return nil, errNoCall
}
