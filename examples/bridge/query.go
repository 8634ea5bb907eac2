package main

import (
	"cmp"
	"context"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// A query changes nothing.
type query struct {
	answer func(*variants.Rules, *request) (any, error)
	reads  []string // the keys of its arguments
}

var queries = map[string]query{
	"names":   {askNames, nil},
	"due":     {aboutCreature(askDue), []string{"modifiers"}},
	"odds":    {askOdds, []string{"question", "starts"}},
	"revival": {aboutCreature(askRevival), nil},
	"test":    {aboutCreature(askTest), []string{"test"}},
	"speed":   {aboutCreature(askSpeed), []string{"feet"}},
}

func aboutCreature(ask func(*variants.Rules, dying.Creature, *request) (any, error)) func(*variants.Rules, *request) (any, error) {
	return func(rules *variants.Rules, r *request) (any, error) {
		c, err := r.now(rules)
		if err != nil {
			return nil, err
		}
		return ask(rules, c, r)
	}
}

type namesReply struct {
	Names     []variants.Name `json:"names"`
	Features  []dying.Info    `json:"features"`
	Actions   []dying.Info    `json:"actions"`
	ShortRest dying.Seconds   `json:"shortRest"`
	LongRest  dying.Seconds   `json:"longRest"`
}

func askNames(rules *variants.Rules, _ *request) (any, error) {
	s := rules.Settings()
	return namesReply{catalog.Names(), rules.Features(), rules.Actions(), s.ShortRest, s.LongRest}, nil
}

type dueReply struct {
	dying.Due
	TurnDue bool   `json:"turnDue"`
	Text    string `json:"text"`
}

func askDue(rules *variants.Rules, c dying.Creature, r *request) (any, error) {
	due, err := rules.Due(c, r.Modifiers...)
	due.Events = worded(due.Events)
	return dueReply{due, rules.TurnDue(c), due.String()}, err
}

type oddsReply struct {
	odds.Odds
	Text string `json:"text"`
}

func askOdds(rules *variants.Rules, r *request) (any, error) {
	starts := r.Starts
	if starts == nil {
		c, err := r.now(rules)
		if err != nil {
			return nil, err
		}
		starts = []odds.End{{Creature: c, Chance: 1}}
	} else if r.Creature != nil {
		return nil, invalid("starts", "conflict", "odds begin from a creature or from starts, and not both")
	}
	all, err := odds.Chain(context.Background(), rules.Dying(), starts, *cmp.Or(r.Question, &odds.Question{}))
	if err != nil {
		return nil, err
	}
	return oddsReply{all[0], all[0].String()}, nil
}

type (
	revivalReply struct {
		Options []option `json:"options"`
	}
	option struct {
		resurrection.Option
		Text string `json:"text"`
	}
)

func askRevival(rules *variants.Rules, c dying.Creature, _ *request) (any, error) {
	return revivalReply{each(rules.Revival().Options(c), func(o resurrection.Option) option { return option{o, o.String()} })}, nil
}

func askTest(rules *variants.Rules, c dying.Creature, r *request) (any, error) {
	if r.Test == nil || r.Test.Kind == 0 && r.Test.Skill == "" {
		return nil, invalid("test", "missing", `the query needs a test with a kind or a skill, such as {"kind": "attack"}`)
	}
	return rules.Effects(c).On(*r.Test), nil
}

type speedReply struct {
	Walking int `json:"walking"`
	Other   int `json:"other"`
}

func askSpeed(rules *variants.Rules, c dying.Creature, r *request) (any, error) {
	if r.Feet == nil {
		return nil, invalid("feet", "missing", "the query needs feet, the creature's usual speed")
	}
	fx := rules.Effects(c)
	return speedReply{fx.Speed(*r.Feet), fx.OtherSpeed(*r.Feet)}, nil
}
