package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

// A client starts a new server for each request, so only the store carries anything over.
type client struct {
	*testing.T
	game  *dying.Game
	db    store
	heard []string
}

func newClient(t *testing.T, names string, faces ...int) *client {
	rules, err := gallery.Catalog().Parse(names)
	if err != nil {
		t.Fatal(err)
	}
	return &client{T: t, game: rules.With(dice.Script(faces...))}
}

func (c *client) send(path, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	newHandler(c.game, &c.db).ServeHTTP(w, httptest.NewRequest("POST", path, strings.NewReader(body)))
	c.heard = append(c.heard, w.Body.String())
	return w
}

func (c *client) post(path, body string) (p page) {
	c.Helper()
	if w := c.send(path, body); w.Code != http.StatusOK || json.Unmarshal(w.Body.Bytes(), &p) != nil {
		c.Fatalf("%s %s: got %d %s", path, body, w.Code, w.Body)
	}
	return p
}

func (c *client) refused(path, body, why string) {
	c.Helper()
	before := string(c.db.row)
	if w := c.send(path, body); w.Code < 400 || !strings.Contains(w.Body.String(), why) || string(c.db.row) != before {
		c.Errorf("%s %s: got %d %s, want a refusal with %q that changes nothing", path, body, w.Code, w.Body, why)
	}
}

const bigHit = `{"verb": "damage", "hit": {"amount": 27}}`

func TestAPlayerRollsHerOwnSave(t *testing.T) {
	c := newClient(t, "standard")
	c.post("/act/mira", bigHit)
	if p := c.post("/next", "").Party[0].Prompt; p == nil || p.ID != 1 || p.DC != 10 {
		t.Fatalf("got the prompt %v", p)
	}
	c.refused("/next", "", "waiting")
	c.refused("/answer/mira", `{"id": 1, "faces": [21]}`, "cannot show 21")
	if mira := c.post("/answer/mira", `{"id": 1, "faces": [20]}`).Party[0]; mira.Status != dying.Up || mira.HP != 1 {
		t.Errorf("after a natural 20, got %+v", mira)
	}
	c.refused("/answer/mira", `{"id": 1, "faces": [1]}`, "not the one being waited for")
}

func TestWoundsSaveAsTheTurnEnds(t *testing.T) {
	c := newClient(t, "wounds")
	if mira := c.post("/act/mira", bigHit).Party[0]; mira.HP != 0 || mira.Prompt.DC != 13 {
		t.Fatalf("while the drop save waits, got %+v", mira)
	}
	c.post("/answer/mira", `{"id": 1, "faces": [15]}`)
	if p := c.post("/next", "").Party[0].Prompt; p != nil {
		t.Errorf("as the turn starts, got the prompt %v", p)
	}
	if p := c.post("/next", "").Party[0].Prompt; p == nil || p.Purpose != dying.PurposeDeathSave {
		t.Errorf("as the turn ends, got the prompt %v", p)
	}
}

func TestAPlayerChooses(t *testing.T) {
	c := newClient(t, "standard")
	c.post("/act/mira", `{"verb": "gain", "name": "heroic-inspiration"}`)
	c.post("/act/mira", bigHit)
	c.post("/next", "")
	c.post("/answer/mira", `{"id": 1, "faces": [3]}`)
	c.post("/answer/mira", `{"id": 2, "yes": true}`)
	if mira := c.post("/answer/mira", `{"id": 3, "faces": [20]}`).Party[0]; mira.Status != dying.Up {
		t.Errorf("after rerolling a 20, got %+v", mira)
	}
}

func TestRevivifyLastsTenRounds(t *testing.T) {
	const revivify, round = `{"verb": "revive", "name": "revivify"}`, 4 // two heroes' starts and ends
	for _, rounds := range []int{10, 11} {
		c := newClient(t, "standard")
		c.post("/act/mira", `{"verb": "kill", "name": "a fall"}`)
		for range rounds * round {
			c.post("/next", "")
		}
		if rounds > 10 {
			c.refused("/act/mira", revivify, "6 seconds past the limit")
		} else if mira := c.post("/act/mira", revivify).Party[0]; mira.HP != 1 {
			t.Errorf("got %+v", mira)
		}
	}
}

func TestTheStableWake(t *testing.T) {
	c := newClient(t, "standard", 2) // hours
	c.post("/act/mira", bigHit)
	c.post("/act/mira", `{"verb": "stabilize"}`)
	if mira := c.post("/wait", `{"seconds": 7199}`).Party[0]; mira.Status != dying.Stable {
		t.Errorf("a second early, got %+v", mira)
	}
	if mira := c.post("/wait", `{"seconds": 1}`).Party[0]; mira.Status != dying.Up {
		t.Errorf("after 2 hours, got %+v", mira)
	}
}

func TestPlayersCannotTellSecretFatesApart(t *testing.T) {
	play := func(face int, want dying.Status) []string {
		c := newClient(t, "standard", slices.Concat([]int{face, face, face}, slices.Repeat([]int{4}, 10))...)
		c.post("/act/oren", bigHit)
		for range 5 * 4 {
			c.post("/next", "")
		}
		c.post("/wait", `{"seconds": 60}`)
		c.send("/act/oren", `{"verb": "long-rest"}`)
		var stored campaign
		if err := json.Unmarshal(c.db.row, &stored); err != nil || stored.Party[1].Life.Status() != want {
			t.Fatalf("want Oren %v, and got %s, %v", want, c.db.row, err)
		}
		return c.heard
	}
	dead := play(2, dying.Dead)
	if diff := cmp.Diff(dead, play(15, dying.Stable)); diff != "" {
		t.Error(diff)
	}
	if !slices.ContainsFunc(dead, func(reply string) bool { return strings.Contains(reply, "rolled in secret") }) {
		t.Error("the players heard of no roll")
	}
}

func TestBadRequests(t *testing.T) {
	c := newClient(t, "standard")
	c.post("/next", "")
	c.refused("/act/nobody", bigHit, "no hero")
	c.refused("/act/mira", `{"verb": "dance"}`, "dance")
	c.refused("/act/mira", `{"verb": "damage", "damage": 3}`, "unknown field")
	c.refused("/act/mira", `{"verb":`, "EOF")
	c.refused("/wait", `{"seconds": -1}`, "a wait is")
}
