package variants_test

import (
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

func pick[T any](t *rapid.T, label string, items ...T) T {
	return rapid.SampledFrom(items).Draw(t, label)
}

func between(t *rapid.T, label string, lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, label) }

func oneIn(t *rapid.T, label string, n int) bool { return between(t, label, 1, n) == n }

// drawRules draws a legal rule set that has at least the given names. The ways of
// dying and the add-ons are the catalog's.
func drawRules(t *rapid.T, catalog variants.Catalog, names ...string) *variants.Rules {
	var ways []string
	for _, n := range catalog.Names() {
		if n.Kind == variants.Way {
			ways = append(ways, n.Name)
		}
	}
	names = append(names, pick(t, "edition", "srd-2014", "srd-2024"), pick(t, "way", ways...))
	r, err := catalog.Parse(strings.Join(names, "+"))
	if err != nil {
		t.Fatal(err)
	}
	for _, n := range catalog.Names() {
		if (n.Kind == variants.AddOn || n.Kind == variants.Reading) && oneIn(t, n.Name, 3) {
			if more, err := catalog.Parse(r.String() + "+" + n.Name); err == nil {
				r = more
			}
		}
	}
	return r
}

func drawCreature(t *rapid.T, r *dying.Rules) dying.Creature {
	c := dying.Creature{MaxHP: between(t, "max", 1, 40), Con: between(t, "con", -2, 5), XP: 100, Monster: oneIn(t, "monster", 10),
		Level: between(t, "level", 0, 5), Exhaustion: between(t, "exhaustion", 0, len(r.Settings().Exhaustion))}
	c.HP = between(t, "hp", 0, c.MaxHP)
	for _, feature := range r.Features() {
		if oneIn(t, feature.Name, 8) {
			c.Features = c.Features.With(feature.Name)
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

// drawAction draws an action of any verb. Some have bad arguments.
func drawAction(t *rapid.T, r *dying.Rules) dying.Action {
	type A = dying.Action
	n := between(t, "n", -1, 30)
	hit := dying.Hit{Amount: n, Types: pick(t, "types", 0, effect.Fire, effect.Radiant), Critical: oneIn(t, "crit", 4),
		Close: oneIn(t, "close", 4), KnockOut: oneIn(t, "knockout", 5), Disintegrate: oneIn(t, "dust", 30)}
	mods := pick(t, "mods", nil, nil, []dying.Modifier{{Advantage: true}}, []dying.Modifier{{Disadvantage: true, Dice: 1, Sides: 4}})
	part := injury.Part(between(t, "part", int(injury.Head), int(injury.Leg))).String()
	time := pick(t, "time", dying.Round, dying.Hour, 4*dying.Hour, 9*dying.Day)
	span := pick(t, "span", dying.Span{}, dying.Span{Time: time}, dying.Span{Until: dying.TurnStart}, dying.Span{Time: time, Until: dying.NextTurnEnd})
	counter := pick(t, "counter", append(r.Tallies(dying.Creature{}), dying.Count{Name: dying.HP})...).Name
	feature := pick(t, "feature", r.Features()...).Name
	spell := pick(t, "spell", "revivify", "raise-dead", "reincarnate", "true-resurrection")
	damage := A{Verb: dying.VerbDamage, Hit: hit, Modifiers: mods}
	start := A{Verb: dying.VerbStartTurn, Modifiers: mods}
	end := A{Verb: dying.VerbEndTurn, Modifiers: mods}
	actions := []A{damage, start, end, damage, start, end, damage, start, end,
		{Verb: dying.VerbHeal, Amount: n},
		{Verb: dying.VerbFirstAid, Amount: n / 3},
		{Verb: dying.VerbStabilize},
		{Verb: dying.VerbWait, Span: dying.Span{Time: time}},
		{Verb: dying.VerbPlayOut},
		{Verb: dying.VerbTempHP, Amount: n},
		{Verb: dying.VerbDrop, Modifiers: mods},
		{Verb: dying.VerbSync, Amount: n - 5, Max: 20},
		{Verb: dying.VerbExhaust, Amount: n%4 - 1},
		{Verb: dying.VerbDrain, Amount: n - 15},
		{Verb: dying.VerbShortRest},
		{Verb: dying.VerbLongRest, Option: pick(t, "fed", "", "unfed")},
		{Verb: dying.VerbCalledSave, Amount: n, Modifiers: mods},
		{Verb: dying.VerbTrauma, Modifiers: mods},
		{Verb: dying.VerbInjure},
		{Verb: dying.VerbCure, Name: part},
		{Verb: dying.VerbTrain, Name: part, Amount: n},
		{Verb: dying.VerbProsthesis, Name: part},
		{Verb: dying.VerbRegrow},
		{Verb: dying.VerbGain, Name: feature, Span: span},
		{Verb: dying.VerbLose, Name: feature},
		{Verb: dying.VerbModify, Name: "bless", Modifiers: mods, Span: span},
		{Verb: dying.VerbRecord, Option: pick(t, "verdict", "success", "failure")},
		{Verb: dying.VerbSet, Name: counter, Amount: n % 4},
		{Verb: dying.VerbKill, Name: dying.CauseSpell},
		{Verb: dying.VerbAdopt},
		resurrection.Casting{Spell: spell}.Action(),
	}
	for _, added := range r.Actions() {
		actions = append(actions, A{Verb: dying.Verb(added.Name)})
	}
	return pick(t, "action", actions...)
}

// recorded does an action with drawn dice, and returns the throws too.
func recorded(t *rapid.T, r *dying.Rules, c *dying.Creature, a dying.Action) (events []dying.Event, throws []dice.Throw, err error) {
	drawn := drawnDice(t)
	events, err = r.With(dice.SourceFunc(func(throw dice.Throw) error {
		err := drawn.Roll(throw)
		throw.Dice = slices.Clone(throw.Dice)
		throws = append(throws, throw)
		return err
	})).Act(c, a)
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
