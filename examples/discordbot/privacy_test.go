package main

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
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

// Mira rolls low in one channel and high in its twin.
func TestOverrulesLookAlikeUnderEveryWay(t *testing.T) {
	var face atomic.Int64
	r := newRig(t, loaded(&face), func(b *bot) { b.deferAfter *= 2 })
	for n, way := range []string{"standard", "darker", "wounds", "pf2e", "negative-hp", "death-timer"} {
		var seen [2]strings.Builder
		for twin, roll := range []int64{2, 19} {
			face.Store(roll)
			gm := gm.in(2*n + twin)
			r.do(moderator.in(2*n+twin), "gm", "player=gm")
			r.do(gm, "rules", "names="+way)
			r.do(gm, "add", "name=Mira", "max=20", "flags=secret")
			for _, command := range [][]string{
				{"damage", "amount=22"}, {"start"}, {"end"}, {"record", "result=failure"}, {"playout"},
				{"record", "result=success"}, {"set", "counter-and-value=exhaustion 1"}, {"inflict", "injury=eye"}, {"show"},
			} {
				h := r.do(gm, command[0], append(command[1:], "name=Mira")...)
				if command[0] != "show" {
					h.optionsHidden()
				}
				fmt.Fprintln(&seen[twin], command[0], h.all, h.buttons)
			}
		}
		if low, high := seen[0].String(), seen[1].String(); low != high {
			t.Errorf("under %s, low rolls showed:\n%s\nand high ones:\n%s", way, low, high)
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

func TestWillsAndPursesAreTheirOwners(t *testing.T) {
	r := newRig(t)
	var channel strings.Builder
	do := func(u user, name string, options ...string) heard {
		t.Helper()
		h := r.do(u, name, options...)
		channel.WriteString(h.all + "\n")
		return h
	}
	do(gm, "add", "name=Mira", "max=20", "level=1", "owner=player", "coin=77 gp").optionsHidden().public("Mira")
	do(gm, "add", "name=Oren", "max=20", "level=1", "owner=bystander")
	contains(t, do(gm, "give", "name=Mira", "item=silver flute").optionsHidden().mine, "flute")
	contains(t, do(player, "will", "name=Mira", "heir=Oren", "words=It was me").optionsHidden().mine, "It was me")
	for _, u := range []user{player, gm} {
		do(u, "will", "name=Mira").private("It was me")
		do(u, "purse", "name=Mira").private("77 gp", "flute")
		contains(t, do(u, "show", "name=Mira").public("20/20").mine, "77 gp")
	}
	for _, verb := range []string{"will", "purse", "show"} {
		channel.WriteString(do(bystander, verb, "name=Mira").mine)
	}
	do(gm, "history")
	do(gm, "undo")
	do(gm, "redo")
	for _, private := range []string{"77", "flute", "It was me"} {
		if strings.Contains(channel.String(), private) {
			t.Errorf("the other players read %q in:\n%s", private, &channel)
		}
	}
	do(gm, "kill", "name=Mira")
	do(gm, "read", "name=Mira").public("It was me")
	r.update(func() {
		for _, p := range r.posts {
			if p.channel != gm.channel {
				t.Errorf("%s was sent %q", p.channel, p.Content)
			}
		}
	})
}
