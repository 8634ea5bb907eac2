package effect

import (
	"cmp"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying/internal/enum"
)

var (
	abilityNames = []string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}
	testNames    = []string{"attack", "check", "save", "death-save", "flat"}
	sideNames    = []string{"none", "left", "right"}
	damageNames  = []string{"acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing",
		"poison", "psychic", "radiant", "slashing", "thunder"}
)

// String lists the abilities, such as "strength,dexterity".
func (a Ability) String() string { return enum.List(abilityNames, a) }

// MarshalText writes the list that String returns.
func (a Ability) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a list of abilities in any letter case, in full or as "con", or "none".
func (a *Ability) UnmarshalText(b []byte) error {
	return enum.ParseList(a, "ability", abilityNames, string(b))
}

// String lists the kinds, such as "attack,check".
func (k TestKind) String() string { return enum.List(testNames, k) }

// MarshalText writes the list that String returns.
func (k TestKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a list of kinds in any letter case.
func (k *TestKind) UnmarshalText(b []byte) error {
	return enum.ParseList(k, "test", testNames, string(b))
}

// String lists the types, such as "acid,fire".
func (d Damage) String() string { return enum.List(damageNames, d) }

// MarshalText writes the list that String returns.
func (d Damage) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a list of types in any letter case.
func (d *Damage) UnmarshalText(b []byte) error {
	return enum.ParseList(d, "types", damageNames, string(b))
}

// String returns "left", "right" or "none".
func (s Side) String() string { return enum.Name(sideNames, s) }

// MarshalText writes the side's key.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a side's key in any letter case, singular or plural.
func (s *Side) UnmarshalText(b []byte) error {
	key := cmp.Or(strings.TrimSuffix(strings.ToLower(strings.TrimSpace(string(b))), "s"), sideNames[0])
	return enum.Parse(s, "side", sideNames, key)
}
