package varianttest

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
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
		if word == "choose=yes" || word == "choose=no" {
			s.choices = append(s.choices, word == "choose=yes")
			continue
		}
		m := writtenDie.FindStringSubmatch(word)
		if m == nil {
			return fmt.Errorf("%.60q is not a die and its face, such as d20=7, nor choose=yes or choose=no", word)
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

// A script is what a step's brackets hold: a queue of faces for each size of
// die, and one of answers to choices.
type script struct {
	faces   map[int][]int
	choices []bool
	short   error
}

func (s *step) script() script {
	faces := map[int][]int{}
	for _, d := range s.dice {
		faces[d.sides] = append(faces[d.sides], d.face)
	}
	return script{faces: faces, choices: s.choices}
}

// answer gives a roll its faces. A choice with no answer left takes its default.
func (s *script) answer(_ *dying.Creature, p *dying.Prompt) error {
	if p.Choice && len(s.choices) > 0 {
		p.Yes, s.choices = s.choices[0], s.choices[1:]
	}
	for i := range p.Dice {
		d := &p.Dice[i]
		queue := s.faces[d.Sides]
		if len(queue) == 0 {
			s.short = fmt.Errorf("too few dice: the step rolls another d%d, for %s", d.Sides, p.Purpose)
			return s.short
		}
		d.Face, s.faces[d.Sides] = queue[0], queue[1:]
	}
	return nil
}

// exact reports a step that rolled other dice than those written, or left an answer unused.
func (s *script) exact(written []die) error {
	if s.short != nil {
		return s.short
	}
	for _, d := range written {
		if left := s.faces[d.sides]; len(left) > 0 {
			return fmt.Errorf("too many dice: the step does not roll d%d=%d", d.sides, left[0])
		}
	}
	if len(s.choices) > 0 {
		return errors.New("too many answers: the step offers no choice for the last choose=")
	}
	return nil
}
