package varianttest

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/duration"
)

// A task is what a step does. Most do one action of the engine's.
type task func(p *play) error

// verbs turn their arguments into a task as the file is read, so that a
// malformed line is found even if no step ever reaches it.
var verbs = map[string]func(a *arguments) task{
	"rules":      readRules,
	"creature":   readCreature,
	"damage":     readDamage,
	"drop":       withSaves(dying.VerbDrop),
	"kill":       readKill,
	"heal":       withAmount(dying.VerbHeal, ""),
	"temp":       withAmount(dying.VerbTempHP, ""),
	"start":      withSaves(dying.VerbStartTurn),
	"end":        withSaves(dying.VerbEndTurn),
	"aid":        readAid,
	"kit":        bare(dying.VerbStabilize),
	"exhaust":    withAmount(dying.VerbExhaust, ""),
	"drain":      withAmount(dying.VerbDrain, ""),
	"maxhp":      withAmount(dying.VerbSet, dying.MaxHP),
	"rest":       readRest,
	"wait":       readWait,
	"trauma":     withSaves(dying.VerbTrauma),
	"injure":     bare(dying.VerbInjure),
	"train":      readTrain,
	"prosthesis": readProsthesis,
	"regrow":     bare(dying.VerbRegrow),
	"revive":     readRevive,
	"repose":     bare(resurrection.VerbRepose),
	"odds":       readOdds,
	"set":        readSet,
	"gain":       withFeature(dying.VerbGain),
	"lose":       withFeature(dying.VerbLose),
	"do":         readDo,
}

func doing(action dying.Action) task { return func(p *play) error { return p.act(action) } }

func bare(verb dying.Verb) func(*arguments) task {
	return func(*arguments) task { return doing(dying.Action{Verb: verb}) }
}

func withAmount(verb dying.Verb, name string) func(*arguments) task {
	return func(a *arguments) task { return doing(dying.Action{Verb: verb, Name: name, Amount: a.amount()}) }
}

func withSaves(verb dying.Verb) func(*arguments) task {
	return func(a *arguments) task { return doing(dying.Action{Verb: verb, Modifiers: a.modifiers()}) }
}

func withFeature(verb dying.Verb) func(*arguments) task {
	return func(a *arguments) task {
		var span dying.Span
		if verb == dying.VerbGain {
			span = a.span()
		}
		word := a.next("the feature")
		return func(p *play) error {
			feature, err := find("feature", word, namesOf(p.rules.Features()))
			if err != nil {
				return err
			}
			return p.act(dying.Action{Verb: verb, Name: feature, Span: span})
		}
	}
}

func (a *arguments) modifiers() (mods []dying.Modifier) {
	const source = "case"
	if m := (dying.Modifier{Source: source, Advantage: a.flag("adv"), Disadvantage: a.flag("dis")}); m.Advantage || m.Disadvantage {
		mods = append(mods, m)
	}
	for _, notation := range a.values("bonus") {
		bonus, err := dying.ParseBonus(source, notation)
		if err != nil {
			a.refuse("%v", err)
		}
		mods = append(mods, bonus...)
	}
	return mods
}

func (a *arguments) hit() dying.Hit {
	h := dying.Hit{Critical: a.flag("crit"), Fumble: a.flag("fumble"), Close: a.flag("close"),
		KnockOut: a.flag("knockout"), Disintegrate: a.flag("disintegrate")}
	for t := effect.Damage(1); t < effect.AnyDamage; t <<= 1 {
		if a.flag(t.String()) {
			h.Types |= t
		}
	}
	return h
}

// time reads a duration. A negative one is left for the engine to refuse.
func (a *arguments) time(written string) dying.Seconds {
	unsigned, negative := strings.CutPrefix(written, "-")
	time, err := duration.Parse(unsigned)
	switch r, failed := errors.AsType[*dying.Refusal](err); {
	case failed && r.Faults[0].Key == "out-of-range":
		a.refuse("%.60s: %v", written, err)
	case failed:
		a.complain("%.60q is not a time: %v", written, err)
	case negative:
		return -time
	}
	return time
}

