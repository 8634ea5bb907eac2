package main

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20 init=5", "add Oren max=20 init=3")
	gm := openTab(t, browser, h.link(gameMaster))
	oren := cardOf("Oren")

	t.Log("Typing goes on through an update that changes and moves the card.")
	gm.fill(oren+" input", "1")
	h.run("damage Oren 2", "initiative Oren 9")
	gm.sees(".card:first-child", "Oren")
	must(t, chromedp.Do(gm.ctx, chromedp.KeyEvent("2"+kb.Enter)))
	gm.sees(oren+" .hp", "6 / 20")

	t.Log("A refusal is shown, and what was typed stays.")
	gm.fill(oren+" input", "lots"+kb.Enter)
	gm.sees("#toast", "lots")
	gm.until(`document.activeElement.value === "lots"`)

	t.Log("The form changes the rules.")
	gm.press("#about", "Rules")
	gm.fill("dialog [value=wounds]", " ")
	gm.fill("dialog [value=exhaustion]", " ")
	gm.confirm()
	gm.sees("#about", "wounds + exhaustion")
	gm.sees(oren+" .tallies", "Wounds")

	t.Log("Every verb has a form.")
	gm.press("#about", "All commands")
	for _, v := range table.Verbs(h.table.Rules()) {
		if v.Name != "rules" {
			gm.choose("dialog select", v.Name)
			gm.sees("dialog .summary", v.Summary)
		}
	}
	gm.choose("dialog select", "rules")
	gm.sees("dialog legend", "Edition")
	gm.press("dialog", "×")

	t.Log("Names stay text, and even the longest fits a phone.")
	const markup = `<img src=x onerror=alert(1)><b>WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW</b>`
	h.run(`add "`+markup+`" max=5 level=1`, `turn "`+markup+`"`, `will "`+markup+`" words="`+markup+`"`, `kill "`+markup+`"`)
	for _, where := range []string{"#cards", ".notes:has(li)", ".order", "#log", "#graves", "#dock"} {
		gm.until("%s", find(where, markup))
	}
	gm.lacks("#table img, #dock img")
	must(t, chromedp.Do(gm.ctx, chromedp.EmulateViewport(320, 640)))
	gm.until(`innerWidth === 320 && document.documentElement.scrollWidth <= 320`)

	t.Log("More tabs than a browser has connections are all live.")
	var tabs []tab
	for range 7 {
		tabs = append(tabs, openTab(t, browser, h.link(allPlayers)))
	}
	gm.command("heal Oren 3")
	for _, p := range tabs {
		p.sees(oren+" .hp", "9 / 20")
	}

	t.Log("A wrong link says so.")
	openTab(t, browser, h.URL+"/#WRONG").shows("#connection", "does not open a table")
}

