package dying

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// A Game is the engine: rules and a source of dice. It holds no creatures and
// costs next to nothing to make. It is safe to share if its source is.
//
// Each call happens whole or not at all. It changes the creature and returns
// the events, or it returns a [*Refusal] and leaves the creature as it was.
type Game struct {
	rules  *Rules
	src    dice.Source
	answer func(*Creature, *Prompt) error // in place of src
	own    *Call                          // set by ReuseEvents
}

// With returns a game of these rules that rolls with src.
func (r *Rules) With(src dice.Source) *Game { return &Game{rules: r, src: src} }

// Asking returns a game that has no dice. It calls answer for every roll and choice, as
// [Rules.Try] does. An error from answer refuses the call.
func (r *Rules) Asking(answer func(*Creature, *Prompt) error) *Game {
	return &Game{rules: r, answer: answer}
}

// Rules returns the game's rules.
func (g *Game) Rules() *Rules { return g.rules }

// Dice returns the game's source.
func (g *Game) Dice() dice.Source { return g.src }

// ReuseEvents makes each call's events last only until the next call, so that
// calls need not allocate. The game is then for one goroutine. It returns g.
func (g *Game) ReuseEvents() *Game {
	g.own = new(Call)
	return g
}

// play is the one way into the engine for a game. If v is nil, the rules have the verb.
func (g *Game) play(c *Creature, a *Action, v *verb) ([]Event, error) {
	if g == nil || !g.rules.built() || c == nil {
		return nil, unready(c)
	}
	x := g.own
	if x == nil || x.busy {
		x = calls.Get().(*Call)
	}
	x.begin(g.rules, c)
	x.src, x.answer = g.src, g.answer
	var events []Event
	err := x.run(a, v)
	if err == nil {
		*c = x.c
		if x != g.own {
			events = x.copyEvents()
		} else if len(x.events) > 0 {
			events = slices.Clip(x.events)
		}
	}
	if x != g.own {
		x.release()
	}
	return events, err
}

func unready(c *Creature) error {
	if c == nil {
		return Refuse(refusal.Invalid("creature", "missing", "the creature is nil"))
	}
	return Refuse(refusal.Invalid("rules", "missing", "there are no rules: make them with New, and a game with Rules.With"))
}

// Damage deals a hit. A hit for 0 does nothing, and the dead ignore damage.
func (g *Game) Damage(c *Creature, h Hit, mods ...Modifier) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbDamage, Hit: h, Modifiers: mods}, nil)
}

// Heal restores hit points, up to the maximum in force. It is refused for the dead.
func (g *Game) Heal(c *Creature, amount int) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbHeal, Amount: amount}, nil)
}

// Kill is death without damage. The cause is [CauseSpell], which Death Ward
// cancels, [CauseOldAge], which matters to revival, or any short text.
func (g *Game) Kill(c *Creature, cause string) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbKill, Name: cause}, nil)
}

// StartTurn reports that the creature's turn starts. It does nothing unless
// something is due, so report every turn of everyone. Turns move no clock.
func (g *Game) StartTurn(c *Creature, mods ...Modifier) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbStartTurn, Modifiers: mods}, nil)
}

// EndTurn reports that the creature's turn ends, when some rules make their saves.
func (g *Game) EndTurn(c *Creature, mods ...Modifier) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbEndTurn, Modifiers: mods}, nil)
}

// PlayOut takes the creature's turns, with no help coming, until none is due.
func (g *Game) PlayOut(c *Creature, mods ...Modifier) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbPlayOut, Modifiers: mods}, nil)
}

// FirstAid is a helper's check to stabilise a dying creature, or to bring round
// one that was knocked out above 0 hit points. The bonus and the modifiers are
// the helper's. It takes an action within 5 feet, which the host enforces.
func (g *Game) FirstAid(c *Creature, bonus int, mods ...Modifier) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbFirstAid, Amount: bonus, Modifiers: mods}, nil)
}

// Stabilize makes a dying creature stable with no check, as a kit or a spell does.
func (g *Game) Stabilize(c *Creature) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbStabilize}, nil)
}

// Elapse passes game time for the creature, living or dead. What falls due
// happens at its own moment. Time never rolls a save, so more than a [Round] is
// refused while a turn is due: [Game.PlayOut] settles that.
func (g *Game) Elapse(c *Creature, time Seconds) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbWait, Span: Span{Time: time}}, nil)
}

// ShortRest finishes a short rest. It heals nothing and passes no time: call
// [Game.Heal] for Hit Dice, and [Game.Elapse] for the hour.
func (g *Game) ShortRest(c *Creature) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbShortRest}, nil)
}

// LongRest finishes a long rest, which needs a hit point. Under the 2014 rules only the
// fed recover from exhaustion. It passes no time: call [Game.Elapse] for that.
func (g *Game) LongRest(c *Creature, fed bool) ([]Event, error) {
	a := Action{Verb: VerbLongRest}
	if !fed {
		a.Option = "unfed"
	}
	return g.play(c, &a, nil)
}

// Set lets the game master overrule a counter, such as [Failures] or [MaxHP]. The
// consequences follow: three failures kill, and 0 hit points is a drop. A value that
// the creature cannot have is refused.
func (g *Game) Set(c *Creature, counter string, value int) ([]Event, error) {
	return g.play(c, &Action{Verb: VerbSet, Name: counter, Amount: value}, nil)
}
