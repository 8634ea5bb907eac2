package variants_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"pgregory.net/rapid"
)

func pick[T any](t *rapid.T, label string, items ...T) T {
	return rapid.SampledFrom(items).Draw(t, label)
}

func between(t *rapid.T, label string, lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, label) }

func oneIn(t *rapid.T, label string, n int) bool { return between(t, label, 1, n) == n }

// drawRules draws a legal rule set that has at least the given names.
func drawRules(t *rapid.T, names ...string) *variants.Rules {
	names = append(names, pick(t, "edition", "srd-2014", "srd-2024"), pick(t, "way", "standard", "wounds", "darker"))
	for _, n := range variants.Names() {
		legal := (n.Needs == "" || slices.Contains(names, n.Needs)) && !slices.Contains(names, n.Excludes)
		if legal && (n.Kind == variants.AddOn || n.Kind == variants.Reading) && oneIn(t, n.Name, 3) {
			names = append(names, n.Name)
		}
	}
	r, err := variants.Parse(strings.Join(names, "+"))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func drawCreature(t *rapid.T, r *dying.Rules) dying.Creature {
	c := dying.Creature{MaxHP: between(t, "max", 1, 40), Con: between(t, "con", -2, 5), XP: 100, Monster: oneIn(t, "monster", 10),
		Exhaustion: between(t, "exhaustion", 0, r.Settings().Exhaustion.Fatal()-1)}
	c.HP = between(t, "hp", 0, c.MaxHP)
	for _, name := range r.Features() {
		if oneIn(t, name, 5) {
			c.Features = c.Features.With(name)
		}
	}
	return c
}

// drawnDice lets rapid choose every face, with the natural 1 and 20 made common.
func drawnDice(t *rapid.T) dice.Source {
	return dice.SourceFunc(func(throw dice.Throw) error {
		for i := range throw.Dice {
			d := &throw.Dice[i]
			d.Face = (between(t, "face", 0, d.Sides-1)+pick(t, "turn", 0, d.Sides/2, d.Sides-1))%d.Sides + 1
		}
		return nil
	})
}

// A move is a call with its arguments, some of which are bad.
type move struct {
	name string
	step dying.Step
}

func (m move) GoString() string { return m.name }

func drawMove(t *rapid.T, revival resurrection.Rules) move {
	type (
		G  = *dying.Game
		C  = *dying.Creature
		Es = []dying.Event
	)
	n := between(t, "n", -1, 30)
	h := dying.Hit{Amount: n, Critical: oneIn(t, "crit", 4), Close: oneIn(t, "close", 4), KnockOut: oneIn(t, "knockout", 5), Disintegrate: oneIn(t, "dust", 30)}
	mods := pick(t, "mods", nil, nil, []dying.Modifier{{Advantage: true}}, []dying.Modifier{{Disadvantage: true, Dice: 1, Sides: 4}})
	part := injury.Part(between(t, "part", int(injury.Head), int(injury.Leg)))
	span := pick(t, "span", dying.Round, dying.Hour, 4*dying.Hour, 9*dying.Day)
	counter := pick(t, "counter", dying.HP, dying.Successes, dying.Failures, dying.Wounds, dying.Exhaustion)
	spell := pick(t, "spell", "revivify", "raise-dead", "reincarnate", "true-resurrection")
	damage := move{"damage", func(g G, c C) (Es, error) { return g.Damage(c, h, mods...) }}
	start := move{"start", func(g G, c C) (Es, error) { return g.StartTurn(c, mods...) }}
	end := move{"end", func(g G, c C) (Es, error) { return g.EndTurn(c, mods...) }}
	m := pick(t, "move", damage, start, end, damage, start, end, start, end,
		move{"heal", func(g G, c C) (Es, error) { return g.Heal(c, n) }},
		move{"aid", func(g G, c C) (Es, error) { return g.FirstAid(c, n/3) }},
		move{"kit", G.Stabilize},
		move{"wait", func(g G, c C) (Es, error) { return g.Elapse(c, span) }},
		move{"playout", func(g G, c C) (Es, error) { return g.PlayOut(c) }},
		move{"temp", func(g G, c C) (Es, error) { return g.GrantTempHP(c, n) }},
		move{"drop", func(g G, c C) (Es, error) { return g.Drop(c, mods...) }},
		move{"sync", func(g G, c C) (Es, error) { return g.Sync(c, n-5, 20) }},
		move{"exhaust", func(g G, c C) (Es, error) { return g.Exhaust(c, n%4-1) }},
		move{"drain", func(g G, c C) (Es, error) { return g.Drain(c, n-15) }},
		move{"short", G.ShortRest},
		move{"long", func(g G, c C) (Es, error) { return g.LongRest(c, n > 5) }},
		move{"save", func(g G, c C) (Es, error) { return g.DeathSave(c, n, mods...) }},
		move{"trauma", func(g G, c C) (Es, error) { return g.Trauma(c, mods...) }},
		move{"injure", G.Injure},
		move{"train", func(g G, c C) (Es, error) { return g.Train(c, part, n, false) }},
		move{"prosthesis", func(g G, c C) (Es, error) { return g.FitProsthesis(c, part) }},
		move{"regrow", G.Regrow},
		move{"record", func(g G, c C) (Es, error) { return g.RecordSave(c, n > 10) }},
		move{"set-" + counter, func(g G, c C) (Es, error) { return g.Set(c, counter, n%4) }},
		move{"kill", func(g G, c C) (Es, error) { return g.Kill(c, dying.CauseSpell) }},
		move{"repose", revival.Repose},
		move{"revive", func(g G, c C) (Es, error) { return revival.Cast(g, c, resurrection.Casting{Spell: spell}) }},
	)
	m.name += fmt.Sprintf(" %+v", h)
	return m
}

// recorded runs a step with drawn dice, and returns the throws too.
func recorded(t *rapid.T, r *dying.Rules, c *dying.Creature, step dying.Step) (events []dying.Event, throws []dice.Throw, err error) {
	drawn := drawnDice(t)
	events, err = step(r.With(dice.SourceFunc(func(throw dice.Throw) error {
		err := drawn.Roll(throw)
		throw.Dice = slices.Clone(throw.Dice)
		throws = append(throws, throw)
		return err
	})), c)
	return events, throws, err
}

func facesOf(throws ...dice.Throw) (faces []int) {
	for _, throw := range throws {
		for _, d := range throw.Dice {
			faces = append(faces, d.Face)
		}
	}
	return faces
}
