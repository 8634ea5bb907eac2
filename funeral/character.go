package funeral

import "github.com/deathsdoor-go/deathsdoor/dying/refusal"

// A Character is what the rules need to know of one of the host's characters.
// Only the name is always required.
type Character struct {
	Name  string `json:"name"`
	Level int    `json:"level,omitzero"` // 0 if not known
	XP    int    `json:"xp,omitzero"`    // unspent
	Dead  bool   `json:"dead,omitzero"`
	Affairs
}

// Affairs is the part of a [Character] that a host's own model is likely to
// lack. The zero value owns nothing and has made no will.
type Affairs struct {
	Purse      Purse    `json:"purse,omitzero"`
	Will       Will     `json:"will,omitzero"`
	Trust      []Legacy `json:"trust,omitzero"`      // left by this character, and not yet claimed
	Favors     []Favor  `json:"favors,omitzero"`     // held by this character, oldest first
	CatchingUp bool     `json:"catchingUp,omitzero"` // see CatchUp
	Rites      Rites    `json:"rites,omitzero"`
}

// Rites records what has been done since a character's latest death. The living have
// the zero value, which [Character.Revive] restores.
type Rites struct {
	FuneralHeld bool `json:"funeralHeld,omitzero"`
	WillRead    bool `json:"willRead,omitzero"`
	Plot        int  `json:"plot,omitzero"` // in the Graveyard; 0 if not recorded
}

// Validate names every fault of the affairs. [Character.Validate] also checks
// them against their owner.
func (a Affairs) Validate() error { return a.faults().err() }

func (a Affairs) faults() (f faults) {
	f.in("purse", a.Purse.faults())
	f.in("will", a.Will.faults())
	heirs := names{}
	for i, legacy := range a.Trust {
		g := legacy.faults()
		g.once(heirs, "heir", legacy.Heir)
		f.at("trust", i, g)
	}
	for i, favor := range a.Favors {
		f.at("favors", i, favor.faults())
	}
	f.notNegative(int64(a.Rites.Plot), "rites.plot", "a plot's number")
	return f
}

// Validate names every fault of the character.
func (c Character) Validate() error { return c.faults().err() }

func (c *Character) faults() (f faults) {
	if c == nil {
		return faults{refusal.Invalid("", "missing", "a character is missing")}
	}
	f.name(c.Name, "name", "a character's name")
	f.notNegative(int64(c.Level), "level", "a level")
	f.notNegative(int64(c.XP), "xp", "XP")
	f.in("", c.Affairs.faults())
	f.notOwnHeir(c.Will.benefits(c.Name), "will", c.Name)
	if !c.Dead && c.Rites != (Rites{}) {
		f.invalid(true, "conflict", "rites", shown(c.Name)+" is alive, yet is recorded as having a funeral, a grave or a will that was read")
	}
	return f
}

// subject checks the character whom a call is about, and returns a copy to work
// on. For nil it returns a stand-in, so that the other reasons are still found.
func (f *faults) subject(c *Character) Character {
	f.in("character", c.faults())
	if c == nil {
		return Character{Dead: true, Level: 1}
	}
	return *c
}

// deceased does as subject does, and also adds a fault unless the character is dead.
func (f *faults) deceased(c *Character) Character {
	dead := f.subject(c)
	f.refuse(!dead.Dead, refusal.ErrNotDead, "", dead.Name, "%s is not dead")
	return dead
}

func (f *faults) living(c *Character, field string) {
	if c != nil {
		f.refuse(c.Dead, refusal.ErrDead, field, c.Name, "%s is dead")
	}
}

func (f *faults) notOwnHeir(is bool, field, name string) {
	f.refuse(is, ErrSelf, field, name, "%s cannot be their own heir")
}

func (f *faults) knownLevel(c Character) {
	if c.Level == 0 {
		f.invalid(true, "missing", "character.level", "the level of "+shown(c.Name)+" is needed, and is not known")
	}
}

// group checks a list of distinct characters. If more is not nil, it adds the
// faults that a member has in this call.
func (f *faults) group(list string, members []*Character, more func(*faults, *Character)) {
	seen := names{}
	for i, c := range members {
		g := c.faults()
		if c != nil {
			g.once(seen, "", c.Name)
			if more != nil {
				more(&g, c)
			}
		}
		f.at(list, i, g)
	}
}

// Revive marks a dead character as alive again, so that their next death has its own
// funeral, reading and grave. It marks the grave with the time, in game seconds; yard
// may be nil if the death was not recorded. Nothing that was handed out comes back.
//
// It does not check whether a spell would work: package resurrection does.
func (c *Character) Revive(yard Graveyard, at int64) error {
	var f faults
	dead := f.deceased(c)
	grave, recorded := f.graveOf(dead, yard)
	if recorded {
		grave.Revived, grave.RevivedAt = true, at
		f.in("grave", grave.faults())
	}
	if len(f) > 0 {
		return f.err()
	}
	if recorded {
		yard[c.Rites.Plot-1] = grave
	}
	c.Dead, c.Rites = false, Rites{}
	return nil
}
