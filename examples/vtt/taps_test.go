package main

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/animation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// twoSavesWaiting returns a table at which Mira and Oren must each roll.
func twoSavesWaiting(t *testing.T) host {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20 init=9 owner=alex dice=saves", "add Oren max=20 init=8 owner=kim dice=saves", "add Pia max=20 init=7 owner=sam",
		"add Wren max=20 init=6", "add Tom max=20 init=5", "drop Mira", "drop Oren", "start Mira", "start Oren")
	return h
}

func TestADoubleTapActsOnce(t *testing.T) {
	browser := startBrowser(t)
	for _, gap := range []time.Duration{100 * time.Millisecond, 200 * time.Millisecond, 300 * time.Millisecond} {
		t.Run(gap.String(), func(t *testing.T) {
			h := twoSavesWaiting(t)
			gm, player := openTab(t, browser, h.link(gameMaster), phone), openTab(t, browser, h.link(allPlayers), phone)
			twice := func(p tab, within, label string, steps int) {
				t.Helper()
				want := h.steps() + steps
				p.touch(p.aim(within+" button", label), gap)
				p.lacks(".waiting")
				if got := h.steps(); got != want || eval[bool](p, `!!document.querySelector("dialog[open], #toast:not(:empty), input:focus")`) {
					t.Fatalf("%s: %d steps, want %d and no other reaction\n%s", label, got, want, eval[string](p, "document.body.innerText"))
				}
			}
			mira, oren := cardOf("Mira"), cardOf("Oren")
			player.fill(mira+" .prompt input", "12")
			twice(player, mira, "Enter roll", 1)
			twice(gm, "#dock", "Undo", -1)
			twice(player, mira, "Roll for me", 1)
			h.run("start Mira")
			twice(gm, mira, "Cancel", 1)
			contains(t, h.run("show"), "Mira: dying, 0/20 hit points, successes 0/3, failures 1/3", "Oren: dying, 0/20 hit points, successes 0/3, failures 0/3, waiting")
			twice(gm, oren, "Cancel", 1)
			twice(gm, cardOf("Pia"), "Secret saves", 1)
			gm.sees(cardOf("Pia")+" [data-key=secret][aria-pressed=true]", "")
			h.run("heal Mira 1", "heal Oren 1")
			gm.tap("#scene", "Pass time")
			gm.fill("dialog [name=value]", "1 hour")
			twice(gm, "dialog", "Confirm", 1)
			h.run("turn Pia")
			twice(gm, "#dock", "Next turn", 1)
			gm.sees(".order [aria-current]", "Wren")

			t.Log("A double tap that opens a form does not also work it.")
			gm.touch(gm.aim("#about button", "Add character"), gap)
			gm.until(`document.activeElement.matches("dialog[open] [name=name]")`)
		})
	}
}

func TestATapMissesWhatHasJustSlidUnderIt(t *testing.T) {
	h := twoSavesWaiting(t)
	gm := openTab(t, startBrowser(t), h.link(gameMaster), phone)
	at := gm.aim(cardOf("Mira")+" button", "Roll for me")
	_, err := chromedp.Call(gm.ctx, animation.SetPlaybackRate, animation.SetPlaybackRateParams{}) // the next moment lasts
	must(t, err)
	h.run("roll Mira", "start Mira")
	gm.sees(cardOf("Mira")+" [data-key=failures]", "1/3")
	gm.sees(cardOf("Mira")+" .prompt", "")
	before := h.steps()
	gm.touch(at)
	if gm.lacks(".waiting"); h.steps() != before {
		t.Error("a tap that was meant for one roll made the next")
	}
}

func TestASlowCommandIsWaitedFor(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20")
	var commands atomic.Int32
	release := make(chan bool) // false drops the request
	slow := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.Method == "POST" && commands.Add(1) > 0 && !<-release {
			http.Error(w, "Bad Gateway", http.StatusBadGateway)
			return
		}
		h.Config.Handler.ServeHTTP(w, req)
	}))
	t.Cleanup(slow.Close)
	defer close(release)
	gm, mira := openTab(t, startBrowser(t), slow.URL+"/#"+h.keyFor(gameMaster)), cardOf("Mira")

	gm.fill(mira+" input", "25"+kb.Enter)
	gm.fill(mira+" input", "5")
	gm.press(mira, "Heal")
	gm.shows("#dock .wait", "Waiting for the table")
	if n := commands.Load(); n > 1 {
		t.Fatalf("%d commands are on their way at once", n)
	}
	release <- true
	release <- true
	gm.sees(mira+" .hp", "5 / 20") // the other order leaves 0
	gm.lacks(".waiting")

	t.Log("A refusal that comes after its dialog has closed is still shown.")
	gm.press("#scene", "Pass time")
	gm.fill("dialog [name=value]", "ages"+kb.Enter)
	gm.shows("dialog .wait", "Waiting for the table")
	gm.press("dialog", "×")
	release <- true
	gm.shows("#toast", "ages")

	t.Log("What waits behind a command that may yet arrive is not sent.")
	gm.fill(mira+" input", "1"+kb.Enter)
	gm.fill("#typed input", "heal Mira 3"+kb.Enter)
	release <- false
	gm.sees("#toast", "did not answer")
	gm.holds("#typed input", "heal Mira 3")
	if n := commands.Load(); n != 4 {
		t.Errorf("%d commands were sent, want 4", n)
	}
}
