package varianttest

import (
	"context"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// An action is what a step does.
type action func(p *play) ([]dying.Event, error)

// verbs turn their arguments into an action as the file is read, so that a
// malformed line is found even if no step ever reaches it.
var verbs = map[string]func(a *arguments) action{
	"rules":      readRules,
	"creature":   readCreature,
	"damage":     readDamage,
	"drop":       withSaves((*dying.Game).Drop),
	"kill":       readKill,
	"heal":       withAmount((*dying.Game).Heal),
	"temp":       withAmount((*dying.Game).GrantTempHP),
	"start":      withSaves((*dying.Game).StartTurn),
	"end":        withSaves((*dying.Game).EndTurn),
	"aid":        readAid,
	"kit":        bare((*dying.Game).Stabilize),
	"exhaust":    withAmount((*dying.Game).Exhaust),
	"drain":      withAmount((*dying.Game).Drain),
	"maxhp":      withAmount((*dying.Game).SetMaxHP),
	"rest":       readRest,
	"wait":       readWait,
	"trauma":     withSaves((*dying.Game).Trauma),
	"injure":     bare((*dying.Game).Injure),
	"train":      readTrain,
	"prosthesis": readProsthesis,
	"regrow":     bare((*dying.Game).Regrow),
	"revive":     readRevive,
	"repose":     readRepose,
	"odds":       readOdds,
	"set":        readSet,
	"gain":       readFeature(true),
	"lose":       readFeature(false),
}

func bare(call func(*dying.Game, *dying.Creature) ([]dying.Event, error)) func(*arguments) action {
	return func(*arguments) action {
		return func(p *play) ([]dying.Event, error) { return call(p.game, p.creature) }
	}
}

func withAmount(call func(*dying.Game, *dying.Creature, int) ([]dying.Event, error)) func(*arguments) action {
	return func(a *arguments) action {
		n := a.amount()
		return func(p *play) ([]dying.Event, error) { return call(p.game, p.creature, n) }
	}
}

func withSaves(call func(*dying.Game, *dying.Creature, ...dying.Modifier) ([]dying.Event, error)) func(*arguments) action {
	return func(a *arguments) action {
		mods := a.modifiers()
		return func(p *play) ([]dying.Event, error) { return call(p.game, p.creature, mods...) }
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
	return dying.Hit{Critical: a.flag("crit"), Fumble: a.flag("fumble"), Close: a.flag("close"),
		KnockOut: a.flag("knockout"), Radiant: a.flag("radiant"), Disintegrate: a.flag("disintegrate")}
}

func (a *arguments) part() (part injury.Part) {
	if err := part.UnmarshalText([]byte(a.next("the part"))); err != nil {
		a.refuse("%v", err)
	}
	return part
}

func readRules(a *arguments) action {
	a.words = nil
	return func(p *play) ([]dying.Event, error) { return p.use(a.written) }
}

func readDamage(a *arguments) action {
	hit, mods := a.hit(), a.modifiers()
	hit.Amount = a.amount()
	return func(p *play) ([]dying.Event, error) { return p.game.Damage(p.creature, hit, mods...) }
}

func readKill(a *arguments) action {
	cause := dying.CauseSpell
	if a.flag("old-age") {
		cause = dying.CauseOldAge
	}
	return func(p *play) ([]dying.Event, error) { return p.game.Kill(p.creature, cause) }
}

func readAid(a *arguments) action {
	bonus, mods := a.option("mod", 0), a.modifiers()
	return func(p *play) ([]dying.Event, error) { return p.game.FirstAid(p.creature, bonus, mods...) }
}

func readRest(a *arguments) action {
	fed, long := !a.flag("unfed"), a.flag("long")
	if long == a.flag("short") {
		a.complain("a rest is either short or long")
	}
	if long {
		return func(p *play) ([]dying.Event, error) { return p.game.LongRest(p.creature, fed) }
	}
	return bare((*dying.Game).ShortRest)(a)
}

var units = map[string]dying.Seconds{"s": 1, "m": dying.Minute, "h": dying.Hour, "d": dying.Day, "y": dying.Year}

func readWait(a *arguments) action {
	written := strings.Join(a.words, "")
	digits := strings.TrimRight(written, "smhdy")
	unit, ok := units[written[len(digits):]]
	if !ok || len(a.words) > 2 || len(a.words) == 2 && a.words[0] != digits {
		a.complain("wait takes a whole number of s, m, h, d or y, such as 90s")
	}
	a.words = nil
	if !ok {
		return nil
	}
	n := dying.Seconds(a.number(digits))
	if n < 0 || n > dying.MaxTime/unit {
		a.refuse("%.60s is not a time that can pass", written)
	}
	return func(p *play) ([]dying.Event, error) { return p.game.Elapse(p.creature, n*unit) }
}

func readTrain(a *arguments) action {
	days, near, far := a.required("days"), a.flag("near"), a.flag("far")
	if near && far {
		a.complain("an eye is trained for near or for far, not both")
	}
	part := a.part()
	return func(p *play) ([]dying.Event, error) { return p.game.Train(p.creature, part, days, far) }
}

func readProsthesis(a *arguments) action {
	part := a.part()
	return func(p *play) ([]dying.Event, error) { return p.game.FitProsthesis(p.creature, part) }
}

func readRevive(a *arguments) action {
	casting := resurrection.Casting{Unwilling: a.flag("unwilling")}
	if pay, ok := a.value("pay"); ok {
		var err error
		if casting.Payment, err = resurrection.ParsePayment(pay); err != nil {
			a.refuse("%v", err)
		}
	}
	casting.Spell = a.next("the spell")
	return func(p *play) ([]dying.Event, error) {
		events, err := p.rules.Revival().Cast(p.game, p.creature, casting)
		if err == nil {
			p.ancestry = ""
		}
		for _, e := range events {
			if e.Kind == resurrection.EventAncestry {
				p.ancestry = e.Name
			}
		}
		return events, err
	}
}

func readRepose(*arguments) action {
	return func(p *play) ([]dying.Event, error) { return p.rules.Revival().Repose(p.game, p.creature) }
}

func readOdds(a *arguments) action {
	q := odds.Question{Modifiers: a.modifiers()}
	if a.has("damage") {
		q.Hit = a.hit()
		q.Hit.Amount = a.required("damage")
	}
	return func(p *play) ([]dying.Event, error) {
		o, err := odds.Of(context.Background(), p.rules.Rules, *p.creature, q)
		if err == nil {
			p.chances = map[string]float64{"dead": o.Dead, "stable": o.Stable, "up": o.Up}
		}
		return nil, err
	}
}

func readSet(a *arguments) action {
	word, value, _ := strings.Cut(a.next("the counter"), "=")
	n := a.number(value)
	return func(p *play) ([]dying.Event, error) {
		counter, err := p.counter(word)
		if err != nil {
			return nil, err
		}
		return p.game.Set(p.creature, counter, n)
	}
}

func readFeature(has bool) func(*arguments) action {
	return func(a *arguments) action {
		word := a.next("the feature")
		return func(p *play) ([]dying.Event, error) {
			feature, err := find("feature", word, p.rules.Features())
			if err != nil {
				return nil, err
			}
			return p.game.SetFeature(p.creature, feature, has)
		}
	}
}
