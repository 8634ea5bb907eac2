package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

const (
	mostDrops = 10
	healing   = 5 // hit points
)

func (s scene) check() error {
	var f refusal.Faults
	f.Within("-hit", s.hit, 1, dying.MaxAmount)
	f.Within("-heal", s.healRound, 1, 100)
	f.Within("-drops", s.drops, 1, mostDrops)
	return f.Err()
}

// storyHeads names the columns of [scene.stories].
func (s scene) storyHeads() []string {
	heads := []string{fmt.Sprintf("hit for %d each round", s.hit), fmt.Sprint("healed in round ", s.healRound), "both", "1 drop"}
	for n := 2; n <= s.drops; n++ {
		heads = append(heads, fmt.Sprint(n, " drops"))
	}
	return heads
}

// stories returns the chance of surviving the drop with each script, and then of
// surviving each drop of a day.
func (s scene) stories(ctx context.Context, rules *dying.Rules, drop odds.Question) ([]string, error) {
	monster := odds.Move{After: true, Action: dying.Action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: s.hit}}}
	healer := odds.Move{Round: s.healRound, Action: dying.Action{Verb: dying.VerbHeal, Amount: healing}}

	var stories [][]odds.Question
	for _, script := range [][]odds.Move{{monster}, {healer}, {monster, healer}} {
		q := drop
		q.Script = script
		stories = append(stories, []odds.Question{q})
	}
	// Whoever lives is healed, has no rest, and is brought to exactly 0 again.
	again := drop
	again.First, again.Hit = []dying.Action{{Verb: dying.VerbHeal, Amount: dying.MaxAmount}, {Verb: dying.VerbDrop}}, dying.Hit{}
	stories = append(stories, append([]odds.Question{drop}, slices.Repeat([]odds.Question{again}, s.drops-1)...))

	var cells []string
	start := []odds.End{{Creature: s.character(s.exhaustion), Chance: 1}}
	for _, questions := range stories {
		all, err := odds.Chain(ctx, rules, start, questions...)
		if errors.Is(err, odds.ErrTooLarge) {
			cells = append(cells, slices.Repeat([]string{"too large"}, len(questions))...)
		} else if err != nil {
			return nil, err
		}
		for _, o := range all {
			cells = append(cells, odds.Percent(o.Survival))
		}
	}
	return cells, nil
}
