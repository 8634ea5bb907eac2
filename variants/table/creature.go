package table

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// This file has the verbs that are one action on each creature that is named.

// situational is the source of the modifiers that a command gives.
const situational = "situation"

// acts returns the function for a simple command: it does the verb with the command's
// modifiers, and with its value, if any, as the action's Name.
func acts(verb dying.Verb) func(*call) {
	return func(x *call) {
		play(x, x.who, dying.Action{Verb: verb, Name: x.Choice(typed.Value, ""), Modifiers: x.Modifiers(situational)})
	}
}

// rollForAll rolls one amount for all the named creatures. It refuses first if one is
// named twice or has a prompt waiting.
func rollForAll(x *call, amount typed.Amount, least int) int {
	who, others := x.who.Name, x.others()
	free(x, x.who)
	for i, m := range others {
		if free(x, m); m == x.who || slices.Contains(others[:i], m) {
			x.Repeated(m.Name)
		}
		who += ", " + m.Name
	}
	return rollAmount(x, amount, who, "amount", least)
}

func playOnAll(x *call, a dying.Action) {
	if play(x, x.who, a); !x.Failed() {
		for _, m := range x.others() {
			play(x, m, a)
		}
	}
}

func damage(x *call) {
	amount, mods := x.Amount(typed.Value), x.Modifiers(situational)
	hit := x.Hit(amount.Dice.Labels())
	if hit.Critical && amount.Dice.HasDice() {
		var err error
		amount.Dice, err = amount.Dice.Critical()
		x.OK(err)
		x.tell(Entry{Kind: KindCritical})
	}
	hit.Amount = rollForAll(x, amount, 0)
	playOnAll(x, dying.Action{Verb: dying.VerbDamage, Hit: hit, Modifiers: mods})
}

func heal(x *call) {
	playOnAll(x, dying.Action{Verb: dying.VerbHeal, Amount: rollForAll(x, x.Amount(typed.Value), 0)})
}

func drain(x *call) {
	playOnAll(x, dying.Action{Verb: dying.VerbDrain, Amount: rollForAll(x, x.Amount(typed.Value), math.MinInt)})
}

func giveTempHP(x *call) {
	setOrChange(x, dying.TempHP, dying.Action{Verb: dying.VerbTempHP, Option: flagAmong(x, "replace")})
}

func setMaxHP(x *call) {
	setOrChange(x, dying.MaxHP, dying.Action{Verb: dying.VerbSet, Name: dying.MaxHP})
}

// setOrChange does an action with the amount or, if that has a sign, changes a counter by it.
func setOrChange(x *call, counter string, a dying.Action) {
	least := 0
	if x.Signed(typed.Value) {
		a, least = dying.Action{Verb: dying.VerbSet, Name: counter, Option: "change"}, math.MinInt
	}
	a.Amount = rollForAll(x, x.Amount(typed.Value), least)
	playOnAll(x, a)
}

// flagAmong returns the first of some flags that is given, if any.
func flagAmong(x *call, flags ...string) string {
	if i := slices.IndexFunc(flags, x.Has); i >= 0 {
		return flags[i]
	}
	return ""
}

func exhaust(x *call) {
	play(x, x.who, dying.Action{Verb: dying.VerbExhaust, Amount: x.Number(typed.Value, 1)})
}

func kill(x *call) {
	cause := x.Text(typed.Value, MaxName)
	if key := typed.Key(cause); key == dying.CauseOldAge || key == dying.CauseSpell {
		cause = key
	} else if cause != "" && !x.Has("unwarded") && view(x.who, Players).Creature.Features.Has(dying.DeathWard) {
		x.Refuse(ErrAmbiguous, "warded", x.who.Name, `%s has Death Ward: if that is a spell, give the cause as "spell"; if not, add the flag unwarded`, x.who.Name)
	}
	play(x, x.who, dying.Action{Verb: dying.VerbKill, Name: cmp.Or(cause, dying.CauseSpell)})
}

func deathSave(x *call) {
	dc := x.Figure("dc", x.book.settings.SaveDC)
	x.Faults.Within("dc", dc, 1, dying.MaxAmount)
	play(x, x.who, dying.Action{Verb: dying.VerbCalledSave, Amount: dc, Modifiers: x.Modifiers(situational)})
}

func aid(x *call) {
	play(x, x.who, dying.Action{Verb: dying.VerbFirstAid, Amount: x.Number("mod", 0), Modifiers: x.Modifiers(situational)})
}

func playOut(x *call) {
	mods := x.Modifiers(situational)
	for _, m := range x.targets(func(v live.View) bool { return v.Hidden || x.book.rules.TurnDue(v.Creature) }) {
		play(x, m, dying.Action{Verb: dying.VerbPlayOut, Modifiers: mods})
	}
}

