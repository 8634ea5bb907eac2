package resurrection_test

import (
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

func BenchmarkCast(b *testing.B) {
	for _, name := range []string{"revivify", "reincarnate"} {
		b.Run(name, func(b *testing.B) {
			s := newScene(dying.SRD2014)
			s.g.ReuseEvents()
			dead := s.c
			for b.Loop() {
				s.c = dead
				must(s.spell(name))
			}
		})
	}
}

func BenchmarkOptions(b *testing.B) {
	s := newScene(dying.SRD2014)
	s.wait(dying.Day)
	for b.Loop() {
		s.Options(s.c)
	}
}

func BenchmarkParsePayment(b *testing.B) {
	for b.Loop() {
		must(resurrection.ParsePayment("3 pristine"))
	}
}
