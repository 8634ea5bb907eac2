package main

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// drop closes the connection with a code, and greets the next ones as given.
func (d *standIn) drop(code int, next ...greeting) {
	d.update(func() {
		d.greetings = next
		hangUp(d.socket, code)
	})
}

func TestGatewayFaultsEndTheBot(t *testing.T) {
	for name, c := range map[string]struct {
		greeting
		want string
	}{
		"Reconnect in place of Hello":       {greeting{first: 7}, "start the bot again"},
		"Reconnect in place of Ready":       {greeting{answer: 7}, "start the bot again"},
		"no Hello":                          {greeting{silent: true}, "start the bot again"},
		"a bad token":                       {greeting{close: 4004}, "DISCORD_TOKEN"},
		"a bad token, after a lost session": {greeting{forget: true, close: 4004}, "DISCORD_TOKEN"},
		"sharding required":                 {greeting{close: 4011}, "4011"},
	} {
		for _, when := range []string{"at the start", "later"} {
			t.Run(name+" "+when, func(t *testing.T) {
				t.Parallel()
				d := newStandIn(t)
				b := newBotFor(d, func(b *bot) { b.greetingLimit = 2 * time.Second })
				if when == "at the start" {
					d.greetings = []greeting{c.greeting}
				}
				ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
				defer cancel()
				stopped := make(chan error)
				go func() { stopped <- b.serve(ctx) }()
				if when == "later" {
					d.await("the bot", func() bool { return d.sessions == 1 })
					d.drop(4000, c.greeting)
				}
				if err := <-stopped; err == nil || !strings.Contains(err.Error(), c.want) {
					t.Errorf("got %v, want %q", err, c.want)
				}
			})
		}
	}
}

func TestReconnecting(t *testing.T) {
	for name, c := range map[string]struct {
		lose func(*rig)
		want string
	}{
		"when asked to":            {func(r *rig) { r.update(func() { r.socket.WriteJSON(map[string]int{"op": 7}) }) }, "RESUMED"},
		"when the line goes dead":  {func(r *rig) { r.update(func() { r.socket.Close() }) }, "RESUMED"},
		"when the session is gone": {func(r *rig) { r.drop(4000, greeting{forget: true}) }, "READY"},
		"when resuming is refused": {func(r *rig) { r.drop(4009, greeting{close: 4009}, greeting{}) }, "READY"},
		"after an outage": {func(r *rig) {
			var refused atomic.Int64
			r.update(func() {
				r.intercept = func(*http.Request) int {
					if refused.Add(1) <= 3 {
						return http.StatusServiceUnavailable
					}
					return 0
				}
			})
			r.drop(4000, greeting{close: 4000}, greeting{})
		}, "READY"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			save := r.down(gm)
			c.lose(r)
			r.await("a new connection", func() bool { return r.sessions == 2 })
			if r.finish(r.click(player, save)).public("death save"); r.accepted != c.want {
				t.Errorf("the connection began with %s, want %s", r.accepted, c.want)
			}
		})
	}
}

func TestStoppingWhileSigningIn(t *testing.T) {
	t.Parallel()
	d := newStandIn(t)
	ctx, stop := context.WithCancel(t.Context())
	d.intercept = func(*http.Request) int {
		stop()
		<-t.Context().Done()
		return http.StatusServiceUnavailable
	}
	if err := newBotFor(d).serve(ctx); err != nil || !errors.Is(ctx.Err(), context.Canceled) {
		t.Errorf("got %v", err)
	}
}
