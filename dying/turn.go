package dying

// StartTurn reports that the creature's turn starts. It does nothing unless a
// save or a doom is due, so a host may report every turn of everyone. Turns move
// no clock: see [Game.Elapse].
func (g *Game) StartTurn(c *Creature, mods ...Modifier) ([]Event, error) {
	return g.run(c, CauseTurn, mods, (*Call).startTurn)
}

// EndTurn reports that the creature's turn ends, as [Game.StartTurn] does its start.
func (g *Game) EndTurn(c *Creature, mods ...Modifier) ([]Event, error) {
	return g.run(c, CauseTurn, mods, (*Call).endTurn)
}

// PlayOut takes the creature's turns, with no help coming, until it is neither
// dying nor doomed.
func (g *Game) PlayOut(c *Creature, mods ...Modifier) ([]Event, error) {
	return g.run(c, CauseTurn, mods, func(x *Call) {
		if x.c.dying() && !x.c.Doomed && x.veiled() {
			x.settleUnseen()
		}
		for x.c.turnDue() {
			x.spend(1)
			x.startTurn()
			x.endTurn()
		}
	})
}

func (x *Call) startTurn() {
	c := &x.c
	if c.Doomed {
		x.die(CauseDoom, Corpse)
	}
	for _, a := range x.hooks.turnStart {
		if !c.Dead && a.appliesTo(c) {
			x.cause = a.Name
			a.OnTurnStart(x)
			x.settle()
		}
	}
	if c.dying() {
		x.cause = CauseTurn
		x.rules.way.OnTurnStart(x)
	}
	x.settle()
}

func (x *Call) endTurn() {
	if x.c.dying() {
		x.cause = CauseTurn
		x.rules.way.OnTurnEnd(x)
		x.settle()
	}
}
