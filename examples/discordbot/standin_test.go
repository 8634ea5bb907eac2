package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

const (
	botToken = "not-a-real-token"
	appID    = "42"
)

// A standIn plays Discord on loopback. It reads the wire with types of its own,
// and fails the test for whatever Discord would refuse.
type standIn struct {
	testing.TB
	*httptest.Server

	mu          sync.Mutex
	changed     chan struct{} // closed and replaced after each request
	socket      *websocket.Conn
	greetings   []greeting // for the next connections; the last one stays
	connections int
	sessions    int               // the connections that were accepted
	accepted    string            // the event that accepted the latest
	files       map[string]string // attachments, by ID
	sequence    int
	lastID      int64
	commands    []command
	exchanges   map[string]*exchange // by token
	posts       []*post              // sent straight to a channel
	// intercept may delay a request, or refuse it with a status.
	intercept func(*http.Request) int
}

// An exchange is an interaction and all that came back with its token.
type exchange struct {
	event             map[string]any
	sent              time.Time
	response          int // the type of the first
	loading           bool
	publicPlaceholder bool
	posts             []*post // the replies
	separate          []*post // sent to its channel while its placeholder was up
	choices           []choice
}

func newStandIn(t testing.TB) *standIn {
	d := &standIn{TB: t, changed: make(chan struct{}), exchanges: map[string]*exchange{}, files: map[string]string{},
		lastID: 1_500_000_000_000_000_000}
	mux := http.NewServeMux()
	mux.HandleFunc("/socket/", d.gateway)
	mux.HandleFunc("GET /attachments/{id}", d.serveFile)
	for pattern, handle := range map[string]func(*http.Request, []byte, string) (any, error){
		"GET /gateway": func(*http.Request, []byte, string) (any, error) {
			return map[string]string{"url": "ws://" + d.Listener.Addr().String() + "/socket/"}, nil
		},
		"GET /oauth2/applications/@me": func(*http.Request, []byte, string) (any, error) {
			return map[string]string{"id": appID}, nil
		},
		"PUT /applications/" + appID + "/commands":                 d.register,
		"POST /interactions/{id}/{token}/callback":                 d.callback,
		"PATCH /webhooks/" + appID + "/{token}/messages/@original": d.webhook,
		"POST /webhooks/" + appID + "/{token}":                     d.webhook,
		"POST /users/@me/channels":                                 d.openDM,
		"POST /channels/{channel}/messages":                        d.createMessage,
	} {
		mux.HandleFunc(strings.Replace(pattern, " ", " /api/v9", 1), d.endpoint(handle))
	}
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("no such endpoint: %s %s", r.Method, r.URL)
		http.NotFound(w, r)
	})
	d.Server = httptest.NewServer(mux)
	t.Cleanup(d.Close)
	return d
}

func (d *standIn) endpoint(handle func(*http.Request, []byte, string) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bot "+botToken {
			http.Error(w, `{"code": 0, "message": "401: Unauthorized"}`, http.StatusUnauthorized)
			return
		}
		body, file := readBody(r)
		d.mu.Lock()
		intercept := d.intercept
		d.mu.Unlock()
		if intercept != nil {
			if status := intercept(r); status != 0 {
				http.Error(w, `{"message": "refused", "retry_after": 0.01}`, status)
				return
			}
		}
		var result any
		var err error
		d.update(func() { result, err = handle(r, body, file) })
		if err != nil {
			d.Errorf("Discord would refuse %s %s: %v", r.Method, r.URL.Path, err)
			w.WriteHeader(http.StatusBadRequest)
		}
		json.NewEncoder(w).Encode(result)
	}
}

// serveFile hands out an attachment once.
func (d *standIn) serveFile(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Authorization") != "" {
		d.Error("the bot's token was sent to the file server")
	}
	var file string
	d.update(func() {
		file = d.files[r.PathValue("id")]
		delete(d.files, r.PathValue("id"))
	})
	if file == expired {
		http.NotFound(w, r)
		return
	}
	io.WriteString(w, file)
}

// expired is the content of an attachment that cannot be downloaded.
const expired = "(expired)"

