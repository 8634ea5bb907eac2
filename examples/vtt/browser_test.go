package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// TestMain lets a test start this binary as the real program, with every d20 on 7.
func TestMain(m *testing.M) {
	if os.Getenv("VTT_TEST_CHILD") == "" {
		os.Exit(m.Run())
	}
	go func() { // never outlive the test
		io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	fmt.Fprintln(os.Stderr, run(stuckOn(7)))
	os.Exit(1)
}

// launch starts the program. It returns the links that it printed, the game
// master's first, and a function that kills it without warning.
func launch(t *testing.T, file, addr string) (links [2]string, kill func()) {
	cmd := exec.Command(os.Args[0], "-db", file, "-addr", addr)
	cmd.Env, cmd.Stderr = append(os.Environ(), "VTT_TEST_CHILD=1", "GORACE=halt_on_error=1"), os.Stderr
	_, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	kill = sync.OnceFunc(func() {
		cmd.Process.Kill()
		cmd.Wait()
	})
	t.Cleanup(kill)
	printed := bufio.NewReader(out)
	for i := range links {
		line, err := printed.ReadString('\n')
		must(t, err)
		links[i] = strings.TrimSpace(line[strings.Index(line, "http"):])
	}
	return links, kill
}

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
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)})
	allocator, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(cancel)
	browser, cancel := chromedp.NewContext(allocator)
	t.Cleanup(cancel)
	must(t, chromedp.Do(browser, chromedp.Navigate("about:blank")))
	return browser
}

// A tab is worked by keyboard alone.
type tab struct {
	*testing.T
	ctx context.Context
}

func openTab(t *testing.T, browser context.Context, link string) tab {
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	t.Cleanup(cancel)
	must(t, chromedp.Do(ctx, chromedp.Navigate(link)))
	return tab{t, ctx}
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
	p.until(`(e => (e?.focus(), e === document.activeElement))([...document.querySelectorAll(%q)].find(e => e.textContent.includes(%q)))`, selector, text)
	must(p, chromedp.Do(p.ctx, chromedp.KeyEvent(keys)))
}

func (p tab) press(within, label string) {
	p.Helper()
	p.keys(within+" button", label, kb.Enter)
}

func (p tab) fill(selector, text string) {
	p.Helper()
	p.keys(selector, "", text)
}

func (p tab) confirm() {
	p.Helper()
	p.press("dialog", "Confirm")
	p.lacks("dialog[open]")
}

// command types a line, and waits for the answer to empty the box.
func (p tab) command(lines ...string) {
	p.Helper()
	for _, line := range lines {
		p.fill("#typed input", line+kb.Enter)
		p.until(`!document.querySelector("#typed input").value`)
	}
}

func cardOf(name string) string { return fmt.Sprintf(".card[aria-label=%q]", name) }
