package main

import (
	"bytes"
	"encoding/json"

	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
)

// catalog has every name that a request can use. Add variants of your own here.
var catalog = gallery.Catalog()

// built has the rules of recent requests, by their JSON, since making rules costs
// more than playing by them. Requests come one at a time, so it needs no lock.
var built = map[string]*variants.Rules{}

const mostBuilt = 32

func rulesFor(text json.RawMessage) (*variants.Rules, error) {
	if rules, ok := built[string(text)]; ok {
		return rules, nil
	}
	rules, err := parseRules(text)
	if err != nil {
		return nil, err
	}
	if len(built) == mostBuilt {
		clear(built)
	}
	built[string(text)] = rules
	return rules, nil
}

func parseRules(text json.RawMessage) (*variants.Rules, error) {
	if bytes.HasPrefix(text, []byte("{")) {
		house, err := houserules.Read(bytes.NewReader(text))
		if err != nil {
			return nil, err
		}
		return house.Rules(catalog)
	}
	names := "standard"
	if text != nil && json.Unmarshal(text, &names) != nil {
		return nil, invalid("rules", "wrong-type", `rules must be names, such as "wounds+exhaustion", or a house-rules object`)
	}
	return catalog.Parse(names)
}
