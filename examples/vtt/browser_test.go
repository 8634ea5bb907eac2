package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func startBrowser(t *testing.T) context.Context {
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, _ = exec.LookPath(name); path != "" {
			break
		}
	}
	if path == "" && os.Getenv("DEATHSDOOR_NEED_BROWSER") == "1" {
		t.Fatal("no Chromium or Chrome on PATH, and DEATHSDOOR_NEED_BROWSER=1")
	} else if path == "" {
		const why = "no Chromium or Chrome on PATH: the page was NOT tested"
		fmt.Println(t.Name()+":", why) // a skip's reason shows only with -v
		t.Skip(why)
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.IgnoreCertErrors, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)})
	allocator, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(cancel)
	browser, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	must(t, chromedp.Do(browser, chromedp.Navigate("about:blank")))
	return browser
}

// A tab is worked by keyboard or, if it is a phone, by touch too.
type tab struct {
	*testing.T
	ctx context.Context
}

var phone = chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch)

func openTab(t *testing.T, browser context.Context, link string, device ...chromedp.Action[chromedp.Void]) tab {
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	t.Cleanup(cancel)
	must(t, chromedp.Do(ctx, append(device, chromedp.Navigate(link))...))
	return tab{t, ctx}
}

func eval[T any](p tab, format string, args ...any) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	must(p, err)
	return value
}

// find is JavaScript for the first match that has some text.
func find(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].find(e => e.textContent.includes(%q))`, selector, text)
}

// until waits for a JavaScript expression to be true.
func (p tab) until(format string, args ...any) {
	p.Helper()
	expression := fmt.Sprintf(format, args...)
	for start := time.Now(); ; time.Sleep(25 * time.Millisecond) {
		ok, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("!!("+expression+")"))
		if ok {
			return
		}
		if time.Since(start) > patience {
			page, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string]("document.body.innerText"))
			p.Fatalf("never true: %s (%v)\n%s", expression, err, page)
		}
	}
}

func (p tab) sees(selector, text string) {
	p.Helper()
	p.until(`document.querySelector(%q)?.textContent.includes(%q)`, selector, text)
}

func (p tab) lacks(selector string) {
	p.Helper()
	p.until(`!document.querySelector(%q)`, selector)
}

// keys focuses the first match that has some text, and types.
func (p tab) keys(selector, text, keys string) {
	p.Helper()
	p.until(`(e => (e?.focus(), e === document.activeElement))(%s)`, find(selector, text))
	must(p, chromedp.Do(p.ctx, chromedp.KeyEvent(keys)))
}

func (p tab) press(within, label string) {
	p.Helper()
	p.keys(within+" button", label, kb.Enter)
}

// fill types over what a field holds.
func (p tab) fill(selector, text string) {
	p.Helper()
	p.until(`(e => (e.select?.(), e))(document.querySelector(%q))`, selector)
	p.keys(selector, "", text)
}

func (p tab) confirm() {
	p.Helper()
	p.press("dialog", "Confirm")
	p.lacks("dialog[open]")
}

func (p tab) holds(selector, value string) {
	p.Helper()
	p.until(`document.querySelector(%q)?.value === %q`, selector, value)
}

// choose picks from a list.
func (p tab) choose(selector, value string) {
	p.Helper()
	p.until(`(s => (s.value = %q, ["input", "change"].forEach(kind => s.dispatchEvent(new Event(kind, {bubbles: true}))), s.value))(document.querySelector(%q))`, value, selector)
}

// command types lines, and waits for each to be carried out.
func (p tab) command(lines ...string) {
	p.Helper()
	for _, line := range lines {
		p.fill("#typed input", line+kb.Enter)
		p.lacks(".waiting")
		p.holds("#typed input", "") // a refusal would put it back
	}
}

// uncovered is a JavaScript function: whether an element is on the screen from top to bottom, with nothing over it.
const uncovered = `(e => (r => [r.top + 2, r.bottom - 2].every(y => e.contains(document.elementFromPoint(r.x + r.width / 2, y))))(e.getBoundingClientRect()))`

// shows waits until a match can be seen whole without scrolling.
func (p tab) shows(selector, text string) {
	p.Helper()
	p.until(`%s(%s)`, uncovered, find(selector, text))
}

// aim scrolls to a match, and returns its place on the screen once it takes taps.
func (p tab) aim(selector, text string) *input.TouchPoint {
	p.Helper()
	time.Sleep(550 * time.Millisecond) // so as not to make a double tap with the last one
	p.until(`(e => (e.scrollIntoView({block: "center"}), %s(e)))(%s)`, uncovered, find(selector, text))
	at := eval[[]float64](p, `(r => [r.x + r.width / 2, r.y + r.height / 2])(%s.getBoundingClientRect())`, find(selector, text))
	return &input.TouchPoint{X: at[0], Y: at[1]}
}

// touch taps a place, and again after each gap. The taps carry their own times,
// so a busy machine cannot stretch a gap.
func (p tab) touch(at *input.TouchPoint, gaps ...time.Duration) {
	p.Helper()
	p.until(`(window.taps = 0, onmouseup = () => taps++)`)
	when := time.Now()
	for i, gap := range append([]time.Duration{0}, gaps...) {
		when = when.Add(gap)
		time.Sleep(time.Until(when))
		for _, event := range []input.DispatchTouchEventParams{
			{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{at}},
			{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
		} {
			event.Timestamp = input.TimeSinceEpoch(float64(when.UnixMilli()) / 1000)
			_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, event)
			must(p, err)
		}
		p.until(`taps > %d`, i)
	}
}

func (p tab) tap(within, label string) {
	p.Helper()
	p.touch(p.aim(within+" button", label))
}

func cardOf(name string) string { return fmt.Sprintf(".card[aria-label=%q]", name) }
