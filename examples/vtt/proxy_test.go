package main

import (
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestBehindAnHTTPSProxy(t *testing.T) {
	browser := startBrowser(t)
	proxy := httptest.NewUnstartedServer(nil)
	t.Cleanup(proxy.Close)
	// A browser takes any name under localhost to be this machine.
	origin := "https://" + strings.Replace(proxy.Listener.Addr().String(), "127.0.0.1", "table.localhost", 1)
	p := launch(t, t.TempDir(), "-url", origin)
	listening := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(p.said)
	proxy.Config.Handler, proxy.EnableHTTP2 = httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: listening}), true
	proxy.StartTLS()
	contains(t, p.links[0], origin+"/#")

	gm := openTab(t, browser, p.links[0])
	gm.command("add Mira max=20 owner=alex dice=saves", "damage Mira 20", "next")
	gm.press("#about", "Links")
	gm.sees("dialog label", "alex")
	link := eval[string](gm, `document.querySelector("dialog input").value`)
	contains(t, link, origin+"/#")
	player := openTab(t, browser, link)
	player.sees("#about .pill", "alex")
	player.fill(".prompt input", "20"+kb.Enter)
	gm.sees(cardOf("Mira")+" .hp", "1 / 20")
}
