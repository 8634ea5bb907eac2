// Package enum gives small numbers and bit sets their stable keys.
package enum

import (
	"slices"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// Name returns the key of v.
func Name[T ~uint8](names []string, v T) string {
	if int(v) < len(names) {
		return names[v]
	}
	return strconv.Itoa(int(v))
}

// Parse reads a key in any letter case.
func Parse[T ~uint8](v *T, field string, names []string, text string) error {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(text)))
	if i < 0 {
		return refusal.Refuse(refusal.Unknown(field, text, names))
	}
	*v = T(i)
	return nil
}

// List returns the keys of a set's members, with commas between them.
func List[T ~uint8 | ~uint16](names []string, set T) string {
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

// ParseList reads what [List] writes, in any letter case. A key may be cut to
// its first three letters, and "none" is the empty set.
func ParseList[T ~uint8 | ~uint16](set *T, field string, names []string, text string) error {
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
		if err := Parse(&bit, field, names, name); err != nil {
			return err
		}
		all |= 1 << bit
	}
	*set = all
	return nil
}
