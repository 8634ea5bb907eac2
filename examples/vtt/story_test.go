package main

import (
	"net/url"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

func TestStory(t *testing.T) {
	browser := startBrowser(t)
	file := filepath.Join(t.TempDir(), "vtt.db")
	links, kill := launch(t, file, "127.0.0.1:0")
	gm, player := openTab(t, browser, links[0]), openTab(t, browser, links[1])
	mira := cardOf("Mira")
	failures := func(p tab, want string) {
		t.Helper()
		p.until(`document.querySelector(%q)?.ariaLabel === %q`, mira+" [data-key=failures] span", want)
	}

	t.Log("The table is set.")
	player.sees(".welcome", "You are at the table")
	gm.press(".welcome", "Add a character")
	gm.fill("dialog [name=name]", "Mira"+kb.Tab+"20")
	gm.confirm()
	gm.command("add Oren max=30 level=2 init=-1 coin=100gp")

	t.Log("A drop.")
	gm.fill(mira+" input", "23"+kb.Enter)
	player.sees(mira+" .status", "Dying")
	player.sees(mira+" .survival", "60%") // 59.5125%
	player.lacks(".hit, [data-key=undo]")

	t.Log("A physical roll.")
	gm.press("#scene", "Start a fight")
	player.sees(".prompt", "Roll 1d20 against DC 10")
	player.fill(".prompt input", "4"+kb.Enter)
	failures(gm, "1 of 3")
	gm.lacks(".prompt")

	t.Log("A secret save.")
	player.press(mira, "Own dice")
	gm.sees(mira+" [aria-pressed=false][data-key=dice]", "Own dice")
	gm.press(mira, "Secret saves")
	gm.sees(mira+" [aria-pressed=true][data-key=secret]", "Secret saves")
	gm.command("start Mira")
	gm.sees("#log", "7 against DC 10, failure Secret")
	failures(gm, "2 of 3")
	player.sees("#log", "rolled in secret")
	player.sees(mira+" .status", "Unknown")
	failures(player, "1 of 3")
	player.until(`!document.documentElement.outerHTML.includes("7 against")`)

	t.Log("Undo.")
	gm.press("#scene", "Undo")
	failures(gm, "1 of 3")
	gm.command("secret Mira off", "dice Mira saves", "next")
	gm.sees(".order [aria-current]", "Oren")
	gm.press("#scene", "Next turn")
	player.sees(".prompt", "Mira")
	player.fill(".prompt input", "1")

	t.Log("A restart, with the roll still waiting and its answer half given.")
	kill()
	player.sees("#connection", "Reconnecting")
	gm.sees("#connection", "Reconnecting")
	link, err := url.Parse(links[0])
	must(t, err)
	if again, _ := launch(t, file, link.Host); again != links {
		t.Fatalf("the links were %q and are now %q", links, again)
	}
	for _, p := range []tab{gm, player} {
		p.sees("#connection:empty", "")
		p.sees("#log", "4 by hand against DC 10, failure")
	}

	t.Log("A death: a 1 is two failures.")
	must(t, chromedp.Do(player.ctx, chromedp.KeyEvent(kb.Enter)))
	player.sees(mira+" .status", "Dead")
	player.sees(mira+" [data-key=revivify]", "1 minute")
	player.sees("#graves", "Mira")
	gm.command("wait 18 seconds")
	player.sees(mira+" [data-key=revivify]", "42 seconds")
	player.until(`document.querySelector("[data-key=raise-dead] .left").textContent === "9 days 23 hours"`)

	t.Log("A funeral.")
	gm.press(mira, "Funeral")
	gm.until(`(document.querySelector("dialog [name=value]").select(), true)`)
	gm.fill("dialog [name=value]", "30 gp")
	gm.keys("dialog [name=with][value=Oren]", "", " ")
	gm.confirm()
	player.sees(mira, "The funeral has been held")
	player.sees("#log", "30 gp")
	player.press(mira, "Epitaph")
	player.fill("dialog [name=value]", "She went first")
	player.confirm()
	gm.sees("#graves", "She went first")
}

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	h := serve(t, stuckOn(7))
	h.run("add Mira max=20 init=5", "add Oren max=20 init=3")
	gm := openTab(t, browser, h.URL+"/#"+h.keys[master])
	oren := cardOf("Oren")

	t.Log("Typing goes on through an update that changes and moves the card.")
	gm.fill(oren+" input", "1")
	h.run("damage Oren 2", "initiative Oren 9")
	gm.sees(".card:first-child", "Oren")
	must(t, chromedp.Do(gm.ctx, chromedp.KeyEvent("2"+kb.Enter)))
	gm.sees(oren+" .hp", "6 / 20")

	t.Log("A refusal is shown, and what was typed stays.")
	gm.until(`!document.querySelector(%q).value`, oren+" input")
	gm.fill(oren+" input", "lots"+kb.Enter)
	gm.sees("#toast", "lots")
	gm.until(`document.activeElement.value === "lots"`)

	t.Log("The picker changes the rules.")
	gm.press("#about", "Rules")
	gm.keys("dialog [value=wounds]", "", " ")
	gm.keys("dialog [value=exhaustion]", "", " ")
	gm.confirm()
	gm.sees("#about", "wounds + exhaustion")
	gm.sees(oren+" .tallies", "Wounds")

	t.Log("Every verb has a form.")
	gm.press("#about", "All commands")
	for _, v := range table.Verbs(nil) {
		gm.until(`(s => (s.value = %q, s.dispatchEvent(new Event("change"))))(document.querySelector("dialog select"))`, v.Name)
		gm.sees("dialog .summary", v.Summary)
	}
	gm.press("dialog", "×")

	t.Log("Names stay text, and even the longest fits a phone.")
	const markup = `<img src=x onerror=alert(1)><b>WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW</b>`
	h.run(`add "`+markup+`" max=5 level=1`, `kill "`+markup+`"`)
	for _, where := range []string{"#cards", ".order", "#log", "#graves"} {
		gm.sees(where, markup)
	}
	gm.lacks("#table img")
	must(t, chromedp.Do(gm.ctx, chromedp.EmulateViewport(320, 640)))
	gm.until(`innerWidth === 320 && document.documentElement.scrollWidth <= 320`)

	t.Log("More tabs than a browser has connections are all live.")
	var tabs []tab
	for range 7 {
		tabs = append(tabs, openTab(t, browser, h.URL+"/#"+h.keys[players]))
	}
	gm.command("heal Oren 3")
	for _, p := range tabs {
		p.sees(oren+" .hp", "9 / 20")
	}

	t.Log("A wrong link says so.")
	openTab(t, browser, h.URL+"/#WRONG").sees("#connection", "does not open a table")
}
