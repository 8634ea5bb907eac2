package dying_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/refusal"
)

// samples reads a file that the first release wrote, with a JSON value on each line.
func samples[T any](t testing.TB, name string) (all []T) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "format1", name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var v T
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		all = append(all, v)
	}
	return all
}

type storedSample struct {
	About, Rules string
	Status       dying.Status
	Max, Speed   int
	Creature     json.RawMessage
}

func printsSafely(t *testing.T, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !refusal.Printable(line) {
			t.Errorf("%q is not safe to print", line)
		}
	}
}

func TestFormat1CreaturesOpenWholeAndPlay(t *testing.T) {
	for _, sample := range samples[storedSample](t, "creatures.jsonl") {
		t.Run(sample.About, func(t *testing.T) {
			r := named(t, sample.Rules)
			var c creature
			if err := errors.Join(json.Unmarshal(sample.Creature, &c), r.Validate(c)); err != nil {
				t.Fatal(err)
			}
			again, _ := json.Marshal(c)
			same(t, "stored again", string(again), string(sample.Creature))
			same(t, "status, maximum and speed", []any{c.Status(), r.MaxHP(c), r.Effects(c).Speed(30)}, []any{sample.Status, sample.Max, sample.Speed})
			due, err := r.Due(c)
			if err != nil {
				t.Fatal(err)
			}
			printsSafely(t, slices.Concat(lines(r.Effects(c)), lines(r.Tallies(c)), []string{due.String(), c.Modifiers.String()})...)

			for _, m := range c.Modifiers.List() {
				rid := c
				play(t, r, &rid, modify(m.Source))
				same(t, "its modifiers can be taken away", slices.Contains(rid.Modifiers.List(), m), false)
			}
			g := r.With(dice.Seeded(1))
			for _, step := range []step{start(), end(), damage(5), playOut, wait(dying.Day), adopt} {
				got, err := step(g, &c)
				if err := errors.Join(err, r.Validate(c)); err != nil {
					t.Fatal(err)
				}
				printsSafely(t, lines(got)...)
			}
		})
	}
}

func TestAFormat1DoomStillKills(t *testing.T) {
	outside, dooms := amended(t, cursed("doom")), 0
	for _, sample := range samples[storedSample](t, "creatures.jsonl") {
		var c creature
		if err := json.Unmarshal(sample.Creature, &c); err != nil || !c.Doomed {
			continue
		}
		r := named(t, sample.Rules)
		if sample.Rules == "standard" {
			r = outside
		}
		dooms++
		refused(t, r, c, wait(dying.Minute), dying.ErrTurnDue)
		play(t, r, &c, start())
		same(t, sample.About, c.Dead, true)
	}
	same(t, "dooms", dooms, 3)
}

// holds reports whether a decoded JSON value has all that an older one had.
func holds(now, was any) bool {
	switch was := was.(type) {
	case map[string]any:
		now, _ := now.(map[string]any)
		for key := range was {
			if !holds(now[key], was[key]) {
				return false
			}
		}
		return true
	case []any:
		now, _ := now.([]any)
		return slices.EqualFunc(now, was, holds)
	}
	return now == was
}

func TestFormat1EventsOpenWholeAndReadAsTheyDid(t *testing.T) {
	// Other packages now word these, in the event's Text. Without one, an event reads as its kind.
	wordedElsewhere := map[dying.EventKind]string{"doomed": "doomed", "doom-ended": "doom ended", "secret-roll": "secret roll", "revealed": "revealed"}
	for _, sample := range samples[struct {
		Line  string
		Event json.RawMessage
	}](t, "events.jsonl") {
		var e dying.Event
		var was, now any
		err := json.Unmarshal(sample.Event, &e)
		again, _ := json.Marshal(e)
		if err := errors.Join(err, json.Unmarshal(sample.Event, &was), json.Unmarshal(again, &now)); err != nil || !holds(now, was) {
			t.Errorf("%s came back as %s, %v", sample.Event, again, err)
		}
		same(t, "line", e.String(), cmp.Or(wordedElsewhere[e.Kind], refusal.Clean(sample.Line)))
	}
}
