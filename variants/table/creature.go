package table

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// This file has the verbs that are one engine call on each creature that is named.

// situational is the source of the modifiers that a command gives.
const situational = "situation"

// do plays an action on the creature that is named. Its call is the verb, unless it says.
func do(x *call, a action) {
	a.Call = cmp.Or(a.Call, x.verb.Name)
	play(x, x.who, a)
}

func plainAction(x *call) { do(x, action{Modifiers: x.Modifiers(situational)}) }

// doToEach rolls an amount once nothing else stands in the way, and plays the action
// that comes of it on each creature that is named.
func doToEach(x *call, amount typed.Amount, least int, with func(n int) action) {
	all, who := x.named(), x.who.Name
	for i, m := range all {
		if free(x, m); slices.Contains(all[:i], m) {
			x.Repeated(m.Name)
		} else if i > 0 {
			who += ", " + m.Name
		}
	}
	a := with(rollAmount(x, amount, who, "amount", least))
	a.Call = cmp.Or(a.Call, x.verb.Name)
	for _, m := range all {
		play(x, m, a)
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
	doToEach(x, amount, 0, func(n int) action {
		hit.Amount = n
		return action{Hit: hit, Modifiers: mods}
	})
}

func heal(x *call) {
	doToEach(x, x.Amount(typed.Value), 0, func(n int) action { return action{Amount: n} })
}

func drain(x *call) {
	doToEach(x, x.Amount(typed.Value), math.MinInt, func(n int) action { return action{Amount: n} })
}

func giveTempHP(x *call) { setOrChange(x, dying.TempHP) }

func setMaxHP(x *call) { setOrChange(x, dying.MaxHP) }

// setOrChange does the verb or, if its amount has a sign, changes a counter by that much.
func setOrChange(x *call, counter string) {
	if x.Signed(typed.Value) {
		doToEach(x, x.Amount(typed.Value), math.MinInt, func(n int) action { return action{Call: "change", Name: counter, Amount: n} })
	} else {
		doToEach(x, x.Amount(typed.Value), 0, func(n int) action { return action{Amount: n, Yes: x.Has("replace")} })
	}
}

func exhaust(x *call) { do(x, action{Amount: x.Number(typed.Value, 1)}) }

func kill(x *call) {
	cause := x.Text(typed.Value, MaxName)
	if key := typed.Key(cause); key == dying.CauseOldAge || key == dying.CauseSpell {
		cause = key
	} else if cause != "" && !x.Has("unwarded") && view(x.who, Players).Creature.Features.Has(dying.DeathWard) {
		x.Refuse(ErrAmbiguous, "warded", x.who.Name, `%s has Death Ward: if that is a spell, give the cause as "spell"; if not, add the flag unwarded`, x.who.Name)
	}
	do(x, action{Name: cmp.Or(cause, dying.CauseSpell)})
}

func deathSave(x *call) {
	do(x, action{Amount: x.Figure("dc", x.book.settings.SaveDC), Modifiers: x.Modifiers(situational)})
}

func aid(x *call) { do(x, action{Amount: x.Number("mod", 0), Modifiers: x.Modifiers(situational)}) }

func playOut(x *call) {
	mods := x.Modifiers(situational)
	for _, m := range x.targets(func(v *dying.View) bool {
		return v.Status == dying.Dying || v.Status == dying.Unknown || v.Creature.Doomed
	}) {
		play(x, m, action{Call: "playout", Modifiers: mods})
	}
}

func injuryByName(x *call) { do(x, action{Name: x.Choice(typed.Value, "")}) }

func part(x *call) (p injury.Part) {
	if name := x.Choice(typed.Value, ""); name != "" {
		x.OK(p.UnmarshalText([]byte(name)))
	}
	return p
}

func train(x *call) { do(x, action{Part: part(x), Amount: x.Number("days", 1), Yes: x.Has("far")}) }

func prosthesis(x *call) { do(x, action{Part: part(x)}) }

func revive(x *call) {
	k := &resurrection.Casting{Spell: x.Choice(typed.Value, ""), Unwilling: x.Has("unwilling"), Ancestry: x.Text("ancestry", MaxName)}
	if x.Given("pay") {
		var err error
		k.Payment, err = resurrection.ParsePayment(typed.Figures(x.Raw("pay")))
		x.OK(err)
	}
	do(x, action{Casting: k})
}

func setRemains(x *call) {
	var a action
	if name := x.Choice(typed.Value, ""); name != "" {
		x.OK(a.Remains.UnmarshalText([]byte(name)))
	}
	do(x, a)
}

func setFeature(x *call) { do(x, action{Name: x.Choice(typed.Value, ""), Yes: !x.Has("off")}) }

func setModifier(x *call) {
	standing := view(x.who, Players).Creature.Modifiers.List()
	source := respell(strings.ToLower(x.Text(typed.Value, MaxName)), standing, func(m dying.Modifier) string { return m.Source })
	mods := x.Modifiers(source)
	if x.Has("off") == (mods != nil) && !x.Failed() {
		x.Invalid("modifier", "missing", "modifier needs either off, or some of bonus, adv and dis%s", x.Hint(", as in: %s", x.verb.Example))
	}
	if x.Has("death-saves") {
		for i := range mods {
			mods[i].Only = dying.DeathSave
		}
	}
	do(x, action{Name: source, Modifiers: mods})
}

func recordSave(x *call) { do(x, action{Yes: x.Choice(typed.Value, "") == "success"}) }

func setCounter(x *call) {
	counter, n, change := x.Setting()
	a := action{Name: counter, Amount: n}
	if change {
		a.Call = "change"
	}
	do(x, a)
}
