package main

import (
	"context"
	"math/rand/v2"
	"sync"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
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

func rules(names string) *variants.Rules { return must(gallery.Catalog().Parse(names)) }

func reusing(names string) *dying.Game { return rules(names).With(dice.Seeded(1)).ReuseEvents() }

var down = dying.Creature{MaxHP: 20}

// saves plays episodes with one call for each save, and counts the saves.
func saves(start dying.Creature, save func(*dying.Game, *dying.Creature, ...dying.Modifier) ([]dying.Event, error), g *dying.Game) work {
	c := new(dying.Creature)
	return func(n int) (made int) {
		for range n {
			for *c = start; c.Status() == dying.Dying; made++ {
				must(save(g, c))
			}
		}
		return made
	}
}

func standardSaves(g *dying.Game) work { return saves(down, (*dying.Game).StartTurn, g) }

func standardEpisodes(g *dying.Game) work {
	play := standardSaves(g)
	return func(n int) int { play(n); return n }
}

func episodes() []comparison {
	return []comparison{
		inFloors("episode, a new Game for each save, events kept", 22, false, func() work {
			r, src := rules("standard"), dice.Seeded(1)
			return each(func() {
				c := down
				for c.Status() == dying.Dying {
					sink += len(must(r.With(src).StartTurn(&c)))
				}
			})
		}),
		inFloors("episode, a call per save, reused events", 10, true, func() work { return standardEpisodes(reusing("standard")) }),
		inFloors("episode, one PlayOut, reused events", 8, true, func() work {
			g := reusing("standard")
			return each(func() {
				c := down
				must(g.PlayOut(&c))
			})
		}),
	}
}

func otherWays() (all []comparison) {
	for _, names := range []string{"wounds+exhaustion", "darker+exhaustion", "pf2e", "negative-hp", "death-timer", "fight-on"} {
		all = append(all, comparison{name: "a save under " + names, atMost: 2.5, unit: "× a standard save", setUp: func() (work, work) {
			g, save := reusing(names), (*dying.Game).StartTurn
			c := dying.Creature{HP: 5, MaxHP: 20, Con: 2}
			switch names {
			case "wounds+exhaustion":
				c.Exhaustion, save = 2, (*dying.Game).EndTurn
			case "darker+exhaustion":
				c.Exhaustion = 2
			case "fight-on": // its only save is for exerting oneself
				save = func(g *dying.Game, c *dying.Creature, _ ...dying.Modifier) ([]dying.Event, error) {
					return g.Act(c, dying.Action{Verb: "exert"})
				}
			}
			must(rules(names).With(dice.Script(3)).Damage(&c, dying.Hit{Amount: 8}))
			return saves(c, save, g), standardSaves(reusing("standard"))
		}})
	}
	return all
}

func queries() []comparison {
	wounded := dying.Creature{MaxHP: 20, Con: 2, Wounds: 2, Exhaustion: 2}
	about := func(name string, atMost float64, ask func(*variants.Rules)) comparison {
		return inFloors(name, atMost, false, func() work {
			r := rules("wounds+exhaustion")
			return each(func() { ask(r) })
		})
	}
	return []comparison{
		inFloors("variants.Parse", 100, false, func() work { return each(func() { must(variants.Parse("wounds+exhaustion")) }) }),
		about("Effects of the wounded and exhausted", 15, func(r *variants.Rules) { sink += len(r.Effects(wounded)) }),
		about("Due for the wounded and exhausted", 30, func(r *variants.Rules) { sink += must(r.Due(wounded)).Roll.DC }),
	}
}

func seats() []comparison {
	through := func(name string, seat live.Seat) comparison {
		return inFloors(name, 50, false, func() work {
			g, face := rules("standard").With(dice.Seeded(1)), rand.New(rand.NewPCG(1, 2))
			return func(n int) (made int) {
				for range n {
					s, c := seat, down // not in the loop's header, where Go would copy them for each save
					for ; c.Status() == dying.Dying; made++ {
						if out := must(s.Play(g, &c, dying.Action{Verb: dying.VerbStartTurn})); out.Prompt != nil {
							must(s.Answer(g, &c, out.Prompt.ID, face.IntN(20)+1))
						}
					}
				}
				return made
			}
		})
	}
	return []comparison{through("a secret save", live.Seat{Secret: true}), through("a prompt and its answer", live.Seat{OwnDice: live.OwnSaves})}
}

func exactOdds() []comparison {
	of := func(names string, c dying.Creature, q odds.Question) func() work {
		return func() work {
			r := rules(names).Dying()
			return each(func() { must(odds.Of(context.Background(), r, c, q)) })
		}
	}
	return []comparison{
		inFloors("odds of standard saves", 1_000, false, of("standard", down, odds.Question{})),
		inFloors("odds, the heavy case", 400_000, false, of("wounds+exhaustion",
			dying.Creature{HP: 5, MaxHP: 20, Con: 2, Features: dying.Having(dying.Lucky)},
			odds.Question{Hit: dying.Hit{Amount: 13}, Modifiers: []dying.Modifier{{Advantage: true}, {Source: "bless", Dice: 1, Sides: 4}}})),
	}
}

func goroutines() []comparison {
	return []comparison{{name: "two goroutines sharing rules", atLeast: 1.8, unit: "× one", setUp: func() (work, work) {
		shared := rules("standard")
		on := func(workers int) work {
			return func(n int) int {
				var wg sync.WaitGroup
				for seed := range uint64(workers) {
					wg.Go(func() { standardEpisodes(shared.With(dice.Seeded(seed)).ReuseEvents())(n) })
				}
				wg.Wait()
				return workers * n
			}
		}
		return on(2), on(1)
	}}}
}
