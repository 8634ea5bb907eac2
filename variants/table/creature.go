package table

import (
	"cmp"
	"math"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// This file has the verbs that are one engine call on one creature.

// situational is the source of the modifiers that a command gives.
const situational = "situation"

// do plays the call that is named like the verb.
func (x *call) do(a action) {
	a.Call = x.verb.Name
	x.play(x.who, a)
}

func (x *call) plain() { x.do(action{Modifiers: x.modifiers(situational)}) }

func (x *call) hit(amount int) dying.Hit {
	return dying.Hit{Amount: amount, Critical: x.has("crit"), Fumble: x.has("fumble"), Close: x.has("close"),
		KnockOut: x.has("knockout"), Radiant: x.has("radiant"), Disintegrate: x.has("disintegrate")}
}

// rolled returns the verb's amount, once nothing else stands in the way.
func (x *call) rolled(least int) int {
	x.free(x.who)
	return x.amount(x.verb.Value, x.who.Name, least)
}

func (x *call) damage() {
	mods := x.modifiers(situational)
	x.do(action{Hit: x.hit(x.rolled(0)), Modifiers: mods})
}

func (x *call) heal() { x.do(action{Amount: x.rolled(0), Yes: x.has("replace")}) }

func (x *call) drain() { x.do(action{Amount: x.rolled(math.MinInt)}) }

func (x *call) exhaust() { x.do(action{Amount: x.number(x.verb.Value, 1)}) }

func (x *call) kill() {
	cause := x.freeText(x.verb.Value, MaxName)
	if key := keyOf(cause); key == dying.CauseOldAge || key == dying.CauseSpell {
		cause = key
	} else if cause != "" && !x.has("unwarded") && x.who.seenBy(Players).Creature.Features.Has(dying.DeathWard) {
		x.refuse(ErrAmbiguous, "warded", x.who.Name, `%s has Death Ward: if that is a spell, give the cause as "spell"; if not, add the flag unwarded`, x.who.Name)
	}
	x.do(action{Name: cmp.Or(cause, dying.CauseSpell)})
}

func (x *call) deathSave() {
	x.do(action{Amount: x.number(x.param("dc"), x.rules.Settings().SaveDC), Modifiers: x.modifiers(situational)})
}

func (x *call) aid() {
	x.do(action{Amount: x.number(x.param("mod"), 0), Modifiers: x.modifiers(situational)})
}

func (x *call) playOut() {
	mods := x.modifiers(situational)
	for _, m := range x.targets(func(v *dying.View) bool {
		return v.Status == dying.Dying || v.Status == dying.Unknown || v.Creature.Doomed
	}) {
		x.play(m, action{Call: "playout", Modifiers: mods})
	}
}

func (x *call) named() { x.do(action{Name: x.choice(x.verb.Value, "")}) }

func (x *call) part() (p injury.Part) {
	if name := x.choice(x.verb.Value, ""); name != "" {
		x.ok(p.UnmarshalText([]byte(name)))
	}
	return p
}

func (x *call) train() {
	x.do(action{Part: x.part(), Amount: x.number(x.param("days"), 1), Yes: x.either("near", "far") == "far"})
}

func (x *call) prosthesis() { x.do(action{Part: x.part()}) }

func (x *call) revive() {
	k := &resurrection.Casting{Spell: x.choice(x.verb.Value, ""), Unwilling: x.has("unwilling"),
		Ancestry: x.freeText(x.param("ancestry"), MaxName)}
	if text, ok := x.option("pay"); ok {
		var err error
		k.Payment, err = resurrection.ParsePayment(text)
		x.ok(err)
	}
	x.do(action{Casting: k})
}

func (x *call) remains() {
	var a action
	if name := x.choice(x.verb.Value, ""); name != "" {
		x.ok(a.Remains.UnmarshalText([]byte(name)))
	}
	x.do(a)
}

func (x *call) feature() {
	x.do(action{Name: x.choice(x.verb.Value, ""), Yes: x.either("on", "off") != "off"})
}

func (x *call) modifier() {
	source := strings.ToLower(x.freeText(x.verb.Value, MaxName))
	mods := x.modifiers(source)
	if x.has("off") == (mods != nil) && !x.failed() {
		x.fault(invalid("missing", "modifier", "modifier needs either off, or some of bonus, adv and dis"+x.hint(", as in: %s", x.verb.Example)))
	}
	if x.has("death-saves") {
		for i := range mods {
			mods[i].Only = dying.DeathSave
		}
	}
	x.do(action{Name: source, Modifiers: mods})
}

func (x *call) record() { x.do(action{Yes: x.choice(x.verb.Value, "") == "success"}) }

func (x *call) set() {
	counter, value := x.setting()
	x.do(action{Name: counter, Amount: value})
}
