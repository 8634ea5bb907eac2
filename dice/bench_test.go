package dice_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

var everyday = []string{"1d20+5", "2d10", "8d6+1d4+3", "4d6kh3"}

func BenchmarkParseAndRoll(b *testing.B) {
	for _, text := range everyday {
		b.Run(text, func(b *testing.B) {
			src := dice.Seeded(1)
			b.ReportAllocs()
			for b.Loop() {
				e, err := dice.Parse(text)
				if err == nil {
					_, err = e.Roll(src, "attack")
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkTotal(b *testing.B) {
	sources := map[string]dice.Source{"seeded": dice.Seeded(1), "func": dice.SourceFunc(dice.Seeded(1).Roll)}
	for _, name := range []string{"seeded", "func"} {
		for _, text := range everyday {
			b.Run(name+"/"+text, func(b *testing.B) {
				e, src := parse(b, text), sources[name]
				b.ReportAllocs()
				for b.Loop() {
					if _, err := e.Total(src, "attack"); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func BenchmarkSeededD20(b *testing.B) {
	src, throw := dice.Seeded(1), throwOf(20)
	for b.Loop() {
		if err := throw.Roll(src); err != nil {
			b.Fatal(err)
		}
	}
}
