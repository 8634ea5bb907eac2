package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
	"github.com/deathsdoor-go/deathsdoor/variants/houserules"
	"github.com/deathsdoor-go/deathsdoor/variants/table"
)

// catalog has the names that the table offers besides the built-in ones. Add your own variants here.
var catalog = gallery.Catalog()

// readRules reads the flag -rules. It returns nil if that was left out.
func readRules(flag string) (*variants.Rules, error) {
	switch {
	case flag == "":
		return nil, nil
	case strings.EqualFold(filepath.Ext(flag), ".json"):
		return houserules.Load(flag, catalog)
	}
	return catalog.Parse(flag)
}

// startWith gives a new table its rules. A saved one must have them already, so
// that an old command line cannot undo a change made since.
func (r *room) startWith(rules *variants.Rules) error {
	if r.save == nil {
		_, err := r.table.ReplaceRules(context.Background(), "", rules)
		return err
	}
	if kept := r.table.Rules(); kept.String() != rules.String() || !bytes.Equal(kept.Document(), rules.Document()) {
		return fmt.Errorf("it is played under other rules (%v): leave out -rules, and change them with Rules on the page", kept)
	}
	return nil
}

// house takes a file of house rules as the request's body. They replace the rules
// whose ID is the parameter "was", unless another tab has replaced those first.
func (r *room) house(w http.ResponseWriter, req *http.Request, role table.Role) {
	if !role.GameMaster {
		refuse(w, http.StatusForbidden, "only the game master may change the rules")
		return
	}
	house, err := houserules.Read(req.Body)
	if err != nil {
		fail(w, err)
		return
	}
	rules, err := house.Rules(catalog)
	if err != nil {
		fail(w, err)
		return
	}
	reply, err := r.table.ReplaceRules(req.Context(), req.URL.Query().Get("was"), rules)
	report(w, role, reply, err)
}
