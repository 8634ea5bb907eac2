package injury

import (
	"fmt"
	"strings"
)

// A Part is a kind of body part. The zero value is none.
type Part uint8

// The parts that can be lost.
const (
	Head Part = iota + 1
	Tongue
	Nose
	Eye
	Ear
	Arm
	Leg
)

// A Bane is an injury that passes with time. While it lasts, its die is rolled
// and subtracted from some tests. The zero value is none.
type Bane uint8

const (
	// Contusion hinders Strength, Dexterity and Constitution tests.
	Contusion Bane = iota + 1
	// Concussion hinders Intelligence, Wisdom and Charisma tests.
	Concussion
)

// A vocabulary names the values of one type, from zero up.
type vocabulary struct {
	noun  string
	words []string
}

var (
	partWords = vocabulary{"part", []string{"none", "head", "tongue", "nose", "eye", "ear", "arm", "leg"}}
	baneWords = vocabulary{"bane", []string{"none", "contusion", "concussion"}}
)

func (v *vocabulary) name(n uint8) string {
	if int(n) < len(v.words) {
		return v.words[n]
	}
	return fmt.Sprintf("%s(%d)", v.noun, n)
}

func (v *vocabulary) unknown(name string) error {
	return invalid("%q is not a %s: choose from %s", name, v.noun, strings.Join(v.words[1:], ", "))
}

func (v *vocabulary) marshal(n uint8) ([]byte, error) {
	if int(n) >= len(v.words) {
		return nil, v.unknown(v.name(n))
	}
	return []byte(v.words[n]), nil
}

func (v *vocabulary) unmarshal(text []byte, n *uint8) error {
	typed := strings.ToLower(strings.TrimSpace(string(text)))
	if typed == "" {
		typed = v.words[0]
	}
	for i, word := range v.words {
		if typed == word || typed == word+"s" {
			*n = uint8(i)
			return nil
		}
	}
	return v.unknown(string(text))
}

// String returns the part's stable key, such as "eye".
func (p Part) String() string { return partWords.name(uint8(p)) }

// MarshalText writes the part's stable key.
func (p Part) MarshalText() ([]byte, error) { return partWords.marshal(uint8(p)) }

// UnmarshalText reads a key in any letter case, singular or plural.
func (p *Part) UnmarshalText(text []byte) error { return partWords.unmarshal(text, (*uint8)(p)) }

func (p Part) valid() bool { return Head <= p && p <= Leg }

func (p Part) plural() string { return p.String() + "s" }

// String returns the bane's stable key, such as "contusion".
func (k Bane) String() string { return baneWords.name(uint8(k)) }

// MarshalText writes the bane's stable key.
func (k Bane) MarshalText() ([]byte, error) { return baneWords.marshal(uint8(k)) }

// UnmarshalText reads a key in any letter case, singular or plural.
func (k *Bane) UnmarshalText(text []byte) error { return baneWords.unmarshal(text, (*uint8)(k)) }

func (k Bane) valid() bool { return k == Contusion || k == Concussion }
