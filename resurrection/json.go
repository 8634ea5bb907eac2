package resurrection

import "github.com/deathsdoor-go/deathsdoor/dying/refusal"

// UnmarshalJSON replaces the whole spell, so that a table read over another
// inherits nothing from the old rows. It refuses unknown keys.
func (s *Spell) UnmarshalJSON(b []byte) error {
	type spell Spell
	return replace((*spell)(s), b)
}

// UnmarshalJSON replaces the whole row, as [Spell.UnmarshalJSON] does.
func (a *Ancestry) UnmarshalJSON(b []byte) error {
	type ancestry Ancestry
	return replace((*ancestry)(a), b)
}

func replace[T any](row *T, b []byte) error {
	var fresh T
	if err := refusal.DecodeStrictly(b, &fresh); err != nil {
		return err
	}
	*row = fresh
	return nil
}
