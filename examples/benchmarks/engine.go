package main

import (
	"context"
	"math/rand/v2"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

// sink takes results, so that the compiler cannot drop the work.
var sink int

// floor is standard dying episodes with no library: saves until dead, stable or up.
func floor() work {
	r := rand.New(rand.NewPCG(1, 2))
	return func(n int) int {
		for range n {
			sink += int(handWritten(r))
		}
		return n
	}
}

func handWritten(r *rand.Rand) dying.Status {
	for successes, failures := 0, 0; ; {
		switch face := r.IntN(20) + 1; {
		case face == 20:
			return dying.Up
		case face == 1:
			failures += 2
		case face >= 10:
			successes++
		default:
			failures++
		}
		if failures >= 3 {
			return dying.Dead
		} else if successes == 3 {
			return dying.Stable
		}
	}
}

func inFloors(name string, atMost float64, noAllocs bool, ours func() work) comparison {
	return comparison{name: name, atMost: atMost, unit: "floors", noAllocs: noAllocs,
		setUp: func() (work, work) { return ours(), floor() }}
}

func game(names string) *dying.Game { return must(variants.Parse(names)).With(dice.Seeded(1)) }

// saves plays episodes with one engine call for each save, and counts the saves.
func saves(g *dying.Game, start dying.Creature, atTurnEnd bool) work {
	return func(n int) (made int) {
		for range n {
			c := start
			for ; c.Status() == dying.Dying; made++ {
				if atTurnEnd {
					must(g.EndTurn(&c))
				} else {
					must(g.StartTurn(&c))
				}
			}
		}
		return made
	}
}

var down = dying.Creature{MaxHP: 20}

func standardEpisodes(g *dying.Game) work {
	play := saves(g, down, false)
	return func(n int) int { play(n); return n }
}

func episodes() []comparison {
	harsher := func(names string, atTurnEnd bool) comparison {
		return comparison{name: "a save under " + names, atMost: 2, unit: "× a standard save", setUp: func() (work, work) {
			tired := dying.Creature{MaxHP: 20, Con: 2, Exhaustion: 2}
			return saves(game(names).ReuseEvents(), tired, atTurnEnd), saves(game("standard").ReuseEvents(), down, false)
		}}
	}
	return []comparison{
		inFloors("episode, a call per save, reused events", 7, true, func() work { return standardEpisodes(game("standard").ReuseEvents()) }),
		inFloors("episode, one PlayOut", 5, true, func() work {
			g := game("standard").ReuseEvents()
			return each(func() {
				c := down
				must(g.PlayOut(&c))
			})
		}),
		inFloors("episode, a call per save, kept events", 12, false, func() work { return standardEpisodes(game("standard")) }),
		harsher("wounds+exhaustion", true),
		harsher("darker+exhaustion", false),
	}
}

func exactOdds() []comparison {
	of := func(names string, c dying.Creature, q odds.Question) func() work {
		return func() work {
			rules := must(variants.Parse(names)).Rules
			return each(func() { must(odds.Of(context.Background(), rules, c, q)) })
		}
	}
	return []comparison{
		inFloors("odds of standard saves", 1_100, false, of("standard", down, odds.Question{})),
		inFloors("odds, the heavy case", 1_000_000, false, of("wounds+exhaustion",
			dying.Creature{HP: 5, MaxHP: 20, Con: 2, Features: dying.Having(dying.Lucky)},
			odds.Question{Hit: dying.Hit{Amount: 13}, Modifiers: []dying.Modifier{{Advantage: true}, {Source: "bless", Dice: 1, Sides: 4}}})),
	}
}

func goroutines() []comparison {
	return []comparison{{name: "two goroutines sharing rules", atLeast: 1.8, unit: "× one", setUp: func() (work, work) {
		rules := must(variants.Parse("standard"))
		on := func(workers int) work {
			return func(n int) int {
				var wg sync.WaitGroup
				for seed := range uint64(workers) {
					wg.Go(func() { standardEpisodes(rules.With(dice.Seeded(seed)).ReuseEvents())(n) })
				}
				wg.Wait()
				return workers * n
			}
		}
		return on(2), on(1)
	}}}
}
