package varianttest

import (
	"fmt"
	"math/rand/v2"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// A move is something that a host asks of the engine. Its verb is that of a case
// file, where there is one.
type move struct {
	verb   string
	amount int
	detail any
	do     func(g *dying.Game, c *dying.Creature) ([]dying.Event, error)
}

func (m move) String() string {
	text := m.verb
	if m.amount != 0 {
		text += fmt.Sprint(" ", m.amount)
	}
	if m.detail != nil {
		text += " " + show(m.detail)
	}
	return text
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func oneIn(r *rand.Rand, n int) bool { return r.IntN(n) == 0 }

func (t *trial) newCreature(r *rand.Rand) dying.Creature {
	ability := func() int { return r.IntN(11) - 5 }
	c := dying.Creature{
		MaxHP: pick(r, 1, 2, 7, 20, 20, 45, 300), XP: 460, Monster: oneIn(r, 12), Headless: oneIn(r, 4),
		Str: ability(), Dex: ability(), Con: ability(), Int: ability(), Wis: ability(), Cha: ability(),
		Type: pick(r, dying.Humanoid, dying.Humanoid, dying.Construct, dying.Undead, dying.OtherType),
	}
	if oneIn(r, 2) {
		c.Exhaustion = r.IntN(t.settings.Exhaustion.Fatal())
	}
	if features := t.rules.Features(); oneIn(r, 2) {
		c.Features = dying.Having(pick(r, features...), pick(r, features...))
	}
	if t.feature != "" {
		c.Features = c.Features.With(t.feature)
	}
	c.HP = 1 + r.IntN(t.rules.MaxHP(c))
	return c
}

// What mostly befalls a creature of each status, so that play keeps crossing 0
// hit points; and what may befall any.
var (
	likely = [...][]string{
		dying.Up:     {"damage", "damage", "damage", "drop"},
		dying.Dying:  {"start", "start", "end", "end", "damage", "heal", "aid", "kit", "play out"},
		dying.Stable: {"damage", "heal", "wait"},
		dying.Dead:   {"revive"},
	}
	possible = []string{"damage", "drop", "kill", "heal", "temp", "start", "end", "aid", "kit", "play out", "record save",
		"exhaust", "drain", "rest short", "rest long", "rest long", "wait", "trauma", "injure", "regrow", "repose", "set"}
)

func (t *trial) newMove(r *rand.Rand, c *dying.Creature) move {
	verb := pick(r, possible...)
	if !oneIn(r, 3) {
		verb = pick(r, likely[c.Status()]...)
	}
	plain := func(f func(*dying.Game, *dying.Creature) ([]dying.Event, error)) move { return move{verb: verb, do: f} }
	saving := func(f func(*dying.Game, *dying.Creature, ...dying.Modifier) ([]dying.Event, error)) move {
		if verb != "play out" && oneIn(r, 4) {
			m := pick(r, dying.Modifier{Advantage: true}, dying.Modifier{Disadvantage: true}, dying.Modifier{Dice: 1, Sides: 4})
			return moveWith(verb, m, func(g *dying.Game, c *dying.Creature, m dying.Modifier) ([]dying.Event, error) { return f(g, c, m) })
		}
		return plain(func(g *dying.Game, c *dying.Creature) ([]dying.Event, error) { return f(g, c) })
	}
	by := func(f func(*dying.Game, *dying.Creature, int) ([]dying.Event, error), amounts ...int) move {
		m := moveWith(verb, pick(r, amounts...), f)
		m.amount, m.detail = m.detail.(int), nil
		return m
	}

	switch verb {
	case "damage":
		hit := dying.Hit{Amount: pick(r, 1, 1, 3, c.HP, c.HP+c.TempHP, c.HP+r.IntN(c.MaxHP+1), c.HP+r.IntN(2*c.MaxHP+1)),
			Critical: oneIn(r, 5), Fumble: oneIn(r, 10), Close: oneIn(r, 5), KnockOut: oneIn(r, 10), Radiant: oneIn(r, 10), Disintegrate: oneIn(r, 30)}
		return moveWith(verb, hit, func(g *dying.Game, c *dying.Creature, h dying.Hit) ([]dying.Event, error) { return g.Damage(c, h) })
	case "drop":
		return saving((*dying.Game).Drop)
	case "kill":
		return moveWith(verb, pick(r, dying.CauseSpell, dying.CauseOldAge), (*dying.Game).Kill)
	case "heal":
		return by((*dying.Game).Heal, 1, 5, 500)
	case "temp":
		return by((*dying.Game).GrantTempHP, 1, 8)
	case "start":
		return saving((*dying.Game).StartTurn)
	case "end":
		return saving((*dying.Game).EndTurn)
	case "play out":
		return saving((*dying.Game).PlayOut)
	case "record save":
		return moveWith(verb, oneIn(r, 2), (*dying.Game).RecordSave)
	case "aid":
		return by(func(g *dying.Game, c *dying.Creature, bonus int) ([]dying.Event, error) { return g.FirstAid(c, bonus) }, -1, 5)
	case "kit":
		return plain((*dying.Game).Stabilize)
	case "exhaust":
		return by((*dying.Game).Exhaust, -1, 1, 3)
	case "drain":
		return by((*dying.Game).Drain, -10, 1, 10)
	case "rest short":
		return plain((*dying.Game).ShortRest)
	case "rest long":
		return moveWith(verb, !oneIn(r, 4), (*dying.Game).LongRest)
	case "wait":
		return by(func(g *dying.Game, c *dying.Creature, s int) ([]dying.Event, error) {
			return g.Elapse(c, dying.Seconds(s))
		}, int(dying.Round), int(dying.Hour), int(4*dying.Hour), int(9*dying.Day))
	case "trauma":
		return saving((*dying.Game).Trauma)
	case "injure":
		return plain((*dying.Game).Injure)
	case "regrow":
		return plain((*dying.Game).Regrow)
	case "repose":
		return plain(t.revival.Repose)
	case "set":
		counter := pick(r, append([]string{dying.XP}, t.settings.Counters...)...)
		verb += " " + counter
		return by(func(g *dying.Game, c *dying.Creature, n int) ([]dying.Event, error) { return g.Set(c, counter, n) }, 0, 1, 12)
	}
	if len(t.revival.Spells) == 0 {
		return plain(t.revival.Repose)
	}
	return moveWith(verb, resurrection.Casting{Spell: pick(r, t.revival.Spells...).Name}, t.revival.Cast)
}

func moveWith[T any](verb string, detail T, f func(*dying.Game, *dying.Creature, T) ([]dying.Event, error)) move {
	return move{verb: verb, detail: detail, do: func(g *dying.Game, c *dying.Creature) ([]dying.Event, error) { return f(g, c, detail) }}
}
