package main

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

const (
	heartbeat    = 20 * time.Second // the page reconnects after a longer silence
	writeTimeout = 30 * time.Second
)

// An update is what has changed since a tab's last one. A tab's first update has everything.
type update struct {
	Parts map[string]json.RawMessage `json:"parts,omitempty"`
	Log   []passage                  `json:"log,omitempty"`
}

func (v view) after(old view) update {
	u := update{Parts: map[string]json.RawMessage{}, Log: since(v.log, lastID(old.log))}
	for name, part := range v.parts {
		if !bytes.Equal(part, old.parts[name]) {
			u.Parts[name] = part
		}
	}
	return u
}

// live keeps one tab up to date. Nothing is queued: a slow tab skips to the
// latest view. It is a WebSocket because a browser allows a host only six HTTP/1
// connections, which six tabs' event streams would use up.
func (r *room) live(w http.ResponseWriter, req *http.Request, role table.Role) {
	conn, err := websocket.Accept(w, req, &websocket.AcceptOptions{Subprotocols: []string{"vtt"}})
	if err != nil {
		return // Accept has answered
	}
	defer conn.CloseNow()
	open := conn.CloseRead(context.Background())
	send := func(u update) error {
		ctx, cancel := context.WithTimeout(open, writeTimeout)
		defer cancel()
		return conn.Write(ctx, websocket.MessageText, encode(u))
	}
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for sent, due := (view{}), true; ; {
		v := r.view(role)
		// If nothing has changed for this role, nothing is sent: even an empty update could
		// give away a secret command.
		if u := v.after(sent); (due || len(u.Parts)+len(u.Log) > 0) && send(u) != nil {
			return
		}
		sent, due = v, false
		select {
		case <-v.stale:
		case <-beat.C:
			due = true
		case <-open.Done():
			return
		}
	}
}
