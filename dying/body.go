package dying

import (
	"errors"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/injury"
)

// Trauma makes a trauma roll for a living creature, under any rules: a death
// save that matters only if it is a natural 1, which injures.
func (g *Game) Trauma(c *Creature, mods ...Modifier) ([]Event, error) {
	return g.toLiving(c, mods, (*Call).Trauma)
}

// Injure rolls on the injury table for a living creature.
func (g *Game) Injure(c *Creature) ([]Event, error) { return g.toLiving(c, nil, (*Call).Injure) }

// Regrow restores every lost part of a living creature.
func (g *Game) Regrow(c *Creature) ([]Event, error) {
	return g.toLiving(c, nil, func(x *Call) { x.mend(x.c.Body.Regrow) })
}

func (g *Game) toLiving(c *Creature, mods []Modifier, op func(*Call)) ([]Event, error) {
	return g.run(c, CauseHost, mods, func(x *Call) {
		x.needAlive()
		x.proceed()
		op(x)
	})
}

// Train records days on which the creature spent an hour or more adapting to a
// lost part; thirty earn the trait. For an eye, far puts the disadvantage at 30
// feet or more, and not within 30. The days themselves are [Game.Elapse].
func (g *Game) Train(c *Creature, part injury.Part, days int, far bool) ([]Event, error) {
	return g.run(c, CauseHost, nil, func(x *Call) {
		b := &x.c.Body
		x.needAlive()
		if x.c.dying() {
			x.faults.add(Fault{Reason: ErrNotEligible, Key: "dying", Text: "the dying cannot train"})
		}
		before := *b
		x.bodyChanged(part.String(), b.Train(part, days, far))
		if *b == before {
			return
		}
		e := x.event(EventTrained)
		e.Name, e.Amount, e.Value = part.String(), b.Trained(part)-before.Trained(part), b.Trained(part)
		if b.Adapted(part) {
			x.event(EventAdapted).Name = part.String()
		}
	})
}

// FitProsthesis replaces one lost part of a living creature, a head excepted.
func (g *Game) FitProsthesis(c *Creature, part injury.Part) ([]Event, error) {
	return g.run(c, CauseHost, nil, func(x *Call) {
		x.needAlive()
		x.bodyChanged(part.String(), x.c.Body.Fit(part))
		x.event(EventProsthesis).Name = part.String()
	})
}

// bodyChanged stops the call if the body refused a change, or if anything else has.
func (x *Call) bodyChanged(name string, err error) {
	if err != nil {
		reason, kind := ErrInvalid, injury.ErrInvalid
		if errors.Is(err, injury.ErrNotEligible) {
			reason, kind = ErrNotEligible, injury.ErrNotEligible
		}
		text := strings.TrimPrefix(err.Error(), kind.Error()+": ") // the reason says that much
		x.faults.add(Fault{Reason: reason, Key: "body", Name: name, Text: text, Err: err})
	}
	x.proceed()
}

// Trauma makes a trauma roll, and injures on a natural 1.
func (x *Call) Trauma() {
	if x.c.Dead {
		return
	}
	r := x.save(PurposeTrauma, DeathSave, x.Settings.SaveAbility, 0)
	if r.Success = r.Natural != 1; !r.Success {
		x.Injure()
	}
}

// Injure rolls on the injury table.
func (x *Call) Injure() {
	if !x.c.Dead {
		x.injured(x.Settings.Injuries.Roll(&x.c.Body, (*reporter)(x)))
	}
}

func (x *Call) injured(result injury.Result, err error) {
	x.bodyChanged(result.Name, err)
	x.injuries.open()
	kept := x.injuries.add()
	*kept = result
	x.event(EventInjured).Injury = kept
	if x.c.Body.Beheaded() && !x.c.Headless {
		x.die(CauseBeheaded, Corpse)
	}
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