func train(x *call) {
	play(x, x.who, dying.Action{Verb: dying.VerbTrain, Name: x.Choice(typed.Value, ""), Amount: x.Number("days", 1), Option: flagAmong(x, "near", "far")})
}

// cure ends an injury. It also accepts one that the creature got under earlier rules.
func cure(x *call) {
	known := slices.Clone(x.verb.Value.Choices)
	for name := range view(x.who, Players).Creature.Injuries.All() {
		if !slices.Contains(known, name) {
			known = append(known, name)
		}
	}
	play(x, x.who, dying.Action{Verb: dying.VerbCure, Name: x.OneOf(x.Raw(typed.Value), known)})
}

func revive(x *call) {
	k := resurrection.Casting{Spell: x.Choice(typed.Value, ""), Unwilling: x.Has("unwilling"), Ancestry: x.Text("ancestry", MaxName),
		Bonus: x.Number("bonus", 0)}
	if x.Given("pay") {
		var err error
		k.Payment, err = resurrection.ParsePayment(typed.Figures(x.Raw("pay")))
		x.OK(err)
	}
	play(x, x.who, k.Action())
}

func setFeature(x *call) {
	a := dying.Action{Verb: dying.VerbLose, Name: x.Choice(typed.Value, "")}
	if x.Failed() && x.Typed {
		adviseSpan(x)
	}
	if !x.Has("off") {
		a.Verb, a.Span = dying.VerbGain, x.Span("for", x.book.features[a.Name].Span)
	} else if x.Given("for") {
		x.Invalid("for", "unexpected", "a feature that is taken off has no span")
	}
	play(x, x.who, a)
}

// adviseSpan suggests "for=" when a duration follows a feature's name without it, as in
// "raging 2 min".
func adviseSpan(x *call) {
	given, longest := strings.Fields(x.Raw(typed.Value)), 0
	for name := range x.book.features {
		longest = max(longest, typed.MostWords(name))
	}
	for n := min(len(given)-1, longest); n > 0; n-- {
		if f, ok := x.book.features[typed.Key(strings.Join(given[:n], " "))]; ok {
			x.Faults[0].Text = fmt.Sprintf("if that is how long it lasts, write: feature %s %s for=%.60s", typed.Spell(x.who.Name), f.Name, strings.Join(given[n:], " "))
			return
		}
	}
}

func setModifier(x *call) {
	source := strings.ToLower(x.Text(typed.Value, MaxName))
	var alike []string // a table of the first release may have one source in two spellings
	for _, m := range view(x.who, Players).Creature.Modifiers.List() {
		if typed.Key(m.Source) == typed.Key(source) && !slices.Contains(alike, m.Source) {
			alike = append(alike, m.Source)
		}
	}
	if alike != nil {
		source, alike = alike[0], alike[1:]
	}
	mods := x.Modifiers(source)
	if (x.Has("off") == (mods != nil) || x.Has("off") && x.Given("for")) && !x.Failed() {
		x.Invalid("modifier", "missing", "modifier needs either off, or some of bonus, adv and dis%s", x.Hint(", as in: %s", x.verb.Example))
	}
	if x.Has("death-saves") {
		for i := range mods {
			mods[i].Only = dying.DeathSave
		}
	}
	for _, other := range alike {
		playNow(x, x.who, dying.Action{Verb: dying.VerbModify, Name: other})
	}
	play(x, x.who, dying.Action{Verb: dying.VerbModify, Name: source, Modifiers: mods, Span: x.Span("for", dying.Span{})})
}

func recordSave(x *call) {
	play(x, x.who, dying.Action{Verb: dying.VerbRecord, Option: x.Choice(typed.Value, "")})
}

func setCounter(x *call) {
	counter, n, change := x.Setting()
	a := dying.Action{Verb: dying.VerbSet, Name: counter, Amount: n}
	if change {
		a.Option = "change"
	}
	play(x, x.who, a)
}

// doRulesAction does an action that the rules add, with whichever fields are given.
func doRulesAction(x *call) {
	a := dying.Action{Verb: x.verb.action, Name: x.Text("what", MaxName), Option: x.Text("option", MaxName),
		Span: x.Span("for", dying.Span{}), Modifiers: x.Modifiers(situational)}
	if args := x.Raw("args"); args != "" {
		if a.Args = json.RawMessage(args); !json.Valid(a.Args) {
			x.Invalid("args", "syntax", "args must be JSON")
		}
	}
	if x.Raw(typed.Value) != "" {
		a.Amount = rollForAll(x, x.Amount(typed.Value), math.MinInt)
	}
	play(x, x.who, a)
}
