package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/dying/odds"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

// maxRequest, in bytes, leaves room for the largest house rules.
const maxRequest = 2 * houserules.MaxSize

var (
	byteOrderMark = []byte("\ufeff")

	errNoCreature = invalid("creature", "missing", `the request needs a creature, such as {"hp": 20, "maxHP": 20}`)
	errTooLarge   = dying.Refuse(dying.Fault{Reason: dying.ErrInvalid, Key: "too-large", Max: maxRequest,
		Text: fmt.Sprintf("a request can have at most %d bytes", maxRequest)})
)

func invalid(field, key, text string) error { return dying.Refuse(refusal.Invalid(field, key, text)) }

type request struct {
	Rules    json.RawMessage `json:"rules,omitzero"` // names, or a house-rules document
	Creature *dying.Creature `json:"creature,omitzero"`
	Seat     live.Seat       `json:"seat,omitzero"`
	Dice     *seededDice     `json:"dice,omitzero"`

	// A request has at most one of these.
	Action *dying.Action `json:"action,omitzero"`
	Answer *answer       `json:"answer,omitzero"`
	Supply *dying.Action `json:"supply,omitzero"`
	Reveal bool          `json:"reveal,omitzero"`
	Cancel bool          `json:"cancel,omitzero"`
	Query  string        `json:"query,omitzero"`

	// The arguments of queries.
	Modifiers []dying.Modifier `json:"modifiers,omitzero"`
	Question  *odds.Question   `json:"question,omitzero"`
	Starts    []odds.End       `json:"starts,omitzero"`
	Test      *effect.Test     `json:"test,omitzero"`
	Feet      *int             `json:"feet,omitzero"`
}

// An answer with only an ID leaves the roll or the choice to the game.
type answer struct {
	ID    int64 `json:"id"`
	Faces []int `json:"faces,omitzero"`
	Yes   *bool `json:"yes,omitzero"`
}

// seededDice are read from a seed, or from the state that the last reply gave.
type seededDice struct{ dice.PCG }

func (d *seededDice) UnmarshalJSON(b []byte) error {
	if seed, err := strconv.ParseUint(string(b), 10, 64); err == nil {
		d.PCG = *dice.Seeded(seed)
	} else if json.Unmarshal(b, &d.PCG) != nil {
		return invalid("dice", "bad-value", "dice must be a whole number from 0 up, as a seed, or the dice of the last reply")
	}
	return nil
}

func parseRequest(text []byte) (*request, error) {
	if len(text) > maxRequest {
		return nil, errTooLarge
	}
	if text = bytes.TrimPrefix(text, byteOrderMark); !utf8.Valid(text) {
		return nil, invalid("", "encoding", "the request is not UTF-8")
	}
	blank := dying.Creature{HP: math.MinInt} // to detect a missing "hp", which would otherwise read as 0 and so as dying
	r := &request{Creature: new(blank)}
	d := json.NewDecoder(bytes.NewReader(text))
	d.DisallowUnknownFields()
	if err := d.Decode(r); err != nil {
		return nil, explain(err)
	}
	if _, err := d.Token(); err != io.EOF {
		return nil, invalid("", "syntax", "a request is one JSON object, with nothing after it")
	}
	if r.Creature == nil || *r.Creature == blank {
		r.Creature = nil
	} else if r.Creature.HP == blank.HP {
		return nil, invalid("creature.hp", "missing", "the creature needs hp, even if that is 0")
	}
	return r, r.check()
}

// explain turns an error of encoding/json into a refusal.
func explain(err error) error {
	if _, ok := errors.AsType[*dying.Refusal](err); ok {
		return err
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		text := fmt.Sprintf("%s cannot be the JSON %.60s", cmp.Or(e.Field, "a request"), e.Value)
		if strings.HasPrefix(e.Value, "number ") {
			text += ": give a whole number in range, with no point or exponent"
		}
		return invalid(e.Field, "wrong-type", text)
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok || err == io.EOF || err == io.ErrUnexpectedEOF {
		return invalid("", "syntax", "the request is not one line of JSON: "+err.Error())
	}
	if _, quoted, ok := strings.Cut(err.Error(), "unknown field "); ok { // this error has no type of its own
		name, _ := strconv.Unquote(quoted)
		return invalid(name, "unknown-key", fmt.Sprintf("%.60q is not a key of the object that it is in", name))
	}
	return invalid("", "bad-value", err.Error())
}

// check refuses keys that would otherwise be ignored.
func (r *request) check() error {
	var faults refusal.Faults
	tasks := given(map[string]bool{"action": r.Action != nil, "answer": r.Answer != nil, "supply": r.Supply != nil,
		"reveal": r.Reveal, "cancel": r.Cancel, "query": r.Query != ""})
	if len(tasks) > 1 {
		faults.Add(refusal.Invalid(tasks[1], "conflict", "a request does one thing, and this one has "+strings.Join(tasks, " and ")))
	}
	q, known := queries[r.Query]
	if !known && r.Query != "" {
		return dying.Refuse(refusal.Unknown("query", r.Query, slices.Sorted(maps.Keys(queries))))
	}
	for _, key := range given(map[string]bool{"modifiers": r.Modifiers != nil, "question": r.Question != nil,
		"starts": r.Starts != nil, "test": r.Test != nil, "feet": r.Feet != nil}) {
		if !slices.Contains(q.reads, key) {
			faults.Add(refusal.Invalid(key, "not-applicable", key+" does nothing at the top level of this request"))
		}
	}
	return faults.Err()
}

func given(keys map[string]bool) (present []string) {
	for key, is := range keys {
		if is {
			present = append(present, key)
		}
	}
	slices.Sort(present)
	return present
}

// now returns the request's creature, with what a waiting action has done so far.
func (r *request) now(rules *variants.Rules) (dying.Creature, error) {
	if r.Creature == nil {
		return dying.Creature{}, errNoCreature
	}
	return r.Seat.Now(*r.Creature), rules.Validate(*r.Creature)
}
