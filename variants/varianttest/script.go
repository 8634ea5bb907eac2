package varianttest

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

type die struct{ sides, face int }

var writtenDie = regexp.MustCompile(`^d(\d{1,9})=(\d{1,9})$`)

// parseDice reads what follows the opening bracket.
func (s *step) parseDice(text string) error {
	text, closed := strings.CutSuffix(strings.TrimSpace(text), "]")
	if !closed {
		return errors.New("the dice must end with ], and only -> may follow")
	}
	for _, word := range words(strings.ReplaceAll(text, ",", " ")) {
		m := writtenDie.FindStringSubmatch(word)
		if m == nil {
			return fmt.Errorf("%.60q is not a die and its face, such as d20=7", word)
		}
		sides, _ := strconv.Atoi(m[1])
		face, _ := strconv.Atoi(m[2])
		if face < 1 || face > sides {
			return &dice.FaceError{Sides: sides, Face: face}
		}
		s.dice = append(s.dice, die{sides, face})
	}
	return nil
}

// A script is the dice of one step: a queue of faces for each size of die.
type script struct {
	faces map[int][]int
	short error
}

func (s *script) load(written []die) {
	s.faces, s.short = map[int][]int{}, nil
	for _, d := range written {
		s.faces[d.sides] = append(s.faces[d.sides], d.face)
	}
}

func (s *script) Roll(t dice.Throw) error {
	for i := range t.Dice {
		d := &t.Dice[i]
		queue := s.faces[d.Sides]
		if len(queue) == 0 {
			s.short = fmt.Errorf("too few dice: the step rolls another d%d, for %s", d.Sides, t.Purpose)
			return s.short
		}
		d.Face, s.faces[d.Sides] = queue[0], queue[1:]
	}
	return nil
}

// exact reports a step that rolled other dice than those written.
func (s *script) exact(written []die) error {
	if s.short != nil {
		return s.short
	}
	for _, d := range written {
		if left := s.faces[d.sides]; len(left) > 0 {
			return fmt.Errorf("too many dice: the step does not roll d%d=%d", d.sides, left[0])
		}
	}
	return nil
}
