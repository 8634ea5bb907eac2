package varianttest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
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

// counter returns the engine's name for a built-in counter or one that the rules
// declare.
func (p *play) counter(word string) (string, error) {
	known := slices.Sorted(maps.Keys(counters))
	for _, t := range p.rules.Tallies(dying.Creature{}) {
		if counters[t.Name] == "" {
			known = append(known, t.Name)
		}
	}
	name, err := find("counter", word, known)
	return cmp.Or(counters[name], name), err
}

func readCreature(a *arguments) task {
	c := dying.Creature{
		Str: a.option("str", 0), Dex: a.option("dex", 0), Con: a.option("con", 0),
		Int: a.option("int", 0), Wis: a.option("wis", 0), Cha: a.option("cha", 0),
		MaxHP: a.option("max", 0), Level: a.option("level", 1), Exhaustion: a.option("exhaustion", 0), XP: a.option("xp", 0),
		TempHP: a.option("temp", 0), Drain: a.option("drain", 0), RevivalPenalty: a.option("penalty", 0),
		Successes: a.option("successes", 0), Failures: a.option("failures", 0), Wounds: a.option("wounds", 0),
		Monster: a.flag("monster"), Headless: a.flag("headless"), Body: a.body(),
	}
	c.HP = a.option("hp", c.MaxHP)
	if a.flag("construct") {
		c.Type = dying.Construct
	}
	if a.flag("undead") {
		c.Type = dying.Undead
	}
	speed := a.option("speed", 30)
	if speed < 0 {
		a.refuse("a speed cannot be %d", speed)
	}

	// Only the rules know whether the rest are their features and counters.
	var features []string
	own := map[string]int{}
	for len(a.words) > 0 {
		key, value, isCounter := strings.Cut(a.next("a trait"), "=")
		if _, twice := own[key]; twice {
			a.complain("%.60s= is given twice", key)
		} else if isCounter {
			own[key] = a.number(value)
		} else {
			features = append(features, key)
		}
	}
	return func(p *play) error { return p.create(c, speed, features, own) }
}

func (a *arguments) body() injury.Body {
	counts := map[injury.Part]int{}
	for _, key := range slices.Sorted(maps.Keys(partCounts)) {
		if a.has(key) {
			counts[partCounts[key]] = a.required(key)
		}
	}
	body, err := injury.Shape(counts)
	if err != nil {
		a.refuse("%v", err)
	}
	return body
}

func (p *play) create(c dying.Creature, speed int, features []string, own map[string]int) error {
	for _, word := range features {
		name, err := find("trait", word, append(namesOf(p.rules.Features()), "monster", "headless", "construct", "undead"))
		if err != nil {
			return err
		}
		c.Features = c.Features.With(name)
	}
	for _, word := range slices.Sorted(maps.Keys(own)) {
		name, err := p.counter(word)
		if err != nil {
			return err
		}
		c.Counters = c.Counters.With(name, own[word])
	}
	if err := p.rules.Validate(c); err != nil {
		return err
	}
	c.HP = min(c.HP, p.rules.MaxHP(c))
	p.creature, p.speed, p.ancestry = &c, speed, ""
	return nil
}
