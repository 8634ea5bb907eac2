package main

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

var safeHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
	"Cache-Control":                "no-store",
	"Cross-Origin-Opener-Policy":   "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Referrer-Policy":              "no-referrer",
	"X-Content-Type-Options":       "nosniff",
}

// guard keeps other sites out. DNS rebinding needs a name that a stranger
// controls, so the host must be an address, localhost or the one public name.
func guard(next http.Handler, publicName string) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		for name, value := range safeHeaders {
			w.Header().Set(name, value)
		}
		host := (&url.URL{Host: req.Host}).Hostname()
		if _, err := netip.ParseAddr(host); err != nil && !strings.EqualFold(host, "localhost") && !strings.EqualFold(host, publicName) {
			http.Error(w, "This table is not served under that name; start it with -url.", http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, req)
	})
}

// admit tells a handler whose link the request came by. A link's key is its
// fragment, which browsers keep out of requests and Referer. The page sends it
// as a bearer token or, as a WebSocket can set no other header, a subprotocol.
func (r *room) admit(next func(http.ResponseWriter, *http.Request, table.Audience)) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		given, bearer := strings.CutPrefix(req.Header.Get("Authorization"), "Bearer ")
		if !bearer {
			_, given, _ = strings.Cut(req.Header.Get("Sec-WebSocket-Protocol"), ",")
		}
		for a := range r.keys {
			if subtle.ConstantTimeCompare([]byte(strings.TrimSpace(given)), []byte(r.keys[a])) == 1 {
				next(w, req, table.Audience(a))
				return
			}
		}
		refuse(w, http.StatusUnauthorized, "this link does not open this table")
	}
}
