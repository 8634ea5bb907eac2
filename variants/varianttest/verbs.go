package varianttest

import (
	"cmp"
	"context"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// A task is what a step does. Most do one action of the engine's.
type task func(p *play) error

// verbs are read with the file, so that a malformed line is found even if no step
// ever reaches it. What follows "rules" and "creature" is for the rules to judge.
var verbs = define(
	verb{Syntax: typed.Syntax{Usage: "rules NAMES"}},
	verb{Syntax: typed.Syntax{Usage: "creature max=N"}},
	verb{withSaves(typed.Syntax{Usage: "damage N", Value: number, Flags: hitFlags}), readDamage},
	verb{withSaves(typed.Syntax{Usage: "drop"}), plain(dying.VerbDrop, "")},
	verb{typed.Syntax{Usage: "kill [old-age]", Flags: []string{dying.CauseOldAge}}, readKill},
	verb{typed.Syntax{Usage: "heal N", Value: number}, plain(dying.VerbHeal, "")},
	verb{typed.Syntax{Usage: "temp N", Value: number}, plain(dying.VerbTempHP, "")},
	verb{withSaves(typed.Syntax{Usage: "start"}), plain(dying.VerbStartTurn, "")},
	verb{withSaves(typed.Syntax{Usage: "end"}), plain(dying.VerbEndTurn, "")},
	verb{withSaves(typed.Syntax{Usage: "aid [mod=N]", Options: numbers("mod")}), readAid},
	verb{typed.Syntax{Usage: "kit"}, plain(dying.VerbStabilize, "")},
	verb{typed.Syntax{Usage: "exhaust N", Value: number}, plain(dying.VerbExhaust, "")},
	verb{typed.Syntax{Usage: "drain N", Value: number}, plain(dying.VerbDrain, "")},
	verb{typed.Syntax{Usage: "maxhp N", Value: number}, plain(dying.VerbSet, dying.MaxHP)},
	verb{typed.Syntax{Usage: "rest short|long [unfed]", Flags: []string{"short", "long", "unfed"}, OneOf: rests, Exclusive: [][]string{rests}}, readRest},
	verb{typed.Syntax{Usage: "wait 90s", Value: required("time", typed.Duration)}, readWait},
	verb{withSaves(typed.Syntax{Usage: "trauma"}), plain(dying.VerbTrauma, "")},
	verb{typed.Syntax{Usage: "injure"}, plain(dying.VerbInjure, "")},
	verb{typed.Syntax{Usage: "train PART days=N", Value: part, Options: []typed.Param{*required("days", typed.Number)},
		Flags: sights, Exclusive: [][]string{sights}}, readTrain},
	verb{typed.Syntax{Usage: "prosthesis PART", Value: part}, readProsthesis},
	verb{typed.Syntax{Usage: "regrow"}, plain(dying.VerbRegrow, "")},
	verb{typed.Syntax{Usage: "revive SPELL [unwilling] [pay=300] [bonus=N]", Value: required("spell", typed.Text),
		Options: append(numbers("bonus"), typed.Param{Name: "pay"}), Flags: []string{"unwilling"}}, readRevive},
	verb{typed.Syntax{Usage: "repose"}, plain(resurrection.VerbRepose, "")},
	verb{withSaves(typed.Syntax{Usage: "odds [damage=N]", Options: numbers("damage"), Flags: hitFlags}), readOdds},
	verb{typed.Syntax{Usage: "set COUNTER=N", Value: required("counter", typed.Counts)}, readSet},
	verb{typed.Syntax{Usage: "gain FEATURE [for=8h]", Value: feature, Options: []typed.Param{lasting}}, readFeature(dying.VerbGain)},
	verb{typed.Syntax{Usage: "lose FEATURE", Value: feature}, readFeature(dying.VerbLose)},
	verb{withSaves(typed.Syntax{Usage: "do ACTION", Value: required("action", typed.Text),
		Options: append(numbers("amount"), typed.Param{Name: "name"}, typed.Param{Name: "option"}, lasting)}), readDo},
)

var (
	number  = required("number", typed.Number)
	part    = required("part", typed.Text)
	feature = required("feature", typed.Text)
	lasting = typed.Param{Name: "for", Form: typed.Duration}

	hitFlags = slices.Concat(typed.HitFlags, typed.DamageTypes)
	rests    = []string{"short", "long"}
	sights   = []string{"near", "far"}
)

// source is that of a step's modifiers.
const source = "case"

// withSaves adds what modifies a step's rolls.
func withSaves(s typed.Syntax) typed.Syntax {
	s.Flags = slices.Concat(s.Flags, []string{"adv", "dis"})
	s.Options = append(s.Options, typed.Param{Name: "bonus", Form: typed.Dice})
	return s
}

func doing(action dying.Action) task { return func(p *play) error { return p.act(action) } }

// plain reads an action that has at most a number and modifiers.
func plain(verb dying.Verb, name string) func(*typed.Command) task {
	return func(c *typed.Command) task {
		return doing(dying.Action{Verb: verb, Name: name, Amount: c.Number(typed.Value, 0), Modifiers: c.Modifiers(source)})
	}
}

func readHit(c *typed.Command, amount string) dying.Hit {
	hit := c.Hit(nil)
	hit.Amount = c.Number(amount, 0)
	return hit
}

func readDamage(c *typed.Command) task {
	return doing(dying.Action{Verb: dying.VerbDamage, Hit: readHit(c, typed.Value), Modifiers: c.Modifiers(source)})
}

func readKill(c *typed.Command) task {
	cause := dying.CauseSpell
	if c.Has(dying.CauseOldAge) {
		cause = dying.CauseOldAge
	}
	return doing(dying.Action{Verb: dying.VerbKill, Name: cause})
}

func readAid(c *typed.Command) task {
	return doing(dying.Action{Verb: dying.VerbFirstAid, Amount: c.Number("mod", 0), Modifiers: c.Modifiers(source)})
}

func readRest(c *typed.Command) task {
	switch {
	case c.Has("short"):
		return doing(dying.Action{Verb: dying.VerbShortRest})
	case c.Has("unfed"):
		return doing(dying.Action{Verb: dying.VerbLongRest, Option: "unfed"})
	}
	return doing(dying.Action{Verb: dying.VerbLongRest})
}

func readWait(c *typed.Command) task {
	return doing(dying.Action{Verb: dying.VerbWait, Span: dying.Span{Time: c.Duration(typed.Value, 0)}})
}

func readTrain(c *typed.Command) task {
	sight := "near"
	if c.Has("far") {
		sight = "far"
	}
	return doing(dying.Action{Verb: dying.VerbTrain, Name: c.Raw(typed.Value), Amount: c.Number("days", 0), Option: sight})
}

func readProsthesis(c *typed.Command) task {
	return doing(dying.Action{Verb: dying.VerbProsthesis, Name: c.Raw(typed.Value)})
}

func readRevive(c *typed.Command) task {
	casting := resurrection.Casting{Spell: c.Raw(typed.Value), Unwilling: c.Has("unwilling"), Bonus: c.Number("bonus", 0)}
	if c.Given("pay") {
		var err error
		casting.Payment, err = resurrection.ParsePayment(c.Raw("pay"))
		c.OK(err)
	}
	return doing(casting.Action())
}

func readOdds(c *typed.Command) task {
	q := odds.Question{Hit: readHit(c, "damage"), Modifiers: c.Modifiers(source)}
	if q.Hit != (dying.Hit{}) && !c.Given("damage") {
		c.Refuse(typed.ErrAmbiguous, "missing", "damage", "a hit's flags need damage=")
	}
	return func(p *play) error {
		o, err := odds.Of(context.Background(), p.rules.Dying(), *p.creature, q)
		if err == nil {
			p.chances = map[string]float64{"dead": o.Dead, "stable": o.Stable, "up": o.Up, "dying": o.Dying}
		}
		return err
	}
}

func readSet(c *typed.Command) task {
	counts := c.Counts(typed.Value)
	if len(counts) != 1 && !c.Failed() {
		c.Refuse(typed.ErrAmbiguous, "repeated", "counter", "set takes one counter")
	}
	return func(p *play) error {
		counter, err := p.counter(counts[0].Name)
		if err != nil {
			return err
		}
		return p.act(dying.Action{Verb: dying.VerbSet, Name: counter, Amount: counts[0].N})
	}
}

func readFeature(verb dying.Verb) func(*typed.Command) task {
	return func(c *typed.Command) task {
		word, span := c.Raw(typed.Value), c.Span("for", dying.Span{})
		return func(p *play) error {
			name, err := find("feature", word, namesOf(p.rules.Features()))
			if err != nil {
				return err
			}
			return p.act(dying.Action{Verb: verb, Name: name, Span: span})
		}
	}
}

// readDo reads any action, by its verb and the fields that a line can give.
func readDo(c *typed.Command) task {
	word := c.Raw(typed.Value)
	given := dying.Action{Name: c.Raw("name"), Option: typed.Key(c.Raw("option")), Amount: c.Number("amount", 0),
		Span: c.Span("for", dying.Span{}), Modifiers: c.Modifiers(source)}
	return func(p *play) error {
		own, _ := find("action", word, namesOf(p.rules.Actions())) // any other is the engine's to do or refuse
		action := given
		action.Verb = dying.Verb(cmp.Or(own, typed.Key(word)))
		return p.act(action)
	}
}
