package dice

import (
	"fmt"
	"slices"
)

// A SourceFunc is a function that serves as a [Source], such as a call to a
// host's own roller.
type SourceFunc func(Throw) error

// Roll calls f.
func (f SourceFunc) Roll(t Throw) error {
	if f == nil {
		return ErrNoSource
	}
	return f(t)
}

// Scripted is a [Source] that gives faces chosen beforehand. It is not safe for
// concurrent use.
type Scripted struct {
	faces []int
}

// Script returns dice that show the given faces, in order.
func Script(faces ...int) *Scripted {
	return &Scripted{slices.Clone(faces)}
}

// A ScriptError reports a throw of more dice than a script has faces left.
type ScriptError struct {
	Purpose string `json:"purpose"`
	Need    int    `json:"need"`
	Left    int    `json:"left"`
}

func (e *ScriptError) Error() string {
	return fmt.Sprintf("the scripted dice ran out at %q: %d needed, %d left", e.Purpose, e.Need, e.Left)
}

// Roll implements [Source]. Too few faces are a [*ScriptError], and a face that
// its die lacks is a [*FaceError]. A throw that fails uses no face.
func (s *Scripted) Roll(t Throw) error {
	if s == nil {
		return ErrNoSource
	}
	if len(t.Dice) > len(s.faces) {
		return &ScriptError{t.Purpose, len(t.Dice), len(s.faces)}
	}
	for i := range t.Dice {
		t.Dice[i].Face = s.faces[i]
	}
	if err := checkFaces(t.Dice); err != nil {
		return err
	}
	s.faces = s.faces[len(t.Dice):]
	return nil
}

// Left returns the number of faces not yet used.
func (s *Scripted) Left() int {
	if s == nil {
		return 0
	}
	return len(s.faces)
}

// A Recorder is a [Source] that rolls with another, and keeps what was thrown.
// It is not safe for concurrent use.
type Recorder struct {
	Source Source
	// Throws holds a copy of each throw that succeeded, oldest first, as Source
	// left it: before any die was dropped.
	Throws []Throw
}

// Roll implements [Source].
func (r *Recorder) Roll(t Throw) error {
	if r == nil {
		return ErrNoSource
	}
	if err := t.Roll(r.Source); err != nil {
		return err
	}
	t.Dice = slices.Clone(t.Dice)
	r.Throws = append(r.Throws, t)
	return nil
}
