package main

import (
	"net/http"
	"strings"
	"testing"
)

func TestOptionsThatTellASecret(t *testing.T) {
	r := newRig(t)
	r.down(gm, "flags=secret")
	var channel []string
	do := func(u user, name string, options ...string) heard {
		t.Helper()
		h := r.do(u, name, options...).optionsHidden()
		channel = append(channel, h.all)
		return h
	}
	do(player, "answer", "faces=13").public("in secret")
	contains(t, do(gm, "record", "name=Mira", "result=failure").mine, "failure")
	contains(t, do(gm, "set", "name=Mira", "counter-and-value=failures 2").mine, "failure")
	do(gm, "record", "name=Mira", "result=nonsense").private("nonsense")
	for _, secret := range []string{"13", "fail", "success"} {
		if text := strings.Join(channel, "\n"); strings.Contains(text, secret) {
			t.Errorf("the channel read %q in:\n%s", secret, text)
		}
	}
}

func TestChannelThatTheBotCannotPostIn(t *testing.T) {
	r := newRig(t)
	r.down(gm, "flags=secret")
	r.update(func() {
		r.intercept = func(req *http.Request) int {
			if strings.Contains(req.URL.Path, "/channels/"+gm.channel) {
				return http.StatusForbidden
			}
			return 0
		}
	})
	r.do(player, "answer", "faces=13").optionsHidden().private("Send Messages in Threads", "in secret")
	r.do(gm, "secrets").private("death save: 13")
}
