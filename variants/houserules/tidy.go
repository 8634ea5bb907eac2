package houserules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// tidy gives each thing its one spelling, in tables that are h's own.
func (h *House) tidy() {
	h.Schema, h.Format = "", format
	h.Name, h.Description = mend(strings.TrimSpace(h.Name)), strings.TrimSpace(strings.ToValidUTF8(h.Description, "\uFFFD"))
	toKey(&h.FailuresClear)
	h.Exhaustion, h.Wounds = tidyTrack(h.Exhaustion), tidyTrack(h.Wounds)

	h.Injuries = slices.Clone(h.Injuries)
	for i := range h.Injuries {
		row := &h.Injuries[i]
		toKey(&row.Name)
		row.Effects = append([]effect.Effect(nil), tidyEffects(row.Effects)...)
	}
	h.Ancestries = slices.Clone(h.Ancestries)
	for i := range h.Ancestries {
		toKey(&h.Ancestries[i].Name)
	}
	h.Spells = append([]Spell(nil), h.Spells...)
	for i := range h.Spells {
		s := &h.Spells[i]
		toKey(&s.Name)
		toKey(&s.Like)
		if s.Rare != nil {
			s.Rare = new(*s.Rare)
			toKey(&s.Rare.Name)
			s.Rare.Title = mend(s.Rare.Title)
		}
	}
}

func tidyTrack(t effect.Track) effect.Track {
	t = slices.Clone(t)
	for i := range t {
		t[i] = tidyEffects(t[i])
	}
	return t
}

func tidyEffects(given []effect.Effect) []effect.Effect {
	effects := append([]effect.Effect{}, given...)
	for i := range effects {
		e := &effects[i]
		toKey(&e.Kind)
		toKey(&e.Condition)
		toKey(&e.On.Sense)
		toKey(&e.On.Skill)
	}
	return effects
}

// toKey turns a name as people type it, such as "Raise Dead", into "raise-dead".
func toKey[S ~string](name *S) {
	words := strings.FieldsFunc(strings.ToLower(string(*name)), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || r == '_'
	})
	*name = S(mend(strings.Join(words, "-")))
}

// mend replaces the separators and direction overrides that format 1 allows in
// text. What it never allowed is left for the checks to refuse.
func mend(text string) string {
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		return text
	}
	return refusal.Clean(text)
}
