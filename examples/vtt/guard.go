package main

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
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