func readBody(r *http.Request) (body []byte, file string) {
	if f, _, err := r.FormFile("files[0]"); err == nil {
		data, _ := io.ReadAll(f)
		return []byte(r.FormValue("payload_json")), string(data)
	}
	body, _ = io.ReadAll(r.Body)
	return body, ""
}

func (d *standIn) update(f func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	f()
	close(d.changed)
	d.changed = make(chan struct{})
}

// await waits until a condition holds. It is checked under the lock.
func (d *standIn) await(what string, holds func() bool) {
	d.Helper()
	timeout := time.After(10 * time.Second)
	for {
		d.mu.Lock()
		ok, changed := holds(), d.changed
		d.mu.Unlock()
		if ok {
			return
		}
		select {
		case <-changed:
		case <-timeout:
			d.Fatal("still waiting for ", what)
		}
	}
}

// A greeting is how the gateway treats one connection.
type greeting struct {
	first  int // the opcode in place of Hello
	answer int // the opcode in place of Ready or Resumed
	close  int // the close code in place of those
	silent bool
	// forget answers Resume with Invalid Session, so that the rest applies to the Identify that follows.
	forget bool
}

func (d *standIn) gateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		d.Error(err)
		return
	}
	defer socket.Close()
	var g greeting
	d.update(func() {
		if d.connections++; len(d.greetings) > 0 {
			g = d.greetings[0]
		}
		if len(d.greetings) > 1 {
			d.greetings = d.greetings[1:]
		}
	})
	if !g.silent {
		socket.WriteJSON(map[string]any{"op": cmp.Or(g.first, 10), "d": map[string]int{"heartbeat_interval": 41250}})
	}
	for {
		var in struct {
			Op int
			D  json.RawMessage
		}
		if socket.ReadJSON(&in) != nil {
			return
		}
		d.update(func() {
			if in.Op == 1 {
				socket.WriteJSON(map[string]int{"op": 11})
				return
			}
			var login struct {
				Token   string
				Intents int
			}
			if json.Unmarshal(in.D, &login); in.Op != 2 && in.Op != 6 || login.Token != "Bot "+botToken || login.Intents != 0 {
				d.Errorf("want Identify with no intents, or Resume; got op %d %s", in.Op, in.D)
			}
			switch {
			case g.forget && in.Op == 6:
				socket.WriteJSON(map[string]any{"op": 9, "d": false})
			case g.close != 0:
				hangUp(socket, g.close)
			case g.answer != 0:
				socket.WriteJSON(map[string]int{"op": g.answer})
			default:
				d.socket = socket
				d.sessions++
				d.accepted = map[int]string{2: "READY", 6: "RESUMED"}[in.Op]
				d.dispatch(d.accepted, map[string]any{"session_id": "s", "user": map[string]string{"id": appID}})
			}
		})
	}
}

func hangUp(socket *websocket.Conn, code int) {
	socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
}

func (d *standIn) dispatch(kind string, data any) {
	d.sequence++
	if err := d.socket.WriteJSON(map[string]any{"op": 0, "s": d.sequence, "t": kind, "d": data}); err != nil {
		d.Error(err)
	}
}

func (d *standIn) register(_ *http.Request, body []byte, _ string) (any, error) {
	d.commands = nil
	if err := json.Unmarshal(body, &d.commands); err != nil {
		return nil, err
	}
	return []any{}, checkCommands(d.commands)
}

func (d *standIn) callback(r *http.Request, body []byte, file string) (any, error) {
	var in struct {
		Type int
		Data post
	}
	x := d.exchanges[r.PathValue("token")]
	switch err := json.Unmarshal(body, &in); {
	case err != nil:
		return nil, err
	case x == nil || x.event["id"] != r.PathValue("id") || time.Since(x.sent) > 3*time.Second:
		return nil, fmt.Errorf("10062: unknown interaction, or more than 3 seconds old")
	case x.response != 0:
		return nil, fmt.Errorf("40060: already acknowledged")
	case (in.Type == 8) != (x.event["type"] == 4) || !slices.Contains([]int{4, 5, 8}, in.Type):
		return nil, fmt.Errorf("response type %d", in.Type)
	}
	x.response, x.loading, in.Data.file = in.Type, in.Type == 5, file
	if in.Type == 8 {
		x.choices = in.Data.Choices
		return nil, checkChoices(x.choices)
	}
	if x.posts = append(x.posts, &in.Data); x.loading {
		x.publicPlaceholder = !in.Data.ephemeral()
		return nil, nil
	}
	return nil, in.Data.check()
}

