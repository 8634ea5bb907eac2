package resurrection_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/injury"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
)

var spellNames = []string{"revivify", "raise-dead", "reincarnate", "resurrection", "true-resurrection", "wish"}

// must is for steps that only set a test up.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func engine(edition dying.Edition) *dying.Rules { return must(dying.New(edition, dying.Standard{})) }

// A scene is one dead creature, with the rules and the game.
type scene struct {
	resurrection.Rules
	g *dying.Game
	c dying.Creature
}

// newScene gives seeded dice unless there are faces to script.
func newScene(edition dying.Edition, faces ...int) *scene {
	var src dice.Source = dice.Seeded(1)
	if faces != nil {
		src = dice.Script(faces...)
	}
	return &scene{resurrection.Standard(edition), engine(edition).With(src),
		dying.Creature{MaxHP: 20, XP: 460, Dead: true, Death: dying.Death{Cause: dying.Failures}}}
}

func (s *scene) wait(span dying.Seconds) { must(s.g.Elapse(&s.c, span)) }

func (s *scene) cast(k resurrection.Casting) ([]dying.Event, error) { return s.Cast(s.g, &s.c, k) }

func (s *scene) spell(name string) ([]dying.Event, error) {
	return s.cast(resurrection.Casting{Spell: name})
}

func (s *scene) option(name string) resurrection.Option {
	return s.Options(s.c)[slices.Index(spellNames, name)]
}

func (s *scene) lose(part injury.Part) {
	must(s.c.Body.Suffer(injury.Row{Name: part.String(), Part: part, Count: 1}, dice.Seeded(1)))
}

func faultsOf(err error) []dying.Fault {
	if err == nil {
		return nil
	}
	refusal, _ := errors.AsType[*dying.Refusal](err)
	return refusal.Faults
}

// reasons lists a refusal as "reason/key@field", with only the parts that it has.
func reasons(err error) string {
	var list []string
	for _, f := range faultsOf(err) {
		s := string(f.Reason)
		if f.Key != "" {
			s += "/" + f.Key
		}
		if f.Field != "" {
			s += "@" + f.Field
		}
		list = append(list, s)
	}
	return strings.Join(list, " ")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// event returns the first event of the kind, or the zero Event.
func event(events []dying.Event, kind dying.EventKind) dying.Event {
	for _, e := range events {
		if e.Kind == kind {
			return e
		}
	}
	return dying.Event{}
}

func has(events []dying.Event, kind dying.EventKind) bool { return event(events, kind).Kind != "" }
