package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// loaded makes every die show the face, or as near as it can.
func loaded(face *atomic.Int64) func(*bot) {
	return func(b *bot) {
		b.options.Dice = dice.SourceFunc(func(t dice.Throw) error {
			for n, die := range t.Dice {
				t.Dice[n].Face = min(int(face.Load()), die.Sides)
			}
			return nil
		})
	}
}

func TestChoosingTheGameMaster(t *testing.T) {
	r := newRig(t)
	r.do(player.in(1), "gm").private("manage the channel")
	r.do(gm.in(1), "add", "name=Mira", "max=1").private("no game master")
	r.do(player.in(1), "help").private("damage")

	r.do(player, "gm").private("Only the game master")
	r.do(moderator, "add", "name=Mira", "max=1").private("only the game master")
	r.do(gm, "gm", "player=player").public("player is now")
	r.do(gm, "add", "name=Mira", "max=1").private("only the game master")
	r.do(gm, "gm").private("Only the game master")
	r.do(player, "add", "name=Mira", "max=1").public()
	r.do(moderator, "gm").public("moderator is now")
	r.do(player, "secrets").private("Only the game master")
	r.do(moderator, "secrets").private("Nothing")
}

func TestPermissions(t *testing.T) {
	var face atomic.Int64
	face.Store(15)
	r := newRig(t, loaded(&face))
	save := r.down(gm)
	for _, v := range table.Verbs(nil) {
		if !v.Overrule && v.Access != table.ForGameMaster && v.Name != "undo" {
			continue
		}
		var options []string
		for _, p := range params(v) {
			if p.Required {
				options = append(options, p.Name+"=Mira")
			}
		}
		if v.Name == "rest" {
			options = []string{"flags=long"}
		}
		r.do(player, v.Name, options...).private("only the game master may use " + v.Name)
	}
	r.finish(r.click(bystander, save)).private("whoever plays Mira")
	r.do(bystander, "answer", "faces=20").private("whoever plays Mira")
	r.finish(r.click(player, save)).public("15", "success (1)")

	next := r.do(gm, "start", "name=Mira").button()
	r.finish(r.click(player, save)).private("no such roll")
	r.finish(r.click(gm, next)).public("success (2)")

	r.do(gm, "owner", "name=Mira", "player=bystander").public("played by bystander")
	last := r.do(gm, "start", "name=Mira").button()
	r.finish(r.click(player, last)).private("whoever plays Mira")
	r.finish(r.click(bystander, last)).public("stable")
}

func TestSecretOutcomesLookAlike(t *testing.T) {
	var face atomic.Int64
	r := newRig(t, loaded(&face), func(b *bot) { b.deferAfter *= 2 })
	var first string
	for channel, c := range []struct {
		face   int64
		saves  int
		result string
	}{{1, 2, "dead"}, {5, 3, "dead"}, {15, 3, "stable"}} {
		face.Store(c.face)
		gm, player := gm.in(channel), player.in(channel)
		var seen strings.Builder
		watch := func(u user, h heard) heard {
			for _, p := range slices.Concat(h.separate, h.posts) {
				if u == player || !p.ephemeral() {
					json.NewEncoder(&seen).Encode(p)
				}
			}
			fmt.Fprintln(&seen, h.choices)
			return h
		}
		r.do(moderator.in(channel), "gm", "player=gm")
		save := r.down(gm, "flags=secret")
		for range 4 {
			watch(player, r.finish(r.click(player, save)))
			watch(player, r.finish(r.click(player, save)))
			for _, u := range []user{player, gm} {
				for _, verb := range []string{"show", "odds", "spells"} {
					watch(u, r.do(u, verb, "name=Mira"))
				}
				for _, verb := range []string{"show", "history", "graveyard", "secrets"} {
					watch(u, r.do(u, verb))
				}
				watch(u, r.do(u, "preview", "command=heal Mira 1"))
			}
			watch(player, r.do(player, "epitaph", "name=Mira", "words=Too soon"))
			watch(player, r.do(player, "revive", "?name="))
			save = watch(gm, r.do(gm, "start", "name=Mira")).button()
		}
		if channel == 0 {
			first = seen.String()
		} else if seen.String() != first {
			t.Errorf("with a 1 the players saw:\n%s\nand with a %d:\n%s", first, c.face, &seen)
		}
		contains(t, r.do(gm, "show").mine, "Mira: "+c.result)
		told := fmt.Sprintf("death save: %d against", c.face)
		if n := strings.Count(r.posted("dm-"+gm.id), told); n != c.saves {
			t.Errorf("the game master was sent %q %d times, want %d", told, n, c.saves)
		}
	}
	r.update(func() {
		for _, p := range r.posts {
			if strings.HasPrefix(p.channel, "dm-") && p.channel != "dm-"+gm.id {
				t.Errorf("%s was sent %q", p.channel, p.Content)
			}
		}
	})
}

func TestGameMasterWithoutDirectMessages(t *testing.T) {
	r := newRig(t)
	var refused atomic.Bool
	r.update(func() {
		r.intercept = func(req *http.Request) int {
			if strings.Contains(req.URL.Path, "/channels/dm-") {
				refused.Store(true)
				return http.StatusForbidden
			}
			return 0
		}
	})
	r.down(gm, "flags=secret")
	if h := r.do(player, "answer", "faces=3").public(); len(h.posts) != 1 || !refused.Load() {
		t.Errorf("the players got %d messages; a direct message was refused: %v", len(h.posts), refused.Load())
	}
	r.do(gm, "secrets").private("death save: 3", "failure")
}
