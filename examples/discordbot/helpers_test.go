package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// TestMain confines both of the client's transports to loopback. With STAND_IN
// set to an address, the test binary is the bot itself.
func TestMain(m *testing.M) {
	address := os.Getenv("STAND_IN")
	http.DefaultTransport = redirect(address)
	websocket.DefaultDialer = &websocket.Dialer{NetDialContext: dialLoopback}
	if address != "" {
		main()
		return
	}
	log.SetOutput(io.Discard)
	m.Run()
}

func dialLoopback(ctx context.Context, network, address string) (net.Conn, error) {
	if a, err := netip.ParseAddrPort(address); err != nil || !a.Addr().IsLoopback() {
		return nil, fmt.Errorf("%q is not on loopback", address)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

var loopback = &http.Transport{DialContext: dialLoopback, MaxIdleConnsPerHost: 100}

// A redirect sends every request to one address.
type redirect string

func (address redirect) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host, r.Host = "http", string(address), ""
	return loopback.RoundTrip(r)
}

type user struct {
	id, name, channel string
	permissions       int
}

var (
	gm        = user{"900000000000000001", "gm", "7", 0}
	player    = user{"900000000000000002", "player", "7", 0}
	bystander = user{"900000000000000003", "bystander", "7", 0}
	moderator = user{"900000000000000004", "moderator", "7", 1 << 4}
	users     = map[string]user{"gm": gm, "player": player, "bystander": bystander}
)

func (u user) in(channel int) user {
	u.channel = fmt.Sprint(1000 + channel)
	return u
}

func (u user) wire() map[string]string { return map[string]string{"id": u.id, "username": u.name} }

// A rig is a bot in this process, connected to a stand-in.
type rig struct {
	*standIn
	bot *bot
}

// newBotFor returns a bot that has yet to connect to the stand-in.
func newBotFor(d *standIn, adjust ...func(*bot)) *bot {
	s, err := openStore(filepath.Join(d.TempDir(), "odd ?#% name.db"))
	if err != nil {
		d.Fatal(err)
	}
	d.Cleanup(func() { s.db.Close() })
	session, _ := discordgo.New("Bot " + botToken)
	session.Client.Transport = redirect(d.Listener.Addr().String())
	b := newBot(session, s)
	b.firstPause = time.Millisecond
	for _, f := range adjust {
		f(b)
	}
	return b
}

// newRig has appointed gm.
func newRig(t testing.TB, adjust ...func(*bot)) *rig {
	if t, ok := t.(*testing.T); ok {
		t.Parallel()
	}
	d := newStandIn(t)
	b := newBotFor(d, adjust...)
	stopped := make(chan error)
	go func() { stopped <- b.serve(t.Context()) }()
	t.Cleanup(func() {
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	d.await("the bot", func() bool { return d.sessions == 1 })
	r := &rig{d, b}
	r.do(moderator, "gm", "player=gm").public("gm is now the game master")
	return r
}

// until polls a condition under the bot's lock.
func (r *rig) until(what string, holds func() bool) {
	r.Helper()
	for start := time.Now(); time.Since(start) < 10*time.Second; time.Sleep(100 * time.Microsecond) {
		r.bot.mu.Lock()
		ok := holds()
		r.bot.mu.Unlock()
		if ok {
			return
		}
	}
	r.Fatal("still waiting for ", what)
}

// finish waits until the bot has sent all that it will for an interaction.
func (r *rig) finish(x *exchange) heard {
	r.Helper()
	r.hear(x, 1)
	r.until("the bot to finish", func() bool {
		room := r.bot.rooms[x.event["channel_id"].(string)]
		return room == nil || !room.busy[x.event["id"].(string)]
	})
	return r.hear(x, 1)
}

func (r *rig) do(u user, name string, options ...string) heard {
	r.Helper()
	return r.finish(r.send(u, name, options...))
}

func (r *rig) sql(query string) {
	r.Helper()
	if _, err := r.bot.store.db.Exec(query); err != nil {
		r.Fatal(err)
	}
}

func (d *standIn) click(u user, b button) *exchange {
	return d.interact(u, 3, map[string]any{"custom_id": b.CustomID, "component_type": 2})
}

// heard is what came back for an interaction.
type heard struct {
	testing.TB
	*exchange
	all, mine string // what the channel read, and what only the caller did
	buttons   []button
}

// hear waits for so many messages besides a placeholder, or for autocomplete.
func (d *standIn) hear(x *exchange, messages int) heard {
	d.Helper()
	var h heard
	d.await("an answer", func() bool {
		var all, mine []string
		h = heard{TB: d.TB, exchange: x}
		for _, p := range slices.Concat(x.separate, x.posts) {
			if p.ephemeral() {
				mine = append(mine, p.text())
			} else {
				all = append(all, p.text())
			}
			for _, row := range p.Components {
				h.buttons = append(h.buttons, row.Components...)
			}
		}
		h.all, h.mine = strings.Join(all, "\n"), strings.Join(mine, "\n")
		return x.response == 8 || !x.loading && len(all)+len(mine) >= messages
	})
	return h
}

// posted returns all that was sent straight to a channel, once there is any.
func (d *standIn) posted(channel string) (text string) {
	d.Helper()
	d.await("a message in "+channel, func() bool {
		for _, p := range d.posts {
			if p.channel == channel {
				text += p.text() + "\n"
			}
		}
		return text != ""
	})
	return text
}

func contains(t testing.TB, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%.2000s", want, text)
		}
	}
}

func (h heard) public(wanted ...string) heard {
	h.Helper()
	if h.all == "" {
		h.Fatalf("nothing is public; the caller read:\n%s", h.mine)
	}
	contains(h, h.all, wanted...)
	return h
}

// private also checks that the channel learned nothing.
func (h heard) private(wanted ...string) {
	h.Helper()
	if contains(h, h.mine, wanted...); h.all != "" {
		h.Errorf("the channel read:\n%s", h.all)
	}
}

// optionsHidden checks that nothing which the channel can see leads to the command's options.
func (h heard) optionsHidden() heard {
	h.Helper()
	if h.publicPlaceholder || slices.ContainsFunc(h.posts, func(p *post) bool { return !p.ephemeral() }) {
		h.Errorf("anyone can read the options of %v", h.event["data"])
	}
	return h
}

func (h heard) button() button {
	h.Helper()
	if len(h.buttons) != 1 {
		h.Fatalf("want one button, got %v with:\n%s", h.buttons, h.all)
	}
	return h.buttons[0]
}

func (h heard) offered() (values []string) {
	for _, c := range h.choices {
		values = append(values, c.Value)
	}
	return values
}

// down leaves the player's Mira dying, and returns the button for her first save.
func (r *rig) down(u user, flags ...string) button {
	r.Helper()
	r.do(u, "add", append(flags, "name=Mira", "max=20", "owner=player")...).public()
	r.do(u, "damage", "name=Mira", "amount=20").public("dying")
	return r.do(u, "start", "name=Mira").public("death save").button()
}
