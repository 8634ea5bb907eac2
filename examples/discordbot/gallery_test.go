package main

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// choice returns the buttons of the one choice that is offered.
func (h heard) choice() (yes, no button) {
	h.Helper()
	if len(h.buttons) != 2 || !strings.HasPrefix(h.buttons[0].Label, "Yes") || !strings.HasPrefix(h.buttons[1].Label, "No") {
		h.Fatalf("want Yes and No, got %v with:\n%s", h.buttons, h.all)
	}
	return h.buttons[0], h.buttons[1]
}

// forgetful makes every command load its table from the disk, or nearly.
func forgetful(b *bot) { b.idleLimit = time.Nanosecond }

func TestInspirationIsThePlayersChoice(t *testing.T) {
	var face atomic.Int64
	face.Store(15)
	r := newRig(t, loaded(&face), forgetful)
	r.down(gm, "flags=heroic-inspiration")
	yes, no := r.do(player, "answer", "faces=4").public("inspiration").choice()
	if yes.Style != 1 || no.Style == 1 {
		t.Errorf("yes is the default, but the buttons are %v and %v", yes, no)
	}
	if shown, _ := r.do(bystander, "show").choice(); shown != yes {
		t.Errorf("/show offers %v, want %v", shown, yes)
	}
	r.finish(r.click(bystander, yes)).private("whoever plays Mira")
	r.finish(r.click(player, no)).public("failure (1)")
	r.finish(r.click(player, yes)).private()

	again, _ := r.do(gm, "undo").choice()
	r.finish(r.click(player, no)).private() // a late click, from before the undo
	reroll := r.finish(r.click(player, again)).public().button()
	r.finish(r.click(player, again)).private()
	r.finish(r.click(player, reroll)).public("15", "success (1)")
	if h := r.do(player, "show", "name=Mira").public("failures 0/3"); strings.Contains(h.all, "inspiration") {
		t.Errorf("it was not spent:\n%s", h.all)
	}
}

func TestPathfinder(t *testing.T) {
	r := newRig(t, forgetful)
	r.do(gm, "add", "name=Oren", "max=9")
	r.do(gm, "treat-wounds", "name=Oren").private("no /treat-wounds", "pf2e")
	if got := r.do(gm, "rules", "?names=pf").offered(); !slices.Equal(got, []string{"pf2e"}) {
		t.Errorf("autocomplete offers %q", got)
	}
	r.do(gm, "rules", "names=pf2e").public("pf2e")
	if got := r.do(gm, "add", "?counters=wounded-value 1,hero").offered(); !slices.Equal(got, []string{"wounded-value 1,hero-points"}) {
		t.Errorf("autocomplete offers %q", got)
	}
	r.do(gm, "add", "name=Mira", "max=20", "owner=player", "counters=wounded-value 1,hero-points 1").public()

	// A drop gives 1 more than the wounded value. That would not kill, so the default is to keep the points.
	yes, no := r.do(gm, "damage", "name=Mira", "amount=20").public("hero points").choice()
	if yes.Style == 1 || no.Style != 1 {
		t.Errorf("no is the default, but the buttons are %v and %v", yes, no)
	}
	r.do(player, "choose", "answer=maybe").private("maybe")
	r.do(player, "choose", "answer=No").public()
	r.do(player, "show", "name=Mira").public("dying value 2/4")
	r.do(gm, "start", "name=Mira").public("DC 12").button()
	r.do(player, "answer", "faces=12").public()
	r.do(gm, "heal", "name=Mira", "amount=5").public()
	r.do(player, "show", "name=Mira").public("wounded value 2")
	r.do(gm, "treat-wounds", "name=Mira").public()
	if h := r.do(player, "show", "name=Mira"); strings.Contains(h.all, "wounded value 2") {
		t.Errorf("she is still wounded:\n%s", h.all)
	}
}

func TestEveryRuleNameCanBePlayed(t *testing.T) {
	r := newRig(t, forgetful)
	for channel, n := range catalog.Names() {
		gm := gm.in(channel)
		r.do(moderator.in(channel), "gm", "player=gm")
		r.do(gm, "rules", "names="+strings.Join(append(n.Needs, n.Name), "+")).public()
		r.do(gm, "add", "name=Mira", "max=20").public()
		r.do(gm, "damage", "name=Mira", "amount=3").public("(17)")
	}
	r.do(gm, "rules", `file={"name": "Ours", "base": "fight-on"}`).public("Ours")
	r.do(gm, "add", "name=Mira", "max=20", "owner=player")
	r.do(gm, "drop", "name=Mira").public("exhaustion (1)")
	r.do(gm, "exert", "name=Mira").public("DC 10").button()
	r.do(player, "answer", "faces=9").public("exhaustion (2)")
}

func TestFeaturesHaveDescriptionsAndSpans(t *testing.T) {
	r := newRig(t)
	r.do(gm, "add", "name=Mira", "max=20")
	offered := r.do(gm, "feature", "?feature=ward").choices
	if len(offered) != 1 || offered[0].Value != "death-ward" || !strings.HasPrefix(offered[0].Name, "death-ward: ") {
		t.Fatalf("autocomplete offers %q", offered)
	}
	r.do(gm, "feature", "name=Mira", "feature="+offered[0].Name).public() // as after an edit
	r.do(gm, "feature", "name=Mira", "feature=no-healing", "for=10 minutes").public()
	r.do(gm, "wait", "duration=4 minutes")
	r.do(player, "show", "name=Mira").public("7 hours 56 minutes", "for 6 minutes")
	r.do(gm, "wait", "duration=8 hours")
	r.do(gm, "damage", "name=Mira", "amount=20").public("dying")
	r.do(gm, "heal", "name=Mira", "amount=2").public("(2)")
	r.do(player, "help", "verb=feature").private("bardic-inspiration", "Chill Touch")
}

func TestButtonsFitAMessage(t *testing.T) {
	r := newRig(t)
	r.do(gm, "rules", "names=pf2e")
	for n := range 11 {
		name := fmt.Sprint("name=Hero ", n)
		r.do(gm, "add", name, "max=5", "owner=player", "counters=hero-points 1")
		r.do(gm, "drop", name).choice()
	}
	if h := r.do(player, "show"); len(h.buttons) != 20 { // two choices to a row
		t.Errorf("got %d buttons, want 20", len(h.buttons))
	}
	r.do(player, "show", "name=Hero 10").choice()
}

func TestSeveralCreaturesAndRenaming(t *testing.T) {
	r := newRig(t)
	r.do(gm, "add", "name=Mira", "max=20", "owner=player")
	r.do(gm, "add", "name=Old Tom", "max=30")
	r.do(gm, "damage", "name=Mira", "with=old tom", "amount=7", "type=fire").public("(13)", "(23)")
	r.do(gm, "initiative").public("Mira", "Old Tom")
	r.do(gm, "rename", "name=Mira", "new-name=Mirabel").public("Mirabel")
	if got := r.do(player, "show", "?name=mi").offered(); !slices.Equal(got, []string{"Mirabel"}) {
		t.Errorf("autocomplete offers %q", got)
	}
	r.do(player, "dice", "name=Mirabel", "which=all").public()
	if h := r.do(gm, "history").public("player"); strings.Contains(h.all+h.mine, player.id) {
		t.Errorf("the history has an ID in place of a username:\n%s", h.all)
	}
}