func TestFormsDoWhatTheyShow(t *testing.T) {
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20 level=1 owner=alex", "add Oren max=20 level=1", "add Tom max=9 level=1", "add Ogre max=59 monster",
		"will Mira heir=Oren words=Mind the door", "will Oren words=Burn my letters", "kill Tom", "epitaph Tom He held the door")
	gm, mira := openTab(t, startBrowser(t), h.link(gameMaster)), cardOf("Mira")
	earned := func(want ...int) {
		t.Helper()
		var got []int
		for _, c := range h.table.Snapshot(master).Cards {
			got = append(got, c.Creature.XP)
		}
		if !slices.Equal(got, want) {
			t.Errorf("XP is %v, want %v", got, want)
		}
	}

	t.Log("XP goes to those who are ticked, and never to no one.")
	gm.press(mira, "···")
	gm.choose("dialog select", "xp")
	gm.fill("dialog [name=value]", "100")
	gm.fill("dialog [value=Mira]:checked", " ")
	gm.until(`!document.querySelector("dialog form").checkValidity()`)
	gm.fill("dialog [value=Oren]:not(:checked)", " ")
	gm.confirm()
	earned(0, 100, 0, 0)
	gm.press("#scene", "Award XP")
	gm.fill("dialog [name=value]", "50")

	t.Log("A preview goes when a field changes, or the table does.")
	gm.press("dialog", "Preview")
	gm.sees("dialog .reply", "50 XP")
	gm.fill("dialog [name=value]", "5")
	gm.sees("dialog .reply:empty", "")
	gm.press("dialog", "Preview")
	gm.sees("dialog .reply", "5 XP")
	h.run("damage Ogre 1")
	gm.sees("dialog .reply:empty", "")
	gm.confirm()
	earned(5, 105, 0, 0)

	t.Log("A will and an epitaph open as they stand, and what is erased goes.")
	gm.press(cardOf("Tom"), "epitaph")
	gm.holds("dialog [name=value]", "He held the door")
	gm.fill("dialog [name=value]", kb.Backspace)
	gm.confirm()
	if card, err := h.table.Card("Tom", master); err != nil || card.Epitaph != "" {
		t.Errorf("the epitaph is %q (%v)", card.Epitaph, err)
	}
	gm.press("#about", "All commands")
	gm.choose("dialog select", "will")
	gm.choose("dialog [name=name]", "Oren")
	gm.holds("dialog [name='option:words']", "Burn my letters")
	gm.choose("dialog [name=name]", "Mira")
	gm.holds("dialog [name='option:heir']", "Oren")
	gm.fill("dialog [name='option:heir']", kb.Backspace)
	gm.confirm()
	if card, err := h.table.Card("Mira", master); err != nil || card.Affairs.Will.Heir != "" || card.Affairs.Will.LastWords != "Mind the door" {
		t.Errorf("the will is %+v (%v)", card.Affairs.Will, err)
	}

	t.Log("A rest is short or long, and its refusal outlasts the dialog.")
	gm.press("#scene", "Rest")
	gm.fill("dialog [value=short]", " ")
	gm.lacks("dialog [value=long]:checked")
	gm.fill("dialog [name=value]", "ages"+kb.Enter)
	gm.sees("dialog .error", "ages")
	gm.fill("dialog [name=value]", kb.Escape)
	gm.shows("#toast", "ages")
	gm.until(`document.activeElement.textContent === "Rest"`)

	t.Log("Whatever would reveal a secret says so first.")
	h.run("secret Mira on", "drop Mira", "start Mira")
	gm.sees(mira+" .pill.secret", "Secret")
	before := h.steps()
	gm.fill(mira+" input", "3")
	for _, label := range []string{"Heal", "First aid", "Secret saves"} {
		gm.press(mira, label)
		gm.shows("dialog[open] .warnings", "reveals the secret saves of Mira")
		gm.press("dialog", "×")
	}
	if h.steps() != before {
		t.Error("one of them went ahead")
	}

	t.Log("The focus stays on the card when the button that opened the form has gone.")
	gm.press(cardOf("Tom"), "funeral")
	gm.fill("dialog [name=value]", "1 gp")
	gm.fill("dialog [name=with][value=Mira]", " ")
	gm.confirm()
	gm.until(`!%s && document.activeElement.matches(%q)`, find(cardOf("Tom")+" button", "funeral"), cardOf("Tom"))
}

func TestOnAPhone(t *testing.T) {
	h := twoSavesWaiting(t)
	h.run("dice Pia saves", "drop Pia", "start Pia")
	gm := openTab(t, startBrowser(t), h.link(gameMaster), phone)

	t.Log("Each of three waiting rolls is a tap away, and typing does not move it.")
	for _, name := range []string{"Pia", "Mira", "Oren"} {
		gm.tap("#dock .awaited", name)
		gm.shows(cardOf(name)+" .prompt", "")
		gm.touch(gm.aim(cardOf(name)+" .prompt input", ""))
		before := eval[float64](gm, "scrollY")
		must(t, chromedp.Do(gm.ctx, chromedp.KeyEvent("12")))
		gm.holds(cardOf(name)+" .prompt input", "12")
		if after := eval[float64](gm, "scrollY"); after != before {
			t.Errorf("typing scrolled from %v to %v", before, after)
		}
	}

	t.Log("The lines of one entry stay apart.")
	h.run("will Wren heir=Tom words=Farewell")
	gm.until(`/\n.*Farewell/.test(%s.innerText)`, find("#latest p", "Farewell"))

	t.Log("Tab never enters a field that the reply covers.")
	gm.tap("#about", "Add character")
	gm.fill("dialog [name=name]", "Mira"+kb.Tab+"20"+kb.Enter)
	gm.shows("dialog .error", "Mira")
	for !eval[bool](gm, `document.activeElement.textContent === "Confirm"`) {
		must(t, chromedp.Do(gm.ctx, chromedp.KeyEvent(kb.Tab)))
		gm.until(`%s(document.activeElement)`, uncovered)
	}
}
