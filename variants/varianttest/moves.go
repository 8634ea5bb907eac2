package varianttest

import (
	"math/rand/v2"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// A menu is what the rules on trial offer a host.
type menu struct {
	features []string
	tallies  []string     // those that players see
	verbs    []dying.Verb // that the rules add, revival and repose aside
	levels   int          // of exhaustion, the fatal one included
}

func menuOf(rules *dying.Rules) menu {
	m := menu{features: namesOf(rules.Features()), levels: len(rules.Settings().Exhaustion) + 1}
	for _, t := range rules.Tallies(dying.Creature{}) {
		if t.Label != "" {
			m.tallies = append(m.tallies, t.Name)
		}
	}
	for _, a := range rules.Actions() {
		if verb := dying.Verb(a.Name); verb != dying.VerbRevive && verb != resurrection.VerbRepose {
			m.verbs = append(m.verbs, verb)
		}
	}
	return m
}

func (t *trial) newCreature(r *rand.Rand) dying.Creature {
	ability := func() int { return r.IntN(11) - 5 }
	c := dying.Creature{
		MaxHP: pick(r, 1, 2, 7, 20, 20, 45, 300), XP: 460, Level: pick(r, 0, 1, 5, 20), Monster: oneIn(r, 12), Headless: oneIn(r, 4),
		Str: ability(), Dex: ability(), Con: ability(), Int: ability(), Wis: ability(), Cha: ability(),
		Type: pick(r, dying.Humanoid, dying.Humanoid, dying.Construct, dying.Undead, dying.OtherType),
	}
	if oneIn(r, 2) {
		c.Exhaustion = r.IntN(t.menu.levels)
	}
	if oneIn(r, 2) {
		c.Features = dying.Having(pick(r, t.menu.features...), pick(r, t.menu.features...))
	}
	if t.feature != "" {
		c.Features = c.Features.With(t.feature)
	}
	c.HP = 1 + r.IntN(max(t.rules.MaxHP(c), 1))
	for _, name := range t.menu.tallies {
		stocked := c
		if stocked.Counters = c.Counters.With(name, pick(r, 1, 2, 3)); oneIn(r, 3) && t.rules.Validate(stocked) == nil {
			c = stocked
		}
	}
	return c
}

// ownVerb stands in the lists below for one of the verbs that the rules add.
const ownVerb dying.Verb = ""

// likely has the usual verbs for each status, chosen so that the creature keeps
// crossing 0 hit points. possible has verbs to try at any status.
var (
	likely = [...][]dying.Verb{
		dying.Up: {dying.VerbDamage, dying.VerbDamage, dying.VerbDamage, dying.VerbDrop, ownVerb},
		dying.Dying: {dying.VerbStartTurn, dying.VerbStartTurn, dying.VerbEndTurn, dying.VerbEndTurn, dying.VerbDamage,
			dying.VerbHeal, dying.VerbFirstAid, dying.VerbStabilize, dying.VerbPlayOut, ownVerb},
		dying.Stable: {dying.VerbDamage, dying.VerbHeal, dying.VerbWait},
		dying.Dead:   {dying.VerbRevive},
	}
	possible = []dying.Verb{
		dying.VerbDamage, dying.VerbDrop, dying.VerbKill, dying.VerbHeal, dying.VerbTempHP, dying.VerbSync,
		dying.VerbStartTurn, dying.VerbEndTurn, dying.VerbFirstAid, dying.VerbStabilize, dying.VerbPlayOut, dying.VerbRecord,
		dying.VerbCalledSave, dying.VerbExhaust, dying.VerbDrain, dying.VerbShortRest, dying.VerbLongRest, dying.VerbLongRest,
		dying.VerbWait, dying.VerbWait, dying.VerbTrauma, dying.VerbInjure, dying.VerbRegrow, resurrection.VerbRepose,
		dying.VerbSet, dying.VerbGain, dying.VerbGain, dying.VerbLose, dying.VerbModify, dying.VerbAdopt, ownVerb,
	}

	spans = []dying.Span{{}, {Time: dying.Round}, {Time: dying.Hour}, {Until: dying.TurnStart}, {Until: dying.TurnEnd},
		{Time: dying.Minute, Until: dying.NextTurnEnd}}
)

// newAction returns something that a host might ask for next.
func (t *trial) newAction(r *rand.Rand, c *dying.Creature) dying.Action {
	verbs := likely[c.Status()]
	if oneIn(r, 3) {
		verbs = possible
	}
	a := dying.Action{Verb: pick(r, verbs...)}
	switch a.Verb {
	case ownVerb:
		if t.menu.verbs == nil {
			return t.newAction(r, c)
		}
		a.Verb, a.Amount = pick(r, t.menu.verbs...), pick(r, 0, 0, 1, 5)
	case dying.VerbRevive:
		if len(t.spells) == 0 {
			return dying.Action{Verb: resurrection.VerbRepose}
		}
		a = resurrection.Casting{Spell: pick(r, t.spells...).Name, Bonus: pick(r, 0, -3, 6)}.Action()
	case dying.VerbDamage:
		a.Hit = newHit(r, c)
	case dying.VerbKill:
		a.Name = pick(r, dying.CauseSpell, dying.CauseOldAge)
	case dying.VerbHeal, dying.VerbTempHP:
		a.Amount = pick(r, 1, 5, 500)
	case dying.VerbSync:
		a.Amount = pick(r, -5, 0, 1, c.MaxHP)
	case dying.VerbFirstAid, dying.VerbCalledSave:
		a.Amount = pick(r, 0, 5, 12)
	case dying.VerbRecord:
		a.Option = pick(r, "success", "failure")
	case dying.VerbExhaust, dying.VerbDrain:
		a.Amount = pick(r, -10, -1, 1, 1, 3)
	case dying.VerbLongRest:
		a.Option = pick(r, "", "", "unfed")
	case dying.VerbWait:
		a.Span.Time = pick(r, dying.Round, dying.Minute, dying.Hour, 4*dying.Hour, 9*dying.Day)
	case dying.VerbSet:
		a.Name, a.Amount = pick(r, append(slices.Clip(t.menu.tallies), dying.HP, dying.XP)...), pick(r, 0, 1, 2, 12)
	case dying.VerbGain:
		a.Name, a.Span = t.someFeature(r, t.menu.features), pick(r, spans...)
	case dying.VerbLose:
		a.Name = t.someFeature(r, append(c.Features.Names(), t.menu.features[0]))
	case dying.VerbModify:
		a.Name, a.Span, a.Modifiers = "bless", pick(r, spans...), []dying.Modifier{{Dice: 1, Sides: 4}}
		return a
	}
	if a.Verb != dying.VerbPlayOut && oneIn(r, 5) {
		a.Modifiers = []dying.Modifier{pick(r, dying.Modifier{Advantage: true}, dying.Modifier{Disadvantage: true}, dying.Modifier{Dice: 1, Sides: 4})}
	}
	return a
}

// someFeature favours the feature on trial.
func (t *trial) someFeature(r *rand.Rand, others []string) string {
	if t.feature != "" && oneIn(r, 2) {
		return t.feature
	}
	return pick(r, others...)
}

func newHit(r *rand.Rand, c *dying.Creature) dying.Hit {
	h := dying.Hit{
		Amount:   pick(r, 1, 1, 3, c.MaxHP/2, c.HP, c.HP+c.TempHP, c.HP+r.IntN(c.MaxHP+1), c.HP+r.IntN(2*c.MaxHP+1)),
		Critical: oneIn(r, 5), Fumble: oneIn(r, 10), Close: oneIn(r, 5), KnockOut: oneIn(r, 10), Disintegrate: oneIn(r, 30),
	}
	if oneIn(r, 3) {
		h.Types = effect.Damage(r.IntN(int(effect.AnyDamage) + 1))
	}
	return h
}
