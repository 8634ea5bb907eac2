package table

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

// A Card is one creature, as an audience knows it.
type Card struct {
	Name       string       `json:"name"`
	Owner      string       `json:"owner,omitzero"` // players see it too
	Level      int          `json:"level,omitzero"`
	Initiative float64      `json:"initiative"`
	OwnDice    live.OwnDice `json:"ownDice"`
	Secret     bool         `json:"secret,omitzero"`
	// View has the creature, with its hit points, features and modifiers, and its status.
	// Hidden says that something is being kept from the players; their card then has the
	// creature as it fell. While a roll waits, the card shows what the action has done so
	// far.
	live.View

	MaxHP     int            `json:"maxHP"`   // after drain and exhaustion
	Speed     int            `json:"speed"`   // walking, after effects
	Tallies   []Tally        `json:"tallies"` // saves, Wounds, exhaustion and any other that is not 0; none for players while Hidden
	Features  []Standing     `json:"features,omitzero"`
	Modifiers []Standing     `json:"modifiers,omitzero"` // by their sources
	Injuries  []Injury       `json:"injuries,omitzero"`
	Effects   effect.Effects `json:"effects,omitzero"`
	Due       dying.Due      `json:"due,omitzero"`
	Prompt    *dying.Prompt  `json:"prompt,omitzero"`

	// For the dead: what each spell can still do, and what a funeral must cost to pass on
	// all their XP, or to earn favors.
	Revival      []resurrection.Option `json:"revival,omitzero"`
	FuneralPrice funeral.Money         `json:"funeralPrice,omitzero"`
	Epitaph      string                `json:"epitaph,omitzero"`

	// Affairs lacks the purse and the will if Private is set: they are for the
	// creature's owner and the game master, until the will is read.
	Affairs funeral.Affairs `json:"affairs,omitzero"`
	Private bool            `json:"private,omitzero"`
	Heirs   []string        `json:"heirs,omitzero"` // everyone named in the trusts and, unless Private is set, in the will

	// Notes are lines of English about a death, XP, penalties, the purse and the will.
	Notes []string `json:"notes,omitzero"`
	// Next are the commands that the audience is likely to want next.
	Next []Offer `json:"next,omitzero"`
	// Prefill has the present text of what some commands would replace, by the
	// name of the verb and then of its parameter.
	Prefill map[string]map[string]string `json:"prefill,omitzero"`
}

// An Offer is a suggested command, with a label for its button. It is filled in as far
// as the table can, and a form can ask for the rest.
type Offer struct {
	Label   string  `json:"label"`
	Command Command `json:"command"`
}

// A Tally is a counter, such as [dying.Failures].
type Tally struct {
	Name  string `json:"name"`
	Label string `json:"label"` // what players call it
	Count int    `json:"count"`
	Limit int    `json:"limit,omitzero"` // the count that kills or stabilises, if known
}

// A Standing is something that stays on a creature: a feature, or the source of some
// modifiers, such as "bless".
type Standing struct {
	Name        string     `json:"name"`
	Description string     `json:"description,omitzero"`
	Left        dying.Span `json:"left,omitzero"` // zero if it lasts until something ends it
}

// An Injury is one of three things: lost parts of one kind (Part), a contusion or a
// concussion (Bane), or a lasting injury from a house's table (Name).
type Injury struct {
	Name       string        `json:"name,omitzero"` // of the row
	Part       injury.Part   `json:"part,omitzero"`
	Lost       int           `json:"lost,omitzero"`
	Prostheses int           `json:"prostheses,omitzero"`
	Trained    int           `json:"trained,omitzero"` // days, of [injury.DaysToAdapt]
	Bane       injury.Bane   `json:"bane,omitzero"`
	Sides      int           `json:"sides,omitzero"`
	Left       dying.Seconds `json:"left,omitzero"`
}

// cards caches a member's card for each kind of audience.
type cards struct{ players, owner, gameMaster *Card }

// sharedCard returns a card that stays the same pointer until its member changes.
func (b *rulebook) sharedCard(m *member, a Audience) *Card {
	kept, _ := m.Cache.Cards.(*cards)
	if kept == nil {
		kept = new(cards)
		m.Cache.Cards = kept
	}
	card := &kept.players
	if a == GameMaster {
		card = &kept.gameMaster
	} else if a.actsFor(m.Owner) {
		card = &kept.owner
	}
	if *card == nil {
		*card = new(b.card(m, a))
	}
	return *card
}

func (b *rulebook) card(m *member, a Audience) Card {
	v, rules := view(m, a), b.rules
	c := &v.Creature
	card := Card{Name: m.Name, Owner: m.Owner, Level: m.Creature.Level, Initiative: m.Initiative, OwnDice: m.Seat.OwnDice,
		Secret: m.Seat.Secret, View: v, MaxHP: rules.MaxHP(*c), Tallies: []Tally{}, Injuries: injuries(c),
		Effects: rules.Effects(*c), Prompt: promptOf(m)}
	card.Speed = card.Effects.Speed(m.Speed)
	// If Due or Price fails, as with a variant's refusal or an unknown level, the card
	// leaves that field out.
	if a == GameMaster || !v.Hidden {
		card.Tallies = tallies(rules.Tallies(*c))
		if card.Prompt == nil {
			card.Due, _ = rules.Due(*c)
		}
	}
	card.addStanding(b.features)
	if c.Dead {
		card.Revival = rules.Revival().Options(*c)
		card.FuneralPrice, _ = rules.Funeral().Price(funeral.Character{Name: m.Name, Level: m.Creature.Level, XP: c.XP, Dead: true})
	}
	if plot := m.Affairs.Rites.Plot; plot > 0 {
		card.Epitaph = b.state.Graves[plot-1].Epitaph
	}
	card.addAffairs(m, a)
	card.Notes = card.notes()
	if a.actsFor(m.Owner) {
		card.addOwnersOffers()
	}
	if a == GameMaster && !v.Hidden {
		card.addGameMastersOffers()
		card.addRulesOffers(b)
	}
	return card
}

