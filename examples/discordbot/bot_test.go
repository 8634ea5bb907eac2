package main

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/deathsdoor-go/deathsdoor/dice"
)

func TestFiftyChannels(t *testing.T) {
	r := newRig(t)
	const channels, hits = 50, 5
	var sent [channels][]*exchange
	for c := range channels {
		r.send(moderator.in(c), "gm", "player=gm")
		r.send(gm.in(c), "add", "name=Mira", fmt.Sprint("max=", 100+c))
	}
	for range hits {
		for c := range channels {
			sent[c] = append(sent[c], r.send(gm.in(c), "damage", "name=Mira", "amount=3"))
		}
	}
	for c := range channels {
		for n, x := range sent[c] {
			r.finish(x).public(fmt.Sprintf("(%d)", 100+c-3*(n+1)))
		}
		g, err := r.bot.load(gm.in(c).channel)
		if err != nil {
			t.Fatal(err)
		}
		reply, _ := g.Run(t.Context(), "show")
		contains(t, reply.String(), fmt.Sprintf("%d/%d", 100+c-3*hits, 100+c))
	}
}

// The stand-in fails the test if an interaction is answered twice.
func TestDuplicateDelivery(t *testing.T) {
	r := newRig(t)
	refused := r.do(gm, "damage", "name=Mira", "amount=1")
	r.do(gm, "add", "name=Mira", "max=20")
	hit := r.send(gm, "damage", "name=Mira", "amount=3")
	r.redeliver(hit)
	r.finish(hit).public("(17)")
	r.redeliver(hit)
	r.redeliver(refused.exchange)
	r.do(gm, "show").public("17/20")

	r.update(func() { r.lastID += int64(2*time.Hour/time.Millisecond) << 22 })
	r.do(gm, "show")
	var kept int
	if err := r.bot.store.db.QueryRow(`SELECT count(*) FROM seen`).Scan(&kept); err != nil || kept != 1 {
		t.Errorf("two hours on, %d IDs are kept: %v", kept, err)
	}
	r.redeliver(hit)
	if h := r.do(gm, "show").public("17/20"); len(r.hear(hit, 1).posts) != 1 {
		t.Errorf("the hit was answered again, leaving %s", h.all)
	}
}

func TestFailedCommit(t *testing.T) {
	r := newRig(t)
	save := r.down(gm)
	for _, name := range []string{"tables", "masters"} {
		r.sql(`CREATE TRIGGER full_` + name + ` BEFORE INSERT ON ` + name + ` BEGIN SELECT raise(ABORT, 'disk full'); END`)
	}
	r.do(player, "answer", "faces=20").private("nothing has changed")
	r.do(gm, "gm", "player=bystander").private("nothing has changed")
	r.do(gm, "add", "name=Oren", "max=9").private("nothing has changed")
	if got := r.do(player, "show", "?name=").offered(); len(got) != 1 {
		t.Errorf("autocomplete offers %q", got)
	}
	r.sql(`DROP TRIGGER full_tables`)
	r.do(gm, "show").public("0/20")
	r.finish(r.click(gm, save)).public("death save")
}

func TestDamagedSaveIsKept(t *testing.T) {
	r := newRig(t)
	r.sql(`INSERT INTO masters VALUES ('1001', '` + gm.id + `'); INSERT INTO tables VALUES ('1001', 'torn')`)
	r.do(gm.in(1), "add", "name=Mira", "max=9").private("could not be read")
	if _, save, err := r.bot.store.load("1001"); err != nil || string(save) != "torn" {
		t.Errorf("the save is now %q: %v", save, err)
	}
}

func TestSlowChannel(t *testing.T) {
	release := make(chan struct{})
	r := newRig(t, func(b *bot) {
		b.deferAfter = 50 * time.Millisecond
		b.options.Dice = dice.SourceFunc(func(t dice.Throw) error {
			<-release
			t.Dice[0].Face = 4
			return nil
		})
	})
	r.do(gm, "add", "name=Mira", "max=20", "flags=secret")
	r.do(gm, "drop", "name=Mira")
	slow, secrets, refused := r.send(gm, "start", "name=Mira"), r.send(gm, "secrets"), r.send(player, "undo")
	r.send(gm, "dice", "name=Mira", "which=saves")
	asked := r.send(gm, "start", "name=Mira")
	r.await("deferrals", func() bool { return slow.loading && secrets.loading && refused.loading && asked.loading })

	r.do(moderator.in(1), "gm").public("moderator")
	if got := r.do(player, "show", "?name=").offered(); len(got) != 1 {
		t.Errorf("meanwhile autocomplete offers %q", got)
	}
	close(release)
	contains(t, r.finish(slow).optionsHidden().mine, "death save: 4")
	contains(t, r.finish(secrets).optionsHidden().mine, "death save: 4")
	contains(t, r.finish(refused).optionsHidden().mine, "only the game master")
	r.finish(asked).optionsHidden()
	posted := r.posted(gm.channel)
	if contains(t, posted, "in secret", "must roll"); strings.Contains(posted, "fail") || strings.Contains(posted, "game master") {
		t.Errorf("the channel read %q", posted)
	}
}

func TestOddsHaveADeadline(t *testing.T) {
	r := newRig(t, func(b *bot) { b.oddsLimit = 0 })
	r.down(gm)
	r.do(player, "odds", "name=Mira").private("too long")
}

func TestRefusedResponses(t *testing.T) {
	r := newRig(t)
	var status atomic.Int64
	r.update(func() { r.intercept = func(*http.Request) int { return int(status.Swap(0)) } })
	status.Store(http.StatusTooManyRequests)
	r.do(gm, "add", "name=Mira", "max=20").public("Mira")
	status.Store(http.StatusNotFound)
	r.send(gm, "damage", "name=Mira", "amount=3")
	contains(t, r.posted(gm.channel), "(17)")
}

func TestIdleRoomsLeaveMemory(t *testing.T) {
	r := newRig(t, forgetful)
	save := r.down(gm)
	r.until("the room to leave", func() bool { return len(r.bot.rooms) == 0 })
	if got := r.do(player, "show", "?name=").offered(); len(got) != 1 {
		t.Errorf("autocomplete offers %q", got)
	}
	r.until("the room to leave again", func() bool { return len(r.bot.rooms) == 0 })
	r.finish(r.click(player, save)).public("death save")
}

func TestOldSecretsArePruned(t *testing.T) {
	s := newRig(t).bot.store
	var want []string
	for n := range 103 {
		channel := "busy"
		if n == 0 {
			channel = "quiet"
		} else if n > 2 {
			want = append(want, fmt.Sprint(n))
		}
		if err := s.commit(fmt.Sprint(n), channel, change{secret: fmt.Sprint(n)}); err != nil {
			t.Fatal(err)
		}
	}
	for channel, want := range map[string]string{"quiet": "0", "busy": strings.Join(want, "\n")} {
		if got, err := s.secrets(channel); got != want {
			t.Errorf("%s: got %q, %v", channel, got, err)
		}
	}
}

func TestLogHasNoInteractionToken(t *testing.T) {
	var logged strings.Builder
	log.SetOutput(&logged)
	defer log.SetOutput(io.Discard)
	report(&discordgo.Interaction{Token: "s3cret"}, fmt.Errorf("Post %q: timeout", "/webhooks/42/s3cret"))
	if contains(t, logged.String(), "timeout"); strings.Contains(logged.String(), "s3cret") {
		t.Errorf("logged %q", &logged)
	}
}
