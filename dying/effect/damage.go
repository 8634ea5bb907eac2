package effect

// A Damage is a type of damage. A hit may have several, joined with |.
type Damage uint16

// The types of damage.
const (
	Acid Damage = 1 << iota
	Bludgeoning
	Cold
	Fire
	Force
	Lightning
	Necrotic
	Piercing
	Poison
	Psychic
	Radiant
	Slashing
	Thunder

	AnyDamage = Thunder<<1 - 1
)
