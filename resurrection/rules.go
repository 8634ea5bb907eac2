package resurrection

import (
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/funeral"
)

// Rules say how the dead can come back. Start from [Standard] and change what
// you like. No method changes them, so they are safe to share.
type Rules struct {
	// RareComponents makes each spell take its [Component] in place of its price.
	RareComponents bool `json:"rareComponents"`
	// LostKnowledge takes all unspent XP from a creature that comes back after
	// more than KnowledgeLasts. Gentle repose does not pause that.
	LostKnowledge  bool          `json:"lostKnowledge"`
	KnowledgeLasts dying.Seconds `json:"knowledgeLasts"`
	// NoResurrection forbids every spell in Spells, wish included.
	NoResurrection bool `json:"noResurrection"`
	// ReposeLasts is how long one casting of gentle repose pauses the limits.
	ReposeLasts dying.Seconds `json:"reposeLasts"`

	Spells []Spell `json:"spells"`
	// Ancestries is the reincarnation table. Its rows run in order from 1, and
	// the last one ends at the number of sides of its die.
	Ancestries []Ancestry `json:"ancestries"`

	amended *dying.Rules
}

// Under returns a copy of r that knows the given rules of dying, so that
// [Rules.Options] also shows what their amendments refuse. Package variants does that
// for you.
func (r Rules) Under(rules *dying.Rules) Rules {
	r.amended = rules
	return r
}

// A Spell is one way back from the dead.
type Spell struct {
	// Name is a stable key in lower case with hyphens, such as "raise-dead". It
	// is the cause of the spell's events.
	Name  string `json:"name"`
	Level int    `json:"level"`
	// Limit is the longest that the creature can have been dead, inclusive. Time
	// under gentle repose does not count.
	Limit dying.Seconds `json:"limit"`

	// Price is the worth of the standard component.
	Price funeral.Money `json:"price,omitzero"`
	// Rare is the cost under rare components. A spell with none keeps its Price.
	Rare Component `json:"rare,omitzero"`

	// Needs is the least that must remain of the body: a corpse, a piece or nothing.
	Needs        dying.Remains `json:"needs"`
	HumanoidOnly bool          `json:"humanoidOnly,omitzero"`
	BarsOldAge   bool          `json:"barsOldAge,omitzero"` // if false, undoing such a death gives an [EventOldAge]
	BarsUndead   bool          `json:"barsUndead,omitzero"`

	FullHP  bool `json:"fullHP,omitzero"`  // else 1 hit point
	Penalty int  `json:"penalty,omitzero"` // the new revival penalty; 0 leaves it as it was
	// Regrow restores lost parts, and NewBody clears every injury. A spell with
	// neither cannot help a creature that has lost the head it needs.
	Regrow       bool `json:"regrow,omitzero"`
	NewBody      bool `json:"newBody,omitzero"`
	Reincarnates bool `json:"reincarnates,omitzero"` // into an ancestry from the table
	EndsUndeath  bool `json:"endsUndeath,omitzero"`  // the undead return as they were in life
	// TollAfter is how long dead a creature must be for the caster to suffer an
	// [EventToll], gentle repose or not. 0 means never.
	TollAfter dying.Seconds `json:"tollAfter,omitzero"`
}

// A Component is a named thing that a spell consumes under rare components.
type Component struct {
	Name  string `json:"name"`           // a stable key, such as "pristine"
	Title string `json:"title,omitzero"` // in English, such as "pristine diamonds"
	Count int    `json:"count"`
	// Buyable says that it can be bought or crafted. Otherwise it must be found.
	Buyable bool `json:"buyable,omitzero"`
}

// An Ancestry is a row of the reincarnation table.
type Ancestry struct {
	From int `json:"from"`
	To   int `json:"to"`
	// Name is a stable key, such as "wood-elf". A row with none means roll again.
	Name string `json:"name,omitzero"`
}

// Clone returns a copy whose tables can be changed without changing r's.
func (r Rules) Clone() Rules {
	r.Spells, r.Ancestries = slices.Clone(r.Spells), slices.Clone(r.Ancestries)
	return r
}

// Spell returns the spell of that name, which may be in any letter case, with
// spaces or hyphens. The refusal of an unknown name lists the known ones.
func (r Rules) Spell(name string) (Spell, error) {
	var f faults
	if s := r.find(&f, name); s != nil {
		return *s, nil
	}
	return Spell{}, f.err()
}

func (r *Rules) find(f *faults, name string) *Spell {
	key := keyOf(name)
	for i := range r.Spells {
		if r.Spells[i].Name == key {
			return &r.Spells[i]
		}
	}
	f.unknownSpell(name, r.Spells)
	return nil
}
