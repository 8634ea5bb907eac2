package odds_test

import (
	"math/rand/v2"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/exhaustion"
	"github.com/deathsdoor-go/deathsdoor/wounds"
)

// BenchmarkFloor is the unit that the others are judged in: one bare episode of standard saves.
func BenchmarkFloor(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		for successes, failures, face := 0, 0, 0; successes < 3 && failures < 3 && face != 20; {
			switch face = r.IntN(20) + 1; {
			case face == 1:
				failures += 2
			case face < 10:
				failures++
			default:
				successes++
			}
		}
	}
}

func BenchmarkStandard(b *testing.B) {
	rules := build(b, dying.Standard{})
	b.ReportAllocs()
	for b.Loop() {
		of(b, rules, dying.Creature{MaxHP: 20}, odds.Question{})
	}
}

func BenchmarkHeavy(b *testing.B) {
	rules := build(b, wounds.Rules{}, exhaustion.Harsh()...)
	c := dying.Creature{HP: 5, MaxHP: 20, Con: 2, Exhaustion: 1, Features: dying.Having(dying.Lucky)}
	q := odds.Question{Hit: dying.Hit{Amount: 13}, Modifiers: []dying.Modifier{{Advantage: true}, {Source: "bless", Dice: 1, Sides: 4}}}
	b.ReportAllocs()
	for b.Loop() {
		of(b, rules, c, q)
	}
}