func (c *Card) addAffairs(m *member, a Audience) {
	affairs := m.Affairs
	if c.Private = !a.actsFor(m.Owner) && !affairsArePublic(m); c.Private {
		affairs.Purse, affairs.Will = funeral.Purse{}, funeral.Will{}
	}
	c.Affairs, c.Heirs = cloneAffairs(affairs), affairs.Will.Heirs()
	for _, legacy := range affairs.Trust {
		if !slices.Contains(c.Heirs, legacy.Heir) {
			c.Heirs = append(c.Heirs, legacy.Heir)
		}
	}
}

func (c *Card) offer(label string, command Command) { c.Next = append(c.Next, Offer{label, command}) }

func (c *Card) addOwnersOffers() {
	a := &c.Affairs
	if a.Will.Heir != "" || a.Will.LastWords != "" || c.Epitaph != "" {
		c.Prefill = map[string]map[string]string{"will": {"heir": a.Will.Heir, "words": a.Will.LastWords}, "epitaph": {"words": c.Epitaph}}
	}
	if len(a.Favors) > 0 && c.Status != dying.Dead && !c.Hidden {
		c.offer("Spend a favor", Command{Verb: "favor", Name: c.Name, Options: map[string]string{"from": a.Favors[0].From}})
	}
	if a.Rites.Plot == 0 {
		return
	}
	if !a.Rites.WillRead && !hasWill(a.Will) {
		c.offer("Write a will", Command{Verb: "will", Name: c.Name})
	}
	c.offer("Write the epitaph", Command{Verb: "epitaph", Name: c.Name, Value: c.Epitaph})
}

func (c *Card) addGameMastersOffers() {
	a := &c.Affairs
	if a.Rites.Plot > 0 && !a.Rites.FuneralHeld && c.Creature.Death.Remains != dying.NoRemains {
		c.offer("Hold the funeral", Command{Verb: "funeral", Name: c.Name, Value: c.FuneralPrice.String()})
	}
	if c.Status == dying.Dead && hasWill(a.Will) {
		c.offer("Read the will", Command{Verb: "read", Name: c.Name})
	}
	for _, l := range a.Trust {
		c.offer("Pay the trust for "+l.Heir, Command{Verb: "claim", Options: map[string]string{"from": c.Name, "for": l.Heir}})
		c.offer("Release the trust for "+l.Heir, Command{Verb: "release", Name: c.Name, Options: map[string]string{"for": l.Heir}})
	}
	if a.Rites.Plot > 0 {
		options := map[string]string{"after": c.Name}
		if c.Owner != "" {
			options["owner"] = c.Owner
		}
		c.offer("Bring in a new character", Command{Verb: "new", Options: options})
	}
}

// addRulesOffers offers those of the rules' own actions that would do something now.
func (c *Card) addRulesOffers(b *rulebook) {
	for _, v := range b.list[len(b.builtIn):] {
		if p, err := b.rules.Preview(c.Creature, dying.Action{Verb: v.action}); c.Prompt == nil && err == nil && (p.Prompt != nil || p.Creature != c.Creature) {
			c.offer(capitalized(words(v.Name)), Command{Verb: v.Name, Name: c.Name})
		}
	}
}

func (c *Card) addStanding(features map[string]dying.Info) {
	standing := func(name, description string) Standing {
		left, _ := c.Creature.Timers.Get(name)
		return Standing{name, description, left}
	}
	for _, name := range c.Creature.Features.Names() {
		c.Features = append(c.Features, standing(name, features[name].Description))
	}
	for _, m := range c.Creature.Modifiers.List() {
		if n := len(c.Modifiers); n == 0 || c.Modifiers[n-1].Name != m.Source {
			c.Modifiers = append(c.Modifiers, standing(m.Source, ""))
		}
	}
}

// tallies leaves out bookkeeping, and counters that are not in use.
func tallies(counts []dying.Count) []Tally {
	all := []Tally{}
	for _, c := range counts {
		if builtIn := slices.Contains([]string{dying.Successes, dying.Failures, dying.Wounds, dying.Exhaustion}, c.Name); c.Label != "" && (builtIn || c.Value != 0) {
			all = append(all, Tally{c.Name, c.Label, c.Value, c.Limit})
		}
	}
	return all
}

func injuries(c *dying.Creature) (all []Injury) {
	for name, left := range c.Injuries.All() {
		all = append(all, Injury{Name: name, Left: left.Time})
	}
	b := &c.Body
	for p := injury.Head; p <= injury.Leg; p++ {
		if b.Lost(p)+b.Prostheses(p) > 0 {
			all = append(all, Injury{Part: p, Lost: b.Lost(p), Prostheses: b.Prostheses(p), Trained: b.Trained(p)})
		}
	}
	for _, bane := range []injury.Bane{injury.Contusion, injury.Concussion} {
		if sides, left := b.Bane(bane); sides > 0 {
			all = append(all, Injury{Bane: bane, Sides: sides, Left: dying.Seconds(left)})
		}
	}
	return all
}
