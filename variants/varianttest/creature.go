package varianttest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

var partCounts = map[string]injury.Part{
	"heads": injury.Head, "tongues": injury.Tongue, "noses": injury.Nose,
	"eyes": injury.Eye, "ears": injury.Ear, "arms": injury.Arm, "legs": injury.Leg,
}

// counters are the built-in counters, by the names that case files give them.
var counters = map[string]string{
	"hp": dying.HP, "temp": dying.TempHP, "drain": dying.Drain, "successes": dying.Successes, "failures": dying.Failures,
	"wounds": dying.Wounds, "exhaustion": dying.Exhaustion, "penalty": dying.RevivalPenalty, "xp": dying.XP,
}

// declared returns the names of the tallies that are not built in.
func (p *play) declared() (names []string) {
	for _, t := range p.rules.Tallies(dying.Creature{}) {
		if counters[t.Name] == "" {
			names = append(names, t.Name)
		}
	}
	return names
}

// counter returns the engine's name for a built-in counter or one that the rules declare.
func (p *play) counter(word string) (string, error) {
	name, err := find("counter", word, append(slices.Sorted(maps.Keys(counters)), p.declared()...))
	return cmp.Or(counters[name], name), err
}

// create reads a creature line, which may name the rules' features and counters.
func (p *play) create(line string) error {
	syntax := typed.Syntax{
		Usage: "creature max=N, with any counters, traits and features",
		Flags: append(namesOf(p.rules.Features()), "monster", "headless", "construct", "undead"),
		Options: numbers(slices.Concat([]string{"max", "level", "speed", "str", "dex", "con", "int", "wis", "cha"},
			slices.Sorted(maps.Keys(counters)), typed.PartOptions, p.declared())...),
	}
	do, err := define(verb{syntax, p.readCreature}).read(line)
	if err != nil {
		return invalid(err)
	}
	return do(p)
}

func (p *play) readCreature(line *typed.Command) task {
	n := func(option string) int { return line.Number(option, 0) }
	c := dying.Creature{
		MaxHP: n("max"), TempHP: n("temp"), Drain: n("drain"), Level: line.Number("level", 1), XP: n("xp"),
		Str: n("str"), Dex: n("dex"), Con: n("con"), Int: n("int"), Wis: n("wis"), Cha: n("cha"),
		Successes: n("successes"), Failures: n("failures"), Wounds: n("wounds"), Exhaustion: n("exhaustion"), RevivalPenalty: n("penalty"),
		Monster: line.Has("monster"), Headless: line.Has("headless"), Body: line.Body(),
	}
	c.HP = line.Number("hp", c.MaxHP)
	if line.Has("construct") {
		c.Type = dying.Construct
	}
	if line.Has("undead") {
		c.Type = dying.Undead
	}
	for _, f := range p.rules.Features() {
		if line.Has(f.Name) {
			c.Features = c.Features.With(f.Name)
		}
	}
	for _, name := range p.declared() {
		c.Counters = c.Counters.With(name, n(name))
	}
	speed := line.Number("speed", 30)
	line.Faults.Within("speed", speed, 0, dying.MaxAmount)
	return func(p *play) error {
		if err := p.rules.Validate(c); err != nil {
			return err
		}
		c.HP = min(c.HP, p.rules.MaxHP(c))
		p.creature, p.speed, p.ancestry = &c, speed, ""
		return nil
	}
}
