package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

// A scene is what every rule set is asked about.
type scene struct {
	con, exhaustion int
	advantage       bool
	bonus           string
	helper          *int

	hit, healRound, drops int // for the scripted scenarios in stories.go
}

// An entry is one rule set's answers.
type entry struct {
	name string
	odds odds.Odds
	// survival is by level of exhaustion, up to the one that kills.
	survival []float64
	stories  []string // the chance of surviving each
}

func isHouseFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".json") }

func load(name string) (*variants.Rules, error) {
	if isHouseFile(name) {
		return houserules.Load(name, gallery.Catalog())
	}
	return gallery.Catalog().Parse(name)
}

func (s scene) under(ctx context.Context, name string) (entry, error) {
	rules, err := load(name)
	if err != nil {
		return entry{}, err
	}
	q, err := s.question()
	if err != nil {
		return entry{}, err
	}
	at := func(level int) (odds.Odds, error) {
		return odds.Of(ctx, rules.Dying(), s.character(level), q)
	}

	fatal := len(rules.Settings().Exhaustion) + 1
	e := entry{name: rules.String(), survival: make([]float64, fatal+1)}
	if e.odds, err = at(s.exhaustion); err != nil {
		return entry{}, err
	}
	for level := range len(e.survival) - 1 {
		o, err := at(level)
		if err != nil {
			return entry{}, fmt.Errorf("at exhaustion %d: %w", level, err)
		}
		e.survival[level] = o.Survival
	}
	e.stories, err = s.stories(ctx, rules.Dying(), q)
	return e, err
}

func (s scene) character(exhaustion int) dying.Creature {
	return dying.Creature{HP: 1, MaxHP: 20, Con: s.con, Exhaustion: exhaustion}
}

func (s scene) question() (q odds.Question, err error) {
	q.Hit.Amount = 1
	if s.bonus != "" {
		if q.Modifiers, err = dying.ParseBonus("bonus", s.bonus); err != nil {
			return q, fmt.Errorf("-bonus: %w", err)
		}
	}
	if s.advantage {
		q.Modifiers = append(q.Modifiers, dying.Modifier{Advantage: true})
	}
	if s.helper != nil {
		q.Helper = &odds.Helper{Bonus: *s.helper}
	}
	return q, nil
}

func (s scene) String() string {
	text := fmt.Sprintf("A character drops to 0 hit points: Constitution %+d", s.con)
	if s.advantage {
		text += ", advantage"
	}
	if s.bonus != "" {
		text += ", a bonus of " + strings.Join(strings.Fields(s.bonus), " ")
	}
	if s.helper != nil {
		return text + fmt.Sprintf(", first aid at %+d each round.", *s.helper)
	}
	return text + ", no help."
}