func (d *standIn) webhook(r *http.Request, body []byte, file string) (any, error) {
	x, p := d.exchanges[r.PathValue("token")], &post{file: file}
	if x == nil || x.response == 0 {
		return nil, fmt.Errorf("10015: unknown webhook")
	}
	err := p.read(body)
	if x.loading || r.Method == http.MethodPatch { // the first follow-up is an edit too
		p.Flags, x.loading = x.posts[0].Flags, false
		x.posts[0] = p
	} else {
		x.posts = append(x.posts, p)
	}
	return struct{}{}, err
}

func (d *standIn) openDM(_ *http.Request, body []byte, _ string) (any, error) {
	var in map[string]string
	err := json.Unmarshal(body, &in)
	return map[string]string{"id": "dm-" + in["recipient_id"]}, err
}

func (d *standIn) createMessage(r *http.Request, body []byte, file string) (any, error) {
	p := &post{channel: r.PathValue("channel"), file: file}
	d.posts = append(d.posts, p)
	// With one command at a time, the message belongs to the one whose placeholder is up.
	for _, x := range d.exchanges {
		if x.loading && x.event["channel_id"] == p.channel {
			x.separate = append(x.separate, p)
		}
	}
	return struct{}{}, p.read(body)
}

// interact delivers a new interaction.
func (d *standIn) interact(u user, kind int, data map[string]any) *exchange {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.lastID += 1 << 22
	id := strconv.FormatInt(d.lastID, 10)
	x := &exchange{sent: time.Now(), event: map[string]any{
		"id": id, "token": "token-" + id, "application_id": appID, "type": kind, "data": data,
		"guild_id": "1", "channel_id": u.channel,
		"member": map[string]any{"user": u.wire(), "permissions": strconv.Itoa(u.permissions)},
	}}
	d.exchanges["token-"+id] = x
	d.dispatch("INTERACTION_CREATE", x.event)
	return x
}

// send gives a slash command with options such as "name=Mira", if Discord's client
// could. A leading ? marks the option that is being typed, and asks for autocomplete.
func (d *standIn) send(u user, name string, options ...string) *exchange {
	d.Helper()
	d.mu.Lock()
	commands := d.commands
	d.mu.Unlock()
	declared := d.find(commands, name).Options
	kind, given, named, attached := 2, []map[string]any{}, map[string]any{}, map[string]any{}
	missing := slices.DeleteFunc(slices.Clone(declared), func(o command) bool { return !o.Required })
	for _, text := range options {
		text, focused := strings.CutPrefix(text, "?")
		key, value, _ := strings.Cut(text, "=")
		o := d.find(declared, key)
		if focused {
			if kind = 4; !o.Autocomplete {
				d.Fatalf("/%s %s has no autocomplete", name, key)
			}
		}
		switch o.Type {
		case 6:
			u := users[value]
			value, named[u.id] = u.id, u.wire()
		case 11: // the value is the file's content
			d.update(func() {
				d.lastID++
				id := fmt.Sprint(d.lastID)
				attached[id] = map[string]any{"id": id, "filename": "rules.json", "size": len(value), "url": d.URL + "/attachments/" + id}
				d.files[id], value = value, id
			})
		}
		given = append(given, map[string]any{"name": key, "type": o.Type, "value": value, "focused": focused})
		missing = slices.DeleteFunc(missing, func(o command) bool { return o.Name == key })
	}
	if kind == 2 && len(missing) > 0 {
		d.Fatalf("/%s needs %s", name, missing[0].Name)
	}
	return d.interact(u, kind, map[string]any{"name": name, "options": given,
		"resolved": map[string]any{"users": named, "attachments": attached}})
}

func (d *standIn) find(list []command, name string) command {
	d.Helper()
	n := slices.IndexFunc(list, func(c command) bool { return c.Name == name })
	if n < 0 {
		d.Fatalf("%s is not registered", name)
	}
	return list[n]
}

func (d *standIn) redeliver(x *exchange) {
	d.update(func() { d.dispatch("INTERACTION_CREATE", x.event) })
}