func (a *arguments) span() (span dying.Span) {
	if written, ok := a.value("for"); ok {
		if span.Time = a.time(written); span.Time == 0 { // the engine would take that for no end at all
			a.refuse("a span cannot be %.60s", written)
		}
	}
	return span
}

func readRules(a *arguments) task {
	a.words = nil
	return func(p *play) error { return p.use(a.written) }
}

func readDamage(a *arguments) task {
	hit, mods := a.hit(), a.modifiers()
	hit.Amount = a.amount()
	return doing(dying.Action{Verb: dying.VerbDamage, Hit: hit, Modifiers: mods})
}

func readKill(a *arguments) task {
	cause := dying.CauseSpell
	if a.flag("old-age") {
		cause = dying.CauseOldAge
	}
	return doing(dying.Action{Verb: dying.VerbKill, Name: cause})
}

func readAid(a *arguments) task {
	return doing(dying.Action{Verb: dying.VerbFirstAid, Amount: a.option("mod", 0), Modifiers: a.modifiers()})
}

func readRest(a *arguments) task {
	unfed, long := a.flag("unfed"), a.flag("long")
	if long == a.flag("short") {
		a.complain("a rest is either short or long")
	}
	switch {
	case long && unfed:
		return doing(dying.Action{Verb: dying.VerbLongRest, Option: "unfed"})
	case long:
		return doing(dying.Action{Verb: dying.VerbLongRest})
	}
	return doing(dying.Action{Verb: dying.VerbShortRest})
}

func readWait(a *arguments) task {
	a.words = nil
	return doing(dying.Action{Verb: dying.VerbWait, Span: dying.Span{Time: a.time(a.written)}})
}

func readTrain(a *arguments) task {
	days, near, far := a.required("days"), a.flag("near"), a.flag("far")
	if near && far {
		a.complain("an eye is trained for near or for far, not both")
	}
	sight := "near"
	if far {
		sight = "far"
	}
	return doing(dying.Action{Verb: dying.VerbTrain, Name: a.next("the part"), Amount: days, Option: sight})
}

func readProsthesis(a *arguments) task {
	return doing(dying.Action{Verb: dying.VerbProsthesis, Name: a.next("the part")})
}

func readRevive(a *arguments) task {
	casting := resurrection.Casting{Unwilling: a.flag("unwilling"), Bonus: a.option("bonus", 0)}
	if pay, ok := a.value("pay"); ok {
		var err error
		if casting.Payment, err = resurrection.ParsePayment(pay); err != nil {
			a.refuse("%v", err)
		}
	}
	casting.Spell = a.next("the spell")
	return doing(casting.Action())
}

func readOdds(a *arguments) task {
	q := odds.Question{Modifiers: a.modifiers()}
	if a.has("damage") {
		q.Hit = a.hit()
		q.Hit.Amount = a.required("damage")
	}
	return func(p *play) error {
		o, err := odds.Of(context.Background(), p.rules.Dying(), *p.creature, q)
		if err == nil {
			p.chances = map[string]float64{"dead": o.Dead, "stable": o.Stable, "up": o.Up, "dying": o.Dying}
		}
		return err
	}
}

func readSet(a *arguments) task {
	word, value, _ := strings.Cut(a.next("the counter"), "=")
	n := a.number(value)
	return func(p *play) error {
		counter, err := p.counter(word)
		if err != nil {
			return err
		}
		return p.act(dying.Action{Verb: dying.VerbSet, Name: counter, Amount: n})
	}
}

// readDo reads any action, by its verb and the fields that a line can give.
func readDo(a *arguments) task {
	action := dying.Action{Modifiers: a.modifiers(), Span: a.span(), Amount: a.option("amount", 0)}
	action.Name, _ = a.value("name")
	action.Option, _ = a.value("option")
	word := a.next("the action")
	return func(p *play) error {
		action := action
		own, _ := find("action", word, namesOf(p.rules.Actions())) // any other is the engine's to do or refuse
		action.Verb = dying.Verb(cmp.Or(own, word))
		return p.act(action)
	}
}
