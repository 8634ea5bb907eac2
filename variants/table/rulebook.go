package table

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"iter"

	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/tablestate"
	"github.com/deathsdoor-go/deathsdoor/variants/internal/typed"
)

// A rulebook is what a table works out once for each rule set. It is also the
// vocabulary in which commands are read.
type rulebook struct {
	rules    *variants.Rules
	id       string
	house    bool
	settings dying.Settings
	game     *dying.Game
	features map[string]dying.Info
	list     []Verb
	verbs    map[string]*Verb

	builtIn []Verb
	catalog variants.Catalog
	state   *tablestate.State
	dice    *roller
}

// rulebook returns the rulebook of the rules in play. The caller holds the lock.
func (t *Table) rulebook() *rulebook {
	if t.book == nil {
		t.book = &rulebook{builtIn: allVerbs, catalog: t.catalog, state: &t.state, dice: &t.dice}
	}
	t.book = t.book.under(t.state.Rules)
	return t.book
}

// under returns this table's rulebook for the given rules: b itself, if they are b's.
func (b *rulebook) under(rules *variants.Rules) *rulebook {
	if b.rules == rules {
		return b
	}
	b = &rulebook{rules: rules, id: rulesID(rules), house: rules.Document() != nil, settings: rules.Settings(), game: rules.With(b.dice),
		list: verbsUnder(b.builtIn, rules), builtIn: b.builtIn, catalog: b.catalog, state: b.state, dice: b.dice}
	b.features = map[string]dying.Info{}
	for _, f := range rules.Features() {
		b.features[f.Name] = f
	}
	b.verbs = make(map[string]*Verb, len(b.list))
	for i := range b.list {
		b.verbs[b.list[i].Name] = &b.list[i]
	}
	return b
}

// rulesID returns a short text that differs for any two rule sets.
func rulesID(r *variants.Rules) string {
	sum := sha256.Sum256(append([]byte(r.String()+"\n"), compact(r.Document())...))
	return fmt.Sprintf("%x", sum[:8])
}

// compact returns a house's document in one form, however a save file indented it.
func compact(document []byte) []byte {
	var tight, escaped bytes.Buffer
	if json.Compact(&tight, document) != nil {
		return document
	}
	json.HTMLEscape(&escaped, tight.Bytes())
	return escaped.Bytes()
}

func (b *rulebook) Syntax(verb string) *typed.Syntax {
	if v := b.verbs[verb]; v != nil {
		return v.syntax
	}
	return nil
}

func (b *rulebook) Verbs() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range b.list {
			if !yield(b.list[i].Name) {
				return
			}
		}
	}
}

func (b *rulebook) HasCreature(name string) bool { return b.state.Find(name) != nil }

func (b *rulebook) LongestName() int { return b.state.LongestName() }

func (b *rulebook) Creatures() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, m := range b.state.Members() {
			if !yield(m.Name) {
				return
			}
		}
	}
}
