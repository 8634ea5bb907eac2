package dying

// FirstAid is a helper's check to stabilise a dying creature, or to bring round
// one that was knocked out above 0 hit points. The bonus and the modifiers are
// the helper's. It takes an action within 5 feet, which the host enforces.
func (g *Game) FirstAid(c *Creature, bonus int, mods ...Modifier) ([]Event, error) {
	return g.run(c, PurposeFirstAid, mods, func(x *Call) {
		x.faults.within("bonus", bonus, -MaxModifier, MaxModifier)
		if bonus != 0 {
			x.given = append(x.given, Modifier{Source: "helper", Bonus: bonus})
		}
		if x.c.KnockedOut && x.c.HP > 0 {
			const rouseDC = 10 // whatever the rules make of stabilising
			x.proceed()
			if x.aid(PurposeRouse, rouseDC, Medicine).Success {
				x.comeRound()
			}
			return
		}
		x.needPatient()
		x.rules.way.Stabilize(x)
	})
}

// Stabilize makes a dying creature stable with no check, as a healer's kit or a
// spell does.
func (g *Game) Stabilize(c *Creature) ([]Event, error) {
	return g.run(c, CauseKit, nil, func(x *Call) {
		x.needPatient()
		x.Stabilize()
	})
}

func (x *Call) needPatient() {
	if x.Settings.NoStabilizing {
		x.faults.add(Fault{Reason: ErrForbidden, Key: "no-stabilizing", Text: "these rules let no one stabilise another"})
	}
	x.tend()
	x.needDying()
	x.proceed()
}

// Aid rolls a helper's check with a skill, such as [Medicine].
func (x *Call) Aid(dc int, skill string) *Roll { return x.aid(PurposeFirstAid, dc, skill) }

func (x *Call) aid(purpose string, dc int, skill string) *Roll {
	const reach = 5
	e := x.event(EventFirstAid)
	e.Name, e.Amount = skill, reach
	ability := Wisdom
	if skill == Technology {
		ability = Intelligence
	}
	r := x.newRoll(purpose, Check, ability, dc)
	r.Skill = skill
	x.applyGiven(r)
	x.adjust(r)
	return x.rollD20(r)
}

// Stabilize makes a dying creature stable, and rolls the hours until it wakes.
func (x *Call) Stabilize() {
	if x.c.dying() && !x.veiled() {
		x.stabilize(Dying)
	}
}

func (x *Call) stabilize(from Status) {
	wakeIn := Seconds(x.sum(PurposeWake, 1, 4, true)) * Hour
	x.c.Stable, x.c.WakeIn = true, wakeIn
	e := x.event(EventStabilized)
	e.From, e.Value = from, int(wakeIn)
	x.trimTallies()
}
