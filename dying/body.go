package dying

import (
	"fmt"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/injury"
)

// Trauma makes a trauma roll: a death save that injures on a natural 1, and
// otherwise does nothing.
func (x *Call) Trauma() {
	if !x.c.Dead && !x.test(PurposeTrauma, DeathSave, x.way.numbers.SaveAbility, 0, nil).Success {
		x.Injure()
	}
}

// Injure rolls on the injury table. For a named injury, use [Call.Act].
func (x *Call) Injure() {
	if !x.c.Dead {
		x.injured(x.rules.settings.Injuries.Roll(&x.c.Body, (*reporter)(x)))
	}
}

func checkInjure(x *Call, a *Action) {
	table := x.rules.settings.Injuries
	if _, ok := table.Find(a.Name); !ok && a.Name != "" {
		var names []string
		for _, row := range table {
			names = append(names, row.Name)
		}
		x.faults.Add(refusal.Unknown("injury", a.Name, names))
	}
	x.needAlive()
}

func doInjure(x *Call, a *Action) {
	if row, named := x.rules.settings.Injuries.Find(a.Name); named {
		x.injured(x.c.Body.Suffer(row, (*reporter)(x)))
	} else {
		x.Injure()
	}
}

func (x *Call) injured(result injury.Result, err error) {
	c := &x.c
	x.faults.Join(err)
	x.proceed()
	if result.Stays {
		lasts := Seconds(result.Lasts)
		if had, ok := c.Injuries.Get(result.Name); ok && had.Time == 0 {
			lasts = 0 // it already stays until it is cured
		} else if lasts > 0 {
			lasts = min(lasts+had.Time, MaxTime)
		}
		c.Injuries = c.Injuries.With(result.Name, Span{Time: lasts})
		x.faults.Within("injuries", c.Injuries.link.list().len(), 0, maxTimers)
		x.proceed()
	}
	x.event(EventInjured).Injury = &result
	if c.Body.Beheaded() && !c.Headless {
		x.expire(causeBeheaded, Corpse)
	}
}

func (x *Call) endInjury(name string) {
	x.c.Injuries = x.c.Injuries.without(name)
	x.event(EventInjuryEnded).Name = name
}

// lastingInjury returns the creature's lasting injury that goes by that name, or "".
func (c *Creature) lastingInjury(name string) string {
	for have := range c.Injuries.All() {
		if sameName(have, name) {
			return have
		}
	}
	return ""
}

// cure takes a bane or one lost part off a body.
func (x *Call) cure(b *injury.Body, name string) error {
	var bane injury.Bane
	var part injury.Part
	switch row, isRow := x.rules.settings.Injuries.Find(name); {
	case bane.UnmarshalText([]byte(name)) == nil && bane != 0:
		return b.Cure(bane)
	case part.UnmarshalText([]byte(name)) == nil && part != 0:
		return b.Restore(part)
	case isRow && row.Stays():
		return Refuse(Fault{Reason: ErrNotEligible, Key: "body", Name: row.Name, Text: fmt.Sprintf("there is no %q to cure", row.Name)})
	}
	known := []string{"head", "tongue", "nose", "eye", "ear", "arm", "leg", "contusion", "concussion"}
	for lasting := range x.c.Injuries.All() {
		known = append(known, lasting)
	}
	return Refuse(refusal.Unknown("injury", name, known))
}

func checkCure(x *Call, a *Action) {
	if trial := x.c.Body; x.c.lastingInjury(a.Name) == "" {
		x.faults.Join(x.cure(&trial, a.Name))
	}
}

func doCure(x *Call, a *Action) {
	if name := x.c.lastingInjury(a.Name); name != "" {
		x.endInjury(name)
		return
	}
	x.mend(func() { x.faults.Join(x.cure(&x.c.Body, a.Name)) })
}

// onPart changes the named part of a body, and returns the part.
func (x *Call) onPart(name string, change func(injury.Part) error) (part injury.Part) {
	err := part.UnmarshalText([]byte(name))
	if err == nil {
		err = change(part)
	}
	x.faults.Join(err)
	return part
}

func checkTrain(x *Call, a *Action) {
	if x.needAlive(); x.c.dying() {
		x.faults.Add(Fault{Reason: ErrNotEligible, Key: "dying", Text: "the dying cannot train"})
	}
	trial := x.c.Body
	x.onPart(a.Name, func(p injury.Part) error { return trial.Train(p, a.Amount) })
}

func doTrain(x *Call, a *Action) {
	b, before := &x.c.Body, x.c.Body
	part := x.onPart(a.Name, func(p injury.Part) error { return b.Train(p, a.Amount) })
	if part == injury.Eye && a.Option != "" {
		b.ChooseSight(a.Option == "far")
	}
	if days := b.Trained(part) - before.Trained(part); days > 0 {
		e := x.event(EventTrained)
		e.Name, e.Amount, e.Value = part.String(), days, b.Trained(part)
	}
	if b.Far() != before.Far() {
		e := x.event(EventChose)
		e.Name, e.Value = "train-the-eye-for-"+a.Option, 1
	}
	if b.Adapted(part) && !before.Adapted(part) {
		x.event(EventAdapted).Name = part.String()
	}
}

func checkProsthesis(x *Call, a *Action) {
	x.needAlive()
	trial := x.c.Body
	x.onPart(a.Name, trial.Fit)
}

func doProsthesis(x *Call, a *Action) {
	part := x.onPart(a.Name, x.c.Body.Fit)
	x.event(EventProsthesis).Name = part.String()
}

// mend runs a change that heals the body, and reports each injury that it ended.
func (x *Call) mend(heal func()) {
	before, after := x.c.Body, &x.c.Body
	heal()
	for p := injury.Head; p <= injury.Leg; p++ {
		if n := before.Lost(p) + before.Prostheses(p) - after.Lost(p) - after.Prostheses(p); n > 0 {
			e := x.event(EventInjuryEnded)
			e.Name, e.Amount = p.String(), n
		}
	}
	for _, bane := range banes {
		had, _ := before.Bane(bane)
		if has, _ := after.Bane(bane); had > has {
			x.event(EventInjuryEnded).Name = bane.String()
		}
	}
}
