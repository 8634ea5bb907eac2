package main

import (
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// fits checks that nothing runs off the side of a phone, and that no text is under 12 pixels.
func (p tab) fits() {
	p.Helper()
	p.until(`[document.documentElement, ...document.querySelectorAll("dialog[open] .body")].every(e => e.scrollWidth <= e.clientWidth) && innerWidth === 360`)
	small := eval[[]string](p, `[...document.querySelectorAll("body *")]
		.filter(e => e.checkVisibility() && e.textContent && parseFloat(getComputedStyle(e).fontSize) < 12).map(e => e.outerHTML)`)
	if len(small) > 0 {
		p.Errorf("too small to read: %q", small)
	}
}

// submit confirms the open form by touch.
func (p tab) submit() {
	p.Helper()
	p.fits()
	p.touch(p.aim("dialog .primary", ""))
	p.lacks("dialog[open]")
	p.fits()
}

// TestStory plays from an empty table to a dead character's successor, on two phones.
func TestStory(t *testing.T) {
	browser, dir := startBrowser(t), t.TempDir()
	server := launch(t, dir)
	gm, player := openTab(t, browser, server.links[0], phone), openTab(t, browser, server.links[1], phone)
	mira, oren := cardOf("Mira"), cardOf("Oren")
	failures := func(p tab, want string) {
		t.Helper()
		p.sees(mira+" [data-key=failures]", want)
	}

	t.Log("The table is set, and a will is written.")
	player.sees(".welcome", "You are at the table")
	gm.tap(".welcome", "Add a character")
	gm.fill("dialog [name=name]", "Mira"+kb.Tab+"20")
	gm.holds("dialog [name='option:owner']", "Mira")
	gm.submit()
	gm.command("add Oren max=30 level=2 coin=100gp", "add Ogre max=59 monster", "give Mira 46 gp")
	gm.tap("#scene", "Award XP")
	gm.fill("dialog [name=value]", "300")
	gm.submit()
	player.sees(mira, "300")
	player.sees(mira, "46 gp")
	player.tap(mira, "Will")
	player.fill("dialog [name='option:heir']", "Pia")
	player.submit()

	t.Log("A fight, a drop and a physical roll.")
	gm.tap("#dock", "Start a fight")
	gm.tap("dialog", "Roll for everyone")
	gm.holds("dialog [name=Ogre]", "7")
	gm.fill("dialog [name=Ogre]", "18")
	gm.fill("dialog [name=Oren]", "3")
	gm.submit()
	gm.shows(cardOf("Ogre")+"[aria-current] h2", "")
	gm.fill(mira+" input", "23")
	gm.tap(mira, "Damage")
	player.sees(mira+" .status", "Dying")
	player.sees(mira+" .survival", "60%") // 59.5125%
	player.lacks(".hit, [data-key=undo]")
	gm.tap("#dock", "Next turn")
	player.shows(".prompt", "Roll 1d20 against DC 10")
	player.fits()
	player.fill(".prompt input", "4")
	player.tap(".prompt", "Enter roll")
	player.shows("#latest p", "4 by hand against DC 10, failure")
	failures(gm, "1/3")
	gm.tap("#dock", "Next turn")
	for _, p := range []tab{gm, player} {
		p.shows(oren+"[aria-current] h2", "")
	}

	t.Log("A secret save is the game master's to roll.")
	gm.tap(mira, "Secret saves")
	gm.sees(mira+" [aria-pressed=true][data-key=secret]", "Secret saves")
	gm.command("start Mira")
	player.sees(mira+" .pending", "Waiting for the game master")
	player.lacks(".prompt")
	gm.tap(".prompt", "Roll for me")
	gm.sees("#log", "7 against DC 10, failure Secret")
	failures(gm, "2/3")
	player.sees("#log", "rolled in secret")
	player.sees(mira+" .status", "Unknown")
	player.lacks(mira + " :is(.tallies li, .survival)")
	player.until(`!document.documentElement.outerHTML.includes("7 against")`)
	gm.sees(mira+" [data-key=dice] + [data-key=secret]", "Secret saves")

	t.Log("Undo.")
	gm.tap("#dock", "Undo")
	failures(gm, "1/3")
	gm.command("cancel Mira", "secret Mira off", "next", "next")
	player.fill(".prompt input", "1")

	t.Log("A restart, with the roll still waiting and its answer half given.")
	server.kill()
	player.shows("#connection", "Reconnecting")
	gm.sees("#connection", "Reconnecting")
	player.tap(".prompt", "Enter roll")
	player.shows("#toast", "did not answer")
	link, err := url.Parse(server.links[0])
	must(t, err)
	if again := launch(t, dir, "-addr", link.Host); again.links != server.links {
		t.Fatalf("the links were %q and are now %q", server.links, again.links)
	}
	for _, p := range []tab{gm, player} {
		p.sees("#connection:empty + #toast:empty", "")
		p.sees("#log", "4 by hand against DC 10, failure")
	}

	t.Log("A death: a 1 is two failures.")
	player.tap(".prompt", "Enter roll")
	player.sees(mira+" .status", "Dead")
	player.sees(mira+" [data-key=revivify]", "1 minute")
	player.sees("#graves", "Plot 1Mira")
	player.sees("#graves", "Failed death saves")
	gm.command("wait 18 seconds")
	player.sees(mira+" [data-key=revivify]", "42 seconds")
	player.until(`document.querySelector("[data-key=raise-dead] .left").textContent === "9 days 23 hours"`)

	t.Log("A funeral, an epitaph, the will and an heir.")
	gm.tap(mira, "funeral")
	gm.fill("dialog [name=value]", "30 gp")
	gm.submit()
	gm.sees(oren, "600") // 30 gp buys all of Mira's 300 XP
	player.tap(mira, "epitaph")
	player.fill("dialog [name=value]", "She went first")
	player.submit()
	gm.sees("#graves", "She went first")
	gm.tap(mira, "Read")
	gm.submit()
	gm.tap(mira, "new character")
	gm.sees("dialog .due", "a name from the will: Pia")
	gm.fill("dialog [name=name]", "Pia")
	gm.choose("dialog [name='option:level']", "same")
	gm.choose("dialog [name='option:wealth']", "inheritance")
	gm.fill("dialog [name='option:max']", "18")
	gm.submit()
	player.sees(cardOf("Pia"), "46 gp")
	player.fits()
}
