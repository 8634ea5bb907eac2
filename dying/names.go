package dying

import (
	"slices"
	"strconv"
	"strings"
)

var (
	statusNames  = []string{"unknown", "up", "dying", "stable", "dead"}
	typeNames    = []string{"humanoid", "construct", "undead", "other"}
	remainsNames = []string{"corpse", "piece", "none"}
	ownDiceNames = []string{"none", "saves", "all"}
	abilityNames = []string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}
	testNames    = []string{"attack", "check", "save", "death-save"}
)

// String returns the status's stable key, such as "dying".
func (s Status) String() string { return nameOf(statusNames, s) }

// MarshalText writes the status's key.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a status's key in any letter case.
func (s *Status) UnmarshalText(b []byte) error { return parseName(s, "status", statusNames, string(b)) }

// String returns the type's stable key, such as "undead".
func (t Type) String() string { return nameOf(typeNames, t) }

// MarshalText writes the type's key.
func (t Type) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a type's key in any letter case.
func (t *Type) UnmarshalText(b []byte) error { return parseName(t, "type", typeNames, string(b)) }

// String returns "corpse", "piece" or "none".
func (r Remains) String() string { return nameOf(remainsNames, r) }

// MarshalText writes the remains' key.
func (r Remains) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the remains' key in any letter case.
func (r *Remains) UnmarshalText(b []byte) error {
	return parseName(r, "remains", remainsNames, string(b))
}

// String returns "none", "saves" or "all".
func (o OwnDice) String() string { return nameOf(ownDiceNames, o) }

// MarshalText writes the choice's key.
func (o OwnDice) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads the choice's key in any letter case.
func (o *OwnDice) UnmarshalText(b []byte) error {
	return parseName(o, "ownDice", ownDiceNames, string(b))
}

// String lists the abilities, such as "strength,dexterity".
func (a Ability) String() string { return namesOf(abilityNames, a) }

// MarshalText writes the list that String returns.
func (a Ability) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a comma-separated list of abilities in any letter case,
// in full or as "con", or "none".
func (a *Ability) UnmarshalText(b []byte) error {
	return parseNames(a, "ability", abilityNames, string(b))
}

// String lists the kinds, such as "attack,check".
func (k TestKind) String() string { return namesOf(testNames, k) }

// MarshalText writes the list that String returns.
func (k TestKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a comma-separated list of kinds in any letter case.
func (k *TestKind) UnmarshalText(b []byte) error { return parseNames(k, "test", testNames, string(b)) }

func nameOf[T ~uint8](names []string, v T) string {
	if int(v) < len(names) {
		return names[v]
	}
	return strconv.Itoa(int(v))
}

func parseName[T ~uint8](v *T, field string, names []string, text string) error {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(text)))
	if i < 0 {
		return Refuse(unknown(field, text, names))
	}
	*v = T(i)
	return nil
}

// namesOf lists the members of a bit set.
func namesOf[T ~uint8](names []string, set T) string {
	var list string
	for i, name := range names {
		switch {
		case set&(1<<i) == 0:
		case list == "":
			list = name
		default:
			list += "," + name
		}
	}
	return list
}

func parseNames[T ~uint8](set *T, field string, names []string, text string) error {
	var all T
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		if strings.EqualFold(name, "none") {
			continue
		}
		for _, full := range names {
			if strings.EqualFold(name, full[:3]) {
				name = full
			}
		}
		var bit uint8
		if err := parseName(&bit, field, names, name); err != nil {
			return err
		}
		all |= 1 << bit
	}
	*set = all
	return nil
}
