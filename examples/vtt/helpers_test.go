package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

const (
	master = table.GameMaster
	// patience is far more than anything takes, even on a busy machine.
	patience = 90 * time.Second
)

const hardKnocks = `{"name": "Hard knocks", "base": "srd-2024", "saveDC": 12}`

// stuckOn gives dice that always show one face, or their highest.
func stuckOn(face int) table.Options {
	return table.Options{Dice: dice.SourceFunc(func(t dice.Throw) error {
		for i := range t.Dice {
			t.Dice[i].Face = min(face, t.Dice[i].Sides)
		}
		return nil
	})}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contains(t testing.TB, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %.2000s", want, got)
		}
	}
}

// A host is a room served on loopback.
type host struct {
	testing.TB
	*room
	*httptest.Server
	path string
}

func serve(t testing.TB, options table.Options) host {
	return serveFile(t, filepath.Join(t.TempDir(), "a #1 50%?.db"), options)
}

func serveFile(t testing.TB, path string, options table.Options) host {
	r, err := openRoom(path, options)
	must(t, err)
	h := host{t, r, httptest.NewServer(newHandler(r, "table.example")), path}
	t.Cleanup(h.stop)
	return h
}

func (h host) stop() {
	h.Close()
	h.close()
}

func (h host) link(role table.Role) string { return h.URL + "/#" + h.keyFor(role) }

// steps counts the commands that can be undone.
func (h host) steps() int { return len(h.table.Snapshot(master).History.Undo) }

// request returns a response and its body. The headers are in pairs.
func (h host) request(method, path, body string, headers ...string) (*http.Response, string) {
	h.Helper()
	req, err := http.NewRequest(method, h.URL+path, strings.NewReader(body))
	must(h, err)
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	req.Host = req.Header.Get("Host")
	res, err := h.Client().Do(req)
	must(h, err)
	defer res.Body.Close()
	data, err := io.ReadAll(res.Body)
	must(h, err)
	return res, string(data)
}

func (h host) post(role table.Role, o order) (int, string) {
	h.Helper()
	res, body := h.request("POST", "/api/command", string(encode(o)), "Authorization", "Bearer "+h.keyFor(role))
	return res.StatusCode, body
}

// run gives the game master's commands, and returns the last answer.
func (h host) run(lines ...string) (body string) {
	h.Helper()
	for _, line := range lines {
		var status int
		if status, body = h.post(gameMaster, order{Line: line}); status != http.StatusOK {
			h.Fatalf("%s: %d %s", line, status, body)
		}
	}
	return body
}

// A stream is a tab's live connection.
type stream struct {
	testing.TB
	conn *websocket.Conn
}

func (h host) watch(role table.Role) stream {
	conn, _, err := websocket.Dial(h.Context(), h.URL+"/api/live", &websocket.DialOptions{Subprotocols: []string{"vtt", h.keyFor(role)}})
	must(h, err)
	conn.SetReadLimit(-1)
	h.Cleanup(func() { conn.CloseNow() })
	return stream{h, conn}
}

// next returns the next message that is not a heartbeat.
func (s stream) next() string {
	s.Helper()
	ctx, cancel := context.WithTimeout(s.Context(), patience)
	defer cancel()
	for {
		_, data, err := s.conn.Read(ctx)
		if must(s, err); string(data) != "{}" {
			return string(data)
		}
	}
}

func (s stream) update() (u update) {
	s.Helper()
	must(s, json.Unmarshal([]byte(s.next()), &u))
	return u
}

// A stalled response is hijacked into a pipe that nobody reads.
type stalled struct {
	*httptest.ResponseRecorder
	net.Conn
}

func (s stalled) Write(data []byte) (int, error) { return s.ResponseRecorder.Write(data) }

func (s stalled) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return s.Conn, bufio.NewReadWriter(bufio.NewReader(s.Conn), bufio.NewWriter(s.Conn)), nil
}

// stall opens a tab that stops reading in the middle of its first update.
func (h host) stall(role table.Role) {
	server, tab := net.Pipe()
	h.Cleanup(func() { tab.Close() })
	req := httptest.NewRequest("GET", "/api/live", nil)
	req.Header = http.Header{"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
		"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {strings.Repeat("A", 22) + "=="}}
	go h.live(stalled{httptest.NewRecorder(), server}, req, role)
	must(h, tab.SetReadDeadline(time.Now().Add(patience)))
	_, err := tab.Read(make([]byte, 1))
	must(h, err)
}
