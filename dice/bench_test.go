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
	for _, text := range everyday {
		b.Run(text, func(b *testing.B) {
			e, src := parse(b, text), dice.Seeded(1)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := e.Total(src, "attack"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkD20FromANewSource(b *testing.B) {
	for name, source := range map[string]func() dice.Source{"crypto": dice.Crypto, "seeded": func() dice.Source { return dice.Seeded(1) }} {
		b.Run(name, func(b *testing.B) {
			throw := throwOf(20)
			b.ReportAllocs()
			for b.Loop() {
				if err := throw.Roll(source()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
