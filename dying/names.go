package dying

import (
	"slices"
	"strings"
	"unicode"

	"github.com/deathsdoor-go/deathsdoor/dying/internal/enum"
)

var (
	statusNames  = []string{"unknown", "up", "dying", "stable", "dead"}
	typeNames    = []string{"humanoid", "construct", "undead", "other"}
	remainsNames = []string{"corpse", "piece", "none"}
	momentNames  = []string{"", "turn-start", "turn-end", "next-turn-end", "after-time"}
)

// String returns the status's stable key, such as "dying".
func (s Status) String() string { return enum.Name(statusNames, s) }

// MarshalText writes the status's key.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a status's key in any letter case.
func (s *Status) UnmarshalText(b []byte) error {
	return enum.Parse(s, "status", statusNames, string(b))
}

// String returns the type's stable key, such as "undead".
func (t Type) String() string { return enum.Name(typeNames, t) }

// MarshalText writes the type's key.
func (t Type) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a type's key in any letter case.
func (t *Type) UnmarshalText(b []byte) error { return enum.Parse(t, "type", typeNames, string(b)) }

// String returns "corpse", "piece" or "none".
func (r Remains) String() string { return enum.Name(remainsNames, r) }

// MarshalText writes the remains' key.
func (r Remains) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the remains' key in any letter case.
func (r *Remains) UnmarshalText(b []byte) error {
	return enum.Parse(r, "remains", remainsNames, string(b))
}

// String returns the moment's stable key, such as "turn-start".
func (m Moment) String() string { return enum.Name(momentNames, m) }

// MarshalText writes the moment's key.
func (m Moment) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a moment's key in any letter case.
func (m *Moment) UnmarshalText(b []byte) error {
	return enum.Parse(m, "moment", momentNames, string(b))
}

// sameName compares two names, overlooking letter case and what separates their words.
func sameName(a, b string) bool {
	separates := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || r == '_' }
	return a == b || slices.EqualFunc(strings.FieldsFunc(a, separates), strings.FieldsFunc(b, separates), strings.EqualFold)
}
