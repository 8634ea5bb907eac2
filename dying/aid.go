package dying

import (
	"cmp"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
)

func checkFirstAid(x *Call, a *Action) {
	x.faults.Within("bonus", a.Amount, -MaxModifier, MaxModifier)
	if x.way.numbers.NoStabilizing {
		x.faults.Add(Fault{Reason: ErrForbidden, Key: "no-stabilizing", Text: "these rules let no one stabilise this creature"})
	}
	x.need(Dying)
}

func doFirstAid(x *Call, a *Action) {
	x.asHelper(a, func() { x.way.Stabilize(x) })
}

func checkRouse(x *Call, a *Action) {
	x.faults.Within("bonus", a.Amount, -MaxModifier, MaxModifier)
	if !x.c.KnockedOut || x.c.HP == 0 {
		x.faults.Add(Fault{Reason: ErrNotEligible, Key: "not-knocked-out", Text: "the creature is not knocked out above 0 hit points"})
	}
}

func doRouse(x *Call, a *Action) {
	const dc = 10 // whatever the rules make of stabilising
	x.asHelper(a, func() {
		if x.aid(purposeRouse, dc, effect.Medicine).Success {
			x.comeRound()
		}
	})
}

// asHelper runs f with the action's bonus and modifiers as the helper's, so that
// no save of the patient's gets them.
func (x *Call) asHelper(a *Action, f func()) {
	x.helper, x.helperBonus, x.given = a.Modifiers, a.Amount, nil
	f()
	x.helper, x.helperBonus = nil, 0
}

// Aid rolls a helper's check with a skill, such as [effect.Medicine], or with a
// bare ability, such as "intelligence".
func (x *Call) Aid(dc int, skill string) *Roll {
	x.faults.Name("skill", skill)
	x.proceed()
	return x.aid(PurposeFirstAid, dc, skill)
}

func (x *Call) aid(purpose string, dc int, skill string) *Roll {
	const reach = 5
	e := x.event(EventFirstAid)
	e.Name, e.Amount = skill, reach
	r := x.newRoll(purpose, Check, cmp.Or(effect.AbilityOf(skill), Wisdom), dc)
	if skill != r.Ability.String() {
		r.Skill = skill
	}
	from := len(x.mods)
	x.applyAll(r, x.helper)
	if x.helperBonus != 0 {
		x.apply(r, &Modifier{Source: "helper", Bonus: x.helperBonus})
	}
	x.adjust(r, from)
	return x.rollD20(r, from, ByAnyone)
}

// Stabilize makes a dying creature stable, and reports whether it did.
func (x *Call) Stabilize() bool { return x.stabilize(Dying) }

func (x *Call) stabilize(from Status) bool {
	x.spend(1)
	c := &x.c
	if !c.dying() || x.intercepts && (!x.announce(&Action{Verb: StepStabilize, Name: x.Cause}) || !c.dying()) {
		return false
	}
	if !x.way.numbers.NoWaking {
		c.WakeIn = Seconds(x.sum(PurposeWake, 1, 4, ByAnyone, true)) * Hour
	}
	c.Stable = true
	e := x.event(EventStabilized)
	e.From, e.Value = from, int(c.WakeIn)
	x.endTallies()
	return true
}
