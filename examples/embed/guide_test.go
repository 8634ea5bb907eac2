package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/deathsdoor-go/deathsdoor/dice"
	"github.com/deathsdoor-go/deathsdoor/dying"
	"github.com/deathsdoor-go/deathsdoor/dying/effect"
	"github.com/deathsdoor-go/deathsdoor/funeral"
	"github.com/deathsdoor-go/deathsdoor/resurrection"
	"github.com/deathsdoor-go/deathsdoor/variants"
)

func TestTheGuideQuotesCodeThatRuns(t *testing.T) {
	read := func(files ...string) (text string) {
		for _, file := range files {
			text += string(must(os.ReadFile(file)))
		}
		return regexp.MustCompile(`(?m)^\t+|\r`).ReplaceAllString(text, "")
	}
	source := read(must(filepath.Glob("*.go"))...)
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read("../../docs/embedding.md"), -1)
	if blocks == nil {
		t.Fatal("the guide has no Go")
	}
	for _, block := range blocks {
		if !strings.Contains(source, block[1]) {
			t.Errorf("this block of the guide is not in the source:\n%s", block[1])
		}
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func Example_hitPoints() {
	game := must(variants.Parse("standard")).With(dice.Crypto())
	mira := dying.Creature{HP: 20, MaxHP: 20}
	sheet := struct{ HP int }{-3}

	events, err := game.Act(&mira, dying.Action{Verb: dying.VerbSync, Amount: sheet.HP})
	sheet.HP = mira.HP

	fmt.Println(events[0], err, sheet.HP, mira.Status())
	// Output: takes 23 damage <nil> 0 dying
}

func Example_effects() {
	rules := must(variants.Parse("srd-2024"))
	mira := dying.Creature{HP: 20, MaxHP: 20, Exhaustion: 2}

	fx := rules.Effects(mira)
	attack := fx.On(effect.Test{Kind: effect.Attack})
	fmt.Println(fx.CanAct(), fx.Speed(30), attack.Disadvantage, attack.Penalty)
	// Output: true 20 false 4
}

func Example_revival() {
	rules := must(variants.Parse("standard"))
	body, now := dying.Creature{MaxHP: 20, Dead: true, ClockStarted: true}, 2*dying.Day
	borin, mira := funeral.Character{Name: "Borin", Dead: true}, funeral.Character{Name: "Mira"}
	var graveyard funeral.Graveyard
	must(graveyard.Add(&borin, 0, "an ogre", ""))
	must(rules.Funeral().Hold(&borin, funeral.Plan{}, &mira))

	casting := resurrection.Casting{Spell: resurrection.RaiseDead}.Action()
	casting.At = &now
	events, err := rules.Revive(dice.Crypto(), &body, &borin, graveyard, casting)

	fmt.Println(events[0], err)
	fmt.Println(body.HP, borin.Dead, borin.Validate(), graveyard[0].RevivedAt == int64(now))
	// Output:
	// the spell consumes a component worth 500 gp <nil>
	// 1 false <nil> true
}

func Example_translation() {
	french := map[dying.EventKind]func(dying.Event) string{
		dying.EventDamaged: func(e dying.Event) string { return fmt.Sprintf("subit %d dégâts", e.Amount) },
	}
	say := func(e dying.Event) string {
		if line, ok := french[e.Kind]; ok {
			return line(e)
		}
		return e.String()
	}

	fmt.Println(say(dying.Event{Kind: dying.EventDamaged, Amount: 7, Value: 7}))
	// Output: subit 7 dégâts
}

func TestASeatOfTheFirstRelease(t *testing.T) {
	var h hero
	if err := json.Unmarshal(must(os.ReadFile("testdata/format1-hero.json")), &h); err != nil {
		t.Fatal(err)
	}
	game := must(variants.Parse("wounds")).With(dice.Script())
	supply := func(action dying.Action) (err error) {
		if w := h.Seat.Waiting(); w != nil && w.Action == nil {
			err = h.Seat.Supply(game, &h.Life, action)
		}
		return err
	}
	hit := func(amount int) dying.Action {
		return dying.Action{Verb: dying.VerbDamage, Hit: dying.Hit{Amount: amount}}
	}
	if supply(hit(20)) == nil {
		t.Error("a hit for 20 was accepted for a prompt at DC 15")
	}
	if err := supply(hit(30)); err != nil {
		t.Fatal(err)
	}
	out := must(h.Seat.Answer(game, &h.Life, 1, 12))
	if h.Life.Wounds != 1 || out.Events[0].Kind != dying.EventDamaged {
		t.Errorf("a 12 against DC 15 gave %d Wounds, and %v", h.Life.Wounds, out.Events)
	}
}

func TestTheGuidesActions(t *testing.T) {
	game := must(variants.Parse("standard")).With(dice.Seeded(1))
	actions := regexp.MustCompile("`({\"verb\".*?})`").FindAllSubmatch(must(os.ReadFile("../../docs/embedding.md")), -1)
	if actions == nil {
		t.Fatal("the guide has no actions")
	}
	for _, text := range actions {
		var a dying.Action
		d := json.NewDecoder(bytes.NewReader(text[1]))
		d.DisallowUnknownFields()
		err := d.Decode(&a)
		if err == nil {
			_, err = game.Act(&dying.Creature{MaxHP: 20, Dead: a.Verb == dying.VerbRevive}, a)
		}
		if err != nil {
			t.Errorf("%s: %v", text[1], err)
		}
	}
}
