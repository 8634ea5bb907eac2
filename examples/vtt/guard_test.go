package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestGuards(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=100")
	const hit = `{"verb":"damage","name":"Mira","value":"1"}`
	key := h.keyFor(gameMaster)
	for _, c := range []struct {
		name, body, header, value string
		want                      int
	}{
		{"the page itself", hit, "Sec-Fetch-Site", "same-origin", 200},
		{"localhost", hit, "Host", "LocalHost:8520", 200},
		{"an IPv6 address", hit, "Host", "[::1]:8520", 200},
		{"the public name", hit, "Host", "table.example", 200},
		{"a rebound name", hit, "Host", "elsewhere.example:8520", 421},
		{"a name that starts like an address", hit, "Host", "127.0.0.1.elsewhere.example", 421},
		{"another site", hit, "Sec-Fetch-Site", "cross-site", 403},
		{"another port", hit, "Sec-Fetch-Site", "same-site", 403},
		{"another site in an old browser", hit, "Origin", "https://elsewhere.example", 403},
		{"no key", hit, "Authorization", "", 401},
		{"part of the key", hit, "Authorization", "Bearer " + key[:len(key)-1], 401},
		{"the players' key", hit, "Authorization", "Bearer " + h.keyFor(allPlayers), 403},
		{"the longest body", strings.Repeat(" ", maxRequest-len(hit)) + hit, "Accept", "*/*", 200},
		{"a longer body", strings.Repeat(" ", maxRequest-len(hit)+1) + hit, "Accept", "*/*", 413},
		{"not JSON", "damage Mira 1", "Accept", "*/*", 400},
		{"a claim to be someone", `{"verb":"undo","player":""}`, "Accept", "*/*", 400},
		{"a bad amount", `{"verb":"damage","name":"Mira","value":"lots"}`, "Accept", "*/*", 422},
	} {
		before := h.run("show Mira")
		res, body := h.request("POST", "/api/command", c.body, "Authorization", "Bearer "+key, c.header, c.value)
		if changed := h.run("show Mira") != before; res.StatusCode != c.want || changed != (c.want == 200) {
			t.Errorf("%s: got %d %s and changed=%v, want %d", c.name, res.StatusCode, body, changed, c.want)
		}
	}
}

func TestLiveGuards(t *testing.T) {
	h := serve(t, stuckOn(7))
	for want, options := range map[int]*websocket.DialOptions{
		401: {Subprotocols: []string{"vtt", "WRONG"}},
		403: {Subprotocols: []string{"vtt", h.keyFor(gameMaster)}, HTTPHeader: http.Header{"Origin": {"https://elsewhere.example"}}},
		421: {Subprotocols: []string{"vtt", h.keyFor(gameMaster)}, Host: "elsewhere.example"},
	} {
		if _, res, err := websocket.Dial(t.Context(), h.URL+"/api/live", options); err == nil || res.StatusCode != want {
			t.Errorf("got %v, want status %d", err, want)
		}
	}
}

func TestNoResponseHasAKey(t *testing.T) {
	h := serve(t, stuckOn(7))
	if other := serve(t, stuckOn(7)); len(h.keyFor(gameMaster)) < 26 || h.keyFor(gameMaster) == h.keyFor(allPlayers) || other.masterKey == h.masterKey {
		t.Errorf("guessable keys: %q and %q", h.masterKey, other.masterKey)
	}
	for _, role := range []table.Role{gameMaster, allPlayers, {Player: "alex"}} {
		sent := h.watch(role).next()
		for _, path := range []string{"/", "/main.js", "/api/menu"} {
			res, body := h.request("GET", path, "", "Authorization", "Bearer "+h.keyFor(role))
			contains(t, res.Status, "200")
			contains(t, res.Header.Get("Content-Security-Policy"), "default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
			contains(t, res.Header.Get("Referrer-Policy"), "no-referrer")
			sent += body
		}
		if strings.Contains(sent, h.keyFor(gameMaster)) || strings.Contains(sent, h.keyFor(allPlayers)) {
			t.Errorf("%+v was sent a key", role)
		}
	}
}

func TestWhatPlayersMayDo(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20 dice=saves owner=alex", "add Lich max=20 dice=saves", "drop Mira", "drop Lich", "start Mira", "start Lich")
	_, menu := h.request("GET", "/api/menu", "", "Authorization", "Bearer "+h.keyFor(allPlayers))
	for _, v := range table.Verbs(nil) {
		theirs := v.Access != table.ForGameMaster
		if strings.Contains(menu, string(encode(v.Usage))) != theirs {
			t.Errorf("%s is for %s, and the players' menu disagrees", v.Name, v.Access)
		}
	}
	for _, o := range []order{
		{Line: "undo"}, {Line: "heal Mira 5"}, {Line: "rules wounds"}, {Line: "answer Lich 20"},
		{Line: "answer Lich 20", Command: table.Command{Name: "Mira"}},
		{Command: table.Command{Verb: "reveal"}},
		{Command: table.Command{Verb: "cancel", Name: "Mira"}},
		{Command: table.Command{Verb: "answer", Name: "Lich", Value: "20"}},
	} {
		if status, body := h.post(allPlayers, o); status != http.StatusForbidden {
			t.Errorf("%q %q: %d %s", o.Line, o.Command, status, body)
		}
	}
	answer := order{Command: table.Command{Verb: "answer", Name: "Mira", Value: "14", Options: map[string]string{"id": "1"}}}
	_, body := h.post(allPlayers, answer)
	contains(t, body, "14 by hand against DC 10, success")
	h.run("start Mira")
	if status, body := h.post(allPlayers, answer); status != http.StatusUnprocessableEntity {
		t.Errorf("a stale click answered the next roll: %d %s", status, body)
	}
}
