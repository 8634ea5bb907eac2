//go:build !wasm

package docs

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/live"
	"github.com/deathsdoor-go/deathsdoor/variants"
	"github.com/deathsdoor-go/deathsdoor/variants/gallery"
)

// The lists come from reading the source, which could overlook a key that is put
// together as the program runs. So this plays every rule, and looks up what it hears.
func TestKeysMetInPlayAreListed(t *testing.T) {
	listed := map[string]bool{}
	for _, m := range regexp.MustCompile("`([^`\n]+)`").FindAllStringSubmatch(strings.Join(listInPage.FindAllString(readKeys(t), -1), ""), -1) {
		listed[m[1]] = true
	}
	keyInJSON := regexp.MustCompile(`"(kind|cause|purpose|source|reason|key|name|label|condition|skill|sense|part|bane)":"([^"]+)"`)
	heard := map[string]string{}
	for seed, name := range gallery.Catalog().Names() {
		rules, err := gallery.Catalog().Parse(strings.Join(append(name.Needs, name.Name), "+"))
		if err != nil {
			t.Fatal(err)
		}
		playAtRandom(rules, uint64(seed), func(what ...any) {
			text, _ := json.Marshal(what)
			for _, m := range keyInJSON.FindAllStringSubmatch(string(text), -1) {
				heard[m[2]] = m[1]
			}
		})
	}
	for key, field := range heard {
		if feature, spends := strings.CutPrefix(key, "spend-"); !listed[key] && !(spends && listed[feature]) {
			t.Errorf("keys.md lacks the %s %q", field, key)
		}
	}
	if len(heard) < 150 {
		t.Errorf("play met only %d keys", len(heard))
	}
}

func playAtRandom(rules *variants.Rules, seed uint64, hear func(...any)) {
	actions := []dying.Action{
		{Verb: dying.VerbHeal, Amount: 3}, {Verb: dying.VerbTempHP, Amount: 3}, {Verb: dying.VerbExhaust, Amount: 2},
		{Verb: dying.VerbDrain, Amount: 5}, {Verb: dying.VerbWait, Span: dying.Span{Time: 2 * dying.Day}},
		{Verb: dying.VerbRevive, Name: "reincarnate"}, {Verb: dying.VerbRevive, Name: "raise-dead"},
		{Verb: dying.VerbTrain, Name: "eye", Amount: 400}, {Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 15, KnockOut: true}},
	}
	for _, verb := range []dying.Verb{dying.VerbFirstAid, dying.VerbStabilize, dying.VerbPlayOut, dying.VerbShortRest,
		dying.VerbLongRest, dying.VerbInjure, dying.VerbTrauma, dying.VerbRegrow, dying.VerbAdopt} {
		actions = append(actions, dying.Action{Verb: verb})
	}
	for _, added := range rules.Actions() {
		actions = append(actions, dying.Action{Verb: dying.Verb(added.Name)})
	}
	for range 4 {
		actions = append(actions, dying.Action{Verb: dying.VerbStartTurn}, dying.Action{Verb: dying.VerbEndTurn},
			dying.Action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: 12}})
	}
	random, game := rand.New(rand.NewPCG(seed, 0)), rules.With(dice.Seeded(seed))
	for _, feature := range rules.Features() {
		c, seat := dying.Creature{HP: 20, MaxHP: 20, Con: 1, XP: 10}, live.Seat{Secret: random.IntN(4) == 0}
		game.Act(&c, dying.Action{Verb: dying.VerbGain, Name: feature.Name, Span: feature.Span})
		for range 20 {
			out, err := seat.Play(game, &c, actions[random.IntN(len(actions))])
			hear(out, err)
		}
		hear(rules.Effects(c), seat.Reveal())
	}
}
